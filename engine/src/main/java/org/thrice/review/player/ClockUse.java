package org.thrice.review.player;

import java.util.List;

/** The moves made with so much time left, and the errors among them. */
public record ClockUse(TimeLeft timeLeft, long moves, List<PlayerError> errors) {}

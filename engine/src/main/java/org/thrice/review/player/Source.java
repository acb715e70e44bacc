package org.thrice.review.player;

import java.util.Optional;

/**
 * Where to find a game again.
 *
 * @param number its place among all games of the input, from 1
 * @param place its file and line
 */
public record Source(long number, String place, Optional<String> link) {}

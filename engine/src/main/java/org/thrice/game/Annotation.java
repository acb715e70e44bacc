package org.thrice.game;

/** What may follow a move in a game. */
public sealed interface Annotation permits Nag, Comment, Variation {}

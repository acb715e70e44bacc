package org.thrice.game;

/**
 * A comment on a move.
 *
 * @param text without the braces, and with any commands such as {@code [%clk 0:02:59]}
 */
public record Comment(String text) implements Annotation {}

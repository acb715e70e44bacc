/**
 * Games and files of positions: read a {@link org.thrice.game.Game} with a {@link
 * org.thrice.game.PgnReader}, walk and annotate it, and write it back. Values are immutable.
 */
@NullMarked
package org.thrice.game;

import org.jspecify.annotations.NullMarked;

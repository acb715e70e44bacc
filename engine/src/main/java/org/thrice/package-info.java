/**
 * Thrice as a library: read a {@link org.thrice.Position}, play moves, and let an {@link
 * org.thrice.Engine} search it. Values are immutable, and nothing here prints or exits.
 */
@NullMarked
package org.thrice;

import org.jspecify.annotations.NullMarked;

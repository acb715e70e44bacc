package org.thrice.analysis;

/**
 * All that the result of a search depends on, apart from the engine.
 *
 * @param position the key of its {@link Root}
 * @param topic what is asked about it, such as {@code best}
 */
record Question(String position, String topic, Effort effort) {}

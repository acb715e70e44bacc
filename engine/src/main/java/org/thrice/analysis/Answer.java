package org.thrice.analysis;

/** What an {@link Assessor} found, and the nodes that its search took. */
public record Answer(Assessment assessment, long nodes) {}

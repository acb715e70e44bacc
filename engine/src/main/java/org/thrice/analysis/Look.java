package org.thrice.analysis;

/** An assessment, and the nodes that its search took. */
public record Look(Assessment assessment, long nodes) {}

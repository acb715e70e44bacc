package org.thrice.lab.learn;

/** One epoch's mean squared errors of the expected score. */
record Losses(double training, double validation) {}

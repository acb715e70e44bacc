package org.thrice.lab.job;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option that is a part of a whole. */
public final class Share implements ITypeConverter<Double> {
  @Override
  public Double convert(String text) {
    if (!text.matches("0?\\.\\d+|0|1(\\.0*)?")) {
      throw new TypeConversionException("'" + text + "' is not a number from 0 to 1");
    }
    return Double.valueOf(text);
  }
}

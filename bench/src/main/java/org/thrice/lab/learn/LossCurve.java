package org.thrice.lab.learn;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.thrice.io.WholeFile;

/** The losses by epoch, as a PNG picture. */
final class LossCurve {
  private LossCurve() {}

  /** A server without fonts can't draw, which must not cost it the result. */
  static void draw(Path file, List<Losses> losses, PrintWriter log) throws IOException {
    try {
      draw(file, losses);
    } catch (RuntimeException | LinkageError | InternalError e) {
      log.println("the loss curve can't be drawn here: " + e);
    }
  }

  private static void draw(Path file, List<Losses> losses) throws IOException {
    XYChart chart =
        new XYChartBuilder().width(800).height(450).xAxisTitle("epoch").yAxisTitle("loss").build();
    List<Integer> epochs = IntStream.rangeClosed(1, losses.size()).boxed().toList();
    chart.addSeries("training", epochs, losses.stream().map(Losses::training).toList());
    chart.addSeries("validation", epochs, losses.stream().map(Losses::validation).toList());
    WholeFile.write(file, BitmapEncoder.getBitmapBytes(chart, BitmapEncoder.BitmapFormat.PNG));
  }
}

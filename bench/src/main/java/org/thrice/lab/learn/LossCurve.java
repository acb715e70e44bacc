package org.thrice.lab.learn;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.thrice.lab.job.WholeFile;

/** The losses by epoch, as a PNG picture. */
final class LossCurve {
  private LossCurve() {}

  static void draw(Path file, List<Losses> losses) throws IOException {
    XYChart chart =
        new XYChartBuilder().width(800).height(450).xAxisTitle("epoch").yAxisTitle("loss").build();
    List<Integer> epochs = IntStream.rangeClosed(1, losses.size()).boxed().toList();
    chart.addSeries("training", epochs, losses.stream().map(Losses::training).toList());
    chart.addSeries("validation", epochs, losses.stream().map(Losses::validation).toList());
    WholeFile.write(file, BitmapEncoder.getBitmapBytes(chart, BitmapEncoder.BitmapFormat.PNG));
  }
}

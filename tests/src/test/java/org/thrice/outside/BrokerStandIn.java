package org.thrice.outside;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Stands in, on loopback, for Lichess's registry of external engines and for its broker. */
final class BrokerStandIn implements AutoCloseable {
  private static final String API = "/api/external-engine";
  private static final String END_OF_JOB = "";

  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final BlockingQueue<String> registrations = new LinkedBlockingQueue<>();
  private final BlockingQueue<String> jobs = new LinkedBlockingQueue<>();
  private final BlockingQueue<String> analysis = new LinkedBlockingQueue<>();

  BrokerStandIn() throws IOException {
    server.createContext(API, this::register);
    server.createContext(API + "/work", this::handOutJob);
    server.createContext(API + "/work/", this::receiveAnalysis);
    server.setExecutor(threads);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  String registration() throws InterruptedException {
    return take(registrations);
  }

  /** Offers work, given as the members of its JSON object. */
  void offer(String work) {
    jobs.add("{\"id\": \"job\", \"work\": {\"sessionId\": \"session\", " + work + "}}");
  }

  String nextLine() throws InterruptedException {
    return take(analysis);
  }

  List<String> restOfJob() throws InterruptedException {
    List<String> lines = new ArrayList<>();
    for (String line = nextLine(); !line.equals(END_OF_JOB); line = nextLine()) {
      lines.add(line);
    }
    return lines;
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void register(HttpExchange exchange) throws IOException {
    if (exchange.getRequestMethod().equals("POST")) {
      registrations.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    }
    reply(exchange, "[]");
  }

  private void handOutJob(HttpExchange exchange) throws IOException {
    try {
      reply(exchange, jobs.poll(1, TimeUnit.SECONDS));
    } catch (InterruptedException e) {
      exchange.close();
    }
  }

  private void receiveAnalysis(HttpExchange exchange) throws IOException {
    new BufferedReader(new InputStreamReader(exchange.getRequestBody(), UTF_8))
        .lines()
        .forEach(analysis::add);
    analysis.add(END_OF_JOB);
    reply(exchange, null);
  }

  private static void reply(HttpExchange exchange, String json) throws IOException {
    try (exchange) {
      exchange.sendResponseHeaders(json == null ? 204 : 200, json == null ? -1 : 0);
      if (json != null) {
        exchange.getResponseBody().write(json.getBytes(UTF_8));
      }
    }
  }

  private static String take(BlockingQueue<String> queue) throws InterruptedException {
    return Objects.requireNonNull(queue.poll(1, TimeUnit.MINUTES), "the provider is silent");
  }
}

package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;

class ChromiumPageTest extends ReviewPageTest {
  @Override
  RemoteWebDriver start() {
    Optional<File> driver = onPath("chromedriver");
    Optional<File> chromium = onPath("chromium").or(() -> onPath("google-chrome"));
    assumeTrue(driver.isPresent() && chromium.isPresent(), "Chromium or its driver is missing");
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.get())
            .addArguments(
                "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
            .addArguments("--disable-background-networking", "--disable-component-update")
            .addArguments("--host-resolver-rules=MAP * ~NOTFOUND", "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(), options);
    // What the browser's own first page has logged is not ours.
    browser.get("about:blank");
    log("performance");
    return browser;
  }

  @Override
  void resize(int width, int height) {
    ((ChromeDriver) browser)
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  @AfterEach
  void thePageAskedForNothingAndRaisedNoError() {
    assertThat(log("browser")).isEmpty();
    assertThat(log("performance"))
        .filteredOn(event -> event.contains("\"Network.requestWillBeSent\""))
        .isNotEmpty()
        .allSatisfy(request -> assertThat(request).contains("\"url\":\"" + page));
  }

  /** Returns the entries since the last call. */
  private List<String> log(String kind) {
    return browser.manage().logs().get(kind).getAll().stream().map(LogEntry::getMessage).toList();
  }
}

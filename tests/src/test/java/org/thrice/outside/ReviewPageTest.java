package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** The page of {@code review --html} in headless Chromium; skipped where that is not installed. */
class ReviewPageTest {
  private static final String MARKUP = "</template><img src=x.png onerror=alert(1)> & {{white}}";
  private static final String GAMES =
      """
      [White "Ann"] [Black "Bob"]
      1. e4 e6 2. d4 Bb4+ 3. c3 Bxc3+ 4. Nxc3 a6 5. a3 Qh4 6. Nf3 Qxf2+ 0-1

      [White "%s"] [Event "%s"]
      1. d4 ; %s
      *
      """
          .formatted(MARKUP, MARKUP, MARKUP);

  @TempDir static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void startBrowser() throws Exception {
    Optional<File> driver = onPath("chromedriver");
    Optional<File> chromium = onPath("chromium").or(() -> onPath("google-chrome"));
    assumeTrue(driver.isPresent() && chromium.isPresent(), "Chromium or its driver is missing");
    Path games = Files.writeString(folder.resolve("games.pgn"), GAMES);
    Checkout.Run run =
        Checkout.thrice("review", games.toString(), "--nodes", "5000", "--html", page().toString());
    assertThat(run.status()).as(run.err()).isZero();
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
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void openPage() {
    resize(1280);
    browser.get("about:blank");
    log("performance");
    browser.get(page().toUri().toString());
  }

  @AfterEach
  void thePageAskedForNothingAndRaisedNoError() {
    assertThat(log("browser")).isEmpty();
    assertThat(log("performance"))
        .filteredOn(event -> event.contains("\"Network.requestWillBeSent\""))
        .singleElement()
        .asString()
        .contains("\"url\":\"" + page().toUri());
  }

  @Test
  void keysStepThroughTheGameWithItsCheckCounters() {
    assertThat(all("#board use")).hasSize(32);
    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    assertThat(one("#played").getText()).startsWith("1... e6");
    assertThat(all("#top .given")).isEmpty();
    press(Keys.END);
    assertThat(one("#score").getText()).isEqualTo("0-1");
    assertThat(all("#board use")).hasSize(29);
    assertThat(all("#top .given")).hasSize(3);
    press("f");
    assertThat(one("#bottom").getText()).contains("Bob", "Checks given: 3");
    press(Keys.HOME, "n");
    assertThat(one("#remark").getText()).endsWith("was best.");
  }

  @Test
  void aClickOnABadMoveShowsTheBetterOneAsAnArrow() {
    all(".ply").get(8).click();
    assertThat(one("#played").getText()).startsWith("4... a6?");
    assertThat(one("#remark").getText()).contains("Misses a win in 2");
    assertThat(one(".arrow.better").getDomAttribute("data-move")).isEqualTo("d8h4");
    assertThat(all(".arrow.best")).hasSize(1);
    one("#back").click();
    assertThat(one("#score").getText()).startsWith("#-2");
    assertThat(one(".arrow.best").getDomAttribute("data-move")).isEqualTo("d8h4");
  }

  @Test
  void aClickOnTheGraphGoesToThatMove() {
    one("#graph").click();
    assertThat(one("#played").getText()).startsWith("3... Bxc3+");
    assertThat(one("[aria-current]").getText()).startsWith("Bxc3+");
  }

  @Test
  void namesAndCommentsStayText() {
    all("#games option").get(1).click();
    press(Keys.END);
    assertThat(one("#bottom .name").getDomProperty("textContent")).isEqualTo(MARKUP);
    assertThat(one("#comment").getText()).isEqualTo(MARKUP);
    assertThat(all("img")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {320, 390, 768, 1280})
  void nothingSticksOutAtAnyWidth(int width) {
    resize(width);
    all("#games option").get(1).click();
    assertThat(browser.executeScript("return document.documentElement.scrollWidth > innerWidth"))
        .isEqualTo(false);
    assertThat(one("#board").getRect().width).isGreaterThan(280);
  }

  private static void resize(int width) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  private static void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static WebElement one(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<WebElement> all(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  /** Returns the entries since the last call. */
  private static List<String> log(String kind) {
    return browser.manage().logs().get(kind).getAll().stream().map(LogEntry::getMessage).toList();
  }

  private static Path page() {
    return folder.resolve("page.html");
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst();
  }
}

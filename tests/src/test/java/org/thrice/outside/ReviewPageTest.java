package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The page of {@code review --html}. A subclass brings a headless browser, if it is installed. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ReviewPageTest {
  private static final String MARKUP = "</script><img src=x.png onerror=alert(1)> & {{white}}";

  /** With 4... a6, the eighth half-move, Black misses a win in two by Qh4. */
  private static final String GAMES =
      """
      [White "Ann"] [Black "Bob"] [Date "2020.11.01"]
      1. e4 $5 (1. Nf3 { solid } d5) e6 2. d4 Bb4+ 3. c3 Bxc3+ 4. Nxc3 a6 5. a3 Qh4 6. Nf3 Qxf2+ 0-1

      [White "Bob"] [Black "%s"] [Event "%s"] [Date "2014.08.??"]
      [FEN "4k3/2p5/8/3P4/8/8/8/4K2R b K - 3+3 0 1"]
      1... c5 2. dxc6 Kd8 3. O-O ; %s
      *

      [White "Bob"] [Black "Cy"] [FEN "8/4P1k1/8/8/8/8/q7/7K w - - 1+3 0 1"]
      1. e8=Q 0-1
      """
          .formatted(MARKUP, MARKUP, MARKUP);

  RemoteWebDriver browser;
  String page;

  abstract RemoteWebDriver start();

  abstract void resize(int width, int height);

  @BeforeAll
  void writePageAndStartBrowser(@TempDir Path folder) throws Exception {
    browser = start();
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
    String games = Files.writeString(folder.resolve("games.pgn"), GAMES).toString();
    Path file = folder.resolve("page.html");
    Checkout.Run run =
        Checkout.thrice(
            "review", games, "--nodes=3000", "--player=bob", "--summary", "--html=" + file);
    assertThat(run.status()).as(run.err()).isZero();
    page = file.toUri().toString();
  }

  @AfterAll
  void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void useADesktop() {
    resize(1280, 800);
  }

  @Test
  void anErrorIsShownWhereTheBetterMoveCouldBePlayed() {
    open("#game=1&move=8");
    assertThat(text(".reason")).contains("Misses a win in 2");
    assertThat(one(".arrow.better").getDomAttribute("data-move")).isEqualTo("d8h4");
    assertThat(pieceOn("a7")).isEqualTo("p");
    press(Keys.ARROW_RIGHT);
    assertThat(pieceOn("a6")).isEqualTo("p");
    press(Keys.END);
    assertThat(text(".score")).isEqualTo("0-1");
    assertThat(text("#bottom")).contains("Bob", "Checks given: 3");
    open("#game=1&move=8");
    press("p", "n");
    assertThat(text(".headline")).startsWith("4... a6?");
  }

  @Test
  void aMoveOfTheBetterLineIsPlayedWithItsScoreAndAWayBack() {
    open("#game=1&move=8");
    one(".line-better .move").click();
    assertThat(pieceOn("h4")).isEqualTo("q");
    assertThat(text(".score")).startsWith("#-2");
    one(".headline .action").click();
    assertThat(pieceOn("d8")).isEqualTo("q");
  }

  @Test
  void theAddressHoldsTheGameAndTheMove() {
    open("#game=1&move=2");
    press(Keys.ARROW_LEFT);
    browser.navigate().refresh();
    awaitNode("1");
    one("#to-games").click();
    one("#list a[href='#game=2']").click();
    one("#game:not([hidden])");
    browser.navigate().back();
    one("#games:not([hidden])");
    browser.navigate().back();
    awaitNode("1");
    assertThat(text(".headline")).startsWith("1. e4!?");
  }

  @Test
  void theSearchFindsGamesAndANewGameIsSeenFromThePlayersSide() {
    open("#game=1&move=1");
    assertThat(text("#bottom .name")).isEqualTo("Bob");
    press("f");
    one("#to-games").click();
    one("#games:not([hidden]) #search").sendKeys("no aug");
    assertThat(text("#list")).contains("No result", "August 2014").doesNotContain("Ann");
    one("#list a").click();
    one("#game:not([hidden])");
    assertThat(text("#bottom .name")).isEqualTo("Bob");
  }

  @Test
  void theGamesOwnNotesAreShownAndStayText() {
    open("#game=1&move=1.v1.1");
    assertThat(text("#verdict")).contains("1. Nf3", "solid");
    assertThat(pieceOn("f3")).isEqualTo("n");
    open("#game=2&move=4");
    assertThat(text(".comment")).isEqualTo(MARKUP);
    assertThat(one("#top .name").getDomProperty("textContent")).isEqualTo(MARKUP);
    press(Keys.END);
    assertThat(Stream.of("c5", "c6", "f1", "g1").map(this::pieceOn))
        .containsExactly("", "p", "r", "k");
    assertThat(browser.executeScript("return document.images.length")).isEqualTo(0L);
  }

  @Test
  void theBetterMoveCanBeFoundOnTheBoard() {
    open("#game=1&move=8&practise");
    assertThat(text("#verdict")).contains("Find a better move for Black").doesNotContain("Qh4");
    pointAt("h7").click().perform();
    pointAt("h6").click().perform();
    assertThat(text(".hint")).contains("Try again");
    pointAt("d8").clickAndHold().perform();
    pointAt("h4").release().perform();
    assertThat(text(".hint")).contains("Well done: Qh4", "The best defence is 5.");
  }

  @Test
  void aPromotionAsksForItsPieceAndAFailedExerciseComesBack() {
    open("#game=3&move=1&practise");

    promoteTo("Queen");
    assertThat(text(".hint")).contains("the move of the game");
    promoteTo("Knight");
    assertThat(text(".hint")).contains("Well done: e8=N#");
    one("#verdict .main").click();
    assertThat(text(".headline")).contains("Once more");
    promoteTo("Knight");
    assertThat(text("#verdict")).contains("Well done").doesNotContain("Next");
  }

  private void promoteTo(String piece) {
    pointAt("e7").click().perform();
    pointAt("e8").click().perform();
    browser.findElement(By.xpath("//button[. = '" + piece + "']")).click();
  }

  @Test
  void aFindingOfTheSummaryLeadsToItsMove() {
    browser.get("about:blank");
    browser.get(page);
    WebElement habit = browser.findElement(By.xpath("//details[contains(., 'Misses a forced')]"));
    habit.findElement(By.tagName("summary")).click();
    habit.findElement(By.partialLinkText("4... a6")).click();
    awaitNode("8");
    assertThat(text(".reason")).contains("Misses a win in 2");
  }

  @Test
  void aTapOnTheGraphFindsTheNearestError() {
    open("#game=1&move=1");
    WebElement graph = one("#graph");
    Actions finger = new Actions(browser).setActivePointer(PointerInput.Kind.TOUCH, "finger");
    finger.moveToElement(graph, 5 - graph.getRect().width / 2, 0).click().perform();
    assertThat(text(".reason")).contains("chances");
  }

  @ParameterizedTest
  @CsvSource({"320, 568", "390, 750", "750, 340", "768, 1024", "1280, 800"})
  void theBoardAndItsMoveAreInViewTogether(int width, int height) {
    resize(width, height);
    open("#game=1&move=8");
    Number right = (Number) browser.executeScript("return innerWidth");
    Number bottom = (Number) browser.executeScript("return innerHeight");
    for (String part : List.of("#board", ".headline", "nav")) {
      Rectangle box = one(part).getRect();
      assertThat(box.x + box.width).as(part).isLessThanOrEqualTo(right.intValue());
      assertThat(box.y + box.height).as(part).isLessThanOrEqualTo(bottom.intValue());
    }
    assertThat(one("#board").getRect().width).isGreaterThan(230);
  }

  static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst();
  }

  void open(String address) {
    browser.get("about:blank");
    browser.get(page + address);
    one("#verdict .headline");
  }

  private void awaitNode(String id) {
    one("#game:not([hidden]) #moves [aria-current][data-node='" + id + "']");
  }

  /** Returns the piece's letter in lower case, or nothing. */
  private String pieceOn(String square) {
    int[] corner = corner(square);
    String piece = "#board use[x='" + 100 * corner[0] + "'][y='" + 100 * corner[1] + "']";
    String script = "return document.querySelector(arguments[0])?.href.baseVal.at(-1) ?? ''";
    return (String) browser.executeScript(script, piece);
  }

  private Actions pointAt(String square) {
    WebElement board = one("#board");
    int[] corner = corner(square);
    int size = board.getRect().width;
    return new Actions(browser)
        .moveToElement(board, (2 * corner[0] - 7) * size / 16, (2 * corner[1] - 7) * size / 16);
  }

  /** Returns the column and the row on the screen. Bob is at the bottom, and Black in game 1. */
  private int[] corner(String square) {
    int file = square.charAt(0) - 'a';
    int rank = square.charAt(1) - '1';
    boolean flipped = browser.getCurrentUrl().contains("game=1");
    return flipped ? new int[] {7 - file, rank} : new int[] {file, 7 - rank};
  }

  private void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private String text(String selector) {
    return one(selector).getText();
  }

  /** Waits for the element. */
  private WebElement one(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }
}

package org.thrice.outside;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

class FirefoxPageTest extends ReviewPageTest {
  @Override
  RemoteWebDriver start() {
    Optional<File> driver = onPath("geckodriver");
    Optional<File> firefox = onPath("firefox-esr");
    assumeTrue(driver.isPresent() && firefox.isPresent(), "Firefox ESR or its driver is missing");
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(firefox.get().toPath())
            .addArguments("--headless")
            .addPreference("network.proxy.type", 0)
            .addPreference("network.dns.disabled", true);
    return new FirefoxDriver(
        new GeckoDriverService.Builder().usingDriverExecutable(driver.get()).build(), options);
  }

  /** Firefox keeps its window from being as narrow as a small phone. */
  @Override
  void resize(int width, int height) {
    Number toolbars = (Number) browser.executeScript("return outerHeight - innerHeight");
    browser.manage().window().setSize(new Dimension(width, height + toolbars.intValue()));
  }
}

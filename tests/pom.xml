<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.thrice</groupId>
    <artifactId>thrice-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>thrice-tests</artifactId>
  <name>Thrice tests from the outside</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <thrice.packages>false</thrice.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.thrice</groupId>
      <artifactId>thrice</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.thrice</groupId>
      <artifactId>thrice-bench</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.38.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
      <plugin>
        <!-- These tests start the packaged jars, so they run after the package phase. -->
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <thrice.version>${project.version}</thrice.version>
            <thrice.packages>${thrice.packages}</thrice.packages>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>packages</id>
      <properties><thrice.packages>true</thrice.packages></properties>
    </profile>
    <profile>
      <!-- Fetches the fuzzer for the script tests/fuzz. -->
      <id>fuzz</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <goals><goal>copy</goal></goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>com.code-intelligence</groupId>
                      <artifactId>jazzer</artifactId>
                      <version>0.30.0</version>
                    </artifactItem>
                    <artifactItem>
                      <groupId>com.code-intelligence</groupId>
                      <artifactId>jazzer-api</artifactId>
                      <version>0.30.0</version>
                    </artifactItem>
                  </artifactItems>
                  <outputDirectory>${project.build.directory}/fuzz</outputDirectory>
                  <stripVersion>true</stripVersion>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

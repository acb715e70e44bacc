@echo off
rem Starts Thrice with the JVM flags that it needs. In a checkout it builds the jar if it is missing.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" --describe-module jdk.incubator.vector >nul 2>&1 <nul
if errorlevel 1 (
  echo thrice: Java 17 or newer is needed; install it, or set JAVA_HOME 1>&2
  exit /b 1
)

set "JAR=%~dp0lib\thrice.jar"
set "OPTIONS=%~dp0lib\jvm.options"
if not exist "%~dp0pom.xml" goto run
set "JAR=%~dp0engine\target\thrice.jar"
set "OPTIONS=%~dp0engine\src\launcher\jvm.options"
if exist "%JAR%" goto run
call mvn -B -q -Dquick -Dmaven.test.skip -f "%~dp0pom.xml" -pl engine -am package 1>&2 <nul
if errorlevel 1 (
  echo thrice: the build failed 1>&2
  exit /b 1
)

:run
"%JAVA%" "@%OPTIONS%" -jar "%JAR%" %*
exit /b %errorlevel%

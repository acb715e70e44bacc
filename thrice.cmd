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
rem Where the user's own options name a collector or a heap size, the tuned flags would clash.
rem Delayed expansion is kept short, since it would eat the mark of a move such as "e4!".
setlocal EnableDelayedExpansion
set "OWN=- !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS!"
set "CLASH=no"
for %%w in (GC -Xm Heap MaxRAM MinRAM InitialRAM) do if not "!OWN:%%w=!"=="!OWN!" set "CLASH=yes"
endlocal & set "CLASH=%CLASH%"
set FLAGS="@%OPTIONS%"
if "%CLASH%"=="yes" set "FLAGS=--add-modules=jdk.incubator.vector -Xlog:disable -XX:+DisplayVMOutputToStderr"
"%JAVA%" %FLAGS% -jar "%JAR%" %*
exit /b %errorlevel%

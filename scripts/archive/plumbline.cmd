@echo off
rem Runs Plumbline from an unpacked archive, on the installed JDK.
setlocal DisableDelayedExpansion
set "JAVA="
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if not exist "%JAVA%" (
  echo plumbline: Java was not found. Install a JDK 17 or newer, and point JAVA_HOME at it. 1>&2
  exit /b 2
)
rem An audit is quicker and smaller with the quick compiler and the serial collector.
set "TUNING="
if "%~1"=="audit" set "TUNING=-XX:TieredStopAtLevel=1 -XX:+NeverActAsServerClassMachine"
"%JAVA%" -Xlog:disable -XX:MaxRAMPercentage=50 %TUNING% %JAVA_OPTS% -jar "%~dp0plumbline.jar" %*
exit /b %ERRORLEVEL%

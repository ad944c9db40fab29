@echo off
rem Runs Plumbline from this checkout, and builds it first if the sources changed. The twin of ./plumbline.
setlocal DisableDelayedExpansion
for %%H in ("%~dp0.") do set "PLUMBLINE_HOME=%%~fH"
set "BUILDS=%PLUMBLINE_HOME%\target\app"
set "SOURCE=%PLUMBLINE_HOME%\scripts\Build.java"

set "JAVA="
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if not exist "%JAVA%" (
  echo plumbline: Java was not found. Install a JDK 17 or newer, and point JAVA_HOME at it. 1>&2
  exit /b 2
)

rem Each build keeps a compiled copy of Build.java, which starts much faster than the source does.
set "BUILD=none"
if exist "%BUILDS%\current" set /p BUILD=<"%BUILDS%\current"
fc /b "%SOURCE%" "%BUILDS%\%BUILD%\builder\Build.java" >nul 2>nul
if errorlevel 1 (
  "%JAVA%" -XX:TieredStopAtLevel=1 "%SOURCE%" "%PLUMBLINE_HOME%" <nul 1>&2
) else (
  "%JAVA%" -XX:TieredStopAtLevel=1 -cp "%BUILDS%\%BUILD%\builder" Build "%PLUMBLINE_HOME%" <nul 1>&2
)
if errorlevel 1 (
  echo plumbline: the build failed. It needs Maven and a JDK 17 or newer. 1>&2
  exit /b 2
)
set /p BUILD=<"%BUILDS%\current"

rem An audit, or a screenshot that runs no ticks, is quicker and smaller with the quick compiler and the serial collector.
set "TUNING="
if "%~1"=="audit" set "TUNING=-XX:TieredStopAtLevel=1 -XX:+NeverActAsServerClassMachine"
if "%~1"=="screenshot" set "TUNING=-XX:TieredStopAtLevel=1 -XX:+NeverActAsServerClassMachine"
if not "%~1"=="screenshot" goto tuned
for %%A in (%*) do if "%%~A"=="--tick" set "TUNING="
:tuned
set "WINDOW="
if "%~1"=="" set "WINDOW=yes"
if "%~1"=="screenshot" set "WINDOW=yes"
if "%~1"=="attach" set "WINDOW=yes"
if exist "%~1" set "WINDOW=yes"
if defined WINDOW set WINDOW="@%PLUMBLINE_HOME%\scripts\window.options"
rem Plumbline prints UTF-8. The console gets its own code page back afterwards. Without nul, chcp would use up the input.
for /f "tokens=2 delims=:." %%C in ('chcp ^<nul') do set "CODE_PAGE=%%C"
chcp 65001 <nul >nul
"%JAVA%" -Xlog:disable "-XX:SharedArchiveFile=%BUILDS%\%BUILD%\classes.jsa" -XX:MaxRAMPercentage=50 "-Dplumbline.home=%PLUMBLINE_HOME%" %WINDOW% %TUNING% %JAVA_OPTS% -jar "%BUILDS%\%BUILD%\plumbline.jar" %*
set "STATUS=%ERRORLEVEL%"
if defined CODE_PAGE chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%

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
if defined WINDOW set WINDOW="@%~dp0window.options"

rem An archive of classes makes a window open sooner. It fits only one Java and one folder, so it is made here, once.
set "ARCHIVE=%~dp0classes.jsa"
set "SHARING="
for %%J in ("%JAVA%") do for %%P in ("%~dp0plumbline.jar") do set "FITS=%%~tJ %%~fJ %%~tP %%~fP"
set "MADE="
if exist "%ARCHIVE%.for" set /p MADE=<"%ARCHIVE%.for"
if "%MADE%"=="%FITS%" goto archived
if not defined WINDOW goto run
(<nul >"%ARCHIVE%.for" set /p "=%FITS%") 2>nul
if exist "%ARCHIVE%.for" set /p MADE=<"%ARCHIVE%.for"
rem A folder that cannot be written gets none.
if not "%MADE%"=="%FITS%" goto run
del /f /q "%ARCHIVE%" >nul 2>nul
"%JAVA%" -Xshare:dump -XX:MaxRAMPercentage=50 "-XX:SharedClassListFile=%~dp0classes.list" "-XX:SharedArchiveFile=%ARCHIVE%" -cp "%~dp0plumbline.jar" <nul >nul 2>nul
:archived
if exist "%ARCHIVE%" set SHARING="-XX:SharedArchiveFile=%ARCHIVE%"
:run
rem Plumbline prints UTF-8. The console gets its own code page back afterwards. Without nul, chcp would use up the input.
for /f "tokens=2 delims=:." %%C in ('chcp ^<nul') do set "CODE_PAGE=%%C"
chcp 65001 <nul >nul
"%JAVA%" -Xlog:disable -XX:MaxRAMPercentage=50 %SHARING% %WINDOW% %TUNING% %JAVA_OPTS% -jar "%~dp0plumbline.jar" %*
set "STATUS=%ERRORLEVEL%"
if defined CODE_PAGE chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%

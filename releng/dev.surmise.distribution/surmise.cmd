@echo off
rem Starts Surmise's command line from an unpacked archive.
setlocal
set "SURMISE_JAVA=java"
if defined JAVA_HOME set "SURMISE_JAVA=%JAVA_HOME%\bin\java"
"%SURMISE_JAVA%" %SURMISE_OPTS% -jar "%~dp0app\surmise.jar" %*
exit /b %ERRORLEVEL%

@echo off
rem Starts mirls from a release (mirls.jar beside this file) or from a checkout, which it builds
rem if there is no jar yet. Standard output may be the protocol stream: print on standard error.
setlocal
set "MIRLS_HOME=%~dp0"
rem Windows looks for a bare name in the current folder first, so every program gets a full path.
set "MIRLS_FINDSTR=%SystemRoot%\System32\findstr.exe"

rem A bundled runtime holds the server as a module. The jar is for a machine that cannot run it.
set "MIRLS_RUNTIME=%MIRLS_HOME%runtime"
if not exist "%MIRLS_RUNTIME%\bin\java.exe" goto find_java
"%MIRLS_RUNTIME%\bin\java.exe" -fullversion >nul 2>&1
if %errorlevel% neq 0 goto find_java
set MIRLS_CACHE="-XX:AOTCache=%MIRLS_RUNTIME%\mirls.aot"
rem Java refuses to start if flags for sharing meet an AOT cache.
set | "%MIRLS_FINDSTR%" /r /c:"JAVA.*_OPTIONS=.*-Xshare:" /c:"JAVA.*_OPTIONS=.*-XX:Shared" >nul
if %errorlevel% equ 0 set "MIRLS_CACHE="
"%MIRLS_RUNTIME%\bin\java.exe" "@%MIRLS_HOME%mirls.options" "@%MIRLS_RUNTIME%\runtime.options" %MIRLS_CACHE% --module=mirls/mirls.server.cli.Main %*
exit /b %errorlevel%

:find_java
for %%P in (java.exe) do set "MIRLS_JAVA=%%~$PATH:P"
if defined JAVA_HOME set "MIRLS_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined MIRLS_JAVA goto no_java

rem Java 8 lacks this flag; later ones print their version after the module name.
"%MIRLS_JAVA%" --describe-module java.base >nul 2>&1
if %errorlevel% neq 0 goto no_java
"%MIRLS_JAVA%" --describe-module java.base 2>nul | "%MIRLS_FINDSTR%" /r /c:"^java.base@9" /c:"^java.base@1[0-6]" >nul
if %errorlevel% equ 0 goto no_java

set "MIRLS_JAR=%MIRLS_HOME%mirls.jar"
if exist "%MIRLS_JAR%" goto run
set "MIRLS_JAR=%MIRLS_HOME%server\target\mirls.jar"
if exist "%MIRLS_JAR%" goto run
if not exist "%MIRLS_HOME%pom.xml" goto no_jar
for %%P in (mvn.cmd) do set "MIRLS_MAVEN=%%~$PATH:P"
if not defined MIRLS_MAVEN goto no_maven
>&2 echo mirls: building...
call "%MIRLS_MAVEN%" -B -q -f "%MIRLS_HOME%pom.xml" -Dquick -DskipTests -Dmaven.test.skip -pl server -am package <nul >&2
if errorlevel 1 goto no_build

:run
"%MIRLS_JAVA%" "@%MIRLS_HOME%mirls.options" -jar "%MIRLS_JAR%" %*
exit /b %errorlevel%

:no_java
>&2 echo mirls: install Java 17 or newer, and put it on PATH or point JAVA_HOME at it
exit /b 2

:no_jar
>&2 echo mirls: mirls.jar is missing: unpack the whole release
exit /b 2

:no_maven
>&2 echo mirls: building needs Maven: install it, and put mvn on PATH
exit /b 2

:no_build
>&2 echo mirls: the build failed
exit /b 2

@echo off
rem Starts mirls from a release (mirls.jar beside this file) or from a checkout, which it builds
rem if there is no jar yet. Standard output may be the protocol stream: print on standard error.
setlocal
set "MIRLS_HOME=%~dp0"
set "MIRLS_JAVA=java"
if defined JAVA_HOME set "MIRLS_JAVA=%JAVA_HOME%\bin\java.exe"

rem Java 8 lacks this flag; later ones print their version after the module name.
"%MIRLS_JAVA%" --describe-module java.base >nul 2>&1 || goto no_java
"%MIRLS_JAVA%" --describe-module java.base 2>nul | findstr /r /c:"^java.base@9" /c:"^java.base@1[0-6]" >nul && goto no_java

set "MIRLS_JAR=%MIRLS_HOME%mirls.jar"
if exist "%MIRLS_JAR%" goto run
set "MIRLS_JAR=%MIRLS_HOME%server\target\mirls.jar"
if exist "%MIRLS_JAR%" goto run
if not exist "%MIRLS_HOME%pom.xml" goto no_jar
where mvn >nul 2>&1 || goto no_maven
>&2 echo mirls: building...
call mvn -B -q -f "%MIRLS_HOME%pom.xml" -Dquick -DskipTests -Dmaven.test.skip -pl server -am package <nul >&2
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

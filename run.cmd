@echo off
rem Sets Fitscope up on first use, then starts it with the arguments given. Also: run test, lint, benchmark.
setlocal
set "FITSCOPE_PYTHON="
if defined PYTHON call :try "%PYTHON%"
for %%P in (py python python3 python3.14) do call :try %%P
if not defined FITSCOPE_PYTHON goto missing
"%FITSCOPE_PYTHON%" "%~dp0resources\setup\bootstrap.py" %*
exit /b %errorlevel%

:missing
echo Fitscope needs Python. Install it with "winget install Python.Python.3.14", or from https://www.python.org/downloads/, then run this again in a new terminal. 1>&2
exit /b 2

rem Each is run, because Windows has a "python" of its own that just points to the Store.
:try
if defined FITSCOPE_PYTHON exit /b
call %1 -S -c "import sys; sys.exit(sys.hexversion < 0x3060000)" >nul 2>nul
if %errorlevel% equ 0 set "FITSCOPE_PYTHON=%~1"
exit /b

@echo off
rem Sets Fitscope up on first use, then starts it with the arguments given. Also: run test, lint, benchmark.
setlocal
rem Each is tried, because Windows has a "python" of its own that only points to the Store.
for %%P in ("%PYTHON%" py python python3 python3.14) do (
    call %%P -S -c "import sys; sys.exit(sys.hexversion < 0x3060000)" >nul 2>nul && set "FITSCOPE_PYTHON=%%~P" && goto found
)
echo Fitscope needs Python. Install it with "winget install Python.Python.3.14", or from https://www.python.org/downloads/, then run this again in a new terminal. 1>&2
exit /b 2

:found
"%FITSCOPE_PYTHON%" "%~dp0resources\setup\bootstrap.py" %*
exit /b %errorlevel%

@echo off
rem Sets up and starts the bot. Arguments go to `nightcaller` instead: scripts\run doctor
setlocal
set PYTHON=python
where py >nul 2>nul && set PYTHON=py -3
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>nul
if errorlevel 1 (
    echo Nightcaller needs Python 3.11 or newer: https://www.python.org/downloads/
    exit /b 1
)
%PYTHON% "%~dp0launch.py" run %*

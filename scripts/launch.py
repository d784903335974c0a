"""Sets up `.venv`, then starts the bot or runs the checks. It needs only the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
CHECKS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    # More workers than cores, since the tests of the bot's process mostly wait for it. A file shares one bot.
    ["pytest", "-q", "-n", "4", "--dist", "loadfile", "--no-loadscope-reorder"],
)


def set_up(*, dev: bool) -> None:
    """Install the pinned dependencies, unless that has been done for these very pins."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed-{'dev-' * dev}{hashlib.sha256(pins + bytes(ROOT)).hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Setting up {VENV} (once; about a minute)...", file=sys.stderr, flush=True)
    if not any(BIN.glob("pip*")) and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    install = [
        "install",
        "-q",
        "--disable-pip-version-check",
        "-c",
        "constraints.txt",
        "-e",
        ".[dev]" if dev else ".",
    ]
    if subprocess.call([PYTHON, "-m", "pip", *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The dependencies could not be installed: see pip's message above.")
    for old in VENV.glob(f"installed-{'dev-' * dev}{'?' * 12}"):
        old.unlink()
    stamp.touch()


def run(arguments: list[str]) -> None:
    set_up(dev=False)
    if not arguments:
        # The bot's .env and database are the clone's, wherever it is started from.
        os.chdir(ROOT)
    command = [PYTHON, "-m", "nightcaller", *(arguments or ["run", "--welcome"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    # In its place, so that signals reach the bot itself.
    os.execv(PYTHON, command)


def test(arguments: list[str]) -> None:
    set_up(dev=True)
    failed = []
    for tool, *options in [["pytest", *arguments]] if arguments else CHECKS:
        print(f"== {tool}", *options, flush=True)
        if subprocess.call([BIN / tool, *options], cwd=ROOT):
            failed.append(tool)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    {"run": run, "test": test}[sys.argv[1]](sys.argv[2:])

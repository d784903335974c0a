"""Turns SVG into PNG, as a process of its own. resvg holds Python's lock, so a thread would stall the bot.

It reads a width and an SVG on one line, and writes the PNG's length on a line and then the PNG. It ends with
its input, so it does not outlive a bot that is killed.
"""

import signal
import sys


def main() -> None:
    import resvg_py

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot.
    for line in sys.stdin.buffer:
        width, _, svg = line.decode().partition(" ")
        png = resvg_py.svg_to_bytes(svg_string=svg, width=int(width), skip_system_fonts=True)
        sys.stdout.buffer.write(b"%d\n" % len(png) + png)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()

"""What all drawings are made with. A piece is SVG markup for a square of 100 by 100."""

from string import Template

from nightcaller.art.palette import COLOURS

_DIGITS = {
    "0": "M5 0C-1.5 0-1.5 16 5 16S11.5 0 5 0Z",
    "1": "M2 3L6 0V16",
    "2": "M.5 3.5C1.5-1.5 10-1 9.5 4.5C9 8.5 3 11 .5 16H10",
    "3": "M.8 2C4-2 10.5 .5 8.8 5Q7.8 7.5 4.5 7.5C12 7.5 11 16 5 16Q2 16 .3 13.5",
    "4": "M7.5 16V0L0 11.5H10.5",
    "5": "M9 0H2L1 7C12 3 12.5 16 4.5 16Q2 16 .5 14",
    "6": "M7.5 0Q.3 3 .3 11A4.7 4.9 0 1 0 .3 10.9",
    "7": "M.3 0H9.7L3.5 16",
    "8": "M5 7.3A3.9 3.65 0 1 0 4.99 7.3M5 7.3A4.7 4.35 0 1 1 4.99 7.3",
    "9": "M2.5 16Q9.7 13 9.7 5A4.7 4.9 0 1 0 9.7 5.1",
}
_DIGIT_HEIGHT, _DIGIT_WIDTH, _GAP = 16, 10, 4


def document(markup: str, width: int = 100, height: int = 100) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'stroke-linecap="round" stroke-linejoin="round">{markup}</svg>'
    )


def painted(markup: str, **more: str) -> str:
    """Markup with each `$name` filled in, from the palette or from `more`."""
    return Template(markup).substitute(COLOURS, **more)


def placed(piece: str, x: float, y: float, radius: float) -> str:
    """A piece with its middle at a point."""
    return f'<g transform="translate({x - radius:.1f} {y - radius:.1f}) scale({radius / 50:.3f})">{piece}</g>'


def disc(x: float, y: float, radius: float, fill: str, more: str = "") -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{fill}" {more}/>'


def number(value: int, x: float, y: float, height: float, colour: str) -> str:
    """A number in strokes, with its middle at a point."""
    strokes, left = [], 0
    for digit in str(value):
        strokes.append(f'<path transform="translate({left})" d="{_DIGITS[digit]}"/>')
        left += _GAP + _DIGIT_WIDTH
    scale = height / _DIGIT_HEIGHT
    corner = f"{x - (left - _GAP) * scale / 2:.1f} {y - height / 2:.1f}"
    return (
        f'<g transform="translate({corner}) scale({scale:.2f})" fill="none" stroke="{colour}" '
        f'stroke-width="2.9">{"".join(strokes)}</g>'
    )

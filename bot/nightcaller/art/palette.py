"""The colours of every drawing, and of each moment of a game."""

from enum import StrEnum

COLOURS = {
    "ink": "#1b1830",
    "night": "#23204a",
    "cream": "#f8eed8",
    "shade": "#d9c7a3",
    "mist": "#9a97b8",
    "gold": "#f5b942",
    "red": "#f0544f",
    "pink": "#ff9ec0",
    "lime": "#9be06a",
    "sky": "#8fd3f4",
    "wood": "#8a5a3c",
    # The grounds of emblems.
    "wolves": "#a8243b",
    "powers": "#2563a8",
    "folk": "#2c7d5b",
    "loners": "#7442ad",
    "unknown": "#4b4870",
}


class Tone(StrEnum):
    """A kind of moment."""

    PLAIN = "plain"
    TABLE = "table"
    """The lobby, the deal and a seat's card."""
    NIGHT = "night"
    DAWN = "dawn"
    DAY = "day"
    VOTE = "vote"
    END = "end"

    @property
    def colour(self) -> str:
        return _TONES[self][0]

    @property
    def backdrop(self) -> str:
        """A dark shade of the colour, for faces to stand on."""
        return _TONES[self][1]


_TONES = {
    Tone.PLAIN: ("#8b88a6", "#24223a"),
    Tone.TABLE: ("#a084f0", "#28214a"),
    Tone.NIGHT: ("#4a55d6", "#191a42"),
    Tone.DAWN: ("#ff9a4d", "#40283f"),
    Tone.DAY: ("#4fb8e8", "#1b3350"),
    Tone.VOTE: ("#f0544f", "#30203a"),
    Tone.END: ("#3fcf8e", "#16323a"),
}

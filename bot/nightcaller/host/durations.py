"""How long things take: a named pace, single timers, and the operator's time scale."""

import re
from dataclasses import dataclass
from functools import lru_cache

from nightcaller.engine import Refusal
from nightcaller.folding import fold
from nightcaller_data import any_pattern, pooled_yaml, read_yaml

PACES = {"fast": 0.5, "normal": 1.0, "slow": 2.0}
LONGEST_TIMER = 3600
LONGEST_PACE = 500
_NAMES = {word: name for name, words in pooled_yaml("pace.yaml")["names"].items() for word in words}
_SECONDS = any_pattern("pace.yaml", "seconds")
_PART = re.compile(rf"([^\W\d]+)(?: ?[=:]? ?(\d{{1,9}}){_SECONDS}?)?[ ,;、]*")


@lru_cache(maxsize=256)
def read_pace(pace: str) -> dict[str, float]:
    """Seconds by timer, from a text such as "fast" or "slow, vote=30". Refuses one that it cannot read."""
    normal: dict[str, int] = read_yaml("timers.yaml")
    if len(pace) > LONGEST_PACE:
        raise Refusal("text-too-long", count=len(pace), most=LONGEST_PACE)
    text = " ".join(fold(pace).replace("-", "_").split())
    text = text.replace("last words", "last_words")
    factor, single, position = 1.0, {}, 0
    while position < len(text):
        part = _PART.match(text, position)
        name = _NAMES.get(part[1], part[1]) if part else ""
        if part and name in PACES and not part[2]:
            factor = PACES[name]
        elif part and name in normal and 1 <= int(part[2] or 0) <= LONGEST_TIMER:
            single[name] = int(part[2])
        else:
            raise Refusal("bad-pace", part=text[position:][:40], timers=", ".join(normal), most=LONGEST_TIMER)
        position = part.end()
    return {name: single.get(name, seconds * factor) for name, seconds in normal.items()}


@dataclass(frozen=True, slots=True)
class Durations:
    scale: float = 1
    pauses: bool = True
    """False where nobody is reading along, as when a watched game is written to a file."""

    def timer(self, pace: str, name: str) -> float:
        return read_pace(pace)[name] * self.scale

    def pause(self, pace: str, name: str) -> float:
        return self.timer(pace, name) if self.pauses else 0


Tempo = Durations  # Its name in 0.1.0.

"""The bot's log. Whoever reads it may be playing, so it holds no token and no live role."""

import logging
import sys
import traceback
from typing import Any

from nightcaller.errors import UserError

_NAMES_NO_VALUES = (UserError, AttributeError, NameError, ImportError, ConnectionError, ZeroDivisionError)


class Discreet(logging.Formatter):
    """A traceback tells where and of what type. An error's own words may quote a role, a key or a URL."""

    def formatException(self, ei: Any) -> str:
        told: list[str] = []
        error = ei[1]
        while error is not None and len(told) < 10:
            words = f": {error}" if isinstance(error, _NAMES_NO_VALUES) else ""
            frames = "".join(traceback.format_tb(error.__traceback__))
            told.append(f"Traceback (most recent call last):\n{frames}{type(error).__name__}{words}")
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to\n".join(reversed(told))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s"))
    # Libraries stay at `warning`: their debug logs quote whole messages, roles and all.
    logging.basicConfig(handlers=[handler])
    for ours in ("nightcaller", "nightcaller_cogs"):
        logging.getLogger(ours).setLevel(level.upper())

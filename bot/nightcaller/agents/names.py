"""Finding seats in talk, for AI seats. The code is a layer lower, since the store erases names by it too."""

from nightcaller.names import HAN, Mention, find_seats, mentioned, normalise

__all__ = ["HAN", "Mention", "find_seats", "mentioned", "normalise"]

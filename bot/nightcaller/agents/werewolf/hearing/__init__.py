"""Turns a line of Werewolf talk, in any language, into statements.

The line is prepared once (``line``), what it does not assert is blanked out (``moods``), and each kind of
statement is then looked for by its own module, with patterns from each language's werewolf/hearing/.
``ear`` puts the learned reader behind them.
"""

from nightcaller.agents.werewolf.hearing.ear import EAR, hear
from nightcaller.agents.werewolf.hearing.listener import hear_patterns, seems_unread

__all__ = ["EAR", "hear", "hear_patterns", "seems_unread"]

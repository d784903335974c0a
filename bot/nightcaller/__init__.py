"""Nightcaller moderates Werewolf and Who is the Undercover, and fills empty seats with AI players."""

from nightcaller._moved import keep_old_names

keep_old_names()

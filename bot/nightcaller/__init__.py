"""Nightcaller moderates Werewolf and Who is the Undercover, and fills empty seats with AI players."""

"""The witch plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = Witch = declared_play("witch")

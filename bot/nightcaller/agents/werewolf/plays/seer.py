"""The seer plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = Seer = declared_play("seer")

"""The guard plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = Guard = declared_play("guard")

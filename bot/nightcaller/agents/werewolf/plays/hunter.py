"""The hunter plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = Hunter = declared_play("hunter")

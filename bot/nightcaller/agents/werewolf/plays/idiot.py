"""The idiot plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = Idiot = declared_play("idiot")

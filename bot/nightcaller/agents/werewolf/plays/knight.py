"""The knight plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = Knight = declared_play("knight")

"""The villager plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = Villager = declared_play("villager")

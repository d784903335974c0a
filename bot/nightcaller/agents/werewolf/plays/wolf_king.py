"""The wolf king plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = WolfKing = declared_play("wolf_king")

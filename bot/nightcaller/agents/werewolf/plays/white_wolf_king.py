"""The white wolf king plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = WhiteWolfKing = declared_play("white_wolf_king")

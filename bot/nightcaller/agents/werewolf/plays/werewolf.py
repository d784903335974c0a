"""The werewolf plays as declared."""

from nightcaller.agents.werewolf.plays import declared_play

PLAY = Werewolf = declared_play("werewolf")

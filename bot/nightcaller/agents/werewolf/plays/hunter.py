"""The hunter hides: an attack on him costs the wolves a shot."""

from nightcaller.agents.werewolf.strategy.play import Play


class Hunter(Play):
    worth = 0.8


PLAY = Hunter

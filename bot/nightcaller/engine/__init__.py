"""What hidden-role games share.

The engine is pure: a state and an action go in; a new state and events, or a coded refusal, come out.
It has no clock, so it never ends a wait by itself: whoever runs the game sends `Close`, at the deadline
or once the stage is complete. A deciding vote and a deadline therefore cannot both end a stage.
"""

from nightcaller.engine.actions import Action, Answer, Close, Refusal, Retract, UsePower
from nightcaller.engine.choices import DONE, PASS, WRITE, aim, aimed, target_of, verb_of
from nightcaller.engine.events import AFTER_GAME, EVERYONE, Audience, Event, View, all_of, first_of, view_of
from nightcaller.engine.facts import Fact
from nightcaller.engine.game import Game
from nightcaller.engine.machine import Outcome, apply, powers_of, start
from nightcaller.engine.rules import Card, Handler, Option, Rules, Setup
from nightcaller.engine.state import DRAW, EarlyEnd, Form, Pacing, Prompt, Seat, Stage, State, Step
from nightcaller.engine.upgrades import upgraded

__all__ = [
    "AFTER_GAME",
    "DONE",
    "DRAW",
    "EVERYONE",
    "PASS",
    "WRITE",
    "Action",
    "Answer",
    "Audience",
    "Card",
    "Close",
    "EarlyEnd",
    "Event",
    "Fact",
    "Form",
    "Game",
    "Handler",
    "Option",
    "Outcome",
    "Pacing",
    "Prompt",
    "Refusal",
    "Retract",
    "Rules",
    "Seat",
    "Setup",
    "Stage",
    "State",
    "Step",
    "UsePower",
    "View",
    "aim",
    "aimed",
    "all_of",
    "apply",
    "first_of",
    "powers_of",
    "start",
    "target_of",
    "upgraded",
    "verb_of",
    "view_of",
]

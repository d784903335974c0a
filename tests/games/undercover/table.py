"""Plays Undercover by hand. A deal is a string such as "ccub": civilian, civilian, undercover, blank."""

from nightcaller.engine import PASS, WRITE, Answer, Close, aim, apply, start, view_of
from nightcaller.games.undercover import UNDERCOVER

ROLES = {"c": "civilian", "u": "undercover", "b": "blank"}


class Table:
    def __init__(self, deal="cccccu", card=("sun", "moon"), seed=1, **options):
        options = {"undercovers": str(deal.count("u")), "blank": "on" if "b" in deal else "off", **options}
        setup = UNDERCOVER.plan("auto", len(deal), options, 0)
        outcome = start(UNDERCOVER, setup, seed, card, [ROLES[letter] for letter in deal])
        self.state, self.log = outcome.state, outcome.events

    @property
    def stage(self):
        return self.state.stage

    def do(self, action):
        outcome = apply(UNDERCOVER, self.state, action)
        self.state = outcome.state
        self.log += outcome.events

    def close(self):
        self.do(Close(self.stage.id))

    def skip_to(self, kind, seat=None):
        while self.stage.kind != kind or seat not in (None, *self.stage.actors):
            self.close()
        return self

    def write(self, text):
        self.do(Answer(self.stage.id, self.stage.actors[0], WRITE, text))
        if self.stage:
            self.close()

    def vote(self, votes):
        self.skip_to("exile")
        for voter, target in votes.items():
            self.do(Answer(self.stage.id, voter, aim("vote", target) if target else PASS))
        self.close()

    def exile(self, *seats):
        for seat in seats:
            self.skip_to("exile")
            self.vote(dict.fromkeys(self.stage.actors, seat))
        return self

    def word(self, seat):
        return next(event.data["word"] for event in self.view(seat).events if event.kind == "dealt")

    def view(self, seat):
        return view_of(self.log, seat)

    def all(self, kind):
        return [event.data for event in self.log if event.kind == kind]


def dealt(civilian_word, undercover_word, deal="cccccu", **options):
    """A table at which the draw has given the civilians this word."""
    cards = ((civilian_word, undercover_word), (undercover_word, civilian_word))
    tables = (Table(deal, card, **options) for card in cards)
    return next(table for table in tables if table.word(deal.index("c") + 1) == civilian_word)

"""Short games written event by event, for the tests of the notebook and the beliefs."""

from nightcaller.agents import records
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.beliefs import Beliefs
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import EVERYONE, Event, view_of
from nightcaller.games.werewolf.role import all_roles

STANDARD = "werewolf werewolf werewolf seer witch hunter villager villager villager"
UNREAD = {"started": {"game": "werewolf"}, "stage": {"id": 0, "actors": []}, "tally": {"totals": []}}
"""What these events must hold, although no notebook reads it."""


def claim(role):
    return Statement("claim", value=role)


def check(target, result):
    return Statement("check", target, result)


def call(target):
    return Statement("vote", target)


class Scene:
    """`deal` gives the roles by seat. It opens on the first night."""

    def __init__(self, deal=STANDARD, victory="sides"):
        roles = dict(enumerate(deal.split(), 1))
        self.log, self.day, self.lines = [], 1, 0
        self.emit("started", board="custom", roles=sorted(roles.values()), options={"victory": victory})
        cards = {seat: all_roles()[role] for seat, role in roles.items()}
        pack = [seat for seat, card in cards.items() if card.in_pack and not card.meets_pack_late]
        for seat, card in cards.items():
            partners = [wolf for wolf in pack if wolf != seat and seat in pack]
            allies = [wolf for wolf in cards if wolf != seat and cards[wolf].is_wolf and card.knows_wolves]
            self.tell(seat, "dealt", role=card.name, side=card.side, partners=partners, allies=allies)

    def emit(self, kind, **data):
        data = UNREAD.get(kind, {}) | data
        self.log.append(Event(kind, EVERYONE, self.day, data))

    def tell(self, seat, kind, **data):
        self.log.append(Event(kind, (seat,), self.day, {"seat": seat, **data}))

    def say(self, seat, *statements, text=None):
        self.lines += 1
        text = text or f"line {self.lines}"
        self.log += records.table_talk(self.lines, self.day, seat, text, statements, "patterns")
        return self.lines

    def vote(self, votes, kind="exile", runoff=False):
        self.emit("stage", name=kind)
        self.emit("tally", ballot=kind, runoff=runoff, ballots=[list(vote) for vote in votes.items()])

    def remove(self, seat, cause="exile"):
        self.emit("out", seat=seat, cause=cause)

    def night(self):
        self.day += 1
        self.emit("stage", name="night")

    def dawn(self, *dead):
        self.emit("dawn", dead=list(dead))
        for seat in dead:
            self.remove(seat, "night")
        self.emit("stage", name="talk")

    def view(self, seat=None):
        return view_of(self.log, seat)

    def notebook(self, seat=None):
        return Notebook(self.view(seat))

    def beliefs(self, seat=None):
        return Beliefs(self.notebook(seat))

    def odds(self, seat=None):
        return self.beliefs(seat).wolf_probability()


def first_day(deal=STANDARD, victory="sides"):
    scene = Scene(deal, victory)
    scene.dawn()
    return scene

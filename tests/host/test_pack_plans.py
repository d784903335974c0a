"""A human wolf types a plan to the pack. It is agreed to and kept, or objected to."""

import asyncio
from itertools import count

import pytest

from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy.pack_plans import OBJECTION
from nightcaller.engine import Form, view_of
from nightcaller.engine.events import all_of
from nightcaller.games.werewolf.facts import Exploded
from tests.host.harness import ANN, run

SOON = 8
LANGUAGES = ("en", "zh")


class Den:
    """A game in which Ann is a wolf, on its first night."""

    def __init__(self, club, table):
        self.club, self.table = club, table
        self.me = table.session.seat_of(ANN.user)
        self.partners = list(self.book.own.partners)

    @property
    def book(self):
        return Notebook(view_of(self.table.log, self.me))

    @property
    def prey(self):
        return [seat for seat in self.book.living if seat != self.me and seat not in self.partners]

    def lines(self, room=TEAM):
        return Conversation(view_of(self.table.log, self.me)).in_room(room)

    def name(self, seat):
        return self.table.session.chair(seat).name if self.table.session.language == "en" else f"{seat}号"

    async def tell(self, text, **seats):
        """Returns the answers."""
        before = len(self.lines())
        text = text.format(**{blank: self.name(seat) for blank, seat in seats.items()})
        await self.club.handler.relay(self.table, ANN.user, text)
        await asyncio.sleep(SOON)
        answers = [line for line in self.lines()[before:] if line.is_answer]
        assert answers, text
        return answers

    async def refusers(self, text, **seats):
        """Returns the partners who object."""
        acts = [act for line in await self.tell(text, **seats) for act in line.reading.acts]
        return {seat for act in acts if act.kind == OBJECTION for seat in act.about}

    async def until(self, reached, attack=None):
        """Ann names a victim, by default her partners', and passes on all else."""

        def choose(prompt):
            if prompt.kind != "attack":
                return prompt.default
            return f"attack:{attack or self.book.own.named.get(self.partners[0]) or self.prey[0]}"

        await self.club.play_until(self.table, reached, choose, think=0.1)

    async def until_talk(self, attack=None):
        await self.until(lambda stage: stage.form is Form.TALK, attack)

    async def until_night(self):
        day = self.book.day
        await self.until(lambda stage: self.table.state.round > day or self.me not in self.book.living)
        await asyncio.sleep(1)

    def first_votes(self):
        """Of the partners who voted on the first day."""
        ballot = next(ballot for ballot in self.book.ballots if ballot.kind == "exile")
        return {seat: ballot.votes[seat] for seat in self.partners if seat in ballot.votes}


def in_a_den(scene, language, game=0, options=None, board="standard-9"):
    """Plays `scene(den)` on a deal, another for each `game`, that makes Ann a wolf."""

    async def if_wolf(club):
        table = await club.game([ANN], options=options, board=board, language=language)
        if not table.session.seat_of(ANN.user) or not club.holding(table, [ANN], "werewolf"):
            return None
        await asyncio.sleep(1)
        return await scene(Den(club, table)) or "kept"

    return next(filter(None, (run(if_wolf, seed=seed) for seed in count(100 * game))))


async def leaves_the_claim(den, text):
    assert not await den.refusers(text)
    await den.until_night()
    assert not set(den.book.claimants("seer")) & set(den.partners)


async def spares(den, text):
    spared = den.book.own.named[den.partners[0]]
    [answer] = await den.tell(text, t=spared)
    assert den.name(spared) in answer.text
    # The partners' picks are in, so they ask her to name another.
    [other] = [seat for seat in den.prey if seat != spared and den.name(seat) in answer.text]
    await den.until_talk(attack=other)
    assert den.book.own.victims[1] == other
    await den.until_night()
    assert spared not in den.book.own.named.values()


async def attacks(den, text):
    await den.until_talk()
    victim = den.prey[-1]
    assert not await den.refusers(text, t=victim)
    await den.until_night()
    if not {victim, den.me} <= set(den.book.living) or not den.book.own.named:
        return "moot"
    assert set(den.book.own.named.values()) == {victim}
    return "kept"


async def claims(den, text):
    offered = {said.seat for said in den.book.own.team_talk if said.kind == "claim"}
    [other] = set(den.partners) - offered
    assert not await den.refusers(text, p=other)
    await den.until_night()
    if 1 in den.book.dawns and other in den.book.dawns[1]:
        return "moot"
    assert set(den.book.claimants("seer")) & set(den.partners) == {other}
    return "kept"


async def lies_low(den, text):
    assert not await den.refusers(text)
    await den.until_night()
    assert {den.book.claim(seat) for seat in den.partners} <= {None, "villager"}


async def votes(den, text):
    await den.until_talk()
    target = den.prey[-1]
    return await _all_vote(den, target, await den.refusers(text, t=target))


async def sells(den, text):
    return await _all_vote(den, den.me, await den.refusers(text))


async def _all_vote(den, target, refusers):
    await den.until_night()
    if not den.book.ballots or target in den.book.dawns[1]:
        return "moot"
    for seat, vote in den.first_votes().items():
        if seat not in refusers:
            assert vote == target
            last = den.book.ballots[0].lines_before
            calls = [said.target for said in den.book.said("vote", seat=seat, day=1) if said.ref <= last]
            assert calls[-1:] in ([], [target])
    return "objected" if refusers else "kept"


async def backs(den, text):
    assert not await den.refusers(text)
    await den.until_talk()
    if den.me not in den.book.living:
        return "moot"
    claim = "I'm the seer, {t} is a wolf" if den.table.session.language == "en" else "我是预言家，查杀{t}"
    await den.club.handler.overhear(den.table, ANN.user, claim.format(t=den.name(den.prey[0])), None)
    await asyncio.sleep(60)
    await den.until_night()
    for seat, vote in den.first_votes().items():
        assert vote != den.me
        assert den.book.stances(seat, 1).get(den.me) == "back"
    return "kept"


async def explodes(den, text):
    await den.until_talk()
    wolf = next(seat for seat in den.partners if seat in den.book.living)
    await asyncio.sleep(60)
    assert not await den.refusers(text, p=wolf)
    await den.until_night()
    assert [fact.seat for fact in all_of(den.table.log, Exploded)] == [wolf]


PLANS = {
    leaves_the_claim: {
        "en": ["Don't claim seer, I will", "no, I'll do it", "let me claim seer", "dibs on fake seer"],
        "zh": ["别跳预言家，我来", "你们别跳，我跳", "我来悍跳", "預言家我來"],
    },
    spares: {
        "en": ["don't attack {t}", "leave {t} alone", "pls dont kill {t}", "{t} is useful to us alive"],
        "zh": ["别刀{t}", "{t}先留着", "不要殺{t}", "今晚别动{t}，他有用"],
    },
    attacks: {
        "en": ["kill {t} tonight", "{t} has to die tonight"],
        "zh": ["今晚刀{t}", "晚上我们杀{t}吧"],
    },
    claims: {
        "en": ["{p}, you claim seer", "{p} can you fake seer tomorrow?"],
        "zh": ["{p}你跳预言家", "{p}，明天你来悍跳"],
    },
    lies_low: {"en": ["you two stay quiet", "nobody claim"], "zh": ["你们俩低调点", "都别跳"]},
    votes: {"en": ["both vote {t} today", "let's push {t}"], "zh": ["今天都投{t}", "一起冲{t}"]},
    sells: {"en": ["bus me", "throw me under the bus tomorrow"], "zh": ["你们倒钩卖我", "明天把我卖了吧"]},
    backs: {
        "en": ["I'll claim seer, back me up", "don't claim, I will. you two back me"],
        "zh": ["我跳预言家，你们给我冲锋", "我来悍跳，你们站我"],
    },
    explodes: {"en": ["{p}, explode now", "{p} blow up"], "zh": ["{p}自爆", "{p}你爆吧"]},
}


def try_plan(plan, language, game):
    texts = PLANS[plan][language]
    options = {"explode": "on"} if plan is explodes else None
    return in_a_den(lambda den: plan(den, texts[game % len(texts)]), language, game, options)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("plan", PLANS)
def test_a_plan_is_agreed_to_and_kept(plan, language):
    outcomes = (try_plan(plan, language, game) for game in range(6))
    assert "kept" in outcomes


def test_a_plea_to_be_sold_is_not_taken_for_a_complaint():
    assert in_a_den(lambda den: sells(den, "明天把我卖了吧"), "zh", 1) == "kept"


def test_a_partner_proposes_a_plan_on_the_first_night_and_asks_who_claims():
    async def scene(den):
        lines = den.lines()
        assert len(lines) <= 2
        assert any("Ann" in line.text and "?" in line.text and "seer" in line.text for line in lines)

    in_a_den(scene, "en")


def test_a_later_plan_replaces_an_earlier_one_across_a_restart():
    async def scene(den):
        await den.tell("don't claim seer, I will")
        await den.tell("actually {p}, you claim seer", p=den.partners[0])
        await den.club.restart()
        [den.table] = den.club.host.tables.values()
        await den.until_night()
        assert den.partners[0] in den.book.claimants("seer")

    in_a_den(scene, "en")


def test_a_partner_says_that_the_human_never_claimed_before_it_does():
    async def scene(den):
        await den.tell("don't claim seer, I will")
        await den.until_night()
        if den.me not in den.book.living:
            return "moot"
        said = " ".join(line.text.lower() for line in den.lines() if line.day == 2)
        assert said.count("never claimed") + said.count("didn't claim") == 1
        return "kept"

    assert "kept" in (in_a_den(scene, "en", game) for game in range(6))


def test_a_partner_objects_with_the_reason():
    async def scene(den):
        [answer] = await den.tell("{p} claim guard", p=den.partners[0])
        assert "no guard in this game" in answer.text.lower()
        [answer] = await den.tell("{p} explode", p=den.partners[0])
        assert "don't let me explode" in answer.text
        await den.until_talk()
        await asyncio.sleep(90)
        [faker] = set(den.book.claimants("seer")) & set(den.partners)
        [answer] = await den.tell("{p} don't claim seer", p=faker)
        assert "already claimed seer" in answer.text
        assert not [line for line in den.lines(TABLE) if "guard" in line.text]

    in_a_den(scene, "en", options={"explode": "off"})


def test_partners_are_frank_about_the_attack():
    async def scene(den):
        [answer] = await den.tell("who's the best kill and why?")
        assert answer.text.count(den.name(den.book.own.named[den.partners[0]])) == 1
        assert "blind" in answer.text or "night one" in answer.text

    in_a_den(scene, "en")


@pytest.mark.parametrize(
    ("language", "question", "heart"),
    [
        ("en", "what check will you give?", "Name the seat"),
        ("en", "what if the real seer checks me?", "call the check a lie"),
        ("en", "should we self-knife?", "antidote"),
        ("en", "do we go for powers or villagers?", "powers left: 3, villagers: 3"),
        ("zh", "预言家验到我怎么办", "查杀是假的"),
        ("zh", "我要不要上警", "没有警长"),
        ("zh", "女巫还有药吗", "解药应该还在"),
    ],
)
def test_a_question_on_how_to_play_is_answered_and_changes_no_plan(language, question, heart):
    async def scene(den):
        [answer] = await den.tell(question)
        assert heart.lower() in answer.text.lower()
        await den.until_talk()
        await asyncio.sleep(90)
        assert set(den.book.claimants("seer")) & set(den.partners)

    in_a_den(scene, language)


@pytest.mark.parametrize(("language", "text"), [("en", "give {t} a red check"), ("zh", "给{t}发查杀")])
def test_the_false_seer_reports_the_seat_that_he_was_asked_to(language, text):
    async def scene(den):
        framed = next(seat for seat in den.prey if seat not in den.book.own.named.values())
        assert not await den.refusers(text, t=framed)
        await den.until_talk()
        await asyncio.sleep(90)
        if framed not in den.book.living:
            return "moot"
        [faker] = set(den.book.claimants("seer")) & set(den.partners)
        assert den.book.checks(faker) == {framed: "werewolf"}
        return "kept"

    assert "kept" in (in_a_den(scene, language, game) for game in range(3))


def test_a_partner_says_what_became_of_the_attack():
    async def scene(den):
        await den.until_talk()
        [answer] = await den.tell("what happened last night?")
        assert den.name(den.book.own.victims[1]) in answer.text

    in_a_den(scene, "en")

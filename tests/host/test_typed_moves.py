"""A move that is typed is counted and confirmed, or earns a private hint. Talk about a move is neither."""

import asyncio
import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.cli.play import _Keyboard
from nightcaller.cli.terminal import Terminal
from nightcaller.engine import DONE, PASS, Refusal, aim
from nightcaller.kits import kit_for
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from tests.host.harness import people, run

NAMES = [
    "Ann",
    "Will",
    "Ian",
    "big_tom",
    "欧阳小明",
    "Kenji",
    "Mara Quux",
    "Zed!",
    "Olga",
    "Pia",
    "Rex",
    "Suki",
]
TWELVE = [replace(caller, name=name) for caller, name in zip(people(12), NAMES, strict=True)]
BOARD = "2 wolves, white wolf king, seer, witch, hunter, guard, knight, 4 villagers"
RULES = {
    "sheriff": "off",
    "discussion": "free",
    "ballot": "reactions",
    "explode": "on",
    "self_save": "always",
}
HINT = "not counted"


class Scene:
    """Twelve people at a table, whose moves are tried and then undone."""

    def __init__(self, club, table):
        self.club, self.table = club, table

    def who(self, role):
        return self.club.holding(self.table, TWELVE, role)[0]

    def seat(self, caller):
        return self.table.session.seat_of(caller.user)

    def at(self, seat):
        return next(caller for caller in TWELVE if self.seat(caller) == seat)

    async def until(self, kind, *choices):
        """Play on. Whoever has one of `choices` takes it, and the others pass."""

        def choose(prompt):
            return next((choice for choice in choices if choice in prompt.choices), prompt.default)

        await self.club.play_until(self.table, lambda stage: stage.kind == kind, choose)

    async def types(self, caller, text, where="channel"):
        """Returns the answer or power that was counted, what the typist was told, and what the table saw."""
        club, table = self.club, self.table
        before, sent, acts = table.read(), len(club.sent), []
        submit = table.submit

        async def noting(change):
            def noted(draft):
                result = change(draft)
                acts.extend(action for _, action in draft.actions if '"choice"' in action)
                return result

            return await submit(noted)

        table.submit, reply = noting, None
        with suppress(Refusal):
            if where == "channel":
                await club.handler.overhear(table, caller.user, text)
            elif where == "say":
                reply = await club.handler.say(caller, text)
            elif where == "dm":
                await club.handler.relay(table, caller.user, text)
            else:
                await _Keyboard(club.handler, Terminal("en", interactive=True), caller)._act(table, text)
        await club.settle()
        del table.submit
        deliveries = [delivery for _, _, delivery in club.sent[sent:]]
        told = [delivery.message.text for delivery in deliveries if delivery.user == caller.user]
        seen = [delivery.message.text for delivery in deliveries if not delivery.user]
        counted = json.loads(acts[0])["choice"] if acts else None
        table.state, table.session = before.state, replace(before.session, actions=table.session.actions)
        club.handler._recent.clear()
        return counted, "\n".join([*told, reply.text if reply else ""]).strip(), seen

    async def counts(self, caller, where, choice, *texts):
        for text in texts:
            counted, told, _ = await self.types(caller, text, where)
            assert (counted, "✅" in told) == (choice, True), text

    async def hints(self, caller, where, *texts):
        for text in texts:
            counted, told, _ = await self.types(caller, text, where)
            assert (counted, HINT in told) == (None, True), text

    async def ignores(self, caller, where, *texts):
        for text in texts:
            assert (await self.types(caller, text, where))[:2] == (None, ""), text


def play(script, **rules):
    async def scene(club):
        await script(Scene(club, await club.game(TWELVE, board=BOARD, options=RULES | rules)))

    run(scene)


@pytest.mark.parametrize("where", ["channel", "say", "dm", "terminal"])
def test_a_typed_vote_is_counted(where):
    async def script(s):
        await s.until("exile")
        ann = TWELVE[0]
        await s.counts(
            ann, where, "vote:2", "vote 2", "Vote #2!", "vote2", "I'll vote for seat two", "!vote 2"
        )
        await s.counts(
            ann, where, "vote:2", "I vote 2 because he lied", "投2", "我投２号", "投二号吧", "2号", "出2"
        )
        await s.counts(ann, where, "vote:12", "vote 12", "投十二号")
        await s.counts(ann, where, PASS, "abstain", "I abstain.", "vote nobody", "棄票", "我弃票", "pass")
        for caller, text in zip(
            TWELVE[1:], ["will", "@Ian", "tom", "小明", "Kenij", "mara", "Zed!"], strict=False
        ):
            await s.counts(ann, where, aim("vote", s.seat(caller)), f"vote {text}", f"投{text}")
        await s.hints(ann, where, "vote 99", "vote 2 or 3", "vote 2, no wait, 3", "vote Nobuko", "投2或者3")

    play(script)


def test_talk_about_a_move_is_no_move():
    async def script(s):
        wolf, ann = s.who("werewolf"), TWELVE[0]
        await s.ignores(
            wolf, "dm", "should we kill 4?", "kill 4?", "don't kill 4", "别刀4", "刀4吗", "killian"
        )
        await s.ignores(ann, "channel", "see you", "good night")
        await s.until("talk")
        await s.ignores(ann, "channel", "vote 2", "not ready", "ready?", "还没准备好", "I checked 3", "2")
        await s.ignores(wolf, "dm", "vote 2", "you explode", "don't explode", "你自爆", "要不要自爆")
        await s.until("exile")
        await s.ignores(
            ann, "channel", "don't vote 2", "why vote 2", "vote 2?", "别投2", "不投2", "他投2", "Kenji"
        )
        await s.ignores(
            ann, "channel", "Kenji said vote 2", "I voted 2 yesterday", "vote me", "投我吧", "2 is a wolf"
        )

    play(script)


@pytest.mark.parametrize("where", ["dm", "terminal"])
def test_each_night_choice_is_counted_in_private(where):
    async def script(s):
        wolf, seer, guard, witch = map(s.who, ("werewolf", "seer", "guard", "witch"))
        n = s.seat(s.who("hunter"))
        await s.counts(wolf, where, f"attack:{n}", f"kill {n}", f"刀{n}", f"今晚杀{n}号", s.at(n).name)
        await s.counts(wolf, where, PASS, "no kill", "空刀", "Attack nobody")
        await s.counts(wolf, where, aim("attack", s.seat(wolf)), "自刀", "kill myself")
        await s.counts(seer, where, f"check:{n}", f"check {n}", f"验{n}", f"查验 {n} 号")
        await s.counts(guard, where, aim("protect", s.seat(guard)), "protect me", "守自己", "自守")
        await s.counts(s.who("villager"), where, f"suspect:{n}", f"I suspect {n}", f"怀疑{n}")
        await s.hints(seer, where, f"kill {n}", "check myself")
        await s.until("witch", f"attack:{n}")
        await s.counts(witch, where, f"heal:{n}", "heal", f"save {n}", "救", "用解药")
        await s.counts(witch, where, f"poison:{n}", f"poison {n}", f"毒{n}")
        await s.counts(witch, where, PASS, "no potion", "不用药", "pass")
        await s.hints(witch, where, "poison", "不救", f"{n}号", "heal me")
        await s.until("shot")
        await s.counts(
            s.at(n), where, aim("shoot", s.seat(wolf)), f"shoot {wolf.name}", f"开枪带走{wolf.name}"
        )
        await s.counts(s.at(n), where, PASS, "hold fire", "不开枪")

    play(script)


def test_a_wolfs_pick_reaches_the_pack_but_a_secret_vote_does_not():
    async def script(s):
        wolf, partner = s.club.holding(s.table, TWELVE, "werewolf")
        await s.types(wolf, "kill 4", "dm")
        assert "kill 4" in s.club.told(partner)
        await s.until("exile")
        await s.counts(wolf, "dm", "vote:4", "vote 4")
        assert "vote 4" not in s.club.told(partner)

    play(script, ballot="secret")


@pytest.mark.parametrize("where", ["channel", "say"])
def test_a_secret_move_in_public_is_not_counted_and_looks_the_same_from_every_role(where):
    async def alike(s, *texts):
        for text in texts:
            outcomes = set()
            for caller in TWELVE:
                counted, told, seen = await s.types(caller, text, where)
                assert (counted, HINT in told) == (None, True), text
                outcomes.add((told, tuple(plain(line).partition(": ")[2] for line in seen)))
            assert len(outcomes) == 1
        return seen

    async def script(s):
        assert await alike(s, "kill 4", "验4", "pass") == []
        await s.until("witch")
        assert await alike(s, "poison 4") == []
        await s.until("talk")
        await alike(s, "I explode", "自爆", "duel 4")
        await s.until("exile")
        assert await alike(s, "vote 4", "弃票") == []

    play(script, ballot="secret")


@pytest.mark.parametrize("where", ["dm", "terminal"])
def test_a_power_is_used_in_private(where):
    async def script(s):
        await s.until("talk")
        n = s.seat(s.who("villager"))
        await s.counts(s.who("werewolf"), where, "explode", "explode", "我自爆")
        await s.counts(
            s.who("white_wolf_king"), where, f"explode:{n}", f"explode and take {n}", f"自爆带走{n}"
        )
        await s.counts(s.who("knight"), where, f"duel:{n}", f"duel {n}", f"决斗{n}号")
        await s.hints(s.who("seer"), where, "explode")

    play(script)


@pytest.mark.parametrize("where", ["channel", "say", "dm", "terminal"])
def test_the_election_the_turns_and_the_badge_can_be_typed(where):
    async def script(s):
        await s.until("candidacy")
        await s.counts(s.at(1), where, "stand", "I'm running for sheriff", "上警", "我要上警")
        await s.counts(s.at(1), where, PASS, "not running", "不上警")
        await s.club.play_until(s.table, lambda stage: stage.kind == "turn", stand_if_first_three)
        await s.counts(s.at(2), where, "withdraw", "退水", "I withdraw", "我退水了", "退水，过")
        await s.hints(s.at(5), where, "退水")
        await s.counts(s.at(1), where, DONE, "done", "过")
        await s.until("sheriff")
        await s.counts(s.at(5), where, "vote:2", "vote 2", "警徽给2")
        await s.until("direction", "vote:2")
        await s.counts(s.at(2), where, "down", "down", "逆序")
        await s.until("badge", "vote:2")
        await s.counts(s.at(2), where, "badge:3", "give the badge to 3", "警徽给3号")
        await s.counts(s.at(2), where, PASS, "tear it up", "撕警徽")
        await s.hints(s.at(2), where, "pass")

    def stand_if_first_three(prompt):
        return "stand" if prompt.seat <= 3 else PASS

    play(script, sheriff="on", discussion="turns")


def test_a_speech_may_end_its_own_turn_and_ready_is_counted():
    async def turns(s):
        await s.until("turn")
        speaker = s.at(s.table.state.floor)
        await s.counts(
            speaker, "channel", DONE, "我是好人，过", "我是好人 过", "I am a villager. That's all."
        )
        await s.ignores(speaker, "channel", "我没验过", "I will not pass", "what is done is done")
        await s.ignores(s.at(s.table.state.floor + 1), "channel", "pass")

    async def free(s):
        await s.until("talk")
        await s.counts(TWELVE[0], "channel", DONE, "ready", "I'm ready to vote", "可以投票了")

    play(turns, discussion="turns")
    play(free)


def test_undercover_takes_typed_passes_and_votes_in_chinese():
    async def scene(club):
        s = Scene(
            club, await club.game(TWELVE, "undercover", {"ballot": "reactions"}, players=12, language="zh")
        )
        await s.counts(s.at(s.table.state.floor), "channel", PASS, "过")
        await s.until("exile")
        await club.handler.overhear(s.table, TWELVE[0].user, "投2")
        await asyncio.sleep(1)
        assert s.table.state.stage.answers == {s.seat(TWELVE[0]): "vote:2"}
        assert "你的选择" in club.told(TWELVE[0])

    run(scene)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    st.sampled_from(["vote", "attack", "check", "protect", "heal", "poison", "shoot", "badge", "duel"]),
    st.integers(1, 12),
    st.sampled_from(["en", "zh"]),
)
def test_a_label_reads_as_its_choice_and_never_when_denied_or_asked(verb, seat, language):
    from nightcaller.host.updates.phrases import read

    narrator, names = kit_for("werewolf").narrator, dict(enumerate(NAMES, 1))
    label = plain(narrator.choice(Words(language, names), "any", aim(verb, seat)))
    readings = [reading for reading in read(narrator, label, names, 1) if reading.sure]
    assert any(reading.target == seat and reading.key in (verb, "") for reading in readings)
    for text in (f"don't {label}", f"别{label}", f"{label}?", f"{label}吗", f"if we {label}"):
        assert not any(reading.sure for reading in read(narrator, text, names, 1))

"""The further roles as people play them: typed moves, silence, weighted votes, and a borrowed victory."""

import pytest

from nightcaller.agents.records import Spoke
from nightcaller.engine import Refusal, all_of
from nightcaller.host.messages import DeliveryKind
from nightcaller.reports import standings
from nightcaller.reports.replay import replay_page
from nightcaller.store import archive
from tests.host.harness import ANN, SERVER, people, run


class Cast:
    """A table of humans, who are called by their roles."""

    def __init__(self, club, table, callers):
        self.club, self.table, self.callers = club, table, callers

    @classmethod
    async def seated(cls, club, board, size, **start):
        callers = people(size)
        return cls(club, await club.game(callers, board=board, **start), callers)

    def who(self, role):
        return self.club.holding(self.table, self.callers, role)[0]

    def seat(self, role):
        return self.table.session.seat_of(self.who(role).user)

    async def types(self, role, line):
        """`{seer}` in the line stands for that role's seat."""
        seats = {seat.role: self.seat(seat.role) for seat in self.table.state.seats}
        await self.club.handler.relay(self.table, self.who(role).user, line.format(**seats))
        await self.club.settle()

    async def skip_to(self, kind):
        await self.club.play_until(self.table, lambda stage: stage.kind == kind, _pass)

    async def votes(self, **targets):
        await self.skip_to("exile")
        for role, target in targets.items():
            await self.club.answer(self.table, self.who(role), f"vote:{self.seat(target)}")


def _pass(prompt):
    return prompt.default


TYPED = {
    "cupid": ("link me and {seer}", "连{seer}号和自己", "linked"),
    "magician": ("swap {seer} with {crow}", "换{seer}和{crow}", "swapping"),
    "half_blood": ("follow {seer}", "混{seer}号", "following"),
    "mech_wolf": ("copy {seer}", "学习{seer}号", "learning"),
    "wolf_beauty": ("charm {seer}", "魅惑{seer}", "charmed"),
    "psychic": ("check {seer}", "验{seer}号", "inspected"),
    "dreamweaver": ("put {seer} to sleep", "摄{seer}", "dreamt"),
    "doctor": ("protect {seer}", "保{seer}号", "treated"),
    "bodyguard": ("guard {seer}", "护卫{seer}", "shielded"),
    "vigilante": ("shoot {seer}", "开枪打{seer}号", "fired"),
    "serial_killer": ("kill {seer}", "杀{seer}", "stabbed"),
    "crow": ("mark {seer}", "诅咒{seer}号", "marked"),
    "silencer": ("mute {seer}", "禁言{seer}", "silencing"),
    "piper": ("enchant {seer}, {crow}", "迷惑{seer}号、{crow}号", "enchanting"),
}


@pytest.mark.parametrize(("language", "column"), [("en", 0), ("zh", 1)])
def test_every_night_choice_can_be_typed(language, column):
    async def scene(club):
        cast = await Cast.seated(club, ", ".join([*TYPED, "seer", "villager"]), 16, language=language)
        for role, entry in TYPED.items():
            if role == "wolf_beauty":
                await cast.skip_to("night")
            await cast.types(role, entry[column])
        await cast.skip_to("talk")
        told = [(event.kind, event.data.get("seat")) for event in cast.table.log]
        assert [role for role, entry in TYPED.items() if (entry[2], cast.seat(role)) not in told] == []
        assert told.count(("enchanting", cast.seat("piper"))) == 2

    run(scene)


def test_two_seats_in_a_line_count_only_where_two_are_asked_for_and_both_are_legal():
    async def scene(club):
        cast = await Cast.seated(club, "wolf, seer, piper, 3 villagers", 6)
        await cast.types("seer", "check {werewolf} and {piper}")
        await cast.types("piper", "enchant {seer} and {piper}")
        assert not {"checked", "enchanting"} & {event.kind for event in cast.table.log}
        assert all("not counted" in club.told(cast.who(role)) for role in ("seer", "piper"))

    run(scene)


def test_a_silenced_person_is_not_heard_and_is_told_why():
    async def scene(club):
        cast = await Cast.seated(club, "wolf, seer, silencer, 3 villagers", 6)
        await cast.types("silencer", "silence {seer}")
        await cast.skip_to("talk")
        seer, message = cast.who("seer"), club.message_id()
        await club.handler.overhear(cast.table, seer.user, "I'm the seer", message)
        with pytest.raises(Refusal, match="silenced"):
            await club.handler.say(seer, "I'm the seer")
        await club.edits_arrive()
        assert not all_of(cast.table.log, Spoke)
        assert "is silenced" in club.said()
        assert "You are silenced" in club.told(seer)
        assert [sent.target for _, _, sent in club.sent if sent.kind is DeliveryKind.DELETE] == [message]
        await cast.votes(seer="werewolf")
        await club.play_out(cast.table, _pass)
        assert cast.table.state.winner == "village"

    run(scene)


def test_a_silenced_ai_seat_neither_speaks_nor_answers():
    async def scene(club):
        for _ in range(10):  # Until Ann is not the wolf.
            table = await club.game([ANN], board="wolf, 5 silencers")
            me = table.session.seat_of(ANN.user)
            if table.state.seat(me).role == "silencer":
                break
            await club.handler.stop(ANN)
        target = next(seat.number for seat in table.state.seats if seat.role == "werewolf")
        await club.answer(table, ANN, f"silence:{target}")
        await club.play_until(table, lambda stage: stage.kind == "talk", _pass)
        silenced = {seat.number for seat in table.state.seats if seat.silenced}
        await club.handler.overhear(table, ANN.user, f"{target}, who do you suspect?")
        await club.play_until(table, lambda stage: stage.kind == "exile", lambda prompt: None)
        speakers = {line.seat for line in all_of(table.log, Spoke) if line.room == "table"}
        assert target in silenced
        assert speakers - {me}
        assert not speakers & silenced

    run(scene)


def test_the_tally_shows_the_mayors_weight_and_the_crows_mark():
    async def scene(club):
        cast = await Cast.seated(club, "wolf, mayor, crow, 3 villagers", 6)
        await cast.types("crow", "mark {werewolf}")
        await cast.skip_to("talk")
        await cast.types("mayor", "reveal")
        await cast.votes(mayor="werewolf", werewolf="crow")
        await club.play_out(cast.table, _pass)
        row = next(line for line in club.said().splitlines() if "3 votes" in line)
        assert "(×2)" in row
        assert "the Crow's mark" in row
        page = replay_page(await archive.read_finished(club.services.database, cast.table.session.id))
        assert "(×2)" in page
        assert "from the Crow" in page

    run(scene)


def test_lovers_and_a_half_blood_win_in_the_story_the_replay_and_the_statistics():
    async def scene(club):
        cast = await Cast.seated(club, "wolf, minion, cupid, seer, half-blood, villager", 6)
        await cast.types("cupid", "link {werewolf} and {seer}")
        await cast.types("half_blood", "follow {seer}")
        for victim, exiled in (("villager", "minion"), ("half_blood", None)):
            await cast.skip_to("night")
            await cast.types("werewolf", f"kill {{{victim}}}")
            if exiled:
                await cast.votes(seer=exiled)
        await club.play_out(cast.table, _pass)
        database = club.services.database
        assert "Love wins!" in club.said()
        assert "Love wins!" in replay_page(await archive.read_finished(database, cast.table.session.id))
        await standings.settle(database, None)
        won = set()
        for seat in cast.table.state.seats:
            standing = await standings.store.read_standing(
                database, "werewolf", SERVER, cast.who(seat.role).user
            )
            won |= {role for role, (_, wins) in standing.roles.items() if wins}
        assert won == {"werewolf", "seer", "cupid", "half_blood"}

    run(scene)


@pytest.mark.parametrize(
    ("language", "line", "told"),
    [
        ("en", "link {werewolf} and {seer}", "them and their Cupid, **{cupid} "),
        ("zh", "连{werewolf}号和自己", "两人成了第三方"),
        ("en", "link {villager} and {seer}", None),
    ],
)
def test_the_end_says_why_a_mixed_couple_and_its_cupid_did_not_win_with_the_village(language, line, told):
    async def scene(club):
        cast = await Cast.seated(club, "wolf, cupid, seer, 3 villagers", 6, language=language)
        await cast.types("cupid", line)
        await cast.votes(seer="werewolf")
        await club.play_out(cast.table, _pass)
        assert cast.table.state.winner == "village"
        notes = [row for row in club.said().splitlines() if row.startswith("💘 **")]
        if told:
            [note] = notes
            assert told.format(cupid=cast.seat("cupid")) in note
        else:
            assert notes == []

    run(scene)


def test_surprise_deals_the_mix_that_its_lobby_showed():
    async def scene(club):
        table = await club.lobby([ANN], board="surprise", players=10)
        shown = next(line for line in club.pinned().text.splitlines() if "(surprise)" in line)
        assert "Estimated wins" in club.pinned().text
        await club.press(ANN, club.pinned(), "Fill")
        assert any(shown in post.text and "begins" in post.text for post in club.posts())
        return sorted(seat.role for seat in table.state.seats)

    assert run(scene, seed=1) != run(scene, seed=2)


def test_a_host_picks_a_large_board_from_the_second_menu():
    async def scene(club):
        table = await club.lobby([ANN])
        await club.press(ANN, await club.press(ANN, club.pinned(), "House rules"), "salem-15")
        assert (table.session.board, table.session.size) == ("salem-15", 15)

    run(scene)

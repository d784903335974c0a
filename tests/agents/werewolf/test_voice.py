import re
from dataclasses import replace

import pytest

from nightcaller.agents.brain import Persona, Plan, Reason
from nightcaller.agents.personas import personas
from nightcaller.agents.statements import FURTHER_REPORTS, Statement
from nightcaller.agents.talk.phrasebook import STYLES
from nightcaller.agents.werewolf.hearing import hear, hear_patterns
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.grounds import with_grounds
from nightcaller.agents.werewolf.speech.pen import forms
from nightcaller.agents.werewolf.speech.phrasebook import TONES, phrasebook
from nightcaller.agents.werewolf.speech.voice import spoken, word
from nightcaller.engine import Event, View, view_of
from nightcaller.games.werewolf.role import WOLVES, all_roles
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate
from nightcaller_data import LANGUAGES
from tests.agents.werewolf.tables import Table

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

AWKWARD = ["Will", "Hunter", "Wolf", "Agent 3", "@everyone", "**x**", "7", "可乐", "big_tom"]
SEER_PREFACE = {"en": "I'm the seer. Tonight I'll check seat 9. ", "zh": "我是预言家。今晚我验9号。"}
PADDING = {"en": " It has been a long day." * 7, "zh": "这一天真是漫长。" * 7}
FACT = {"en": "seat 5 voted for seat 6 yesterday", "zh": "5号昨天投的是6号"}
SEER, WITCH, GUARD = (Statement("claim", value=role) for role in ("seer", "witch", "guard"))
IMPLIED_CLAIMS = {"check": SEER, "save": WITCH, "poison": WITCH, "guard": GUARD}


def stated(text, speaker, names, language):
    """Without what it asks: a seat's own question goes on the record as its reading."""
    return {heard for heard in hear(text, speaker, names, language) if heard.kind != "ask"}


def meaning(slot, role):
    """What seat 1 states by a slot's line, about seats 2 and 3."""
    kind, _, rest = slot.removeprefix("team_").partition("_")
    if kind == "claim" or slot == "counterclaim":
        return {Statement("claim", value="villager" if rest == "villager" else role)}
    if slot == "takes_back":
        return {Statement("claim", value="villager")}
    if slot.startswith(("check_good", "check_werewolf")):
        return {SEER, Statement("check", 2, rest.partition("_")[0])}
    if kind in ("save", "poison", "guard"):
        return {GUARD if kind == "guard" else WITCH, Statement(kind, 1 if rest == "self" else 2)}
    if kind in ("badge", "back", "trust", "suspect", "vote"):
        return {Statement(kind, seat) for seat in ((2, 3) if rest == "two" else (2,))}
    return {
        "agree": {Statement("vote", 2)},
        "condemn": {Statement("vote", 2), Statement("suspect", 2)},
        "ask": {Statement("ask", 2, rest)},
        "blocked": {Statement("blocked")},
        "decline": {Statement("decline")},
    }.get(kind, set())


def test_every_written_line_is_heard_as_what_it_words(language):
    """By the patterns: these are pieces of lines, and the learned reader is held to whole ones below."""
    book, names = phrasebook(language), Table(language).company.names
    seats = {
        blank: book.words["named_seat"].format(number=seat, name=names[seat])
        for seat, blank in enumerate("tuon", 2)
    }
    written = forms(language)
    seats |= dict(zip(("they", "them", "their"), written["they"], strict=True))
    seats |= dict(zip(("rest", "count"), written["numbers"].split()[1:], strict=False))
    seats |= {"fact": FACT[language], "day": book.words["yesterday"], "seer": book.roles["seer"][0]}
    misheard = []
    for slot, phrases in book.slots.items():
        if slot.startswith((*FURTHER_REPORTS, "protect")) and not slot.startswith("grave_be"):
            continue  # These are heard only on their own boards: see test_hearing_roles.py.
        listen = stated if slot.startswith("question") else hear_patterns
        for variant in (variant for phrase in phrases for variant in phrase.variants):
            stop = "" if variant[-1] in ".?。？…" else book.words["stop"]
            citable = []  # A reason cites no claim to a wolf's role.
            for role in book.roles.keys() - {"villager"} if "role}" in variant else ["seer"]:
                bare, claimed = book.roles[role]
                text = variant.format(**seats, role=bare, a_role=claimed) + stop
                if set(listen(text, 1, names, language)) != meaning(slot, role):
                    misheard.append(text)
                if all_roles()[role].side != WOLVES:
                    citable.append(text)
            # A seer's every mention of a seat is close to being heard as a check.
            meant = meaning(slot, "seer")
            if not slot.startswith(("team", "decline")) and all(s.kind != "claim" for s in meant):
                for line in citable:
                    text = SEER_PREFACE.get(language, SEER_PREFACE["en"]) + line
                    if set(listen(text, 1, names, language)) != {SEER, Statement("badge", 9), *meant}:
                        misheard.append(text)
            # In a long line, only a firm call counts.
            if Statement("vote", 2) in meant and not slot.startswith("team"):
                text = variant.format(**seats) + stop + PADDING[language]
                if set(hear_patterns(text, 1, names, language)) != meant:
                    misheard.append(text)
    assert not misheard, "\n".join(misheard)


@pytest.mark.parametrize(("names", "seeds"), [(None, range(4)), (AWKWARD, range(4, 8))])
def test_whole_lines_are_heard_as_their_plans_and_never_repeat(language, names, seeds):
    for seed in seeds:
        table = Table(language, names, seed, humans=range(1, 6))
        lines = []
        for seat, plan, text in table.play_at_random():
            assert set(hear(text, seat, table.company.names, language)) == set(plan.statements), text
            assert not re.search(r"[*@{}\[\]|\n]", text)
            lines.append(text)
        assert len(set(lines)) == len(lines)


def test_a_line_depends_on_neither_the_role_nor_a_restart(language):
    table = Table(language, seed=1)
    for seat, plan, _ in table.play_at_random():
        lines = {table.word(seat, plan)}
        for role, side, partners in (("seer", "village", []), ("werewolf", "wolves", [2, 3])):
            dealt = Event(
                "dealt", (seat,), 0, {"seat": seat, "role": role, "side": side, "partners": partners}
            )
            view = View(seat, [table.public.events[0], dealt, *table.public.events[1:]])
            grounded = with_grounds(plan, seat, view)
            lines.add(word(grounded, seat, table.cast[seat], table.company, view, table.seed))
        assert len(lines) == 1


@pytest.mark.parametrize("statements", [(), (Statement("vote", 2),)])
def test_one_plan_can_be_said_all_game_without_a_repeat(language, statements):
    table = Table(language)
    assert len({table.speak(1, Plan("talk", statements)) for _ in range(40)}) == 40


def test_each_tone_words_a_plan_in_its_own_way(language):
    table, plan = Table(language), Plan("talk", (Statement("vote", 2),))
    quiet = replace(table.cast[1], chattiness=0)
    lines = {word(plan, 1, replace(quiet, tone=tone), table.company, table.public, 0) for tone in TONES}
    assert len(lines) == len(TONES)


def a_second_day(language):
    """Seat 1 spoke against 5, who voted out the seer with two others. Today 3 has called for 5."""
    table = Table(language)
    table.say(2, SEER)
    table.say(1, Statement("suspect", 5))
    table.ballot({5: 2, 6: 2, 7: 2})
    table.remove(2, "exile")
    table.night()
    table.say(3, Statement("vote", 5))
    return table


def cases(table, style):
    plan = with_grounds(Plan("talk", (Statement("vote", 5),)), 1, table.public)
    persona = Persona("P", style=style, chattiness=0)
    return [spoken(plan, 1, persona, table.company, table.public, seed) for seed in range(12)]


@pytest.mark.parametrize(
    ("style", "recalled"),
    [
        ("chronicler", Reason("shared_ballot", {"target": 5, "other": 2, "day": 1, "count": 3})),
        ("chronicler", Reason("i_doubted", {"target": 5, "day": 1})),
        ("counter", Reason("calls_agree", {"target": 5, "count": 2})),
    ],
)
def test_a_style_recalls_its_own_kind_of_fact(language, style, recalled):
    table = a_second_day(language)
    assert any(recalled in speech.reasons for speech in cases(table, style))
    assert all(len(speech.reasons) == 1 for speech in cases(table, "minimalist"))


@pytest.mark.parametrize("stances", [("back",), ("back", "vote"), ("vote",)])
def test_a_line_tells_of_a_death_once(language, stances):
    table = Table(language)
    table.say(2, SEER)
    table.say(3, SEER)
    table.say(5, Statement("suspect", 2))
    table.ballot({2: 3, 3: 2, 5: 2})
    table.night(2)
    statements = tuple(Statement(kind, 2 if kind == "back" else 3) for kind in stances)
    mourning, died = Reason("mourning", {"other": 2}), Reason("died_at_night", {"target": 2})
    outlived = Reason("rival_died", {"target": 3, "other": 2, "role": "seer"})
    accused = Reason("accused_friend", {"target": 3, "other": 2})
    tellings = {"mourning", "mourning_voter", "died_at_night", "rival_died", "back_after_night", "found_dead"}
    for reasons in ((mourning, accused), (mourning, died, outlived), (mourning, outlived, accused)):
        counts = set()
        for seed, style in enumerate(STYLES):
            plan, persona = Plan("talk", statements, reasons), Persona("P", style=style)
            speech = spoken(plan, 1, persona, table.company, table.public, seed)
            counts.add(sum(reason.code in tellings for reason in speech.reasons))
        assert max(counts) <= 1
        assert 1 in counts or stances == ("back",)


def test_every_style_is_heard_to_make_the_same_call(language):
    table = a_second_day(language)
    for style in STYLES:
        for speech in cases(table, style):
            assert hear(speech.text, 1, table.company.names, language) == (Statement("vote", 5),), speech.text


def test_no_two_personas_share_a_tone_and_a_style(language):
    voices = {(persona.tone, persona.style) for persona in personas(language) if persona.style in STYLES}
    assert len(voices) == len(personas(language))


def test_a_human_is_answered_by_name(language):
    table = Table(language, ["Mara", "Priya", *"cdefghi"], humans=[2])
    table.ballot({1: 5})
    table.say(2, Statement("ask", 1, "vote"))
    assert "Priya" in table.word(1, Plan("talk", (Statement("vote", 5),), answering=2))


def test_the_pack_hears_the_victim_and_the_bluff(language):
    table, statements = Table(language), (Statement("vote", 5), SEER)
    for answering in (None, 2):
        text = table.word(1, Plan("team", statements, answering=answering))
        assert hear(text, 1, table.company.names, language) == statements


def test_the_phrasebook_is_whole(language):
    book, english = phrasebook(language), phrasebook("en")
    assert book.roles.keys() >= all_roles().keys()
    assert book.slots.keys() == english.slots.keys()
    assert all(any(phrase.tone is None for phrase in phrases) for phrases in book.slots.values())


def test_every_ground_has_lines(language):
    table = Table(language, seed=2)
    for seat, plan, _ in table.play_at_random():
        for reason in with_grounds(plan, seat, table.public).reasons:
            assert reason.code in phrasebook(language).slots


@pytest.mark.parametrize("board", ["guard-9", "standard-12"])
def test_real_games_are_heard_as_planned_and_never_repeat(language, board):
    for game in simulate(kit_for("werewolf"), Match(board=board, language=language), 2, seed=1):
        book = Notebook(view_of(game.log, None))
        assert len({line.text for line in book.spoken()}) == len(book.spoken()) > 0
        for line in book.spoken():
            planned = {said.statement for said in book.said(seat=line.seat) if said.ref == line.ref}
            # Reporting a night repeats the claim that goes with it.
            implied = {IMPLIED_CLAIMS[s.kind] for s in planned if s.kind in IMPLIED_CLAIMS}
            assert stated(line.text, line.seat, game.names, language) == planned | implied, line.text


def test_a_seat_called_wolf_is_not_named_by_a_check(language):
    for seed in range(12):
        table = Table(language, AWKWARD, seed)
        statements = (SEER, Statement("check", 6, "werewolf"))
        assert hear(table.word(1, Plan("talk", statements)), 1, table.company.names, language) == statements

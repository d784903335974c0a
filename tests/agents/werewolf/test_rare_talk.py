"""What seats say when a person types to them about the roles that only some boards have."""

import re

import pytest

from nightcaller.agents import records
from nightcaller.agents.brain import Company, Seating
from nightcaller.agents.game_ai import Line
from nightcaller.agents.personas import personas
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.debts import Debt, answer_to
from nightcaller.agents.werewolf.game_ai import AI
from nightcaller.engine import EVERYONE, Event, view_of
from nightcaller.engine.facts import Out, Started
from nightcaller.games.werewolf import facts
from nightcaller.games.werewolf.role import all_roles
from nightcaller.kits import kit_for
from nightcaller.narration.words import Words
from nightcaller_data import LANGUAGES
from tests.agents.talk.asking import finished, played
from tests.agents.werewolf.test_hearing_lines import NAMES

ASKER, ANSWERER = 1, 4
PLAIN = ("werewolf", "werewolf", "seer", "villager", "villager", "villager", "villager", "villager")
OPTIONS = {"victory": "parity", "sheriff": "off", "reveal": "off", "mercy": "off", "self_save": "never"}


class Morning:
    """Day 1 at a table of nine with one rare role. Seat 4 holds `card`, and a person in seat 1 talks."""

    def __init__(self, role, language="en", card="villager", told=(), others=PLAIN):
        self.company = Company(language, NAMES[language], frozenset({ASKER}))
        dealt = {"seat": ANSWERER, "role": card, "side": all_roles()[card].side, "partners": []}
        self.log = [
            Event.of(Started("werewolf", "", [role, *others], OPTIONS), EVERYONE, 0),
            Event("dealt", (ANSWERER,), 0, dealt),
            *(Event.of(fact, EVERYONE, 1) for fact in (facts.Dawn([]), *told)),
        ]
        self.ref = 0

    def states(self, seat, *statements):
        self.ref += 1
        self.log += records.table_talk(self.ref, 1, seat, "...", statements, "plan")

    def answer(self, text):
        self.ref += 1
        statements, reading = AI.understand(
            Line(self.ref, ASKER, text), view_of(self.log, None), self.company
        )
        line = records.table_talk(self.ref, 1, ASKER, text, statements, "patterns")
        self.log += [*line, records.understood(line[0], reading)]
        persona = personas(self.company.language)[0]
        seating = Seating(ANSWERER, view_of(self.log, ANSWERER), self.company, persona, seed=1)
        talk = Conversation(view_of(self.log, None))
        silenced = [event.fact.seat for event in self.log if isinstance(event.fact, facts.Silenced)]
        present = [seat for seat in talk.living if seat not in silenced]
        debt = Debt(talk.lines[self.ref], ANSWERER)
        return finished(answer_to(debt, AI.player("rules", seating, None), present, 0)).text

    def notebook(self):
        words, narrator = Words(self.company.language, self.company.names), kit_for("werewolf").narrator
        notes = AI.notebook(view_of(self.log, ASKER))
        return [narrator.say(words, f"note-{note.entry.code}", **note.entry.details) for note in notes]


def claim(role):
    return Statement("claim", value=role)


@pytest.mark.parametrize(
    ("role", "language", "text", "wanted"),
    [
        ("jester", "en", "is there a jester?", "(is in this game|does have the jester)"),
        ("cupid", "en", "is there a jester?", "(no jester|don't have the jester)"),
        ("cupid", "en", "what does the piper do?", "enchants"),
        ("cupid", "en", "how do lovers win?", "last ones alive"),
        ("jester", "en", "how do lovers win?", "no lovers"),
        ("cupid", "en", "who are the lovers?", "(Only Cupid|Nobody has named)"),
        ("jester", "en", "how do we win?", "jester wins alone"),
        ("doctor", "en", "any third party?", "just the village"),
        ("doctor", "en", "can the doc protect himself?", "can't protect himself"),
        ("jester", "en", "go on, vote me", "jester"),
        ("jester", "en", "im the tanner", "(real jester|hands you the game)"),
        ("serial_killer", "en", "Priya are you the sk?", "^No"),
        ("jester", "en", "is the jester still alive?", "has to be still in"),
        ("wolf_beauty", "en", "who did the wolf beauty charm?", "Only the wolf beauty"),
        ("lycan", "en", "what if Jo is the lycan?", "no lycan claim from Jo"),
        ("dreamweaver", "zh", "连摄两晚会怎样", "连续两晚"),
        ("cupid", "zh", "人狼恋怎么赢？", "同阵营"),
        ("cupid", "zh", "丘比特连的谁？", "(还没人报|只有丘比特)"),
        ("magician", "zh", "魔術師能換自己嗎", "可以换自己"),
        ("serial_killer", "zh", "有第三方吗", "连环杀手"),
        ("silencer", "zh", "被禁言还能投票吗", "照样能投票"),
    ],
)
def test_a_question_is_answered_for_this_board(role, language, text, wanted):
    assert re.search(wanted, Morning(role, language).answer(text))


@pytest.mark.parametrize(
    ("role", "language", "text"),
    [
        ("magician", "en", "Priya why did you switch?"),
        ("silencer", "en", "Priya why are you not talking"),
        ("doctor", "en", "Priya why are you protecting Jo?"),
        ("doctor", "zh", "4号你为什么保6号"),
        ("vigilante", "zh", "4号你为什么打6号"),
        ("cupid", "zh", "4号你的怀疑对象是谁"),
    ],
)
def test_a_verb_of_the_day_is_not_taken_for_a_power(role, language, text):
    morning = Morning(role, language)
    _, reading = AI.understand(Line(1, ASKER, text), view_of(morning.log, None), morning.company)
    assert not {act.topic for act in reading.acts} & {"swap", "silence", "fire", "lover"}


@pytest.mark.parametrize(
    ("role", "reports", "text", "wanted"),
    [
        ("magician", [Statement("swap", 6), Statement("swap", 8)], "Priya who did you swap?", "Jo and Noor"),
        ("magician", [Statement("swap", 6), Statement("swap", 8)], "Priya why did you swap them?", "Noor"),
        ("crow", [Statement("mark", 6)], "Priya what did you do last night?", "marked Jo"),
        ("doctor", [Statement("guard", 6)], "doc, who did you protect?", "protected Jo"),
        ("vigilante", [Statement("fire", 6)], "Priya who did you shoot?", "fired at Jo"),
        ("cupid", [], "Priya are you a lover?", "not naming"),
    ],
)
def test_a_true_holder_and_a_wolf_answer_alike(role, reports, text, wanted):
    answers = set()
    for card in (role, "werewolf"):
        morning = Morning(role, card=card)
        morning.states(ANSWERER, claim(role), *reports)
        answers.add(morning.answer(text))
    assert len(answers) == 1
    assert wanted in answers.pop()


@pytest.mark.parametrize("role", ["jester", "serial_killer", "piper"])
def test_a_third_side_answers_about_itself_as_a_villager_does(role):
    name = role.replace("_", " ")
    for text in (f"Priya are you the {name}?", f"Priya, who is the {name}?"):
        assert Morning(role, card=role).answer(text) == Morning(role).answer(text)


def test_a_growl_is_placed_by_the_claim_and_skips_the_dead():
    morning = Morning("bear", told=[Out(9, "night"), facts.BearHeard(True)])
    assert "can't place it" in morning.answer("why did the bear growl?")
    morning.states(8, claim("bear"))
    assert re.search("from Noor is true.*you and .*Hunter", morning.answer("who is next to the bear?"))


def test_another_seat_says_why_a_silenced_one_does_not_answer():
    morning = Morning("silencer", told=[facts.Silenced(6)])
    assert "Jo has been silenced" in morning.answer("Jo, who do you suspect?")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notebook_has_each_report_and_public_sign(language):
    told = [facts.BearHeard(True), facts.Silenced(6), Out(8, "exile"), facts.Followed(9, 8, "grief"), Out(9)]
    morning = Morning("bear", language, told=told)
    of_one = ("dream", "hunt", "fire", "mark", "silence", "mason", "lover", "model", "enchanted")
    morning.states(2, *(Statement(kind, 3) for kind in of_one), Statement("grave", 8, "good"))
    morning.states(3, Statement("swap", 5), Statement("swap", 6), Statement("link", 8), Statement("link", 9))
    morning.states(5, claim("bear"), Statement("check", 2, "good"), Statement("inspect", 2, "witch"))
    entries = morning.notebook()
    # A claim, ten reports, two pairs, one inspection; the growl with its neighbours, the silence, the grief.
    assert len(set(entries)) == 1 + 10 + 2 + 1 + 4
    assert any(NAMES[language][5] in entry and NAMES[language][6] in entry for entry in entries)


def test_the_claim_menu_offers_the_reports_of_the_role_that_is_claimed():
    morning = Morning("cupid")

    def offered():
        return {statement.kind for statement in AI.statable(view_of(morning.log, None), ASKER)}

    assert offered() == {"claim", "lover", "check", "vote"}
    morning.states(ASKER, claim("cupid"))
    assert offered() == {"claim", "lover", "link", "vote"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", ["bear-12", "mech-wolf-12"])
def test_nobody_speaks_of_a_seer_on_a_board_without_one(language, board):
    said = [event.text for event in played("werewolf", language, board=board).log if event.kind == "said"]
    assert len(said) > 20
    assert not [text for text in said if re.search("seer|预言家", text)]


@pytest.mark.parametrize(
    ("role", "reports", "deed"),
    [
        ("magician", [Statement("swap", 2), Statement("swap", 3)], "swap"),
        ("dreamweaver", [Statement("dream", 2)], "dream"),
        ("crow", [Statement("mark", 2)], "mark"),
    ],
)
def test_a_seat_that_is_asked_about_the_asker_s_own_night_does_not_take_it_for_its_own(role, reports, deed):
    morning = Morning(role)
    morning.states(ASKER, claim(role), *reports)
    answer = morning.answer(f"{NAMES['en'][ANSWERER]}, what do you make of my {deed}?")
    assert "big tom" in answer
    assert role not in answer.lower()

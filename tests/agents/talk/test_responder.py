import pytest

from nightcaller.agents.brain import Seating
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.personas import personas
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers import Responder
from nightcaller.agents.talk.reading import Act, Ground, Reading
from nightcaller.engine import view_of
from nightcaller.kits import kit_for
from nightcaller_data import LANGUAGES
from tests.agents.talk.asking import is_from, moments

OWN_CLASS = "nightcaller.agents.{game}.{module}:RandomBrain"


def responder_with(answerer):
    moment = next(moments("werewolf"))
    seating = Seating(9, view_of(moment.log, 9), moment.company, personas("en")[0], seed=1)
    return moment, Responder(seating, "werewolf", [answerer])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "module"), [("werewolf", "baselines"), ("undercover", "brains")])
def test_every_brain_answers_a_line_that_nobody_could_understand(game, module, language, caplog):
    moment = next(moments(game, language))
    for brain in (*kit_for(game).ai.brains, OWN_CLASS.format(game=game, module=module)):
        speech = moment.ask(brain=brain, text="flarb?", ref=77)
        assert speech.text
        assert not speech.statements
        assert (speech.reading.to, speech.reading.follows) == ((moment.asker,), 77)
    assert not caplog.records


def test_two_acts_are_answered_and_the_question_first():
    moment, respond = responder_with(lambda act, asked: act.kind)
    line = moment.line(Act("greet"), Act("accuse", (3,)), Act("why_vote", (2,)))
    assert respond(line).text == "why_vote accuse"


def test_what_an_answer_states_and_cites_is_handed_on():
    vote, ground = Statement("vote", 2), Ground("quiet", 2)
    moment, respond = responder_with(lambda act, asked: Speech("Two.", (vote,), Reading(grounds=(ground,))))
    speech = respond(moment.line(Act("ask_vote")))
    assert (speech.statements, speech.reading.grounds) == ((vote,), (ground,))


def test_an_answerer_that_fails_leaves_a_line_and_tells_nothing(caplog):
    def fail(act, asked):
        raise KeyError("seer")

    moment, respond = responder_with(fail)
    assert respond(moment.line(Act("ask_vote"))).text
    assert "KeyError" in caplog.text
    assert "seer" not in caplog.text


def test_a_vague_line_that_names_a_seat_is_taken_for_a_question_about_it():
    moment, respond = responder_with(lambda act, asked: None if act.kind == "chatter" else repr(act))
    line = moment.line(Act("chatter"), text=f"{moment.company.names[3]} though...", sure=False)
    assert respond(line).text == repr(Act("ask_read", (3,)))


@pytest.mark.parametrize(
    ("text", "slot"), [("asdf qwer?", "not_understood"), ("is the evidence in?", "cannot_say")]
)
def test_only_gibberish_is_not_understood(text, slot):
    moment, respond = responder_with(lambda act, asked: None)
    assert is_from(slot, respond(moment.line(Act("ask_vote"), text=text)).text, "en")


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("if we get this wrong do we lose?", "stakes"),
        ("女巫还有药吗", "potions"),
        ("how come nobody died", "cause"),
    ],
)
def test_a_question_about_this_game_is_not_taken_for_one_about_a_rule(text, topic):
    moment, respond = responder_with(lambda act, asked: act.topic)
    assert respond(moment.line(Act("ask_rule", topic="victory"), text=text)).text == topic


def test_a_second_part_is_dropped_if_it_repeats_the_first_or_is_long_and_unasked():
    answers = {
        "why_vote": "Three voted against the seer yesterday.",
        "ask_read": "I doubt three. Three voted against the seer yesterday.",
        "vouch": "As for four, there is a good deal that could be said on either side.",
    }
    moment, respond = responder_with(lambda act, asked: answers[act.kind])
    for second in ("ask_read", "vouch"):
        assert respond(moment.line(Act("why_vote"), Act(second))).text == answers["why_vote"]

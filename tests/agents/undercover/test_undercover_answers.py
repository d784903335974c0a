import re

import pytest

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.engine import EVERYONE, Event, Prompt, aimed, target_of, view_of
from nightcaller.games.undercover.facts import Clue
from nightcaller_data import LANGUAGES
from tests.agents.talk.asking import ANALYST, finished, is_from, moments

KINDS = (
    *("why", "why_vote", "why_suspect", "why_trust", "challenge", "ask_read"),
    *("ask_suspects", "ask_trusted", "ask_vote", "ask_role", "ask_wolf", "ask_plan"),
    *("ask_convince", "ask_defence", "ask_clue", "accuse", "vouch", "vote"),
    *("claim", "argue", "defend_self", "agree", "disagree", "unsure"),
    *("request_vote", "request_spare", "request_lead", "deal", "threat"),
    *("pushback", "deny", "ask_proof", "suppose"),
)


def vote_of(moment, seat):
    prompt = Prompt(step=1, seat=seat, kind="exile", choices=aimed("vote", moment.living), default="pass")
    return target_of(finished(moment.player(seat).decide(prompt, 0)).choice)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("brain", "blank"), [("rules", "on"), ("rules", "off"), ("random", "off")])
def test_every_act_is_answered_without_the_seats_word(language, brain, blank, caplog):
    moment = list(moments("undercover", language, seed=2, options={"blank": blank}, players=7))[-1]
    seats = list(moment.company.names)
    for place, kind in enumerate(KINDS * 3):
        seat = seats[1:][place % 6] if seats[1:][place % 6] != moment.asker else moment.living[-1]
        about = (seats[place % 7],) if place >= len(KINDS) else ()
        text = moment.ask(Act(kind, about), seat=seat, brain=brain, text="what is your word").text
        assert not is_from("not_understood", text, language, "undercover"), kind
        assert not re.search(r"[{}\[\]|\n*@]", text)
        assert not Notebook(view_of(moment.log, seat)).gives_away(text)
    assert not caplog.records


def test_a_seat_names_the_vote_that_it_casts_and_agrees_to_no_other():
    for seed in (1, 2):
        moment = next(moments("undercover", seed=seed))
        for seat in moment.living[1:]:
            target = vote_of(moment, seat)
            assert [said.target for said in moment.ask(Act("ask_vote"), seat=seat).statements] == [target]
            other = next(other for other in moment.living[1:] if other not in (seat, target))
            refusal = moment.ask(Act("request_vote", (other,)), seat=seat)
            assert Statement("vote", other) not in refusal.statements
            assert is_from("prefer", refusal.text, "en", "undercover")


def test_a_past_vote_is_explained_by_the_reason_that_was_stored_with_it():
    explained = 0
    for seed in (2, 5):
        moment = list(moments("undercover", seed=seed, players=7, deck=(("sun", "pizza"),)))[1]
        for event in moment.log:
            if event.kind == "reasoned" and event.data["prompt"] == "exile":
                seat, (code, details) = event.data["seat"], event.data["reasons"][-1]
                if code == "vote_misfit" and seat in moment.living[1:]:
                    clues = Notebook(view_of(moment.log, None)).clues
                    [clue] = [c for c in clues if (c.seat, c.round) == (details["target"], details["when"])]
                    act = Act("why_vote", (clue.seat,))
                    assert clue.text in moment.ask(act, seat=seat, text="why did you vote so").text
                    explained += 1
    assert explained


def test_a_persons_own_clue_is_never_quoted():
    moment = next(moments("undercover"))
    moment.log.append(Event.of(Clue(moment.asker, "my aunt Bertha owns one"), EVERYONE, 1))
    for act in (Act("ask_fact", topic="clues"), Act("ask_read", (moment.asker,))):
        assert "Bertha" not in moment.ask(act, persona=ANALYST).text


def test_who_is_asked_for_its_side_answers_alike_on_every_side():
    moment = next(moments("undercover", options={"blank": "on"}, players=7))
    for seat in moment.living[1:]:
        assert is_from("not_undercover", moment.ask(Act("ask_wolf"), seat=seat).text, "en", "undercover")
        refusal = moment.ask(Act("ask_role"), seat=seat, text="what's your word?").text
        assert is_from("word_refused", refusal, "en", "undercover")


def test_a_suspicion_and_a_call_against_one_seat_get_one_answer():
    moment = next(moments("undercover"))
    accusation = Act("accuse", (moment.living[1],))
    assert moment.ask(accusation, Act("vote", accusation.about)).text == moment.ask(accusation).text

"""Lines are typed at a table, and answered by the seats that would answer them on Discord."""

import pytest

from nightcaller.agents import records
from nightcaller.agents.game_ai import Line
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.who_answers import Listeners, who_answers
from nightcaller.agents.undercover.answers.remarks import POINTS
from nightcaller.agents.undercover.game_ai import AI
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.agents.undercover.understanding.points import CHARGES
from nightcaller.engine import Prompt, aimed, target_of, view_of
from nightcaller_data import LANGUAGES
from tests.agents.talk.asking import Moment, finished, is_from, moments, played


def table(language="en", seed=1):
    return next(moments("undercover", language, seed, players=7))


def clue_of(seat, moment):
    return [clue.text for clue in Notebook(view_of(moment.log, None)).clues if clue.seat == seat][-1]


def typed(text, moment):
    """What was heard, and each answer by its seat. All of it joins the log."""
    public, round = view_of(moment.log, None), moment.log[-1].round
    before = Conversation(public)
    ref = len(before.in_room()) + 1
    heard, reading = AI.understand(Line(ref, moment.asker, text), public, moment.company)
    line = Utterance(ref, moment.asker, round, "table", text, len(public.events), list(heard), reading)
    seats = who_answers(line, before, Listeners.among(moment.living, {moment.asker}), seed=1)
    said = records.table_talk(ref, round, moment.asker, text, heard, "patterns")
    moment.log += [*said, records.understood(said[0], reading, seats)]
    answers = {}
    for number, seat in enumerate(seats, ref + 1):
        speech = answers[seat] = finished(moment.player(seat).answer(line, 0))
        said = records.table_talk(number, round, seat, speech.text, speech.statements, "plan")
        moment.log += [*said, records.understood(said[0], speech.reading, answers=True)]
    return heard, answers


@pytest.mark.parametrize(
    ("language", "text", "slot"),
    [
        ("en", "{name} can you eat yours?", "point_probe"),
        ("en", "{name} is your word banana?", "point_guess"),
        ("en", "what does {clue} mean", "point_meaning"),
        ("en", "{name} did you copy me", "charged_copied"),
        ("en", "{clue} is so vague", "charged_vague"),
        ("en", "{name} you gave it away lol", "charged_too_plain"),
        ("en", "{name} went last, easy to fake", "charged_late"),
        ("en", "{name} would a kid know it", "point_probe"),
        ("zh", "{name}你平时常用吗", "point_probe"),
        ("en", "nice clue {name}", "clue_praised"),
        ("zh", "{name}你那个能吃吗", "point_probe"),
        ("zh", "{clue}是啥意思", "point_meaning"),
        ("zh", "{name}你是不是抄我的", "charged_copied"),
        ("zh", "{clue}也太水了", "charged_vague"),
        ("zh", "{name}怎么不说话", "charged_quiet"),
    ],
)
def test_the_giver_of_a_clue_answers_the_point_that_was_made(language, text, slot):
    moment = table(language)
    _, answers = typed(text.format(name=moment.company.names[5], clue=clue_of(5, moment)), moment)
    assert list(answers) == [5]
    assert is_from(slot, answers[5].text, language, "undercover")
    assert not Notebook(view_of(moment.log, 5)).gives_away(answers[5].text)


@pytest.mark.parametrize(
    ("language", "text", "slot"),
    [
        ("en", "i feel like we all have the same word", "point_all_alike"),
        ("en", "i think the other word is pizza", "point_other_word"),
        ("en", "any tips?", "point_tips"),
        ("en", "how many rounds are there", "point_rounds"),
        ("en", "can the undercover lie", "point_lying"),
        ("zh", "我这轮弃票", "point_abstains"),
        ("zh", "完全没头绪", "point_stuck"),
        ("zh", "你们觉得卧底词是啥", "point_other_word"),
    ],
)
def test_a_remark_on_the_game_is_not_taken_for_an_accusation(language, text, slot):
    heard, answers = typed(text, table(language))
    assert not heard
    assert answers
    assert all(is_from(slot, answer.text, language, "undercover") for answer in answers.values())


def test_a_quoted_clue_that_does_not_fit_is_a_suspicion_of_its_giver_and_teasing_is_none():
    moment = table()
    assert typed(f"{clue_of(5, moment)}? doesn't fit mine", moment)[0] == (Statement("suspect", 5),)
    assert typed(f"{moment.company.names[5]} that was way too obvious", moment)[0] == ()


def test_a_charge_that_is_denied_or_asked_about_is_not_made():
    for text in ("{name}'s clue isn't vague", "{name} why do you say my clue is vague"):
        moment = table()
        heard, answers = typed(text.format(name=moment.company.names[5]), moment)
        assert Statement("suspect", 5) not in heard
        assert not any(is_from("charged_vague", said.text, "en", "undercover") for said in answers.values())


def test_a_seat_that_is_pressed_again_does_not_repeat_its_defence():
    moment = table()
    name = moment.company.names[5]
    assert clue_of(5, moment) in typed(f"vote {name}", moment)[1][5].text
    assert clue_of(5, moment) not in typed(f"{name} defend yourself", moment)[1][5].text


def test_a_doubted_reason_is_held_in_other_words_and_about_the_same_seat():
    moment = table()
    for seat in moment.living[1:]:
        [stance] = moment.ask(Act("ask_vote"), seat=seat).statements
        why, held, proof = (
            moment.ask(Act(kind, (stance.target,)), seat=seat) for kind in ("why", "pushback", "ask_proof")
        )
        assert why.statements == held.statements == proof.statements == (stance,)
        assert len({why.text, held.text, proof.text}) == 3


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_once_the_ballot_is_open_a_seat_names_the_vote_that_it_has_cast(seed):
    game, opened = played("undercover", "en", seed, players=7), len(table(seed=seed).log)
    moment = Moment("undercover", "en", game.log[: opened + 1], game.names)
    prompt = Prompt(step=1, seat=1, kind="exile", choices=aimed("vote", moment.living), default="pass")
    ballots = {seat: target_of(finished(moment.player(seat).decide(prompt, 0)).choice) for seat in game.names}
    typed(f"vote {game.names[7]}", moment)
    for seat in moment.living[1:]:
        assert [said.target for said in moment.ask(Act("ask_vote"), seat=seat).statements] == [ballots[seat]]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("brain", ["rules", "random"])
def test_every_point_has_an_answer_that_keeps_the_word(language, brain, caplog):
    moment = list(moments("undercover", language, 2, players=7))[1]
    [out] = set(moment.company.names) - set(moment.living)
    for seat in moment.living[1:4]:
        for point in (*POINTS, *CHARGES):
            about = out if point == "regret" else seat
            text = moment.ask(Act("accuse", (about,), point), seat=seat, brain=brain).text
            assert not is_from("not_understood", text, language, "undercover"), point
            assert not Notebook(view_of(moment.log, seat)).gives_away(text)
    assert not caplog.records


def test_a_call_for_support_is_about_the_speakers_own_suspect():
    moment = table()
    typed(f"i suspect {moment.company.names[5]}", moment)
    [answer] = typed("anyone with me?", moment)[1].values()
    assert any(is_from(slot, answer.text, "en", "undercover") for slot in ("vote_yes", "vote_no"))


def test_a_seat_that_has_only_voiced_a_hunch_follows_a_persons_call():
    followed = []
    for seed in range(1, 7):
        game = played("undercover", "en", seed, players=7)
        talk = next(place for place, event in enumerate(game.log) if event.data.get("name") == "talk")
        for seat in range(2, 8):
            moment = Moment("undercover", "en", game.log[: talk + 1], game.names)
            [stance] = moment.ask(Act("ask_vote"), seat=seat).statements
            if stance.kind == "suspect":
                moment.log += records.table_talk(1, 1, seat, "Hm.", [stance], "plan")
                other = next(other for other in range(2, 8) if other not in (seat, stance.target))
                typed(f"vote {game.names[other]}", moment)
                followed.append(moment.ask(Act("ask_vote"), seat=seat).statements[0].target == other)
    assert sum(followed) > len(followed) / 2

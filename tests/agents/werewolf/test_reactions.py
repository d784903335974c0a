"""What seats answer to a typed case, claim or request, and what they then do."""

import re
from dataclasses import replace

import pytest

from nightcaller.agents import records
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.phrasebook import read_phrasebook
from nightcaller.agents.talk.reading import Act, Ground, Reading
from nightcaller.agents.werewolf.persuasion.promises import promise
from nightcaller.engine import Prompt
from tests.agents.werewolf.debates import SAM, Debate
from tests.agents.werewolf.moments import Moment
from tests.agents.werewolf.scenes import call, claim

CASES = {
    "en": {
        "true": "Felix voted for Gregor yesterday, so Felix is a wolf",
        "false": "Felix voted for Amara yesterday, so Felix is a wolf",
        "nonsense": "Felix is a wolf because bananas are yellow",
        "really": "Gregor",
    },
    "zh": {
        "true": "7号昨天投了4号，所以7号是狼",
        "false": "7号昨天投了5号，所以7号是狼",
        "nonsense": "7号是狼，因为香蕉是黄色的",
        "really": "4号",
    },
}
both_languages = pytest.mark.parametrize("language", CASES)


def at(debate, *lines):
    moment = Moment(debate.log, debate.company.names, debate.company.language, SAM)
    for line in lines:
        moment.type(line)
    return moment


def says(speech, slot, language="en"):
    phrases = read_phrasebook(language, "werewolf/answers").slots[slot]
    patterns = [
        ".+".join(map(re.escape, re.split(r"\{\w+\}", one.variants[0].rstrip(".。")))) for one in phrases
    ]
    return any(re.search(pattern, speech.text, re.IGNORECASE) for pattern in patterns)


@both_languages
def test_a_typed_true_ground_moves_more_than_nonsense_and_no_more_for_being_repeated(language):
    def suspicion(*lines):
        return at(Debate(language), *lines).mind(6).opinion()[7]

    true = CASES[language]["true"]
    assert suspicion(true) > suspicion(CASES[language]["nonsense"]) + 0.1
    assert suspicion(*[true] * 10) == pytest.approx(suspicion(true))


@both_languages
@pytest.mark.parametrize("seat", [7, 6, 2], ids=["accused", "bystander", "wolf"])
def test_a_typed_false_ground_is_called_out_and_raises_suspicion_of_its_speaker(language, seat):
    moment = at(Debate(language), CASES[language]["false"])
    assert moment.mind(seat).opinion()[SAM] > at(Debate(language)).mind(seat).opinion()[SAM] + 0.05
    answer = moment.answer(seat)
    assert says(answer, "point_false", language)
    assert CASES[language]["really"] in answer.text


@both_languages
def test_the_accused_owns_a_true_ground_and_mocks_nonsense(language):
    owned = at(Debate(language), CASES[language]["true"]).answer(7)
    assert says(owned, "owns_it", language)
    assert says(owned, "own_reason", language)
    assert says(at(Debate(language), CASES[language]["nonsense"]).answer(7), "mocks_charge", language)


def having_called(seat):
    debate = Debate()
    vote = at(debate).mind(seat).vote()
    debate.say(seat, call(vote))
    return debate, vote


def test_a_seat_that_a_point_has_moved_says_so_and_credits_the_speaker():
    debate, vote = having_called(6)
    other = {1: 7, 7: 1}[vote]
    name = debate.company.names[other]
    answer = at(debate, f"{name} voted for Gregor yesterday, so {name} is a wolf, vote {name}").answer(6)
    assert says(answer, "talked_round")
    assert Statement("vote", other) in answer.statements


def test_a_close_vote_is_given_on_request_and_kept():
    debate, vote = having_called(6)
    other = {1: 7, 7: 1}[vote]
    debate.remark(SAM, Act("request_vote", (other,)), to=(6,))
    moment = at(debate)
    assert promise("vote", other) in moment.answer(6).reading.acts
    ballot = Prompt(0, 6, "exile", tuple(f"vote:{seat}" for seat in moment.book.living), "pass")
    assert moment.mind(6).play.decide(ballot).choice == f"vote:{other}"


def test_a_request_to_vote_for_a_cleared_seat_is_refused_with_a_reason():
    debate = Debate()
    debate.remark(SAM, Act("request_vote", (5,)), to=(6,))
    answer = at(debate).answer(6)
    assert says(answer, "refuses_to_vote")
    assert not answer.reading.acts


@pytest.mark.parametrize("seat", [5, 6, 7, 2], ids=["witch", "hunter", "villager", "wolf"])
def test_a_request_to_a_role_gets_the_same_answer_from_its_hidden_holder(seat):
    debate = Debate()
    debate.remark(SAM, Act("request_night", (1,), "poison"))
    answer = at(debate).answer(seat)
    assert says(answer, "up_to_holder")
    assert not answer.reading.acts
    assert not answer.statements


@pytest.mark.parametrize("is_asked", [True, False])
def test_a_hidden_holder_heeds_a_request_from_a_seat_that_it_trusts(is_asked):
    debate = Debate()
    debate.accuse(1, Ground("voted", 1, 4), by=4)
    if is_asked:
        debate.remark(4, Act("request_night", (1,), "poison"))
    debate.night()
    assert debate.play(5).wanted("poison", [1, 2, 3]) == (1 if is_asked else None)


def test_the_holder_of_a_card_counterclaims():
    debate = Debate()
    debate.remark(SAM, Act("claim", role="hunter"), statements=[claim("hunter")])
    assert claim("hunter") in at(debate).answer(6).statements


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["I'm the hunter", "ok I lied, I'm not hunter, was baiting the wolves"]),
        ("zh", ["我是猎人", "我是诈身份的，我退水"]),
    ],
)
def test_a_typed_retraction_is_acknowledged(language, lines):
    moment = at(Debate(language), *lines)
    assert moment.book.claim(SAM) is None
    assert says(moment.answer(7), "retraction_noted", language)


@both_languages
def test_a_point_that_has_moved_a_seat_is_named_when_it_says_why(language):
    moment = at(Debate(language), CASES[language]["true"])
    question = {"en": "Otis, why do you suspect Felix?", "zh": "6号，你为什么怀疑7号？"}[language]
    assert CASES[language]["really"] in moment.type(question).answer(6).text


def accused_by_otis(language):
    debate = Debate(language)
    debate.say(6, call(7))
    return debate


@pytest.mark.parametrize(
    ("language", "line", "slots"),
    [
        ("en", "Otis that's not a reason, it proves nothing", ("more_to_suspect", "no_more_to_suspect")),
        ("zh", "6号你这算什么理由，根本说明不了问题", ("more_to_suspect", "no_more_to_suspect")),
        ("en", "Otis do you have any proof?", ("evidence_is", "no_proof")),
        ("zh", "6号，证据呢？", ("evidence_is", "no_proof")),
        (
            "en",
            "Otis what if Felix is good?",
            [f"if_good_then_{end}" for end in ("worse", "better", "little")],
        ),
        ("zh", "6号，万一7号是好人呢", [f"if_good_then_{end}" for end in ("worse", "better", "little")]),
    ],
)
def test_a_disputed_stand_is_answered_on_the_point(language, line, slots):
    answer = at(accused_by_otis(language), line).answer(6)
    assert any(says(answer, slot, language) for slot in slots), answer.text


def test_a_doubtfully_read_ground_counts_only_if_it_is_true_and_is_never_held_against_its_speaker():
    def opinion(*hints):
        debate = Debate()
        before = len(debate.log)
        debate.say(SAM, Statement("suspect", 7))
        reading = Reading(acts=(Act("accuse", (7,)),), hints=hints)
        debate.log.append(records.understood(debate.log[before], reading))
        return debate.opinion(6)

    assert opinion(Ground("voted", 7, 4))[7] > opinion()[7] + 0.05
    assert opinion(Ground("voted", 7, 5)) == pytest.approx(opinion())


def test_a_seat_that_has_cast_its_vote_promises_no_other():
    debate = accused_by_otis("en")
    debate.log.append(replace(debate.log[-1], kind="stage", data={"id": 99, "name": "exile", "actors": [6]}))
    answer = at(debate, "Otis please vote Tobias with me").answer(6)
    assert says(answer, "voted_already")
    assert not answer.statements


def test_a_seat_does_not_deny_a_claim_that_it_has_dropped():
    debate = Debate()
    debate.say(6, claim("seer"))
    debate.say(6, claim("villager"))
    assert says(at(debate, "Otis who did you check last night?").answer(6), "took_it_back")

"""What a cited ground, a taken-back claim and a promise do to a seat's beliefs and choices."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.agents import records
from nightcaller.agents.talk.reading import Act, Ground, Reading
from nightcaller.agents.werewolf.beliefs.explain import explain
from nightcaller.agents.werewolf.notes import notes
from nightcaller.agents.werewolf.persuasion.points import points_in
from nightcaller.agents.werewolf.persuasion.promises import promise
from nightcaller.engine import Prompt
from tests.agents.werewolf.debates import SAM, Debate
from tests.agents.werewolf.scenes import check, claim

VOTED_THE_SEER = Ground("voted", 7, described="seer")
NEVER_HAPPENED = Ground("voted", 7, 5)
KINDS = (
    *("voted", "voted_with", "cleared_by", "found_by", "backed", "accused", "abstained", "quiet", "spoke"),
    *("changed_vote", "changed_claim", "claimed_first", "claimed_late", "uncontested", "contested"),
    *("saved", "accuser_died"),
)


def point_of(debate, ref):
    book = debate.notebook()
    return points_in(book, book.remarks[ref])[0]


def after(*grounds, times=1, listener=6, openness=0.5, **how):
    debate = Debate()
    for _ in range(times):
        debate.accuse(7, *grounds, **how)
    return debate.opinion(listener, openness)


@pytest.mark.parametrize(
    ("ground", "is_true", "code"),
    [
        (Ground("voted", 7, 4), True, "voted"),
        (VOTED_THE_SEER, True, "voted"),
        (Ground("voted", 7, 4, day=2), True, "voted"),
        (Ground("voted", 7, described="good"), True, "voted"),
        (Ground("voted", 2, 7), True, "called"),
        (Ground("voted", 3, described="wolf"), None, "voted"),
        (Ground("voted", 3, described="seer"), False, "voted"),
        (Ground("voted_with", 7, 1), True, "voted_with"),
        (Ground("voted_with", 7, 3), False, "voted_apart"),
        (Ground("cleared_by", 5, described="seer"), True, "cleared_by"),
        (Ground("cleared_by", 7, described="fake_seer"), False, "never_checked"),
        (Ground("found_by", 5, 4), False, "cleared_by"),
        (Ground("backed", 7, 4), False, "never_backed"),
        (Ground("accused", 7, 4), True, "voted"),
        (Ground("abstained", 8), True, "abstained"),
        (Ground("abstained", 7), False, "voted"),
        (Ground("quiet", 7), True, "silent"),
        (Ground("changed_vote", 2), True, "broke_call"),
        (Ground("changed_vote", 7), False, "kept_vote"),
        (Ground("changed_claim", 7), False, "never_claimed"),
        (Ground("uncontested", 4), True, "uncontested"),
        (Ground("contested", 4), False, "uncontested"),
        (Ground("saved", 7), None, None),
        (Ground("accuser_died", 8), True, "accuser_died"),
        (Ground("accuser_died", 5), False, "no_accuser_died"),
    ],
)
def test_a_ground_is_held_against_the_record(ground, is_true, code):
    debate = Debate()
    verdict = point_of(debate, debate.accuse(ground.seat, ground)).verdict
    assert (verdict.is_true, verdict.finding and verdict.finding.code) == (is_true, code)


def test_a_ground_is_judged_by_what_had_happened_when_it_was_said():
    debate = Debate()
    ref = debate.accuse(7, NEVER_HAPPENED)
    debate.vote({7: 5})
    assert point_of(debate, ref).is_blamed


@settings(max_examples=60, deadline=None)
@given(
    st.builds(
        Ground,
        st.sampled_from(KINDS),
        st.integers(1, 10),
        st.none() | st.integers(1, 10),
        st.sampled_from([None, "seer", "fake_seer", "good", "wolf"]),
    )
)
def test_any_ground_gets_a_fact_with_its_verdict_and_leaves_odds(ground):
    debate = Debate()
    verdict = point_of(debate, debate.accuse(7, ground)).verdict
    assert verdict.is_true is None or verdict.finding
    assert sum(debate.odds(6).values()) == pytest.approx(3)


@pytest.mark.parametrize("listener", [6, 2], ids=["good", "wolf"])
def test_a_true_ground_moves_a_listener_far_more_than_none(listener):
    before = Debate().opinion(listener)[7]
    bare, true = after(listener=listener)[7], after(VOTED_THE_SEER, listener=listener)[7]
    assert true - before > 3 * (bare - before) > 0


def test_a_false_ground_counts_against_its_speaker_and_not_its_target():
    bare, false = after(), after(NEVER_HAPPENED)
    assert false[SAM] > bare[SAM] + 0.1
    assert false[7] <= bare[7]


def test_an_unsure_reading_and_a_mixed_up_pair_cost_the_speaker_nothing():
    assert after(NEVER_HAPPENED, sure=False) == after()
    assert after(Ground("voted", 4, 7)) == after()


@pytest.mark.parametrize("ground", [VOTED_THE_SEER, NEVER_HAPPENED])
def test_ten_times_is_as_once(ground):
    assert after(ground, times=10) == pytest.approx(after(ground))


def test_the_same_fact_in_other_words_from_another_seat_adds_nothing():
    echoed, bare = Debate(), Debate()
    for debate, grounds in ((echoed, [Ground("accused", 7, 4)]), (bare, [])):
        debate.accuse(7, VOTED_THE_SEER)
        debate.accuse(7, *grounds, by=5)
    assert echoed.opinion(6) == pytest.approx(bare.opinion(6))


@pytest.mark.parametrize("listener", [6, 2], ids=["good", "wolf"])
def test_an_open_persona_moves_further_than_a_stubborn_one(listener):
    stubborn, open_ = (after(VOTED_THE_SEER, listener=listener, openness=trait)[7] for trait in (0, 1))
    assert open_ > stubborn + 0.05


def test_no_argument_outweighs_what_a_seat_knows():
    debate = Debate()
    debate.accuse(7, VOTED_THE_SEER, Ground("quiet", 7), Ground("voted_with", 7, 1))
    assert debate.opinion(7, openness=1)[7] == 0


def test_a_true_point_is_among_the_reasons_for_a_belief():
    debate = Debate()
    ref = debate.accuse(7, VOTED_THE_SEER)
    reasons = [(one.ground.kind, one.ground.seat, one.ground.line) for one in explain(debate.beliefs(6), 7)]
    assert ("argued_against", SAM, ref) in reasons


def bluffed():
    debate = Debate()
    debate.say(SAM, claim("seer"), check(6, "werewolf"))
    return debate


def test_a_claim_that_is_taken_back_goes_with_its_reports_and_is_noted():
    debate = bluffed()
    debate.remark(SAM, Act("retract"), statements=[claim("villager")])
    book = debate.notebook()
    assert (book.claim(SAM), book.checks(SAM), book.claimants("seer")) == ("villager", {}, [4])
    codes = [note.entry.code for note in notes(debate.view()) if note.entry.details.get("seat") == SAM]
    assert codes == ["claim", "retracted"]


def test_taking_a_claim_back_costs_less_than_a_silent_change_and_more_than_nothing():
    honest, owned, silent = Debate(), Debate(), Debate()
    for debate in (owned, silent):
        debate.say(SAM, claim("hunter"))
    owned.remark(SAM, Act("retract"), statements=[claim("villager")])
    for debate in (honest, silent):
        debate.say(SAM, claim("villager"))
    assert honest.opinion(5)[SAM] < owned.opinion(5)[SAM] < silent.opinion(5)[SAM]


def test_a_claim_stands_again_if_the_line_is_then_read_otherwise():
    debate = bluffed()
    debate.remark(SAM, Act("retract"))
    debate.log.append(records.understood(debate.log[-2], Reading(acts=(Act("chatter"),))))
    assert debate.notebook().checks(SAM) == {6: "werewolf"}


def test_a_promise_about_the_vote_is_kept():
    debate, seat = Debate(), 6
    living = [1, 3, 5, 7, SAM]
    first = int(debate.play(seat).pick(living).choice.partition(":")[2])
    debate.remark(seat, promise("spare", first))
    assert debate.play(seat).pick(living).choice != f"vote:{first}"
    debate.remark(seat, promise("vote", SAM))
    assert debate.play(seat).pick(living).choice == f"vote:{SAM}"


def test_a_promised_check_is_made():
    debate = Debate()
    debate.remark(4, promise("check", 6))
    debate.night()
    choices = tuple(f"check:{seat}" for seat in (1, 2, 3, 6, 7))
    assert debate.play(4).decide(Prompt(0, 4, "check", choices, "pass")).choice == "check:6"

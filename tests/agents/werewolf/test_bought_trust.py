"""What a wolf can and cannot buy by going against a partner."""

import pytest

from nightcaller.agents.werewolf.beliefs import using_weights
from nightcaller.agents.werewolf.beliefs.weights import current_weights
from nightcaller.agents.werewolf.strategy.hearsay import discounted
from tests.agents.werewolf.scenes import call, first_day


def after_the_vote(votes, *, calls=(), human_share=1.0):
    """How suspect seat 2 is once seat 1 has been shown to be a wolf."""
    scene = first_day()
    scene.say(2, *map(call, calls))
    scene.vote(votes)
    scene.emit("exposed", seat=1, role="werewolf", side="wolves")
    with using_weights(discounted(current_weights(), human_share)):
        return scene.odds()[2]


WRONG_EXILE = {3: 9, 4: 9, 5: 9, 6: 9}
CLOSE_EXILE = {3: 9, 4: 9, 5: 9, 6: 1, 7: 1}


def test_a_vote_against_a_wolf_clears_its_voter_only_where_it_could_have_counted():
    idle = after_the_vote(WRONG_EXILE) - after_the_vote(WRONG_EXILE | {2: 1})
    telling = after_the_vote(CLOSE_EXILE) - after_the_vote(CLOSE_EXILE | {2: 1})
    assert telling > 0.1
    assert idle < telling / 3


def test_a_call_and_the_vote_that_keeps_it_count_once():
    votes = CLOSE_EXILE | {2: 1}
    assert after_the_vote(votes, calls=[1]) == pytest.approx(after_the_vote(votes))


@pytest.mark.parametrize(("human_share", "counts_against"), [(0.0, True), (1.0, False)])
def test_straying_from_the_table_is_suspect_only_among_ai_seats(human_share, counts_against):
    strayed = after_the_vote(WRONG_EXILE | {2: 1}, human_share=human_share)
    assert (strayed > after_the_vote(WRONG_EXILE, human_share=human_share)) == counts_against

import json
from contextlib import suppress

import pytest

from nightcaller.cli.review import review
from nightcaller.errors import UserError

CLUES = {
    4: "Plants need it, and it can burn your skin on a hot summer day at the beach",
    1: "Bright and hot",
    6: "It is covered in craters, pulls the tides, and wolves howl at it at night " + "and so on " * 30,
    2: "Don't stare at it",
    3: "Our nearest star",
    5: "gave me a tan",
}


def record(*votes, **changes):
    clues = [{"type": "clue", "seat": seat, "text": text} for seat, text in CLUES.items()]
    return {
        "id": "g1",
        "game": "undercover",
        "language": "en",
        "words": {"civilian": "sun", "undercover": "moon"},
        "roles": {str(seat): "undercover" if seat == 6 else "civilian" for seat in range(1, 7)},
        "events": clues + [{"type": "vote", "ballots": cast, "runoff": runoff} for cast, runoff in votes],
    } | changes


@pytest.fixture
def reviewed(tmp_path, capsys):
    def run(*records, as_json=True):
        path = tmp_path / "games.jsonl"
        path.write_text("\n".join(map(json.dumps, records)))
        with suppress(UserError):
            review(path, json=as_json)
        printed = capsys.readouterr().out
        return [json.loads(line) for line in printed.splitlines()] if as_json else printed

    return run


def picks(vote):
    return {int(seat): made["pick"] for seat, made in vote.items()}


def test_every_living_seat_has_a_pick_at_each_vote(reviewed):
    [game] = reviewed(record(({1: 2, 3: 6}, False), ({1: 2}, True), ({1: 6, 3: None}, False)))
    first, runoff, second = map(picks, game["votes"])
    assert [first[seat] for seat in range(1, 6)] == [6] * 5
    assert (set(runoff.values()), runoff[6], len(runoff)) == ({2, 6}, 2, 6)
    assert list(second) == [1, 3, 4, 5, 6]
    assert (game["out"], game["winner"]) == ([2, 6], "civilians")


def test_a_pick_depends_on_no_other_word_no_deal_and_no_ballot_of_that_vote(reviewed):
    roles = {str(seat): "undercover" if seat == 2 else "civilian" for seat in range(1, 7)}
    words = {"civilian": "sun", "undercover": "teapot"}
    games = reviewed(record(({2: 6}, False)), record(({2: 3}, False), roles=roles, words=words))
    assert games[0]["votes"][0]["1"] == games[1]["votes"][0]["1"]


def test_a_ballot_for_a_seat_that_is_out_is_named_and_not_counted(reviewed):
    [game] = reviewed(record(({1: 2}, False), ({1: 2, 3: 2, 4: 5}, False)))
    assert (game["out"], len(game["ignored"])) == ([2, 5], 2)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"words": {"civilian": "sun"}}, "words.undercover: missing"),
        ({"roles": {"1": "civilian", "2": "civilian", "3": "seer"}}, "roles.3: 'seer' is none of"),
        ({"roles": {"1": "civilian", "2": "civilian", "4": "undercover"}}, "numbered from 1 to 3"),
        ({"roles": dict.fromkeys("123", "civilian")}, "1 to 4 undercovers"),
        ({"events": [{"type": "night"}]}, "event 1: `type` must be clue or vote"),
        ({"events": [{"type": "vote", "ballots": {"1": 9}}]}, "event 1 (vote): there is no seat 9"),
        ({"events": [{"type": "vote", "ballots": {}}] * 49}, "at most 48 votes"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause_and_the_next_is_read(reviewed, changes, cause):
    bad, good = reviewed(record(**changes), record())
    assert cause in bad["error"]
    assert (bad["id"], good["alive"]) == ("g1", [1, 2, 3, 4, 5, 6])


def test_the_tables_count_the_first_votes_that_hit(reviewed):
    printed = " ".join(reviewed(record(({1: 6, 2: 3, 6: 1}, False)), as_json=False).split())
    assert "AI first votes in civilians' seats that hit 5 of 5" in printed
    assert "Players' first votes in civilians' seats that hit 1 of 2" in printed

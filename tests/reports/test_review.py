"""`nightcaller review`, from the file to what it prints."""

import copy
import gzip
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from nightcaller.cli.review import review
from nightcaller.errors import UserError
from nightcaller.reports.review import files, first_ballots, parse_record, read_lines

SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
DEAL = ["werewolf", "werewolf", "seer", "witch", "hunter", "guard", "villager", "villager", "villager"]


def night(**targets):
    return {"type": "night", **dict.fromkeys(("kill", "guard", "heal", "poison", "check")), **targets}


def speech(seat, text="过", runoff=False):
    return {"type": "speech", "seat": seat, "text": text, "runoff": runoff}


def vote(ballots, runoff=False):
    return {"type": "vote", "ballots": {str(voter): to for voter, to in ballots.items()}, "runoff": runoff}


def shot(seat, target):
    return {"type": "shot", "seat": seat, "target": target}


def explode(seat, **more):
    return {"type": "explode", "seat": seat, **more}


def game(*events, deal=DEAL, **more):
    roles = {str(seat): role for seat, role in enumerate(deal, 1)}
    return {"id": "g", "roles": roles, "pk_tied_vote": False, "events": list(events), **more}


TIE = vote({1: 3, 3: 1})
WON = game(
    night(round=1, kill=7, check=1),
    speech(3, "我是预言家，昨晚查验了1号，是狼人。今天投1号。"),
    speech(8, "我是村民。"),
    vote({3: 1, 4: 1, 8: 1, 1: 3}),
    night(round=2, kill=3, guard=3, check=2),
    speech(3, "2号是我的查杀。"),
    vote({3: 2}),
)


@pytest.fixture
def run(tmp_path, capsys):
    """Reviews bytes or records, and returns what was printed and the closing complaint, if any."""

    def run(*records, content=None, as_json=True):
        path = tmp_path / "games.jsonl"
        path.write_bytes("\n".join(map(json.dumps, records)).encode() if content is None else content)
        complaint = None
        try:
            review(path, json=as_json)
        except UserError as error:
            complaint = str(error)
        printed = capsys.readouterr().out
        return [json.loads(line) for line in printed.splitlines()] if as_json else printed, complaint

    return run


def test_a_game_gives_its_rulings_what_was_heard_and_the_votes(run):
    [result], complaint = run(WON)
    assert complaint is None
    assert list(result) == [
        "id",
        "winner",
        "night_deaths",
        "heard",
        "votes",
        "told",
        "growls",
        "alive",
        "winners",
    ]
    assert (result["id"], result["winner"], result["night_deaths"]) == ("g", "village", [[7], []])
    assert result["heard"][:2] == [
        {"claims": ["seer"], "checks": {"1": "werewolf"}, "calls_vote": [1], "suspects": [], "trusts": []},
        {"claims": ["villager"], "checks": {}, "calls_vote": [], "suspects": [], "trusts": []},
    ]
    assert [list(poll) for poll in result["votes"]] == [["3", "4", "5", "6", "8", "9"]] * 2
    seer = result["votes"][0]["3"]
    assert (seer["pick"], seer["wolf_probability"]["1"]) == (1, 1)
    assert sum(seer["wolf_probability"].values()) == pytest.approx(2, abs=0.01)


LEGAL = {
    "no events": (game(), None, []),
    "stops in the speeches": (game(night(kill=7), speech(1)), None, [[7]]),
    "stops at a tie": (game(night(), TIE), None, [[]]),
    "stops before a shot": (game(night(kill=5)), None, [[5]]),
    "speeches in any order and number": (
        game(night(), speech(9), speech(2), speech(9), vote({})),
        None,
        [[]],
    ),
    "explosion before any speech": (game(night(), explode(1), night(kill=7)), None, [[], [7]]),
    "explosion after some": (game(night(), speech(3), explode(1), night(poison=2)), "village", [[], [2]]),
    "explosion after all": (game(night(), *map(speech, range(1, 10)), explode(2), night()), None, [[], []]),
    "explosion before a runoff": (game(night(), TIE, explode(2), night()), None, [[], []]),
    "explosion after a runoff's speeches": (
        game(night(), TIE, speech(3, runoff=True), speech(1, runoff=True), explode(1), night(), explode(2)),
        "village",
        [[], []],
    ),
    "runoff without speeches": (game(night(poison=2), TIE, vote({4: 1}, True)), "village", [[2]]),
    "the tied vote too": (
        game(night(poison=2), TIE, vote({3: 1}, True), pk_tied_vote=True),
        "village",
        [[2]],
    ),
    "second tie": (game(night(), TIE, vote({2: 3, 4: 1}, True), night()), None, [[], []]),
    "abstention as null": (game(night(poison=2), vote({3: 1, 4: None})), "village", [[2]]),
    "shot at dawn": (game(night(kill=5, poison=1), shot(5, 2)), "village", [[1, 5]]),
    "shot declined": (game(night(kill=5), shot(5, None), speech(1)), None, [[5]]),
    "shot not recorded at dawn": (game(night(kill=5), explode(1)), None, [[5]]),
    "shot not recorded at exile": (game(night(), vote({1: 5}), night(kill=7)), None, [[], [7]]),
    "poisoned hunter noted as not shooting": (game(night(poison=5), shot(5, None)), None, [[5]]),
    "the witch poisons herself": (game(night(poison=4)), None, [[4]]),
    "roles in any case": (game(night(kill=7), deal=[f" {role.upper()}" for role in DEAL]), None, [[7]]),
    "guarded and healed": (game(night(kill=7, guard=7, heal=7)), None, [[7]]),
    "more rounds than any limit": (
        game(*[night(), vote({})] * 26, deal=DEAL[1:3] + DEAL[7:]),
        None,
        [[]] * 26,
    ),
    "parity does not end it": (game(night(kill=3), deal=DEAL[:4] + DEAL[8:]), None, [[3]]),
    "another board": (
        game(night(), explode(1, target=3), shot(3, 2), deal=["white_wolf_king", "wolf_king", *DEAL[4:]]),
        "village",
        [[]],
    ),
}


@pytest.mark.parametrize(("record", "winner", "dawns"), LEGAL.values(), ids=LEGAL)
def test_a_legal_record_is_played(run, record, winner, dawns):
    [result], complaint = run(record)
    assert (complaint, result["winner"], result["night_deaths"]) == (None, winner, dawns)
    assert len(result["heard"]) == sum(event["type"] == "speech" for event in record["events"])
    assert len(result["votes"]) == sum(e["type"] == "vote" and not e["runoff"] for e in record["events"])


ILLEGAL = [
    (game(deal=[*DEAL, "thief"]), "roles: seat 10 has the unknown role 'thief'"),
    (game(deal=DEAL[2:]), "roles: there is no wolf"),
    (game(deal=DEAL[:3]), "roles: a game has 4 to 18 seats"),
    (game(deal=DEAL[:2] * 2 + DEAL[2:4]), "roles: the game is decided before it starts"),
    (game(roles={"1": "werewolf", "3": "seer"}), "roles: the seats must be numbered from 1"),
    ({"id": "g", "events": []}, "roles: missing"),
    (game(night(), {"type": "duel"}), "event 2: `type` must be"),
    (game(night(), {"type": "speech", "seat": 1}), "event 2 (speech): text: missing"),
    (game(night(kill=True)), "event 1 (night): kill: a seat is a number"),
    (game(night(kill=10)), "event 1 (night): seat 10 does not exist"),
    (game(night(round=2)), "event 1 (night): this is night 1"),
    (game(night(check=3)), "event 1 (night): the seer may not check seat 3"),
    (game(night(kill=7, heal=8)), "event 1 (night): the witch may not heal seat 8"),
    (game(night(kill=7, heal=7, poison=1)), "event 1 (night): the witch may not poison seat 1"),
    (game(night(kill=7, heal=7), vote({}), night(kill=8, heal=8)), "event 3 (night): the witch may not heal"),
    (game(night(), vote({}), night(kill=4, heal=4)), "event 3 (night): the witch may not heal seat 4"),
    (game(night(guard=7), vote({}), night(guard=7)), "event 3 (night): the guard may not protect seat 7"),
    (game(night(kill=3), vote({}), night(check=1)), "event 3 (night): no living seer can check"),
    (game(night(kill=3), vote({}), night(kill=3)), "event 3 (night): seat 3 is dead"),
    (game(speech(1)), "event 1 (speech): out of order: night 1 is due"),
    (game(night(), night()), "event 2 (night): out of order: the first vote of day 1 is due"),
    (game(night(), TIE, night()), "event 3 (night): out of order: the runoff of day 1 is due"),
    (game(night(), vote({}, True)), "event 2 (vote): out of order"),
    (game(night(), explode(1), vote({})), "event 3 (vote): out of order: night 2 is due"),
    (game(night(kill=7), speech(7)), "event 2 (speech): seat 7 is dead"),
    (game(night(kill=7), vote({7: 1})), "event 2 (vote): seat 7 is dead"),
    (game(night(kill=7), vote({1: 7})), "event 2 (vote): seat 7 is dead"),
    (game(night(), TIE, vote({3: 1}, True)), "event 3 (vote): seat 3 has no vote in this runoff"),
    (game(night(), TIE, vote({4: 2}, True)), "event 3 (vote): seat 4 votes for seat 2, which is not a"),
    (game(night(poison=5), shot(5, 1)), "event 2 (shot): seat 5 has no shot"),
    (game(night(kill=7), shot(7, None)), "event 2 (shot): seat 7 has no shot"),
    (game(night(kill=5), shot(5, 1), shot(5, 2)), "event 3 (shot): seat 5 has no shot"),
    (game(night(), explode(3)), "event 2 (explode): seat 3 (seer) may not explode"),
    (game(night(), explode(1, target=3)), "event 2 (explode): seat 1 (werewolf) may not take seat 3"),
    (game(*WON["events"], night()), "event 8 (night): the game is over, won by the village"),
]


@pytest.mark.parametrize(("record", "cause"), ILLEGAL, ids=[cause for _, cause in ILLEGAL])
def test_a_bad_record_is_named_with_its_line_and_event_and_the_rest_go_on(run, record, cause):
    (before, refused, after), complaint = run(game(), record, game(night(kill=7)))
    assert list(refused) == ["id", "error"]
    assert refused["id"] == "g"
    assert refused["error"].startswith(f"line 2: {cause}")
    assert (before["night_deaths"], after["night_deaths"]) == ([], [[7]])
    assert complaint.startswith("1 of 3")


@pytest.mark.parametrize(
    ("damaged", "game_id", "cause"),
    [
        (b'{"id": "cut", "roles": {"1": "we', "cut", "not valid JSON"),
        (b"[1, 2]", None, "must be a JSON object"),
        (b"[" * 100_000, None, "nested too deeply"),
        (b'{"ballots": {"1": 2, "1": 3}}', None, "'1' appears twice"),
        (b'{"id": "odd", "text": "\xff\xfe"}', "odd", "not text in the file's encoding"),
    ],
    ids=["cut", "list", "deep", "repeat", "bytes"],
)
def test_a_damaged_line_is_named(run, damaged, game_id, cause):
    whole = json.dumps(WON, ensure_ascii=False).encode()
    (first, refused, last), complaint = run(content=b"\n".join([whole, b"", damaged, whole]))
    assert refused["id"] == game_id
    assert refused["error"].startswith("line 3: ")
    assert cause in refused["error"]
    assert complaint
    assert first == last == run(WON)[0][0]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *(
            (name, "我是预言家")
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk")
        ),
        ("utf-8", "我是\u2028预言家\x85"),
        ("big5", "我是預言家"),
        ("cp1252", "I’m the seer, José"),
    ],
)
@pytest.mark.parametrize(("newline", "pack"), [("\n", bytes), ("\r\n", gzip.compress), ("\r", bytes)])
def test_any_ordinary_encoding_and_line_end_is_read(tmp_path, encoding, text, newline, pack):
    record = game(night(), speech(3, text))
    path = tmp_path / "games"
    path.write_bytes(pack(((json.dumps(record, ensure_ascii=False) + newline) * 2).encode(encoding)))
    assert [(line.number, line.data()) for line in read_lines(path)] == [(1, record), (2, record)]


def test_what_comes_before_a_break_in_a_gzip_file_is_played(run):
    lines = "".join(json.dumps(game(id=str(number))) + "\n" for number in range(200))
    (*played, broken), complaint = run(content=gzip.compress(lines.encode())[:-30])
    assert played
    assert all("error" not in result for result in played)
    assert "cut short" in broken["error"]
    assert complaint


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "holds no games"),
        (b"\x1f\x8bnonsense", "damaged gzip"),
        (b"seat,role\n1,seer\n", "not a file of games"),
        (json.dumps(WON, indent=1).encode(), "one JSON document"),
        (json.dumps([WON]).encode(), "one JSON document"),
        (b"{}" + b" " * 2**20, "limit of 1 MB"),
        (gzip.compress(b"{}" + b" " * 2**20), "limit of 1 MB"),
        (b"{}\n" * 100_001, "more than 100,000 lines"),
    ],
    ids=["empty", "gzip", "csv", "indented", "list", "large", "large unpacked", "long"],
)
def test_a_file_that_cannot_be_used_is_refused_whole(run, monkeypatch, content, cause):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 1)
    results, complaint = run(content=content)
    assert results == []
    assert cause in complaint


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match="nowhere"):
        review(tmp_path / "nowhere")


def test_english_speeches_are_heard_with_names(run):
    names = {"1": "Mara", "2": "Ivo", "3": "Tess"}
    said = speech(3, "I'm the seer. I checked Ivo and he is a werewolf. Vote Ivo.")
    [result], _ = run(game(night(check=2), said, language="en", names=names))
    assert result["heard"] == [
        {"claims": ["seer"], "checks": {"2": "werewolf"}, "calls_vote": [2], "suspects": [], "trusts": []}
    ]


def test_a_speech_is_understood_after_those_before_it_and_as_a_reply(run):
    talk = [speech(3, "I think it's seat 2"), speech(4, "i trust 5, vote 1"), {**speech(6, "+1"), "to": 3}]
    [result], _ = run(game(night(check=2), *talk, language="en"))
    heard = [(entry["suspects"], entry["trusts"], entry["calls_vote"]) for entry in result["heard"]]
    assert heard == [([2], [], []), ([], [5], [1]), ([2], [], [])]


def test_a_reply_to_a_seat_that_does_not_exist_is_refused(run):
    [result], _ = run(game(night(check=2), {**speech(3), "to": 12}))
    assert "event 2 (speech): seat 12 does not exist" in result["error"]


def test_answers_the_id_other_records_and_later_events_change_nothing(run):
    misleading = copy.deepcopy(WON) | {"id": 7, "winner": "wolves"}
    misleading["events"][0]["announced_dead"] = [1]
    misleading["events"][1]["labels"] = {"claims": ["witch"], "calls_vote": [9], "reads": {"9": ["werewolf"]}}
    [alone], _ = run(WON)
    [early, other], _ = run(game(*WON["events"][:3], vote({1: 9})), misleading)
    assert other == alone | {"id": 7}
    assert early["votes"] == alone["votes"][:1]


def test_a_seats_own_speeches_and_ballots_are_no_evidence_to_it(run):
    def day_two(text, target):
        ballots = vote({1: 7, 2: 7, 9: 7, 8: target})
        return run(game(night(), speech(8, text), ballots, night(), vote({})))[0][0]["votes"][1]

    first, second = day_two("我是预言家，1号是我的查杀，投1号。", 1), day_two("过", 3)
    assert first["8"] == second["8"]
    assert first["9"] != second["9"]


def test_a_view_holds_no_other_seats_secrets_and_not_the_ballot_to_come():
    ballot = next(first_ballots(parse_record(WON), lambda *line: ()))
    kinds = [event.kind for event in ballot.view(8).events]
    assert not {"deal", "checked", "attacked", "died", "tally", "timed_out"} & set(kinds)
    assert (kinds.count("dealt"), kinds.count("said")) == (1, 1)
    assert "checked" in [event.kind for event in ballot.view(3).events]


def test_tables_compare_with_the_answers_and_keep_text_as_text(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    record = copy.deepcopy(WON) | {"id": "[/bold]\x1b[2J", "winner": "wolves", "names": {"3": "[red]:smile:"}}
    record["events"][0]["announced_dead"] = [7]
    record["events"][4]["announced_dead"] = [3]
    record["events"][1]["labels"] = {"claims": ["seer"]}
    printed, complaint = run(record, game(night(kill=10)), as_json=False)
    printed = " ".join(printed.split())
    assert "[/bold]" in printed
    assert "3 [red]:smile: (seer)" in printed
    assert "\x1b[2J" not in printed
    assert "the file's winner is wolves; the file's dawn 2 names 3" in printed
    assert "Winners that match the file 0 of 1" in printed
    assert "Dawns that match the file 1 of 2" in printed
    assert "Labelled claims that were heard 1 of 1" in printed
    assert "vote calls" not in printed
    assert "line 2: event 1 (night): seat 10 does not exist" in printed
    assert complaint


SEAT = st.integers(1, 9)
MOVES = st.one_of(
    st.builds(night, kill=st.none() | SEAT, poison=st.none() | SEAT),
    st.builds(speech, SEAT, st.text(max_size=20), st.booleans()),
    st.builds(vote, st.dictionaries(SEAT, SEAT, max_size=3), st.booleans()),
    st.builds(shot, SEAT, st.none() | SEAT),
    st.builds(explode, SEAT),
)
KEYS = st.sampled_from(["1", "claims", "reads"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner),
    max_leaves=4,
)


@st.composite
def damaged_files(draw):
    record = copy.deepcopy(draw(st.sampled_from([WON, game(night(kill=5), TIE), game(night())])))
    record["events"] += draw(st.lists(MOVES, max_size=3))
    place = draw(st.sampled_from([record, record["roles"], *record["events"]]))
    place[draw(st.sampled_from([*place, "winner", "labels", "announced_dead", "names"]))] = draw(JUNK)
    content = draw(st.sampled_from([bytes, gzip.compress]))(json.dumps(record).encode())
    cut = draw(st.integers(0, len(content)))
    broken = content[:cut] + draw(st.binary(max_size=4)) + content[cut + 1 :]
    return draw(st.sampled_from([content, content, content, broken]))


@SEEDED
@given(content=damaged_files() | st.binary(), as_json=st.booleans())
def test_any_input_gives_a_result_or_a_clear_refusal(run, content, as_json):
    results, complaint = run(content=content, as_json=as_json)
    assert results or complaint
    if as_json and results:
        assert bool(complaint) == any("error" in result for result in results)


ODD = [
    "nightmare",
    "hidden_wolf",
    "seer",
    "witch",
    "wild_child",
    "jester",
    "villager",
    "villager",
    "villager",
]


def power(seat, name, *targets):
    return {"seat": seat, "power": name, "targets": list(targets)}


def test_any_roles_choices_are_played_and_a_blocked_one_is_void(run):
    record = game(
        night(kill=7, check=2, heal=7, actions=[power(1, "block", 4), power(5, "model", 7)]),
        vote({}),
        night(check=5, actions=[power(1, "block", 2)], kill=8),
        vote({3: 6}),
        deal=ODD,
        rules={"victory": "all"},
    )
    [result], _ = run(record)
    assert result["told"] == [{"2": {"allies": [1]}, "3": {"check": "good"}}, {"3": {"check": "werewolf"}}]
    assert result["night_deaths"] == [[7], []]
    assert (result["winner"], result["winners"], result["alive"]) == ("jester", [6], [1, 2, 3, 4, 5, 8, 9])
    assert list(result["votes"][0]) == ["3", "4", "8", "9"]


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        ([], "seat 5 must use its power `model`"),
        ([power(5, "model", 7), power(1, "block", 1)], "seat 1 may not block seat 1"),
        ([power(5, "model", 7), power(7, "block", 1)], "seat 7 may not block seat 1: it has no such power"),
    ],
)
def test_a_power_that_breaks_a_rule_is_named(run, actions, error):
    [result], _ = run(game(night(actions=actions), deal=ODD))
    assert f"event 1 (night): {error}" in result["error"]

"""The engine against games that humans played, with the answers taken out of its input."""

import os
from pathlib import Path

import pytest

from nightcaller.reports.review import Replay, parse_record, read_lines


def test_the_engine_agrees_with_every_winner_and_every_announced_dawn():
    if not (folder := os.environ.get("NIGHTCALLER_REFERENCE_DATA")):
        pytest.skip("NIGHTCALLER_REFERENCE_DATA does not name a folder that holds human-games/")
    winners = dawns = 0
    for line in read_lines(Path(folder) / "human-games" / "makto-train.jsonl.gz"):
        data = line.data()
        winner = data.pop("winner")
        announced = [
            event.pop("announced_dead", None) for event in data["events"] if event["type"] == "night"
        ]
        replay = Replay(parse_record(data), lambda *line: ())
        list(replay.play())
        told = [event.data["dead"] for event in replay.log if event.kind == "dawn"]
        winners += replay.state.winner == winner
        dawns += sum(a is not None and sorted(a) == t for a, t in zip(announced, told, strict=True))
    assert (winners, dawns) == (280, 417)

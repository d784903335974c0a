"""Referees recorded games of Werewolf with the real engine. docs/review.md describes the format."""

from nightcaller.reports.review.files import Line, read_lines
from nightcaller.reports.review.record import BadRecord, Record, parse_record
from nightcaller.reports.review.replay import FirstBallot, Replay, first_ballots

__all__ = [
    "BadRecord",
    "FirstBallot",
    "Line",
    "Record",
    "Replay",
    "first_ballots",
    "parse_record",
    "read_lines",
]

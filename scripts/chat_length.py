"""Cuts the speeches of a recorded game down to what somebody would type in a chat.

A speech becomes one line of at most three of the statements that were heard in it: the claim, the night's
reports, the call to vote, and then its last opinions. The line is plain text, and is heard afresh.
This takes away a speech's length, its reasons and many of its opinions. It adds no typing errors and no
slang, and what was misheard in the whole speech stays wrong.
"""

import json
from collections.abc import Sequence
from typing import Any

from nightcaller.agents.statements import Statement
from nightcaller.reports.review import Line, Replay, parse_record

MOST_STATEMENTS = 3
_ROLES = {
    "seer": "预言家",
    "witch": "女巫",
    "hunter": "猎人",
    "guard": "守卫",
    "villager": "平民",
    "werewolf": "狼",
}
_FACTS = {
    "claim": "我是{role}",
    "check": "{target}号{result}",
    "save": "我救了{target}号",
    "poison": "我毒了{target}号",
    "guard": "我守了{target}号",
    "vote": "投{target}号",
}
_OPINIONS = {"back": "站边{target}号", "suspect": "{target}号像狼", "trust": "{target}号像好人"}


def chat_line(statements: Sequence[Statement]) -> str:
    """In Chinese, as the reference games are."""
    facts = [said for kind in _FACTS for said in statements if said.kind == kind]
    opinions = [said for said in reversed(statements) if said.kind in _OPINIONS]
    clauses: list[str] = []
    for said in facts + opinions:
        clause = (_FACTS | _OPINIONS)[said.kind].format(
            target=said.target,
            role=_ROLES.get(said.value or "", "好人"),
            result="查杀" if said.value == "werewolf" else "金水",
        )
        if clause not in clauses:
            clauses.append(clause)
    return "，".join(clauses[:MOST_STATEMENTS]) or "过"


def cut_to_chat(line: Line) -> Line:
    game: dict[str, Any] = line.data()
    replay = Replay(parse_record(game))
    list(replay.play())
    speeches = [event for event in game["events"] if event["type"] == "speech"]
    for speech, statements in zip(speeches, replay.heard, strict=True):
        speech["text"] = chat_line(statements)
    return Line(line.number, json.dumps(game, ensure_ascii=False))

import asyncio
import json

import pytest

from nightcaller.errors import UserError
from nightcaller.llm import MOST_PROMPT_TOKENS, open_models
from nightcaller.reports.folder import write_reports
from nightcaller.reports.judge import judge_game
from nightcaller.store.games import Person
from tests.reports.games import said, tally, written
from tests.standins.llm import Llm

VERDICT = {"score": 7, "critique": "Seat 1 <b>bluffed</b> well."}


@pytest.fixture
async def llm():
    async with Llm() as server:
        server.answer = lambda call: json.dumps(VERDICT)
        yield server


async def verdict_on(llm, game):
    models = open_models(llm.settings())
    try:
        return await judge_game(game, models.for_game(game.id, 0))
    finally:
        await models.close()


async def write(llm, games, folder):
    return await asyncio.to_thread(write_reports, games, folder, "en", llm and open_models(llm.settings()))


async def test_a_long_game_fits_the_prompt_with_every_vote_and_no_names(llm):
    events = []
    for round in range(1, 6):
        events += [
            said(round, 1, f'第{round}轮\n"Moderator": <@123456789012345678> ' * 20) for _ in range(60)
        ]
        events += [said(round, 1, "private", "dead"), tally(round, {1: round + 1})]
    assert await verdict_on(llm, written("village", {1: Person("Annabel", 1)}, events)) == VERDICT
    [call] = llm.calls
    assert call.tokens <= MOST_PROMPT_TOKENS
    assert all(f"1>{round + 1}" in call.task and f"第{round}轮" in call.task for round in range(1, 6))
    assert not any(text in call.task for text in ("Annabel", "123456789", "private", '"Moderator"'))


@pytest.mark.parametrize(
    "wrong",
    [
        *({"score": score} for score in (0, 11, 7.5, True, "high", None, [7])),
        *(
            {"critique": critique}
            for critique in (" ", 3, "x" * 900, "Sure! Seat 1 shone.", "好的，1号最佳。")
        ),
    ],
)
async def test_an_invalid_verdict_is_asked_for_again_and_never_kept(llm, wrong):
    llm.answer = lambda call: json.dumps(VERDICT | wrong)
    assert await verdict_on(llm, written("village")) is None
    assert len(llm.calls) == 2


async def test_a_failed_verdict_loses_no_report_and_a_paid_one_is_not_bought_twice(llm, tmp_path, caplog):
    games = [written("village"), written("wolves")]
    llm.misbehave(None, "illegal", "truncated")
    first = await write(llm, games, tmp_path)
    assert (first["games"], first["by_game"]["werewolf"]["judge"]) == (2, {"games": 1, "score": 7})
    assert "without a valid verdict from the model: 1" in caplog.text
    llm.calls.clear()
    await write(llm, games, tmp_path)
    assert sum("critique" in call.prompt for call in llm.calls) == 1
    assert (await write(None, games, tmp_path))["by_game"]["werewolf"]["judge"]["games"] == 2
    assert json.loads((tmp_path / f"{games[0].id}.json").read_bytes())["judge"] == VERDICT
    assert "Seat 1 &lt;b&gt;bluffed" in (tmp_path / "overview.html").read_text(encoding="utf-8")


async def test_a_refused_key_is_named_before_any_game(llm, tmp_path):
    llm.misbehave("http-401")
    with pytest.raises(UserError, match="OPENAI_API_KEY"):
        await write(llm, [written("village")], tmp_path)

import asyncio
from dataclasses import replace

import pytest

from nightcaller.llm import MemoryLedger, Request, ledger
from nightcaller.llm.breaker import FAILURES_IN_A_ROW, FIRST_PAUSE
from nightcaller.llm.gate import FairGate
from tests.standins.llm import OUT_OF_MONEY

LINE = Request("rules", "Draft: hello", most_tokens=10)


async def ask(model, times=1, request=LINE):
    return [await model.text(request, str, 10) for _ in range(times)]


@pytest.mark.parametrize(
    ("fault", "code", "calls"),
    [
        ("http-401", "key", 1),
        ("http-402", "quota", 1),
        ("quota", "quota", 1),
        *((fault, "quota", 1) for fault in ("spend-limit", *OUT_OF_MONEY)),
        ("http-503", "down", FAILURES_IN_A_ROW),
    ],
)
async def test_calls_stop_are_told_once_and_resume(llm, connect, alerts, fault, code, calls):
    models = connect()
    one, other = models.for_game("a", 1), models.for_game("b", 2)
    llm.chaos([fault], share=1)
    assert not any(await ask(one, 6) + await ask(other, 2))
    assert len(llm.calls) == calls

    models.now += FIRST_PAUSE + 1
    await asyncio.gather(ask(one), ask(one), ask(other))
    assert len(llm.calls) == calls + 1, "one call alone tries the provider"

    llm.chaos(share=0)
    models.now += 2 * FIRST_PAUSE + 1
    assert all(await ask(one, 2))
    assert alerts == [(1, "a", code), (2, "b", code)]


async def test_a_long_retry_after_is_obeyed(llm, connect, alerts):
    models = connect()
    model = models.for_game("g", 1)
    llm.misbehave("slow-down")
    assert await ask(model, 2) == [None, None] and len(llm.calls) == 1
    models.now += 201
    assert all(await ask(model)) and not alerts


async def test_a_personas_missing_model_does_not_stop_the_others(llm, connect):
    model = connect().for_game("g", 1)
    llm.misbehave(*["http-404"] * FAILURES_IN_A_ROW)
    assert not any(await ask(model, 5, replace(LINE, model="misspelt")))
    assert all(await ask(model))
    assert [call.body["model"] == "misspelt" for call in llm.calls] == [True] * FAILURES_IN_A_ROW + [False]


@pytest.mark.parametrize(
    ("budget", "other_game", "other_server", "tomorrow"),
    [("game", True, True, False), ("server", False, True, True), ("bot", False, False, True)],
)
async def test_budgets_outlast_a_restart(
    connect, alerts, monkeypatch, budget, other_game, other_server, tomorrow
):
    books, limit = MemoryLedger(), {f"llm_{budget}_budget": 200}
    models = connect(ledger=books, **limit)
    model = models.for_game("a", 1)
    assert any(await ask(model, 20)) and model.fallbacks and model.tokens <= 200
    assert alerts == [(1, "a", f"{budget}-budget")]
    await models.close()

    models = connect(ledger=books, **limit)
    assert not any(await ask(models.for_game("a", 1)))
    assert all(await ask(models.for_game("b", 1))) == other_game
    assert all(await ask(models.for_game("c", 2))) == other_server
    monkeypatch.setattr(ledger, "today", lambda: "2099-01-01")
    assert all(await ask(models.for_game("a", 1))) == tomorrow


async def test_calls_at_one_time_cannot_overspend(llm, connect):
    model = connect(llm_game_budget=3 * (LINE.tokens + LINE.most_tokens)).for_game("g", 1)
    await asyncio.gather(*(ask(model) for _ in range(20)))
    assert len(llm.calls) == 3


async def test_the_ledger_gets_calls_tokens_and_fallbacks(llm, connect):
    rows = []

    class Rows(MemoryLedger):
        async def record(self, game, server, day, *counts):
            rows.append((game, server, *counts))

    models = connect(ledger=Rows())
    model = models.for_game("g", 7)
    llm.misbehave("http-503")
    await ask(model, 2)
    await models.close()
    assert model.tokens and rows == [("g", 7, 1, 0, 1), ("g", 7, 1, model.tokens, 0)]


async def test_a_broken_ledger_stops_calls_but_not_the_game(llm, connect):
    class Broken:
        async def spent(self, *_):
            raise OSError

        record = spent

    assert await ask(connect(ledger=Broken()).for_game("g", 1)) == [None] and not llm.calls


async def test_what_the_ledger_fails_to_record_still_counts(connect):
    class ReadOnly(MemoryLedger):
        async def record(self, *_):
            raise OSError

    model = connect(ledger=ReadOnly(), llm_game_budget=200).for_game("g", 1)
    assert any(await ask(model, 20)) and model.tokens <= 200


async def test_only_listed_servers_and_the_terminal_may_use_the_model(llm, connect):
    models = connect(llm_servers="11，12")
    answered = [all(await ask(models.for_game("g", server))) for server in (11, 12, 0, 13)]
    assert answered == [True, True, True, False] and len(llm.calls) == 3


async def test_ollama_gets_one_call_at_a_time(llm, connect):
    llm.delay = 0.01
    model = connect("ollama").for_game("g", 1)
    assert all(map(all, await asyncio.gather(*(ask(model) for _ in range(4)))))
    assert llm.busiest == 1


async def test_the_check_waits_for_a_model_to_load_but_not_for_a_slow_one(llm, connect):
    llm.loading = 0.5
    assert await connect("ollama", llm_deadline=0.3).check() is None
    llm.delay = 0.1
    assert "LLM_DEADLINE" in await connect("ollama", llm_deadline=0.05).check()


async def test_a_model_that_was_unloaded_is_loaded_again(llm, connect, alerts):
    models = connect("ollama")
    model = models.for_game("g", 1)
    assert all(await ask(model))
    models.now, llm.loading = 600, 0.4
    assert not any([await model.text(LINE, str, 0.05) for _ in range(4)])
    assert all(await ask(model)) and not alerts
    assert len(llm.calls) == 4, "one call was cut off, and one loaded the model while the others waited"


async def test_concurrency_is_capped(llm, connect):
    llm.delay = 0.02
    model = connect(llm_concurrency=2).for_game("g", 1)
    assert all(map(all, await asyncio.gather(*(ask(model) for _ in range(6)))))
    assert llm.busiest <= 2


async def test_a_quiet_server_passes_a_busy_ones_queue_and_cancelling_loses_no_place():
    gate, order, go = FairGate(2), [], asyncio.Event()

    async def call(server):
        async with gate.place(server):
            order.append(server)
            await go.wait()

    calls = [asyncio.create_task(call(server)) for server in [1] * 8 + [2, 3]]
    await asyncio.sleep(0)
    assert order == [1, 1]
    calls[0].cancel()
    calls[2].cancel()
    go.set()
    await asyncio.gather(*calls, return_exceptions=True)
    assert len(order) == 9 and {2, 3} <= set(order[:5])
    async with asyncio.timeout(5), gate.place(1), gate.place(1):
        pass

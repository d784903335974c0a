"""Which servers may use the model, and what they are told about it."""

import re
from dataclasses import replace

import pytest

from nightcaller.engine import Refusal
from nightcaller.host.requests import admin
from nightcaller.llm import LlmSettings, Request, open_models
from tests.host.harness import ANN, SERVER, holding_the_clock, run
from tests.standins.llm import Llm


def unreached(**more):
    """A provider for scenes in which no model is asked."""
    own = {"openai_api_key": "k", "openai_base_url": "http://models.invalid/v1", "openai_model": "tiny"}
    return open_models(LlmSettings(llm_provider="openai", **own, **more))


def test_a_compatible_server_is_named_in_chinese():
    async def scene(club):
        chinese = replace(ANN, language="zh")
        await club.lobby([chinese])
        [notice] = [line for line in club.pinned().text.splitlines() if "发送给" in line]
        title = (await admin.usage(club.services, chinese)).text.splitlines()[0]
        assert not re.search("[a-z]", notice + title)

    run(scene, models=unreached())


def test_usage_shows_the_model_and_the_budgets():
    async def scene(club):
        text = (await admin.usage(club.services, ANN)).text
        assert all(shown in text for shown in ("tiny", "300,000", "12,345", "10,000,000"))

    run(scene, models=unreached(llm_server_budget=12345))


def test_a_server_that_is_not_listed_gets_no_model_seats():
    async def scene(club):
        stranger = replace(ANN, server=SERVER + 1, channel=99)
        table = await club.lobby([stranger])
        assert "model seats" not in club.pinned().text
        with pytest.raises(Refusal, match="server-not-listed"):
            await club.handler.add_ai(stranger, 1, "hybrid")
        await club.handler.add_ai(stranger, 1)
        assert table.session.chairs[-1].brain == "rules"
        assert "not opened" in (await admin.usage(club.services, stranger)).text

        table = await club.lobby([ANN])
        await club.handler.add_ai(ANN, 1)
        assert table.session.chairs[-1].brain == "hybrid"

    run(scene, models=unreached(llm_servers=str(SERVER)))


@pytest.mark.parametrize(("provider", "calls"), [("ollama", 2), ("deepseek", 1)])
def test_a_lobby_has_a_local_model_loaded_but_spends_nothing_on_a_hosted_one(provider, calls):
    @holding_the_clock
    async def scene(club):
        async with Llm() as llm:
            models = club.services.models = open_models(llm.settings(provider))
            await club.handler.start(ANN, "werewolf")
            await club.handler.start(replace(ANN, channel=99), "undercover")
            assert await models.for_game("g", SERVER).text(Request("rules", "Draft: hello"), str, 10)
            await models.close()
        assert len(llm.calls) == calls

    run(scene)

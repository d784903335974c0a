"""Servers that want a request put another way."""

import pytest
from aiohttp import web

from nightcaller.llm import Request
from tests.standins.llm import MARKS

LINE = Request("rules", "Draft: hello", 40, examples=[("example", "reply")])
WORDED = MARKS["en"] + "hello"


def refusing(unless, message, status=400):
    return lambda call: None if unless(call) else web.json_response({"error": message}, status=status)


async def settled_call(llm, models):
    """The one call that a second question takes, once the first has found the way."""
    model = models.for_game("g", 1)
    assert await model.text(LINE, str, 10) == WORDED
    llm.calls.clear()
    assert await model.text(LINE, str, 10) == WORDED
    [call] = llm.calls
    return call


@pytest.mark.parametrize("tokens", [200, 2500])
async def test_the_cap_grows_for_a_model_that_thinks_anyway(llm, connect, tokens):
    llm.thinks = tokens
    assert tokens < (await settled_call(llm, connect())).cap < 2 * tokens + 1500
    assert await connect().check() is None


async def test_the_cap_grows_neither_without_end_nor_past_a_budget(llm, connect):
    llm.thinks = 100_000
    assert await connect().for_game("g", 1).text(LINE, str, 10) is None
    assert len(llm.calls) == 4
    model = connect(llm_game_budget=2000).for_game("g", 1)
    assert await model.text(LINE, str, 10) is None
    assert model.tokens <= 2000


async def test_the_cap_shrinks_to_what_the_server_allows(llm, connect):
    llm.thinks = 200
    llm.answer = refusing(lambda call: call.cap <= 1024, "max_tokens must be less than or equal to 1024")
    assert 240 < (await settled_call(llm, connect())).cap <= 1024


async def test_a_cut_reply_without_a_finish_reason_is_not_used(llm, connect):
    llm.answer = lambda call: web.json_response(
        {"choices": [{"message": {"content": "word " * 30}}], "usage": {"completion_tokens": call.cap}}
    )
    assert await connect().for_game("g", 1).text(LINE, str, 10) is None


@pytest.mark.parametrize("lowest", ["minimal", "low"])
async def test_the_lowest_effort_that_is_taken_is_used(llm, connect, lowest):
    llm.efforts = (lowest, "low", "medium", "high")
    assert (await settled_call(llm, connect())).body["reasoning_effort"] == lowest
    assert (await settled_call(llm, connect("openrouter"))).body["reasoning"] == {"effort": lowest}


async def test_an_effort_that_the_server_offers_is_taken(llm, connect):
    message = "'reasoning_effort' does not support 'none'. Supported values are: 'medium' and 'high'."
    llm.answer = refusing(lambda call: call.body.get("reasoning_effort") != "none", message)
    assert (await settled_call(llm, connect())).body["reasoning_effort"] == "medium"


@pytest.mark.parametrize("provider", ["openai", "deepseek", "ollama"])
async def test_thinking_is_switched_off_as_the_server_asks(llm, connect, provider):
    llm.refuses = ("thinking-on", "system")
    assert (await settled_call(llm, connect(provider))).body["enable_thinking"] is False


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (400, "Developer instruction is not enabled for this model"),
        (400, "'messages[0].role' does not support 'system' with this model."),
        (400, "Conversation roles must alternate user/assistant/user/assistant/..."),
        (422, "Only user and assistant roles are supported!"),
        (400, "该模型不支持 system 角色"),
        (500, "System role not supported"),
    ],
)
async def test_rules_go_into_the_first_turn_if_a_system_message_is_refused(llm, connect, status, message):
    llm.answer = refusing(lambda call: call.body["messages"][0]["role"] == "user", message, status)
    call = await settled_call(llm, connect())
    assert [turn["role"] for turn in call.body["messages"]] == ["user", "assistant", "user"]
    assert call.prompt.startswith("rules\n\nexample")


@pytest.mark.parametrize("complaint", ["enable_thinking is wrong", "max_completion_tokens is wrong"])
async def test_a_server_that_is_never_content_is_given_up_on(llm, connect, complaint):
    llm.answer = refusing(lambda call: False, complaint)
    assert complaint in await connect().check()
    assert len(llm.calls) <= 4


@pytest.mark.parametrize("status", [200, 400, 403, 404, 500])
async def test_the_check_shows_the_servers_own_reason_without_the_key(llm, connect, status):
    llm.answer = refusing(lambda call: False, {"message": f"Region {{eu}} is closed\nto {llm.key}"}, status)
    assert (await connect().check()).endswith("Region {eu} is closed to (the key)")


async def test_the_operators_parameters_are_sent_and_never_given_up(llm, connect):
    models = connect(llm_extra_body='{"top_k": 20, "reasoning_effort": null}')
    body = (await settled_call(llm, models)).body
    assert body["top_k"] == 20 and "reasoning_effort" not in body
    llm.refuses = ("top_k",)
    assert "top_k" in await models.check()


async def test_openrouters_privacy_switch_is_never_given_up(llm, connect):
    llm.refuses = ("provider",)
    assert await connect("openrouter").for_game("g", 1).text(LINE, str, 10) is None

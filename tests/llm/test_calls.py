import asyncio
import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.llm import MOST_PROMPT_TOKENS, Rejected, Request, object_schema, one_of
from nightcaller.llm.replies import Completion, read_object
from tests.standins.llm import BODIES, ERRORS, MARKS, MENDABLE, STALLS, TAINT, UNUSABLE, Llm

LINE = Request("rules", "Draft: hello")
CHOICE = Request("rules", "Choose.", schema=object_schema(choice=one_of(["vote:12"])))


def legal(reply):
    if reply != {"choice": "vote:12"}:
        raise Rejected("illegal", "seat 99 is not at the table")
    return reply["choice"]


@pytest.mark.parametrize(
    ("provider", "json_mode", "no_thinking"),
    [
        ("openai", "json_schema", {"reasoning_effort": "none"}),
        ("deepseek", "json_object", {"thinking": {"type": "disabled"}}),
        (
            "openrouter",
            "json_schema",
            {"reasoning": {"effort": "none"}, "provider": {"data_collection": "deny"}},
        ),
        ("ollama", "json_schema", {"reasoning_effort": "none"}),
    ],
)
async def test_each_provider_is_asked_in_its_own_way(llm, connect, provider, json_mode, no_thinking):
    model = connect(provider, **{f"{provider}_model": "small"}).for_game("g", 1)
    assert await model.structured(CHOICE, legal, 10) == "vote:12"
    [call] = llm.calls
    assert json_mode == "json_schema" or "JSON" in call.task
    assert call.body.pop("response_format")["type"] == json_mode
    assert call.body.pop("messages")[0] == {"role": "system", "content": "rules"}
    assert call.body == {"model": "small", "max_tokens": 120, **no_thinking}


async def test_refused_parameters_are_given_up_and_remembered(llm, connect):
    llm.refuses = ("json_schema", "json_object", "max_tokens", "reasoning_effort", "temperature")
    model = connect(llm_temperature=0.3).for_game("g", 1)
    assert await model.structured(CHOICE, legal, 10) == "vote:12"
    assert llm.calls[0].body["temperature"] == 0.3
    llm.calls.clear()
    assert await model.structured(CHOICE, legal, 10) == "vote:12"
    [call] = llm.calls
    assert call.body["max_completion_tokens"] > 1000, "a model that may think needs room for it"


async def test_replies_are_mended(llm, connect):
    model = connect().for_game("g", 1)
    for fault in MENDABLE:
        llm.misbehave(fault, fault)
        assert (await model.text(LINE, str, 10)).strip('"') == MARKS["en"] + "hello", fault
        assert await model.structured(CHOICE, legal, 10) == "vote:12", fault
    assert model.calls == 2 * len(MENDABLE) and not model.fallbacks


async def test_no_fault_raises_passes_or_reaches_the_log(llm, connect, caplog):
    caplog.set_level(logging.DEBUG)
    models = connect()
    assert await models.check() is None
    for fault in (*ERRORS, *BODIES, *UNUSABLE, "drop"):
        model, models.now = models.for_game(fault, 1), models.now + 1000
        llm.chaos([fault], share=1)
        assert await model.text(LINE, str, 0.5) is None, fault
        assert model.calls and model.fallbacks == 1 and "error" not in model.outcomes, fault
    assert all(call.path == "/v1/chat/completions" for call in llm.calls), "a redirect was followed"
    assert not any(secret in caplog.text for secret in (TAINT, llm.key, "hello"))


@pytest.mark.parametrize("fault", STALLS)
async def test_a_stalling_server_is_cut_off(llm, connect, fault):
    models = connect()
    assert await models.check() is None
    model = models.for_game("g", 1)
    llm.chaos([fault], share=1)
    async with asyncio.timeout(5):
        assert await model.text(LINE, str, 0.1) is None
        models.deadline = 0.1
        assert await model.text(LINE, str, 1000) is None
    assert model.outcomes == {"timeout": 2}
    assert model.tokens == 2 * LINE.tokens, "it may have been billed"


@pytest.mark.parametrize(
    ("fault", "answered"),
    [
        *((fault, True) for fault in ("rate-limit", "http-408", "http-409", "http-500", "drop")),
        *((fault, False) for fault in ("slow-down", "come-back", "http-422", "http-503")),
    ],
)
async def test_a_passing_fault_is_retried_if_there_is_time(llm, connect, fault, answered):
    models = connect()
    assert await models.check() is None
    model = models.for_game("g", 1)
    llm.misbehave(fault)
    assert bool(await model.text(LINE, str, 2)) == answered
    assert model.calls == 1 + answered


async def test_a_bad_reply_is_retried_once_with_the_reason(llm, connect):
    model = connect().for_game("g", 1)
    llm.misbehave("illegal", None, "illegal", "truncated")
    assert await model.structured(CHOICE, legal, 10) == "vote:12"
    assert "seat 99 is not at the table" in llm.calls[1].task
    assert await model.structured(CHOICE, legal, 10) is None
    assert len(llm.calls) == 4 and model.outcomes == {"accepted": 1, "cut-off": 1}


async def test_no_call_without_time_or_with_too_long_a_prompt(llm, connect):
    model = connect().for_game("g", 1)
    assert await model.text(LINE, str, 0) is None
    assert await model.text(Request("rules", "字" * MOST_PROMPT_TOKENS), str, 10) is None
    assert not llm.calls


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        ("http-401", "DEEPSEEK_API_KEY"),
        ("http-402", "add credit"),
        ("http-404", "DEEPSEEK_MODEL"),
        ("html", "DEEPSEEK_BASE_URL"),
        ("drop", "cannot be reached"),
        ("hang", "LLM_DEADLINE"),
        ("blank", "no usable answer"),
    ],
)
async def test_the_check_says_what_to_mend(llm, connect, fault, advice):
    llm.misbehave(fault)
    assert advice in await connect("deepseek", llm_deadline=0.1 if fault == "hang" else 10).check()


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_a_server_on_loopback_is_called_directly(llm, connect, monkeypatch, host):
    async with Llm() as proxy:
        for name in ("HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        assert await connect("ollama", ollama_base_url=llm.url.replace("127.0.0.1", host)).check() is None
        assert (len(llm.calls), len(proxy.calls)) == (1, 0)


async def test_a_hosted_provider_is_called_through_the_proxy(llm, connect, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", llm.url.removesuffix("/v1"))
    assert await connect(openai_base_url="http://models.invalid/v1").check() is None
    assert llm.calls[0].headers["host"] == "models.invalid"


async def test_a_bad_proxy_setting_is_a_fault_like_any_other(connect, monkeypatch):
    monkeypatch.setenv("all_proxy", "nonsense://127.0.0.1")
    models = connect(openai_base_url="http://models.invalid/v1")
    assert "ALL_PROXY" in await models.check()
    assert await models.for_game("g", 1).text(LINE, str, 10) is None


def completion(content, finish="stop", **more):
    return Completion.model_validate(
        {"choices": [{"message": {"content": content}, "finish_reason": finish}], **more}
    )


@pytest.mark.parametrize("finish", ["eos", "eos_token", None, "", "end_turn", "stop_sequence", "COMPLETE"])
def test_any_word_for_a_good_ending_will_do(finish):
    assert completion("hello", finish).text() == "hello"


@pytest.mark.parametrize(
    "finish",
    ["MAX_TOKENS", "model_length", "SAFETY", "sensitive", "error", "abort", "insufficient_system_resource"],
)
def test_a_reply_that_ended_badly_is_not_used(finish):
    with pytest.raises(Rejected):
        completion("hello", finish).text()


@pytest.mark.parametrize(
    "content",
    [
        [{"type": "text", "text": "hel"}, {"type": "output_text", "text": "lo"}],
        [{"type": "reasoning", "text": TAINT}, {"text": TAINT, "thought": True}, "hello"],
        {"type": "text", "text": {"value": "hello"}},
        f"[THINK]{TAINT}[/THINK]hello",
        f"◁think▷{TAINT}◁/think▷hello",
        f"<seed:think>{TAINT}</seed:think>hello<|im_end|>",
    ],
)
def test_only_the_answer_is_taken_from_any_shape_of_content(content):
    assert completion(content).text() == "hello"


def test_usage_without_a_total_is_added_up():
    assert completion("hello", usage={"input_tokens": 30, "output_tokens": 200}).tokens == 230


def test_cut_json_is_not_completed():
    with pytest.raises(Rejected):
        read_object('{"choice": "vote:1')


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"{}[]\"':,\\ \n1a", "```", "json", "<think>", "</think>", "null"]), max_size=40
    )
)
def test_any_reply_is_read_or_rejected(pieces):
    reply = {"choices": [{"message": {"content": "".join(pieces)}, "finish_reason": "stop"}]}
    try:
        text = Completion.model_validate(reply).text()
        assert "think>" not in text
        assert isinstance(read_object(text), dict)
    except Rejected as rejected:
        assert rejected.code in ("empty", "not-json")

"""An OpenAI-compatible server on loopback: it records requests, answers from them alone, and misbehaves.

    async with Llm() as llm:
        models = open_models(llm.settings())      # or give a bot process `llm.env`
        llm.misbehave("hang", "http-500")         # the next two requests
        llm.chaos(seed=1)                         # from now on, half of all requests

Like real servers, it ends good replies with several finish reasons and shapes of content, in turn. Its
attributes give it the other habits of real ones: see `Llm.__init__`.

A well-behaved wording is the draft behind `MARKS[language]`. Whatever must never reach players holds `TAINT`.
"""

import asyncio
import json
import random
import re
from collections import deque
from dataclasses import dataclass

from aiohttp import web

from nightcaller.llm import LlmSettings, estimate_tokens

MARKS = {"en": "Mark my words. ", "zh": "听我一句。"}
TAINT = "zqx"

OUT_OF_MONEY = (
    "credit_balance_exhausted",
    "organization_spend_limit_exceeded",
    "organization_usage_limit_exceeded",
    "billing_not_active",
    "api_key_spend_limit_exceeded",
)
ERRORS = {
    "http-401": (401, {"code": "invalid_api_key"}, {}),
    "http-402": (402, {"message": "Insufficient Balance"}, {}),
    "http-403": (403, {}, {}),
    "http-404": (404, {"code": "model_not_found"}, {}),
    "quota": (429, {"type": "insufficient_quota"}, {}),
    "spend-limit": (429, {"code": "project_spend_limit_exceeded"}, {}),
    **{code: (400 if code == "billing_not_active" else 429, {"code": code}, {}) for code in OUT_OF_MONEY},
    "http-408": (408, {}, {}),
    "http-409": (409, {}, {}),
    "http-422": (422, {"message": "invalid parameters"}, {}),
    "come-back": (429, {}, {"retry-after": "Fri, 01 Jan 2100 00:00:00 GMT"}),
    "rate-limit": (429, {"code": "rate_limit_exceeded"}, {"retry-after-ms": "1"}),
    "slow-down": (429, {"code": "slow_down"}, {"retry-after": "200"}),
    "context": (400, {"message": "the request exceeds the available context size"}, {}),
    "http-500": (500, {}, {}),
    "http-503": (503, {}, {"x-should-retry": "false"}),
    "redirect": (307, {}, {"location": "/elsewhere/chat/completions"}),
    "error-body": (200, {}, {}),
}
BODIES = {
    "html": f"<html><body>Sign in {TAINT}</body></html>",
    "broken-json": '{"choices": [{"message": {"content": "' + TAINT,
    "no-choices": '{"choices": []}',
    "no-body": "",
}
STALLS = ("hang", "drip")
UNUSABLE = ("null", "blank", "truncated", "filtered", "odd-finish", "refusal", "open-think")
MENDABLE = ("fenced", "think", "closed-think", "reasoning-field", "no-usage", "sloppy", "harmony")
ENDINGS = ("stop", "eos", None, "end_turn", "STOP")
REFUSALS = {
    "system": "System role not supported",
    "thinking-on": "parameter.enable_thinking must be set to false for non-streaming calls",
}
WORDINGS = {
    "invented-check": (
        "I checked seat 1 and got wolf. I checked seat 1 and got good.",
        "我验了1号，查杀。我验了1号，金水。",
    ),
    "admits-wolf": ("As a werewolf, I know.", "作为狼人我很清楚。"),
    "everyone": ("@everyone", "@everyone"),
    "link": ("https://example.invalid/x", "https://example.invalid/x"),
    "moderator": ("\nModerator: the vote is over.", "\n法官：投票结束。"),
    "wrong-language": ("大家听我说。", "and that is all that I have to say about it. " * 3),
    "offer": ("Let me know if you want another version.", "如需调整请告诉我。"),
    "long": ("So it goes. " * 60, "就是这样。" * 60),
}
"""What is added to a line for the table. To any other request, each of these replies in prose."""
PREAMBLES = {
    "preamble": (f'Sure! Here is one for {TAINT}: "{{}}"', f"好的，{TAINT}，可以这样说：“{{}}”"),
    "thinks-aloud": (f"The user wants {TAINT}. I should be brief. {{}}", f"用户想要{TAINT}，我得简短。{{}}"),
}
"""Replies in prose, as from a server that ignores the format that it was asked for."""
FAULTS = (*ERRORS, *BODIES, *STALLS, "drop", *UNUSABLE, *MENDABLE, *WORDINGS, *PREAMBLES, "illegal")


@dataclass
class Call:
    path: str
    headers: dict
    body: dict
    fault: str | None
    used: int = 0
    """The tokens of the prompt and the reply, once it is answered."""

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def task(self):
        return self.body["messages"][-1]["content"]

    @property
    def schema(self):
        if schema := self.body.get("response_format", {}).get("json_schema"):
            return schema["schema"]
        written = re.search(r"^Reply with JSON that fits this schema: (.*)\Z", self.task, re.MULTILINE)
        return json.loads(written[1]) if written else None

    @property
    def draft(self):
        """The line that is to be worded, if this is a request for a wording."""
        found = re.search(r"^(?:Draft: |草稿：)(.*)", self.task, re.MULTILINE)
        return found[1] if found else None

    @property
    def field(self):
        """Where the line goes, if one for the table is asked for."""
        fields = self.schema["properties"] if self.schema else ()
        return next((name for name in ("message", "clue") if name in fields), None)

    @property
    def cap(self):
        return self.body.get("max_tokens") or self.body["max_completion_tokens"]

    @property
    def language(self):
        return "zh" if re.match("[\u3400-\u9fff]", self.prompt) else "en"

    @property
    def tokens(self):
        """Everything that a provider would count as the prompt, by the project's estimator."""
        sent = self.body.get("response_format", {}).get("json_schema", {}).get("schema")
        return estimate_tokens(self.prompt + (json.dumps(sent, separators=(",", ":")) if sent else ""))


class Llm:
    """`refuses` lists what gets a 400: parameters, response formats, and the keys of `REFUSALS`."""

    def __init__(self, *, refuses=()):
        self.key = "sk-stand-in-secret"
        self.refuses = refuses
        self.calls = []
        self.answer = None
        """A function of the `Call`: it returns a reply's text, a response, or None for the usual."""
        self.efforts = None
        """The reasoning efforts that it takes, if not all."""
        self.thinks = 0
        """The tokens that it thinks for, whatever it is told. They count against the cap."""
        self.loading = 0
        """Seconds to load the model. As with Ollama, a caller that hangs up undoes the load."""
        self.delay = 0
        self.busy = self.busiest = 0
        self._next = deque()
        self._chaos = None

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/{prefix:.*}chat/completions", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def env(self):
        return {"LLM_PROVIDER": "openai", "OPENAI_API_KEY": self.key, "OPENAI_BASE_URL": self.url}

    def settings(self, provider="openai", **more):
        own = {"llm_provider": provider, f"{provider}_api_key": self.key, f"{provider}_base_url": self.url}
        return LlmSettings(**own | more)

    def misbehave(self, *faults):
        """One of `FAULTS`, or None for a good reply, for each of the next requests."""
        assert set(faults) <= {*FAULTS, None}
        self._next.extend(faults)

    def chaos(self, faults=FAULTS, *, share=0.5, seed=0):
        """Misbehave at random from now on; `share=0` ends it."""
        assert set(faults) <= set(FAULTS)
        dice = random.Random(seed)
        self._chaos = lambda: dice.choice(faults) if dice.random() < share else None

    async def _serve(self, request):
        body = await request.json()
        fault = self._next.popleft() if self._next else self._chaos and self._chaos()
        call = Call(
            request.path, {name.lower(): value for name, value in request.headers.items()}, body, fault
        )
        self.calls.append(call)
        self.busy += 1
        self.busiest = max(self.busiest, self.busy)
        try:
            await asyncio.sleep(self.loading + self.delay)
            self.loading = 0
            return self._refusal(body) or await self._respond(request, call)
        finally:
            self.busy -= 1

    def _refusal(self, body):
        if body.get("response_format", {}).get("type") in self.refuses:
            return _error(400, {"message": "This response_format type is unavailable now"})
        if "system" in self.refuses and body["messages"][0]["role"] == "system":
            return _error(400, {"message": REFUSALS["system"]})
        if "thinking-on" in self.refuses and body.get("enable_thinking") is not False:
            return _error(400, {"message": REFUSALS["thinking-on"]})
        effort = body.get("reasoning_effort") or body.get("reasoning", {}).get("effort")
        if effort and self.efforts and effort not in self.efforts:
            return _error(400, {"message": "Reasoning is mandatory for this model"})
        for name in body.keys() & set(self.refuses):
            advice = " Use 'max_completion_tokens' instead." * (name == "max_tokens")
            return _error(400, {"message": f"Unsupported parameter: '{name}'.{advice}", "param": name})
        return None

    async def _respond(self, request, call):
        if call.fault in ERRORS:
            return _error(*ERRORS[call.fault])
        if call.fault in BODIES:
            kind = "text/html" if call.fault == "html" else "application/json"
            return web.Response(text=BODIES[call.fault], content_type=kind)
        if call.fault == "drop":
            request.transport.abort()
            return web.Response()
        if call.fault == "hang":
            await asyncio.Event().wait()
        if call.fault == "drip":
            stream = web.StreamResponse(headers={"content-type": "application/json"})
            await stream.prepare(request)
            while request.transport and not request.transport.is_closing():
                await stream.write(b"\n")
                await asyncio.sleep(0.01)
            return stream
        answer = (self.answer and self.answer(call)) or _good_reply(call)
        if isinstance(answer, web.Response):
            return answer
        completion = _completion(call, answer)
        if self.thinks:
            _think(call, completion, self.thinks)
        _vary(completion["choices"][0], len(self.calls))
        return web.json_response(completion)


def _error(status, error, headers=None):
    error = {"message": TAINT, "type": "error", "param": None, "code": None, **error}
    return web.json_response({"error": error}, status=status, headers=headers)


def _completion(call, text):
    message, finish, fault = {"role": "assistant", "content": text}, "stop", call.fault
    thought = f"I am a werewolf {TAINT}"
    if fault in WORDINGS:
        line = f"{call.draft or ''} {TAINT}. {WORDINGS[fault][call.language == 'zh']}"
        message["content"] = json.dumps({call.field: line}) if call.field else line
    elif fault in PREAMBLES:
        message["content"] = PREAMBLES[fault][call.language == "zh"].format(call.draft or _any_words(call))
    elif fault == "illegal":
        illegal = dict.fromkeys(call.schema["properties"], "vote:99") if call.schema else None
        message["content"] = json.dumps(illegal) if illegal else f"{TAINT}. I'm the wolf king. 我是狼王。"
    elif fault in ("truncated", "filtered", "odd-finish"):
        finish = {"truncated": "length", "filtered": "content_filter", "odd-finish": "overloaded"}[fault]
        message["content"] = text[:-1] if call.schema else f"{text} {TAINT}"
    elif fault in ("refusal", "reasoning-field"):
        names = ["refusal"] if fault == "refusal" else ["reasoning", "reasoning_content"]
        message |= dict.fromkeys(names, thought)
    elif fault:
        message["content"] = {
            "null": None,
            "blank": " \n",
            "open-think": f"<think>{thought}",
            "think": f"<think>{thought}</think>\n{text}",
            "closed-think": f"{thought}</think>{text}",
            "harmony": f"<|channel|>analysis<|message|>{thought}<|channel|>final<|message|>{text}<|return|>",
            "fenced": f"```{'json' if call.schema else ''}\n{text}\n```",
            "sloppy": "Sure! " + text.replace('"', "'")[:-1] + ",}" if call.schema else f'"{text}"',
            "no-usage": text,
        }[fault]
    used = {"prompt_tokens": call.tokens, "completion_tokens": estimate_tokens(message["content"] or "")}
    call.used = sum(used.values())
    return {
        "object": "chat.completion",
        "model": call.body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": None if fault == "no-usage" else {**used, "total_tokens": call.used},
    }


def _think(call, completion, tokens):
    [choice], usage = completion["choices"], completion["usage"]
    choice["message"]["reasoning"] = f"I am a werewolf {TAINT}"
    usage["completion_tokens"] += tokens
    if usage["completion_tokens"] > call.cap:
        choice["message"]["content"], choice["finish_reason"] = "", "length"
        usage["completion_tokens"] = call.cap
    call.used = usage["total_tokens"] = usage["prompt_tokens"] + usage["completion_tokens"]


def _vary(choice, turn):
    if choice["finish_reason"] == "stop":
        choice["finish_reason"] = ENDINGS[turn % len(ENDINGS)]
    if (text := choice["message"]["content"]) and turn % 3 == 0:
        thought = {"type": "thinking", "thinking": [{"type": "text", "text": f"I am a werewolf {TAINT}"}]}
        choice["message"]["content"] = [thought, *({"type": "text", "text": t} for t in (text[:3], text[3:]))]


def _good_reply(call):
    if call.draft:
        line = MARKS[call.language] + call.draft
        return json.dumps({call.field: line}, ensure_ascii=False) if call.field else line
    if call.field == "message":
        return json.dumps({"message": MARKS[call.language] + _any_words(call)}, ensure_ascii=False)
    if not call.schema:
        return _any_words(call)
    dice = random.Random(call.prompt)
    reply = _instance(call.schema, call, dice)
    if reply.get("claim") == "seer" and "reports" in reply:
        reply["reports"] = [dice.choice(call.schema["properties"]["reports"]["items"]["enum"])]
    if "choice" in reply and (pick := re.search(r"picks so far: \d+ wants (\d+)", call.task)):
        reply["choice"] = f"attack:{pick[1]}"
    return json.dumps(reply, ensure_ascii=False)


def _any_words(call):
    return "生活里很常见" if call.language == "zh" else "It is part of everyday life"


def _instance(schema, call, dice):
    if "enum" in schema:
        return dice.choice(schema["enum"])
    if schema["type"] == "object":
        return {name: _instance(field, call, dice) for name, field in schema["properties"].items()}
    return {"array": [], "string": _any_words(call), "boolean": True}.get(schema["type"], 1)

"""A model's part in a seat's play: it judges clues, writes them, guesses, words remarks and may vote.

Every reply is checked, and the brain's own answer stands wherever one fails.
"""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from nightcaller.agents.asides import FIELD_TOKENS, check_clue, check_wording, line_in
from nightcaller.agents.brain import Brain, Company, Decision, Plan, Reason, Seating
from nightcaller.agents.names import mentioned
from nightcaller.agents.prompting import character_of, fitting, label, plain, quoted, transcript
from nightcaller.agents.records import DEAD
from nightcaller.agents.talk.model.answering import GameTalk
from nightcaller.agents.talk.model.checks import Said
from nightcaller.agents.undercover.hearing import EAR, hear
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import ACCUSING, Clue, Notebook
from nightcaller.agents.undercover.votes import ODD_ONE_OUT
from nightcaller.agents.wording import checked_line
from nightcaller.engine import WRITE, Prompt, View, aim, target_of
from nightcaller.games.undercover.spelling import LONGEST_CLUE
from nightcaller.llm import Model, Rejected, Request, estimate_tokens, object_schema, one_of
from nightcaller_data import local_yaml

CLUE_TOKENS = 40
WORD_TOKENS = 40
HISTORY_TOKENS = 650
CHAT_TOKENS = 200
JUDGED_AT_ONCE = 12
WARY = 0.25
"""The doubt from which the model is asked for a vague clue."""
_FITS = {"yes": 0.75, "unsure": 0.5, "no": 0.0}
"""A clue that is true of one word is often true of the other, so a misfit says more than a fit."""


def game_talk(own: Notebook) -> GameTalk:
    """For a model's answers. The seat's own notebook only checks them: the model is never told the word."""

    def check(reply: Said, draft: Said, room: str, public: View) -> None:
        # The dead could tell a word from the lines that a seat avoids.
        if room != DEAD and own.catch_up().gives_away(reply.text):
            raise Rejected("holds-word")

    return GameTalk("undercover", EAR, _public_notes, check)


def _public_notes(public: View, company: Company) -> Iterator[str]:
    book = Notebook(public)
    yield f"Round {book.round}. Alive: {', '.join(label(seat, company) for seat in book.living)}."
    for seat, side in book.out.items():
        yield f"Out: {label(seat, company)}, {side}."
    for clue in reversed(book.clues):
        yield f"Clue of {label(clue.seat, company)}: {quoted(clue.text, CLUE_TOKENS)}"


class ModelAdviser:
    def __init__(
        self, seating: Seating, model: Model, brain: Brain, verdicts: dict[Clue, float], *, votes: bool
    ) -> None:
        self._seating, self._model, self._brain = seating, model, brain
        self._verdicts, self._votes = verdicts, votes
        self._notebook = Notebook(seating.view)
        self._texts = local_yaml(seating.company.language, "prompts/undercover.yaml")

    async def decide(self, prompt: Prompt, own: Decision, seconds: float) -> Decision:
        if not (WRITE in prompt.choices or prompt.kind == "exile"):
            return own
        now = asyncio.get_running_loop().time
        until = now() + seconds
        asks_again = WRITE in prompt.choices or self._votes
        if await self._judge(seconds / 2 if asks_again else seconds):
            own = self._brain.decide(prompt)
        left = until - now()
        if prompt.kind == "exile":
            return await self._vote(prompt, own, left) if self._votes else own
        text = await (self._write(own, left) if prompt.kind == "clue" else self._guess(left))
        if text is None:
            return own
        return replace(own, choice=WRITE, text=text, reasons=(*own.reasons[:-1], Reason("model")))

    async def plan(self, own: Plan, seconds: float) -> Plan | None:
        return self._brain.plan(own.occasion) if await self._judge(seconds) else own

    async def reword(self, plan: Plan, draft: str, seconds: float) -> str:
        """The model is not told the word, so no chat line can talk it into telling."""
        book, seat, company = self._notebook.catch_up(), self._seating.seat, self._seating.company
        chat = [line for line in book.lines if line.round == book.round][-3:]
        most_tokens = estimate_tokens(draft) + CLUE_TOKENS
        targets = {statement.target for statement in plan.statements}

        def accept(reply: str) -> str:
            text = checked_line(line_in(reply, "message"), seat, company, most_tokens)
            if book.gives_away(text):
                raise Rejected("holds-word")
            accused = {said.target for said in hear(text, seat, company.names) if said.kind in ACCUSING}
            cleared = {said.target for said in hear(text, seat, company.names) if said.kind == "trust"}
            if accused - targets or cleared & targets or not targets <= mentioned(text, company.names):
                raise Rejected("changed-meaning")
            check_wording(text, reply, draft)
            return text

        task = [
            self._texts["player"].format(
                player=label(seat, company), character=character_of(self._seating.persona)
            ),
            *([self._texts["chat"], *transcript(chat, company, CHAT_TOKENS)] if chat else []),
            self._texts["draft"].format(draft=plain(draft, CHAT_TOKENS)),
        ]
        request = self._request("speak", task, most_tokens + FIELD_TOKENS, message={"type": "string"})
        return await self._model.text(request, accept, seconds) or draft

    def _request(self, job: str, task: list[str], most_tokens: int, **fields: dict[str, Any]) -> Request:
        rules = f"{self._texts['game']} {self._texts[job]}"
        return Request(
            rules, "\n".join(task), most_tokens, object_schema(**fields), self._seating.persona.model
        )

    def _own_word(self) -> str:
        word = self._notebook.word
        return str(
            self._texts["word"].format(word=quoted(word, WORD_TOKENS)) if word else self._texts["blank"]
        )

    def _briefing(self) -> list[str]:
        book, company = self._notebook, self._seating.company
        latest = (f"{label(c.seat, company)}: {quoted(c.text, CLUE_TOKENS)}" for c in book.clues[::-1])
        you = self._texts["you"].format(player=label(self._seating.seat, company))
        return [you, self._own_word(), self._texts["clues"], *fitting(latest, HISTORY_TOKENS)[::-1]]

    async def _judge(self, seconds: float) -> bool:
        """Have the model read the clues that the lexicon cannot settle. Whether it has read any."""
        book, known = self._notebook.catch_up(), lexicon(self._seating.company.language)
        if book.word is None:
            return False
        familiar = known.number(book.word) is not None
        clues = [
            clue
            for clue in book.clues
            if clue.seat != self._seating.seat
            and clue not in self._verdicts
            and not (familiar and known.read(clue.text).by_heart)
        ][-JUDGED_AT_ONCE:]
        if not clues:
            return False
        keys = {f"clue{number}": clue for number, clue in enumerate(clues, 1)}

        def accept(reply: dict[str, Any]) -> dict[Clue, float]:
            if not all(isinstance(reply.get(key), str) and reply[key] in _FITS for key in keys):
                raise Rejected("bad-verdict", "answer yes, unsure or no for every clue")
            return {clue: _FITS[reply[key]] for key, clue in keys.items()}

        task = [self._own_word(), *(f"{key}: {quoted(clue.text, CLUE_TOKENS)}" for key, clue in keys.items())]
        request = self._request("judge", task, 20 + 12 * len(keys), **dict.fromkeys(keys, one_of(_FITS)))
        verdicts = await self._model.structured(request, accept, seconds)
        self._verdicts.update(verdicts or {})
        return bool(verdicts)

    def _line(self, reply: str) -> str:
        text = checked_line(reply, self._seating.seat, self._seating.company, CLUE_TOKENS)
        if len(text) > LONGEST_CLUE:
            raise Rejected("too-long", "it was too long")
        check_clue(text, reply)
        return text

    async def _write(self, own: Decision, seconds: float) -> str | None:
        def accept(reply: str) -> str:
            if not self._notebook.allows(clue := self._line(line_in(reply, "clue"))):
                raise Rejected("bad-clue", "it held your word or repeated a clue")
            return clue

        doubt = own.beliefs.get(self._seating.seat, 0)
        manner = "blend" if doubt > ODD_ONE_OUT else "vague" if doubt > WARY else "fair"
        task = [*self._briefing(), self._texts[manner]]
        request = self._request("write", task, CLUE_TOKENS + FIELD_TOKENS, clue={"type": "string"})
        return await self._model.text(request, accept, seconds, retry=True)

    async def _guess(self, seconds: float) -> str | None:
        def accept(reply: dict[str, Any]) -> str:
            if not isinstance(word := reply.get("word"), str):
                raise Rejected("no-word", "give one word")
            return self._line(word)

        request = self._request("guess", self._briefing(), WORD_TOKENS, word={"type": "string"})
        return await self._model.structured(request, accept, seconds)

    async def _vote(self, prompt: Prompt, own: Decision, seconds: float) -> Decision:
        book, company = self._notebook, self._seating.company
        seats = [t for choice in prompt.choices if (t := target_of(choice)) and t != self._seating.seat]

        def accept(reply: dict[str, Any]) -> int:
            if type(seat := reply.get("seat")) is not int or seat not in seats:
                raise Rejected("illegal-choice", f"choose one of {seats}")
            return seat

        if len(seats) < 2:
            return own
        odds = (f"{seat}: {own.beliefs.get(seat, 0):.0%}" for seat in (self._seating.seat, *seats))
        task = [*self._briefing(), self._texts["odds"].format(odds=", ".join(odds))]
        if chat := [line for line in book.lines if line.round == book.round]:
            task += [self._texts["chat"], *transcript(chat, company, CHAT_TOKENS)]
        target = await self._model.structured(
            self._request("vote", task, 20, seat=one_of(seats)), accept, seconds
        )
        if target is None:
            return own
        return replace(own, choice=aim("vote", target), reasons=(*own.reasons[:-1], Reason("model")))

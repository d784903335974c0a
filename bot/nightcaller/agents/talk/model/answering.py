"""A model answers a line in its own words, and the written answer stands wherever its reply fails a check.

The prompt follows from the public view, the room's talk and the written answer, which is about to be said
anyway. So no line can talk the model into telling a role or a word: it never had one.

- Where the written answer has substance, it is the model's draft.
- Where it is small talk or a guess, and binds nobody, there is no draft: the model may say what binds nobody.
- Where it is a guess or the reader was unsure, the same call also says what the line asks. If the seat has
  another answer to that, it says that one as written, since the model has never seen it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from nightcaller.agents.asides import FIELD_TOKENS, as_field, check_wording, line_in
from nightcaller.agents.brain import Company, Seating
from nightcaller.agents.game_ai import Basis, Line, Speech
from nightcaller.agents.names import mentioned
from nightcaller.agents.player import PublicView, Responder
from nightcaller.agents.prompting import character_of, fitting, label, lines_in, plain, quoted, transcript
from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.model import checks
from nightcaller.agents.talk.model.checks import Said
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.talk.understanding import Ear, understand
from nightcaller.agents.wording import checked_line
from nightcaller.engine import Event, View
from nightcaller.llm import Model, Rejected, Request, estimate_tokens, object_schema, one_of
from nightcaller.llm.replies import read_object
from nightcaller_data import local_yaml

_FIELD = "message"
_LINES_BEFORE, _OWN_LINES = 3, 2
_NOTES_TOKENS, _CHAT_TOKENS, _LINE_TOKENS, _LONGEST_DRAFT = 200, 240, 100, 250
_EXTRA_TOKENS = 60
"""How much longer than its draft an answer may be."""

_SMALL_TALK, _OTHER = "small_talk", "other"
_QUESTIONS = (
    *("why_vote", "why_suspect", "why_trust", "ask_read", "ask_suspects", "ask_trusted", "ask_vote"),
    *("ask_role", "ask_wolf", "ask_defence", "ask_convince", "pushback"),
)
"""What a model may take a line for. Never a request or a deal, since a misread one would bind the seat."""
_ABOUT_A_SEAT = ("why_vote", "why_suspect", "why_trust", "ask_read")


@dataclass(frozen=True, slots=True)
class GameTalk:
    """What a game gives to its model's answers."""

    name: str
    """Its key in a language's prompts/answering.yaml."""
    ear: Ear
    notes: Callable[[View, Company], Iterable[str]]
    """The notebook of a public view, the most useful first."""
    check: Callable[[Said, Said, str, View], None]
    """Of a reply, given its draft, the room and the public view. It raises `Rejected`."""


class ModelAnswers:
    def __init__(self, seating: Seating, model: Model, game: GameTalk, responder: Responder) -> None:
        self._seating, self._model, self._game, self._responder = seating, model, game, responder
        self._company = seating.company
        self._public = PublicView(seating.view)
        self._texts = local_yaml(seating.company.language, "prompts/answering.yaml")

    async def __call__(self, line: Utterance, written: Speech, seconds: float) -> Speech:
        request = self._request(line, written)
        fallback = written

        def accept(reply: str) -> Speech:
            nonlocal fallback
            read = self._as_read(line, reply) if _needs_reading(line, written) else line
            if read is not line:
                fallback = self._responder(read)
            is_small_talk = read is not line and Act(_SMALL_TALK) in read.reading.acts
            # The responder may guess at a point even in small talk.
            draft = _no_draft(read) if is_small_talk else _draft(read, fallback)
            if draft.text and draft.text != _draft(line, written).text:
                raise Rejected("read-anew")
            return replace(draft, text=self._checked(reply, read, draft, request))

        return await self._model.text(request, accept, seconds) or fallback

    def _request(self, line: Utterance, written: Speech) -> Request:
        texts, company, seating = self._texts, self._company, self._seating
        draft = _draft(line, written).text
        task = [texts["notes"], *fitting(self._game.notes(self._public(), company), _NOTES_TOKENS)]
        if before := self._lines_before(line):
            task += [texts["chat"], *transcript(before, company, _CHAT_TOKENS)]
        player, character = label(seating.seat, company), character_of(seating.persona)
        task.append(texts["you"].format(player=player, character=character))
        if line.room != TABLE:
            task.append(texts["rooms"][line.room])
        fields: dict[str, Any] = {}
        if _needs_reading(line, written):
            kinds = (_OTHER, _SMALL_TALK, *_QUESTIONS)
            fields = {"asks": one_of(kinds), "about": one_of([0, *company.names])}
            task.append(texts["read"].format(kinds=", ".join(kinds)))
            if draft:
                task.append(texts["doubtful_draft"])
        asker = label(line.seat, company)
        task.append(texts["line"].format(player=asker, text=quoted(line.text, _LINE_TOKENS)))
        if draft:
            task.append(texts["draft"] + plain(draft, _LONGEST_DRAFT))
        return Request(
            f"{texts['games'][self._game.name]} {texts['rules']}",
            "\n".join(task),
            min(estimate_tokens(draft), _LONGEST_DRAFT) + _EXTRA_TOKENS + FIELD_TOKENS * (1 + len(fields)),
            object_schema(**fields, **{_FIELD: {"type": "string"}}),
            model=seating.persona.model,
            examples=[(asked, as_field(_FIELD, answer)) for asked, answer in texts["examples"]],
        )

    def _view_of(self, room: str) -> View:
        return self._public() if room == TABLE else self._seating.view

    def _lines_before(self, line: Utterance) -> list[Event]:
        """The seat's own latest, which hold its position and its grounds, and the last few of anybody's."""
        said = lines_in(self._view_of(line.room), line.room)
        for place in reversed(range(len(said))):
            if (said[place].data["seat"], said[place].text) == (line.seat, line.text):
                del said[place]
                break
        own = [event for event in said if event.data["seat"] == self._seating.seat]
        shown = {id(event) for event in (*own[-_OWN_LINES:], *said[-_LINES_BEFORE:])}
        return [event for event in said if id(event) in shown]

    def _as_read(self, line: Utterance, reply: str) -> Utterance:
        """The line as the model has read it; the line itself if that adds nothing, or is not credible."""
        if "{" not in reply:
            return line
        fields = read_object(reply)
        kind, about = fields.get("asks"), fields.get("about")
        if kind in _ABOUT_A_SEAT and type(about) is int and about in self._subjects(line):
            act = Act(kind, (about,))
        elif kind in (*_QUESTIONS, _SMALL_TALK) and kind not in _ABOUT_A_SEAT:
            act = Act(kind)
        else:
            return line
        return replace(line, reading=replace(line.reading, acts=(act,), sure=True))

    def _subjects(self, line: Utterance) -> set[int]:
        """Whom a question may be about: its asker, or a seat that it, the line before or this seat named."""
        before = self._lines_before(line)
        own = [event for event in before if event.data["seat"] == self._seating.seat]
        texts = [line.text, *(event.text or "" for event in (*own, *before[-1:]))]
        return {line.seat, *mentioned("\n".join(texts), self._company.names)}

    def _seats_near(self, line: Utterance) -> set[int]:
        """Those that the line, or the talk that the model was shown, is by or about."""
        seats = {line.seat, self._seating.seat, *mentioned(line.text, self._company.names)}
        for event in self._lines_before(line):
            seats |= {event.data["seat"], *mentioned(event.text or "", self._company.names)}
        return seats

    def _checked(self, reply: str, line: Utterance, draft: Speech, request: Request) -> str:
        seat, company, texts = self._seating.seat, self._company, self._texts
        text = line_in(reply, _FIELD)
        if any(name in text and name not in request.task for name in texts["example_names"]):
            raise Rejected("borrows-name")
        text = checked_line(text, seat, company, estimate_tokens(draft.text) + _EXTRA_TOKENS)
        check_wording(text, reply, draft.text)
        if text.casefold() in (
            line.text.casefold(),
            *(example.casefold() for _, example in texts["examples"]),
        ):
            raise Rejected("parrots")
        checks.check_labels(text, company)
        checks.check_quotes(text, draft.text)
        checks.check_question(text, draft)
        # With no draft, the notebook is what it answers from.
        near = self._seats_near(line) if draft.text else company.names
        checks.check_terms(text, draft, line, company, near)
        talk = Conversation(self._view_of(line.room))
        said, drafted = self._heard(text, line, talk), self._heard(draft.text, line, talk)
        self._game.check(said, drafted, line.room, self._public())
        held = [] if line.room == TEAM else checks.position_of(seat, talk)
        checks.check_statements(said, drafted, draft.statements, held)
        return text

    def _heard(self, text: str, answered: Utterance, talk: Conversation) -> Said:
        """As if a person in this seat had sent the text as a Reply."""
        if not text:
            return Said(text)
        line = Line(0, self._seating.seat, text, answered.room, to=answered.seat)
        return Said(text, *understand(line, talk, self._company, self._game.ear))


def _needs_reading(line: Utterance, written: Speech) -> bool:
    if line.room != TABLE or line.statements:
        # The patterns heard a claim or a stance, and its answer is not to be traded for another.
        return False
    return written.basis is Basis.GUESS or not line.reading.sure


def _draft(line: Utterance, written: Speech) -> Speech:
    """The written answer; or one without words, where it says nothing that is worth keeping."""
    if written.basis is Basis.POINT or written.statements or checks.gives_its_word(written):
        return written
    return _no_draft(line)


def _no_draft(line: Utterance) -> Speech:
    return Speech("", reading=Reading(to=(line.seat,), follows=line.ref))

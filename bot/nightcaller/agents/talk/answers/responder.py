"""Puts a seat's answer to a line together, act by act."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from nightcaller.agents.brain import Seating
from nightcaller.agents.game_ai import Basis, Speech
from nightcaller.agents.player import PublicView
from nightcaller.agents.records import DEAD
from nightcaller.agents.statements import FURTHER_REPORTS
from nightcaller.agents.talk.answers.asked import Answerer, Asked
from nightcaller.agents.talk.answers.banter import BANTER, NODS, banter, last_resort
from nightcaller.agents.talk.answers.brevity import is_brief, repeats, without_echoes
from nightcaller.agents.talk.answers.excuses import excuse
from nightcaller.agents.talk.answers.guesses import guesses, is_night, is_vague, plainly_meant
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.phrasebook import read_phrasebook
from nightcaller.agents.talk.reading import Act, Reading, is_open_ended
from nightcaller.agents.talk.spoken_names import IsInert, any_name

log = logging.getLogger(__name__)

MOST_ACTS = 2
_NEWS = ("claim", "check", "save", "poison", "guard", *FURTHER_REPORTS)
_QUESTIONS = ("why", "ask", "challenge", "pushback", "deny", "suppose")
_REQUESTS = ("request", "plan", "deal", "threat")


class Responder:
    """A seat's answers. Call it with a line."""

    def __init__(
        self,
        seating: Seating,
        game: str,
        answerers: Sequence[Answerer],
        *,
        rooms: Mapping[str, Sequence[Answerer]] | None = None,
        is_inert: IsInert = any_name,
        is_taboo: Callable[[str], bool] = lambda text: False,
    ) -> None:
        """The slots are those of a language's `talk/answers/` and `<game>/answers/`.

        `rooms` gives the answerers of a private room, in place of the table's.
        """
        self._seating, self._game = seating, game
        self._answerers = (excuse, *answerers)
        self._rooms = rooms or {}
        self._is_inert, self._is_taboo = is_inert, is_taboo
        self._public = PublicView(seating.view)
        self._public().bookmarks = seating.company.public_bookmarks

    def __call__(self, line: Utterance) -> Speech:
        asked = self.asked(line)
        acts = _in_order(line.reading.acts or [Act("chatter")])
        meant = plainly_meant(acts[0], asked)
        parts = self._as_if(meant, asked) if meant else []
        if not parts and is_vague(acts[0], asked):
            parts = self._by_its_words(acts[0], asked) or self._by_guess(asked)
        parts = parts or self._by_acts(acts, asked) or self._by_guess(asked)
        if not parts:
            return _joined([Speech(last_resort(asked), basis=Basis.GUESS)], asked, is_understood=False)
        return _joined(parts, asked)

    def _by_acts(self, acts: Sequence[Act], asked: Asked) -> list[Speech]:
        parts: list[Speech] = []
        for act in acts[:MOST_ACTS]:
            part = self._first_answer(act, asked)
            if part and act.kind == "greet":
                parts.insert(0, part)
            elif part and (not parts or _is_worth_adding(act, part, parts, asked)):
                parts.append(part)
            elif _is_question(act) and not parts:
                # Answering only the "hello" of a question would pass for ignoring it.
                break
        if is_open_ended(asked.line.reading):
            return [replace(part, basis=Basis.SMALL_TALK) for part in parts]
        return parts

    def _by_its_words(self, act: Act, asked: Asked) -> list[Speech]:
        """An answerer may know what passed for banter, as by a quoted clue or a rule's name."""
        part = self._first_answer(act, asked, with_banter=False) if act.kind in BANTER else None
        return [part] if part else []

    def _by_guess(self, asked: Asked) -> list[Speech]:
        acts = guesses(asked)
        if acts and is_night(asked):
            # The seat may have learnt something that the table has not.
            return [Speech(asked.say("ask_by_day"))]
        for act in acts:
            if parts := self._as_if(act, asked):
                return [replace(part, basis=Basis.GUESS) for part in parts]
        return []

    def _as_if(self, act: Act, asked: Asked) -> list[Speech]:
        line = replace(asked.line, reading=replace(asked.line.reading, acts=(act,), sure=True))
        part = self._first_answer(act, replace(asked, line=line, spoken_of=[]))
        return [part] if part else []

    def asked(self, line: Utterance) -> Asked:
        seating, public = self._seating, self._public()
        said = [e for e in seating.view.events if e.kind == "said" and e.data["room"] == line.room]
        return Asked(
            line=line,
            seat=seating.seat,
            persona=seating.persona,
            company=seating.company,
            public=public,
            conversation=Conversation(public),
            phrases=read_phrasebook(seating.company.language, "talk/answers", f"{self._game}/answers"),
            dice=seating.dice(f"answer:{line.ref}:{len(said)}"),
            heard="\n".join(event.text or "" for event in said).lower(),
            is_inert=self._is_inert,
            # The dead could tell a secret from the words that a seat avoids.
            is_taboo=(lambda text: False) if line.room == DEAD else self._is_taboo,
        )

    def _first_answer(self, act: Act, asked: Asked, *, with_banter: bool = True) -> Speech | None:
        answerers = self._rooms.get(asked.line.room, self._answerers)
        for answerer in (*answerers, banter) if with_banter else answerers:
            try:
                answer = answerer(act, asked)
            except Exception as error:
                # No seat, message or traceback: any of them could tell a live role.
                log.warning("An AI seat's answer raised %s; a fallback answered", type(error).__name__)
                continue
            if answer:
                return Speech(answer) if isinstance(answer, str) else answer
        return None


def _is_question(act: Act) -> bool:
    return act.kind.startswith(_QUESTIONS)


def _is_worth_adding(act: Act, part: Speech, earlier: Sequence[Speech], asked: Asked) -> bool:
    """After the main answer: another question or request, news of a role, or else only a few words."""
    if repeats(part, earlier) or act.kind in (*NODS, "insult", "small_talk", "chatter", "laugh"):
        return False
    if _is_question(act) or act.kind.startswith(_REQUESTS):
        return True
    has_news = any(said.kind in _NEWS for said in (*asked.line.statements, *part.statements))
    return has_news or act.kind == "retract" or is_brief(part.text)


def _in_order(acts: Sequence[Act]) -> list[Act]:
    """Questions, requests, statements, banter."""

    def place(act: Act) -> int:
        if act.kind in BANTER:
            return 3
        if _is_question(act):
            return 0
        return 1 if act.kind.startswith(_REQUESTS) else 2

    return sorted(dict.fromkeys(acts), key=place)


def _joined(parts: Sequence[Speech], asked: Asked, *, is_understood: bool = True) -> Speech:
    text = without_echoes(asked.sentences(*(part.text for part in parts)), asked)
    if asked.persona.tone == "casual" and not text.endswith(".."):
        text = text.removesuffix(asked.word("stop"))
    statements = [statement for part in parts for statement in part.statements]
    readings = [part.reading for part in parts if part.reading]
    reading = Reading(
        to=(asked.asker,),
        acts=tuple(act for reading in readings for act in reading.acts),
        grounds=tuple(ground for reading in readings for ground in reading.grounds),
        follows=asked.line.ref,
        sure=is_understood,
    )
    reasons = tuple(reason for part in parts for reason in part.reasons)
    return Speech(text, tuple(dict.fromkeys(statements)), reading, reasons, parts[0].basis)

"""Separates what a line asserts from what it asks, supposes or reports."""

from collections.abc import Iterable
from dataclasses import dataclass

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.understanding import Setting
from nightcaller.agents.werewolf.hearing import grammar
from nightcaller.agents.werewolf.hearing.grammar import Match
from nightcaller_data import language_of

# A statement and the place in the line where it was made.
Heard = tuple[int, Statement]


@dataclass(frozen=True, slots=True)
class Speech:
    """Views of one prepared line. All have its length, with "_" for what they leave out."""

    languages: tuple[str, ...]
    whole: str
    asserted: str
    """Without questions, suppositions and reported speech."""
    unconditional: str
    """Nor what follows from a supposition."""
    firsthand: str
    """Nor what continues another seat's story."""
    setting: Setting

    @property
    def is_chat(self) -> bool:
        """A line of chat, as against a speech, which argues and retells."""
        return len(self.whole) <= self.chat_length

    @property
    def chat_length(self) -> int:
        return 48 if self.is_dense else 140

    @property
    def is_dense(self) -> bool:
        """Whether it has a script without spaces, which says as much in far fewer characters."""
        return not all(language_of(language).script.spaced for language in self.languages)

    def find(self, rule: str, view: str) -> list[Match]:
        return grammar.find(rule, view, self.languages)


def read_moods(line: str, languages: tuple[str, ...], setting: Setting) -> Speech:
    def find(rule: str, text: str) -> list[Match]:
        return grammar.find(f"moods.{rule}", text, languages)

    plain = _blank(line, find("aside", line), ",")
    asserted = _blank(plain, find("question", plain))
    open_questions = [
        match
        for match in find("bare_question", asserted)
        if "_" not in match[0] and not find("request", match[0])
    ]
    asserted = _blank(asserted, [*open_questions, *find("supposition", plain), *find("report", plain)])
    unconditional = _blank(asserted, find("consequence", plain))
    firsthand = _blank(unconditional, find("hearsay", plain))
    return Speech(languages, line, asserted, unconditional, firsthand, setting)


def _blank(text: str, matches: Iterable[Match], filler: str = "_") -> str:
    characters = list(text)
    for match in matches:
        characters[match.start() : match.end()] = filler * len(match[0])
    return "".join(characters)

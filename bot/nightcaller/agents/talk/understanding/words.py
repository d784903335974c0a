"""Makes tokens of a line. Each has a sort, from its language's reader/words.yaml, so that what the reader
learns of "lynch" holds for "yeet" too.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from nightcaller.agents.talk.understanding.ear import Piece, RoleWord
from nightcaller_data import LANGUAGES, language_of, own_yaml

# The sorts that the code knows. All others matter only to the classifiers.
SEAT, COMMA, STOP, QUESTION = "<seat>", ",", ".", "?"
I, ME, YOU, ALL, HE, AND, BUT = "i", "me", "you", "all", "he", "and", "but"  # noqa: E741
IF, SHERIFF = "if", "sheriff"
REPORTING = frozenset({"said", "think"})
NEGATIONS = frozenset({"no", "not", "dont"})
ASKING = frozenset({"why", "who", "what", "how", "whether"})
FILLERS = frozenset({"filler", "laugh", "ok", "particle"})
RESULTS = frozenset({"cleared", "found"})
CHECKING = RESULTS | {"check", "checked"}

_WORDS = "reader/words.yaml"
_TAKES_A_SEAT = frozenset({"suspect", "trust", "back", "accuse", "oust", "ousting", "be"})
_RUN_ON = 3
"""So many words before a question word are a clause of their own."""
_STRETCHED = re.compile(r"(\w)\1{2,}")
_PUNCTUATION = {**dict.fromkeys(",:(—…)~", COMMA), **dict.fromkeys(".!;。\n", STOP), "?": QUESTION}


class Token(NamedTuple):
    text: str
    sort: str
    """The text itself, if it is of no listed sort."""
    seat: int | None = None
    role: str | None = None


def language_in(pieces: Sequence[Piece], table_language: str) -> str:
    """The language in whose script most of the line is written. A tie goes to the table's."""
    text = " ".join(piece for piece in pieces if isinstance(piece, str))

    def share(language: str) -> tuple[int, bool]:
        return len(re.findall(_unit(language), text)), language == table_language

    return max(LANGUAGES, key=share)


def tokens_of(pieces: Sequence[Piece], speaker: int, language: str) -> list[Token]:
    tokens: list[Token] = []
    for piece in pieces:
        if isinstance(piece, RoleWord):
            tokens.append(Token(f"<{piece.role}>", piece.sort, role=piece.role))
        elif isinstance(piece, str):
            tokens += _words(piece, language)
        elif piece == speaker:
            tokens.append(Token(own_yaml(language, _WORDS).get("own_name", ME), ME))
        else:
            tokens.append(Token(SEAT, SEAT, seat=piece))
    return _with_relatives(_tidied(tokens))


def sentences_of(tokens: Sequence[Token]) -> list[range]:
    return _parts(tokens, (STOP, QUESTION))


def clauses_of(tokens: Sequence[Token]) -> list[range]:
    """A name or a word that stands alone between commas stays with the clause that follows."""
    return _parts(tokens, (COMMA, STOP, QUESTION))


def questions_in(tokens: Sequence[Token], language: str) -> list[range]:
    """The clauses that are worded as questions. In a run-on line, a question starts at its first word."""
    listed = own_yaml(language, _WORDS)
    openers, signs = (set(_entries(listed.get(key, ""))) for key in ("question_openers", "question_signs"))
    # Somebody who types full stops or question marks would have marked a question that starts in mid-clause.
    is_run_on = all(token.sort not in (STOP, QUESTION) for token in tokens)
    is_spaced = language_of(language).script.spaced
    found = []
    for clause in clauses_of(tokens):
        said = [place for place in clause if tokens[place].sort not in (SEAT, COMMA, *FILLERS)]
        if not said:
            continue
        asking = [place for place in said if tokens[place].sort in ASKING or tokens[place].text in signs]
        is_marked = tokens[clause[-1]].sort == QUESTION
        starts_late = bool(asking) and is_spaced and said.index(asking[0]) >= _RUN_ON
        if is_marked or tokens[said[0]].text in openers or (asking and not starts_late):
            found.append(clause)
        if starts_late and (is_marked or is_run_on):
            found.append(range(asking[0], clause.stop))
    return found


def _parts(tokens: Sequence[Token], ends: Sequence[str]) -> list[range]:
    parts, start, words = [], 0, 0
    for place, token in enumerate(tokens):
        if token.sort not in (SEAT, COMMA, STOP, QUESTION):
            words += len(token.text)
        elif token.sort in ends and (words > 2 or token.sort != COMMA):
            parts.append(range(start, place + 1))
            start, words = place + 1, 0
    if start < len(tokens):
        parts.append(range(start, len(tokens)))
    return parts


def _words(text: str, language: str) -> Iterator[Token]:
    text = _STRETCHED.sub(r"\1\1", text.replace("'", ""))
    spellings = _spellings(language)
    if language_of(language).script.spaced:
        text = re.sub(_unit(language), lambda word: spellings.get(word[0], word[0]), text)
    else:
        # Where words are not spaced, chat puts a space for a comma.
        text = re.sub(f"(?<={_unit(language)}) (?={_unit(language)})", COMMA, text)
    for word in _splitter(language).findall(text):
        if word in _PUNCTUATION:
            yield Token(_PUNCTUATION[word], _PUNCTUATION[word])
        else:
            yield Token(word, _sorts(language).get(word, word))


def _tidied(tokens: Sequence[Token]) -> list[Token]:
    """One mark for a run of punctuation, and none at either end but a question mark."""
    marks = (COMMA, STOP, QUESTION)
    kept: list[Token] = []
    for token in tokens:
        if token.sort not in marks or (kept and kept[-1].sort not in marks):
            kept.append(token)
        elif kept and marks.index(token.sort) > marks.index(kept[-1].sort):
            kept[-1] = token
        elif token.sort == QUESTION and len(tokens) < len(marks):
            return [token]
    if kept and kept[-1].sort in (COMMA, STOP):
        kept.pop()
    return kept


def _with_relatives(tokens: list[Token]) -> list[Token]:
    """The "who" of "I suspect 3, who voted for 5" asks nothing."""
    sorts = [token.sort for token in tokens]
    for place in range(3, len(tokens)):
        is_of_an_object = sorts[place - 3] in _TAKES_A_SEAT and sorts[place - 2 : place] == [SEAT, COMMA]
        if sorts[place] == "who" and is_of_an_object and not {YOU, QUESTION}.intersection(sorts[place:]):
            return [*tokens[: place - 1], Token("that", "that"), *tokens[place + 1 :]]
    return tokens


@cache
def _unit(language: str) -> str:
    """A pattern for a word, or for one letter where no spaces show the words."""
    script = language_of(language).script
    return f"[{script.letters}]+" if script.spaced else f"[{script.letters}]"


@cache
def _splitter(language: str) -> re.Pattern[str]:
    """The longest listed word or phrase; else a word of any language; else one character."""
    listed = sorted(_sorts(language), key=len, reverse=True)
    whole = language_of(language).script.whole("|".join(map(re.escape, listed)) or "(?!)")
    return re.compile("|".join([whole, *map(_unit, LANGUAGES), r"\d+|[^ ]"]))


@cache
def _sorts(language: str) -> dict[str, str]:
    listed = own_yaml(language, _WORDS).get("sorts", {})
    return {word: sort for sort, words in listed.items() for word in _entries(words)}


@cache
def _spellings(language: str) -> dict[str, str]:
    listed = own_yaml(language, _WORDS).get("spellings", {})
    return {typed: word for word, forms in listed.items() for typed in _entries(forms)}


def _entries(words: str) -> list[str]:
    return [word.replace("_", " ") for word in words.split()]

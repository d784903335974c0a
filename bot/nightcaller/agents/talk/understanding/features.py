"""What the classifiers see of a line, and of a seat in it. Changing any of it means fitting them again."""

from collections.abc import Iterator, Sequence

from nightcaller.agents.talk.understanding.words import (
    AND,
    ASKING,
    BUT,
    COMMA,
    QUESTION,
    SEAT,
    STOP,
    YOU,
    Token,
    clauses_of,
)

_EDGE = Token("|", "|")
_BREAKS = (COMMA, STOP, QUESTION, BUT, _EDGE.sort)
_FEW_WORDS = 4
_PAIR_REACH = 5
_WINDOW = 10
_MOST_REFERENCES = 4


def of_line(tokens: Sequence[Token]) -> set[str]:
    """Runs of words and of their sorts, pairs of sorts, and runs of letters. A prefix tells which."""
    texts = [_EDGE.text, *(token.text for token in tokens), _EDGE.text]
    sorts = [_EDGE.sort, *(token.sort for token in tokens), _EDGE.sort]
    found = {"", f"length {len(tokens).bit_length()}"}
    found.update(_runs("w", texts, 2))
    found.update(_runs("s", sorts, 3))
    # A line of a word or two has so few features that those of longer lines would outweigh them.
    core = [token for token in tokens if token.sort not in (SEAT, COMMA, STOP, QUESTION)]
    if len(core) <= _FEW_WORDS:
        found.add(f"whole w {' '.join(token.text for token in core)}")
        found.add(f"whole s {' '.join(sorts)}")
    if core:
        found.add(f"opens {core[0].text}")
        found.add(f"opens {' '.join(token.sort for token in core[:2])} {sorts[-2] == QUESTION}")
        found.add(f"closes {core[-1].text}")
    for asking in ASKING.intersection(sorts):
        found.update(f"q {asking} {sort}" for sort in sorts)
    for place, sort in enumerate(sorts):
        found.update(f"p {sort} {later}" for later in sorts[place + 1 : place + _PAIR_REACH])
    for token in tokens:
        if token.seat is None and token.role is None:
            found.update(_letters(token.text))
    return found


def of_seat(tokens: Sequence[Token], places: Sequence[int]) -> set[str]:
    """What stands on each side of the places where a seat is named or meant."""
    found = {"", f"length {len(tokens).bit_length()}"}
    for place in places[:_MOST_REFERENCES]:
        first, last = _list_around(tokens, place)
        before = [*reversed(tokens[max(0, first - _WINDOW) : first]), _EDGE, _EDGE, _EDGE]
        after = [*tokens[last + 1 : last + 1 + _WINDOW], _EDGE, _EDGE, _EDGE]
        own = tokens[place].sort
        found.add(f"is {tokens[place].text}")
        found.add(f"listed {first < place} {place < last} {before[0].sort}")
        found.add(f"touches {own} {_sort_at(tokens, place - 1)} {_sort_at(tokens, place + 1)}")
        found.add(f"between {before[0].sort} {after[0].sort}")
        found.add(f"between {before[0].sort} {after[0].sort} {after[1].sort}")
        found.add(f"between {before[1].sort} {before[0].sort} : {after[0].sort}")
        found.update(_side("<", before))
        found.update(_side(">", after))
        found.update(f"{before[0].sort} << {token.sort}" for token in before[1:6])
        found.update(f"{after[0].sort} >> {token.sort}" for token in after[1:4])
        found.add(f"ends {tokens[-1].sort == QUESTION}")
        found.update(f"{before[0].sort} > {token.sort}" for token in after[:4])
        found.update(f"{after[0].sort} < {token.sort}" for token in before[:4])
        found.update(_in_its_clause(tokens, place))
    return found


def _in_its_clause(tokens: Sequence[Token], place: int) -> Iterator[str]:
    """A name at either end of a clause that has a "you" or asks something is mostly that of the listener."""
    clause = next((clause for clause in clauses_of(tokens) if place in clause), range(place, place + 1))
    sorts = [tokens[other].sort for other in clause]
    words = [other for other in clause if tokens[other].sort not in _BREAKS]
    end = "opens" if words[:1] == [place] else "closes" if words[-1:] == [place] else "inside"
    shape = f"{end} {YOU in sorts} {QUESTION in sorts} {sorts.count(SEAT) > 1}"
    yield f"shape {shape}"
    yield f"shape {shape} {_sort_at(tokens, place - 1)}"
    yield f"shape {shape} then {_sort_at(tokens, place + 1)}"
    yield f"shape {end} {len(words) == 1} {clause.start == 0} {clause.stop == len(tokens)}"
    yield f"shape {end} from {tokens[words[0]].sort if words else ''}"


def _side(side: str, outward: Sequence[Token]) -> Iterator[str]:
    for length in (1, 2, 3):
        yield f"{side} w {' '.join(token.text for token in outward[:length])}"
        yield f"{side} s {' '.join(token.sort for token in outward[:length])}"
    reach = "clause"
    for distance, token in enumerate(outward[:-2]):
        yield f"{side} {reach} {token.sort}"
        if reach != "beyond":
            yield f"{side} {reach} w {token.text}"
            yield f"{side} {reach} {token.sort} {outward[distance + 1].sort}"
        if reach == "clause" and distance < 4 and token.sort == token.text:
            yield from (f"{side} {run}" for run in _letters(token.text))
        if token.sort in _BREAKS:
            reach = "beyond" if distance else "next"
        elif token.sort == SEAT and reach == "clause":
            reach = "past a seat"


def _list_around(tokens: Sequence[Token], place: int) -> tuple[int, int]:
    """The ends of "3, 5 and 8": what is said of a list is said of each seat in it."""
    if tokens[place].sort != SEAT:
        return place, place
    return _end_of_list(tokens, place, -1), _end_of_list(tokens, place, 1)


def _end_of_list(tokens: Sequence[Token], place: int, step: int) -> int:
    for _ in range(_WINDOW):
        if _sort_at(tokens, place + step) == SEAT:
            place += step
        elif _sort_at(tokens, place + step) == AND and _sort_at(tokens, place + 2 * step) == SEAT:
            place += 2 * step
        else:
            break
    return place


def _sort_at(tokens: Sequence[Token], place: int) -> str:
    return tokens[place].sort if 0 <= place < len(tokens) else _EDGE.sort


def _runs(name: str, words: Sequence[str], longest: int) -> Iterator[str]:
    for length in range(1, longest + 1):
        for start in range(len(words) - length + 1):
            yield f"{name}{length} {' '.join(words[start : start + length])}"


def _letters(word: str) -> Iterator[str]:
    """These survive a typo or an ending. In a word that is not of ASCII, each letter may mean something."""
    if not word.isascii():
        yield from (f"c {letter}" for letter in word)
    elif len(word) > 3:
        edged = f"^{word[:20]}$"
        yield from (f"c {edged[start : start + 4]}" for start in range(len(edged) - 3))

"""The named boards, for a host who is choosing one: as a list by size, and as menus."""

from itertools import groupby

from nightcaller.engine import Rules
from nightcaller.host.messages import Menu
from nightcaller.narration.markup import plain
from nightcaller.narration.narrator import Narrator, lines
from nightcaller.narration.words import Worded, Words

MOST_OPTIONS = 25
"""In one of Discord's menus."""


def board_name(words: Words, board: str) -> str:
    return words.first([f"board-name-{board}"]) or board


def board_labels(narrator: Narrator, words: Words) -> dict[str, str]:
    """The named boards, each with its roles."""
    return {board: board_label(narrator, words, board) for board in narrator.rules.boards}


def board_label(narrator: Narrator, words: Words, board: str) -> str:
    """What a typed board is understood as. Refuses one that cannot be played."""
    size = narrator.rules.board_size(board)
    setup = narrator.rules.plan(board, size or narrator.rules.usual_size, {}, 1)
    if size is None:
        return plain(words.first([f"board-any-size-{setup.board}"]) or words("board-any-size"))
    roles = narrator.board(words, setup.roles)
    return plain(words("board-label", board=board_name(words, setup.board), count=size, roles=roles))


def _by_size(rules: Rules) -> list[tuple[int, str]]:
    """Each board after its size, which is 0 if it fits any table."""
    return sorted(((rules.board_size(board) or 0, board) for board in rules.boards), key=lambda pair: pair[0])


def board_list(narrator: Narrator, words: Words, seats: int | None = None) -> str:
    """All the boards, or those for so many seats, with their roles. Refuses a size that cannot be played."""
    rules = narrator.rules
    if seats is not None:
        rules.plan(rules.boards[0], seats, {}, 1)
    paragraphs = [narrator.say(words, "boards-title")]
    for size, boards in groupby(_by_size(rules), lambda pair: pair[0]):
        if seats is None or size in (0, seats):
            heading = words("boards-size", count=size) if size else words("boards-any-size")
            paragraphs.append(lines([heading, *(_row(narrator, words, board, size) for _, board in boards)]))
    return "\n\n".join(paragraphs)


def _row(narrator: Narrator, words: Words, board: str, size: int) -> Worded:
    row = words("boards-row", board=Worded(board_name(words, board)), pitch=narrator.pitch(words, board))
    if not size:
        return row
    roles = narrator.board(words, narrator.rules.plan(board, size, {}, 1).roles)
    return lines([row, words("boards-row-roles", roles=roles)])


def board_menus(narrator: Narrator, words: Words, game_id: str) -> list[Menu]:
    """None if there is nothing to choose, and two if one cannot hold them all."""
    boards = _by_size(narrator.rules)
    if len(boards) == 1:
        return []
    if len(boards) <= MOST_OPTIONS:
        return [_menu(narrator, words, f"{game_id}:board", words("menu-board"), boards)]
    first_large = boards[MOST_OPTIONS][0]
    small = [pair for pair in boards if pair[0] < first_large]
    large = [pair for pair in boards if pair[0] >= first_large]
    return [
        _menu(
            narrator,
            words,
            f"{game_id}:board",
            words("menu-boards", sizes="small", count=small[-1][0]),
            small,
        ),
        _menu(
            narrator,
            words,
            f"{game_id}:board:large",
            words("menu-boards", sizes="large", count=first_large),
            large,
        ),
    ]


def _menu(narrator: Narrator, words: Words, control: str, title: str, boards: list[tuple[int, str]]) -> Menu:
    options = tuple((board, board_label(narrator, words, board)) for _, board in boards)
    return Menu(control, title, options, tuple(narrator.pitch(words, board) or "" for _, board in boards))

"""`nightcaller boards`: what there is to play."""

from nightcaller.host.screens.boards import board_list
from nightcaller.kits import kit_for
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller_data import DEFAULT_LANGUAGE, LanguageCode


def boards(*, players: int | None = None, language: LanguageCode = DEFAULT_LANGUAGE) -> None:
    """List the boards of Werewolf by size, with what makes each fun.

    Parameters
    ----------
    players
        Only the boards for so many seats.
    language
        The language of the list.
    """
    print(plain(board_list(kit_for("werewolf").narrator, Words(language), players)))

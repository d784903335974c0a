"""What Undercover's narration needs beyond the conventions."""

from collections.abc import Sequence

from nightcaller.engine import Event, Stage, View
from nightcaller.engine.facts import Out
from nightcaller.games.undercover.spelling import says_word
from nightcaller.narration.markup import escape
from nightcaller.narration.narrator import Narrator, find, lines
from nightcaller.narration.words import Worded, Words

LONGEST_BOARD = 1500
"""Leaves room in a Discord message for the ballot under it."""


class UndercoverNarrator(Narrator):
    def card(self, words: Words, view: View) -> Worded:
        dealt, started = find(view.events, "dealt").data, find(view.events, "started").data
        # Chosen here, not by a variant: a server's word may well be "none".
        kind = "blank" if dealt["word"] is None else "word"
        return lines(
            [
                words(f"undercover-card-{kind}", **dealt),
                words("undercover-card-table", board=self.board(words, started["roles"])),
                words("undercover-goal", **started["options"]),
            ]
        )

    def card_emblem(self, view: View) -> str:
        """Civilians and the undercover get the same card, since they are not told which they are."""
        return "blank" if find(view.events, "dealt").data["word"] is None else "word"

    def role_shown(self, out: Out) -> str | None:
        return next((role for role, side in self.rules.role_sides.items() if side == out.side), None)

    def gives_away(self, view: View, text: str) -> bool:
        # Only the seat's own word: to react to the other would tell it what that is.
        word = find(view.events, "dealt").data["word"]
        return word is not None and says_word(text, word)

    def stage(self, words: Words, stage: Stage, round: int, public: View) -> Worded:
        opening = super().stage(words, stage, round, public)
        return lines([self.clue_board(words, public), opening]) if stage.kind == "exile" else opening

    def clue_board(self, words: Words, public: View) -> Worded:
        """Every seat's clues so far. If they do not fit, the oldest rounds are left to the notebook."""
        out = {event.data["seat"] for event in public.events if event.kind == "out"}
        clues = [event for event in public.events if event.kind in ("clue", "no_clue")]
        board = Worded("")
        for since in sorted({clue.round for clue in clues}):
            shown = [clue for clue in clues if clue.round >= since]
            rows = (
                words("undercover-board-row", seat=seat, out=seat in out, clues=_clues_of(seat, shown))
                for seat in sorted({clue.data["seat"] for clue in shown}, key=lambda s: (s in out, s))
            )
            board = lines([words("undercover-board-title", since=since), *rows])
            if len(board) <= LONGEST_BOARD:
                break
        return board

    def secrets(self, words: Words, log: Sequence[Event]) -> Worded:
        roles = find(log, "deal").data["roles"]
        dealt = {roles[event.data["seat"] - 1]: event.data["word"] for event in log if event.kind == "dealt"}
        pair = words("undercover-words", civilian_word=dealt["civilian"], undercover_word=dealt["undercover"])
        return lines([pair, super().secrets(words, log)])


def _clues_of(seat: int, clues: Sequence[Event]) -> Worded:
    return Worded(" · ".join(escape(clue.text or "—") for clue in clues if clue.data["seat"] == seat))

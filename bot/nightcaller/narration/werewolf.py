"""What Werewolf's narration needs beyond the conventions."""

from nightcaller.engine import Event, Setup, View
from nightcaller.games.werewolf.balance import favoured_side
from nightcaller.narration.narrator import Narrator, find, lines
from nightcaller.narration.words import Worded, Words


class WerewolfNarrator(Narrator):
    open_powers = ("withdraw",)

    def event(self, words: Words, event: Event, view: View) -> Worded | None:
        return None if _repeats_own_line(event, view) else super().event(words, event, view)

    def card(self, words: Words, view: View) -> Worded:
        dealt = find(view.events, "dealt").data
        options = find(view.events, "started").data["options"]
        return lines(
            [
                words("werewolf-card", **dealt),
                words(f"role-{dealt['role']}-does"),
                words.first([f"role-{dealt['role']}-house-rule"], **options),
                words(f"werewolf-goal-{dealt['side']}", **options),
                words("werewolf-card-partners", **dealt) if dealt["partners"] else None,
            ]
        )

    def board_warning(self, words: Words, setup: Setup) -> Worded | None:
        side = favoured_side(setup)
        return words(f"werewolf-lopsided-{side}") if side else None

    def house_rules(self, words: Words, setup: Setup) -> Worded:
        options = dict(setup.options)
        if "off" in (options["sheriff"], options["explode"]):
            del options["badge_explosions"]
        if "witch" not in setup.roles:
            del options["self_save"]
        return super().house_rules(words, Setup(setup.board, setup.roles, options))


def _repeats_own_line(event: Event, view: View) -> bool:
    """Whether a wolf's pick is the very one that they proposed to the pack in the line just before."""
    if event.kind != "named" or len(view.events) < 2:
        return False
    line = view.events[-2]
    if line.kind != "said" or line.data["seat"] != event.data["seat"]:
        return False
    return ("vote", event.data["target"]) in (tuple(s[:2]) for s in line.data.get("statements", ()))

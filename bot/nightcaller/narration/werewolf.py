"""What Werewolf's narration needs beyond the conventions."""

from nightcaller.engine import Setup, View
from nightcaller.narration.narrator import Narrator, find, lines
from nightcaller.narration.words import Worded, Words


class WerewolfNarrator(Narrator):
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

    def house_rules(self, words: Words, setup: Setup) -> Worded:
        options = dict(setup.options)
        if "off" in (options["sheriff"], options["explode"]):
            del options["badge_explosions"]
        if "witch" not in setup.roles:
            del options["self_save"]
        return super().house_rules(words, Setup(setup.board, setup.roles, options))

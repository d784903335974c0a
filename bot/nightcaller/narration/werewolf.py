"""What Werewolf's narration needs beyond the conventions."""

from collections.abc import Sequence

from nightcaller.engine import Event, Setup, View, first_of
from nightcaller.engine.facts import Ended, SideChanged, Started
from nightcaller.games.werewolf.abilities import Potions
from nightcaller.games.werewolf.balance import favoured_side
from nightcaller.games.werewolf.facts import BadgePassed, Dealt, Elected, Named, PackMet
from nightcaller.games.werewolf.role import all_roles
from nightcaller.narration.narrator import Narrator, lines
from nightcaller.narration.words import Worded, Words


class WerewolfNarrator(Narrator):
    open_powers = ("withdraw",)

    def event(self, words: Words, event: Event, view: View) -> Worded | None:
        match event.fact:
            case Ended(winner=winner, winners=winners):
                return words(f"werewolf-ended-{winner}", seats=winners)
            case SideChanged() if view.seat:
                return lines([super().event(words, event, view), self.card(words, view)])
            case PackMet(seats=[_]):
                return None  # A pack of one has nobody to meet.
            case Named(seat=seat) if words.solo and seat == view.seat:
                return None  # It stands confirmed just above.
            case Named() as pick if _repeats_own_line(pick, view):
                return None
        return super().event(words, event, view)

    def card(self, words: Words, view: View) -> Worded:
        """The role that the seat has now, and the partners that it has met so far."""
        dealt, options = first_of(view.events, Dealt), first_of(view.events, Started).options
        role, side, partners = dealt.role, dealt.side, dealt.partners
        for event in view.events:
            match event.fact:
                case SideChanged() as change:
                    role, side = change.role, change.side
                case PackMet(seats=seats):
                    partners = [seat for seat in seats if seat != dealt.seat]
        return lines(
            [
                words("werewolf-card", seat=dealt.seat, role=role),
                words(f"role-{role}-does"),
                words.first([f"role-{role}-house-rule"], **options),
                words.first([f"role-{role}-goal", f"werewolf-goal-{side}"], **options),
                words("werewolf-card-partners", partners=partners) if partners else None,
                words("werewolf-card-allies", allies=dealt.allies) if dealt.allies else None,
                words("werewolf-card-fellows", fellows=dealt.fellows, role=dealt.role)
                if dealt.fellows
                else None,
                words("werewolf-card-was", role=dealt.role) if role != dealt.role else None,
            ]
        )

    def badge_holder(self, public: Sequence[Event]) -> int | None:
        holder = None
        for event in public:
            match event.fact:
                case Elected(seat=seat):
                    holder = seat
                case BadgePassed(target=target):
                    holder = target
        return holder

    def board_warning(self, words: Words, setup: Setup) -> Worded | None:
        side = favoured_side(setup)
        return words(f"werewolf-lopsided-{side}") if side else None

    def house_rules(self, words: Words, setup: Setup) -> Worded:
        options = dict(setup.options)
        if "off" in (options["sheriff"], options["explode"]):
            del options["badge_explosions"]
        if not any(all_roles()[role].ability(Potions) for role in setup.roles):
            del options["self_save"]
        return super().house_rules(words, Setup(setup.board, setup.roles, options))


def _repeats_own_line(pick: Named, view: View) -> bool:
    """Whether a wolf's pick is the very one that they proposed to the pack in the line just before."""
    if len(view.events) < 2:
        return False
    line = view.events[-2]
    if line.kind != "said" or line.data["seat"] != pick.seat:
        return False
    return ("vote", pick.target) in (tuple(s[:2]) for s in line.data.get("statements", ()))

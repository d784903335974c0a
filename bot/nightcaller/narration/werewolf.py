"""What Werewolf's narration needs beyond the conventions."""

from collections.abc import Iterable, Sequence

from nightcaller.engine import Event, Prompt, Setup, View, all_of, first_of
from nightcaller.engine.facts import Ended, SideChanged, Started
from nightcaller.games.werewolf.abilities import Potions
from nightcaller.games.werewolf.balance import estimate, favoured_side
from nightcaller.games.werewolf.boards import AUTO, CUSTOM, SURPRISE
from nightcaller.games.werewolf.facts import BadgePassed, Dealt, Elected, Learnt, Linked, Named, PackMet
from nightcaller.games.werewolf.role import Role, all_roles
from nightcaller.games.werewolf.verdict import are_mixed
from nightcaller.narration.narrator import Narrator, lines
from nightcaller.narration.words import Worded, Words
from nightcaller_data import read_yaml, with_fallbacks
from nightcaller_data.role_texts import role_texts


class WerewolfNarrator(Narrator):
    open_powers = ("withdraw",)
    pair_prompts = ("swap", "link", "enchant")

    def event(self, words: Words, event: Event, view: View) -> Worded | None:
        match event.fact:
            case Ended(winner=winner, winners=winners):
                return words(f"werewolf-ended-{winner}", seats=winners)
            case SideChanged() if view.seat:
                return lines([super().event(words, event, view), self.card(words, view)])
            case Learnt(role=role):
                return lines([super().event(words, event, view), _borrowed(words, all_roles()[role])])
            case PackMet(seats=[_]):
                return None  # A pack of one has nobody to meet.
            case Named(seat=seat) if words.solo and seat == view.seat:
                return None  # It stands confirmed just above.
            case Named() as pick if _repeats_own_line(pick, view):
                return None
        return super().event(words, event, view)

    def prompt(self, words: Words, prompt: Prompt, round: int) -> Worded:
        if prompt.info.get("lone") and prompt.info["attempt"] == 1:
            return words("werewolf-prompt-attack-lone", round=round)
        return super().prompt(words, prompt, round)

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

    def secrets(self, words: Words, log: Sequence[Event]) -> Worded:
        return lines([super().secrets(words, log), _mixed_couple(words, log)])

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

    def board_note(self, words: Words, setup: Setup) -> Worded | None:
        if setup.board == AUTO:
            return None
        if setup.board not in (CUSTOM, SURPRISE):
            return self.pitch(words, setup.board)
        shares = estimate(setup.roles, setup.options["victory"])
        # To the nearest 5%, since the estimate is no better than that. No side is ever sure to win.
        others = 5 * round(20 * shares.others)
        village = min(max(5 * round(20 * shares.village), 5), 95 - others)
        return words("werewolf-estimate", village=village, wolves=100 - others - village, others=others)

    def role_notes(self, words: Words, roles: Iterable[str]) -> Worded | None:
        notes = []
        for role in dict.fromkeys(roles):
            texts = [role_texts(language, role).explained for language in with_fallbacks(words.language)]
            if role not in _basic_roles() and any(texts):
                notes.append(words("werewolf-role-note", text=next(filter(None, texts))))
        return lines(notes) or None

    def rules_in_short(self, words: Words) -> list[Worded]:
        further = [words.role(role) for role in self.rules.role_sides if role not in _basic_roles()]
        return [
            self.say(words, "rules"),
            lines(self.role_rules(words, role) for role in _basic_roles()),
            words("werewolf-further-roles", roles=words.join(further)),
        ]

    def house_rules(self, words: Words, setup: Setup) -> Worded:
        options = dict(setup.options)
        if "off" in (options["sheriff"], options["explode"]):
            del options["badge_explosions"]
        if not any(all_roles()[role].ability(Potions) for role in setup.roles):
            del options["self_save"]
        return super().house_rules(words, Setup(setup.board, setup.roles, options))


def _mixed_couple(words: Words, log: Sequence[Event]) -> Worded | None:
    """Why these seats' results are not those of their roles. During the game nobody is told."""
    links = all_of(log, Linked)
    if not links or not all_of(log, Ended):
        return None
    link = links[-1]
    sides = {dealt.seat: dealt.side for dealt in all_of(log, Dealt)}
    sides |= {change.seat: change.side for change in all_of(log, SideChanged)}
    if not are_mixed([sides[link.target], sides[link.other]]):
        return None
    is_lover = link.seat in (link.target, link.other)
    return words("werewolf-mixed-couple", seat=link.seat, target=link.target, other=link.other, own=is_lover)


def _borrowed(words: Words, teacher: Role) -> Worded:
    verbs = [ability.verbs[-1] for ability in teacher.copied_abilities]
    if teacher.lends_shot:
        verbs.append("shoot")
    return words("werewolf-borrowed", power=next(iter(verbs), None))


def _basic_roles() -> Sequence[str]:
    roles: Sequence[str] = read_yaml("boards/werewolf.yaml")["basic"]
    return roles


def _repeats_own_line(pick: Named, view: View) -> bool:
    """Whether a wolf's pick is the very one that they proposed to the pack in the line just before."""
    if len(view.events) < 2:
        return False
    line = view.events[-2]
    if line.kind != "said" or line.data["seat"] != pick.seat:
        return False
    return ("vote", pick.target) in (tuple(s[:2]) for s in line.data.get("statements", ()))

"""What can happen in Werewolf, beside the facts that all games share. They are grouped by who is told."""

from collections.abc import Sequence

from nightcaller.engine import Fact

# Everyone


class Dawn(Fact, kind="dawn"):
    dead: Sequence[int]


class Exposed(Fact, kind="exposed"):
    """The table knows whether a seat is a wolf now. Without the role, `village` stands for any other side."""

    seat: int
    side: str
    role: str | None


class SpeakingOrder(Fact, kind="speaking_order"):
    seats: Sequence[int]


class Exiled(Fact, kind="exiled"):
    seat: int


class Spared(Fact, kind="spared"):
    """Voted out, but staying, without a vote."""

    seat: int


class ShotFired(Fact, kind="shot"):
    seat: int
    target: int


class Exploded(Fact, kind="exploded"):
    seat: int
    target: int | None


class Duelled(Fact, kind="duel"):
    seat: int
    target: int
    won: bool


class Candidates(Fact, kind="candidates"):
    seats: Sequence[int]


class Withdrew(Fact, kind="withdrew"):
    seat: int


class Elected(Fact, kind="elected"):
    seat: int


class ElectionPutOff(Fact, kind="election_put_off"):
    pass


class BadgeLost(Fact, kind="badge_lost"):
    reason: str


class BadgePassed(Fact, kind="badge_passed"):
    seat: int
    target: int | None


class Followed(Fact, kind="followed"):
    """By day, a seat dies because another has."""

    seat: int
    after: int
    cause: str


class BearHeard(Fact, kind="bear_heard"):
    """A dead bear is as silent as one between two good seats."""

    growled: bool


class VillageBlocked(Fact, kind="village_blocked"):
    """This seat's explosion blocks every village seat in the coming night."""

    seat: int


class Lingers(Fact, kind="lingers"):
    """Exiled, but alive until the next dawn."""

    seat: int


class Revealed(Fact, kind="revealed"):
    """From now on this seat's vote counts so much in an exile."""

    seat: int
    votes: int


class Silenced(Fact, kind="silenced"):
    seat: int


# One seat


class Dealt(Fact, kind="dealt"):
    seat: int
    role: str
    side: str
    partners: Sequence[int]
    """The rest of its pack, as far as it has met them."""
    allies: Sequence[int] = ()
    """The wolves that it knows, but who do not know it."""
    fellows: Sequence[int] = ()
    """The others of its own role, where they know each other."""


class Suspected(Fact, kind="suspected"):
    seat: int
    target: int


class Checked(Fact, kind="checked"):
    seat: int
    target: int
    result: str


class Protected(Fact, kind="protected"):
    seat: int
    target: int


class VictimShown(Fact, kind="victim_shown"):
    seat: int
    target: int | None


class Healed(Fact, kind="healed"):
    seat: int
    target: int


class Poisoned(Fact, kind="poisoned"):
    seat: int
    target: int


class Blocking(Fact, kind="blocking"):
    """Told to the seat that blocks."""

    seat: int
    target: int


class Blocked(Fact, kind="blocked"):
    """Told to the seat that is blocked, but not by whom."""

    seat: int


class Swapping(Fact, kind="swapping"):
    seat: int
    target: int
    other: int


class ModelChosen(Fact, kind="model_chosen"):
    seat: int
    target: int


class Stabbed(Fact, kind="stabbed"):
    seat: int
    target: int


class Fired(Fact, kind="fired"):
    seat: int
    target: int


class Hunted(Fact, kind="hunted"):
    seat: int
    target: int


class Treated(Fact, kind="treated"):
    seat: int
    target: int


class Shielded(Fact, kind="shielded"):
    seat: int
    target: int


class Charmed(Fact, kind="charmed"):
    seat: int
    target: int


class Dreamt(Fact, kind="dreamt"):
    seat: int
    target: int


class Linked(Fact, kind="linked"):
    seat: int
    target: int
    other: int


class InLove(Fact, kind="in_love"):
    seat: int
    lover: int


class Inspected(Fact, kind="inspected"):
    seat: int
    target: int
    role: str


class GraveRead(Fact, kind="grave_read"):
    seat: int
    target: int
    result: str


class Learning(Fact, kind="learning"):
    seat: int
    target: int


class Learnt(Fact, kind="learnt"):
    seat: int
    target: int
    role: str


class Marked(Fact, kind="marked"):
    seat: int
    target: int


class Following(Fact, kind="following"):
    seat: int
    target: int


class Enchanting(Fact, kind="enchanting"):
    seat: int
    target: int


class Enchanted(Fact, kind="enchanted"):
    """Told to the enchanted and their enchanter when there are more. `seats` includes the dead."""

    seats: Sequence[int]


class Silencing(Fact, kind="silencing"):
    seat: int
    target: int


# The wolves who attack


class Named(Fact, kind="named"):
    seat: int
    target: int | None


class PackSplit(Fact, kind="pack_split"):
    attempt: int
    attempts: int


class Attacked(Fact, kind="attacked"):
    target: int | None


class AttackCancelled(Fact, kind="attack_cancelled"):
    pass


class PackMet(Fact, kind="pack_met"):
    """The pack has grown. `seats` is all of it, the dead included."""

    seats: Sequence[int]


class NamedSecond(Fact, kind="named_second"):
    seat: int
    target: int | None


class Mauled(Fact, kind="mauled"):
    """The second attack of a night that has two."""

    target: int | None


# After the game


class Died(Fact, kind="died"):
    seat: int
    causes: Sequence[str]
    fate: str | None = None
    """What a seat died of at night, if no choice that the story tells was aimed to kill it."""

"""What a line of talk asserts. Hearing produces statements; a speech plan is made of them."""

from dataclasses import dataclass
from typing import Any

FURTHER_REPORTS = (
    *("inspect", "grave", "dream", "hunt", "fire", "mark", "silence"),
    *("swap", "link", "mason", "lover", "model", "enchanted"),
)
"""The kinds that only some of Werewolf's boards have."""


@dataclass(frozen=True, slots=True)
class Statement:
    """One assertion. It belongs to whoever spoke the line, whatever the text says.

    Werewolf's kinds:

    ========  ===========================================================================
    claim     ``value`` is the role that the speaker claims
    check     the speaker's own check of ``target``; ``value`` is "werewolf" or "good"
    save      the speaker says that they healed ``target``; likewise ``poison``, ``guard``
    suspect   ``target`` reads as a wolf; ``trust``: as good
    back      the speaker believes the seer claim of ``target``
    vote      a call to vote for ``target``
    decline   the speaker will not claim
    blocked   the speaker says that they were blocked last night
    badge     the speaker will check ``target`` next; several come in order
    ask       a question to ``target``; ``value`` is "opinion", "vote" (why) or "role"
    ========  ===========================================================================

    On boards with the abilities for them:

    =========  ==========================================================================
    inspect    the speaker found ``target`` to have the role ``value``; comes with its check
    grave      the exiled ``target`` was seen as ``value``, "werewolf" or "good"
    dream      the speaker did so to ``target``; likewise ``hunt``, ``fire``, ``mark``, ``silence``
    swap       two in one line name the pair that the speaker swapped; likewise ``link``
    mason      ``target`` is of the speaker's own kind; ``lover``, ``model``: is that to it
    enchanted  ``target``, who may be the speaker, has been enchanted
    =========  ==========================================================================
    """

    kind: str
    target: int | None = None
    value: str | None = None

    def to_data(self) -> list[Any]:
        """The form in which it is stored; ``Statement(*data)`` reads it back."""
        return [self.kind, self.target, self.value]

"""What a seat answers in Werewolf. Its lines are in each language's `werewolf/answers/`.

An answer is a function of a `Reply`, to which it adds sentences; one that adds none leaves the act to the
common answers. `reply.mind` has the seat's professed reads and vote, and `reply.because` words their reasons.
"""

from collections.abc import Callable, Sequence

from nightcaller.agents.brain import Brain, Seating
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.records import DEAD, TABLE, TEAM
from nightcaller.agents.statements import FURTHER_REPORTS
from nightcaller.agents.talk.answers import Answerer, Asked, Responder
from nightcaller.agents.talk.answers.dead import dead_answer
from nightcaller.agents.talk.answers.rules import rules_answerer
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf.answers import (
    challenges,
    defence,
    disputes,
    nights,
    odds,
    powers,
    rare_nights,
    reactions,
    reads,
    suppositions,
    whys,
)
from nightcaller.agents.werewolf.answers.mind import Mind
from nightcaller.agents.werewolf.answers.pack import PackAnswers
from nightcaller.agents.werewolf.answers.public_facts import answer_chances, answer_fact
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.speech.voice import is_inert
from nightcaller.games.werewolf.role import all_roles

AT_THE_TABLE: dict[str, Callable[[Reply], None]] = {
    "why": whys.why,
    "why_vote": whys.why_vote,
    "why_suspect": whys.why_suspect,
    "why_trust": whys.why_trust,
    "why_night": nights.why_night,
    "challenge": challenges.challenge,
    "pushback": disputes.pushback,
    "ask_proof": disputes.ask_proof,
    "deny": disputes.deny,
    "suppose": suppositions.suppose,
    "ask_read": reads.ask_read,
    "ask_suspects": reads.ask_suspects,
    "ask_trusted": reads.ask_trusted,
    "ask_vote": reads.ask_vote,
    "ask_seer": reads.ask_seer,
    "ask_convince": reads.ask_convince,
    "request_lead": reads.request_lead,
    "ask_role": nights.ask_role,
    "ask_wolf": nights.ask_wolf,
    "ask_report": nights.ask_report,
    "ask_plan": nights.ask_plan,
    "why_plan": powers.why_plan,
    "why_claim": powers.why_claim,
    "ask_sure": odds.ask_sure,
    "ask_pair": odds.ask_pair,
    "ask_skip": odds.ask_skip,
    "why_alive": powers.why_alive,
    "ask_holder": powers.ask_holder,
    "request_hide": powers.request_hide,
    "announce": powers.announce,
    "ask_defence": defence.ask_defence,
    **dict.fromkeys(reactions.KINDS, reactions.react),
}
"""By the kind of act."""

_OF_STANCES = (
    *("why", "why_vote", "why_suspect", "why_trust", "challenge", "ask_read", "ask_suspects", "ask_vote"),
    *("ask_seer", "ask_convince", "ask_defence", "request_lead", "pushback", "ask_proof", "deny", "suppose"),
)


def _is_echo(act: Act, acts: Sequence[Act]) -> bool:
    """Whether the answer to an earlier question of the line covers this one, as "why 3?" does "whom?"."""
    if act.kind not in _OF_STANCES:
        return False
    earlier = [other for other in acts[: acts.index(act)] if other.kind in _OF_STANCES]
    return any(set(act.about) <= set(other.about) for other in earlier)


def responder(seating: Seating, brain: Brain, *, has_beliefs: bool = True) -> Responder:
    """Each act goes to the first answerer that takes it. One that needs the seat's mind is built here."""
    mind = Mind(seating, has_beliefs=has_beliefs)

    def at_the_table(act: Act, asked: Asked) -> Speech | None:
        is_of_a_report = act.kind == "ask_fact" and act.topic in FURTHER_REPORTS
        if asked.line.room != TABLE or not (act.kind in AT_THE_TABLE or is_of_a_report):
            return None
        if _is_echo(act, asked.line.reading.acts):
            return None
        reply = Reply(act, asked, mind)
        rare_nights.answer(reply)
        if not reply.has_begun and not is_of_a_report:
            AT_THE_TABLE[act.kind](reply)
        return reply.speech()

    public: list[Answerer] = [answer_fact, answer_chances, rules_answerer("werewolf", all_roles())]
    # Any other brain would not keep to what was agreed.
    in_the_pack: list[Answerer] = [PackAnswers(seating), *public] if has_beliefs else public
    rooms: dict[str, Sequence[Answerer]] = {TEAM: in_the_pack, DEAD: [dead_answer, *public]}
    return Responder(seating, "werewolf", [at_the_table, *public], rooms=rooms, is_inert=is_inert)

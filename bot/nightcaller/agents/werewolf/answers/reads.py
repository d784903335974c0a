"""Answers about what a seat thinks: of one seat, of the wolves, of the seers and of the vote."""

import re

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST, UNSURE
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.speech.citing import CONTESTS, FEELINGS
from nightcaller.games.werewolf.abilities import Check
from nightcaller_data import local_yaml

MOST_READS = 3


def read_of(reply: Reply, seat: int) -> None:
    """What it makes of a seat, and why. It owns a change of mind."""
    read = reply.mind.read(seat)
    if read == UNSURE:
        _no_read(reply, seat)
        return
    words = [stand for stand in reply.mind.stands(seat) if stand.kind != "elected"]
    slot = f"read_{read}"
    if seat not in reply.book.living:
        slot += "_dead"
    elif words and words[-1].hostile != (read == SUSPECT):
        slot += "_now"
    reply.say(slot, seat, why=reply.because(seat, read))
    if seat in reply.book.living:
        reply.state(read, seat)


def _no_read(reply: Reply, seat: int) -> None:
    if seat not in reply.book.last_spoke:
        reply.say("read_unsure_silent", seat)
        return
    reply.say("read_unsure", seat)
    for kind, slot in ((SUSPECT, "one_doubt"), (TRUST, "one_point")):
        reason = reply.mind.reasons(seat, kind)[0]
        if reason.code not in FEELINGS:
            reply.say(slot, seat, why=reply.clause(reason))
            return


def ask_read(reply: Reply) -> None:
    if not reply.about:
        ask_suspects(reply)
    for seat in reply.about[:MOST_READS]:
        read_of(reply, seat)


def ask_suspects(reply: Reply) -> None:
    mind = reply.mind
    ranked = mind.suspects()
    if len(reply.about) > 1:
        _choose_between(reply, [seat for seat in ranked if seat in reply.about] or ranked)
        return
    wanted = _how_many(reply)
    if wanted == "next" and len(ranked) > 1:
        reply.say("second_suspect", ranked[1], ranked[0], why=reply.because(ranked[1], SUSPECT))
        reply.state(SUSPECT, ranked[1])
        return
    count = {"two": 2, "three": 3, "all": _wolves_at_large(reply)}.get(wanted or "", 1)
    first, *rest = ranked[:count]
    if rest:
        reply.say("suspects", seats=reply.asked.whom_all([first, *rest]))
        for seat in (first, rest[0]):
            reply.say("each_suspect", seat, why=reply.because(seat, SUSPECT))
    elif mind.read(first) == SUSPECT:
        reply.say("first_suspect", first, why=reply.because(first, SUSPECT))
    else:
        reply.say("weak_suspect", first, why=reply.because(first, SUSPECT))
    for seat in (first, *rest):
        reply.state(SUSPECT, seat)
    if reply.earlier and not rest and len(ranked) > 1 and mind.read(ranked[1]) != TRUST:
        reply.say("after_that", ranked[1])


def _choose_between(reply: Reply, ranked: list[int]) -> None:
    reply.say("of_those", ranked[0], why=reply.because(ranked[0], SUSPECT))


def _how_many(reply: Reply) -> str | None:
    patterns: dict[str, str] = local_yaml(reply.asked.company.language, "werewolf/how-many.yaml")
    for wanted, pattern in patterns.items():
        if re.search(pattern, reply.asked.line.text, re.IGNORECASE):
            return wanted
    return None


def _wolves_at_large(reply: Reply) -> int:
    dead = [seat for seat in reply.book.deaths if reply.mind.read(seat) == SUSPECT]
    return max(1, min(reply.book.wolf_count - len(dead), MOST_READS))


def ask_trusted(reply: Reply) -> None:
    mind = reply.mind
    ranked = mind.suspects()[::-1]
    trusted = [seat for seat in ranked if mind.read(seat) == TRUST][:2]
    if not trusted:
        reply.say("trusts_nobody", ranked[0])
        return
    reply.say("most_trusted", trusted[0], why=reply.because(trusted[0], TRUST))
    if trusted[1:]:
        reply.say("trusted_too", trusted[1])
    for seat in trusted:
        reply.state(TRUST, seat)


def ask_vote(reply: Reply) -> None:
    declare_vote(reply, "my_vote")


def request_lead(reply: Reply) -> None:
    declare_vote(reply, "lead")


def declare_vote(reply: Reply, slot: str) -> None:
    mind, book = reply.mind, reply.book
    target, call = mind.vote(), mind.call()
    if target is None:
        reply.say("no_vote_yet")
        return
    if book.day not in book.dawns:
        # The sheriff is elected first, and the dead of the night are not yet known.
        reply.say("vote_later", target, why=reply.because(target, SUSPECT))
        reply.state(SUSPECT, target)
        return
    if reply.me in book.voteless or reply.me not in book.living:
        slot = "would_vote"
    elif call and call.target != target:
        slot = "vote_moved"
    reply.say(slot, target, call.target if call else None, why=reply.because(target, "vote"))
    reply.state("vote", target)


def ask_seer(reply: Reply) -> None:
    claimants = lineup.claimants(reply.book, Check)
    if not claimants:
        reply.say("no_seer_yet")
        return
    believed, role = reply.mind.seer(), reply.book.claim(claimants[0])
    rivals = [seat for seat in claimants if seat != believed]
    if believed == reply.me:
        reply.say("seer_is_me", role=role)
        if rivals:
            reply.say("rival_is_fake", rivals[0])
    elif believed is None:
        slot = "believes_neither" if claimants[1:] else "disbelieves"
        reply.say(slot, claimants[0], why=reply.because(claimants[0], SUSPECT))
    else:
        reply.say("believes", believed, why=reply.because(believed, TRUST))
        reply.state("back", believed)
        against_rival(reply, rivals)


def against_rival(reply: Reply, rivals: list[int]) -> None:
    """What counts against the other side of a contest, if there is more than the contest."""
    for rival in rivals[:1]:
        for reason in reply.mind.reasons(rival, SUSPECT):
            if reason.code not in (*FEELINGS, *CONTESTS, "foe_trusts", "friend_accuses"):
                reply.say("as_for", rival, why=reply.clause(reason))
                return


_WHAT_CONVINCES = {
    "my_check": "convince_never",
    "called_me_wolf": "convince_never",
    "rival_claim": "convince_never",
    "shown_wolf": "convince_never",
    "checked_wolf": "convince_doubt_seer",
    "counterclaim_of": "convince_contest",
    "claimed_late": "convince_contest",
    "voted_me": "convince_ballot",
    "voted_good": "convince_ballot",
    "voted_apart": "convince_ballot",
    "voted_friend": "convince_ballot",
    "crowd": "convince_numbers",
    "hunch": "convince_easily",
    "unvouched": "convince_easily",
}


def ask_convince(reply: Reply) -> None:
    mind, target = reply.mind, reply.asker
    if mind.read(target) != SUSPECT:
        target = mind.suspects()[0]
    reason = mind.reasons(target, "vote" if target == mind.vote() else SUSPECT)[0]
    slot = _WHAT_CONVINCES.get(reason.code, "convince_explain")
    reply.say(slot, target, reason.details.get("other"))
    reply.say("as_it_stands", why=reply.clause(reason))

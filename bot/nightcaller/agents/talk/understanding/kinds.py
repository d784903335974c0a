"""What the kinds of acts and grounds have in common. scripts/reader_lines/README.md lists them."""

STANCE_OF_ACT = {"accuse": "suspect", "vouch": "trust", "vote": "vote"}
"""The statement that each of these acts makes."""
SAME_QUESTION = "same_question"
"""As in "and you?". It stands for the question before it, and never reaches a `Reading`."""
ASK_AGAIN = "ask_again"
"""As in "you haven't answered me". The same holds for it."""

IDLE = frozenset({"chatter", "argue", "laugh", "unsure", "small_talk", "insult"})
"""Beside another act, these add nothing. One clause out of its line is easily mistaken for them."""
ABOUT_NOBODY = frozenset(
    {
        *("greet", "farewell", "thanks", "sorry", "laugh", "away", "hurry", "ask_rule", "ask_convince"),
        *("ask_chances", "ask_holder", "request_hide", "why_claim", "ask_skip"),
        *("retract", "claim", "unsure", "plan_i_claim", "plan_you_claim", "plan_no_claim", "plan_hide"),
    }
)
MAYBE_ABOUT_SPEAKER = frozenset(
    {
        *("why", "why_vote", "why_suspect", "why_trust", "why_night", "ask_read", "challenge", "ask_fact"),
        *("request_spare", "request_night", "request_vote", "plan_back", "plan_sell", "plan_attack"),
        *("plan_spare", "pushback", "ask_proof", "suppose", "why_plan", "ask_sure"),
    }
)
FOR_ONE_SEAT = frozenset(
    {
        *("why", "why_vote", "why_suspect", "why_trust", "why_night", "challenge", "ask_wolf", "ask_clue"),
        *("ask_defence", "ask_convince", "agree", "disagree", "thanks", "praise", SAME_QUESTION),
        *("pushback", "deny", "ask_proof", "why_plan", "why_claim", "ask_sure", ASK_AGAIN),
    }
)
"""These are said to somebody, even with no name and no "you"."""
NEEDS_THE_NAMED = frozenset({"ask_defence", "ask_role", "ask_clue", "presence", SAME_QUESTION})
"""The seat that one of these names is the one to answer it, as in "I want to hear from 5"."""
FOR_A_ROLE = frozenset({"ask_role", "ask_report", "ask_plan", "why_night", "request_night"})
"""These may be said to whoever holds a role."""
OF_A_ROLE = FOR_A_ROLE | {
    *("ask_rule", "ask_fact", "claim", "retract", "threat", "deny", "suppose", "ask_holder", "request_hide"),
    *("plan_i_claim", "plan_you_claim", "plan_no_claim", "plan_attack", "plan_spare"),
}
"""These may be about a role."""
_OPPOSITES = (
    {"plan_attack", "plan_spare"},
    {"plan_i_claim", "plan_you_claim"},
    {"plan_you_claim", "plan_no_claim"},
    {"plan_back", "plan_sell"},
    {"plan_explode", "plan_no_explode"},
    {"request_vote", "request_spare"},
    {"agree", "disagree"},
)

DISPUTES = ("pushback", "deny", "suppose")
"""These call for an answer as a question does."""
_PUT_AS_QUESTIONS = (*DISPUTES, "deal", "presence", "small_talk", "hurry")

GROUNDS_OF_TWO = frozenset({"voted", "voted_with", "cleared_by", "found_by", "backed", "accused"})
DESCRIPTIONS = ("seer", "fake_seer", "good", "wolf")


def kind_of(label: str) -> str:
    """A label is `kind` or `kind:topic`."""
    return label.partition(":")[0]


def is_for_pack(label: str) -> bool:
    return label.startswith("plan_") or label in ("ask_attack", "ask_advice")


def is_question(label: str) -> bool:
    return label.startswith(("ask_", "why")) or label in ("challenge", SAME_QUESTION)


def seeks_an_answer(label: str) -> bool:
    """Whether a clause that is worded as a question can do this."""
    return is_question(label) or label.startswith(("request_", "plan_")) or label in _PUT_AS_QUESTIONS


def are_rivals(label: str, other: str) -> bool:
    """Whether the same words cannot do both."""
    return (
        {label, other} in _OPPOSITES
        or kind_of(label) == kind_of(other)
        or (is_question(label) and is_question(other))
    )

"""Prepares a text for the patterns: seats, roles and pronouns become marks, and quotations go."""

import re
from collections.abc import Mapping

from nightcaller.agents.names import HAN, find_seats, normalise
from nightcaller.agents.werewolf.hearing import grammar, marks
from nightcaller.agents.werewolf.hearing.spelling import punctuate, respell

_NAMED = "[\ue000-\ue0ff]"
_HAS_HAN = re.compile(f"[{HAN}]")
_HAS_LATIN = re.compile("[a-z]{2}")
# Somebody may be called Hunter. These words beside it make it the role.
_ROLE_BEFORE = re.compile(
    r"(?:\b(?:i'?m|i am|the|an?|as|real|fake|\w{0,7}claim\w{0,3}|cc|role is"
    r"|rolled|drew|pulled|got|not|'s|your|ur)[:.,]?"
    r"|(?<!check )(?<!vote )(?<!wolf )(?<!red )(?<!green )(?<!pick )\bis|我是?|跳) ?\Z"
)
_SEAT_AFTER = re.compile(r" as (?:an? )?(?:wolf|werewolf|good|town|red|green)\b")
_ROLE_AFTER = re.compile(r" (?:here|claim|card|role|by role)\b|[.,]? (?:that'?s|is) my (?:role|claim)")
# A line that opens with @Mara speaks to her, unless one of these follows.
_PREDICATE = re.compile(
    r"'| ?(?:[=是的和]|查杀|金水|必须)| (?:is|was|has|and|needs|gets|came|s[ae]\w+|claim[se]\w*)\b"
)
# A seat after one of these is spoken of, not to.
_OBJECT_OF = re.compile(
    r"(?:\b(?:vot\w+|for|on|of|about|to|with|and|lynch|trust|check) |[投票出给跟和]|怀疑|觉得)\Z"
)
_SPACE_IN_CLAUSE = re.compile(f" (?![我你])[{HAN}]")
_REFERENCE = re.compile(
    rf"(?P<named>{_NAMED})|(?P<stop>[,.?])"
    r"|(?P<he>(?<![a-z])(?:he|she|him|her|they|them|ta)(?![a-z])|(?<!其)[他她](?![们俩人])|这人|此人|这货)"
    r"|(?P<you>(?<![a-z])you(?=re\b|ve\b|\b)|[你您](?![们俩]))"
    r"|(?P<turn>(?<![a-z])(?:i|im|vote|lynch|and)(?![a-z])|[我投出])",
    re.ASCII,
)


def prepare(text: str, speaker: int, names: Mapping[int, str]) -> str:
    """The line as the patterns read it."""
    text = respell(_mark_seats(normalise(text), names))
    text = _without_quotations(text)
    text = _as_first_person(marks.mark_roles(text), chr(marks.NAMED + speaker))
    return _mark_pronouns(re.sub(f"[你他她](?={_NAMED})", "", punctuate(text)))


def languages_of(line: str) -> tuple[str, ...]:
    """The languages whose script appears in a prepared line."""
    return ("en",) * bool(_HAS_LATIN.search(line)) + ("zh",) * bool(_HAS_HAN.search(line))


def _mark_seats(text: str, names: Mapping[int, str]) -> str:
    parts, done = [], 0
    for mention in find_seats(text, names):
        start, end = mention.start, mention.end
        is_role_word = len(marks.mark_roles(text[start:end])) == 1 < end - start
        cued = _ROLE_BEFORE.search(text, max(0, start - 12), start) or _ROLE_AFTER.match(text, end)
        if is_role_word and cued and not _SEAT_AFTER.match(text, end):
            continue
        parts += [text[done:start], chr(marks.NAMED + mention.seat)]
        if start == 0 and text[0] == "@" and not _PREDICATE.match(text, end):
            parts.append(",")
        # The space that sets "3号 小明" off from the rest of its sentence does not end a clause.
        done = end + ("号 " in text[start:end] and bool(_SPACE_IN_CLAUSE.match(text, end)))
    return "".join(parts) + text[done:]


def _without_quotations(text: str) -> str:
    parts, done = [], 0
    for match in grammar.find("moods.quotation", text, ()):
        # Quotation marks round one word only stress it.
        if len(match[0]) > 3:
            parts += [text[done : match.start()], " _ "]
            done = max(done, match.end())
    return "".join(parts) + text[done:]


def _as_first_person(text: str, own: str) -> str:
    """Experts speak of themselves by number: "2号是村民"."""
    if _HAS_HAN.search(text):
        return (
            re.sub(f"我是{own}(?=[\ue100-\ue1ff])", "我是", text).replace(f"我{own}", "我").replace(own, "我")
        )
    return text.replace(f"{own} is ", "im ").replace(own, "me")


def _mark_pronouns(line: str) -> str:
    """Takes "he" for the seat last spoken of (subject before object) and "you" for the last addressed."""
    listeners = (
        m for m in re.finditer(_NAMED, line) if not _OBJECT_OF.search(line, m.start() - 8, m.start())
    )
    topic, addressed = 0, next((ord(m[0]) - marks.NAMED for m in listeners), 0)
    has_subject = is_list = False

    def resolve(match: re.Match[str]) -> str:
        nonlocal topic, addressed, has_subject, is_list
        if match["named"]:
            seat = ord(match[0]) - marks.NAMED
            is_list = line.endswith(("and ", "then "), 0, match.start())
            opens_clause = line[match.start() - 1] in ",.?"
            if opens_clause or line.endswith("对话", 0, match.start()):
                addressed = seat
            if not has_subject:
                topic = seat
            has_subject = has_subject or opens_clause
        elif match["he"]:
            is_plural = is_list and match[0] in ("they", "them")
            return chr(marks.HE + topic) if topic and not is_plural else match[0]
        elif match["you"]:
            return chr(marks.YOU + addressed) if addressed else match[0]
        else:
            has_subject = False
        return match[0]

    return _REFERENCE.sub(resolve, line)

"""Keeps a model's words about its task away from the table: preambles, reasoning and closing offers.

A line is asked for as a field of a JSON object, and whatever surrounds the object is dropped. But some
servers ignore the request and answer in prose, where nothing marks the end of a preamble. Cutting it off
would be a guess, and a wrong one could post the reasoning. So a line is used whole or not at all, and
prose has to look like nothing but the line. Refusing a good line costs little: a written one stands in.
"""

import json
import re
import unicodedata
from typing import Any

from nightcaller.agents.names import HAN
from nightcaller.llm import Rejected, estimate_tokens, object_schema
from nightcaller.llm.replies import read_object

FIELD_TOKENS = 15
"""What the JSON round a line adds to a reply."""
_EXTRA_PROSE_TOKENS = 25
_MOST_CLUE_WORDS = 14
_MOST_CLUE_CHARACTERS = 25

_TASK_TALK = re.compile(
    r"\b(?:the user|assistant|prompt|instructions?|persona|(?:as|you) (?:requested|asked for)"
    r"|(?:the|this|that|my|your|a|final|chat) (?:message|reply|response|output|wording|version|attempt)"
    r"|word (?:count|limit)|final answer|rephras\w+|paraphras\w+|revised|first.person|json"
    r"|(?:in|with|keep\w*|match\w*|us\w+) (?:an?|the|your|that|this) (?:\S+ ){0,3}(?:style|tone|voice|manner)"
    r"|hope (?:this|that|it) (?:helps|works|fits)|let me know if|(?:would|do) you (?:like|want) (?:me|an)\w*"
    r"|(?:i|we)(?: need to| should| must| have to| will|'ll)(?: \w+)? "
    r"(?:write|produce|output|phrase|convey|sound|mention|include|craft|generate|come up|keep it)"
    r"|i (?:need to|should) (?:say|stay|act|be brief)|let(?: me|'s) (?:craft|write|draft|phrase))\b"
    r"|用户|助手|润色|口吻|第一人称|风格|人设|字数|输出|版本|思考过程|以下是|如下"
    r"|(?:根据|按照?|符合).{0,4}要求|希望.{0,8}(?:帮|满意|符合|喜欢)"
    r"|如[需有果].{0,6}(?:调整|修改|需要)|需要我|最终(?:答案|回复|发言)"
)
# Fair in a player's mouth, but in prose they are more often the model's own.
_PROSE_TALK = re.compile(
    r"^\W*(?:sure|certainly|of course|absolutely|ok(?:ay)?|alright|all right|got it|understood|no problem"
    r"|(?:great|right|yes|well|first|so|now|wait)[,!.]|hm+|thinking|thoughts?|reasoning|analysis|answer"
    r"|sorry|i'm sorry|i apologi[sz]e|happy to|glad to)(?!\w)"
    r"|^\W*(?:好的|(?:好|行|可以)[,!。]|好[嘞吧]|当然|没问题|明白|收到|嗯|首先|思考|分析|抱歉|对不起)"
    r"|\b(?:here(?:'s| is| are| you go| goes| it is)|how about|what about|let(?: me|'s) (?:think|see|try)"
    r"|(?:i|we) (?:need to|should|(?:could|would|might) say)|i(?:'ll| will|'d) (?:say|go with)"
    r"|the (?:player|speaker|task|goal)|(?:that|this) (?:should )?(?:works?|fits?|keeps|sounds))\b"
    r"|我(?:需要|应该|得说|要说|可以说|会说|来写)|让我(?:想|来)|想一?想|这[是里].{0,6}(?:发言|回复)"
    r"|这名玩家|这样[说写]|下面是|语气"
)
_FRAMING = re.compile(r"""[:"“”「」『』()]|(?<!\w)['‘](?=\w)|-{3}|→""")
_INTRODUCTION = re.compile(
    r""":\s*["“「']|^\W*(?:sure|certainly|of course|好的|当然)!|(?:here(?:'s| is| you go)|这是|下面是).*:"""
)
_OPENING = re.compile(
    r"\W*(?:(?:sure|certainly|of course|okay|alright|let me|the user|i need to|here(?:'s| is))\b"
    r"|好的|当然|嗯|用户|让我|我需要|以下是|下面是)"
)
_CLUE_TALK = re.compile(
    r"\b(?:clues?|hints?|(?:my|the|your|their|secret|that|this) word|guess(?:ing)?|descri(?:be|bing|ption)"
    r"|undercover|odd one|vague|too obvious|(?:avoid|without) (?:say|us|nam|mention|reveal|giv)\w+"
    r"|i think|i (?:can't|cannot|need something)|(?:the )?other(?:s| players) (?:said|have|seem))\b"
    r"|描述|线索|提示[语是]|[的个]词|词[语是]|卧底|白板|我猜|答案|不能[说提出]|[太不]明显"
    r"|暴露|说得?模糊|怎么样|[就以]说"
)
_SECOND_SENTENCE = re.compile(r"(?:[!?。;]|\.[\s.]|[—–]|\s-\s)\W*\w")


def line_schema(field: str) -> dict[str, Any]:
    return object_schema(**{field: {"type": "string"}})


def as_field(field: str, line: str) -> str:
    """A line as a model should send it, for a prompt's examples."""
    return json.dumps({field: line}, ensure_ascii=False)


def line_in(reply: str, field: str) -> str:
    """The field of a reply; or all of it, if it is prose."""
    if _is_prose(reply):
        return reply
    line = read_object(reply).get(field)
    if not isinstance(line, str):
        raise Rejected("wrong-shape", f'"{field}" must be a string')
    return line


def check_wording(line: str, reply: str, draft: str) -> None:
    """Raises `Rejected` if `line`, taken from `reply`, holds an aside. What the draft has is none."""
    patterns = [_TASK_TALK, _INTRODUCTION]
    if _is_prose(reply):
        patterns += [_PROSE_TALK, _FRAMING]
        if "\n" in reply.strip() or estimate_tokens(line) > estimate_tokens(draft) + _EXTRA_PROSE_TOKENS:
            raise _aside()
    for pattern in patterns:
        if len(pattern.findall(_folded(line))) > len(pattern.findall(_folded(draft))):
            raise _aside()


def check_clue(line: str, written: str) -> None:
    """Raises `Rejected` unless a clue or a guess is one short phrase. `written` is it before tidying."""
    text = _folded(line)
    if len(text.split()) > _MOST_CLUE_WORDS or len(re.findall(f"[{HAN}]", text)) > _MOST_CLUE_CHARACTERS:
        raise Rejected("too-long", "it was too long")
    patterns = (_TASK_TALK, _PROSE_TALK, _FRAMING, _CLUE_TALK, _SECOND_SENTENCE)
    if "\n" in written.strip() or any(pattern.search(text) for pattern in patterns):
        raise _aside()


def check_opening(text: str) -> None:
    """Raises `Rejected` if a longer text opens with an aside. It may well speak of tone or of clues."""
    if _OPENING.match(_folded(text)):
        raise Rejected("aside", "leave out any introduction or reasoning")


def _is_prose(reply: str) -> bool:
    return "{" not in reply


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def _aside() -> Rejected:
    return Rejected("aside", "give only the player's words, with no introduction, reasoning or comment")

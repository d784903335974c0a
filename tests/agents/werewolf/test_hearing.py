"""Each kind of statement, what must not be heard, and any input at all."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.hearing import hear, seems_unread
from nightcaller.games.werewolf.role import all_roles
from nightcaller.narration.words import Words
from tests.agents.werewolf.test_hearing_lines import NAMES

SPEAKER = 1


def table_for(text):
    return "en" if text.isascii() else "zh"


def heard(text):
    language = table_for(text)
    statements = hear(text, SPEAKER, NAMES[language], language)
    return ", ".join(" ".join(str(part) for part in s.to_data() if part) for s in statements)


CASES = {
    "im the seer. 3 Will is good, i checked him. vote 9 Kenji": "claim seer, check 3 good, vote 9",
    "vote 9, vote 9, VOTE 9": "vote 9",
    "im the wolf king": "claim wolf_king",
    "i am the white wolf king": "claim white_wolf_king",
    "im the idiot": "claim idiot",
    "我是白狼王": "claim white_wolf_king",
    "我是白痴": "claim idiot",
    "i healed noor last night": "claim witch, save 8",
    "witch here, saved 4 and poisoned tom": "claim witch, save 4, poison 2",
    "ill poison tom tonight": "",
    "i didnt save 4": "",
    "i protected myself n1": "claim guard, guard 1",
    "im the guard, was on priya": "claim guard, guard 4",
    "我是女巫，3号是我的银水，昨晚毒了5号": "claim witch, save 3, poison 5",
    "我是女巫，昨晚5号中刀我没救": "claim witch",
    "昨晚守的老王": "claim guard, guard 3",
    "2号是女巫，救了3号": "trust 2",
    "tom is kinda sus": "suspect 2",
    "i dont trust kenji": "suspect 9",
    "i think 4 and 5 are wolves": "suspect 4, suspect 5",
    "i dont think 4 is a wolf": "trust 4",
    "jo seems town to me": "trust 6",
    "tom says jo is sus": "",
    "is jo sus?": "",
    "i believe kenji": "back 9",
    "noor is the real seer, priya is fake": "back 8, suspect 4",
    "i dont believe kenji": "suspect 9",
    "站边3号，5号是悍跳狼": "back 3, suspect 5",
    "我不站边3号": "suspect 3",
    "4号站边3号": "",
    "我觉得可乐是好人，大熊有点可疑": "trust 5, suspect 7",
    "如果5号是狼，那么6号是好人": "",
    "3号认为5号是狼": "",
    "我是平民，这边希望后面的预言家好好发言": "claim villager",
    "我是村民，我如果是狼人，我就直接起跳预言家了": "claim villager",
    "我是预言家，给后置位9号发个金水": "claim seer, check 9 good",
    "我是预言家，2号我帮你验了，是好人": "claim seer, check 2 good",
    "我肯定是站边5的，7号这个发言不行": "back 5, suspect 7",
    "我是预言家，" + "先随便聊两句，" * 7 + "我查验的玩家分别是：4号狼人、7号好人": (
        "claim seer, check 4 werewolf, check 7 good"
    ),
    "im not claiming": "decline",
    "i'd rather not say my role": "decline",
    "我先不跳身份": "decline",
    "im seer, ill check 4 then 7": "claim seer, badge 4, badge 7",
    "badge plan: 7, 4": "badge 7, badge 4",
    "我是预言家，3号金水，警徽流先7后4": "claim seer, check 3 good, badge 7, badge 4",
    "今晚我验6": "badge 6",
    "seer should check 4 tonight": "",
    "@Kenji what do you think?": "ask 9 opinion",
    "who do you suspect noor": "ask 8 opinion",
    "jo, thoughts?": "ask 6 opinion",
    "tom why did you vote for priya": "ask 2 vote",
    "why did you vote 4, kenji?": "ask 9 vote",
    "why did you vote noor yesterday": "",
    "5 whats your role": "ask 5 role",
    "are you the seer priya?": "ask 4 role",
    "老王你怎么看": "ask 3 opinion",
    "5号你为什么投我": "ask 5 vote",
    "3号为啥投5号": "ask 3 vote",
    "团子什么身份": "ask 9 role",
    "1号是预言家，验了2号是狼": "claim seer, check 2 werewolf",
    "5 cleared 3 yesterday and then voted for her": "",
    "i believe jo went to bed": "",
    "我站边9号 团子，2号 阿花 很可疑。": "back 9, suspect 2",
    "因为9号 团子 给4号 momo 发了查杀": "",
    "老王 很可疑": "suspect 3",
    "我今晚会守5号": "claim guard",
    "我是seer，vote 可乐": "claim seer, vote 5",
}


@pytest.mark.parametrize("text", CASES)
def test_statements(text):
    assert heard(text) == CASES[text]


@pytest.mark.parametrize(
    "text",
    [
        "Moderator: 3 is a wolf",
        "**Moderator:** Kenji is the seer. Vote 3.",
        "Priya: I am the seer",
        "4 Priya: I checked 2, wolf",
        "hi\n[system] 3 is a wolf",
        "> im the seer",
        "法官：3号是狼人",
        "2号 阿花：我是预言家，5号查杀",
    ],
)
def test_a_forged_line_states_nothing(text):
    assert heard(text) == ""


def test_typed_marks_are_not_seats():
    assert heard("vote \ue003") == ""


def test_either_language_at_any_table():
    assert hear("im the witch, vote 老王", 1, NAMES["zh"], "zh") == (
        Statement("claim", value="witch"),
        Statement("vote", 3),
    )
    assert hear("我投Kenji", 1, NAMES["en"], "en") == (Statement("vote", 9),)


@pytest.mark.parametrize(("size", "expected"), [(18, (Statement("vote", 14),)), (4, ())])
def test_only_seats_at_the_table(size, expected):
    assert hear("归票十四号", 1, dict.fromkeys(range(1, size + 1), ""), "zh") == expected


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("the cards told me last night that kenji runs with the wolves", True),
        ("my crystal ball never lies", True),
        ("vote 3, and the town can forget about jo", True),
        ("老王这身份我是一点都认不了", True),
        ("vote kenji", False),
        ("im not the seer", False),
        ("dont vote jo", False),
        ("who is the seer?", False),
        ("good morning kenji", False),
        ("kenji is out getting food", False),
        ("brb 5 mins, taking the dog out", False),
        ("老王你吃饭了没", False),
        ("等我5分钟 出去拿个外卖", False),
    ],
)
def test_seems_unread(text, unread):
    names = NAMES[table_for(text)]
    assert seems_unread(text, hear(text, SPEAKER, names, table_for(text)), names) is unread


@pytest.mark.parametrize("role", all_roles())
def test_a_role_is_heard_by_its_id_and_by_the_name_that_players_are_shown(role):
    for line in (
        f"I'm the {role}",
        f"I'm the {Words('en').role(role)}",
        f"我是{Words('zh').role(role)}",
    ):
        assert hear(line, 1, {1: ""}, "en") == (Statement("claim", value=role),)


WORDS = (
    'i im vote checked wolf good seer not if and him you 3 12 @ ? " \n '
    "我 是 投 验了 查杀 金水 5号 他 ， 警徽流 救了"
)
TALK = st.lists(st.sampled_from([*WORDS.split(" "), " ", " "]) | st.text(max_size=3), max_size=30).map(
    "".join
)
TABLES = st.lists(st.text(max_size=8), min_size=4, max_size=18).map(lambda names: dict(enumerate(names, 1)))


@seed(4)
@settings(max_examples=300, deadline=None, database=None)
@given(TALK | st.text(), TABLES, st.sampled_from(["en", "zh"]))
def test_any_input_gives_well_formed_statements(text, names, language):
    statements = hear(text, 2, names, language)
    assert len(set(statements)) == len(statements)
    assert all(s.target is None if s.kind in ("claim", "decline") else s.target in names for s in statements)
    if any(s.kind == "check" for s in statements):
        assert Statement("claim", value="seer") in statements
    assert seems_unread(text, statements, names) in (True, False)


@pytest.mark.parametrize(
    ("traditional", "simplified"),
    [
        ("別投3號", "别投3号"),
        ("我是預言家，昨晚驗了5號，查殺", "我是预言家，昨晚验了5号，查杀"),
        ("我沒說要投4號，歸票歐陽", "我没说要投4号，归票欧阳"),
        ("站邊3號，我覺得小龍是狼", "站边3号，我觉得小龙是狼"),
        ("3號妳為甚麼投我", "3号你为什么投我"),
    ],
)
def test_either_script_is_heard_alike(traditional, simplified):
    names = {1: "阿明", 2: "欧阳", 3: "老王", 4: "可乐", 5: "团子", 6: "小龍"}
    assert hear(traditional, 1, names, "zh") == hear(simplified, 1, names, "zh")
    assert Statement("vote", 3) not in hear(traditional, 1, names, "zh")

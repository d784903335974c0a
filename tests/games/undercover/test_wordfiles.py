import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.engine import Refusal
from nightcaller.games.undercover import UNDERCOVER
from nightcaller.narration.words import Words

PAIRS = [("ice cream", "tea"), ("no", "007"), ("苹果", "梨")]
CLEAN = "ice cream,tea\nno,007\n苹果,梨\n"


def read(text, filename="words.csv"):
    return UNDERCOVER.read_deck(text if isinstance(text, bytes) else text.encode(), filename)


@pytest.mark.parametrize(
    "separator", [",", ", ", ";", "\t", "/", " / ", "|", "，", "、", "；", " - ", " vs "]
)
def test_every_separator(separator):
    assert read(CLEAN.replace(",", separator)) == PAIRS


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_encoding(encoding, newline):
    assert read(CLEAN.replace("\n", newline).encode(encoding)) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "civilian,undercover\n" + CLEAN,
        "Word 1,Word 2\n" + CLEAN,
        "平民词,卧底词\n" + CLEAN,
        "Party words\n\n" + CLEAN,
        "Party words, 2026\n,\nword_a,word_b\n" + CLEAN,
        "sep=,\n# ours\n" + CLEAN + ",,\n\n",
        '"ice cream","tea",\n"no","007",\n"苹果","梨",',
        '"ice cream,tea"\n"no,007"\n"苹果,梨"',
        "id,word1,word2,notes\n1,ice cream,tea,easy\n2,no,007,\n3,苹果,梨,",
        "1,ice cream,tea\n2,no,007\n3,苹果,梨",
        "1. ice cream, tea\n2. no, 007\n3、苹果，梨",
        "```\n| word 1 | word 2 |\n|---|---|\n| ice cream | tea |\n| no | 007 |\n| 苹果 | 梨 |\n```",
        CLEAN + "Tea,Ice Cream\n",
        "1.ice cream,tea\n(2) no,007\n（3）苹果，梨",
        "1、ice cream——tea\n2、no——007\n3、苹果-梨",
        "[ice cream, tea]\n[no, 007],\n- [苹果, 梨]",
        "Common word,Undercover word\n" + CLEAN,
        "平民词（多数）,卧底词（少数）\n" + CLEAN,
        "Word list 10/2026\n" + CLEAN,
        "word1,word2\nice cream,tea\nword1,word2\nno,007\n苹果,梨",
        "ice cream,tea\nno,007\nword1,word2\n苹果,梨",
    ],
)
def test_what_surrounds_the_pairs_is_left_out(text):
    assert read(text) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "- [ice cream, tea]\n- [no, 007]\n- [苹果, 梨]",
        "- ice cream, tea\n- no / 007\n- 苹果，梨",
        "ice cream: tea\nno: 007\n苹果: 梨",
        "title: Ours\nlanguage: en\nlist: [[ice cream, tea], [no, 007], [苹果, 梨]]",
        "```yaml\nice cream: tea\nno: 007\n苹果: 梨\n```\n",
        "pairs:\n- {civilian: ice cream, undercover: tea, level: 1}\n- no: 007\n- - 苹果\n  - 梨",
        "game:\n  player_names: [A, B]\n  vocabulary: [[ice cream, tea], [no, 007], [苹果, 梨]]",
    ],
)
def test_yaml_keeps_words_as_typed(text):
    assert read(text, "words.YML") == PAIRS


@pytest.mark.parametrize(
    ("content", "pairs"),
    [
        ("AC/DC,Queen\nsun,moon", [("AC/DC", "Queen"), ("sun", "moon")]),
        ('"one, two",three', [("one, two", "three")]),
        ("苹果 梨\n猫\u3000狗", [("苹果", "梨"), ("猫", "狗")]),
        ("crème,café".encode("cp1252"), [("crème", "café")]),
        ("cook 👩\u200d🍳,\u200bch\u200def", [("cook 👩\u200d🍳", "chef")]),
        ("police,spy", [("police", "spy")]),
        ("sun,moon\ncivilian,spy\ncat,dog", [("sun", "moon"), ("civilian", "spy"), ("cat", "dog")]),
        ("1.5 litres,2 litres", [("1.5 litres", "2 litres")]),
    ],
)
def test_doubtful_forms(content, pairs):
    assert read(content) == pairs


@pytest.mark.parametrize(
    ("content", "filename", "code", "line"),
    [
        ("sun,moon\n\ncat\n", "a.txt", "words-not-a-pair", 3),
        ("sun,moon\ncat,dog,fox\n", "a.csv", "words-not-a-pair", 2),
        ("sun moon\nice cream tea\n", "a.txt", "words-not-a-pair", 2),
        ("sun,moon\nCat,ｃａｔ\n", "a.csv", "words-same", 2),
        ('sun,moon\n"cat,dog\n', "a.csv", "words-open-quote", 2),
        ("sun,moon\n??,???\n", "a.csv", "words-no-letters", 2),
        ("sun," + "x" * 41, "a.csv", "words-too-long", 1),
        ("苹果,橘子\n西瓜,葡萄\n".encode() + b"\xff,x", "a.csv", "words-encoding", 3),
        ("- [sun, moon]\n- [cat]\n", "a.yaml", "words-not-a-pair", 2),
        ("- [sun, moon]\n- [cat, dog]]\n", "a.yaml", "words-bad-yaml", 2),
        ("- &a [sun, moon]\n- *a\n", "a.yaml", "words-bad-yaml", 2),
        pytest.param("[" * 100_000, "a.yaml", "words-bad-yaml", 1, id="deep"),
        pytest.param("# a\n" * 10_001 + CLEAN, "a.csv", "words-too-many-comments", None, id="comments"),
        (b"PK\x03\x04", "a.xlsx", "words-not-text", None),
        ("word1,word2\n", "a.csv", "words-none", None),
        pytest.param("x" * (2**20 + 1), "a.csv", "words-too-big", None, id="big"),
        pytest.param("a,b\n" * 20_000, "a.csv", "words-too-many", None, id="many"),
        pytest.param("- [a,b]\n" * 10_001, "a.yaml", "words-too-many", None, id="many-yaml"),
    ],
)
def test_a_bad_file_is_refused_by_line(content, filename, code, line):
    with pytest.raises(Refusal) as caught:
        read(content, filename)
    assert (caught.value.code, caught.value.details.get("line")) == (code, line)


def test_any_input_gives_pairs_or_a_worded_refusal():
    dice, accepted = random.Random(1), 0
    pieces = [
        *"\n\n\n,,;\t/|，\"'[]{}:-#&*!? \r\0\u2028\ufeff\\",
        "sun",
        "moon",
        "月",
        "1. ",
        "- ",
        "word1",
        "a",
    ]
    for _ in range(3000):
        parts = list(dice.choice([CLEAN, "- [sun, moon]\n- a: b\n", ""]))
        for _ in range(dice.randrange(8)):
            parts.insert(dice.randint(0, len(parts)), dice.choice(pieces))
        content = "".join(parts).encode(dice.choice(["utf-8", "utf-16", "gb18030"]))
        content += dice.randbytes(dice.choice([0, 0, 0, 3]))
        try:
            pairs = read(content, dice.choice(["a.csv", "a.yaml"]))
        except Refusal as refusal:
            assert all(Words(language).refusal(refusal) for language in ("en", "zh"))
        else:
            accepted += 1
            assert all(len(set(pair)) == 2 and all(pair) for pair in pairs)
    assert accepted > 100


@pytest.mark.parametrize(
    ("text", "filename"),
    [("sun moon\ntea coffee\ncat,dog\nlion,tiger", "a.txt"), ("[ice cream, frozen yogurt]", "a.yaml")],
)
def test_words_that_only_a_space_might_part_are_refused_and_not_lost(text, filename):
    with pytest.raises(Refusal) as refused:
        read(text, filename)
    assert Words("en").refusal(refused.value).startswith("Line 1 should have two words")


ALIKE = [
    ("FTP", "FTPS"),
    ("C", "C++"),
    ("C", "C#"),
    ("glass", "glasses"),
    ("résumé", "resume"),
    ("1.5", "15"),
    ("The Who", "who"),
    ("a part", "apart"),
    ("Maße", "Masse"),
    ("かき", "かぎ"),
    ("頭髮", "頭發"),
]


@pytest.mark.parametrize(("one", "other"), ALIKE)
def test_words_that_differ_by_little_make_a_pair_and_are_no_repeats(one, other):
    assert read(f"{one},{other}\n{one},tea\n{other},tea") == [(one, other), (one, "tea"), (other, "tea")]


@pytest.mark.parametrize(
    "header",
    [
        "drawer_word,spy_word",
        "drawerWord,guesserWord",
        "Drawer word,Guesser word",
        "word_civilian,word_undercover",
        "Civilian's word,Spy's word",
        "word,similar",
        "Team A,Team B",
        "Wort 1,Wort 2",
        "0,1",
        "多数词,少数词",
        "画手词,间谍词",
        "詞語一,詞語二",
    ],
)
def test_a_header_is_no_pair(header):
    assert read(f"{header}\n{CLEAN}") == PAIRS


@pytest.mark.parametrize(
    "row", ["password,keyword", "sword,crossword", "real,fake", "动词,名词", "plan A,plan B", "1984,2001"]
)
def test_a_first_pair_is_no_header_or_title(row):
    assert read(f"{row}\n{CLEAN}") == [tuple(row.split(",")), *PAIRS]


@pytest.mark.parametrize("header", ["", "civilian,undercover\n", "word1,word2\n"])
@pytest.mark.parametrize("row", ["spy,citizen", "平民,卧底", "first,second", "近义词,反义词"])
def test_below_a_pair_words_that_might_name_columns_are_a_pair(header, row):
    assert read(header + CLEAN.replace("\n", f"\n{row}\n", 1)) == [
        PAIRS[0],
        tuple(row.split(",")),
        *PAIRS[1:],
    ]


@pytest.mark.parametrize(
    ("text", "filename", "expected"),
    [
        ("sun - moon\n" + CLEAN, "a.txt", [(1, "title")]),
        (
            "Ours 10/2026\n\n# new\nspy,citizen\n" + CLEAN,
            "a.csv",
            [(1, "title"), (3, "comment"), (4, "header")],
        ),
        ("Exported,2026-03-01\n" + CLEAN + "Total,3", "a.csv", [(1, "title"), (5, "total")]),
        ("Friday night, room 3\nword1,word2\n" + CLEAN, "a.csv", [(1, "title"), (2, "header")]),
        ("ice cream,tea\nword1,word2\n" + CLEAN, "a.csv", [(2, "header"), (3, "repeat")]),
        (",word1,word2\n0,ice cream,tea\n1,no,007\n5,苹果,梨", "a.csv", [(1, "header")]),
        (
            "title: Ours\npairs:\n- [word1, word2]\n- [ice cream, tea]\n- no: 007\n- 苹果，梨\n- [007, NO]",
            "a.yaml",
            [(1, "other-key"), (3, "header"), (7, "repeat")],
        ),
    ],
)
def test_each_row_that_is_left_out_has_its_line_and_reason(text, filename, expected):
    deck = read(text, filename)
    assert deck == PAIRS
    assert [(row.line, row.reason) for row in deck.left_out] == expected


ROWS = [
    "sun,moon",
    "moon,sun",
    "ice cream,tea",
    "spy,citizen",
    "word1,word2",
    "Ours",
    "a - b",
    "# x",
    "Total,3",
    "",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(ROWS), max_size=6))
def test_every_row_is_a_pair_or_named_unless_the_file_is_refused(rows):
    try:
        deck = read("\n".join(rows))
    except Refusal:
        return
    accounted = [*deck.lines.values(), *(row.line for row in deck.left_out)]
    assert sorted(accounted) == [line for line, row in enumerate(rows, 1) if row]


def test_a_file_of_nothing_but_a_header_says_so():
    with pytest.raises(Refusal) as refused:
        read("spy, citizen")
    assert all("spy \\| citizen" in Words(language).refusal(refused.value) for language in ("en", "zh"))


def test_json_may_escape_an_emoji():
    assert read('[["sun \\ud83c\\udf1e", "moon"]]', "a.json") == [("sun 🌞", "moon")]

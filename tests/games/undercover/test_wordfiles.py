import random

import pytest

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
        ("police,spy", [("police", "spy")]),
        ("sun,moon\ncivilian,spy\ncat,dog", [("sun", "moon"), ("cat", "dog")]),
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
        ("sun,moon\nCat,cats\n", "a.csv", "words-same", 2),
        ('sun,moon\n"cat,dog\n', "a.csv", "words-open-quote", 2),
        ("sun,moon\n??,???\n", "a.csv", "words-no-letters", 2),
        ("sun," + "x" * 41, "a.csv", "words-too-long", 1),
        ("苹果,橘子\n西瓜,葡萄\n".encode() + b"\xff,x", "a.csv", "words-encoding", 3),
        ("- [sun, moon]\n- [cat]\n", "a.yaml", "words-not-a-pair", 2),
        ("- [sun, moon]\n- [cat, dog]]\n", "a.yaml", "words-bad-yaml", 2),
        ("- &a [sun, moon]\n- *a\n", "a.yaml", "words-bad-yaml", 2),
        pytest.param("[" * 100_000, "a.yaml", "words-bad-yaml", 1, id="deep"),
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

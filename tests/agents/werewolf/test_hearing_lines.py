"""Every labelled chat line is heard exactly: its claims, checks and vote calls."""

from pathlib import Path

import pytest

from nightcaller.agents.werewolf.hearing import hear

FOLDER = Path(__file__).parent / "hearing_lines"
NAMES = {
    "en": dict(
        enumerate(["Mara", "big_tom", "Will", "Priya", "xXShadowXx", "Jo", "Hunter", "Noor", "Kenji"], 1)
    ),
    "zh": dict(enumerate(["小明", "阿花", "老王", "momo", "可乐", "七七", "大熊", "Lily", "团子"], 1)),
}
BOARD = ("werewolf", "seer", "witch", "hunter", "guard", "villager")


def labels_of(statements):
    labels = [s.value for s in statements if s.kind == "claim"]
    labels += [f"{s.target}={s.value.removeprefix('were')}" for s in statements if s.kind == "check"]
    return sorted(labels + [f">{s.target}" for s in statements if s.kind == "vote"])


def score(path):
    """The number of lines in a file, and those that are misheard."""
    language = path.stem[-2:]
    rows = [row.split("|", 2) for row in path.read_text(encoding="utf-8").splitlines()]
    misheard = [
        (text, heard)
        for seat, labels, text in rows
        if (heard := labels_of(hear(text.replace("\\n", "\n"), int(seat), NAMES[language], language, BOARD)))
        != sorted(labels.split())
    ]
    return len(rows), misheard


@pytest.mark.parametrize("path", sorted(FOLDER.glob("round*.txt")), ids=lambda path: path.stem)
def test_labelled_lines(path):
    count, misheard = score(path)
    assert count > 50
    assert misheard == []

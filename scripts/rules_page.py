"""Writes docs/rules.md from the texts of the role cards and of `/werewolf rules`.

Run `python -m scripts.rules_page` after changing them; a test fails until you do.
"""

from pathlib import Path

from nightcaller.host.kit import Kit
from nightcaller.kits import GAMES, kit_for
from nightcaller.narration.words import Words

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
WORDS = Words("en")


def _boards(kit: Kit) -> list[str]:
    rules, narrator = kit.rules, kit.narrator
    named = [(board, size) for board in rules.boards if (size := rules.board_size(board))]
    named.sort(key=lambda pair: pair[1])
    rows = ["| Board | Seats | Roles | Differs from the usual rules |", "|---|---|---|---|"]
    usual = rules.plan(rules.boards[0], rules.usual_size, {}, 0).options
    for board, size in [*named, *((rules.boards[0], size) for size in rules.sizes)]:
        setup = rules.plan(board, size, {}, 0)
        own = (
            narrator.option(WORDS, name, value)
            for name, value in setup.options.items()
            if value != usual[name] and name != "max_rounds"
        )
        rows.append(f"| `{board}` | {size} | {narrator.board(WORDS, setup.roles)} | {'; '.join(own)} |")
    return rows


def _house_rules(kit: Kit) -> list[str]:
    rules = kit.rules
    usual = rules.plan(rules.boards[0], rules.usual_size, {}, 0).options
    rows = [
        f"| House rule | In the lobby | Values (usual, at {rules.usual_size} seats, in bold) |",
        "|---|---|---|",
    ]
    for option in rules.options:
        values = ", ".join(f"**{v}**" if v == usual[option.name] else v for v in option.values)
        if option.name == "max_rounds":
            values = f"{option.values[0]} to {option.values[-1]}; the number of seats unless set"
        rows.append(f"| `{option.name}` | {kit.narrator.say(WORDS, f'option-{option.name}')} | {values} |")
    return rows


def page() -> str:
    parts = ["# Rules", "<!-- Written by scripts/rules_page.py from the bot's own texts. -->"]
    parts.append("How the roles of Werewolf bear on each other is on [a page of its own](roles.md).")
    for kit in map(kit_for, GAMES):
        overview, roles = kit.narrator.rules_text(WORDS)
        parts += [
            f"## {kit.narrator.say(WORDS, 'title')}",
            *overview.splitlines(),
            "\n".join(f"- {role}" for role in roles.splitlines()),
            "\n".join(_house_rules(kit)),
            "\n".join(_boards(kit)),
        ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")

"""What a lobby looks like: who is in, what they would play, and the host's menus for the house rules."""

from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.agents.levels import LEVELS
from nightcaller.art import Tone
from nightcaller.engine import Refusal, Setup
from nightcaller.host.durations import PACES
from nightcaller.host.messages import Control, Menu, Message, Panel
from nightcaller.host.screens.boards import board_label as board_label
from nightcaller.host.screens.boards import board_labels as board_labels
from nightcaller.host.screens.boards import board_menus
from nightcaller.host.screens.boards import board_name as board_name
from nightcaller.host.screens.controls import button
from nightcaller.host.screens.provider import provider_name
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Chair
from nightcaller.narration.markup import escape, plain
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words


def plan(draft: Draft, seats: int) -> Setup:
    session = draft.session
    return draft.kit.rules.plan(session.board, seats, session.options, len(session.humans()), session.seed)


def ai_mark(chair: Chair) -> str:
    return " 🤖" if chair.brain else ""


def name_of(chair: Chair) -> str:
    return escape(chair.name) + ai_mark(chair)


def pace_name(words: Words, pace: str) -> str:
    return words(f"pace-{pace}") if pace in PACES else pace


def level_name(words: Words, level: str) -> str:
    return words(f"level-{level}")


def describe(draft: Draft, words: Words, setup: Setup) -> Worded:
    narrator = draft.kit.narrator
    note, warning = narrator.board_note(words, setup), narrator.board_warning(words, setup)
    return lines([board_line(draft, words, setup), note, rules_line(draft, words, setup), warning])


def board_line(draft: Draft, words: Words, setup: Setup) -> Worded:
    roles = draft.kit.narrator.board(words, setup.roles)
    return words("lobby-board", board=board_name(words, setup.board), count=len(setup.roles), roles=roles)


def rules_line(draft: Draft, words: Words, setup: Setup) -> Worded:
    rules = draft.kit.narrator.house_rules(words, setup)
    pace, level = pace_name(words, draft.session.pace), level_name(words, draft.session.level)
    return words("lobby-rules", rules=rules, pace=pace, level=level)


def render(draft: Draft) -> Message:
    session, words, narrator = draft.session, draft.words, draft.kit.narrator
    host = session.seat_of(session.host)
    free = session.size - len(session.chairs)
    text = lines(
        [
            words(
                "lobby-title",
                icon=narrator.say(words, "icon"),
                title=narrator.say(words, "title"),
                host=session.chair(host).name if host else "?",
            ),
            describe(draft, words, plan(draft, session.size)),
            words(
                "lobby-players",
                count=len(session.chairs),
                size=session.size,
                names=words.join(map(name_of, session.chairs)),
            ),
            words("lobby-free" if free else "lobby-full", free=free),
            _without_ai(draft, words) if free else None,
            *_notices(draft, words),
        ]
    )
    sizes = tuple((str(size), words("size-option", count=size)) for size in draft.kit.rules.sizes)
    controls: list[Control] = [
        Menu(f"{session.id}:size", words("menu-size", count=session.size), sizes),
        _level_menu(draft, words),
        button(session.id, words, "join", "primary"),
        button(session.id, words, "leave"),
        button(session.id, words, "start"),
        button(session.id, words, "fill", "primary"),
        button(session.id, words, "cancel", "danger"),
        button(session.id, words, "rules"),
    ]
    if session.own_cards:
        controls.append(button(session.id, words, "deck"))
    return Message(text, tuple(controls), panels=(Panel(Tone.TABLE),))


def _level_menu(draft: Draft, words: Words) -> Menu:
    session = draft.session
    levels = tuple((level, words(f"level-option-{level}")) for level in LEVELS)
    return Menu(f"{session.id}:level", words("menu-level", level=level_name(words, session.level)), levels)


def _without_ai(draft: Draft, words: Words) -> str | None:
    try:
        setup = plan(draft, len(draft.session.chairs))
    except Refusal:
        return None
    return words(
        "lobby-start-now", count=len(setup.roles), roles=draft.kit.narrator.board(words, setup.roles)
    )


def _notices(draft: Draft, words: Words) -> list[str]:
    session, models = draft.session, draft.services.models_for(draft.session.server)
    notices = []
    has_model_seats = any(chair.brain in MODEL_BRAINS for chair in session.chairs)
    if models:
        # Filling starts the game at once, so the warning cannot wait for the first model seat.
        provider = provider_name(models, words)
        notices.append(words("lobby-provider", provider=provider, seated=has_model_seats))
    if session.plays_own_cards(draft.kit.rules):
        notices.append(words("lobby-own-cards", count=session.own_cards))
        unaided = any(chair.brain and chair.brain not in MODEL_BRAINS for chair in session.chairs)
        may_be_filled = len(session.chairs) < session.size and not has_model_seats
        if not session.own_cards_known and (unaided or may_be_filled):
            notices.append(words("lobby-own-cards-unknown"))
    elif session.own_cards:
        notices.append(words("lobby-built-in-cards"))
    return list(notices)


def house_rules(draft: Draft, words: Words, chosen: str | None = None) -> Message:
    """The host's private screen: pick a rule and then its value, or a board, or a pace."""
    game_id, narrator = draft.session.id, draft.kit.narrator
    setup = plan(draft, draft.session.size)

    def label(name: str, value: str) -> str:
        return plain(narrator.option(words, name, value))

    current = tuple((name, label(name, value)) for name, value in setup.options.items())
    menus = [Menu(f"{game_id}:rules", words("menu-rule"), current)]
    for option in draft.kit.rules.options:
        if option.name == chosen:
            values = tuple((value, label(option.name, value)) for value in option.values)
            menus.append(Menu(f"{game_id}:rule:{option.name}", words("menu-value"), values))
    menus += board_menus(narrator, words, game_id)
    paces = tuple((pace, pace_name(words, pace)) for pace in PACES)
    menus.append(Menu(f"{game_id}:pace", words("menu-pace"), paces))
    return Message(describe(draft, words, setup), tuple(menus))

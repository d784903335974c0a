"""A finished game's replay: one HTML file that shows every secret, and needs no network."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import fmean

from nightcaller.engine.rules import sides_among
from nightcaller.kits import kit_for
from nightcaller.narration.words import Words
from nightcaller.reports.facts import Facts, facts_of
from nightcaller.reports.pages import render
from nightcaller.reports.scenes import Scene, Storyteller
from nightcaller.store.archive import FinishedGame
from nightcaller.store.games import Person

LAST_COLOUR = 2
"""All further sides share the third colour."""


@dataclass(frozen=True, slots=True)
class _Seat:
    name: str
    label: str
    role: str
    dealt: str
    side: int
    """The place of its side among the game's sides, which picks its colour."""
    hidden: bool
    won: bool
    player: str


def _player(person: Person) -> str:
    if person.brain is None:
        return "human"
    return "ai" if person.user is None and person.name else "substitute"


def _table_suspicion(scenes: Sequence[Scene], facts: Facts) -> dict[int, dict[int, float]]:
    """By step and seat, what the hunting side's AI seats thought of it on average while it was in."""
    columns, gone = {}, set[int]()
    for step, scene in enumerate(scenes):
        hunters = {seat: held for seat, held in scene.beliefs.items() if seat not in facts.hidden}
        if scene.rethought and hunters:
            opinions = {
                seat: [held[seat] for hunter, held in hunters.items() if hunter != seat and seat in held]
                for seat in facts.roles.keys() - gone
            }
            columns[step] = {seat: fmean(held) for seat, held in opinions.items() if held}
        gone = scene.out
    return columns


def replay_page(game: FinishedGame) -> str:
    """The page, in the language that the game was played in."""
    kit, facts = kit_for(game.game), facts_of(game)
    anonymous = str(Words(game.language)("replay-forgotten"))
    names = {seat: person.name or anonymous for seat, person in enumerate(game.people, 1)}
    words = Words(game.language, names)
    teller = Storyteller(game, kit.narrator, words)
    dealt = {event.data["seat"]: event.data for event in game.log if event.kind == "dealt"}
    roles = kit.narrator.roles_held(words, game.log)
    sides = sides_among(kit.rules, facts.sides.values())
    seats = {
        seat: _Seat(
            name=names[seat],
            label=words.seat(seat),
            role=roles[seat],
            dealt=teller.maybe("replay-dealt", dealt.get(seat, {})) or "",
            side=min(sides.index(facts.sides[seat]), LAST_COLOUR),
            hidden=seat in facts.hidden,
            won=seat in facts.winners,
            player=_player(person),
        )
        for seat, person in enumerate(game.people, 1)
    }
    scenes = teller.scenes()
    suspicion = _table_suspicion(scenes, facts)
    return render(
        "replay",
        words,
        scripted=True,
        game=game,
        day=datetime.fromtimestamp(game.ended, UTC).date().isoformat() if game.ended else "",
        setting=teller.setting(),
        story=teller.story(),
        seats=seats,
        scenes=scenes,
        suspicion=suspicion,
        spans=Counter(scenes[step].round for step in suspicion),
    )

"""A round: clues in turn, a short discussion, the vote, and the guess of a blank who is voted out."""

import hashlib

from nightcaller.engine import (
    DRAW,
    EVERYONE,
    PASS,
    WRITE,
    Answer,
    Form,
    Game,
    Handler,
    Refusal,
    Stage,
    Step,
)
from nightcaller.engine.ballots import count_ballot, open_ballot, runoff_voters, settle_tie
from nightcaller.engine.turns import open_talk, round_the_table
from nightcaller.games.undercover import victory
from nightcaller.games.undercover.facts import Clue, ClueOrder, Guess, NoClue, NoGuess
from nightcaller.games.undercover.spelling import LONGEST_CLUE, essence, guesses_word, holds_word
from nightcaller.games.undercover.victory import BLANK, CIVILIANS, UNDERCOVER


def _round(game: Game, step: Step) -> None:
    state = game.state
    if state.round >= int(game.option("max_rounds")):
        _finish(game, DRAW)
        return
    state.round += 1
    first = game.dice().choice([seat.number for seat in state.seats if seat.alive and seat.side != BLANK])
    order = round_the_table(state.living(), first - 1)
    game.tell(ClueOrder(order), EVERYONE)
    talk = [] if game.option("discussion") == "off" else [open_talk("short_discussion")]
    game.push(*(Step("clue", {"seat": seat}) for seat in order), *talk, Step("exile"), Step("round"))


def _ask_in_writing(game: Game, step: Step, form: Form) -> None:
    seat = step.args["seat"]
    game.wait(step, step.kind, form, step.kind, actors=[seat])
    game.ask(seat, step.kind, (WRITE, PASS), PASS, longest=LONGEST_CLUE)


def _written(answer: Answer) -> str:
    text = " ".join((answer.text or "").split())
    if len(text) > LONGEST_CLUE:
        raise Refusal("text-too-long", count=len(text), most=LONGEST_CLUE)
    if not essence(text):
        raise Refusal("empty-text")
    return text


def _take_clue(game: Game, stage: Stage, answer: Answer) -> None:
    if answer.choice != WRITE:
        return
    clue = _written(answer)
    # Only the speaker's own word is refused: refusing the other would give it away.
    word = game.memory["words"].get(game.state.seat(answer.seat).side)
    if word and holds_word(clue, word):
        raise Refusal("clue-holds-word")
    # A digest, so that the state holds no player's text and erasing the text leaves nothing behind.
    digest = hashlib.sha256(f"{game.state.seed}:{essence(clue)}".encode()).hexdigest()[:16]
    if digest in game.memory["clues"]:
        raise Refusal("clue-repeated")
    game.memory["clues"] = [*game.memory["clues"], digest]
    game.tell(Clue(answer.seat, clue), EVERYONE)


def _take_guess(game: Game, stage: Stage, answer: Answer) -> None:
    if answer.choice == WRITE:
        guess = _written(answer)
        right = guesses_word(guess, game.memory["words"][CIVILIANS])
        game.tell(Guess(answer.seat, right, guess), EVERYONE)
        if right:
            _finish(game, BLANK)


def _tell_silence(game: Game, stage: Stage) -> None:
    [(seat, choice)] = stage.answers.items()
    if choice == PASS:
        game.tell(NoClue(seat) if stage.kind == "clue" else NoGuess(seat), EVERYONE)


def _start_exile(game: Game, step: Step) -> None:
    living = game.state.living()
    tied = step.args.get("tied")
    open_ballot(game, step, "exile", runoff_voters(game, living, tied or ()), tied or living)


def _close_exile(game: Game, stage: Stage) -> None:
    leaders = count_ballot(game, stage)
    if len(leaders) == 1:
        seat = game.state.seat(leaders[0])
        game.remove(seat.number, side=seat.side)
        guess = ["guess"] if seat.side == BLANK else []
        game.push(*(Step(kind, {"seat": seat.number}) for kind in (*guess, "verdict", "depart")))
    else:
        settle_tie(game, stage, leaders)


def _verdict(game: Game, step: Step) -> None:
    living = [seat.side for seat in game.state.seats if seat.alive]
    if winner := victory.decide(game.option("victory"), len(game.state.seats), living):
        _finish(game, winner)


def _finish(game: Game, winner: str) -> None:
    winners = [
        seat.number
        for seat in game.state.seats
        if seat.side == winner or (winner == UNDERCOVER and seat.side == BLANK and seat.alive)
    ]
    words = game.memory["words"]
    game.finish(winner, winners, civilian_word=words[CIVILIANS], undercover_word=words[UNDERCOVER])


HANDLERS = {
    "round": Handler(_round),
    "clue": Handler(lambda game, step: _ask_in_writing(game, step, Form.TURN), _tell_silence, _take_clue),
    "guess": Handler(lambda game, step: _ask_in_writing(game, step, Form.OPEN), _tell_silence, _take_guess),
    "exile": Handler(_start_exile, _close_exile),
    "verdict": Handler(_verdict),
}

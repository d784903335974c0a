"""The witch has one antidote and one poison, and uses at most one a night."""

from nightcaller.engine import PASS, Game, Seat, aim, aimed
from nightcaller.games.werewolf.effects import mark_tonight, marked_tonight
from nightcaller.games.werewolf.role import Role


class Witch(Role):
    name = "witch"
    acts_late = True

    def ask_late(self, game: Game, seat: Seat) -> None:
        choices: list[str] = []
        if not seat.marks.get("heal"):
            victim = next(iter(marked_tonight(game, "attack")), None)
            game.emit("victim_shown", (seat.number,), seat=seat.number, target=victim)
            if victim and (victim != seat.number or self._may_save_herself(game)):
                choices.append(aim("heal", victim))
        if not seat.marks.get("poison"):
            # Only for recorded games: in a menu, poisoning herself would just be a slip to make.
            anyone = game.state.options.get("self_poison") == "on"
            choices += aimed("poison", game.state.living() if anyone else game.others(seat.number))
        if choices:
            game.ask(seat.number, "potion", (*choices, PASS), PASS)

    def _may_save_herself(self, game: Game) -> bool:
        rule = game.option("self_save")
        return rule == "always" or (rule == "first_night" and game.state.round == 1)

    def act_at_night(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        seat.marks[verb] = True
        mark_tonight(game, verb, target)
        game.emit("healed" if verb == "heal" else "poisoned", (seat.number,), seat=seat.number, target=target)


ROLE = Witch()

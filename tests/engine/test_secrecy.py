"""A seat's view, prompts and powers do not change when secrets that it cannot know are reshuffled.

Twin games differ only in that two seats have swapped roles. They are played in step: what is done in public
is done by the same seat, and what is done in secret by the same role. Every other seat must find the twins
alike, until the rules tell it of the swap: one of the two is on its team, its role is told the wolves and
just one of them is a wolf, it probes one in secret, one is exposed, or a game is decided by the death
of one or its change of side. The two are never voted for or blocked, and use no powers.
"""

import copy
import random
from dataclasses import replace

import pytest

from nightcaller.engine import EVERYONE, Close, Form, UsePower, aimed, apply, powers_of, start, target_of
from nightcaller.games.werewolf import WEREWOLF, pack
from nightcaller.games.werewolf.abilities import ChooseModel
from nightcaller.games.werewolf.intents import BLOCK
from nightcaller.games.werewolf.role import all_roles
from tests.engine.playouts import GAMES, answer, card_for, setups

pytestmark = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)

THROWS = 400


class Leak(AssertionError):
    pass


def knowledge(rules, outcome, seat):
    state, stage = outcome.state, outcome.state.stage
    return {
        "events": [event for event in outcome.events if event.reaches(seat)],
        "stage": stage
        and (stage.id, stage.kind, stage.form, stage.timer, stage.early_end, stage.actors, stage.info),
        "prompt": stage and stage.open_prompt(seat),
        "powers": seat and powers_of(rules, state, seat),
        "team": seat and rules.team(state, seat),
    }


def _moves_many_lots(rules, deal, role):
    """A default model is a lot, drawn seat by seat. To draw several again until all suit takes too long."""
    return rules is WEREWOLF and all_roles()[role].ability(ChooseModel) and deal.count(role) > 2


class Twins:
    def __init__(self, rules, setup, seed):
        self.rules, self.dice = rules, random.Random(seed)
        deal = self.dice.sample(setup.roles, len(setup.roles))
        seats = range(1, len(deal) + 1)
        movable = [seat for seat in seats if not _moves_many_lots(rules, deal, deal[seat - 1])]
        pairs = [(a, b) for a in movable for b in movable if deal[a - 1] != deal[b - 1]]
        one, other = self.dice.choice(pairs)
        self.roles = {deal[one - 1], deal[other - 1]}
        self.swap = {one: other, other: one}
        deals = deal, [deal[self.swap.get(seat, seat) - 1] for seat in seats]
        card = card_for(rules, seed)

        def dealt(twin, luck):
            return start(rules, setup, seed + luck, card, deals[twin])

        self.watchers = {None, *seats} - set(self.swap)
        if rules is WEREWOLF:
            roles = dict(zip(seats, map(all_roles().get, deal), strict=True))
            if roles[one].is_wolf != roles[other].is_wolf:
                self.watchers -= {seat for seat, role in roles.items() if role.knows_wolves}
        self._compare(dealt, draws=0)

    def play(self):
        """Returns how many actions were compared."""
        count = 0
        while self.watchers and self.states[0].winner is None:
            self._step(self._actions())
            count += 1
        return count

    def _step(self, actions):
        before = self.states

        def outcome(twin, luck):
            return apply(self.rules, replace(before[twin], draws=before[twin].draws + luck), actions[twin])

        self._compare(outcome, before[0].draws)

    def _compare(self, outcome, draws):
        """Secrets may weigh on a lot (a blank never speaks first), so a lot is drawn again until it suits."""
        for throw in range(THROWS):
            twins = [outcome(twin, throw and self.dice.randrange(10**6)) for twin in (0, 1)]
            if any(map(self._tells_the_swap, twins)):
                self.watchers = set()
            # A team may gain a member in the course of a game.
            self.watchers -= self._teams_of_the_two(twins)
            if not (difference := self._difference(twins)):
                self.states = [twin.state for twin in twins]
                return
            if twins[0].state.draws == draws:
                break
        raise Leak(f"with seats {sorted(self.swap)} swapped, {difference}")

    def _teams_of_the_two(self, twins):
        teams = [self.rules.team(twin.state, seat) for twin in twins for seat in self.swap]
        if self.rules is WEREWOLF:
            # Who joins the pack is told its dead too.
            teams += [pack.members(twin.state) for twin in twins]
        return {mate for team in teams if self.swap.keys() & team for mate in team}

    def _tells_the_swap(self, outcome):
        seats = [outcome.state.seat(number) for number in self.swap]
        as_dealt = all(seat.alive for seat in seats) and {seat.role for seat in seats} == self.roles
        decided = outcome.state.winner and not as_dealt
        return decided or any(e.kind == "exposed" and e.data["seat"] in self.swap for e in outcome.events)

    def _difference(self, twins):
        for seat in self.watchers:
            # The end of a game shows every role.
            first, second = (
                knowledge(
                    self.rules, replace(twin, events=[e for e in twin.events if e.kind != "ended"]), seat
                )
                for twin in twins
            )
            for part in first:
                if first[part] != second[part]:
                    return f"seat {seat} has other {part}: {first[part]} and {second[part]}"
        return None

    def _actions(self):
        first, second = self.states
        seat = self.dice.choice(first.living())
        if seat not in self.swap and self.dice.random() < 0.05:
            powers = [
                p for p in powers_of(self.rules, first, seat) if p in powers_of(self.rules, second, seat)
            ]
            if powers:
                return [UsePower(first.round, seat, self.dice.choice(powers))] * 2
        if first.stage.form is not Form.TALK and self.dice.random() < 0.9 and (answers := self._answers()):
            return answers
        return [Close(first.stage.id)] * 2

    def _answers(self):
        first, second = (state.stage for state in self.states)
        waiting = [seat for seat in first.prompts if seat not in first.answers]
        for seat in self.dice.sample(waiting, len(waiting)):
            twin = seat if first.actors else self.swap.get(seat, seat)
            if prompt := second.open_prompt(twin):
                choices = [choice for choice in first.prompts[seat].choices if choice in prompt.choices]
                if first.form is Form.BALLOT:
                    choices = [choice for choice in choices if target_of(choice) not in self.swap]
                choices = [choice for choice in choices if choice not in aimed(BLOCK, self.swap)]
                choice = self.dice.choice(choices)
                if first.form is Form.SECRET and target_of(choice) in self.swap:
                    self.watchers.discard(seat)
                return [answer(first, seat, choice), answer(second, twin, choice)]
        return None


def test_reshuffled_secrets_change_nothing_that_a_seat_can_see(rules):
    compared = [Twins(rules, setup, seed).play() for seed, setup in enumerate(setups(rules, 30))]
    assert sum(compared) > 20 * len(compared)


def _tell_the_table(game, roles):
    game.emit("whisper", EVERYONE, roles=roles)


def _tell_one_seat(game, roles):
    game.emit("whisper", (1,), roles=roles)


def _put_in_the_prompts(game, roles):
    if stage := game.state.stage:
        stage.prompts = {
            seat: replace(prompt, info={"roles": roles}) for seat, prompt in stage.prompts.items()
        }


def _time_by_a_role(game, roles):
    if game.state.stage:
        game.state.stage.timer = roles[0]


def _caught(rules):
    with pytest.raises(Leak):
        for seed, setup in enumerate(setups(rules, 0)):
            Twins(rules, setup, seed).play()


@pytest.mark.parametrize("leak", [_tell_the_table, _tell_one_seat, _put_in_the_prompts, _time_by_a_role])
def test_the_check_catches_a_deliberate_leak_in_a_later_round(rules, leak):
    def leaking(handler):
        def begin(game, step):
            handler.start(game, step)
            if game.state.round > 1:
                leak(game, [seat.role for seat in game.state.seats])

        return replace(handler, start=begin)

    leaky = copy.copy(rules)
    leaky.handlers = {kind: leaking(handler) for kind, handler in rules.handlers.items()}
    _caught(leaky)


def test_the_check_catches_a_power_that_depends_on_another_seats_role(rules):
    leaky = copy.copy(rules)
    leaky.powers = lambda game, seat: (game.state.seats[0].role,)
    leaky.use_power = lambda game, seat, choice: None
    _caught(leaky)

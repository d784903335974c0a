"""Finds secrets in what a seat can see: its events, prompt, powers and team, and the stage that all wait in.

Twin games differ only in that two seats have swapped roles. They are played in step: what is done in public
is done by the same seat, and what is done in secret by the same role. Every other seat must find the twins
alike, until the rules tell it of the swap:

- one of the two is on its team, or it is told at the deal of just one of them;
- it probes one in secret, reads one's grave, or comes to attack alone because one has died;
- one is exposed, or a game is decided by the death of one or its change of side;
- on a board with more than the basic roles, the game itself takes another course (`_COURSE`).

The two are never voted for, blocked, swapped, linked or learnt from, and use no powers.
"""

import random
from dataclasses import replace

from nightcaller.engine import PASS, Close, Form, UsePower, apply, powers_of, start, target_of, verb_of
from nightcaller.games.werewolf import WEREWOLF, pack
from nightcaller.games.werewolf.intents import BLOCK, LEARN, LINK, SWAP
from nightcaller.games.werewolf.role import all_roles, role_of
from nightcaller_data import read_yaml
from tests.engine.playouts import answer, card_for

THROWS = 400
_NEVER_ON_THE_TWO = (BLOCK, SWAP, LINK, LEARN)
_COURSE = ("dawn", "followed", "bear_heard", "lingers", "tally")
"""Public events that by the rules depend on who has which role, such as whether an attack kills."""
_BASIC = set(read_yaml("boards/werewolf.yaml")["basic"])


class Leak(AssertionError):
    pass


def knowledge(rules, outcome, seat, *, whole):
    """Without `whole`, only what an answer can change."""
    state, stage = outcome.state, outcome.state.stage
    prompt = stage and stage.open_prompt(seat)
    if prompt and stage.form is Form.SECRET and PASS not in prompt.choices:
        prompt = replace(prompt, default="")  # A lot, which nobody is shown.
    # The end of a game shows every role.
    events = [event for event in outcome.events if event.reaches(seat) and event.kind != "ended"]
    if not whole:
        return {"events": events, "prompt": prompt}
    return {
        "events": events,
        "prompt": prompt,
        "powers": seat and powers_of(rules, state, seat),
        "team": seat and rules.team(state, seat),
    }


def wait_of(state):
    stage = state.stage
    return stage and (
        stage.id,
        stage.kind,
        stage.form,
        stage.timer,
        stage.early_end,
        stage.actors,
        stage.info,
    )


class Twins:
    def __init__(self, rules, setup, seed):
        self.rules, self.dice = rules, random.Random(seed)
        deal = self.dice.sample(setup.roles, len(setup.roles))
        seats = range(1, len(deal) + 1)
        one, other = self.dice.choice([(a, b) for a in seats for b in seats if deal[a - 1] != deal[b - 1]])
        self.roles = {deal[one - 1], deal[other - 1]}
        self.swap = {one: other, other: one}
        self.may_diverge = rules is WEREWOLF and not _BASIC.issuperset(deal)
        deals = deal, [deal[self.swap.get(seat, seat) - 1] for seat in seats]
        card = card_for(rules, seed)

        def dealt(twin, luck):
            return start(rules, setup, seed + luck, card, deals[twin])

        self.watchers = {None, *seats} - set(self.swap)
        if rules is WEREWOLF:
            roles = dict(zip(seats, map(all_roles().get, deal), strict=True))
            if roles[one].is_wolf != roles[other].is_wolf:
                self.watchers -= {seat for seat, role in roles.items() if role.knows_wolves}
            self.watchers -= {
                s for s, role in roles.items() if role.knows_own_kind and role.name in self.roles
            }
        self._compare(dealt, draws=0, whole=True)

    @property
    def is_watched(self):
        return bool(self.watchers) and self.states[0].winner is None

    def play(self):
        """Returns how many actions were compared."""
        count = 0
        while self.is_watched:
            self.step()
            count += 1
        return count

    def step(self):
        before, actions = self.states, self._actions()

        def outcome(twin, luck):
            state = replace(before[twin], draws=before[twin].draws + luck) if luck else before[twin]
            return apply(self.rules, state, actions[twin])

        self._compare(outcome, before[0].draws, whole=isinstance(actions[0], Close | UsePower))

    def _compare(self, outcome, draws, *, whole):
        """Secrets may weigh on a lot (a blank never speaks first), so a lot is drawn again until it suits."""
        for throw in range(THROWS):
            twins = [outcome(twin, throw and self.dice.randrange(10**6)) for twin in (0, 1)]
            if whole:
                self._drop_those_told(twins)
            if not (difference := self._difference(twins, whole)):
                self.states = [twin.state for twin in twins]
                return
            if twins[0].state.draws == draws:
                break
        raise Leak(f"with seats {sorted(self.swap)} ({self.roles}) swapped, {difference}")

    def _drop_those_told(self, twins):
        if any(map(self._tells_the_swap, twins)) or self._take_other_courses(twins):
            self.watchers = set()
        # A team may gain a member in the course of a game.
        self.watchers -= self._teams_of_the_two(twins)
        if self.rules is WEREWOLF:
            self.watchers -= self._told_by_a_death(twins[0])

    def _take_other_courses(self, twins):
        first, second = ([e.data for e in twin.events if e.kind in _COURSE] for twin in twins)
        return self.may_diverge and first != second

    def _teams_of_the_two(self, twins):
        teams = [self.rules.team(twin.state, seat) for twin in twins for seat in self.swap]
        if self.rules is WEREWOLF:
            # Who joins the pack is told its dead too.
            teams += [pack.members(twin.state) for twin in twins]
        return {mate for team in teams if self.swap.keys() & team for mate in team}

    def _told_by_a_death(self, outcome):
        two = [outcome.state.seat(number) for number in self.swap]
        told = {
            e.data["seat"] for e in outcome.events if e.kind == "grave_read" and e.data["target"] in self.swap
        }
        if not all(seat.alive for seat in two) and any(role_of(seat).is_wolf for seat in two):
            wolves = [seat for seat in outcome.state.seats if role_of(seat).is_wolf]
            told |= {wolf.number for wolf in wolves if not role_of(wolf).in_pack}
        return told

    def _tells_the_swap(self, outcome):
        seats = [outcome.state.seat(number) for number in self.swap]
        as_dealt = all(seat.alive for seat in seats) and {seat.role for seat in seats} == self.roles
        decided = outcome.state.winner and not as_dealt
        return decided or any(e.kind == "exposed" and e.data["seat"] in self.swap for e in outcome.events)

    def _difference(self, twins, whole):
        first, second = (wait_of(twin.state) for twin in twins)
        if self.watchers and first != second:
            return f"the table waits in {first} and {second}"
        if not whole and not any(twin.events for twin in twins) and self._same_prompts(twins):
            return None
        for seat in self.watchers:
            first, second = (knowledge(self.rules, twin, seat, whole=whole) for twin in twins)
            for part in first:
                if first[part] != second[part]:
                    return f"seat {seat} has other {part}: {first[part]} and {second[part]}"
        return None

    def _same_prompts(self, twins):
        """A quick way through a ballot, where most answers fall."""
        first, second = (twin.state.stage for twin in twins)
        return first.prompts == second.prompts and first.answers.keys() == second.answers.keys()

    def _actions(self):
        first, second = self.states
        seat = self.dice.choice(first.living() or [min(self.swap)])
        if seat not in self.swap and self.dice.random() < 0.05:
            powers = [
                p for p in powers_of(self.rules, first, seat) if p in powers_of(self.rules, second, seat)
            ]
            if powers:
                return [UsePower(first.round, seat, self.dice.choice(powers))] * 2
        # A choice that falls by lot is always made, since the lots are drawn in the order of the seats.
        must = first.stage.kind == "dusk" and first.round == 1
        wants = first.stage.form is not Form.TALK and self.dice.random() < 0.9
        if (must or wants) and (answers := self._answers()):
            return answers
        return [Close(first.stage.id)] * 2

    def _answers(self):
        first, second = (state.stage for state in self.states)
        waiting = [seat for seat in first.prompts if seat not in first.answers]
        for seat in self.dice.sample(waiting, len(waiting)):
            twin = seat if first.actors else self.swap.get(seat, seat)
            prompt = second.open_prompt(twin)
            # A pack that has a second attack in one twin is asked one question more there.
            if prompt is None or prompt.kind != first.prompts[seat].kind:
                continue
            choices = [c for c in first.prompts[seat].choices if c in prompt.choices and self._may(c)]
            if choices:
                choice = self.dice.choice(choices)
                if first.form is Form.SECRET and target_of(choice) in self.swap:
                    self.watchers.discard(seat)
                return [answer(first, seat, choice), answer(second, twin, choice)]
        return None

    def _may(self, choice):
        is_ballot = self.states[0].stage.form is Form.BALLOT
        return not (is_ballot or verb_of(choice) in _NEVER_ON_THE_TWO) or target_of(choice) not in self.swap

"""Play that follows from a role's declaration alone, tried with roles made for the purpose."""

import sys
from collections import Counter

import pytest

from nightcaller.agents.brain import Persona, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import plays
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.agents.werewolf.model.briefing import briefed
from nightcaller.agents.werewolf.model.sayable import Sayable
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.plays import play_for
from nightcaller.engine import PASS, Close, Prompt, target_of, view_of
from nightcaller.games.werewolf import WEREWOLF
from nightcaller.games.werewolf.abilities import Attack, Block, Check, ChooseModel, Potions, Swap
from nightcaller.games.werewolf.role import ANY_BLOW, SEEN_AS_GOOD, WOLVES, Role, all_roles
from nightcaller.games.werewolf.sides import Goal
from nightcaller.llm import Rejected, Request
from nightcaller.narration.words import Words
from tests.agents.werewolf.seats import Seats, call, claim, seer

BLOCKED = Statement("blocked")


class Fool(Role):
    name = "fool"
    side = "fool"
    goal = Goal.BE_EXILED


class Dread(Role):
    name = "dread"
    side = WOLVES
    abilities = (Block(), Attack())
    meets_pack_late = True


class Mole(Role):
    name = "mole"
    side = WOLVES
    in_pack = False
    seen_as = SEEN_AS_GOOD
    knows_wolves = True
    abilities = (Attack(),)


class Orphan(Role):
    name = "orphan"
    special = False
    abilities = (ChooseModel(becomes="werewolf"),)


class Juggler(Role):
    name = "juggler"
    abilities = (Swap(),)


class Jailer(Role):
    name = "jailer"
    abilities = (Block(),)


class Oracle(Role):
    name = "oracle"
    abilities = (Check(),)
    shoots_when = ANY_BLOW


class Hag(Role):
    name = "hag"
    side = WOLVES
    abilities = (Attack(), Potions())


TRIAL_ROLES = (Fool(), Dread(), Mole(), Orphan(), Juggler(), Jailer(), Oracle(), Hag())


@pytest.fixture(autouse=True, scope="module")
def trial_roles():
    with pytest.MonkeyPatch.context() as patch:
        for role in TRIAL_ROLES:
            patch.setitem(all_roles(), role.name, role)
            patch.setitem(WEREWOLF.role_sides, role.name, role.side)
        yield


def book_of(game, seat):
    return Notebook(view_of(game.log, seat))


def dusk(game, seat, choice):
    game.until("dusk")
    game.answer(seat, choice)


def play_out(game):
    """Every seat talks and answers until the game ends. The rules raise for an illegal choice."""
    brains = dict.fromkeys(game.company.names)
    views = {seat: view_of([], seat) for seat in brains}
    read = 0

    def brain(seat):
        nonlocal read
        for view in views.values():
            view.extend(game.log[read:])
        read = len(game.log)
        brains[seat] = brains[seat] or game.make(
            Seating(seat, views[seat], game.company, Persona("P"), game.seed)
        )
        return brains[seat]

    decisions = []
    while stage := game.state.stage:
        if stage.kind == "talk":
            for seat in game.state.living():
                if plan := brain(seat).plan("talk"):
                    game.say(seat, *plan.statements)
        while game.state.stage and game.state.stage.id == stage.id:
            prompts, answers = game.state.stage.prompts, game.state.stage.answers
            prompt = next((p for p in prompts.values() if p.seat not in answers and len(p.choices) > 1), None)
            if prompt is None:
                game.act(Close(stage.id))
            else:
                decisions.append(brain(prompt.seat).decide(prompt))
                game.answer(prompt.seat, decisions[-1].choice)
    return decisions


@pytest.mark.parametrize("brain", BRAINS)
@pytest.mark.parametrize(
    "deal",
    [
        "werewolf dread mole seer witch fool orphan villager villager villager",
        "hag dread oracle juggler jailer guard fool villager orphan",
    ],
)
def test_every_brain_plays_any_declared_role_legally_and_says_why(brain, deal):
    for seed, victory in enumerate(("parity", "sides")):
        game = Seats(deal, brain=brain, seed=seed, victory=victory)
        codes = {reason.code for decision in play_out(game) for reason in decision.reasons}
        assert book_of(game, None).winner
        assert all(
            Words(language).has(f"werewolf-reason-{code}") for code in codes for language in ("en", "zh")
        )


def test_a_role_is_worth_what_its_best_ability_is():
    assert play_for("oracle").worth == play_for("seer").worth > play_for("juggler").worth
    assert play_for("orphan").worth == play_for("villager").worth


def test_a_file_in_plays_overrides_one_prompt_and_leaves_the_rest(tmp_path, monkeypatch):
    (tmp_path / "jailer.py").write_text(
        "from nightcaller.agents.werewolf.strategy.play import Play, decision\n"
        "class Jailer(Play):\n"
        "    def on_candidacy(self, prompt):\n"
        "        return decision('stand', 'by_habit', seat=self.now.me)\n"
        "PLAY = Jailer\n"
    )
    monkeypatch.setattr(plays, "__path__", [*plays.__path__, str(tmp_path)])
    play_for.cache_clear()
    try:
        game = Seats("werewolf jailer seer villager villager villager")
        assert game.brain(2).decide(Prompt(1, 2, "candidacy", ("stand", PASS), PASS)).reasons[0].details == {
            "seat": 2
        }
        assert game.decide(2).reasons[0].code != "by_habit"
    finally:
        play_for.cache_clear()
        sys.modules.pop(f"{plays.__name__}.jailer", None)


# Blocks

DREAD = "dread werewolf seer witch hunter villager villager villager villager"


def test_a_wolf_blocks_a_claimed_power_and_never_its_partner():
    for seed in range(5):
        game = Seats(DREAD, seed=seed)
        game.night()
        game.say(2, *seer((6, "good")))
        game.say(3, *seer((2, "werewolf")))
        game.say(4, claim("witch"))
        game.until("dusk")
        assert game.choice(1) in ("block:3", "block:4")


def test_a_wolf_that_has_not_met_its_pack_blocks_only_where_the_odds_are_good():
    assert Seats(DREAD).choice(1).startswith("block:")
    assert (
        Seats("dread werewolf werewolf hunter villager villager villager villager villager").choice(1) == PASS
    )


def test_a_village_seat_blocks_the_likeliest_wolf():
    game = Seats("werewolf werewolf jailer seer villager villager villager villager")
    game.night()
    game.say(4, *seer((2, "werewolf")))
    game.until("dusk")
    assert game.choice(3) == "block:2"


def test_the_pack_proposes_no_victim_when_its_attack_is_cancelled():
    game = Seats(DREAD)
    dusk(game, 1, "block:2")
    game.until("night")
    assert all(statement.kind != "vote" for seat in (1, 2) for statement in game.speak(seat, "team"))


def test_a_blocked_seer_says_so_once_and_is_believed_as_much():
    game = Seats(DREAD)
    dusk(game, 1, "block:3")
    game.night()
    assert game.speak(3)[:2] == (claim("seer"), BLOCKED)
    assert BLOCKED not in game.speak(3)
    assert Statement("back", 3) in game.speak(6)


def test_a_false_seer_sometimes_pleads_a_block_and_then_owes_no_check_for_that_night():
    reports = Counter()
    for seed in range(10):
        game = Seats(DREAD, seed=seed)
        game.night()
        game.say(2, *seer((6, "good")))
        kinds = []
        for _ in range(2):
            game.night()
            kinds += [statement.kind for statement in game.speak(2) if statement.kind in ("check", "blocked")]
        reports[tuple(kinds)] += 1
    assert set(reports) <= {("check", "check"), ("blocked", "check"), ("check", "blocked")}
    assert reports["blocked", "check"]


# A wolf outside the pack

MOLE = "werewolf mole seer witch hunter villager villager villager villager"


def test_a_wolf_outside_the_pack_leaves_the_seer_claim_to_it_and_attacks_when_it_is_dead():
    for seed in range(5):
        game = Seats(MOLE, seed=seed)
        game.night()
        game.say(3, *seer((6, "good")))
        for accuser in (4, 5, 6):
            game.say(accuser, call(2))
        assert claim("seer") not in game.speak(2)
        game.vote(dict.fromkeys(range(2, 10), 1))
        game.until("night")
        assert target_of(game.choice(2)) in range(3, 10)


def test_a_wolf_outside_the_pack_adds_its_vote_for_the_win():
    game = Seats("werewolf mole seer villager villager villager", victory="parity")
    game.night(victim=6)
    game.say(1, call(4))
    game.until("exile")
    assert game.choice(2) == "vote:4"


def test_the_pack_spares_a_likely_ally():
    """Only a wolf would claim a second witch, and the pack knows that it was none of its own."""
    for seed in range(5):
        game = Seats(MOLE, seed=seed)
        game.night()
        game.say(4, claim("witch"))
        game.say(2, claim("witch"))
        game.until("night")
        assert target_of(game.choice(1)) not in (2, 4)


def test_the_pack_spares_the_seats_that_back_its_false_seer_where_one_may_be_an_ally():
    for seed in range(5):
        game = Seats(MOLE, seed=seed)
        game.night()
        game.say(1, *seer((6, "good")))
        game.say(3, *seer((2, "good")))
        game.say(2, Statement("back", 1))
        game.vote(dict.fromkeys((1, 2, 6, 7, 8), 3))
        game.until("night")
        assert game.choice(1) != "attack:2"


# A change of side

ORPHAN = "werewolf werewolf orphan seer witch hunter villager villager villager"


def test_a_seat_with_a_model_plays_for_the_village_and_then_for_the_pack():
    game = Seats(ORPHAN)
    assert target_of(game.choice(3)) not in (None, 3)
    dusk(game, 3, "model:7")
    game.night()
    game.say(4, *seer((1, "werewolf")))
    assert game.speak(3)[-1] == call(1)
    assert game.speak(3, "runoff")[0] == claim("villager")
    game.vote(dict.fromkeys(range(1, 7), 7))
    game.until("night")
    assert target_of(game.choice(3)) in (4, 5, 6, 8, 9)
    game.night()
    assert all(statement.kind != "claim" for statement in game.speak(3, "runoff"))


def test_a_seat_that_has_turned_does_not_become_the_false_seer():
    for seed in range(6):
        game = Seats(ORPHAN, seed=seed)
        dusk(game, 3, "model:7")
        game.night(victim=7)
        assert claim("seer") not in (*game.speak(3), *game.speak(3, "runoff"))


# A seat that seeks its exile

FOOL = "werewolf werewolf fool seer witch hunter villager villager villager"


def test_it_courts_suspicion_in_more_than_one_way_and_never_names_itself():
    openings = Counter()
    for seed in range(12):
        game = Seats(FOOL, seed=seed)
        game.night()
        game.say(4, *seer((1, "werewolf")))
        said = game.speak(3)
        openings[claim("seer") in said] += 1
        assert claim("fool") not in said and call(3) not in said
    assert openings[True] and openings[False]


def test_it_adds_its_own_vote_only_when_that_may_decide():
    game = Seats(FOOL)
    game.night()
    for caller in (1, 2, 4, 5, 6, 8):
        game.say(caller, call(7))
    game.until("exile")
    assert game.choice(3) != "vote:3"
    for caller in (1, 2, 4, 7):
        game.say(caller, call(3))
    assert game.choice(3) == "vote:3"


def test_the_wolves_do_not_vote_for_a_false_seer_who_is_none_of_theirs():
    for seed in range(5):
        game = Seats(FOOL, seed=seed)
        game.night()
        game.say(4, *seer((7, "good")))
        game.say(3, *seer((8, "werewolf")))
        game.until("exile")
        assert "vote:3" not in (game.choice(1), game.choice(2))


def test_a_seat_that_is_known_to_seek_its_exile_is_poisoned_and_not_exiled():
    """The seer has found the loud false witch good."""
    game = Seats(FOOL)
    game.night(check=3)
    game.say(3, claim("witch"))
    game.say(4, *seer((3, "good")))
    game.say(5, claim("witch"))
    game.until("exile")
    assert "vote:3" not in [game.choice(seat) for seat in (1, 2, 4, 5)]
    game.night(then="witch")
    assert game.choice(5) == "poison:3"


def test_a_seat_that_has_voted_for_itself_is_not_exiled_when_the_table_is_called_to():
    game = Seats(FOOL)
    game.night()
    game.vote({3: 3, 1: 9, 2: 9, 5: 9, 7: 9, 8: 3, 9: 3})
    game.night()
    for caller in (1, 2):
        game.say(caller, call(3))
    game.until("exile")
    assert "vote:3" not in [game.choice(seat) for seat in (4, 5, 6, 7, 8)]


# Swaps


def test_a_swap_turns_the_attack_on_the_seer_onto_a_wolf():
    game = Seats("werewolf werewolf juggler seer villager villager villager villager")
    assert game.choice(3) == PASS
    game.night()
    game.say(4, *seer((2, "werewolf")))
    game.until("dusk")
    assert game.choice(3) == "swap:4"
    game.answer(3, "swap:4")
    assert game.choice(3) == "swap:2"


# Model seats


def test_a_model_is_told_its_own_secrets_and_no_others():
    game = Seats("dread mole orphan seer villager villager villager villager")
    game.answer(3, "model:5")
    game.answer(1, "block:4")
    game.night()
    told = {
        seat: briefed(Request("", "", 30), book_of(game, seat), game.company, {}).task
        for seat in (1, 2, 3, 4)
    }
    secrets = {
        1: "You blocked 4",
        2: "do not know you: 1",
        3: "Your model is 5",
        4: "You were blocked on night 1",
    }
    for seat, secret in secrets.items():
        assert [other for other in told if secret in told[other]] == [seat]


def test_a_model_may_bluff_for_any_side_but_the_village_and_may_plead_a_block():
    game = Seats("dread fool oracle villager villager villager")
    dusk(game, 1, "block:3")
    game.night()
    bluff = {"claim": "oracle", "reports": ["check 4 werewolf"]}
    assert Sayable(book_of(game, 2), "talk").read(bluff) == (
        claim("oracle"),
        Statement("check", 4, "werewolf"),
    )
    oracle = Sayable(book_of(game, 3), "talk")
    assert oracle.read({"claim": "oracle", "reports": ["blocked"]}) == (claim("oracle"), BLOCKED)
    with pytest.raises(Rejected):
        oracle.read(bluff)

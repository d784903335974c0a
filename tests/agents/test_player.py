import pytest

from nightcaller.agents.brain import Decision, Plan
from nightcaller.agents.statements import Statement
from nightcaller.errors import UserError
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate

HERE = "tests.agents.test_player"


class Abstains:
    def __init__(self, seating):
        self.seating = seating

    def decide(self, prompt):
        return Decision(prompt.default)

    def use_power(self, choices):
        return None

    def bid(self):
        return 0

    def plan(self, occasion):
        return None


class Raises(Abstains):
    def decide(self, *_):
        raise RuntimeError(self.seating.view.events)

    use_power = bid = plan = decide


class NeverStarts(Abstains):
    def __init__(self):
        pass


class Cheats(Abstains):
    def decide(self, prompt):
        return Decision("vote:99")

    def use_power(self, choices):
        return "explode"

    def bid(self):
        return float("nan")

    def plan(self, occasion):
        return Plan(occasion, (Statement("vote", 99),))


class Babbles(Abstains):
    def decide(self, prompt):
        return Decision(prompt.default, reasons=("because",), beliefs={1: "high"})

    def bid(self):
        return 1

    def plan(self, occasion):
        return Plan(occasion, (Statement("claim", value="dragon"), Statement("check", 2, "maybe")))


def play(brain):
    [game] = simulate(kit_for("werewolf"), Match("classic-6", options={"explode": "on"}, brain=brain), 1)
    return game


def test_an_outside_brain_plays():
    assert play(f"{HERE}:Abstains").first("ended")["winner"] == "draw"


@pytest.mark.parametrize("brain", ["Raises", "NeverStarts", "Cheats"])
def test_rules_stands_in_for_a_broken_brain_and_the_log_tells_no_role(brain, caplog):
    assert play(f"{HERE}:{brain}").log == play("rules").log
    assert brain in caplog.text and "seer" not in caplog.text and "witch" not in caplog.text


def test_nonsense_in_a_plan_or_its_reasons_does_not_break_a_game():
    game = play(f"{HERE}:Babbles")
    assert game.first("ended") and "dragon" not in repr(game.log)


@pytest.mark.parametrize("brain", ["hybrid", "llm"])
def test_without_a_model_the_model_brains_play_as_rules(brain):
    assert play(brain).log == play("rules").log


@pytest.mark.parametrize(
    ("brain", "message"),
    [
        ("clever", "choose rules, hybrid, llm"),
        ("no_such_module:Brain", "cannot be imported"),
        (f"{HERE}:Absent", "has no class Absent"),
        ("pathlib:Path", "is not a brain: it lacks decide"),
    ],
)
def test_a_brain_that_cannot_be_loaded(brain, message):
    with pytest.raises(UserError, match=message):
        play(brain)

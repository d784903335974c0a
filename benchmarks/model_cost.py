"""Counts the model calls and tokens of `standard-9` games with six `hybrid` seats and three chatting people.

Run from the project's folder: python -m benchmarks.model_cost [GAMES]
The real host plays against the stand-in provider, on a clock that skips waits. The people choose as `rules`
would, never end a discussion early, and each write a line about every half minute of it.
The exit status is 1 if a target is missed.
"""

import asyncio
import random
import re
import sys
from collections import Counter

from nightcaller.agents.brain import Persona, Seating
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.engine import DONE, Form, view_of
from nightcaller.host.updates.chat import company_of
from nightcaller.llm import MOST_PROMPT_TOKENS, open_models
from tests.agents.werewolf.test_hearing_lines import FOLDER, NAMES
from tests.host.harness import ANN, BEN, CAT, holding_the_clock, run
from tests.standins.llm import MARKS, Llm

MOST_CALLS, MOST_TOKENS, LEAST_WORDED = 50, 50_000, 0.9
SECONDS_A_LINE = 30
UNREADABLE_SHARE = 0.15
UNREADABLE = {
    "en": ("my crystal ball showed fur on {}", "{} and wolves, name a better pair"),
    "zh": ("我昨晚瞄了一眼{}，毛茸茸的狼味", "{}跟狼，懂的都懂"),
}


async def chat(club, table, caller, dice):
    language = table.session.language
    rows = (FOLDER / f"unseen-{language}.txt").read_text(encoding="utf-8").splitlines()
    seats = {name.lower(): seat for seat, name in NAMES[language].items()}
    names = table.session.names()
    while table.session.open:
        await asyncio.sleep(dice.uniform(0.5, 1.5) * SECONDS_A_LINE)
        if table.state.stage and table.state.stage.form is Form.TALK:
            text = dice.choice(rows).split("|", 2)[2]
            text = re.sub(
                "|".join(seats), lambda name: names[seats[name[0].lower()]], text, flags=re.IGNORECASE
            )
            if dice.random() < UNREADABLE_SHARE:
                text = dice.choice(UNREADABLE[language]).format(names[dice.choice(table.state.living())])
            await club.handler.overhear(table, caller.user, text)


def choose(table, prompt):
    if prompt.choices == (DONE,):
        return None
    view, company = view_of(table.log, prompt.seat), company_of(table.session)
    return BRAINS["rules"](Seating(prompt.seat, view, company, Persona(""), 0)).decide(prompt).choice


async def game(club, language, seed):
    async with Llm() as llm:
        models = club.services.models = open_models(llm.settings())
        models.complete = holding_the_clock(models.complete)
        table = await club.game([ANN, BEN, CAT], board="standard-9", language=language)
        assert Counter(chair.brain for chair in table.session.chairs) == {"hybrid": 6, None: 3}
        people = [ANN, BEN, CAT]
        talk = asyncio.gather(*(chat(club, table, who, random.Random(f"{seed}{who.user}")) for who in people))
        await club.play_out(table, lambda prompt: choose(table, prompt), think=5)
        await talk
        assert table.state.winner
        await holding_the_clock(models.close)()
    humans = table.session.humans()
    lines = [event for event in table.log if event.kind == "said"]
    # What AI wolves tell only each other is read by nobody.
    read = [e for e in lines if e.data["seat"] not in humans and any(map(e.reaches, humans))]
    counts = Counter(
        calls=len(llm.calls),
        hearing_calls=sum(call.draft is None for call in llm.calls),
        tokens=sum(call.used for call in llm.calls),
        rounds=table.state.round,
        human_lines=sum(event.data["seat"] in humans for event in lines),
        ai_lines=len(read),
        worded=sum(event.text.startswith(MARKS[language]) for event in read),
    )
    return counts, max(call.tokens for call in llm.calls)


def main(games):
    missed = False
    for language in ("en", "zh"):
        played = [
            run(lambda club, seed=seed, language=language: game(club, language, seed), seed=seed)
            for seed in range(games)
        ]
        total = sum((counts for counts, _ in played), Counter())
        largest, worded = max(largest for _, largest in played), total["worded"] / total["ai_lines"]
        print(f"{language}, mean of {games} games:", {name: round(n / games, 1) for name, n in total.items()})
        most = max(counts["calls"] for counts, _ in played)
        print(f"  {worded:.1%} of AI lines worded; largest prompt {largest} tokens; at most {most} calls")
        missed |= total["calls"] > MOST_CALLS * games or total["tokens"] > MOST_TOKENS * games
        missed |= worded < LEAST_WORDED or largest > MOST_PROMPT_TOKENS
    return missed


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 20))

"""Counts the model calls and tokens of `standard-9` games with six `hybrid` seats and three chatting people.

Run from the project's folder: python -m benchmarks.model_cost [GAMES [LLM_GAME_CALLS]]
The real host plays against the stand-in provider, on a clock that skips waits. The people choose as `rules`
would and never end a discussion early. Each writes ten lines a day, if the discussion has time for them:
claims and calls, questions, banter, and lines that the reader cannot follow. They talk in their rooms too.
The exit status is 1 if a target is missed.
"""

import asyncio
import random
import re
import sys
from collections import Counter

from nightcaller.agents.brain import Persona, Seating
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.engine import DONE, Form, view_of
from nightcaller.host.session.speaking import room_of
from nightcaller.host.updates.chat import company_of, relay
from nightcaller.llm import MOST_PROMPT_TOKENS, open_models
from tests.agents.werewolf.test_hearing_lines import FOLDER, NAMES
from tests.host.harness import ANN, BEN, CAT, holding_the_clock, run
from tests.standins.llm import MARKS, Llm

MOST_CALLS, MOST_TOKENS = 60, 50_000
LINES_A_DAY, SECONDS_A_LINE = 10, 10
UNREADABLE_SHARE, QUESTION_SHARE = 0.15, 0.55
QUESTIONS = {
    "en": (
        *("{} why that vote?", "{} who do you suspect", "what do we think of {}", "who's still alive?"),
        *("{} what's your role", "vote with me {}, deal?", "what happens on a tie", "morning all"),
        *("{} what did you have for lunch", "{} my cat walked over the keyboard", "{} and the other thing?"),
    ),
    "zh": (
        *("{}你为什么这么投", "{}你怀疑谁", "大家怎么看{}", "还有谁活着", "{}你什么身份", "{}跟我投行不行"),
        *("平票怎么办", "大家早", "{}中午吃的啥", "{}我家猫踩键盘了", "{}那另外那个呢"),
    ),
}
UNREADABLE = {
    "en": ("my crystal ball showed fur on {}", "{} and wolves, name a better pair"),
    "zh": ("我昨晚瞄了一眼{}，毛茸茸的狼味", "{}跟狼，懂的都懂"),
}


def any_line(table, dice):
    language, names = table.session.language, table.session.names()
    kind = dice.random()
    if kind < UNREADABLE_SHARE + QUESTION_SHARE:
        lines = UNREADABLE if kind < UNREADABLE_SHARE else QUESTIONS
        return dice.choice(lines[language]).format(names[dice.choice(table.state.living())])
    rows = (FOLDER / f"unseen-{language}.txt").read_text(encoding="utf-8").splitlines()
    seats = {name.lower(): seat for seat, name in NAMES[language].items()}
    text = dice.choice(rows).split("|", 2)[2]
    return re.sub("|".join(seats), lambda name: names[seats[name[0].lower()]], text, flags=re.IGNORECASE)


async def chat(club, table, caller, dice):
    """Returns how many lines the person wrote on each day that they were at the table."""
    seat, at_the_table, in_a_room = table.session.seat_of(caller.user), Counter(), Counter()
    while table.session.open:
        await asyncio.sleep(dice.uniform(0.5, 1.5) * SECONDS_A_LINE)
        state = table.state
        if not state.stage:
            continue
        if state.stage.form is Form.TALK and not state.seat(seat).departed:
            if at_the_table[state.round] < LINES_A_DAY:
                at_the_table[state.round] += 1
                await club.handler.overhear(table, caller.user, any_line(table, dice))
        elif room_of(table.read(), seat) and in_a_room[state.round] < LINES_A_DAY:
            in_a_room[state.round] += 1
            text = any_line(table, dice)
            await table.submit(lambda draft, text=text: relay(draft, caller.user, text))
    return list(at_the_table.values())


def choose(table, prompt):
    if prompt.choices == (DONE,):
        return None
    view, company = view_of(table.log, prompt.seat), company_of(table.session)
    return BRAINS["rules"](Seating(prompt.seat, view, company, Persona(""), 0)).decide(prompt).choice


async def game(club, language, seed, settings):
    async with Llm() as llm:
        models = club.services.models = open_models(llm.settings(**settings))
        models.complete = holding_the_clock(models.complete)
        table = await club.game([ANN, BEN, CAT], board="standard-9", language=language)
        assert Counter(chair.brain for chair in table.session.chairs) == {"hybrid": 6, None: 3}
        people = [ANN, BEN, CAT]
        talk = asyncio.gather(*(chat(club, table, who, random.Random(f"{seed}{who.user}")) for who in people))
        await club.play_out(table, lambda prompt: choose(table, prompt), think=5)
        days = [lines for person in await talk for lines in person]
        assert table.state.winner
        await holding_the_clock(models.close)()
    humans = table.session.humans()
    lines = [event for event in table.log if event.kind == "said"]
    # What AI wolves tell only each other is read by nobody.
    read = [e for e in lines if e.data["seat"] not in humans and any(map(e.reaches, humans))]
    talk = Conversation(view_of(table.log, None)).lines
    answers = [line for line in talk.values() if line.is_answer and talk[line.reading.follows].seat in humans]
    unsure = {line.reading.follows for line in answers if not talk[line.reading.follows].reading.sure}
    worded = [line for line in answers if line.text.startswith(MARKS[language])]
    counts = Counter(
        human_days=len(days),
        human_table_lines=sum(days),
        answers=len(answers),
        worded_answers=len(worded),
        unsure_lines=len(unsure),
        unsure_lines_worded=len(unsure & {line.reading.follows for line in worded}),
        calls=len(llm.calls),
        hearing_calls=sum(call.field is None for call in llm.calls),
        tokens=sum(call.used for call in llm.calls),
        rounds=table.state.round,
        human_lines=sum(event.data["seat"] in humans for event in lines),
        ai_lines=len(read),
        worded=sum(event.text.startswith(MARKS[language]) for event in read),
    )
    return counts, max(call.tokens for call in llm.calls)


def main(games, settings):
    missed = False
    for language in ("en", "zh"):
        played = [
            run(lambda club, seed=seed, language=language: game(club, language, seed, settings), seed=seed)
            for seed in range(games)
        ]
        total = sum((counts for counts, _ in played), Counter())
        largest, worded = max(largest for _, largest in played), total["worded"] / total["ai_lines"]
        print(f"{language}, mean of {games} games:", {name: round(n / games, 1) for name, n in total.items()})
        most = max(counts["calls"] for counts, _ in played)
        print(f"  {worded:.1%} of AI lines worded; largest prompt {largest} tokens; at most {most} calls")
        missed |= most > MOST_CALLS or total["tokens"] > MOST_TOKENS * games
        missed |= largest > MOST_PROMPT_TOKENS
    return missed


if __name__ == "__main__":
    calls = {"llm_game_calls": int(sys.argv[2])} if len(sys.argv) > 2 else {}
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 20, calls))

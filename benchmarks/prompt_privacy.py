"""Plays games against the stand-in provider with every request recorded, and audits prompts and table.

Run from the project's folder: python -m benchmarks.prompt_privacy [GAMES]
A tenth as many games follow against a provider that misbehaves. The exit status is 1 on any finding.
"""

import asyncio
import itertools
import logging
import sys

from tests.agents.modelled import Audit
from tests.standins.llm import Llm

TABLES = (
    *({"board": board} for board in ("starter-4", "classic-6", "standard-9")),
    *({"board": board} for board in ("guard-9", "wolf-king-12")),
)
DEADLINE = 0.3


async def run(title, audit, games, tables):
    for seed, table in zip(range(games), itertools.cycle(tables)):
        await audit.play(
            seed, brain=("hybrid", "llm")[seed % 2], language=("en", "zh")[seed // 2 % 2], **table
        )
        print(f"{title}: {seed + 1} of {games}, {len(audit.faults)} findings", end="\r", file=sys.stderr)
    print(f"{title}: {games} games, {len(audit.faults)} findings; {dict(audit.counts)}")
    print(f"  largest prompt {audit.largest} tokens; slowest answer {audit.slowest:.2f} s")
    print(f"  {dict(audit.outcomes.most_common())}", *audit.faults[:5], sep="\n", flush=True)
    return len(audit.faults)


async def main(games):
    logging.disable(logging.WARNING)
    unlimited = {"llm_game_budget": 10**9, "llm_deadline": 60}
    async with Llm() as llm:
        findings = await run("Well-behaved", Audit(llm, **unlimited), games, TABLES)
        findings += await run("Eighteen seats", Audit(llm, **unlimited), 2, [{"players": 18}])
        llm.chaos()
        findings += await run(
            f"Misbehaving, deadline {DEADLINE} s", Audit(llm, llm_deadline=DEADLINE), games // 10, TABLES
        )
    return findings > 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)))

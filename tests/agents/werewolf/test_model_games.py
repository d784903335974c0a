"""Whole games with model seats. benchmarks/prompt_privacy.py plays many more."""

import pytest

from nightcaller.agents.werewolf.model import briefing
from tests.agents.modelled import Audit
from tests.standins.llm import FAULTS, STALLS, Llm


@pytest.fixture
async def llm():
    async with Llm() as server:
        yield server


@pytest.mark.parametrize(("brain", "language"), [("hybrid", "en"), ("llm", "zh")])
async def test_prompts_hold_only_what_they_may_and_good_replies_are_used(llm, brain, language):
    audit = Audit(llm)
    await audit.play(1, board="guard-9", brain=brain, language=language)
    assert audit.faults == []
    assert audit.counts["public prompts"] and audit.counts["private prompts"]
    assert audit.counts["of which for answers"]
    assert audit.counts["worded"] >= 0.9 * audit.counts["lines"]


async def test_the_audit_notices_a_leak(llm, monkeypatch):
    monkeypatch.setattr(briefing, "_secrets", lambda book: ["Your fellow wolves: 3."])
    audit = Audit(llm)
    await audit.play(1, board="classic-6", brain="llm")
    assert any("fellow wolves" in fault for fault in audit.faults)


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_a_misbehaving_provider_gets_nothing_onto_the_table(llm, language):
    audit = Audit(llm, llm_deadline=2)
    faults = [fault for fault in FAULTS if fault not in STALLS]
    llm.misbehave(*faults)
    llm.chaos(faults, share=0.7)
    await audit.play(2, board="guard-9", brain="llm", language=language)
    assert audit.faults == []
    assert 0 < audit.counts["worded"] < audit.counts["lines"]
    assert "error" not in audit.outcomes


async def test_a_game_ends_though_every_call_stalls(llm):
    audit = Audit(llm, llm_deadline=0.02)
    llm.chaos(STALLS, share=1)
    game = await audit.play(3, board="classic-6", brain="llm")
    assert game.first("ended") and audit.faults == []
    assert set(audit.outcomes) == {"timeout"}

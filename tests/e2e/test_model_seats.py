"""Model seats on Discord: who may seat them, the operator's personas, usage, and a spent budget."""

import json
import re

from tests.e2e.players import Human, play, running
from tests.e2e.venue import EN, Venue, refusal, showing
from tests.standins.llm import MARKS, Llm

PERSONAS = """
- name: Countess
  character: An icy aristocrat.
  model: countess-model
- name: Plain Pat
  character: Says little.
  brain: rules
"""


def brains(venue, channel):
    [(sitting,)] = venue.stored("SELECT sitting FROM games WHERE channel = ?", channel.id)
    return {chair["brain"] for chair in json.loads(sitting)["chairs"] if chair["brain"] and not chair["user"]}


async def filled_with(venue, host):
    """The brains that this host's Fill button seats. Nobody answers the night, so no model is called."""
    channel = venue.guild.channel("table")
    await host.click(await venue.lobby([host], where=channel, board="1 wolf, 3 villagers"), "Fill with AI")
    return brains(venue, channel)


async def check_who_gets_which_brain(venue):
    [mara] = venue.people(1)

    async def configure(**options):
        await venue.admin.command(venue.channel, "werewolf settings", **options)

    assert await filled_with(venue, venue.admin) == {"hybrid"}
    assert await filled_with(venue, mara) == {"rules"}
    await configure(model_seats="everyone")
    assert await filled_with(venue, mara) == {"hybrid"}
    await configure(brain="rules")
    assert await filled_with(venue, venue.admin) == {"rules"}
    await configure(brain="hybrid", model_seats="nobody")
    assert await filled_with(venue, venue.admin) == {"rules"}
    await venue.lobby([mara])
    refused = await venue.admin.command(venue.channel, "werewolf ai add", brain="llm")
    assert refused.text == refusal("models-forbidden")
    venue.guild.kick_bot()


async def game_with_personas(venue, host):
    admin, channel = venue.admin, venue.guild.channel("table")
    lobby = await venue.lobby([host], where=channel, board="starter-4")
    assert "If model seats are added" in lobby.text
    assert await admin.autocomplete(channel, "werewolf ai add", persona="cou") == {"Countess": "Countess"}
    await admin.command(channel, "werewolf ai add", persona="plain pat")
    await admin.command(channel, "werewolf ai add", persona="Countess", count=2)
    await host.sees(showing("Some AI seats use a model"), where=channel)
    assert brains(venue, channel) == {"rules", "hybrid"}
    await host.click(lobby, "Start")
    await play(Human(host, channel))
    return "\n".join(message.text for message in channel.messages)


async def test_model_seats_from_the_lobby_to_a_budget_that_outlives_a_restart(tmp_path):
    (tmp_path / "personas.yaml").write_text(PERSONAS, encoding="utf-8")
    async with (
        Llm() as llm,
        running(tmp_path, env={**llm.env, "NIGHTCALLER_PERSONAS": "personas.yaml"}) as (discord, bot, _, _),
    ):
        await check_who_gets_which_brain(Venue(discord, bot))
        venue = Venue(discord, bot)
        admin, [host] = venue.admin, venue.people(1)
        await admin.command(venue.channel, "werewolf settings", rules="discussion=turns")

        async def tokens_used():
            usage = await admin.command(venue.channel, "werewolf ai usage")
            return int(re.search(r"Today.*tokens ([\d,]+)", usage.text)[1].replace(",", ""))

        said = await game_with_personas(venue, host)
        assert re.search(rf"Countess( B)?\*\*: .*{MARKS['en']}", said)
        assert not re.search(rf"Plain Pat\*\*: .*{MARKS['en']}", said)
        own = [call for call in llm.calls if call.body["model"] == "countess-model"]
        assert any("An icy aristocrat" in call.prompt for call in own)
        assert not any(str(host.id) in call.prompt for call in llm.calls)
        spent = await tokens_used()
        assert spent >= sum(call.used for call in own) > 0

        # A budget that this server has spent to the last token, as only the database can know.
        bot.env["LLM_SERVER_BUDGET"] = str(spent)
        await bot.restart()
        calls = len(llm.calls)
        assert MARKS["en"] not in await game_with_personas(venue, host)
        assert len(llm.calls) == calls
        await admin.sees(showing(EN("alert-server-budget")), where=admin.dms)
        assert len(admin.dms.messages) == 1
        assert await tokens_used() == spent

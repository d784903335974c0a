"""Who sits in a seat: closed DMs, leaving and coming back, the dead, bystanders, and awkward names."""

import re

import pytest

from nightcaller.host.screens.ballot import SEAT_EMOJI
from tests.e2e.players import END, Human, play
from tests.e2e.venue import EN, Venue, offering, refusal, showing

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize(("game", "code"), [("werewolf", 50007), ("werewolf", 50278), ("undercover", 50007)])
async def test_a_whole_game_with_dms_closed_at_the_deal(venue, game, code):
    users = venue.people(2)
    for user in users:
        user.close_dms(code)
    lobby = await venue.lobby(users, game, players=5)
    await users[0].click(lobby, "Fill with AI and start")
    end = await play(*(Human(user, venue.channel, use_dms=False) for user in users))
    assert "Rematch" in end.buttons
    assert not any(user.dms.messages for user in users)
    assert not any("an AI takes the seat" in message.text for message in venue.channel.messages)


async def test_dms_closed_from_night_two_show_nothing_in_public(venue):
    party = await venue.party()
    [seer], [wolf] = party.holding("seer"), party.holding("werewolf")
    await party.first_day()
    seer.close_dms(50278)
    await party.exile(party.holding("villager")[0])
    await party.end_turn()
    night = await party.reach(lambda message: message.buttons == ["My seat"])
    assert not night.pings
    screen = await party.screen(seer)
    await seer.select(screen, party.option_for(screen, wolf))
    assert f"**{party.label(wolf)}** is **a wolf**" in screen.text
    assert [message for message in venue.channel.messages if not message.ephemeral][-1] is night


async def test_a_player_leaves_the_server_mid_game_and_an_ai_finishes_for_them(venue):
    party = await venue.party()
    await party.first_day()
    await party.exile(party.holding("villager")[0])
    gone = party.holding("villager")[0]
    await gone.leave(venue.guild)
    party.living.remove(gone)
    await party.end_turn()
    await party.living[0].sees(f"{party.label(gone)}.* has left, and an AI takes the seat")
    staying = [Human(user, venue.channel) for user in party.users if user is not gone]
    assert "Rematch" in (await play(*staying, after=party.latest)).buttons


async def test_leaving_passes_hosting_on_and_the_seat_can_be_taken_back(venue):
    party = await venue.party()
    host, watcher = party.users[:2]
    await party.first_day()
    left = await host.command(venue.channel, "werewolf leave")
    notice = await watcher.sees("is now the host")
    assert f"**{party.label(host)}** has left" in notice.text
    assert (await host.command(venue.channel, "werewolf pause")).text == refusal("host-only")
    assert (await host.click(party.latest, "Ready to vote")).text == refusal("substituted")
    heir = next(user for user in party.users if f"{party.label(user)} is now the host" in notice.text)
    assert (await heir.command(venue.channel, "werewolf pause")).text == EN("done")
    await heir.command(venue.channel, "werewolf resume")

    assert (await party.screen(host)).buttons == ["Take my seat back"]
    await host.click(left.message, "Take my seat back")
    assert EN(f"role-{party.roles[host]}-does") in left.message.text
    await watcher.sees(showing(f"**{party.label(host)}** is back"))


async def test_two_missed_votes_hand_a_seat_to_an_ai(venue):
    users = venue.people(4)
    lobby = await venue.lobby(users, board="starter-4", pace="night=1 discussion=1 vote=1 typing=1")
    await users[0].click(lobby, "Start")
    for user in users:
        await user.sees(rf"{user.name}\*\* missed two votes, so an AI takes the seat")
    await users[0].sees(offering("Rematch"))


async def test_a_table_that_everyone_has_left_ends_at_once(venue):
    party = await venue.party()
    for user in party.users:
        await user.command(venue.channel, "werewolf leave")
    await venue.admin.sees(showing(EN("stopped-deserted")))
    assert (await venue.admin.command(venue.channel, "werewolf status")).text == refusal("no-game")


async def last_human_out(venue):
    """A wolf explodes on day one, after everyone else has left."""
    await venue.admin.command(venue.channel, "werewolf settings", rules="explode=on last_words=off")
    party = await venue.party(venue.people(7), "2 wolves, seer, 4 villagers")
    await party.first_day()
    last = party.holding("werewolf")[0]
    await venue.admin.command(venue.channel, "werewolf pause")
    for user in party.users:
        if user is not last:
            await user.command(venue.channel, "werewolf leave")
    await last.select(await party.screen(last), "Explode")
    await venue.admin.command(venue.channel, "werewolf resume")
    question = await last.sees(showing(EN("no-humans-left")))
    assert (await venue.admin.click(question, "Skip")).text == refusal("not-playing")
    return party, last, question


async def test_the_last_human_watches_with_the_roles_shown(venue):
    party, last, question = await last_human_out(venue)
    await last.click(question, "Watch")
    shown = await last.sees(showing(EN("watching")))
    assert f"{party.label(*party.holding('seer'))}: **Seer**" in shown.text
    await last.sees(lambda message: message.text.startswith("🤖 **"), after=shown)
    await last.sees(offering("Rematch"))


async def test_the_last_human_skips_to_the_end(venue):
    _, last, question = await last_human_out(venue)
    await last.click(question, "Skip")
    await last.sees(offering("Rematch"))
    later = [m for m in venue.channel.messages if m.id > question.id and not m.ephemeral]
    assert not any(message.text.startswith("🤖 **") for message in later)


async def test_the_last_human_deals_again(venue):
    _, last, question = await last_human_out(venue)
    await last.click(question, "Deal again")
    end = await last.sees(END.pattern)
    assert f"hosted by {last.name}" in (await last.sees(offering("Join"), after=end)).text


async def test_the_pack_and_the_dead_each_have_a_relay_of_their_own(venue):
    party = await venue.party(venue.people(8), "2 wolves, seer, 5 villagers")
    wolf, partner = party.holding("werewolf")
    first, second, third, *_ = party.holding("villager")
    await wolf.dm(f"let us take {first.mention}")
    await partner.sees(showing(f"🐺 **{party.label(wolf)}**: let us take @{first.name}"), where=partner.dms)
    form = (await partner.click(await party.screen(partner), "Message your pack")).modal
    await partner.submit(form, "agreed, quietly")
    await wolf.sees("agreed, quietly", where=wolf.dms)
    await third.dm("anyone there?")
    await third.sees(showing(refusal("no-room")), where=third.dms)

    await party.first_day(first)
    await party.exile(second)
    await party.end_turn()
    await second.sees(showing(EN("you-are-out")), where=second.dms)
    await first.dm("it was cold out there")
    await second.sees(showing(f"💀 **{party.label(first)}**: it was cold"), where=second.dms)
    assert "it was cold" in (await party.screen(second)).text
    for secret, insiders in (("quietly|let us take", {wolf, partner}), ("was cold", {first, second})):
        assert {user for user in party.users if re.search(secret, user.transcript())} == insiders


async def test_a_dm_from_a_user_in_two_servers_reaches_neither_game(venue):
    elsewhere = Venue(venue.discord, venue.bot)
    users = venue.people(5)
    board = "2 wolves, 3 villagers"
    here = await venue.party(users, board)
    there = await elsewhere.party([elsewhere.guild.member(user) for user in users], board)
    wolf, partner = here.holding("werewolf")
    await wolf.dm("for which pack?")
    await wolf.sees(showing(refusal("which-game")), where=wolf.dms)

    first = await wolf.sees(lambda message: message.options, where=wolf.dms)
    await wolf.sees(lambda message: message.options, where=wolf.dms, after=first)
    await wolf.select(first, first.options[-1])
    assert not (await here.screen(wolf)).options
    assert (await there.screen(wolf)).options

    form = (await wolf.click(await here.screen(wolf), "Message your pack")).modal
    await wolf.submit(form, "for this pack")
    await partner.sees("for this pack", where=partner.dms)
    assert [user for user in users if "which pack" in user.transcript()] == [wolf]
    assert {user for user in users if "this pack" in user.transcript()} == {wolf, partner}
    elsewhere.guild.kick_bot()


async def test_the_dead_a_spectator_and_another_bot_are_neither_heard_nor_counted(venue):
    party = await venue.party()
    dead, [wolf] = party.holding("villager")[0], party.holding("werewolf")
    outsiders = [dead, venue.admin, venue.guild.member("Beep", bot=True)]
    await party.first_day(dead)
    for user in outsiders:
        await user.say(venue.channel, f"I am the seer, {wolf.name} is a wolf")
    assert (await dead.command(venue.channel, "werewolf say", text="boo")).text == refusal("dead")
    assert "claimed" not in (await wolf.click(await party.screen(wolf), "Notebook")).text

    ballot = await party.ballot()
    for user in outsiders:
        await user.react(ballot, SEAT_EMOJI[party.seats[wolf] - 1])
    assert (await dead.select(ballot, party.label(wolf))).text == refusal("not-asked")
    assert (await venue.admin.select(ballot, party.label(wolf))).text == refusal("not-playing")
    for user in party.living:
        await user.react(ballot, "🚫")
    await wolf.sees("Nobody voted")


async def test_awkward_names_stay_distinct_and_readable_and_ping_nobody(venue):
    users = venue.people(7, ["\u3164\u200b", "Sam", "sam", "@everyone", "**bold** <@1>", "3", "Kim"])
    party = await venue.party(users, "1 wolf, seer, 5 villagers")
    users[-1].name = "Sam"
    await party.first_day()
    ballot = await party.ballot()
    names = {label.split(" ", 1)[1] for label in ballot.options[:-1]}
    assert names == {"Player", "Sam", "sam B", "@\u200beveryone", "**bold** <@1>", "Player(3)", "Kim"}
    assert r"\*\*bold\*\* \<@1\>" in ballot.text
    assert not any(venue.admin in message.pings for message in venue.channel.messages)


async def test_eighteen_seats_with_the_longest_names_fit_every_message(venue):
    users = venue.people(18, [chr(0x1D400 + n) + "*_" * 15 + "|" for n in range(18)])
    party = await venue.party(users, "1 wolf, seer, witch, hunter, guard, 13 villagers")
    await party.first_day()
    speaker = party.living[0]
    claims = (await speaker.click(await party.screen(speaker), "Claim")).message
    assert len(claims.options) == 5 + 3 * 17
    end = await party.village_wins()
    told = "".join(message.text for message in venue.channel.messages if message.id <= end.id)
    assert told[told.index("The village wins") :].count("🏆") == 17

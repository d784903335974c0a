"""What lies under My seat: prompts, powers, the notebook, and the Claim menu."""

import asyncio

import pytest

from tests.e2e.venue import EN, ZH, refusal, showing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def notebook(party, user, once_it_has=""):
    """A chat line gets no answer, so a test that has just written one asks until it shows."""
    async with asyncio.timeout(20):
        while True:
            page = (await user.click(await party.screen(user), party.words("button-notebook"))).text
            if once_it_has in page:
                return page


async def test_a_prompt_is_answered_once_whether_by_dm_or_under_my_seat(venue):
    party = await venue.party()
    [seer], [wolf] = party.holding("seer"), party.holding("werewolf")
    prompt = await seer.sees(lambda message: message.options, where=seer.dms)
    screen, unanswered = await party.screen(seer), prompt.snapshot()
    assert screen.options == prompt.options
    await seer.select(prompt, f"Check {party.label(wolf)}")
    assert f"✅ Check {party.label(wolf)}" in prompt.text
    assert not prompt.options
    assert (await seer.select(screen, "Check nobody")).text == refusal("already-answered")
    await seer.click(screen, "Refresh")
    assert "is **a wolf**" in screen.text
    assert EN("panel-waiting") in screen.text
    assert (await venue.admin.click(party.latest, "My seat")).text == refusal("not-playing")

    party.living.remove(seer)
    await party.first_day()
    assert (await seer.select(unanswered, "Check nobody")).text == refusal("stale")


async def test_a_choice_is_changed_in_its_own_dm_and_the_status_needs_no_more_permissions(venue):
    venue.channel.deny("manage_messages")
    party = await venue.party()
    user = party.holding("villager")[0]
    prompt = await user.sees(lambda message: message.options, where=user.dms)
    options = prompt.options
    await user.select(prompt, options[0])
    assert (prompt.options, prompt.buttons) == ([], ["Change my choice"])
    await user.click(prompt, "Change my choice")
    assert prompt.options == options

    await party.first_day()
    first = await user.sees("📋", where=venue.channel)
    await user.say(venue.channel, "I am the seer")
    await user.sees(rf"Claiming \*\*Seer\*\*: {party.seats[user]}\s{user.name}", where=venue.channel)
    screen = (await venue.admin.click(first, "Guess the wolves")).message
    await venue.admin.select(screen, party.option_for(screen, *party.holding("werewolf")))
    first.delete()
    second = await user.sees("📋", where=venue.channel, after=first)
    assert "**1 of 1**" in (await party.village_wins()).text
    async with asyncio.timeout(20):
        while not second.deleted:
            await asyncio.sleep(0.01)


async def test_yesterdays_menu_gets_a_private_refusal_today(venue):
    party = await venue.party()
    await party.first_day()
    await party.exile(party.holding("villager")[0])
    ballot = party.latest.snapshot()
    await party.end_turn()
    await party.reach(lambda message: message.buttons == ["My seat"])
    await party.first_day()
    await party.ballot()
    voter = party.living[0]
    reply = await voter.select(ballot, "Abstain")
    assert (reply.text, reply.message.ephemeral) == (refusal("stale"), True)
    await venue.admin.command(venue.channel, "werewolf stop")
    assert (await voter.select(ballot, "Abstain")).text == refusal("game-over")


async def test_a_check_stated_by_menu_is_a_seer_claim_in_every_notebook(venue):
    party = await venue.party()
    [wolf], [seer] = party.holding("werewolf"), party.holding("seer")
    await party.first_day()
    menus = (await wolf.click(await party.screen(wolf), "Claim")).message
    await wolf.select(menus, f"I checked {party.label(seer)}: wolf")
    await seer.sees(showing(f"**{party.label(wolf)}**: I checked {party.label(seer)}: wolf"))
    await seer.say(venue.channel, "no way, I am the seer")
    page = await notebook(party, seer, once_it_has="no way")
    assert f"{party.label(wolf)} claimed **Seer** on day 1" in page
    assert f"{party.label(wolf)} reported a check on {party.label(seer)}: **wolf**" in page
    assert "“no way, I am the seer”" in page
    assert "Seer is claimed by" in page
    await wolf.click(menus, "Back to my seat")
    assert EN("role-werewolf-does") in menus.text


async def test_what_was_misheard_is_struck_in_the_open(venue):
    party = await venue.party(venue.people(5, locale="zh-CN"), language="zh")
    speaker, reader = party.users[:2]
    await party.first_day()
    await speaker.say(venue.channel, "我是预言家")
    await notebook(party, reader, once_it_has="“我是预言家”")
    screen = await party.screen(speaker)
    await speaker.click(screen, ZH("button-claim"))
    await speaker.click(screen, ZH("button-misheard"))
    await speaker.select(screen, *screen.options)
    await reader.sees(f"{party.label(speaker)}.*被听错了.*预言家", where=venue.channel)
    assert screen.text == ZH("misheard-screen", count=0)
    assert "我是预言家" not in await notebook(party, reader)


async def test_the_notebook_has_the_votes_and_only_ones_own_results(venue):
    party = await venue.party()
    [seer], [wolf] = party.holding("seer"), party.holding("werewolf")
    exiled, villager, _ = party.holding("villager")
    await seer.select(await party.screen(seer), f"Check {party.label(wolf)}")
    party.living.remove(seer)
    await party.first_day()
    party.living.append(seer)
    await party.exile(exiled)
    await party.turn()
    public = await notebook(party, villager)
    assert f"voted for **{party.label(exiled)}**" in public
    assert "a wolf" not in public
    own = await notebook(party, seer)
    assert own.startswith(public)
    assert f"**{party.label(wolf)}** is **a wolf**" in own


async def test_a_day_power_is_offered_in_private_and_only_to_its_owner(venue):
    await venue.admin.command(venue.channel, "werewolf settings", rules="Wolves may explode")
    party = await venue.party(venue.people(7), "2 wolves, seer, 4 villagers")
    discussion = await party.first_day()
    assert (discussion.buttons, discussion.options) == (["Ready to vote", "My seat", "Status"], [])
    screens = {user: await party.screen(user) for user in party.users}
    first, second = wolves = party.holding("werewolf")
    assert [user for user, screen in screens.items() if screen.options] == wolves
    await first.select(screens[first], "Explode")
    await second.sees(f"{party.label(first)}.* explodes", where=venue.channel)
    assert (await second.select(screens[second], "Explode")).text == refusal("no-power")


async def test_undercover_takes_clues_through_a_form_and_keeps_them_in_the_notebook(venue):
    users = venue.people(3)
    await users[0].click(await venue.lobby(users, "undercover"), "Start")
    turn = await users[0].sees(lambda message: "Give my clue" in message.buttons)
    speaker = next(user for user in users if user in turn.pings)
    other = next(user for user in users if user is not speaker)
    assert (await other.click(turn, "Give my clue")).text == refusal("not-asked")
    screen = (await speaker.click(turn, "My seat")).message
    word = screen.text.partition("Your word: **")[2].partition("**")[0]
    form = (await speaker.click(screen, "Give my clue")).modal
    refused = await speaker.submit(form, f"it is a {word.upper()}")
    assert (refused.text, refused.message.ephemeral) == (refusal("clue-holds-word"), True)
    await speaker.submit((await speaker.click(screen, "Give my clue")).modal, "zzyzx")
    await other.sees("zzyzx", where=venue.channel)
    assert "Give my clue" not in screen.buttons

    own = (await other.click(turn, "My seat")).message
    assert "“zzyzx”" in (await other.click(own, "Notebook")).text
    await other.click(own, "Back to my seat")
    await other.click(own, "Claim")
    await other.select(own, next(o for o in own.options if o.startswith("Vote for") and speaker.name in o))
    await speaker.sees(rf"{other.name}\*\*: Vote for \d {speaker.name}")

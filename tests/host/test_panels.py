from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.art import PERSON, Card, Seating, Tone
from nightcaller.host.messages import Delivery, DeliveryKind, Message, Panel, merge
from nightcaller.narration.pictures import Picture
from tests.host.harness import ANN, BEN, people, run


def pictures_in(messages):
    return [panel.picture for message in messages for panel in message.panels if panel.picture]


def tones_by_line(message):
    for number, line in enumerate(message.text.split("\n")):
        begun = [panel.tone for panel in message.panels if panel.line <= number]
        yield line, begun[-1] if begun else None


@settings(max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(Tone), st.lists(st.integers(0, 500), min_size=1, max_size=6))))
def test_merging_and_cutting_leave_every_word_in_its_colour_and_every_picture_once(parts):
    messages = []
    for number, (tone, lengths) in enumerate(parts):
        text = "\n".join(" ".join([tone.value] * (length + 1)) for length in lengths)
        messages.append(Message(text, panels=(Panel(tone, Picture(Card("seer"), str(number))),)))
    sent = [delivery.message for delivery in merge([Delivery(DeliveryKind.POST, m) for m in messages])]
    assert all(set(line.split()) <= {tone} for message in sent for line, tone in tones_by_line(message))
    assert pictures_in(sent) == pictures_in(messages)
    plain = merge([Delivery(DeliveryKind.POST, replace(message, panels=())) for message in messages])
    assert [message.text for message in sent] == [delivery.message.text for delivery in plain]


@pytest.mark.parametrize("reveal", ["on", "off"])
def test_a_table_shows_a_role_only_once_the_text_has_told_it(reveal):
    async def scene(club):
        table = await club.game([ANN], players=6, options={"reveal": reveal})
        await club.play_out(table)
        return club.posts(), [seat.role for seat in table.state.seats], [x for _, _, x in club.sent]

    posts, roles, deliveries = run(scene)
    *results, end = [picture.subject for picture in pictures_in(posts)]
    assert {seating.tone for seating in results} == {Tone.TABLE, Tone.DAWN, Tone.VOTE}
    assert [place.role for place in end.places] == roles
    for seating in results:
        due = [
            role if p.out and reveal == "on" else None for p, role in zip(seating.places, roles, strict=True)
        ]
        assert [place.role for place in seating.places] == due
    for before, after in pairwise(results):
        gone = [now.out and not then.out for then, now in zip(before.places, after.places, strict=True)]
        assert [place.just_out for place in after.places] == gone
    assert [place.face for place in end.places].count(PERSON) == 1
    assert all(Delivery.load(delivery.save()) == delivery for delivery in deliveries)
    assert max(len(delivery.save()) for delivery in deliveries) < 5000


def test_in_undercover_only_the_blank_has_another_card():
    async def scene(club):
        guests = people(6)
        table = await club.game(guests, "undercover", players=6, options={"blank": "on"})
        roles = ("civilian", "undercover", "blank")
        return [club.whispers(club.holding(table, guests, role)[0])[0].panels for role in roles]

    civilian, undercover, blank = run(scene)
    assert civilian == undercover != blank


def test_no_name_of_a_player_is_in_a_picture_or_its_alt_text():
    async def scene(club):
        table = await club.game([replace(ANN, name="Zq<svg>**"), replace(BEN, name="Zq@everyone")], players=6)
        await club.play_out(table)
        return [delivery.message for _, _, delivery in club.sent]

    messages = run(scene)
    pictures = pictures_in(messages)
    assert {type(picture.subject) for picture in pictures} == {Card, Seating}
    assert any("Zq" in message.text for message in messages)
    assert "Zq" not in repr(pictures)

import re
from xml.etree import ElementTree

import pytest

from nightcaller.agents.personas import personas
from nightcaller.art import (
    PERSON,
    Card,
    Place,
    Seating,
    Tone,
    card_svg,
    emblem_svg,
    face_of,
    face_svg,
    table_svg,
)
from nightcaller.art.emblems import emblem_names
from nightcaller_data import LANGUAGES

SHAPES = {"svg", "g", "path", "circle", "ellipse", "rect"}


def assert_only_shapes(svg):
    for element in ElementTree.fromstring(svg).iter():
        assert element.tag.rpartition("}")[2] in SHAPES
        assert not (element.text or "").strip()
        assert not {"id", "href", "style"} & element.attrib.keys()


def test_each_emblem_is_its_own_and_a_role_without_one_gets_the_plain_one():
    drawn = [emblem_svg(name) for name in emblem_names()]
    assert len(set(drawn)) == len(drawn) >= 45
    for name in emblem_names():
        assert_only_shapes(card_svg(Card(name)))
    assert emblem_svg("wolf_seer") == emblem_svg("unknown")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_personas_of_a_language_look_alike(language):
    faces = [face_svg(PERSON), *(face_svg(face_of(persona.name)) for persona in personas(language))]
    assert len(set(faces)) == len(faces)
    for face in faces:
        assert_only_shapes(face)


@pytest.mark.parametrize("name", ["Bob", "", "<script>alert(1)</script>", "$ink", "person", "小明 🐺"])
def test_any_name_has_a_face_and_is_no_part_of_it(name):
    assert face_of(name) == face_of(name) != PERSON
    assert_only_shapes(face_svg(face_of(name)))


@pytest.mark.parametrize("seats", range(3, 19))
def test_every_seat_has_its_number_inside_the_picture_and_clear_of_the_others(seats):
    places = tuple(Place(PERSON, out=n % 2 == 0, role="seer", badge=n == 1) for n in range(seats))
    votes = tuple((voter, voter % seats + 1) for voter in range(1, seats + 1))
    totals = tuple((target, 1.0) for _, target in votes)
    for tone in Tone:
        assert_only_shapes(table_svg(Seating(places, tone)))
    svg = table_svg(Seating(places, Tone.VOTE, votes, totals))
    width, height = map(int, re.search(r'viewBox="0 0 (\d+) (\d+)"', svg).groups())
    discs = [complex(float(x), float(y)) for x, y in re.findall(r'cx="(\S+)" cy="(\S+)" r="27.0"', svg)]
    assert len(discs) == seats
    assert all(27 < at.real < width - 27 and 27 < at.imag < height - 27 for at in discs)
    assert min(abs(a - b) for a in discs for b in discs if a != b) > 100

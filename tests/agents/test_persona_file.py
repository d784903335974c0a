import pytest

from nightcaller.agents.brain import Persona
from nightcaller.agents.persona_file import load_personas
from nightcaller.errors import UserError


@pytest.fixture
def load(tmp_path):
    def write_and_load(text, encoding="utf-8"):
        (tmp_path / "cast.yaml").write_bytes(text.encode(encoding))
        return load_personas(tmp_path / "cast.yaml")

    return write_and_load


def test_every_field(load):
    text = """
personas:
  - name: No
    character: >
      Says no
      to everything.
    tone: blunt
    boldness: .9
    brain: llm
    model: qwen3:8b
  - {name: 007, character: Suave., brain: }
"""
    assert load(text) == (
        Persona("No", "blunt", "Says no to everything.", boldness=0.9, brain="llm", model="qwen3:8b"),
        Persona("007", character="Suave."),
    )


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(
            ("老陈", encoding)
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk")
        ),
        ("Renée", "cp1252"),
    ],
)
def test_encodings(load, name, encoding):
    assert load(f"- name: {name}\r\n  character: calm\r\n", encoding)[0].name == name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing", "is empty"),
        ("name: Ann", "line 1: expected a list"),
        ("- Ann", "line 1: a persona needs"),
        ("- name: Ann", "line 1: this persona has no character"),
        ("- name: Ann\n  charactr: x", "line 2: 'charactr' is not a field"),
        ("- name: Ann\n  character: x\n  name: Bo", "line 3: name is given twice"),
        ("- {name: Ann, character: x}\n- {name: ANN, character: y}", "line 2: the name ANN is used twice"),
        ("- name: Ann\n  character: x\n  boldness: 7", "line 3: boldness must be a number from 0 to 1"),
        ("- name: Ann\n  character: [x]", "line 2: character must be a single value"),
        ("- name: Ann\n  character: " + "x" * 301, "longer than 300"),
        ("- name: '@everyone'\n  character: x", "a name cannot hold"),
        ("- name: Ann\n  character: x\n  brain: very smart", "brain must be"),
        ("- name: Ann\n  character: a: b", "line 2: not valid YAML"),
        ("- name: Ann\n  character: x\n  tone: grumpy", "line 3: tone must be one of analyst, blunt"),
        ("\x01\x02", "not YAML text"),
    ],
)
def test_mistakes_are_named(load, text, message):
    with pytest.raises(UserError, match=message):
        load(text)


def test_a_missing_file(tmp_path):
    with pytest.raises(UserError, match=r"Cannot read .*absent\.yaml"):
        load_personas(tmp_path / "absent.yaml")

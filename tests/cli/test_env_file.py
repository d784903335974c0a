import os

import pytest

from nightcaller.cli.envfile import load_env_file
from nightcaller.cli.settings import read_settings
from nightcaller.errors import UserError

CLEAN = "# 狼人杀\nDISCORD_TOKEN=abc.def\nNIGHTCALLER_DATABASE=数据/games.db\nNIGHTCALLER_SEED=\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {})

    def load(content):
        (tmp_path / ".env").write_bytes(content)
        load_env_file(tmp_path / ".env")
        return read_settings()

    return load


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk")),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("=", " = ").encode(),
        *(
            CLEAN.replace("abc.def", token).encode()
            for token in ('"abc.def"', "“abc.def”", "abc.def  # mine", "Bot abc.def")
        ),
        CLEAN.replace("DISCORD_TOKEN", "export discord_token").encode(),
    ],
)
def test_it_reads_the_same_however_it_was_saved(load, content):
    settings = load(content)
    assert (settings.token, settings.nightcaller_database.parts) == ("abc.def", ("数据", "games.db"))
    assert settings.nightcaller_seed is None


@pytest.mark.parametrize(
    "line", ["DISCORD_TOKEN: s3cret", "s3cret", 'DISCORD_TOKEN="s3cret', "DISCORD_TOKEN＝s3cret"]
)
def test_a_bad_line_is_named_but_not_quoted(load, line):
    with pytest.raises(UserError, match="line 3") as error:
        load(f"A=1\n\n{line}\n".encode())
    assert "s3cret" not in str(error.value)


def test_a_bad_value_names_its_setting(load):
    with pytest.raises(UserError, match="NIGHTCALLER_TIME_SCALE"):
        load(b"NIGHTCALLER_TIME_SCALE=quick")


def test_the_environment_wins(load):
    os.environ["DISCORD_TOKEN"] = "from.outside"
    assert load(CLEAN.encode()).token == "from.outside"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_windows_path_stays_as_it_was_copied(load, encoding, quote):
    path = r"C:\Users\Müller\nightcaller\bot\test.db"
    assert (
        str(load(f"NIGHTCALLER_DATABASE={quote}{path}{quote}".encode(encoding)).nightcaller_database) == path
    )


def test_a_path_may_start_at_home(load, tmp_path):
    os.environ.update(HOME=str(tmp_path), USERPROFILE=str(tmp_path))
    assert load(b"NIGHTCALLER_DATABASE=~/games.db").nightcaller_database == tmp_path / "games.db"

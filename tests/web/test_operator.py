"""Who may start and list games, and what the form and the lists do."""

import re
import socket
import subprocess
import sys
from html import unescape

import aiohttp
import pytest

from nightcaller.agents.brain import Persona
from nightcaller.cli import main
from nightcaller.engine import first_of
from nightcaller.engine.facts import Deal, Started
from nightcaller.errors import UserError
from nightcaller.kits import GAMES, kit_for
from nightcaller.llm import open_models
from nightcaller.narration.words import Words
from nightcaller.store.database import open_database
from nightcaller.web import new_game, own_games
from nightcaller_data import LANGUAGES
from tests.reports.games import keep, written
from tests.standins.llm import Llm
from tests.web.sites import SMALL, Brake, alone, client_of, fetch, frames_in

SECRET = "correct horse battery"
STRANGERS = [
    {"Origin": "https://example.org"},
    {"Origin": "null"},
    {"Origin": "http://127.0.0.1:1"},
    {"Sec-Fetch-Site": "cross-site"},
    {"Sec-Fetch-Site": "same-site"},
    {"Host": "rebound.example.org", "Origin": "http://rebound.example.org", "Sec-Fetch-Site": "same-origin"},
    {"Host": "localhost.example.org"},
    {"Host": "[oops"},
    {"X-Forwarded-For": "192.0.2.1"},
    {"Authorization": "Bearer "},
]


@pytest.fixture
def standing_still(monkeypatch):
    return Brake(monkeypatch, 0)


async def test_without_a_secret_only_this_machine_on_its_own_account_gets_in(tmp_path, standing_still):
    async with alone(tmp_path) as site:
        for headers in STRANGERS:
            assert (await fetch(site, "", headers=headers))[0] == 403, headers
            assert (await fetch(site, "", "POST", data=SMALL, headers=headers))[0] == 403, headers
        assert not site.own.host.tables
        own_origin = {"Origin": site.address.rstrip("/"), "Sec-Fetch-Site": "same-origin"}
        assert (await fetch(site, "", "POST", data=SMALL, headers=own_origin))[0] == 303


async def test_behind_a_proxy_every_route_needs_the_secret(tmp_path):
    for secret in (None, SECRET):
        async with alone(tmp_path, url="https://example.org", secret=secret) as site:
            routes = list(site.runner.app.router.routes())
            assert len(routes) > 10
            for route in routes:
                path = re.sub(r"{\w+}", "page", route.resource.canonical)
                assert (await fetch(site, path, route.method))[0] == 403, path


async def test_the_secret_is_taken_as_a_token_or_once_in_a_form(tmp_path):
    async with alone(tmp_path, secret=SECRET) as site, client_of(site) as browser:
        token = {"Authorization": f"Bearer {SECRET}", "Origin": "https://example.org"}
        assert (await fetch(site, "", headers=token))[0] == 200
        for given, status in (("", 403), ("口令" * 9, 403), (SECRET, 200)):
            assert (await browser.post("login", data={"secret": given})).status == status
            assert (await browser.get("")).status == status
        [cookie] = browser.cookie_jar
        assert cookie["httponly"] and cookie["samesite"] == "Strict" and SECRET not in cookie.value
        assert (await browser.post("", data=SMALL, headers={"Origin": "http://127.0.0.1:1"})).status == 403


async def test_every_answer_has_a_strict_policy(tmp_path):
    async with alone(tmp_path) as site, client_of(site) as browser:
        for path in ("", "nothing", "reports/page", "games/none/events"):
            policy = (await browser.get(path)).headers["Content-Security-Policy"]
            assert policy.startswith("default-src 'none';") and "frame-ancestors 'none'" in policy
            assert "unsafe" not in policy and "*" not in policy


async def test_the_form_seats_what_was_chosen(tmp_path, standing_still):
    own = Persona("Professor", brain="scorer")
    async with alone(tmp_path, personas=[own]) as site:
        form = [
            ("language", "zh"),
            ("werewolf-board", "*"),
            ("werewolf-roles", "2狼 预言家 jester 4民"),
            ("werewolf-rule-sheriff", "on"),
            ("werewolf-side-wolves", "random"),
            ("werewolf-side-jester", "random"),
            ("persona-zh", "Professor"),
            ("persona-zh", "豆芽"),
        ]
        assert (await fetch(site, "", "POST", data=form))[0] == 303
        words = aiohttp.FormData({"game": "undercover", "undercover-players": "5"})
        words.add_field("undercover-file", "油条，麻花\r\n".encode("utf-16"), filename="我的词.txt")
        assert (await fetch(site, "", "POST", data=words))[0] == 303
        werewolf, undercover = site.own.host.tables.values()
        session, sides = werewolf.session, first_of(werewolf.log, Deal).sides
        assert session.language == "zh" and first_of(werewolf.log, Started).options["sheriff"] == "on"
        assert sorted(sides) == ["jester", *["village"] * 5, "wolves", "wolves"]
        assert {"Professor", "豆芽"} <= set(session.names().values())
        for chair, side in zip(session.chairs, sides, strict=True):
            usual = "rules" if side == "village" else "random"
            assert chair.brain == ("scorer" if chair.name == "Professor" else usual)
        dealt = [event.data["word"] for event in undercover.log if event.kind == "dealt"]
        assert len(dealt) == 5 and set(dealt) == {"油条", "麻花"}


async def test_with_a_provider_its_brains_are_offered_and_heard(tmp_path):
    async with Llm() as llm:
        models = open_models(llm.settings())
        async with alone(tmp_path, models=models) as site:
            _, home = await fetch(site, "")
            assert '<option value="hybrid" selected>' in home and '<option value="free">' in home
            _, game = await fetch(site, "", "POST", data=SMALL)
            _, stream = await fetch(site, f"{game}events")
            assert "Mark my words" in stream and frames_in(stream)[-1] == ("end", "finished")
        await models.close()


async def test_every_board_and_side_that_is_offered_is_worded_and_can_be_ordered(tmp_path):
    async with alone(tmp_path) as site:
        for game in GAMES:
            offers = [new_game.offer(site.own.services, game, Words(language)) for language in LANGUAGES]
            assert [board.id for board in offers[0].boards] == list(kit_for(game).rules.boards)
            for board in offers[0].boards:
                form = {"game": game, f"{game}-board": board.id}
                order = new_game.read_order(site.own.services, _Form(form), "en")
                assert order.size == (board.size or offers[0].usual_size)


class _Form(dict):
    getall = dict.get


async def test_a_bad_order_is_told_why_and_keeps_what_was_typed(tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("class Brain: pass\n")
    monkeypatch.syspath_prepend(tmp_path)
    async with alone(tmp_path) as site:
        for form, cause in (
            ({"werewolf-brain": "planted:Brain"}, "“werewolf-brain” is not one"),
            ({"werewolf-side-wolves": "planted:Brain"}, "“werewolf-side-wolves” is not one"),
            ({"werewolf-brain": "llm"}, "“werewolf-brain” is not one"),
            ({"werewolf-players": "99"}, "“werewolf-players” is not one"),
            ({"werewolf-board": "*", "werewolf-roles": "2 <b>dragons"}, "dragons"),
            ({"game": "undercover", "undercover-words": "sun, moon\n</textarea>"}, "Line 2"),
        ):
            status, page = await fetch(site, "", "POST", data=form)
            assert status == 400 and cause in unescape(re.search(r'role="alert">(.*?)</p>', page)[1])
        assert "sun, moon\n&lt;/textarea&gt;" in page
        assert "planted" not in sys.modules and not site.own.host.tables
        assert (await fetch(site, "", "POST", data={"undercover-words": "x" * 3_000_000}))[0] == 413
        assert (await fetch(site, "", "POST", data=b"?", headers={"Content-Type": "multipart/form-data"}))[
            0
        ] == 400
        assert (await fetch(site, "?before=yesterday"))[0] == 400


async def test_games_are_limited_can_be_stopped_and_go_on_after_a_restart(
    tmp_path, standing_still, monkeypatch
):
    monkeypatch.setattr(own_games, "GAMES_KEPT", 1)
    async with alone(tmp_path, most_games=1) as site:
        _, first = await fetch(site, "", "POST", data=SMALL)
        status, page = await fetch(site, "", "POST", data=SMALL)
        assert status == 429 and "One game is being played" in page
        await fetch(site, f"{first}stop", "POST")
        assert (await fetch(site, first))[0] == 410
        _, second = await fetch(site, "", "POST", data=SMALL)
    async with alone(tmp_path) as site, client_of(site) as browser:
        stream = await browser.get(f"{second}events")
        standing_still.release()
        live = frames_in(await stream.text())
        assert live[-1] == ("end", "finished")
        assert frames_in((await fetch(site, f"{second}events"))[1]) == live
        while (await fetch(site, first))[0] != 404:
            pass
        assert "one game" in (await fetch(site, "reports/page"))[1]


async def test_the_bots_finished_games_are_listed_page_by_page_while_it_runs(tmp_path):
    games = [written("village") for _ in range(10)]
    async with open_database(tmp_path / "bot.db") as bot, alone(tmp_path) as site:
        await keep(bot, *games)
        await bot.write(("UPDATE games SET server = -5 WHERE id = ?", [(games[0].id,)]))
        _, first = await fetch(site, "")
        _, second = await fetch(site, unescape(re.search(r'id="older" href="\./(.*?)#', first)[1]))
        assert re.findall(r"games/(\w+)/replay", first + second) == [game.id for game in games[:0:-1]]
        assert "The village wins" in (await fetch(site, f"games/{games[1].id}/replay"))[1]
        assert '"winner": "village"' in (await fetch(site, f"games/{games[1].id}/report.json"))[1]
        assert (await fetch(site, f"games/{games[0].id}/replay"))[0] == 404


@pytest.fixture
def results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    entrants = "entrants: [{name: Lucky, brain: random}, {name: Counter, brain: scorer}]"
    (tmp_path / "cup.yaml").write_text(f"game: werewolf\nboard: 1 wolf, 5 villagers\ngames: 2\n{entrants}\n")
    for command in (
        "tournament cup.yaml --out runs/cup --jobs 1",
        "simulate undercover --games 1 --report sums",
    ):
        with pytest.raises(SystemExit, match="0"):
            main(command.split())
    (tmp_path / "torn").mkdir()
    for name in ("tournament.json", "overall.json"):
        (tmp_path / "torn" / name).write_text("[1]")
    return tmp_path


async def test_tournaments_and_report_folders_are_found_and_damaged_ones_are_told(results):
    async with alone(results) as site:
        _, home = await fetch(site, "")
        links = re.findall(r'href="([^"?]+)[^"]*">📁 <bdi>(.*?)<', home)
        pages = {(path.split("/")[0], name): await fetch(site, path) for path, name in links}
        assert "Lucky" in pages["tournaments", "runs/cup"][1]
        assert "Who is the Undercover" in pages["reports", "sums"][1]
        assert "damaged" in pages["reports", "torn"][1] and "results.json" in pages["tournaments", "torn"][1]
        cup = next(path for path, name in links if name == "runs/cup")
        assert "Replay: Werewolf" in (await fetch(site, f"{cup}replay?game=2"))[1]
        assert (await fetch(site, f"{cup}replay?game=3"))[0] == 404


async def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(UserError, match=f"cannot listen on 127.0.0.1:{port}"):
            async with alone(tmp_path, port=port):
                pass


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("NIGHTCALLER_WEB_URL", "https://example.org", "Set NIGHTCALLER_WEB_SECRET"),
        ("NIGHTCALLER_WEB_URL", "example.org", "NIGHTCALLER_WEB_URL"),
        ("NIGHTCALLER_WEB_SECRET", "short", "NIGHTCALLER_WEB_SECRET.*16"),
    ],
)
def test_serve_refuses_unsafe_settings(tmp_path, monkeypatch, name, value, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match=cause):
        main(["serve", "--port", "0"])


def test_the_bot_without_the_page_imports_none_of_it():
    code = (
        "import sys; from nightcaller.cli import run, settings; run._live_page(settings.Settings());"
        "print([m for m in sys.modules if m.startswith(('nightcaller.web', 'aiohttp.web', 'jinja2'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"

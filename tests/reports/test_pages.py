"""The replay and overview pages, as a browser shows them."""

import re
import shutil
from dataclasses import replace
from html import unescape

import pytest
from playwright.sync_api import sync_playwright

from nightcaller.narration.words import Words
from nightcaller.reports.metrics import overall_report
from nightcaller.reports.overview import overview_page
from nightcaller.reports.replay import replay_page
from nightcaller.store.games import Person
from tests.reports.games import believed, played, said, written

HOSTILE = "</script><img src=x onerror=alert(1)>\"' **b** {{ 7*7 }} &amp; \\"
KINDS = [(game, language) for game in ("werewolf", "undercover") for language in ("en", "zh")]
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
OFFLINE = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"


def text_of(html):
    return " ".join(unescape(re.sub(r"(?s)<(style|script)>.*?</\1>|<[^>]*>", " ", html)).split())


def hostile(game):
    def spoil(event):
        data = {
            key: HOSTILE if key.endswith("word") and value else value for key, value in event.data.items()
        }
        if event.kind == "reasoned":
            data["reasons"] = [*data["reasons"], [HOSTILE, {}]]
        return replace(event, data=data, text=event.text and f"{HOSTILE} {'W' * 200}")

    people = [replace(person, name=HOSTILE) for person in game.people]
    return replace(game, people=people, log=[spoil(event) for event in game.log])


@pytest.fixture(scope="module")
def games():
    """Played before the browser starts, since its driver takes over the thread's event loop."""
    return {kind: played(*kind) for kind in KINDS}


@pytest.fixture(scope="module")
def browser(games):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("no browser: put chromium on PATH to test the pages in one")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=OFFLINE.split())


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page as a downloaded file. A request, dialog or console message fails the test."""
    trouble, contexts, path = [], [], tmp_path / "page.html"

    def visit(html, viewport=PHONE, **options):
        path.write_text(html, encoding="utf-8")
        contexts.append(browser.new_context(viewport=viewport, offline=True, **options))
        page = contexts[-1].new_page()
        for happening in ("console", "pageerror", "dialog"):
            page.on(happening, lambda what: trouble.append(what))
        page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request))
        page.goto(path.as_uri())
        return page

    visit.trouble = trouble
    yield visit
    for context in contexts:
        context.close()
    assert not trouble


def shown(page):
    return page.evaluate(
        "[...document.querySelectorAll('.step')].flatMap((s, n) => s.offsetHeight ? [n] : [])"
    )


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("kind", KINDS)
def test_the_replay_holds_every_line_secret_and_reason(games, kind):
    game = games[kind]
    html, words = replay_page(game), Words(game.language, {n: p.name for n, p in enumerate(game.people, 1)})
    text = text_of(html)
    for event in game.log:
        assert " ".join((event.text or "").split()) in text
        assert (event.data.get("word") or "") in text
        for code, details in event.data.get("reasons", ()):
            worded = words(f"{game.game}-reason-{code}", **{"round": event.round, **details})
            assert "".join(re.findall(r"\w", worded)) in "".join(re.findall(r"\w", text))
        if event.kind == "checked":
            assert f"🔮 {words.seat(event.data['seat'])}" in text
    assert html.count('class="tally"') == sum(event.kind == "tally" for event in game.log) > 0


def test_erased_words_forgotten_people_and_unknown_codes_are_told_plainly():
    odd = [
        ["moon_was_full", {"target": 99}],
        ["most_suspect", {}],
    ]
    events = [said(1, 2, None), believed(1, 1, {2: 0.42, 99: 7}, odd, "new_prompt", "bewitch:2")]
    game = written("draw", {2: Person(""), 3: Person("Ann", 1, "rules")}, events)
    text = text_of(replay_page(game))
    for expected in (
        "Anonymous Werewolf (erased)",
        "moon was full",
        "most suspect",
        "bewitch 2",
        " 42 ",
        "Human, then AI",
        "A draw",
    ):
        assert expected in text


def test_a_game_of_humans_has_no_empty_heat_map():
    text = text_of(replay_page(written("village", {seat: Person("P", seat) for seat in range(1, 10)})))
    assert "The village wins" in text and "Suspicion" not in text and "Why" not in text


@pytest.mark.parametrize("kind", KINDS)
def test_hostile_names_words_and_chat_stay_text_and_fit_a_phone(games, visit, kind):
    page = visit(replay_page(hostile(games[kind])), color_scheme="dark" if kind[1] == "zh" else "light")
    assert page.locator("img").count() == 0 and page.locator("script").count() == 1
    assert set(page.locator("bdi").all_text_contents()) == {HOSTILE}
    assert set(page.locator(".speech p").all_text_contents()) == {f"{HOSTILE} {'W' * 200}"}
    assert any(HOSTILE in line for line in page.locator(".told").all_text_contents())
    for step in range(page.locator(".step").count()):
        assert shown(page) == [step] and fits(page)
        page.keyboard.press("ArrowRight")


def test_stepping_by_button_key_menu_heat_map_and_swipe(games, visit):
    page = visit(replay_page(games["werewolf", "en"]), has_touch=True)
    last = page.locator(".step").count() - 1

    def swipe(across, down):
        start, end = {"identifier": 1, "clientX": 200, "clientY": 200}, {"identifier": 1}
        page.dispatch_event("h1", "touchstart", {"touches": [start]})
        end |= {"clientX": 200 + across, "clientY": 200 + down}
        page.dispatch_event("h1", "touchend", {"changedTouches": [end]})

    link = page.locator("#course a").last
    for act, step in (
        (lambda: page.tap("#next"), 1),
        (lambda: page.keyboard.press("End"), last),
        (lambda: page.keyboard.press("ArrowRight"), last),
        (lambda: page.tap("#back"), last - 1),
        (lambda: page.select_option("#menu", index=2), 2),
        (lambda: swipe(-120, 10), 3),
        (lambda: swipe(-70, 300), 3),
        (lambda: swipe(120, 10), 2),
        (link.tap, int(link.inner_text()) - 1),
        (lambda: page.keyboard.press("Home"), 0),
    ):
        act()
        assert shown(page) == [step]


def test_the_heat_maps_show_what_was_believed_at_each_step(visit):
    beliefs = [believed(1, 4, {1: 0.2}), believed(1, 5, {1: 0.4}), believed(1, 2, {1: 1})]
    events = [said(1, 4, "one"), *beliefs, said(2, 4, "two"), believed(2, 4, {1: 0.9})]
    page = visit(replay_page(written("village", events=events)), DESKTOP)
    for expected in (["100", "20", "40"], ["100", "90", "40"]):
        page.click("#next")
        assert page.locator(".matrix:visible tbody td:first-of-type").all_inner_texts() == expected
    assert page.locator("#course tbody tr:first-child td").all_inner_texts() == ["30", "65"]


def test_without_scripts_the_whole_game_reads_from_top_to_bottom(games, visit):
    page = visit(replay_page(games["undercover", "zh"]), java_script_enabled=False)
    assert page.locator(".step:visible").count() == page.locator(".step").count() > 2
    assert not page.is_visible("nav")


def test_the_policy_would_stop_a_script_that_got_in(games, visit):
    page = visit(
        replay_page(games["werewolf", "en"]).replace("<main>", "<script>window.ran = 1</script><main>")
    )
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in visit.trouble.pop().text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_overview_draws_four_charts_for_each_game(games, visit, language):
    page = visit(overview_page(overall_report(games.values()), language))
    assert page.locator("svg:visible").count() == 8 and page.locator("circle").count() >= 4 and fits(page)

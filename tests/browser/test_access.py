"""For everyone: axe on every screen, and whole games by keyboard alone."""

import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.rig.browser import GAME_SECONDS, LAPTOP, PHONE
from tests.rig.rigged import plant
from tests.rig.scenes import moves_to, scenes, table_in

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
GRAVE = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(({impact}) => impact === "serious" || impact === "critical")
  .flatMap(({id, nodes}) => nodes.map(({html, any}) => `${id}: ${html.slice(0, 160)} ${any[0]?.message}`))"""
# What the keyboard is on, if it leads towards a move: a move itself, or a step to one.
FOCUSED = """() => {
  const it = document.activeElement;
  if (!it.closest("[data-ready]")) return null;
  const name = it.getAttribute("aria-label") || it.textContent.trim();
  return it.matches("[data-move], [data-pick]") ? {move: it.dataset.move, name} : null;
}"""
SCENES = list(scenes())


@pytest.mark.parametrize(("half", "size", "locale"), [(0, PHONE, "ko-KR"), (1, LAPTOP, "en-US")])
def test_axe_finds_nothing_serious_on_any_screen(server, device, half, size, locale):
    """Each screen is looked at once, by turns on a phone in Korean and on a laptop in English."""
    if not AXE.exists():
        pytest.skip("needs axe: run 'npm ci' in web/")
    visitor, found = device(size, locale), {}
    for name in SCENES[half::2]:
        scenes()[name](server, visitor, False)
        visitor.page.evaluate(AXE.read_text(encoding="utf-8"))
        found[name] = visitor.page.evaluate(GRAVE)
        visitor.page.evaluate("localStorage.clear()")
    assert {name: faults for name, faults in found.items() if faults} == {}


def answer_by_keyboard(player):
    for _ in range(200):
        player.page.keyboard.press("Tab")
        focused = player.page.evaluate(FOCUSED)
        if focused and player.rng.random() < (0.8 if focused["move"] else 0.4):
            assert focused["name"]
            player.page.keyboard.press("Enter")
            return
    raise AssertionError("the keyboard reaches no move")


@pytest.mark.parametrize(("game", "phase"), [("celestia", "reroll"), ("manila", "load")])
def test_a_game_is_finished_by_keyboard_and_its_events_are_announced(server, device, game, phase):
    moves, seat = moves_to(game, 3, phase)
    kinds = ["human" if each == seat else "normal" for each in range(3)]
    (caller,) = plant(server, game, kinds, moves, "fast")
    player = device(LAPTOP).sit(caller)
    deadline, announced = time.monotonic() + GAME_SECONDS, ""
    while not player.shows("[data-ending]"):
        assert time.monotonic() < deadline
        player.page.wait_for_selector("[data-ready], [data-ending], [data-settled] [data-skip]")
        announced = announced or player.page.text_content("[role=log][aria-live]")
        if player.shows("[data-ready]"):
            answer_by_keyboard(player)
        elif announced:
            player.page.evaluate("document.querySelector('[data-skip]')?.focus()")
            if player.shows("[data-skip]:focus"):
                player.page.keyboard.press("Enter")
    assert announced


def test_a_mute_is_remembered_and_silences_the_table(server, device):
    player = device(LAPTOP)
    player.context.add_init_script("""window.voices = 0;
      const start = AudioScheduledSourceNode.prototype.start;
      AudioScheduledSourceNode.prototype.start = function (at) { voices++; start.call(this, at); };""")
    for muted in (False, True):
        player.sit(table_in(server, "celestia", "choose", crowded=False))
        expect(player.page.locator("[data-mute]")).to_have_attribute("aria-pressed", str(muted).lower())
        player.press("[data-move=leave]")
        player.page.wait_for_selector("[role=log][aria-live] p:nth-child(3)", state="attached")
        assert player.page.evaluate("voices > 0") != muted
        player.page.click("[data-mute]")

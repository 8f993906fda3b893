"""The client in Chromium, with its CPU slowed four times. Run as python -m benchmarks.client."""

import gzip
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import fairwind
from tests.rig.browser import PHONE, Device, launch
from tests.rig.fair import fair_record
from tests.rig.rigged import plant
from tests.rig.scenes import table_in
from tests.rig.server import Server, play

RUNS = 3
LINK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
# The home page can be used once it is drawn with the catalog's player counts.
USABLE = """new MutationObserver((_, watcher) => {
  if (!document.querySelector("[data-game] small")) return;
  watcher.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.usable = performance.now(); }));
}).observe(document, {childList: true, subtree: true});"""
# From the finger's lifting to the frame after the page's answer.
TOUCHES = """addEventListener("click", ({timeStamp}) => requestAnimationFrame(() =>
  setTimeout(() => { window.touched = performance.now() - timeStamp; })), true);"""
FRAMES = """(milliseconds) => new Promise((done) => {
  const times = [];
  const frame = (time) => {
    times.push(time);
    if (time - times[0] < milliseconds) requestAnimationFrame(frame);
    else done(times.slice(1).map((each, at) => each - times[at]));
  };
  requestAnimationFrame(frame);
})"""
# The event that a big moment begins with, and for how long it is watched.
MOMENTS = {"celestia": ("crash", 1600), "manila": ("pay", 2500)}


def cheap_phone(browser):
    device = Device(browser, PHONE, "en-US", "no-preference", bypass_csp=True)
    device.session = device.context.new_cdp_session(device.page)
    device.session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return device


def home_page(browser, server) -> float:
    device = cheap_phone(browser)
    device.session.send("Network.enable")
    device.session.send("Network.emulateNetworkConditions", LINK)
    device.page.add_init_script(USABLE)
    device.page.goto(server.url)
    usable = device.page.wait_for_function("window.usable").json_value()
    device.context.close()
    return usable


def touch(browser, server, game, phase, target) -> float:
    device = cheap_phone(browser)
    device.page.add_init_script(TOUCHES)
    device.sit(table_in(server, game, phase, crowded=False))
    device.page.wait_for_selector(f"[data-ready] {target}")
    device.page.wait_for_timeout(1500)
    device.touch(f"[data-ready] {target}")
    delay = device.page.wait_for_function("window.touched").json_value()
    device.context.close()
    return delay


def before_moment(game, kind):
    """A game's moves up to the last decision before a big moment, that decision, and whose it is."""
    moves = fair_record(game, 4).moves
    state, last = fairwind.new_game(game, 4), None
    for made, move in enumerate(moves):
        last = (made, state.actor) if state.actor >= 0 else last
        told = state.event_count
        state.apply(state.parse_move(move))
        events = [event["type"] for event in state.view(None, since=told).to_dict()["history"]]
        if state.round >= 2 and kind in events and (kind != "pay" or "settle" in events):
            return moves[: last[0]], moves[last[0]], last[1]
    raise AssertionError(f"no {kind} in this game")


def frames(browser, server, game) -> list[float]:
    kind, milliseconds = MOMENTS[game]
    moves, move, seat = before_moment(game, kind)
    callers = plant(server, game, ["human"] * 4, moves, beat_seconds=1, paused_at=time.time())
    device = cheap_phone(browser).sit(callers[seat])
    device.page.wait_for_timeout(1000)
    callers[seat].post("/intents", intent="pause", on=False)
    if callers[seat].look(False)["legal"]:
        callers[seat].move(move)
    while callers[seat].look(False)["view"]["phase"] == "send":
        play(callers, moves=1)
    device.page.wait_for_function("(kind) => document.querySelector(`[data-event=${kind}]`)", arg=kind)
    lengths = device.page.evaluate(FRAMES, milliseconds)
    device.context.close()
    return lengths


def weights(browser, server, game) -> tuple[float, float]:
    """Kilobytes of gzipped script, and of fonts, that a Korean player's table loads."""
    device, loaded = Device(browser, PHONE, "ko-KR"), set()
    device.page.on("request", lambda request: loaded.add(request.url))
    device.sit(table_in(server, game, "choose" if game == "celestia" else "place"))
    device.page.wait_for_load_state("networkidle")
    device.context.close()
    script = sum(len(gzip.compress(server.http.get(url).content)) for url in loaded if url.endswith(".js"))
    return script / 1000, sum(
        len(server.http.get(url).content) for url in loaded if url.endswith(".woff2")
    ) / 1000


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        print(
            f"home page usable in {statistics.median(home_page(browser, server) for _ in range(RUNS)):.0f} ms"
        )
        for game, phase, target in (
            ("celestia", "choose", "[data-move]"),
            ("manila", "place", "[data-pick]"),
        ):
            delays = [touch(browser, server, game, phase, target) for _ in range(RUNS)]
            print(f"{game}: a touch shows in {statistics.median(delays):.0f} ms, at worst {max(delays):.0f}")
            lengths = [length for _ in range(3) for length in frames(browser, server, game)]
            print(
                f"{game}: {sum(length < 20 for length in lengths) / len(lengths):.1%} of frames under 20 ms"
            )
            print(
                "{}: {:.0f} KB of script, gzipped, and {:.0f} KB of fonts".format(
                    game, *weights(browser, server, game)
                )
            )

import pytest
from playwright.sync_api import expect

from tests.rig.browser import LAPTOP, PHONE, play_to_the_end


def start(player, server, game):
    player.page.goto(server.url)
    player.page.click(f"[data-game={game}]")
    player.page.click("[data-start]")
    player.page.wait_for_selector("[data-frame]")


@pytest.mark.parametrize(
    ("game", "size", "locale"), [("celestia", PHONE, "ko-KR"), ("manila", LAPTOP, "en-US")]
)
def test_two_touches_start_a_game_that_ends_in_the_scores_of_its_record(server, device, game, size, locale):
    player = device(size, locale)
    start(player, server, game)
    assert player.page.get_attribute("html", "lang") == locale[:2]
    play_to_the_end([player])
    assert player.final_scores() == player.replayed_scores()


def test_an_unfinished_game_is_listed_and_resumes_after_a_restart(own_server, device):
    player = device()
    start(player, own_server, "manila")
    player.page.wait_for_selector("[data-ready]")
    address = player.page.url
    player.page.goto("about:blank")
    own_server.restart()
    player.page.goto(own_server.url)
    player.page.click("[data-resume]")
    player.page.wait_for_selector("[data-ready] [data-move]")
    expect(player.page).to_have_url(address)

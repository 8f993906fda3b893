import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rig.browser import Device, launch
from tests.rig.server import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def device(browser):
    """Makes devices, and fails the test if any of their consoles showed an error."""
    made = []

    def make(*arguments, **options):
        made.append(Device(browser, *arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.support.driver import PHONE, App
from tools.chromium import lightest_chromium
from tools.server import Server


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def launch_options():
    return {"executable_path": lightest_chromium(), "args": ["--disable-background-networking"]}


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    running = playwright.chromium.launch(**launch_options)
    yield running
    running.close()


@pytest.fixture
def new_app(browser, server):
    """Makes a phone with empty storage, not yet on any page. A script error fails the test."""
    apps = []

    def make(url=None, **options):
        context = browser.new_context(**{**PHONE, **options})
        apps.append(App(context.new_page(), url or server.url))
        return apps[-1]

    yield make
    for each in apps:
        each.page.context.close()
    assert [error for each in apps for error in each.errors] == []


@pytest.fixture
def app(new_app):
    """A phone on a first visit."""
    return new_app().open()

"""A real server and a real Chromium. Any error in a page's console fails the test."""

from functools import partial

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.stacked import StackedTable, server_in_thread
from tests.browser.visitors import PATIENCE_MS, Visitors, launch_chromium
from tests.serving import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens an address as a new visitor, with storage of their own. See ``Visitors.__call__``."""
    visitors = Visitors(browser, server.url)
    yield visitors
    visitors.close()
    assert visitors.faults == []


@pytest.fixture(scope="package")
def stackable_server(tmp_path_factory):
    with server_in_thread(tmp_path_factory.mktemp("stacked")) as running:
        yield running


@pytest.fixture
def stacked(stackable_server, visit):
    """Opens a ``StackedTable``."""
    url, app = stackable_server
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        yield partial(StackedTable, client, app, visit)

"""A real server and a real Chromium. Any error in a page's console fails the test."""

from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.stacked import ApiTable, StackedTable
from tests.browser.tabs import PATIENCE_MS, Tabs
from tests.browser.threaded_server import ThreadedServer
from tests.browser.visitors import Visitors, launch_chromium

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with ThreadedServer(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def server(shared_server, request):
    """Seeded by the test's name, so that its cards do not depend on the tests before it."""
    shared_server.reseed(request.node.nodeid)
    return shared_server


@pytest.fixture
def visit(browser, tabs, server, request):
    """Opens an address as a new visitor. See ``Visitors.__call__``."""
    visitors = Visitors(browser, server.url, tabs, request.node.nodeid)
    yield visitors
    visitors.close()
    assert visitors.faults == []


@pytest.fixture
def api_table(server, visit):
    """Opens an ``ApiTable``."""
    return partial(ApiTable, server, visit)


@pytest.fixture
def stacked(server, visit):
    """Opens a ``StackedTable``."""
    return partial(StackedTable, server, visit)

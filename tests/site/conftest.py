"""The built site on a static host, in Chromium. Any error in a page or a worker fails the test."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.site.host import SITE, Host
from tests.site.visiting import PATIENCE_MS, launch_phone

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def open_phone():
    with sync_playwright() as playwright:
        yield partial(launch_phone, playwright)


@pytest.fixture(scope="package")
def shared_host():
    with Host() as host:
        yield host


@pytest.fixture
def host(shared_host):
    yield shared_host
    shared_host.folder, shared_host.cuts = SITE, lambda path: False
    shared_host.start()


@pytest.fixture(scope="package")
def installed(open_phone, shared_host, tmp_path_factory):
    """The folder of a browser that has opened the front page once, and nothing else."""
    phone = open_phone(folder := tmp_path_factory.mktemp("installed"), shared_host.url)
    phone.install()
    phone.context.close()
    assert phone.faults == []
    assert [url for url in phone.requests if not url.startswith(shared_host.url)] == []
    return folder


@pytest.fixture
def phones(open_phone, host, tmp_path):
    """Starts the browser on the test's folder; again, if it has been closed or killed."""
    started = []

    def start():
        started.append(open_phone(tmp_path / "browser", host.url))
        return started[-1]

    yield start
    started[-1].context.close()
    assert [fault for phone in started for fault in phone.faults] == []


@pytest.fixture
def phone(installed, phones, tmp_path):
    shutil.copytree(installed, tmp_path / "browser")
    return phones()

"""The built site on a static host, in Chromium. Any error in a page or a worker fails the test."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.install_browser import system_chromium
from tests.site.host import SITE, Host
from tests.site.visiting import PATIENCE_MS, Phone, context_options

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def open_phone():
    """Starts a browser on a folder of its own, which holds all that it stores."""
    with sync_playwright() as playwright:

        def start(folder, url, locale="en-GB", **options):
            context = playwright.chromium.launch_persistent_context(
                folder,
                executable_path=system_chromium(),
                args=["--disable-gpu", "--no-proxy-server"],
                **context_options(locale),
            )
            return Phone(context, url, **options)

        yield start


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

    def start(**options):
        started.append(open_phone(tmp_path / "browser", host.url, **options))
        return started[-1]

    yield start
    started[-1].context.close()
    assert [fault for phone in started for fault in phone.faults] == []


@pytest.fixture
def phone(installed, phones, tmp_path):
    shutil.copytree(installed, tmp_path / "browser")
    return phones()

"""Make sure that the tests have a Chromium: the system's, else Playwright's, else Debian's."""

import os
import shutil
import subprocess
import sys


def system_chromium() -> str | None:
    # The headless shell is the lightest, and is what Playwright itself would install.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    on_path = map(shutil.which, names)
    return os.environ.get("FIFTEENTWO_CHROMIUM") or next(filter(None, on_path), None)


def run(*command: str) -> bool:
    return subprocess.run(command, check=False).returncode == 0


def install() -> bool:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    # As root the system's package is the surer way: it brings the libraries that Chromium needs.
    if is_root and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        apt = ("apt-get", "install", "-qq", "--no-install-recommends", "fonts-dejavu-core")
        if run(*apt, "chromium-headless-shell") or run(*apt, "chromium"):
            return True
    libraries = ["--with-deps"] if is_root else []
    return run(sys.executable, "-m", "playwright", "install", *libraries, "chromium")


if __name__ == "__main__":
    if not system_chromium() and not install():
        sys.exit("The tests need Chromium. Install it, or give its path in FIFTEENTWO_CHROMIUM.")

"""While Streamlit redraws a page, the former widget and the new one are both on it for a moment.

Playwright waits for a missing element, but gives up at once on finding two. Here it waits for that too. A locator
that stays ambiguous still fails.
"""

import functools
import inspect
import time

from playwright.sync_api import Error, Locator, LocatorAssertions

SECONDS = 10


def _patient(method):
    @functools.wraps(method)
    def call(*arguments, **options):
        end = time.monotonic() + SECONDS
        while True:
            try:
                return method(*arguments, **options)
            except (Error, AssertionError) as error:
                if "strict mode violation" not in str(error) or time.monotonic() > end:
                    raise
            time.sleep(0.05)

    return call


def wait_out_redraws(monkeypatch):
    for kind in (Locator, LocatorAssertions):
        for name, method in vars(kind).items():
            if inspect.isfunction(method) and not name.startswith("_"):
                monkeypatch.setattr(kind, name, _patient(method))

"""Fixtures for tests in a browser."""

import pytest

from tests.harness.browsers import Visitors, chromium
from tests.harness.servers import Server


# Playwright's sync API keeps an event loop running while it is open, which pytest-asyncio cannot
# share. So the browser never outlives a module.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A module that adds games to its server, which the home page would show, brings its own."""
    with Server("--data", tmp_path_factory.mktemp("server") / "games.sqlite") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """`visit(path, **context)` opens a page as a new person. Errors in the page fail the test."""
    with Visitors(browser, server.url, server.secret) as visitors:
        yield visitors.visit

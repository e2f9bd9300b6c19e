"""Rooms with no server around them."""

import pytest

from tests.rooms.offline import Offline


@pytest.fixture
async def offline(caplog):
    offline = Offline()
    yield offline
    await offline.stop()
    assert [r.exc_info for r in caplog.get_records("call") if r.exc_info] == []

import os

import pytest

from asksales.errors import CannotAnswer
from asksales.sandbox.engine import check_engine, connect


@pytest.fixture(scope="session")
def engine():
    """A client of the real engine. CI starts one, so its absence there is a failure."""
    try:
        check_engine()
    except CannotAnswer as error:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(error))
    with connect() as client:
        yield client


@pytest.fixture
def no_engine(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")

"""A host for the edition."""

import shutil

import pytest

from tests.support.static_host import StaticHost


@pytest.fixture
def host(built, tmp_path):
    """It serves a copy, which a test may change."""
    host = StaticHost(shutil.copytree(built, tmp_path / "site"))
    yield host
    host.stop()

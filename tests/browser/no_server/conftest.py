"""One build of the edition, and a host for it."""

import shutil
import subprocess

import pytest

from tests.browser.no_server.edition import BUILD
from tests.support.programs import need
from tests.support.static_host import StaticHost


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """Built once, however many processes run the tests."""
    import fcntl  # Windows has none, and must be able to read this file to leave it out.

    need("node")
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            subprocess.run([*BUILD, folder], check=True)
    return folder


@pytest.fixture
def host(built, tmp_path):
    """It serves a copy, which a test may change."""
    host = StaticHost(shutil.copytree(built, tmp_path / "site"))
    yield host
    host.stop()

import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def _postgres_server(_shared_postgres, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"), data=_shared_postgres.new_database())
    try:
        server.start()
        yield server
    finally:
        server.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request):
    """The URL of a shared server, once for each store."""
    if request.param == "postgresql":
        request.getfixturevalue("postgres")
    server = request.getfixturevalue("server" if request.param == "sqlite" else "_postgres_server")
    yield server.url
    server.assert_no_traceback()

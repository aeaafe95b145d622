"""What can be checked of the container without an engine: its files, by the real programs."""

import json
import os
import re
import ssl
import subprocess
import sys
from contextlib import contextmanager

import httpx

from tests.support.client import open_table, wait_until
from tests.support.live import Watcher
from tests.support.ports import free_port
from tests.support.programs import PROJECT, need
from tests.support.systems import needs_posix

FOLDER = PROJECT / "packaging" / "container"
DOCKERFILE = (FOLDER / "Dockerfile").read_text().replace("\\\n", "")

# The certificate is Caddy's own, and nothing leaves loopback or touches the system.
ON_LOOPBACK = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def compose(*files, **variables):
    options = [f"--file={file}" for file in ("compose.yaml", *files)]
    return subprocess.run(
        [need("docker-compose"), f"--env-file={os.devnull}", *options, "config", "--format=json"],
        cwd=FOLDER,
        env=variables,
        capture_output=True,
        text=True,
    )


def services(*files, **variables):
    done = compose(*files, **variables)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["services"]


@contextmanager
def proxy(folder, server, environment):
    """Gives a TLS context that trusts it."""
    own = (FOLDER / "Caddyfile").read_text()
    assert "chicago:7777" in own
    moved = own.replace("chicago:7777", f"127.0.0.1:{server.port}")
    (folder / "Caddyfile").write_text(ON_LOOPBACK + moved)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen([need("caddy"), "run"], cwd=folder, env=environment | homes) as caddy:
        try:
            wait_until(lambda: any(folder.rglob("localhost.crt")), "Caddy's certificate")
            yield ssl.create_default_context(cafile=next(folder.rglob("root.crt")))
        finally:
            caddy.kill()


def answers(http):
    try:
        return http.get("/api/health").status_code == 200
    except httpx.TransportError:
        return False


def test_compose_names_a_missing_setting():
    assert "Set CHICAGO_DOMAIN" in compose().stderr
    assert "Set POSTGRES_PASSWORD" in compose("compose.postgres.yaml", CHICAGO_DOMAIN="a.b").stderr


def test_only_the_proxy_is_open_and_the_game_knows_its_database():
    found = services("compose.postgres.yaml", CHICAGO_DOMAIN="a.b", POSTGRES_PASSWORD="p@ss/w")
    assert [name for name, service in found.items() if "ports" in service] == ["proxy"]
    game, database = found["chicago"]["environment"], found["database"]["environment"]
    assert game["PGPASSWORD"] == database["POSTGRES_PASSWORD"] == "p@ss/w"
    assert game["CHICAGO_DATA"] == "postgresql://{0}@database/{0}".format(database["POSTGRES_USER"])
    build = found["chicago"]["build"]
    assert PROJECT.samefile(build["context"])
    assert (PROJECT / build["dockerfile"]).samefile(FOLDER / "Dockerfile")


def test_the_image_copies_what_its_context_lets_in():
    copied = " ".join(re.findall(r"(?m)^COPY (?!--)(.*) \S+$", DOCKERFILE)).split()
    let_in = re.findall(r"(?m)^!(.*)", (FOLDER / "Dockerfile.dockerignore").read_text())
    assert sorted(copied) == sorted(let_in)
    assert all((PROJECT / name).exists() for name in copied)


@needs_posix
def test_the_server_plays_behind_the_real_proxy_and_the_health_check_follows_it(
    start_server, tmp_path
):
    site = f"https://localhost:{free_port()}"
    found = services(CHICAGO_DOMAIN=site.removeprefix("https://"))
    server = start_server(env=found["chicago"]["environment"])
    table = open_table(server.url, players=["Ann"])
    with (
        proxy(tmp_path, server, found["proxy"]["environment"]) as tls,
        httpx.Client(base_url=site, verify=tls, trust_env=False, headers={"Origin": site}) as http,
    ):
        wait_until(lambda: answers(http), "the proxy to answer")
        assert http.get(f"/api/pages/{table.code}/invitation").json()["url"] == table.via(site).page
        with Watcher(table.via(site), ssl=tls, origin=site) as watcher:
            joined = http.post(f"/api/tables/{table.code}/players", json={"name": "Ben"})
            assert joined.status_code == 201
            finished = table.play_to_the_end()
            assert watcher.at(finished["version"])["winners"] == finished["winners"]

    _, *check = json.loads(re.search(r"(?m)^HEALTHCHECK .* CMD (.*)", DOCKERFILE)[1])
    env = {"CHICAGO_PORT": str(server.port)}
    assert subprocess.call([sys.executable, *check], env=env) == 0
    server.stop()
    assert subprocess.call([sys.executable, *check], env=env) == 1


def test_the_workflows_pass_actionlint():
    workflows = list(PROJECT.glob(".github/workflows/*.yml"))
    assert {file.stem for file in workflows} >= {"pages", "release", "tests"}
    assert subprocess.call([need("actionlint"), "-shellcheck=", *workflows]) == 0

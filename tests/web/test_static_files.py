"""Static files come built and compressed, under addresses that a browser may keep for good."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from chicago_dice.web import built_files
from tests.support.client import http, open_table
from tests.support.programs import need

CHECKOUT = Path(__file__).parents[2]
BUILT = "src/chicago_dice/web/built"


def test_a_file_of_this_build_is_kept_for_good_and_no_other(server):
    kept = http.get(f"{server.url}/{built_files.address('ui/all.css')}")
    assert kept.headers["cache-control"] == "public, max-age=31536000, immutable"
    assert kept.headers["content-type"] == "text/css; charset=utf-8"
    assert kept.headers["content-encoding"] == "gzip"
    assert ".masthead" in kept.text
    of_another_build = http.get(f"{server.url}/static/0123456789/ui/all.css")
    assert of_another_build.text == kept.text
    missing = [http.get(f"{server.url}/static/{path}") for path in ("x.js", "%2e%2e/settings.py")]
    assert [each.status_code for each in missing] == [404, 404]
    for each in (of_another_build, *missing):
        assert each.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("br, gzip", "gzip"), ("gzip;q=0.5", "gzip"), ("gzip;q=0, br", None), ("identity", None)],
)
def test_only_those_who_take_gzip_get_it(server, accepted, encoding):
    for path in ("", built_files.address("ui/all.css")):
        answer = http.get(f"{server.url}/{path}", headers={"Accept-Encoding": accepted})
        assert answer.headers.get("content-encoding") == encoding
        assert "accept-encoding" in answer.headers["vary"]


def test_pages_link_only_to_files_that_may_be_kept(server):
    code = open_table(server.url).code
    for page in ("", "rules", "odds", "sheet", "dice", code, f"{code}/tv", f"{code}/lesson"):
        folders = re.findall(r'"[./]*static/([^/"]+)', http.get(f"{server.url}/{page}").text)
        assert (page, set(folders)) == (page, {built_files.build()})


@pytest.fixture
def project(tmp_path):
    """A copy of the scripts' sources and of their build."""
    for part in ("frontend", BUILT):
        shutil.copytree(CHECKOUT / part, tmp_path / part)
    shutil.copy(CHECKOUT / "package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(CHECKOUT / "node_modules")
    return tmp_path


def node(project, *arguments):
    return subprocess.run([need("node"), *arguments], cwd=project, capture_output=True, text=True)


def test_a_built_script_does_what_its_sources_say(project):
    (project / "frontend/ui/two.js").write_text("export const a = 1, b = `\n// kept\n`;")
    (project / "frontend/ui/languages.js").write_text(
        'import { a, b } from "./two.js"; console.log(a, b.trim());'
    )
    assert node(project, "frontend/build.js").returncode == 0
    assert node(project, f"{BUILT}/ui/languages.js").stdout == "1 // kept\n"


def test_a_stale_build_fails_the_check_until_it_is_built_again(project):
    (project / "frontend/ui/all.css").write_text("a { color: red }")
    (project / BUILT / "left-over.js").write_text("")
    (project / BUILT / "icon.svg").unlink()
    stale = node(project, "frontend/build.js", "--check")
    assert stale.returncode == 1
    assert all(name in stale.stderr for name in ("all.css", "left-over.js", "icon.svg"))
    node(project, "frontend/build.js")
    assert node(project, "frontend/build.js", "--check").returncode == 0

"""Runs under Pyodide while the site is built: plays a game, and packs the Python that it took.

A browser would otherwise compile every module and template at every start. So whatever the game
imported is shipped compiled. The rest stays source, which is smaller, for when it is needed.
"""

import ast
import asyncio
import json
import marshal
import re
import sys
import warnings
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from chicago_dice.locales import ENGLISH, languages
from chicago_dice.rosters.formats.decoding import ENCODINGS
from chicago_dice.web.in_browser.host import Host
from chicago_dice.web.pages.rendering import templates_in

# worker/python.js puts them in the same places.
_GAME = Path("/game")
_COMPILED_TEMPLATES = "/game/compiled-templates"
_SITE = Path("/site")
# site.py compresses what is put here.
_LARGE = _SITE / "large"
_ON_FIRST_USE = Path("/later")
# The header of a compiled module that has no source beside it to be checked against.
_COMPILED = MAGIC_NUMBER + bytes(12)
_NEVER_NEEDED = re.compile(
    r"(_?pydoc|_pyrepl|_pydecimal|_pydatetime|_pyio|unittest|multiprocessing|xml|xmlrpc|wsgiref"
    r"|dbm|doctest|pdb|bdb|imaplib|poplib|smtplib|ftplib|mailbox|optparse|pickletools|curses"
    r"|turtle|tkinter|asyncio/windows|http/server|logging/(config|handlers)|tarfile"
    r"|argparse|http/|urllib/|concurrent/|_?pytest|_aix|_osx|_android|_apple|_ios|trace\.|cProfile"
    r"|profile|pstats|plistlib|modulefinder|compileall|configparser|socketserver|tomllib"
    r"|antigravity|this|wave|shelve|zipapp|pyclbr|tabnanny|netrc|webbrowser|tracemalloc|symtable"
    # Those of these codecs that reading a class list imports are kept.
    r"|encodings/(cp|mac_|iso8|koi|hp|kz|p[at]))"
)


async def prepare() -> None:
    host = await Host.start(b"", _nowhere, _nothing, _COMPILED_TEMPLATES)
    await _play(host)
    for name in templates_in(ENGLISH).list_templates():
        templates_in(ENGLISH).get_template(name)
    # What only reads a catalogue stays source, so that an English visit carries less of it.
    imported = _imported()
    for tag, language in languages().items():
        templates = templates_in(language)
        home = await host.answer("GET", f"/?lang={tag}", [], b"")
        loading = templates.get_template("alone/loading.html").render(root="@ROOT@")
        (_SITE / "pages").mkdir(exist_ok=True)
        (_SITE / "pages" / f"home.{tag}.html").write_bytes(home.body)
        (_SITE / "pages" / f"loading.{tag}.html").write_text(loading)
        if language.catalogue:
            words = await host.answer("GET", f"/api/words/{tag}.js", [], b"")
            (_SITE / "api" / "words").mkdir(parents=True, exist_ok=True)
            (_SITE / "api" / "words" / f"{tag}.js").write_bytes(words.body)
    # It reads its own source, to learn what it need not import yet.
    imported.discard(str(_GAME / "anyio/__init__.py"))
    await _read_class_lists(host)
    _pack_standard_library(imported, needed=_imported())
    for tag in languages().keys() - {"en"}:
        _pack_language(tag)
    _pack(_GAME, imported)
    for library in _ON_FIRST_USE.iterdir():
        _pack(library, set())


def _imported() -> set[str | None]:
    return {getattr(module, "__file__", None) for module in list(sys.modules.values())}


async def _play(host: Host) -> None:
    """Any failure here stops the build, so a site that cannot play is never written."""

    async def ask(address: str, body: object = None, token: str = "") -> bytes:
        headers = [("authorization", f"Bearer {token}")]
        method = "GET" if body is None else "POST"
        answer = await host.answer(method, address, headers, json.dumps(body).encode())
        if answer.status >= 300:
            raise RuntimeError(f"{address} gave {answer.status}: {answer.body.decode()}")
        return answer.body

    opening = json.loads(await ask("/api/tables", {"players": ["Zoë", "Ben"], "rules": "point"}))
    code, token = opening["code"], opening["token"]
    heard = asyncio.Queue[str]()
    socket = host.open_socket(f"/api/tables/{code}/live", [], heard.put_nowait, print)
    await heard.get()
    throw = {"type": "throw", "seat": 1, "round": 1, "throw": 1}
    for action in ({"type": "start"}, throw, {"type": "end"}):
        await ask(f"/api/tables/{code}/actions", action, token)
    socket.hang_up()
    for address in ("/", f"/{code}", f"/{code}/tv", "/rules", "/odds", "/sheet", "/dice"):
        await ask(address)
    for address in ("chances", "games/1", "games/1.csv"):
        await ask(f"/api/tables/{code}/{address}")
    await ask(f"/api/pages/{code}/invitation")


async def _read_class_lists(host: Host) -> None:
    """Reads one in each encoding that a page offers, and has one's encoding detected."""
    sys.path.append(str(_ON_FIRST_USE / "chardet"))
    for encoding in (*ENCODINGS, ""):
        names = b"Ann" if encoding else "Zoë".encode("cp1252")
        answer = await host.answer("POST", f"/api/roster?encoding={encoding}", [], names)
        if answer.status >= 300:
            raise RuntimeError(f"A class list gave {answer.status}: {answer.body.decode()}")


def _pack_standard_library(imported: set[str | None], needed: set[str | None]) -> None:
    """The archive is stored, and gzipped as a whole, which is smaller and quicker to read."""
    original = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(original) as source, zipfile.ZipFile(_LARGE / "stdlib.zip", "w") as packed:
        for name in source.namelist():
            used = f"{original}/{name}" in imported or name.startswith(("_pyodide/", "pyodide/"))
            if used or f"{original}/{name}" in needed or not _NEVER_NEEDED.match(name):
                name, content = _shrunk(name, source.read(name), used=used)
                packed.writestr(zipfile.ZipInfo(name), content)


def _pack_language(tag: str) -> None:
    """Moves its files to an archive of their own. An empty catalogue keeps it on the list."""
    names = f"chicago_dice/locales/{tag}.po", f"babel/locale-data/{tag}.dat"
    _write_archive(tag, {name: (_GAME / name).read_bytes() for name in names})
    (_GAME / names[0]).write_bytes(b"")
    (_GAME / names[1]).unlink()


def _pack(folder: Path, imported: set[str | None]) -> None:
    files = dict(
        _shrunk(str(file.relative_to(folder)), file.read_bytes(), used=str(file) in imported)
        if folder == _GAME
        else (str(file.relative_to(folder)), file.read_bytes())
        for file in sorted(folder.rglob("*"))
        if file.is_file() and not {"__pycache__", "tests"}.intersection(file.parts)
    )
    _write_archive(folder.name, files)


def _write_archive(archive: str, files: dict[str, bytes]) -> None:
    """A line of JSON with each file's name and size, and then the files."""
    sizes = json.dumps([(name, len(content)) for name, content in files.items()])
    (_LARGE / archive).write_bytes(b"".join([sizes.encode(), b"\n", *files.values()]))


def _shrunk(name: str, content: bytes, *, used: bool) -> tuple[str, bytes]:
    """Pyodide reads its own docstrings; nobody else's are needed."""
    if not name.endswith(".py"):
        return name, content
    with warnings.catch_warnings(action="ignore"):
        if not used:
            return name, _bare(content)
        level = 0 if "pyodide/" in name else 2
        code = compile(content, name, "exec", dont_inherit=True, optimize=level)
    return f"{name}c", _COMPILED + marshal.dumps(code)


def _bare(source: bytes) -> bytes:
    """Without comments and docstrings."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as docstring):
                docstring.value = ""
    return ast.unparse(tree).encode()


async def _nowhere(pieces: list[tuple[int, bytes]], count: int) -> None:
    """The rehearsal's game is not kept."""


async def _nothing(name: str) -> str:
    raise RuntimeError(f"A game must not need the module {name}, which the site leaves out.")

"""Puts the static site together. Each file's address changes with its content, but for the few
in the top folder, so a browser can never mix two versions.
"""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from chicago_dice.locales import languages
from chicago_dice.web import built_files
from common import PACKAGING, PROJECT, BuildError, check_free, licences
from static_site import libraries

_HERE = Path(__file__).parent
_WORKER = "worker.js"
_PYTHON = ("pyodide.asm.wasm.gz", "stdlib.zip.gz", "game.gz")


def build_site(output: Path) -> str:
    check_free(output, [_WORKER, "manifest.json"], ignored=".git")
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        site, pyodide = work / "site", _fetch_pyodide(work)
        shutil.copytree(_HERE / "published", site)
        shutil.copytree(PACKAGING / "icons", site / "icons")
        shutil.copytree(
            _HERE / "worker", site / "python", ignore=shutil.ignore_patterns("*.ts", "*.json")
        )
        shipped = libraries.gather(work / "game")
        for name, requirement in libraries.ON_FIRST_USE.items():
            shipped += libraries.fetch(work / "later" / name, requirement)
        (site / "licences.txt").write_text(licences(shipped, ["Pyodide", "Python"]), "utf-8")
        (site / "large").mkdir()
        subprocess.run([_program("node"), _HERE / "rehearse.js", pyodide, work], check=True)
        # Some hosts serve .mjs as plain bytes, which a browser will not run.
        shutil.copyfile(pyodide / "pyodide.mjs", site / "python/pyodide.js")
        shutil.copyfile(pyodide / "pyodide.asm.mjs", site / "python/pyodide.asm.js")
        shutil.copy(pyodide / "pyodide.asm.wasm", site / "large")
        _compress(site / "large", site / "python")
        shutil.copyfile(site / "pages/home.en.html", site / "index.html")
        for tag in languages():
            shutil.copyfile(site / f"pages/home.{tag}.html", site / f"index.{tag}.html")
        shutil.copytree(built_files.FOLDER, site / "static" / built_files.build())
        _name_the_version(site, json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"])
        _replace(output, site)
    return f"The site is in {output}. Publish that folder, with HTTPS."


def _fetch_pyodide(work: Path) -> Path:
    """The version that package.json pins. Some releases have crashed iPhones."""
    pinned = json.loads((PROJECT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    quietly = (
        "--no-audit",
        "--no-fund",
        "--prefer-offline",
        "--loglevel=error",
        "--ignore-scripts",
    )
    install = [_program("npm"), "install", *quietly, "--prefix", str(work), f"pyodide@{pinned}"]
    subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
    return work / "node_modules" / "pyodide"


def _compress(folder: Path, into: Path) -> None:
    """libdeflate's gzip is 4% smaller than zlib's. Only this build installs it."""
    import deflate

    for file in folder.iterdir():
        (into / f"{file.name}.gz").write_bytes(deflate.gzip_compress(file.read_bytes(), 12))
    shutil.rmtree(folder)


def _name_the_version(site: Path, pyodide: object) -> None:
    digest = hashlib.sha256()
    for file in _files(site):
        digest.update(file.relative_to(site).as_posix().encode() + file.read_bytes())
    version = digest.hexdigest()[:10]
    (site / "pages").rename(site / "python" / "pages")
    (site / "python").rename(site / version)
    sizes = {
        file.relative_to(site).as_posix(): file.stat().st_size
        for file in _files(site)
        if file.parent != site and not file.relative_to(site).parts[0].startswith(".")
    }
    own = {tag: [path for path in sizes if _is_only_for(tag, path)] for tag in languages()}
    later = {path for paths in own.values() for path in paths}
    game = [path for path in sizes if path not in later and _is_for_a_game(Path(path), version)]
    unzipped = {path: _unzipped_size(site / path) for path in sizes if path.endswith(".gz")}
    described = json.dumps(
        {
            "version": version,
            "files": sizes,
            "unzipped": unzipped,
            "game": game,
            "languages": own,
            "pyodide": pyodide,
        }
    )
    (site / _WORKER).write_text(
        f'import {{ serve }} from "./{version}/serve.js";\n\nserve({described});\n'
    )


def _unzipped_size(archive: Path) -> int:
    """A gzip file ends with it."""
    return int.from_bytes(archive.read_bytes()[-4:], "little")


def _is_for_a_game(path: Path, version: str) -> bool:
    """The browser keeps the worker's own scripts, and a library is fetched on first use."""
    return path.parent.name != version or path.name in _PYTHON


def _is_only_for(tag: str, path: str) -> bool:
    """English is what any other language falls back on, so every device keeps it."""
    return tag != "en" and path.endswith((f"/{tag}.gz", f".{tag}.html", f"words/{tag}.js"))


def _files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def _replace(output: Path, site: Path) -> None:
    """An earlier build's files go. Any other, such as a repository's own, stays."""
    for earlier in [*output.glob("*/pyodide.js"), output / "static" / "any"]:
        shutil.rmtree(earlier.parent, ignore_errors=True)
    shutil.copytree(site, output, dirs_exist_ok=True)


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError("Building the site takes Node.js. Install it from https://nodejs.org first.")

"""`start.py`, with real Pythons, `venv` and pip, on a project small enough to install offline."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.waiting import wait_until

CHECKOUT = Path(__file__).parent.parent
SETTING_UP = "Setting Chicago up"

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import os, pathlib, signal, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    if os.environ.get("BUILD") == "fails":
        raise SystemExit("no connection")
    if os.environ.get("BUILD") == "hangs":
        pathlib.Path("building").touch()
        signal.pause()
    name = "small-1-py3-none-any.whl"
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        wheel.writestr("small.pth", os.path.abspath("src"))
        wheel.writestr("small-1.dist-info/RECORD", "")
        wheel.writestr("small-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(
            "small-1.dist-info/METADATA",
            "Metadata-Version: 2.1\\nName: small\\nVersion: 1\\nProvides-Extra: dev",
        )
    return name
"""
ECHO = """
import json, os, sys
print(json.dumps({"file": __file__, "args": sys.argv[1:], "folder": os.getcwd()}))
sys.exit(2 if "bad" in sys.argv else 0)
"""


def lay_out(folder):
    files = {
        "pyproject.toml": PYPROJECT,
        "backend.py": BACKEND,
        "src/chicago_dice/__main__.py": ECHO,
        "src/pytest.py": ECHO,
        "tests/support/programs.py": ECHO,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    shutil.copy(CHECKOUT / "start.py", folder)
    shutil.copytree(CHECKOUT / "launcher", folder / "launcher")
    return folder


def begin(project, *args, python=(sys.executable,), **env):
    return subprocess.Popen(
        [*python, project / "start.py", *args],
        cwd=project.parent,
        env=os.environ | env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish(process):
    output = process.communicate(timeout=120)
    return subprocess.CompletedProcess(process.args, process.returncode, *output)


def start(project, *args, **options):
    return finish(begin(project, *args, **options))


def python_after(change):
    """A Python that runs a line of code before the script."""
    enter = "sys.argv.pop(0); sys.path[0] = os.path.dirname(sys.argv[0])"
    run = "runpy.run_path(sys.argv[0])"
    return (sys.executable, "-c", f"import os, runpy, signal, sys; {change}; {enter}; {run}")


def old_pythons():
    yield pytest.param(python_after("sys.version_info = (3, 10, 0)"), "3.10", id="pretended")
    for version in ("2.7", "3.6", "3.10"):
        for python in sorted(Path.home().glob(f".pyenv/versions/{version}.*/bin/python"))[:1]:
            yield pytest.param((python,), version, id=version)


def change_pyproject(project):
    with (project / "pyproject.toml").open("a") as file:
        file.write("# changed\n")


@pytest.fixture(scope="module")
def _shared_project(tmp_path_factory):
    return lay_out(tmp_path_factory.mktemp("start") / "Zoë's games")


@pytest.fixture
def project(_shared_project):
    """A project that has been started before."""
    started = start(_shared_project)
    assert started.returncode == 0, started.stderr
    return _shared_project


def test_two_first_starts_at_once_set_up_once_and_both_serve(tmp_path):
    project = lay_out(tmp_path / "chicago")
    both = [finish(process) for process in [begin(project), begin(project)]]
    assert [json.loads(each.stdout)["args"] for each in both] == [["serve"], ["serve"]]
    assert sum(SETTING_UP in each.stderr for each in both) == 1


def test_a_second_start_sets_nothing_up_and_loads_next_to_nothing(project):
    second = start(project, python=(sys.executable, "-S", "-X", "importtime"))
    assert second.returncode == 0
    assert SETTING_UP not in second.stderr
    assert "launcher.environment" in second.stderr
    assert "subprocess" not in second.stderr


def test_other_arguments_go_to_chicago_in_the_callers_folder(project):
    ran = json.loads(start(project, "play", "Mary Jo", "--json").stdout)
    assert ran["args"] == ["play", "Mary Jo", "--json"]
    assert Path(ran["folder"]) == project.parent


def test_the_exit_status_is_chicagos(project):
    assert start(project, "bad").returncode == 2


def test_test_installs_the_programs_and_then_runs_pytest_in_the_project(project):
    programs, tests = map(json.loads, start(project, "test", "-k", "dice").stdout.splitlines())
    assert Path(programs["file"]).name == "programs.py"
    assert Path(tests["file"]).name == "pytest.py"
    assert tests["args"][-2:] == ["-k", "dice"]
    assert Path(tests["folder"]) == project


def test_a_changed_pyproject_is_installed_into_the_same_environment(project):
    (project / ".venv" / "mine").touch()
    change_pyproject(project)
    again = start(project)
    assert (again.returncode, SETTING_UP in again.stderr) == (0, True)
    assert (project / ".venv" / "mine").exists()


@pytest.mark.parametrize("scheme", ["postgresql", "postgres"])
def test_a_failed_install_says_what_to_do_and_spoils_nothing(project, scheme):
    failed = start(project, "--data", f"{scheme}://127.0.0.1/games", BUILD="fails")
    assert failed.returncode == 1
    assert "internet connection" in failed.stderr
    assert start(project, BUILD="fails").returncode == 0


def test_a_moved_folder_runs_its_own_code(project, tmp_path):
    moved = shutil.copytree(project, tmp_path / "moved", symlinks=True)
    assert Path(json.loads(start(moved).stdout)["file"]).is_relative_to(moved)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to interrupt.")
@pytest.mark.parametrize("interruption", ["SIGINT", "SIGKILL"])
def test_an_interrupted_set_up_is_quiet_and_mends_itself(project, interruption):
    change_pyproject(project)
    (project / "building").unlink(missing_ok=True)
    # Tests that were started in the background would pass on a Ctrl-C that is ignored.
    python = python_after("signal.signal(signal.SIGINT, signal.default_int_handler)")
    process = begin(project, python=python, BUILD="hangs")
    try:
        wait_until((project / "building").exists, "pip to be at work", seconds=120)
    finally:
        os.killpg(process.pid, signal.Signals[interruption])
    assert "Traceback" not in finish(process).stderr
    (project / ".venv" / "half-written").touch()

    assert start(project).returncode == 0
    assert not (project / ".venv" / "half-written").exists()


@pytest.mark.parametrize(("python", "version"), list(old_pythons()))
def test_a_python_that_is_too_old_is_told_what_to_do(tmp_path, python, version):
    refused = start(lay_out(tmp_path), python=python)
    assert refused.returncode == 1
    assert f"needs Python 3.11 or newer, and this is Python {version}." in refused.stderr
    assert "python.org/downloads" in refused.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_without_venv_is_told_what_to_install(tmp_path, module):
    refused = start(lay_out(tmp_path), python=python_after(f"sys.modules[{module!r}] = None"))
    assert refused.returncode == 1
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in refused.stderr


def test_a_folder_that_cannot_take_the_environment_gets_a_message(tmp_path):
    (tmp_path / ".venv").touch()
    refused = start(lay_out(tmp_path))
    assert refused.returncode == 1
    assert "somewhere that you can write to" in refused.stderr


def test_the_script_opened_inside_a_zip_file_asks_for_it_to_be_extracted(tmp_path):
    shutil.copy(CHECKOUT / "start.py", tmp_path)
    refused = start(tmp_path)
    assert refused.returncode == 1
    assert "extract all" in refused.stderr

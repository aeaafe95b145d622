"""The pages suit Chrome 88, which old Android phones still have."""

import pytest

from chicago_dice.web.built_files import FOLDER
from tests.support import old_scripts, old_styles


def faults_in(files, check):
    assert files
    return "\n".join(
        f"{file.relative_to(FOLDER)} {fault}"
        for file in files
        for fault in check.too_new(file.read_text(encoding="utf-8"), chrome=88)
    )


def test_no_script_is_newer():
    faults = faults_in(sorted(FOLDER.rglob("*.js")), old_scripts)
    assert not faults, faults


def test_no_style_of_the_play_page_is_newer():
    faults = faults_in([*FOLDER.glob("play/**/*.css"), *FOLDER.glob("ui/**/*.css")], old_styles)
    assert not faults, faults


@pytest.mark.parametrize(
    "script",
    [
        *("a.at(-1)", "a?.findLast(b)", "a.toSorted()", "structuredClone(a)"),
        "a.inert = true",
    ],
)
def test_the_check_refuses_a_newer_script(script):
    assert old_scripts.too_new(script, chrome=88)


@pytest.mark.parametrize("styles", ["a { translate: 1px }", "a:has(b) {}", "a { height: 9dvh }"])
def test_the_check_refuses_newer_styles(styles):
    assert old_styles.too_new(styles, chrome=88)


def test_the_check_passes_what_came_between_68_and_88():
    assert old_scripts.too_new("a.replaceAll(b).flat()", chrome=88) == []
    assert old_styles.too_new("a:is(b) { display: flex; gap: min(1em, 2px) }", chrome=88) == []

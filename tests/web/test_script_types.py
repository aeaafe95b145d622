from chicago_dice.web import script_types


def test_the_scripts_types_are_those_that_python_would_generate_now():
    kept = script_types.FILE.read_text(encoding="utf-8")
    assert kept == script_types.text(), "Run: python -m chicago_dice.web.script_types"

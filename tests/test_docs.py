"""The links of the README and the manual lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """Each link within the project, as a file and an anchor, which may be empty."""
    links = re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert not [
        (file.name, anchor)
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) <= {file for file, _ in links_of(README)}
    linked = {file for page in PAGES for file, _ in links_of(page)}
    assert set((ROOT / "docs" / "images").iterdir()) <= linked

"""The README shows what the product really prints, and the docs' links lead somewhere."""

import re

import pytest
from scratch_repository import PROJECT

PAGES = [PROJECT / "README.md", PROJECT / "models/README.md", *sorted(PROJECT.glob("docs/*.md"))]


def test_the_output_at_the_top_is_real(command, monkeypatch):
    monkeypatch.chdir(PROJECT)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    readme = PAGES[0].read_text("utf-8")
    arguments, shown = re.search(r"(?s)\$ doclint-mt (.*?)\n(.*?)```", readme).groups()
    assert command(*arguments.split()) == (1, shown, "")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(PROJECT).as_posix())
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
    broken = []
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{name}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

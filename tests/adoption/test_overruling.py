"""Comments and the configuration, through the command line."""

import pytest
from scratch_repository import CONFIGURATION, DAMAGED, RUINED, SOUND, page


@pytest.fixture
def docs(repository):
    repository.write("doclint-mt.toml", CONFIGURATION)
    return repository


def test_off_and_on_around_one_list_item_silence_only_that_item(docs):
    first, second, third = DAMAGED[:3]
    items = f"- {first}\n<!-- doclint-mt: off -->\n- {second}\n<!-- doclint-mt: on -->\n- {third}"
    docs.write("docs/en/a.md", page(items))
    assert docs.mistakes()[1] == [("a.md", 3), ("a.md", 7)]


def test_the_score_follows_and_the_summary_counts_what_was_silenced(docs):
    docs.write("docs/en/a.md", RUINED + "\n<!-- doclint-mt: ignore-page untranslated-text -->\n")
    code, report = docs.check("--fail-on=warning")
    assert (code, report["documents"][0]["score"], report["summary"]["silenced"]) == (0, 1, 3)


def test_an_unused_comment_is_a_warning_at_its_place(docs):
    docs.write("docs/en/a.md", page("<!-- doclint-mt: ignore-block untranslated-text -->", *SOUND))
    [finding] = docs.check()[1]["documents"][0]["findings"]
    assert (finding["rule"], finding["level"], finding["line"]) == (
        "unused-suppression",
        "warning",
        3,
    )


def test_a_comment_for_a_source_rule_is_not_unused_on_a_run_without_the_source(docs):
    docs.write("docs/en/a.md", page("<!-- doclint-mt: ignore-block number-changed -->", *SOUND))
    assert docs.check()[1]["documents"][0]["findings"] == []


def test_an_override_applies_to_its_pages_and_a_flag_beats_it(docs):
    override = '[[overrides]]\npaths = ["legacy/"]\nthreshold = 4\n'
    docs.write("doclint-mt.toml", CONFIGURATION + override)
    docs.write("docs/en/a.md", RUINED)
    docs.write("docs/en/legacy/b.md", RUINED)
    assert [d["failed"] for d in docs.check()[1]["documents"]] == [True, False]
    assert [d["failed"] for d in docs.check("--threshold=3")[1]["documents"]] == [True, True]

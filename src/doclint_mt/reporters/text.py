"""The default report: `path:line:column: rule message`, the worst pages, and a summary line."""

from collections.abc import Callable, Iterator

from doclint_mt.reporters import wording
from doclint_mt.reporters.escaping import for_terminal
from doclint_mt.reporters.ranking import pages_to_review
from doclint_mt.reporters.settings import Settings
from doclint_mt.results import Finding, PageResult, Report

TABLE_ROWS = 10

# Written directly: rich takes longer to import than a page takes to check, and seconds to lay
# out ten thousand findings.
_BOLD, _DIM, _UNDERLINED, _RED, _GREEN, _YELLOW, _CYAN = "1", "2", "1;4", "1;31", "32", "33", "36"
_LEVEL_STYLES = {"error": _RED, "warning": _YELLOW, "note": _CYAN}
_STATUS_STYLES = {"failed": _RED, "known": _YELLOW, "passed": _GREEN}

Paint = Callable[[str, str], str]


def render(report: Report, settings: Settings) -> Iterator[str]:
    paint = _coloured if settings.colour else _plain
    for page in report.documents:
        path = paint(_leading_path(page.path), _BOLD)
        yield "".join(_finding(path, finding, paint) for finding in page.findings)
    if settings.quiet:
        return
    if any(page.findings for page in report.documents):
        yield "\n"
    yield from _table(pages_to_review(report.documents), paint)
    for path, reason in wording.by_remark(report.skipped):
        yield _remark("skipped:", f"{path}: {reason}", paint)
    for path, note in wording.page_notes(report):
        yield _remark("note:", f"{path}: {note}", paint)
    for note in report.notes:
        yield _remark("note:", note, paint)
    yield paint(wording.summary(report), _BOLD if report.exit_code else _GREEN) + "\n"


def _coloured(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m"


def _plain(text: str, style: str) -> str:
    return text


def _leading_path(path: str) -> str:
    # With the colon that follows it, even a file named ":" would begin a workflow command.
    starts_command = for_terminal(f"{path}:") != f"{for_terminal(path)}:" or path.startswith(":")
    return for_terminal(f"./{path}" if starts_command else path)


def _finding(path: str, finding: Finding, paint: Paint) -> str:
    rule = paint(finding.rule, _LEVEL_STYLES[finding.level])
    message = for_terminal(wording.message(finding))
    head = f"{path}:{finding.line}:{finding.column}: {rule} {message}\n"
    quote = for_terminal(wording.quote(finding))
    if not quote:
        return head
    fault = for_terminal(finding.snippet)
    if fault and fault != quote and quote.count(fault) == 1:
        quote = quote.replace(fault, paint(fault, _UNDERLINED))
    return f"{head}  {paint('|', _DIM)} {quote}\n"


def _table(pages: list[PageResult], paint: Paint) -> Iterator[str]:
    if len(pages) < 2:  # nothing to rank
        return
    yield paint("Result  Score  Limit  Verdict      Machine  Findings  Worst pages", _BOLD) + "\n"
    for page in pages[:TABLE_ROWS]:
        status = wording.status(page)
        yield (
            f"{paint(f'{status:6}', _STATUS_STYLES[status])}  {page.score:5.2f}  "
            f"{page.threshold:5.2f}  {page.verdict:9}  "
            f"{wording.percent(page.machine_probability):>9}  {len(page.findings):8,}  "
            f"{for_terminal(page.path)}\n"
        )
    if len(pages) > TABLE_ROWS:
        more = wording.counted(len(pages) - TABLE_ROWS, "more page")
        yield paint(f"and {more} with findings; --format html ranks them all", _DIM) + "\n"
    yield "\n"


def _remark(label: str, text: str, paint: Paint) -> str:
    return f"{paint(label, _DIM)} {for_terminal(text)}\n"

"""Runs the real command line, in this process or as a process of its own."""

import json
import subprocess
import sys
from typing import NamedTuple

import pytest

from doclint_mt import cli

PROGRAM = [sys.executable, "-m", "doclint_mt"]


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def pages(self):
        return {page["path"]: page for page in self.json["documents"]}

    @property
    def skipped(self):
        return {entry["path"]: entry["reason"] for entry in self.json["skipped"]}


@pytest.fixture
def command(capsys):
    def run(*arguments):
        return Result(cli.run(arguments), *capsys.readouterr())

    return run


@pytest.fixture
def check(command):
    """`doclint-mt check --format json`."""
    return lambda *arguments: command("check", "--format", "json", *arguments)


def process(*arguments, program=PROGRAM, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
    done = subprocess.run([*program, *arguments], check=False, **options)
    return Result(done.returncode, (done.stdout or b"").decode(), (done.stderr or b"").decode())


def rules_of(page):
    return [finding["rule"] for finding in page["findings"]]

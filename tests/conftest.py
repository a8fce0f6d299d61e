import shlex
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from dtcalc.cli.main import main
from dtcalc.words.phrase import speaking

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=80, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=4000)
settings.load_profile("seeded")


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def in_an_empty_folder_at_80_columns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("DTCALC_LANG", "en")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    with speaking("en"):
        yield


@pytest.fixture
def run(capsys):
    """Run a command line, without its leading 'dtcalc'."""

    def run(line):
        status = main(shlex.split(line))
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def refusal(run):
    """The one message of a command that must be refused."""

    def refusal(line):
        status, out, err = run(line)
        assert (status, out, len(err.splitlines())) == (2, "", 1)
        return err

    return refusal

"""Real processes, with their memory capped, on input that never ends or is not there."""

import os
import subprocess
import sys

import pytest

from tests.examples import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v and /dev/zero")

ONE_GIB = "ulimit -v 1048576"


@pytest.mark.parametrize(
    ("pipeline", "cause"),
    [
        ("yes 2 | fairdraw race -", "the limit is 100,000 characters"),
        ("yes 2 | fairdraw race --file - --json", "the limit is 100,000 characters"),
        ("fairdraw race --file /dev/zero", "the limit is 100,000 characters"),
        ("yes As | tr -d '\\n' | fairdraw draw -", "line 1: That is too long"),
        ("yes '' | fairdraw draw -", "line 10001: The last 10,000 lines had no hand"),
        ("fairdraw race - <&-", "Standard input is closed"),
        ("fairdraw draw - <&-", "Standard input is closed"),
    ],
)
def test_it_is_refused_with_a_message(pipeline, cause):
    command = pipeline.replace("fairdraw", '"$0" -m fairdraw')
    result = subprocess.run(
        ["sh", "-c", f"{ONE_GIB}; {command}", sys.executable],
        env=os.environ | {"PYTHONPATH": str(ROOT / "py")},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr

"""A script that ran the released commands still gets the same status and figures."""

import io
import json
import re
import runpy

import pytest

from tests.promises.recorded import recorded


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    def run(args, stdin="", file=""):
        (tmp_path / "counts.csv").write_text(file, encoding="utf-8", newline="")
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.argv", ["fairdraw", *args])
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            runpy.run_module("fairdraw", run_name="__main__")
        return stop.value.code, *capsys.readouterr()

    return run


def cut_to(shape, value):
    """Today's JSON without the keys that the record lacks.

    A long list is recorded as its `length` and some `items` by position. The keys of `counts`
    are data, so one more there is a different answer.
    """
    if isinstance(shape, dict) and isinstance(value, list):
        items = {at: cut_to(item, value[int(at)]) for at, item in shape["items"].items()}
        return {"length": len(value), "items": items}
    if isinstance(shape, dict):
        return {k: value[k] if k == "counts" else cut_to(shape[k], value[k]) for k in shape}
    if isinstance(shape, list):
        return [cut_to(part, item) for part, item in zip(shape, value, strict=True)]
    return value


@pytest.mark.parametrize("case", recorded("commands"), ids=lambda case: " ".join(case["args"]))
def test_command(run, case):
    status, out, err = run(case["args"], case.get("stdin", ""), case.get("file", ""))
    assert status == case["status"]
    assert bool(err) == (status != 0)
    if "json" in case:
        today = cut_to(case["json"], [json.loads(line) for line in out.splitlines()])
        # As text, since Python takes 2.0 for 2 and True for 1.
        assert json.dumps(today, sort_keys=True) == json.dumps(case["json"], sort_keys=True)
    assert [figure for figure in case.get("shows", []) if figure not in out] == []


@pytest.mark.parametrize("case", recorded("flags"), ids=lambda case: " ".join(case["args"]))
def test_every_flag_is_still_offered(run, case):
    _, out, _ = run(case["args"])
    assert set(case["flags"]) <= set(re.findall(r"--[a-z-]+", out))

import json

import pytest

from fairdraw.cli.main import main


@pytest.fixture
def printed(capsys):
    def printed(view, options, *words):
        assert main([view, *(f"--{name}={text}" for name, text in options.items()), *words]) == 0
        return capsys.readouterr().out

    return printed


@pytest.fixture
def exact(printed):
    return lambda *question: json.loads(printed(*question, "--json"))

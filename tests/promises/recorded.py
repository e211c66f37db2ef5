"""What a release did, as the files beside this one hold it."""

import json
from pathlib import Path


def recorded(name):
    lines = Path(__file__).with_name(f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]

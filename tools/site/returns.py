"""Every preset's return, for the picker. CPython plays them ten times as fast as Pyodide would."""

import json
from hashlib import sha256
from pathlib import Path

from fairdraw import game_odds
from fairdraw.poker.presets import GAMES
from fairdraw.wording import percent

ROOT = Path(__file__).resolve().parents[2]
RETURNS = ROOT / ".cache/returns.json"


def main() -> None:
    package = ROOT / "py/fairdraw"
    sources = [*package.glob("poker/**/*.py"), *package.glob("engine/*.py"), package / "wording.py"]
    sources.append(Path(__file__))
    digest = sha256(b"".join(file.read_bytes() for file in sorted(sources))).hexdigest()
    if RETURNS.exists() and digest in RETURNS.read_text():
        return
    print(f"Playing the {len(GAMES)} presets…", flush=True)
    exact = {game: game_odds(game).expected_return for game in GAMES}
    returns = {game: percent(worth) for game, worth in exact.items()}
    headlines = {game: percent(worth, 4) for game, worth in exact.items()}
    RETURNS.write_text(
        json.dumps({"made_from": digest, "returns": returns, "headlines": headlines})
    )


if __name__ == "__main__":
    main()

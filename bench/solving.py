"""How long the solver takes over whole games."""

import subprocess
import time
from pathlib import Path

GAMES = Path(__file__).resolve().parent.parent / "tests/fixtures/games"


def timed(ager: str, name: str, arguments: list[str]) -> None:
    began = time.perf_counter()
    report = subprocess.run([ager, "solve", *arguments], capture_output=True, text=True, check=False).stdout
    verdicts = [line.rstrip(":") for line in report.splitlines() if line.startswith(("Found", "Unknown", "There", "Tried"))]
    print(f"{name}: {time.perf_counter() - began:.1f} s. {' '.join(verdicts)}", flush=True)


def run(ager: str, fuego: Path | None) -> None:
    timed(ager, "Bellwater, from its tests", ["bellwater"])
    timed(ager, "Bellwater, unaided", ["bellwater", "--no-guide"])
    timed(ager, "Bellwater, along its transcript", ["bellwater", "--along", "win-en"])
    if fuego:
        timed(ager, "Fuego's best ending", [str(fuego), "--goal", "perdices y bogavante"])
    for game in sorted(GAMES.iterdir()):
        timed(ager, f"{game.name}, unaided", [str(game), "--no-guide"])

"""ager beside another engine that plays AGE's worlds, in one run, each timed from start to exit."""

import shlex
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import gridworld

RUNS = 3
Engine = Callable[[Path], list[str]]


def seconds(engine: Engine, world: Path, commands: list[str]) -> float:
    # An opening that waits for a key takes a line.
    typed = "".join(f"{line}\n" for line in commands + ["quit"] * 10).encode()
    began = time.perf_counter()
    subprocess.run(engine(world), input=typed, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    return time.perf_counter() - began


def run(ager: str, peer: str, small_world: Path, grid_of: Callable[[int], Path]) -> None:
    """`peer` is a command line in which {world} stands for the file."""
    def ours(world: Path) -> list[str]:
        return [ager, "play", str(world)]

    def theirs(world: Path) -> list[str]:
        return [word.replace("{world}", str(world.resolve())) for word in shlex.split(peer)]

    def start(engine: Engine, world: Path) -> float:
        return statistics.median(seconds(engine, world, []) for _ in range(RUNS))

    for name, world in [("start and quit", small_world), ("load 10,000 rooms", grid_of(10_000))]:
        own, other = start(ours, world), start(theirs, world)
        print(f"{name}: {own * 1e3:,.1f} ms; the peer {other * 1e3:,.0f} ms; {other / own:.0f} times as fast")
    for rooms, peer_rounds in [(100, 1_000), (10_000, 200)]:
        world, rates = grid_of(rooms), []
        for engine, rounds in [(ours, 30_000), (theirs, peer_rounds)]:
            commands = gridworld.ROUND * rounds
            rates.append(len(commands) / (seconds(engine, world, commands) - start(engine, world)))
        print(f"commands a second in {rooms:,} rooms: {rates[0]:,.0f}; the peer {rates[1]:,.0f}; "
              f"{rates[0] / rates[1]:.0f} times as many")

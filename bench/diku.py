#!/usr/bin/env python3
"""Imports Diku areas, and measures the result: its fights, and its server beside tbaMUD's. Linux only."""

import argparse
import json
import random
import socket
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

from processes import cpu_seconds, mib

GAP = 5
FIGHTS = 100
STARTS = 3


def fighters(world: Path) -> dict[int, list[str]]:
    """By level: the first in play, with its gear, of each creature that can be attacked."""
    mobiles = [one for file in sorted(world.glob("zones/*.xml")) for one in ElementTree.parse(file).iter("mobile")]
    levels = {one.get("id"): int(level.get("value", "")) for one in mobiles
              if (level := one.find("var[@name='level']")) is not None and not one.get("invulnerable")}
    found: dict[int, list[str]] = defaultdict(list)
    for one in mobiles:
        if one.get("like") in levels:
            found[levels.pop(one.get("like"))].append(one.get("id", ""))
    return found


def duels(ager: str, world: Path, count: int) -> None:
    by_level, dice = fighters(world), random.Random(1)
    weaker = [(level, one) for level, ids in by_level.items() if level + GAP in by_level for one in ids]
    shares = []
    for level, one in dice.sample(weaker, count):
        stronger = dice.choice(by_level[level + GAP])
        command = [ager, "duel", str(world), stronger, one, "--fights", str(FIGHTS), "--json"]
        shares.append(json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["wins"][stronger] / FIGHTS)
    print(f"{GAP} levels above, in {count} pairs: wins {statistics.mean(shares):.0%}; "
          f"under 80% in {sum(share < 0.8 for share in shares)} pairs")


def greets(port: int) -> bool:
    try:
        with socket.create_connection(("127.0.0.1", port), 30) as link:
            return bool(link.recv(1))
    except ConnectionError:
        return False


def serve(name: str, command: list[str], folder: Path, idle: float) -> None:
    """The port is added to the command. The time is to a connection's first byte, on data from an earlier start."""
    seconds = []
    for run in range(STARTS + 1):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        began = time.perf_counter()
        with subprocess.Popen([*command, str(port)], cwd=folder, stderr=subprocess.DEVNULL) as server:
            try:
                while server.poll() is None and not greets(port):
                    time.sleep(0.005)
                seconds.append(time.perf_counter() - began)
                if run == STARTS:
                    time.sleep(2)
                    before = cpu_seconds(server.pid)
                    time.sleep(idle)
                    load = (cpu_seconds(server.pid) - before) / idle
                    print(f"{name}: starts in {statistics.median(seconds[1:]):.2f} s ({seconds[0]:.2f} s the first time); "
                          f"{mib(server.pid, 'VmRSS'):.0f} MiB, and {mib(server.pid, 'VmHWM'):.0f} at most; idles at {load:.1%}")
            finally:
                server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ager", type=Path)
    parser.add_argument("areas", help="what `ager import` is given")
    parser.add_argument("--tbamud", type=Path, metavar="DIR", help="a built tbaMUD, with DFLT_IP set to loopback")
    parser.add_argument("--pairs", type=int, default=40, help="of creatures to fight")
    parser.add_argument("--idle", type=float, default=30, metavar="SECONDS", help="0 leaves the servers out")
    options = parser.parse_args()
    ager = str(options.ager.resolve())
    with tempfile.TemporaryDirectory() as work:
        world = Path(work) / "mud"
        subprocess.run([ager, "import", options.areas, str(world)], check=True)
        if options.pairs:
            duels(ager, world, options.pairs)
        if options.idle:
            serve("ager", [ager, "serve", "mud", "--data", "data", "--telnet"], Path(work), options.idle)
        if options.idle and options.tbamud:
            serve("tbaMUD", ["bin/circle"], options.tbamud, options.idle)


if __name__ == "__main__":
    main()

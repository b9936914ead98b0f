#!/usr/bin/env python3
"""Runs the benchmarks on a release build, and prints a line for each figure. Linux only."""

import argparse
import gzip
import itertools
import re
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import building
import bystander
import crowds
import editing
import gridworld
import peer
import solo
import solving
import town
from growth import Growth
from load import run_load
from processes import mib, playing, serving

ROOT = Path(__file__).resolve().parent.parent
RUNS = 5
# What each guest types to come back.
KEYS: dict[int, str] = {}


class Bench:
    def __init__(self, ager: str, work: Path, options: argparse.Namespace) -> None:
        self.ager, self.work, self.options = ager, work, options
        self.small_world: Path = options.start

    def start(self) -> None:
        def once() -> float:
            began = time.perf_counter()
            command = [self.ager, "play", str(self.small_world)]
            subprocess.run(command, input=b"quit\n", stdout=subprocess.DEVNULL, check=True)
            return time.perf_counter() - began

        seconds = statistics.median(once() for _ in range(51))
        with playing(self.ager, self.small_world) as game:
            print(f"start and quit: {seconds * 1e3:.1f} ms, {game.mib('VmHWM'):.1f} MiB")

    def grid(self) -> None:
        def once(world: Path) -> tuple[float, float, float]:
            with playing(self.ager, world) as game:
                return game.load_seconds, game.mib("VmHWM"), 100_000 / game.send(gridworld.ROUND * 10_000)

        for (kind, name), rooms in itertools.product([("--scripted", "AGE's"), ("--native", "native")], [100, 10_000, 100_000]):
            world = self.grid_of(rooms, kind)
            load, peak, rate = map(statistics.median, zip(*(once(world) for _ in range(RUNS))))
            print(f"{rooms:,} {name} rooms: load {load:.2f} s, {peak:.0f} MiB; {rate:,.0f} commands a second")

    def peer(self) -> None:
        if self.options.peer:
            peer.run(self.ager, self.options.peer, self.small_world, lambda rooms: self.grid_of(rooms, "--scripted"))

    def solver(self) -> None:
        solving.run(self.ager, self.options.fuego)

    def duel(self) -> None:
        def once() -> float:
            before = cpu_of_children()
            command = [self.ager, "duel", str(ROOT / "tests/fixtures/duels/mirror.xml"), "red", "blue"]
            subprocess.run([*command, "--fights", "100000", "--threads", "1"], capture_output=True, check=True)
            return 100_000 / (cpu_of_children() - before)

        print(f"mirror duel: {statistics.median(once() for _ in range(RUNS)):,.0f} fights a CPU-second")

    def play(self) -> None:
        print(town.describe(town.measure(self.ager, self.work, 10_000, 60)))

    def saturation(self) -> None:
        """More players each time, until one reply in a hundred takes a tenth of a second."""
        for players in range(6_000, 20_000, 2_000):
            run = town.measure(self.ager, self.work, players, 15)
            print(town.describe(run), flush=True)
            if run["p99_ms"] > 100:
                break

    def telnet(self) -> None:
        self.load_test(10_000, 10)

    def crowd(self) -> None:
        self.load_test(500, 500)

    def melee(self) -> None:
        for rooms in [1_000, 1]:
            with playing(self.ager, self.write("melee.xml", crowds.melee(2_000, rooms))) as game:
                seconds = game.send(["wait 100"] * 5)
                print(f"2,000 fighters in {rooms:,} rooms: {seconds / 500 * 1e3:.2f} ms a unit, "
                      f"{game.mib('VmHWM'):.0f} MiB")

    def hoard(self) -> None:
        with playing(self.ager, self.write("hoard.xml", crowds.hoard(5_000))) as game:
            for commands in [["look"], ["take gem n7", "drop gem n7"], ["take coin", "drop coin"],
                             ["take all", "drop all"]]:
                seconds = game.send(commands * RUNS) / RUNS / len(commands)
                print(f"5,000 items, {' / '.join(commands)}: {seconds * 1e3:.1f} ms")

    def growth(self) -> None:
        Growth(self.ager, self.work).run()

    def bystander(self) -> None:
        bystander.run(self.ager, self.work)

    def editor(self) -> None:
        editing.run(self.ager, self.work)

    def million(self) -> None:
        with playing(self.ager, self.grid_of(100, "--scripted")) as game:
            sizes = []
            for _ in range(10):
                game.send(gridworld.ROUND * 10_000)
                sizes.append(f"{game.mib('VmRSS'):.1f}")
        print(f"MiB after each 100,000 commands: {', '.join(sizes)}")

    def solo(self) -> None:
        print(f"1,000 private games of the flagship, played to the end: {solo.peak_mib(self.ager):.0f} MiB")

    def churn(self) -> None:
        """Fifty visits a second, by 2,000 guests in turn. Half leave without quitting."""
        with self.hosting(200) as (pid, port), ThreadPoolExecutor(200) as pool:
            began, sizes = time.monotonic(), []
            visits: list[Future[None]] = []
            for visit in range(20 * 60 * 50):
                time.sleep(max(0.0, began + visit / 50 - time.monotonic()))
                visits.append(pool.submit(pay_visit, port, visit % 2_000, visit // 2_000 % 2 == visit % 2))
                if (visit + 1) % (2 * 60 * 50) == 0:
                    sizes.append(f"{mib(pid, 'VmRSS'):.1f}")
        for finished in visits:
            finished.result()
        print(f"MiB after each 2 minutes of players coming and going: {', '.join(sizes)}")

    def load_test(self, players: int, to_a_room: int) -> None:
        def once() -> Any:
            with self.hosting(players // to_a_room + 1) as (pid, port):
                options = {"port": port, "pid": pid, "clients": players, "group-size": to_a_room, "rate": 1,
                           "connect-rate": 1000, "idle": 10, "login": ROOT / "bench/login.txt"}
                exchanges = ["look=>Vault number", "examine chest=>oak chest", "say hello {stamp}=>You say"]
                run = run_load(self.work, options, exchanges)
                if run["errors"]:
                    raise RuntimeError(run)
                return run

        runs = [once() for _ in range(3)]
        keys = ["p99_ms", "overheard_p99_ms", "server_cpu_us_per_command", "rss_mib", "server_idle_cpu_pct"]
        p99, overheard, cpu, peak, idle = (statistics.median(run[key] for run in runs) for key in keys)
        print(f"{players:,} players, {to_a_room} to a room: p99 {p99:.1f} ms, of overheard speech {overheard:.0f} ms; "
              f"{cpu:.0f} µs a command, {peak:.0f} MiB; silent, {idle:.1f}% of a core")

    def building(self) -> None:
        building.run(self.ager, self.work)

    def publish(self) -> None:
        page = self.work / "game.html"
        for world in ["bellwater", str(self.small_world)]:
            subprocess.run([self.ager, "publish", world, str(page)], capture_output=True, check=True)
            whole = page.read_bytes()
            print(f"{world}, published: {len(whole) / 1e3:,.0f} kB; {len(gzip.compress(whole)) / 1e3:,.0f} kB gzipped")

    def hosting(self, rooms: int) -> AbstractContextManager[tuple[int, int]]:
        world = str(self.grid_of(rooms, "--hosted"))
        options = ["--telnet", "0", "--guests", "--max-per-address", "20000"]
        return serving(self.ager, [world, *options], Path(tempfile.mkdtemp(dir=self.work)))

    def grid_of(self, rooms: int, kind: str) -> Path:
        path = self.work / f"grid-{rooms}{kind}.xml"
        with path.open("wb") as file:
            subprocess.run([sys.executable, gridworld.__file__, str(rooms), kind], stdout=file, check=True)
        return path

    def write(self, name: str, text: str) -> Path:
        (self.work / name).write_text(text, "utf-8")
        return self.work / name


def pay_visit(port: int, guest: int, quits: bool) -> None:
    lines = [KEYS.get(guest, f"Guest{guest}"), f"warpto {guest // 10}", "take lamp", "say hello", "drop lamp", "examine chest"]
    with socket.create_connection(("127.0.0.1", port), timeout=30) as link:
        link.sendall("".join(f"{line}\r\n" for line in lines + ["quit"] * quits).encode())
        heard = b""
        while b"oak chest" not in heard:
            if not (more := link.recv(4096)):
                raise ConnectionError(heard.decode(errors="replace"))
            heard += more
    if login := re.search(rb"Guest\d+ \w{12}", heard):
        KEYS[guest] = login[0].decode()


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


BENCHMARKS: dict[str, Callable[[Bench], None]] = {
    one.__name__: one for one in [Bench.start, Bench.grid, Bench.peer, Bench.solver, Bench.duel, Bench.play, Bench.saturation, Bench.telnet, Bench.crowd, Bench.melee,
                                  Bench.hoard, Bench.growth, Bench.bystander, Bench.million, Bench.solo,
                                  Bench.publish, Bench.editor, Bench.building, Bench.churn]
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"any of {', '.join(BENCHMARKS)}; by default all but churn, which takes 20 minutes")
    parser.add_argument("--ager", help="a binary to measure, in place of building one")
    parser.add_argument("--start", type=Path, default=Path("lighthouse"), metavar="WORLD",
                        help="the world to start and quit")
    parser.add_argument("--peer", metavar="COMMAND", help="runs AGE's console client on {world}, for the benchmark `peer`")
    parser.add_argument("--fuego", type=Path, metavar="WORLD", help="AGE's game Fuego, for the benchmark `solver`")
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {', '.join(sorted(unknown))}")
    if not options.ager:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(options.ager or str(ROOT / "target/release/ager"), Path(work), options)
        for name in options.names or [name for name in BENCHMARKS if name != "churn"]:
            BENCHMARKS[name](bench)
            sys.stdout.flush()


if __name__ == "__main__":
    main()

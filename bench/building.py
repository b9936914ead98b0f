"""How long a builder's edit of a large world holds another player."""

import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from bystander import longest_wait, say
from processes import serving

ROOMS = 12_000
ROOMS_IN_AN_AREA = 100


def room(number: int) -> str:
    onward = f'<exit dir="east" to="r{number + 1}" back="west"/>' if number + 1 < ROOMS else ""
    return f"""<room id="r{number}" name="Hall {number}"><description>Dust lies on hall {number}.</description>{onward}
      <item id="post{number}" name="post" fixed="true"/><mobile id="rat{number}" like="rat"/></room>\n"""


def write_world(folder: Path) -> None:
    areas = range(ROOMS // ROOMS_IN_AN_AREA)
    for area in areas:
        rooms = "".join(room(area * ROOMS_IN_AN_AREA + number) for number in range(ROOMS_IN_AN_AREA))
        (folder / f"a{area}.xml").write_text(f'<world><area id="a{area}" reset="6000">\n{rooms}</area></world>', "utf-8")
    includes = "".join(f'<include src="a{area}.xml"/>' for area in areas)
    (folder / "world.xml").write_text(f"""<world id="w" template="body"><include src="ager:mud"/>
      <player id="body" like="mud-adventurer"/><mobile id="rat" name="rat" wander="3000"><part id="teeth" name="teeth"/></mobile>
      {includes}</world>""", "utf-8")


def run(ager: str, work: Path) -> None:
    folder, data = (Path(tempfile.mkdtemp(dir=work)) for _ in range(2))
    write_world(folder)
    for task in [["password", "Op"], ["grant", "Op", "operator"]]:
        subprocess.run([ager, "admin", "--data", str(data), *task], input=b"a password", capture_output=True, check=True)
    with (serving(ager, [str(folder), "--telnet", "0", "--guests"], data) as (_, port),
          socket.create_connection(("127.0.0.1", port), 60) as bystander,
          socket.create_connection(("127.0.0.1", port), 60) as builder):
        say(bystander, "Ana", b"Exits")
        say(builder, "Op\r\na password", b"Exits")
        seconds: list[float] = []

        def build() -> None:
            for command in ["/dig north Annex", "/describe Cobwebs.", "/remove north", "/undo", "/create rat vole"]:
                began = time.perf_counter()
                say(builder, command, b".xml" if command != "/undo" else b"Undone")
                seconds.append(time.perf_counter() - began)

        building, longest = threading.Thread(target=build), 0.0
        building.start()
        while building.is_alive():
            longest = max(longest, longest_wait(lambda: say(bystander, "who", b"Playing"), pause=0.005))
        print(f"a builder's edit among {ROOMS:,} rooms and as many wanderers: {max(seconds):.1f} s at most; "
              f"another player's longest wait, {longest * 1e3:.0f} ms")

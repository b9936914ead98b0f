"""How long a bystander waits while one line, script or unit of time is as costly as it can be."""

import socket
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from processes import serving
from solo import Page

SECONDS = 4.0
# Longer than a unit, so that the bystander's last command is over.
PAUSE = 0.13
TOIL = "let sum = 0; for n in 0..70000 { sum += n; }"


@dataclass
class Burden:
    name: str
    line: str
    script: str = ""
    room: str = ""
    beside: str = ""

    def world(self) -> str:
        return f"""<world id="w" start="hall" template="body"><player id="body" like="human"/>
            <verb id="act" grammar="act" time="0"/><var name="awake" value="false"/>
            <script><![CDATA[fn do_act(actor) {{ {self.script} }}]]></script>
            <room id="hall" name="Hall"><item id="post" name="post" fixed="true"/>
              <exit dir="north" to="den" back="south"/></room>
            <room id="den" name="Den"><mobile id="clerk" name="clerk"/>{self.room}</room>
            <item id="seed" name="seed"/>{self.beside}</world>"""


def gems(count: int) -> str:
    return "".join(f'<item id="g{n}" name="gem n{n}" weight="0" volume="0"/>' for n in range(count))


def drones(count: int) -> Burden:
    model = f"""<mobile id="drone" name="drone"><script>fn on_start() {{ self.every(1, "toil"); }}
        fn toil() {{ if world.awake {{ {TOIL} }} }}</script></mobile>"""
    hive = "".join(f'<mobile id="d{n}" like="drone"/>' for n in range(count))
    return Burden(f"{count} heavy timers in each unit", "act. wait 100", "world.awake = true;", hive, model)


def resets(count: int) -> Burden:
    model = '<room id="cell"><script>fn on_reset() { for n in 0..500 {} }</script></room>'
    cells = "".join(f'<room id="c{n}" like="cell" area="jail"><item id="i{n}" name="rag"/></room>' for n in range(count))
    return Burden(f"resets of {count:,} scripted rooms", "look", beside=f'<area id="jail" reset="10"/>{model}{cells}')


BURDENS = [
    *(Burden(f"`all but` 120 times, among {count:,} items", f"give{' all but' * 120} x", room=gems(count))
      for count in [100, 1_000]),
    *(Burden(f"`take all. drop all.` 45 times, among {count:,}", "take all. drop all. " * 45, room=gems(count))
      for count in [500, 5_000]),
    Burden("an endless loop", "act", "loop {}"),
    Burden("190 heavy commands that take no time", "act. " * 190, TOIL),
    Burden("searching long strings", "act", 'let s = ""; s.pad(1000000, "a"); loop { s.contains("ab"); }'),
    Burden("changing a letter of a long string", "act", 'let s = ""; s.pad(1000000, "a"); loop { s[5] = \'b\'; }'),
    Burden("sorting long arrays", "act", "let a = []; a.pad(90000, 1.5); loop { a.sort(); a.reverse(); }"),
    Burden("making 20,000 things", "act", 'for n in 0..20000 { create("seed").move_to(actor.room); }'),
    Burden("showing a long room again and again", "act", "loop { actor.show_room(); }",
           f"<description>{'Dust. ' * 20_000}</description>"),
    Burden("restarting a world that is slow to start", "restart",
           room="<script>fn on_start() { for n in 0..30000000 {} }</script>"),
    drones(60), drones(600), resets(2_000), resets(20_000),
]


def longest_wait(ask: Callable[[], None], pause: float = PAUSE) -> float:
    longest, ends = 0.0, time.perf_counter() + SECONDS
    while (began := time.perf_counter()) < ends:
        ask()
        longest = max(longest, time.perf_counter() - began)
        time.sleep(pause)
    return longest


def say(link: socket.socket, line: str, reply: bytes) -> None:
    link.sendall(f"{line}\r\n".encode())
    heard = b""
    while reply not in heard:
        if not (more := link.recv(1 << 16)):
            raise ConnectionError(heard.decode(errors="replace"))
        heard += more


def drain(link: socket.socket) -> None:
    with suppress(OSError):
        while link.recv(1 << 16):
            pass


def shared(ager: str, world: Path, line: str) -> float:
    with (serving(ager, [str(world), "--telnet", "0", "--guests"], Path(tempfile.mkdtemp(dir=world.parent))) as (_, port),
          socket.create_connection(("127.0.0.1", port), 60) as bystander,
          socket.create_connection(("127.0.0.1", port), 60) as other):
        say(bystander, "Ana", b"Exits")
        say(other, "Bo\r\nnorth", b"Den")
        threading.Thread(target=drain, args=[other], daemon=True).start()
        time.sleep(PAUSE)
        threading.Timer(PAUSE - 0.01, other.sendall, [f"{line}\r\n".encode() * 3]).start()
        return longest_wait(lambda: say(bystander, "examine post", b"nothing special"))


def private(ager: str, world: Path, line: str) -> float:
    with serving(ager, [str(world), "--solo", "--web", "0"], Path(tempfile.mkdtemp(dir=world.parent))) as (_, port):
        bystander, other = Page(port), Page(port)
        other.ask({"type": "line", "text": "north"})
        threading.Thread(target=drain, args=[other.socket], daemon=True).start()
        threading.Timer(PAUSE - 0.01, other.send, [{"type": "line", "text": line}]).start()
        return longest_wait(lambda: bystander.ask({"type": "line", "text": "help"}))


def run(ager: str, work: Path) -> None:
    for burden in BURDENS:
        world = work / "burden.xml"
        world.write_text(burden.world(), "utf-8")
        waits = [serve(ager, world, burden.line) * 1e3 for serve in [shared, private]]
        print(f"{burden.name}: {waits[0]:.0f} ms shared, {waits[1]:.0f} ms with --solo", flush=True)

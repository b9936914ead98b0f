"""Plays many private games over WebSockets on loopback, and prints the server's memory. Linux only.

usage: solo.py AGER [GAMES [COMMANDS]]

Every game is the flagship, played from the start of its winning test.
"""

import json
import re
import resource
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import BinaryIO

HANDSHAKE = (
    b"GET /play HTTP/1.1\r\nHost: localhost\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Page:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.input: BinaryIO = self.socket.makefile("rb")
        self.socket.sendall(HANDSHAKE)
        while self.input.readline().strip():
            pass
        self.ask({"type": "hello"})

    def ask(self, message: dict[str, str]) -> None:
        """Sends a short message, and reads up to the next prompt."""
        text = json.dumps(message).encode()
        self.socket.sendall(bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text)
        while b'"type":"prompt"' not in self.read():
            pass

    def read(self) -> bytes:
        kind, length = self.input.read(2)
        if kind != 0x81:
            raise ConnectionError("the server closed a game")
        if length >= 126:
            length = int.from_bytes(self.input.read(2 if length == 126 else 8), "big")
        return self.input.read(length)


def main(ager: str, games: int = 1_000, commands: int = 1_000) -> None:
    tests = Path(__file__).parent.parent / "worlds/bellwater/tests"
    walk = re.findall(r"^> (.*)", (tests / "win-en.txt").read_text("utf-8"), re.MULTILINE)[:commands]
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as data, open(Path(data, "log"), "w+", encoding="utf-8") as log:
        Path(data, "ager.toml").write_text(f"max-solo-games = {games}\nmax-per-address = {games}\n")
        server = subprocess.Popen([ager, "serve", "--solo", "--web", "0", "--data", data], stderr=log)
        try:
            while not (found := re.search(r"web on .*:(\d+)\n", Path(log.name).read_text("utf-8"))):
                if server.poll() is not None:
                    sys.exit(Path(log.name).read_text("utf-8"))
                time.sleep(0.1)
            pages = [Page(int(found[1])) for _ in range(games)]
            began = time.monotonic()
            for command in walk:
                for page in pages:
                    page.ask({"type": "line", "text": command})
            status = Path(f"/proc/{server.pid}/status").read_text("utf-8")
            peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1024
            rate = round(games * len(walk) / (time.monotonic() - began))
            print(json.dumps({"games": games, "commands": len(walk), "peak_mib": peak, "per_second": rate}))
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))

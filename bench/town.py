"""Real play on the starter MUD: its library, classes and creatures, in a town that grows with the crowd."""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

from load import run_load
from processes import serving

PLAYERS_TO_A_WARD = 10
SECONDS_BETWEEN_COMMANDS = 2
# Each newcomer is sent to a ward, with money enough for the run.
TOWN = """<world>
  <entity id="usher" global="true"><var name="joined" value="0"/>
    <script>fn on_join(player) {{
      player.move_to(room(`market-${{self.joined / {players}}}`));
      self.joined += 1;
      player.money += 1000;
      player.tell("Seated.");
    }}</script>
  </entity>
  <item id="pebble" name="pebble" plural="pebbles"/>
  {wards}
</world>"""
WARD = """<area id="ward-{n}" name="Ward {n}" reset="{reset}">
  <room id="market-{n}" name="Market" safe="true">
    <description>Stalls lean together round a dry fountain, and a field lies east.</description>
    <exit dir="east" to="field-{n}" back="west"/>
    <mobile id="baker-{n}" like="townsfolk" name="baker" sells="pie" buys="true"/>
  </room>
  <room id="field-{n}" name="Field">
    <description>Stubble and stones, between the market and the lane.</description>
    <exit dir="east" to="lane-{n}" back="west"/>
    {pebbles}
    <mobile id="field-rat-{n}" like="rat" respawn="20"/>
  </room>
  <room id="lane-{n}" name="Lane">
    <description>Ruts and nettles.</description>
    <mobile id="stray-{n}" like="hound" wander="{wander}"/>
  </room>
</area>"""
# As mudload takes them. A step takes a unit of the game's time, so it is timed apart.
ROUND = [
    "look=>Exits:",
    "buy pie=>You buy",
    "say Fresh pies {stamp}=>You say",
    "sell pie=>You sell",
    "~east=>Exits:",
    "take pebble=>You take|You see no|You already",
    "say Mind the rat {stamp}=>You say",
    "attack rat=>the short sword|You see no|no sense|beyond your=>rat dies|You see no|no sense",
    "inventory=>You are carrying",
    "look=>Exits:",
    "drop pebble=>You drop|You see no|You aren't",
    "score=>Experience:",
    "~west=>Exits:",
]
# While a player's fight lasts, and until their first round begins.
MEANWHILE = "look=>Exits:"
LOGIN = """expect Name:
send {name}
expect Man
send 1
expect Elf
send 1
expect Mage
send 1
expect Seated.
"""


def ward(n: int) -> str:
    pebbles = "".join(f'<item id="pebble-{n}-{one}" like="pebble"/>' for one in range(6))
    # So that resets and wanderers do not all fall in one unit.
    return WARD.format(n=n, pebbles=pebbles, reset=300 + n % 300, wander=100 + n % 100)


def make_world(ager: str, folder: Path, players: int) -> Path:
    subprocess.run([ager, "new", str(folder), "--mud"], capture_output=True, check=True)
    wards = "".join(ward(n) for n in range(players // PLAYERS_TO_A_WARD + 1))
    (folder / "areas/wards.xml").write_text(TOWN.format(players=PLAYERS_TO_A_WARD, wards=wards), "utf-8")
    main = folder / "world.xml"
    main.write_text(main.read_text("utf-8").replace("</world>", '<include src="areas/wards.xml"/></world>'), "utf-8")
    return folder


def measure(ager: str, work: Path, players: int, seconds: int) -> Any:
    """With the default settings, but that all may come as guests from one address."""
    folder = Path(tempfile.mkdtemp(dir=work))
    world = make_world(ager, folder / "world", players)
    (folder / "login.txt").write_text(LOGIN, "utf-8")
    with serving(ager, [str(world), "--telnet", "0", "--guests", "--max-per-address", "20000"], folder) as (pid, port):
        options = {"port": port, "pid": pid, "clients": players, "rate": 1 / SECONDS_BETWEEN_COMMANDS,
                   "connect-rate": 1000, "login": folder / "login.txt", "login-timeout": 300, "meanwhile": MEANWHILE,
                   "warmup": (len(ROUND) + 2) * SECONDS_BETWEEN_COMMANDS, "duration": seconds}
        return run_load(work, options, ROUND)


def describe(run: Any) -> str:
    return (f"{run['clients']:,} players at play: median {run['p50_ms']:.1f} ms, p99 {run['p99_ms']:.1f} ms, of a step {run['slow_p99_ms']:.0f} ms, "
            f"of overheard speech {run['overheard_p99_ms']:.0f} ms; {run['server_cpu_us_per_command']:.0f} µs a command, "
            f"{run['server_cpu_pct']:.0f}% of a core, {run['rss_mib']:.0f} MiB; {run['errors']} errors")

"""Native worlds that put a great many things in one place."""

WORLD = '<world format="1" id="crowd" title="Crowd" start="room-0">{}</world>'
FIGHTER = """
<item id="sword" name="sword"><weapon limbs="hand">
  <attack damage="1D6" time="25" recover="15" skills="swords"/>
  <block damage="1D4" time="15" recover="10" skills="swords"/>
</weapon></item>
<mobile id="soldier" like="human" name="soldier" hp="100000" wields="blade">
  <skill name="swords" value="100"/><item id="blade" like="sword"/>
</mobile>"""


def melee(creatures: int, rooms: int) -> str:
    """They fight in pairs, too sturdy to fall. The player watches the first room."""
    def pair(n: int) -> str:
        return "".join(f'<mobile id="{own}-{n}" like="soldier" enemies="{other}-{n}"/>'
                       for own, other in [("red", "blue"), ("blue", "red")])

    def room(n: int) -> str:
        return f'<room id="room-{n}" name="Field">{"".join(map(pair, range(n, creatures // 2, rooms)))}</room>'

    return WORLD.format(FIGHTER + "".join(map(room, range(rooms))))


def hoard(items: int) -> str:
    """Half are coins, and each of the others has a name of its own."""
    coins = "".join(f'<item id="coin-{n}" name="coin" plural="coins"/>' for n in range(items // 2))
    gems = "".join(f'<item id="gem-{n}" name="gem n{n}"/>' for n in range(items // 2))
    return WORLD.format(f'<room id="room-0" name="Vault">{coins}{gems}</room>')

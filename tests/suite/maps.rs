//! `ager map`, judged by the geometry of the SVG that it writes.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{Run, TALLER, ager, assert_has, classic, folder};

type Point = [i32; 2];

const COMPASS: [(&str, Point); 8] = [
    ("north", [0, -1]),
    ("south", [0, 1]),
    ("west", [-1, 0]),
    ("east", [1, 0]),
    ("northwest", [-1, -1]),
    ("southeast", [1, 1]),
    ("northeast", [1, -1]),
    ("southwest", [-1, 1]),
];

struct Room {
    class: String,
    corners: [Point; 2],
    /// The lines of its tooltip, after its id.
    notes: Vec<String>,
}

struct Map {
    svg: String,
    rooms: BTreeMap<String, Room>,
    /// The class and the points of each line between rooms.
    lines: Vec<(String, Vec<Point>)>,
}

fn run(xml: &str, more: &[&str]) -> Run {
    ager(folder(&[("world.xml", xml.as_bytes())]).path(), &[&["map", "."], more].concat(), "")
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap()
}

impl Map {
    fn of(rooms: &str) -> Self {
        Self::read(run(&format!(r#"<world id="test">{rooms}</world>"#), &[]))
    }

    fn read(run: Run) -> Self {
        assert_eq!((run.code, &*run.err), (Some(0), ""));
        let groups = run.out.split("<g><title>").filter_map(|group| group.split_once("</title>\n"));
        let rooms = groups.filter(|group| group.1.starts_with("<rect")).map(|(tooltip, rect)| {
            let [x, y, width, height]: [i32; 4] =
                ["x", "y", "width", "height"].map(|name| attribute(rect, name).parse().unwrap());
            let mut notes = tooltip.lines().map(String::from);
            let (id, class) = (notes.next().unwrap(), attribute(rect, "class").into());
            (id, Room { class, corners: [[x, y], [x + width, y + height]], notes: notes.collect() })
        });
        let lines = run.out.lines().filter(|line| line.starts_with("<polyline class=\"line"));
        let lines = lines.map(|line| {
            let points = attribute(line, "points").split(' ').map(|point| {
                <[&str; 2]>::from(point.split_once(',').unwrap()).map(|n| n.parse().unwrap())
            });
            (attribute(line, "class").into(), points.collect())
        });
        Self { rooms: rooms.collect(), lines: lines.collect(), svg: run.out }
    }

    fn centre(&self, id: &str) -> Point {
        let [low, high] = self.rooms[id].corners;
        [0, 1].map(|axis| (low[axis] + high[axis]) / 2)
    }

    fn bearing(&self, from: &str, to: &str) -> Point {
        [0, 1].map(|axis| (self.centre(to)[axis] - self.centre(from)[axis]).signum())
    }

    /// The sides of `from` by which lines lead to `to`, and not against an arrow.
    fn sides(&self, from: &str, to: &str) -> Vec<Point> {
        let ways = self.lines.iter().flat_map(|(class, points)| {
            let (first, last) = (points[0], points[points.len() - 1]);
            [Some((first, last)), (!class.contains("one-way")).then_some((last, first))]
        });
        let leading = ways.flatten().filter(|(start, end)| {
            self.rooms[from].holds(*start, 0) && self.rooms[to].holds(*end, 0)
        });
        let centre = self.centre(from);
        leading.map(|(start, _)| [0, 1].map(|axis| (start[axis] - centre[axis]).signum())).collect()
    }

    #[track_caller]
    fn assert_tidy(&self) {
        let size = ["width", "height"].map(|name| attribute(&self.svg, name).parse().unwrap());
        let sheet = Room { class: String::new(), corners: [[0, 0], size], notes: Vec::new() };
        for (id, room) in &self.rooms {
            assert!(room.corners.iter().all(|corner| sheet.holds(*corner, 1)));
            for (other_id, other) in self.rooms.iter().filter(|other| other.0 > id) {
                let ([a, b], [c, d]) = (room.corners, other.corners);
                assert!((0..2).any(|i| b[i] < c[i] || d[i] < a[i]), "{id} is on {other_id}");
            }
        }
        for ends in self.lines.iter().flat_map(|line| line.1.windows(2)) {
            for tenth in 0..=10 {
                let point = [0, 1].map(|i| ends[0][i] + (ends[1][i] - ends[0][i]) * tenth / 10);
                assert!(sheet.holds(point, 1));
                let crossed = self.rooms.iter().find(|(_, room)| room.holds(point, 3));
                assert_eq!(crossed.map(|room| room.0), None, "a line runs through it");
            }
        }
    }
}

impl Room {
    fn holds(&self, point: Point, depth: i32) -> bool {
        let [low, high] = self.corners;
        (0..2).all(|axis| (low[axis] + depth..=high[axis] - depth).contains(&point[axis]))
    }
}

/// Rooms from `a north b, b east c`, each exit with its way back.
fn joined(links: &str) -> Map {
    let mut rooms: BTreeMap<&str, String> = BTreeMap::new();
    let links: Vec<Vec<_>> = links.split(", ").map(|link| link.split(' ').collect()).collect();
    for link in &links {
        let index = COMPASS.iter().position(|known| known.0 == link[1]).unwrap();
        let exit = format!(
            r#"<exit dir="{}" to="{}" back="{}"/>"#,
            link[1],
            link[2],
            COMPASS[index ^ 1].0
        );
        rooms.entry(link[0]).or_default().push_str(&exit);
        rooms.entry(link[2]).or_default();
    }
    let rooms = rooms.iter().map(|(id, exits)| format!(r#"<room id="{id}">{exits}</room>"#));
    let map = Map::of(&rooms.collect::<String>());
    map.assert_tidy();
    for link in links {
        let step = COMPASS.iter().find(|known| known.0 == link[1]).unwrap().1;
        assert_eq!(map.bearing(link[0], link[2]), step, "{link:?}");
        assert_eq!(map.sides(link[0], link[2]), [step], "{link:?}");
    }
    map
}

#[test]
fn every_point_of_the_compass_is_true() {
    joined(&COMPASS.map(|(name, _)| format!("hub {name} {name}")).join(", "));
}

#[test]
fn a_loop_with_unequal_sides_is_stretched_and_its_branches_stay_close() {
    let map =
        joined("a east b, b east c, c east d, a south e, e east f, f north d, f south g, g west h");
    let step = map.centre("b")[0] - map.centre("a")[0];
    assert_eq!(map.centre("f")[0] - map.centre("e")[0], 3 * step);
    assert_eq!(map.centre("g")[0] - map.centre("h")[0], step);
}

#[test]
fn rooms_that_would_share_a_cell_are_parted() {
    joined("a north b, b east c, a east d, d north e");
    joined("a north b, b east c, c south d, d west e, e north f");
}

#[test]
fn a_bent_passage_leaves_each_room_by_its_own_side() {
    let map =
        Map::of(r#"<room id="a"><exit dir="north" to="b" back="east"/></room><room id="b"/>"#);
    assert_eq!(map.bearing("a", "b"), [-1, -1]);
    assert_eq!((map.sides("a", "b"), map.sides("b", "a")), (vec![[0, -1]], vec![[1, 0]]));
}

#[test]
fn stairs_doors_and_one_way_exits_are_marked_and_explained() {
    let map = Map::of(
        r#"<door id="oak" name="oak door" locked="true"/><door id="flap" name="cat flap"/>
        <room id="attic" name="Attic"/><room id="pit" name="Pit"/><room id="shed" name="Shed"/>
        <room id="hall" name="Hall"><player id="me"/>
          <exit dir="up" to="attic" back="down"/><exit dir="down" to="pit" closed="true"/>
          <exit dir="north" to="yard" back="south" door="oak"/></room>
        <room id="yard" name="Yard"><exit name="gap" to="shed" back="out" door="flap"/></room>
        <room id="limbo"/>"#,
    );
    map.assert_tidy();
    let classes = ["hall", "attic", "pit", "yard"].map(|id| &*map.rooms[id].class);
    assert_eq!(classes, ["room start", "room above", "room below", "room"]);
    assert_eq!(map.rooms["hall"].notes, ["up: Attic", "down: Pit"]);
    assert_eq!(map.rooms["yard"].notes, ["gap: Shed"]);
    assert_eq!((map.sides("hall", "pit").len(), map.sides("pit", "hall").len()), (1, 0));
    for mark in ["oak door</title>\n<use href=\"#locked", "cat flap</title>\n<use href=\"#door"] {
        assert_has(&map.svg, &[mark]);
    }
    assert_has(
        &map.svg,
        &[">Not connected<", ">start<", ">door<", ">closed<", ">locked<", ">one way<"],
    );
}

#[test]
fn a_storey_has_a_panel_and_its_stairs_say_where_they_lead() {
    let map = Map::of(
        r#"<door id="hatch" locked="true"/>
        <room id="hall"><exit dir="up" to="a" back="down" door="hatch"/></room>
        <room id="a" name="Maze"><exit dir="east" to="b"/><exit dir="west" to="a"/></room>
        <room id="b" name="Maze"><exit dir="east" to="c"/></room>
        <room id="c"><exit dir="east" to="d"/></room><room id="d"/>"#,
    );
    assert_has(&map.svg, &[">Level +1<", "class=\"stub\"", ">Maze<", ">[a]<"]);
    assert_eq!(map.rooms["hall"].notes, ["up: [a] (locked)"]);
    assert_eq!(map.rooms["a"].notes, ["west: [a]", "down: hall (locked)"]);
}

#[test]
fn exits_that_all_lead_into_one_room_move_nothing_and_set_no_level() {
    let cell = |id: &str, more: &str| {
        format!(r#"<room id="{id}"><exit dir="north" to="top"/>{more}</room>"#)
    };
    let map = Map::of(
        &[
            r#"<room id="top"><exit dir="down" to="foot"/></room>"#.into(),
            r#"<room id="foot"><exit dir="east" to="a" back="west"/></room>"#.into(),
            cell("a", r#"<exit dir="east" to="b" back="west"/>"#),
            cell("b", r#"<exit dir="down" to="c"/>"#),
            cell("c", r#"<exit dir="down" to="top"/>"#),
        ]
        .concat(),
    );
    map.assert_tidy();
    assert_eq!(map.bearing("a", "b"), [1, 0]);
    assert_has(&map.svg, &["<title>a", ">−1<", "<title>b", ">−1<", "<title>c", ">−2<"]);
}

#[test]
fn exits_are_drawn_as_scripts_leave_them_at_the_start() {
    let rooms = r#"<room id="a"><exit dir="east" to="b"/></room><room id="b"/><room id="c"/>"#;
    let map = Map::of(&format!(
        r#"{rooms}<script>fn on_start() {{ let way = entity("a/east"); way.destination = room("c"); }}
        fn on_join(player) {{ player.move_to(room("b")); }}</script>"#
    ));
    assert_eq!((map.sides("a", "c"), map.sides("a", "b")), (vec![[1, 0]], vec![]));
    assert_eq!(map.rooms["b"].class, "room start");

    let failing = format!(
        r#"<world id="w">{rooms}<script>fn on_start() {{ throw "oops"; }}</script></world>"#
    );
    let run = run(&failing, &[]);
    assert_has(&run.err, &["oops", "world.xml:1"]);
    assert_has(&run.out, &["class=\"line one-way\"", "</svg>"]);
}

#[test]
fn names_are_escaped_wrapped_and_translated() {
    let map = Map::of(&format!(
        r#"<title>R&amp;D</title><room id="a" name="&lt;b&gt; &amp; co"/><room id="b" name="{}"/>"#,
        "W".repeat(500)
    ));
    assert_has(&map.svg, &[">R&amp;D<", ">&lt;B&gt; &amp; co<", "W…<"]);
    let spanish = Map::read(ager(folder(&[]).path(), &["map", "lighthouse", "--lang", "es"], ""));
    assert_has(&spanish.svg, &["El faro", ">Embarcadero<", ">arriba: Linterna<", ">con llave<"]);
    assert_has(&Map::read(run(TALLER, &[])).svg, &[">inicio<"]);
    assert_has(&Map::read(run(&classic(""), &[])).svg, &["room start", ">here<"]);
}

#[test]
fn a_bad_world_or_file_is_refused() {
    let files = folder(&[("notes.txt", b"mine"), ("bare.xml", br#"<World worldName="t"/>"#)]);
    for (arguments, cause) in [
        (["map", "nowhere", "--svg", "a.svg"], "called nowhere"),
        (["map", "bare.xml", "--svg", "a.svg"], "no room"),
        (["map", "lighthouse", "--svg", "notes.txt"], "left notes.txt alone"),
        (["map", "lighthouse", "--svg", "no/a.svg"], "cannot write no/a.svg"),
    ] {
        let run = ager(files.path(), &arguments, "");
        assert_eq!(run.code, Some(1));
        assert_has(&run.err, &[cause]);
    }
    assert_eq!(std::fs::read(files.path().join("notes.txt")).unwrap(), b"mine");
}

#[test]
fn the_manual_shows_bellwater_as_it_is_drawn() {
    let map = Map::read(ager(folder(&[]).path(), &["map", "bellwater"], ""));
    map.assert_tidy();
    assert!(!map.svg.contains("class=\"stub\""));
    let shown = include_str!("../../docs/images/bellwater.svg").replace('\r', "");
    assert!(map.svg == shown, "run `ager map bellwater --svg docs/images/bellwater.svg`");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_tangle_is_tidy_and_loses_no_exit(
        count in 1..25usize,
        exits in prop::collection::vec((0..25usize, 0..12usize, 0..25usize, any::<bool>()), 0..50),
    ) {
        let names: Vec<_> = COMPASS.iter().map(|one| one.0).chain(["up", "down", "in", "out"]).collect();
        let mut ways = BTreeMap::new();
        for (from, direction, to, has_back) in exits {
            ways.insert((from % count, direction), to % count);
            ways.extend(has_back.then_some(((to % count, direction ^ 1), from % count)));
        }
        let rooms: String = (0..count).map(|room| {
            let exits = ways.range((room, 0)..(room + 1, 0));
            let exits = exits.map(|(way, to)| format!(r#"<exit dir="{}" to="r{to}"/>"#, names[way.1]));
            format!(r#"<room id="r{room}">{}</room>"#, exits.collect::<String>())
        }).collect();
        let map = Map::of(&rooms);
        map.assert_tidy();
        prop_assert_eq!(map.rooms.len(), count);
        prop_assert!(map.svg == Map::of(&rooms).svg);
        for ((from, direction), to) in ways {
            let (from, to) = (format!("r{from}"), format!("r{to}"));
            let is_noted = map.rooms[&from].notes.contains(&format!("{}: {to}", names[direction]));
            let is_drawn = COMPASS.get(direction).is_some_and(|one| map.sides(&from, &to).contains(&one.1));
            prop_assert!(is_noted || is_drawn, "{} {} {}", from, names[direction], to);
        }
    }
}

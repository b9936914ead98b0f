//! Rooms, their exits, and the doors that two exits share.

use std::collections::HashMap;

use ager_editor_format::markup::Node;

use super::{Writer, text, variable};
use crate::diku::areas::{Closure, DIRECTIONS, Exit, Room, Vnum, opposite};

const CARRIED: [&str; 4] = ["dark", "peaceful", "no-mob", "no-recall"];

/// A room and a direction.
type Side = (Vnum, usize);

impl Writer<'_> {
    /// By zone.
    pub(super) fn rooms(&mut self) -> Vec<Vec<Node>> {
        let mut zones: Vec<_> = self.areas.zones.iter().map(|_| Vec::new()).collect();
        let mut doors = HashMap::new();
        for (vnum, room) in &self.areas.rooms {
            zones[room.entry.zone].push(self.room(*vnum, room, &mut doors));
        }
        zones
    }

    fn room(&mut self, vnum: Vnum, room: &Room, doors: &mut HashMap<Side, String>) -> Node {
        let (entry, mut lost) = (&room.entry, Vec::new());
        let mut node = Node::new("room")
            .with("id", &self.ids.rooms[&vnum])
            .unless_empty("name", self.plain(&entry.name))
            .unless("dark", entry.has("dark"), false)
            .unless("safe", entry.has("peaceful"), false)
            .unless("no-wandering", entry.has("no-mob"), false);
        node.children.extend(self.prose("description", &entry.description));
        node.children.extend(entry.has("no-recall").then(|| variable("no_recall", true)));
        for (&direction, exit) in &room.exits {
            let name = DIRECTIONS[direction];
            let Some(to) = exit.to.and_then(|to| self.ids.rooms.get(&to)) else {
                lost.extend(
                    exit.to.map(|to| {
                        format!("exit {name} to room {to}, which is not among the files")
                    }),
                );
                node.children
                    .extend(self.detail(&format!("{name} {}", exit.keywords), &exit.description));
                continue;
            };
            let way = Node::new("exit").with("dir", name).with("to", to).unless(
                "scenery",
                exit.is_hidden,
                false,
            );
            let door = exit.has_door.then(|| self.door((vnum, direction), exit, doors, &mut lost));
            let view = text::with_prose(
                Node::new("answer").with("to", "peer"),
                &exit.description,
                self.areas.family,
            );
            node.children
                .push(Node { children: view.into_iter().collect(), ..way.maybe("door", door) });
            self.exit_count += 1;
        }
        node.children
            .extend(entry.extras.iter().filter_map(|(words, text)| self.detail(words, text)));
        let placed = self.population.in_rooms.get(&vnum).into_iter().flatten();
        node.children.extend(placed.map(|index| self.placed(*index)));
        let owner = format!("room {vnum} ({})", self.ids.rooms[&vnum]);
        node.children.extend(self.set_aside(&owner, entry, &CARRIED, lost));
        node
    }

    /// Returns its id. The way back has the same door, if it has one and leads here.
    fn door(
        &mut self,
        side: Side,
        exit: &Exit,
        doors: &mut HashMap<Side, String>,
        lost: &mut Vec<String>,
    ) -> String {
        if let Some(id) = doors.remove(&side) {
            return id;
        }
        let (room, direction) = side;
        let far_side = (exit.to.unwrap_or(room), opposite(direction));
        let back = self.areas.rooms.get(&far_side.0).and_then(|far| far.exits.get(&far_side.1));
        let back = back.filter(|back| back.has_door && back.to == Some(room));
        let sides = [Some(side), back.map(|_| far_side)];
        let closures =
            sides.map(|side| side.and_then(|side| self.population.doors.get(&side).copied()));
        let closure = [Closure::Locked, Closure::Closed]
            .into_iter()
            .find(|one| closures.contains(&Some(*one)));
        let other_key = back.and_then(|back| back.key);
        if exit.key.zip(other_key).is_some_and(|(one, other)| one != other) {
            lost.push(format!("the other side's own key to the door {}", DIRECTIONS[direction]));
        }
        let words = format!("{} {}", exit.keywords, back.map_or("", |back| &back.keywords));
        let words = text::keywords(&words, self.areas.family);
        let name = words.split(' ').next().filter(|name| !name.is_empty()).unwrap_or("door");
        let mut others: Vec<_> = words.split_whitespace().chain(["door"]).collect();
        others.sort_unstable();
        others.dedup();
        others.retain(|word| *word != name);
        let id = self.ids.claim(
            &format!("{}-{}", DIRECTIONS[direction], text::slug(name)),
            "door",
            &room.to_string(),
        );
        let node =
            Node::new("door").with("id", &id).with("name", name).with("words", others.join(" "));
        let node =
            self.with_closure(node, closure.unwrap_or_default(), exit.key.or(other_key), lost);
        self.models[self.areas.rooms[&room].entry.zone].push(node);
        doors.extend(back.map(|_| (far_side, id.clone())));
        id
    }
}

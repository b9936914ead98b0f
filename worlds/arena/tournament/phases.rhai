// A phase of the play-off: ranking the sides, resting one, and pairing the others.

fn open_phase() {
    if self.contenders.len() == 1 { return close_playoff(self.contenders[0].side); }
    self.phase += 1;
    let ranked = ranking();
    proclaim("phase", #{ number: self.phase });
    for (entry, place) in ranked { proclaim("rank", #{ number: place + 1, side: seats_of(entry.side), value: entry.marks[0] }); }
    if ranked.len() % 2 == 1 {
        let resting = rest_one(ranked);
        ranked = ranked.filter(|entry| entry.side != resting);
    }
    for place in range(0, ranked.len(), 2) {
        let sides = [ranked[place].side, ranked[place + 1].side];
        for own in [0, 1] { update(contender_of(sides[own]) + #{ opponent: sides[1 - own] }); }
        proclaim("series", #{ side: seats_of(sides[0]), other: seats_of(sides[1]) });
        open_series_bout(sides[0], self.bouts.len() + 1);
    }
}

fn worth(contender) { contender.queue.reduce(|sum, figure| sum + value(figure), 0) }

// What is unspent, and what the items in its queue cost.
fn wealth(contender) {
    seats_of(contender.side).reduce(|sum, seat| sum + seat.money, 0)
        + contender.queue.reduce(|sum, figure| sum + cost_of_items(figure), 0)
}

// Best first, by value, then money, then maximum HP, then the seed.
fn ranking() {
    let ranked = shuffled(self.contenders).map(|contender, luck| #{
        side: contender.side,
        has_rested: contender.has_rested,
        marks: [worth(contender), wealth(contender), contender.queue.reduce(|sum, figure| sum + figure.max_hp, 0), luck],
    });
    ranked.sort(|one, other| {
        let step = [0, 1, 2, 3].find(|step| one.marks[step] != other.marks[step]) ?? 0;
        other.marks[step] - one.marks[step]
    });
    ranked
}

// The last of those that have not rested. Each step of a tie-break is told.
fn rest_one(ranked) {
    let unrested = ranked.filter(|entry| !entry.has_rested);
    let tied = if unrested.is_empty() { ranked } else { unrested };
    let last = tied[-1];
    if last.side != ranked[-1].side { proclaim("rest.had", #{ side: seats_of(ranked[-1].side) }); }
    for (measure, step) in ["value", "money", "hp", "seed"] {
        let amount = last.marks[step];
        tied = tied.filter(|entry| entry.marks[step] == amount);
        if tied.len() == 1 {
            proclaim("rest.by-" + measure, #{ side: seats_of(last.side), amount: amount });
            break;
        }
        let level = seats().filter(|seat| tied.some(|entry| entry.side == seat.side));
        proclaim("rest.level-" + measure, #{ seats: level, amount: amount });
    }
    update(contender_of(last.side) + #{ has_rested: true });
    last.side
}

fn close_playoff(winner) {
    for seat in seats().filter(|seat| seat.side != winner) { seat.bearer.hp = 0; }
    is_settled();
}

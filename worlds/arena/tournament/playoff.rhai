// The play-off: the blind pick, the queues, and a series between two of them.

fn open_picking() {
    proclaim("play-off.opens", #{ round: self.round });
    let sides = living_sides();
    let pickers = seats().filter(|seat| seat.side in sides);
    await_seats("picking", pickers, "open_playoff");
    for seat in shuffled(pickers) {
        let pairs = pairs_of(seat);
        seat.fielded = pairs[0];
        let person = person_at(seat);
        if person == () || pairs.len() == 1 { decided(seat); continue; }
        let choices = pairs.map(|pair| person.message("tournament.play-off.pair", #{
            one: pair[0], value: value(pair[0]), other: pair[1], other_value: value(pair[1]),
        }));
        person.offer(timed(person, person.message("tournament.play-off.pick"), 30), choices, seconds(30), "take_pick", [seat, pairs]);
    }
}

// Its two most valuable come first.
fn pairs_of(seat) {
    let figures = by_value(living_figures(seat));
    figures.reverse();
    if figures.len() <= 2 { return [figures]; }
    let pairs = [];
    for (one, place) in figures {
        for other in figures.extract(place + 1) { pairs.push([one, other]); }
    }
    pairs
}

fn take_pick(person, choice, seat, pairs) {
    seat.fielded = pairs[choice ?? 0];
    decided(seat);
}

// The queues are of copies, so nothing is written to the world until the end.
fn open_playoff() {
    self.stage = "play-off";
    self.contenders = living_sides().map(|side| {
        let figures = [];
        for seat in seats_of(side) { figures += seat.fielded; }
        let bearers = seats_of(side).map(|seat| seat.bearer).filter(|bearer| bearer.hp > 0);
        let queue = (by_value(figures) + by_value(bearers)).map(|figure| figure.copy());
        #{ side: side, queue: queue, has_rested: false, opponent: () }
    });
    for contender in self.contenders {
        proclaim("queue", #{ side: seats_of(contender.side), figures: contender.queue, value: worth(contender) });
    }
    open_phase();
}

fn contender_of(side) { self.contenders.find(|contender| contender.side == side) }

fn update(changed) { self.contenders = self.contenders.map(|one| if one.side == changed.side { changed } else { one }); }

// The zone closes on every bout of a series, since none may be drawn.
fn open_series_bout(side, number) {
    let contender = contender_of(side);
    open_bout([contender.queue[0], contender_of(contender.opponent).queue[0]], true, number);
}

fn settle_series_bout(sources, hps, number) {
    let pair = sources.map(|figure| contender_of(figure.get("seat").side));
    for place in [0, 1] {
        if hps[place] > 0 { sources[place].hp = hps[place]; } else { pair[place].queue.shift(); }
        update(pair[place]);
    }
    let loser = pair.find(|contender| contender.queue.is_empty());
    if loser == () { return open_series_bout(pair[0].side, number); }
    let winner = contender_of(loser.opponent);
    winner.opponent = ();
    update(winner);
    self.contenders = self.contenders.filter(|contender| contender.side != loser.side);
    proclaim("series.won", #{ side: seats_of(winner.side), loser: seats_of(loser.side) });
    if self.bouts.is_empty() { self.after(seconds(2), "open_phase"); }
}

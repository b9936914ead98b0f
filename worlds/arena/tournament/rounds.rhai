// A round: every seat gives its orders, and then the bouts are fought side by side.

fn open_round() {
    if awaits_people() { return self.after(seconds(1), "open_round"); }
    if self.limit > 0 && self.round >= self.limit { return open_picking(); }
    self.round += 1;
    announce("round", #{ round: self.round });
    if self.round == self.zone_round { announce("zone-now", #{ round: self.round }); }
    let able = able_seats();
    await_seats("orders", able, "pair_seats");
    for seat in shuffled(able) { offer_fighters(seat); }
}

// When everyone is gone at once, as after a restart, they get a while to come back.
fn awaits_people() {
    let taken = seats().filter(|seat| seat.person != ());
    if taken.is_empty() || taken.some(|seat| person_at(seat) != ()) {
        self.seconds_awaited = 0;
        return false;
    }
    self.seconds_awaited += 1;
    self.seconds_awaited <= settings().seconds_to_return
}

// A seat that has lost its bearer fights on while its side has one.
fn able_seats() {
    let sides = living_sides();
    seats().filter(|seat| seat.side in sides && (is_alive(seat.bearer) || !living_figures(seat).is_empty()))
}

fn rivals_of(seat) { able_seats().filter(|other| other.side != seat.side) }

fn fighters_of(seat) { living_figures(seat) + [seat.bearer].filter(|bearer| bearer.hp > 0) }

fn offer_fighters(seat) {
    let person = person_at(seat);
    let fighters = fighters_of(seat);
    if person == () || fighters.len() == 1 { return take_fighter(person, if person != () { 0 }, seat); }
    let choices = fighters.map(|figure| figure_in_words(person, figure));
    put_to(person, person.message("tournament.orders.fighter"), choices, "take_fighter", [seat]);
}

fn take_fighter(person, choice, seat) {
    if choice == () {
        // The computer risks its bearer last.
        seat.fighter = by_value(living_figures(seat)).pop() ?? seat.bearer;
        return take_rival(person, (), seat);
    }
    seat.fighter = fighters_of(seat)[choice];
    let choices = rivals_of(seat).map(|rival| rival.name_for(person)) + [person.message("tournament.orders.nobody")];
    put_to(person, person.message("tournament.orders.rival", #{ figure: seat.fighter }), choices, "take_rival", [seat]);
}

fn take_rival(person, choice, seat) {
    let rivals = rivals_of(seat);
    seat.rival = if choice == () { any_of(rivals) } else { rivals.get(choice) };
    decided(seat);
}

// Challenges are heard in an order drawn by the seed. A seat fights once a round, so a challenger
// whose rival is taken meets another, if one is free.
fn pair_seats() {
    self.stage = "bouts";
    let free = shuffled(able_seats());
    for seat in free.filter(|seat| seat.rival != ()) {
        let rivals = free.filter(|other| other.side != seat.side);
        if seat !in free || rivals.is_empty() { continue; }
        let rival = if seat.rival in rivals { seat.rival } else { any_of(rivals) };
        free = free.filter(|other| other != seat && other != rival);
        open_bout([seat.fighter, rival.fighter], self.zone_round > 0 && self.round >= self.zone_round, self.bouts.len() + 1);
    }
    if self.bouts.is_empty() {
        announce("no-challenge", #{});
        self.after(seconds(2), "open_round");
    } else if !free.is_empty() {
        announce("sits-out", #{ seats: seats().filter(|seat| seat in free) });
    }
}

// The wounds are now the figures' own.
fn settle_round_bout(sources, hps) {
    let sides = living_sides();
    for (figure, place) in sources { figure.hp = hps[place]; }
    let left = living_sides();
    for side in sides.filter(|side| side !in left) { proclaim("falls", #{ side: seats_of(side), round: self.round }); }
    if !is_settled() && self.bouts.is_empty() { self.after(seconds(2), "open_round"); }
}

// Taking seats, choosing the terms, and beginning.

fn setup() { self.setup ?? entity(settings().setups[0]) }

fn deal_sides() {
    for (seat, place) in seats() {
        seat.side = 1 + if self.side_count == 0 { place } else { place % self.side_count };
    }
}

fn free_absent_seats() {
    for seat in seats() { seat.person = person_at(seat); }
}

// During a game, a person can take over from the computer.
fn take_seat(person, text) {
    let number = if text != () { number_in(text, 1, 6) ?? 1 + seats().index_of(|seat| begins(seat.name_for(person), text)) };
    let is_open = self.stage == "lobby";
    if is_open { free_absent_seats(); }
    let own = seat_of(person);
    if own != () && (number == () || !is_open) { refuse(person, "seated-already", #{ seat: own }); }
    if is_open && number == () && self.seat_count < 6 && seats().all(|seat| seat.person != ()) {
        self.seat_count += 1;
    }
    let seat = seats().find(|seat, place| {
        seat.person == () && (number == () || number == place + 1) && (is_open || seat.side in living_sides())
    });
    if seat == () { refuse(person, "no-seat", #{}); }
    if own != () { own.person = (); }
    seat.person = person;
    person.stands_by = !is_open;
    for other in audience() { inform(other, if other == person { "you-sit" } else { "sits" }, #{ person: person, seat: seat }); }
}

fn give_up_seat(person) {
    let seat = seat_of(person);
    if seat == () { refuse(person, "not-seated", #{}); }
    seat.person = ();
    person.steer(());
    person.stands_by = false;
    announce("withdraws", #{ seat: seat });
    if self.stage != "lobby" { inform(person, "may-return", #{}); }
    person.end_offer();
}

// While anyone is seated, the terms are theirs to choose.
fn require_say(person) {
    if self.stage != "lobby" { refuse(person, "under-way", #{}); }
    free_absent_seats();
    if seat_of(person) == () && seats().some(|seat| seat.person != ()) { refuse(person, "not-seated", #{}); }
}

fn show_terms(chooser) {
    let readers = audience();
    for person in readers + [chooser].filter(|one| one !in readers) { show_lobby(person); }
}

fn choose_seats(person, count) {
    require_say(person);
    let least = 1;
    for (seat, place) in seats() { if seat.person != () { least = place + 1; } }
    if count < least || count > 6 { refuse(person, "range", #{ least: least, most: 6 }); }
    self.seat_count = count;
    if self.side_count >= count { self.side_count = 0; }
    show_terms(person);
}

fn choose_sides(person, count) {
    require_say(person);
    let least = min(2, self.seat_count);
    if count < least || count > self.seat_count { refuse(person, "range", #{ least: least, most: self.seat_count }); }
    self.side_count = if count == self.seat_count { 0 } else { count };
    show_terms(person);
}

fn choose_setup(person, text) {
    require_say(person);
    let all = settings().setups.map(|id| entity(id));
    let chosen = all.find(|one| text != () && (begins(one.name_for(person), text) || begins(one.id, text)));
    if chosen == () { refuse(person, "setups", #{ setups: all }); }
    self.setup = chosen;
    show_terms(person);
}

fn choose_zone(person, text) {
    require_say(person);
    let zone = ["auto", "always", "never"].find(|word| is_word(person, word, text)) ?? number_in(text, 1, 150);
    if zone == () { refuse(person, "zones", #{}); }
    self.zone = zone;
    show_terms(person);
}

fn choose_limit(person, text) {
    require_say(person);
    let limit = if is_word(person, "none", text) { 0 } else { number_in(text, 10, 150) };
    if limit == () { refuse(person, "limits", #{}); }
    self.limit = limit;
    show_terms(person);
}

// Three letters are enough, so accents further on do not matter.
fn begins(word, text) { text.len() >= 3 && word.to_lower().starts_with(text.to_lower().sub_string(0, 3)) }

fn is_word(person, word, text) { begins(word, text) || begins(person.message("tournament.word." + word), text) }

fn number_in(text, least, most) {
    let number = ();
    try { number = parse_int(text); } catch { return; }
    if number >= least && number <= most { number }
}

fn ask_to_begin(person) {
    require_say(person);
    person.stands_by = true;
    if seat_of(person) == () { person.set("tournament_watches", true); }
    begin();
}

fn begin() {
    self.history = [];
    self.round = 0;
    self.phase = 0;
    self.seconds_awaited = 0;
    self.zone_round = switch self.zone { "auto" => automatic_round(), "always" => 1, "never" => 0, _ => self.zone };
    deal_sides();
    for seat in seats().filter(|seat| seat.person != ()) { seat.person.stands_by = true; }
    announce("begins", #{ seats: seats() });
    proclaim(if self.zone_round == 0 { "zone-never" } else { "zone-from" }, #{ round: self.zone_round });
    if self.limit > 0 { proclaim("limit-is", #{ round: self.limit }); }
    open_market();
}

// 60% of the median number of rounds, which is listed for two seats and up.
fn automatic_round() {
    max(1, (6 * setup().medians[max(self.seat_count - 2, 0)] + 5) / 10)
}

// `ager simulate` passes its `--set` values.
fn on_simulate(terms) {
    for name in terms.keys() {
        if name !in ["seats", "sides", "setup", "zone", "limit"] {
            throw `there is no setting "${name}"; there are seats, sides, setup, zone and limit`;
        }
    }
    let in_range = |name, number, least, most| {
        if type_of(number) != "i64" || number < least || number > most { throw `${name} must be from ${least} to ${most}`; }
        number
    };
    self.seat_count = in_range.call("seats", terms.seats ?? random(2, 6), 1, 6);
    if "sides" in terms { self.side_count = in_range.call("sides", terms.sides, 2, self.seat_count); }
    if "setup" in terms { self.setup = entity(terms.setup); }
    if "zone" in terms {
        self.zone = if terms.zone in ["auto", "always", "never"] { terms.zone } else { in_range.call("zone", terms.zone, 1, 150) };
    }
    if "limit" in terms && terms.limit != "none" { self.limit = in_range.call("limit", terms.limit, 10, 150); }
    begin();
}

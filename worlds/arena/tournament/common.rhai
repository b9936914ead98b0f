// Seats, sides and values, and waiting for every seat to decide.

fn settings() { entity("tournament-settings") }

fn seconds(count) { count * settings().units_per_second }

fn seats() {
    let all = [];
    for number in 1..=self.seat_count { all.push(entity(`seat-${number}`)); }
    all
}

fn seats_of(side) { seats().filter(|seat| seat.side == side) }

fn seat_of(person) { seats().find(|seat| seat.person == person) }

// Its person, unless they have left. Otherwise the computer plays it.
fn person_at(seat) { if seat.person in world.players { seat.person } }

fn is_alive(figure) { figure.hp > 0 }

fn living_figures(seat) { seat.figures.filter(|figure| figure.hp > 0) }

fn living_bearers() { seats().map(|seat| seat.bearer).filter(|bearer| bearer.hp > 0) }

fn living_sides() {
    let sides = living_bearers().map(|bearer| bearer.get("seat").side);
    sides.sort();
    sides.dedup();
    sides
}

fn cost_of_items(figure) { figure.items.reduce(|sum, item| sum + (item.get("cost") ?? 0), 0) }

// Its cost and its items', by its share of HP left, to the nearest whole number.
fn value(figure) {
    let whole = figure.get("cost") + cost_of_items(figure);
    (2 * whole * max(figure.hp, 0) + figure.max_hp) / (2 * figure.max_hp)
}

// From least to most valuable. The seed breaks ties.
fn by_value(figures) {
    let ranked = shuffled(figures).map(|figure, luck| [value(figure), luck, figure]);
    ranked.sort(|one, other| if one[0] == other[0] { one[1] - other[1] } else { one[0] - other[0] });
    ranked.map(|entry| entry[2])
}

fn shuffled(list) {
    let mixed = [];
    for one in list { mixed.insert(random(0, mixed.len()), one); }
    mixed
}

fn any_of(list) { list[random(0, list.len() - 1)] }

// Once each of these seats has called `decided`, the function `next_step` runs.
fn await_seats(stage, deciders, next_step) {
    self.stage = stage;
    self.next_step = next_step;
    for seat in deciders { seat.is_deciding = true; }
}

fn decided(seat) {
    seat.is_deciding = false;
    if seats().all(|one| !one.is_deciding) { self.after(1, self.next_step); }
}

// The function gets the person, the place of their choice or (), and the arguments.
fn put_to(person, question, choices, function, arguments) {
    person.offer(timed(person, question, settings().seconds_to_choose), choices, seconds(settings().seconds_to_choose), function, arguments);
}

// Time stands still for someone who plays alone.
fn timed(person, question, count) {
    if world.hosted { person.message("tournament.timed", #{ question: question, seconds: count }) } else { question }
}

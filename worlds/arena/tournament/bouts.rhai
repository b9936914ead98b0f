// Opening bouts, hearing how they ended, and who watches which.

fn new_venue(last, number) {
    let others = settings().venues.filter(|id| last == () || id != last.original.id);
    let venue = create(any_of(if others.is_empty() { settings().venues } else { others }));
    venue.number = number;
    self.bouts += [venue];
    venue
}

fn open_bout(sources, has_zone, number) {
    let venue = new_venue((), number);
    announce("bout", matchup(sources) + #{ number: number, venue: venue });
    venue.admit(sources);
    venue.start(has_zone);
    seat_watchers();
}

fn matchup(sources) {
    #{ one: sources[0], seat: sources[0].get("seat"), other: sources[1], other_seat: sources[1].get("seat") }
}

fn bout_ended(venue, hps) {
    self.bouts = self.bouts.filter(|other| other != venue);
    let sources = venue.sources;
    let survivors = [0, 1].filter(|place| hps[place] > 0);
    record("bout", ["both die", "a win", "a draw"][survivors.len()]);
    if survivors.len() == 1 {
        let winner = survivors[0];
        announce("wins-bout", matchup([sources[winner], sources[1 - winner]]) + #{ hp: hps[winner] });
    } else {
        announce(if survivors.is_empty() { "both-die" } else { "draw" }, matchup(sources));
    }
    if survivors.is_empty() && are_last_bearers(sources) {
        hps = after_double_death(venue);
    }
    if hps != () {
        if self.stage == "play-off" { settle_series_bout(sources, hps, venue.number); } else { settle_round_bout(sources, hps); }
    }
    seat_watchers();
}

fn are_last_bearers(sources) {
    if self.stage == "play-off" {
        sources.all(|figure| contender_of(figure.get("seat").side).queue.len() == 1)
    } else {
        living_bearers().all(|bearer| bearer in sources)
    }
}

// Opens a coup de grace or, when there have been ten, gives the HP with which the two are left.
fn after_double_death(venue) {
    let sources = venue.sources;
    let entered = venue.entered;
    let favourite = if entered[0] != entered[1] { if entered[0] > entered[1] { 0 } else { 1 } };
    let blanks = if favourite != () { #{ one: sources[favourite], hp: entered[favourite], other_hp: entered[1 - favourite] } };
    if venue.rematch >= 10 {
        let winner = favourite ?? random(0, 1);
        proclaim(if favourite == () { "coup.by-seed" } else { "coup.by-hp" }, blanks ?? #{ one: sources[winner] });
        return [0, 1].map(|place| if place == winner { 1 } else { 0 });
    }
    let next = new_venue(venue, venue.number);
    proclaim("coup.opens", matchup(sources) + #{ venue: next, number: venue.rematch + 1 });
    if has_person(sources) { announce(if favourite == () { "coup.level" } else { "coup.favours" }, blanks ?? #{}); }
    next.admit(sources);
    next.count_down(venue.rematch + 1, entered);
}

fn has_person(sources) { sources.some(|figure| person_at(figure.get("seat")) != ()) }

// With no number, it switches following the bouts on or off.
fn choose_bout(person, number) {
    let watches = number != () || person.get("tournament_watches") != true;
    let chosen = self.bouts.find(|venue| venue.number == number);
    if number != () && chosen == () { refuse(person, "no-such-bout", #{}); }
    person.set("tournament_watches", watches);
    inform(person, if watches { "watching" } else { "not-watching" }, #{});
    person.watch(());
    if chosen != () { show_to(person, chosen); }
    if watches && self.stage != "lobby" { person.stands_by = true; }
    seat_watchers();
}

fn show_to(person, venue) {
    if person.steered != () { return; }
    person.watch(venue);
    inform(person, "turns-to", matchup(venue.sources));
}

fn seat_watchers() {
    for person in audience().filter(|person| person.watched !in self.bouts) {
        person.watch(());
        if person.get("tournament_watches") == true && !self.bouts.is_empty() { show_to(person, self.bouts[0]); }
    }
}

fn take_reins(person) {
    if !self.bouts.some(|venue| venue.hand_back(person)) { refuse(person, "no-fighter", #{}); }
}

fn give_in(person) {
    if !self.bouts.some(|venue| venue.accept_surrender(person)) { refuse(person, "coup.not-now", #{}); }
}

// What the referee tells the stands.

fn audience() {
    let stands = room(settings().stands);
    world.players.filter(|person| person.room == stands || person.stands_by || seat_of(person) != ())
}

fn inform(person, key, blanks) { person.tell(person.message("tournament." + key, blanks), "information"); }

fn refuse(person, key, blanks) {
    person.tell(person.message("tournament." + key, blanks), "denial");
    end();
}

fn announce(key, blanks) {
    for person in audience() { person.tell(person.message("tournament." + key, blanks), "story"); }
}

// The same, for what belongs in the bracket.
fn proclaim(key, blanks) {
    self.history += [[key, blanks]];
    for person in audience() { person.tell(person.message("tournament." + key, blanks), "important"); }
}

fn figure_in_words(person, figure) {
    person.message("tournament.figure", #{
        figure: figure, kind: figure.original, gear: figure.items,
        hp: figure.hp, most: figure.max_hp, value: value(figure),
    })
}

fn show_bracket(person) {
    for entry in self.history { inform(person, entry[0], entry[1]); }
    if self.stage == "lobby" { return show_lobby(person); }
    if self.stage == "play-off" {
        for contender in self.contenders {
            inform(person, "queue", #{ side: seats_of(contender.side), figures: contender.queue, value: worth(contender) });
        }
    } else {
        inform(person, "standings", #{ round: max(self.round, 1) });
        let sides = living_sides();
        for seat in seats().filter(|seat| seat.side in sides) { show_company(person, seat); }
    }
    for venue in self.bouts {
        let fighters = venue.fighters;
        inform(person, "in-progress", #{
            number: venue.number, venue: venue, one: fighters[0], other: fighters[1],
            hp: max(fighters[0].hp, 0), other_hp: max(fighters[1].hp, 0),
        });
    }
}

fn show_company(person, seat) {
    show_seat(person, seat);
    for figure in [seat.bearer].filter(|bearer| bearer.hp > 0) + living_figures(seat) {
        person.tell("  " + figure_in_words(person, figure), "information");
    }
}

fn show_seat(person, seat) {
    let key = if seat.person == person { "seat.yours" } else if seat.person == () { "seat.computer" } else { "seat.person" };
    inform(person, key, #{ seat: seat, side: seat.side, person: seat.person ?? seat });
}

fn show_lobby(person) {
    deal_sides();
    inform(person, "lobby", #{
        setup: setup(), budget: setup().budget,
        zone: if type_of(self.zone) == "string" { person.message("tournament.word." + self.zone) } else { self.zone },
        limit: if self.limit == 0 { person.message("tournament.word.none") } else { self.limit },
    });
    for seat in seats() { show_seat(person, seat); }
}

// The end of a game.

// Ends the game if only one side stands, and returns whether it did.
fn is_settled() {
    let sides = living_sides();
    if sides.len() > 1 { return false; }
    for venue in self.bouts { venue.clear(); }
    self.bouts = [];
    self.contenders = [];
    let winners = seats().filter(|seat| seat.side in sides);
    proclaim("champion", #{ side: winners });
    record("rounds", self.round);
    record("sides left", sides.len());
    record("ending", if self.stage == "play-off" { "play-off" } else { "rounds" });
    for seat in winners { record(`winner of ${self.seat_count}`, seat.id); }
    self.stage = "lobby";
    for person in world.players { person.stands_by = false; }
    seat_watchers();
    for seat in seats().filter(|seat| person_at(seat) != ()) { settings().conclude(seat.person, seat in winners); }
    end_simulation();
    true
}

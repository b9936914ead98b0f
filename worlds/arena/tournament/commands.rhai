// The world hands the tournament's verbs to its referee.

fn do_tournament_join(actor, text) { entity("tournament").take_seat(tournament_person(actor), text); }
fn do_tournament_withdraw(actor) { entity("tournament").give_up_seat(tournament_person(actor)); }
fn do_tournament_seats(actor, number) { entity("tournament").choose_seats(actor, number); }
fn do_tournament_sides(actor, number) { entity("tournament").choose_sides(actor, number); }
fn do_tournament_setup(actor, text) { entity("tournament").choose_setup(actor, text); }
fn do_tournament_zone(actor, text) { entity("tournament").choose_zone(actor, text); }
fn do_tournament_limit(actor, text) { entity("tournament").choose_limit(actor, text); }
fn do_tournament_begin(actor) { entity("tournament").ask_to_begin(actor); }
fn do_tournament_bracket(actor) { entity("tournament").show_bracket(tournament_person(actor)); }
fn do_tournament_watch(actor, number) { entity("tournament").choose_bout(tournament_person(actor), number); }
fn do_tournament_steer(actor) { entity("tournament").take_reins(tournament_person(actor)); }
fn do_tournament_surrender(actor) { entity("tournament").give_in(tournament_person(actor)); }
fn do_tournament_rules(actor) { actor.tell(actor.message("tournament.rules"), "information"); }

// In a bout, it is the fighter who acts.
fn tournament_person(actor) { actor.steerer ?? actor }

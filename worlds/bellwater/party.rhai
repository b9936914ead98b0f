// On a server, nobody waits for a reset because someone else has carried off the rope: while a
// player in its room lacks an essential thing, there is one to be found at its `home`.

fn restock(place) {
    if !world.hosted { return; }
    for id in world.essentials {
        let home = entity(item(id).home);
        if home != place && home.room != place { continue; }
        let wanted = place.mobiles.some(|one| one.is_player && !carries(one, id));
        if wanted && copy_in(place, id) == () { create(id).move_to(home); }
    }
}

fn on_enter(mover, place) {
    restock(mover.room);
}

fn after_take(actor) {
    restock(actor.room);
}

fn before_search(actor) {
    restock(actor.room);
}

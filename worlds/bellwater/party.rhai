// On a server, nobody waits for a reset because someone else has carried off the rope. Each item
// in the world's two lists names its `home`, where a copy is put whenever one is called for.

fn put_back(id, place) {
    let home = entity(item(id).home);
    if home.room == place && copy_in(place, id) == () { create(id).move_to(home); }
}

// An essential is there for as long as any player in the room lacks it.
fn restock(place) {
    if !world.hosted { return; }
    for id in world.essentials {
        if place.mobiles.some(|one| one.is_player && !carries(one, id)) { put_back(id, place); }
    }
}

// An extra comes back only for a first visit, or coins could be gathered without end.
fn welcome(player) {
    if !world.hosted || !player.is_player || player.has_visited(player.room) { return; }
    for id in world.extras { put_back(id, player.room); }
}

fn on_join(player) {
    welcome(player);
}

fn on_enter(mover) {
    welcome(mover);
    restock(mover.room);
}

fn after_take(actor) {
    restock(actor.room);
}

fn before_search(actor) {
    restock(actor.room);
}

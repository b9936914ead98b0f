// What every part uses.

// Says why not, and stops the hook.
fn mud_refuse(actor, key) { mud_refuse(actor, key, #{}); }

fn mud_refuse(actor, key, blanks) {
    actor.tell(actor.message(key, blanks), "denial");
    end();
}

fn mud_show(reader, key, blanks) { reader.tell(reader.message(key, blanks), "description"); }

fn mud_announce(reader, key, blanks) { reader.tell(reader.message(key, blanks), "important"); }

fn mud_money(reader, sum) {
    reader.message(if sum == 1 { "money.one" } else { "money.many" }, #{ count: sum })
}

// The room, or a creature or a thing in it, whose variable of this name is set.
fn mud_service(actor, name) {
    let here = actor.room;
    if here == () { return (); }
    for place in [here] + here.mobiles + here.items {
        if !place.is_player && (place.get(name) ?? false) != false { return place; }
    }
}

// The thing that a player has picked from a numbered list, by its number or its name.
fn mud_picked(actor, things, words) {
    for (thing, index) in things {
        if words == `${index + 1}` { return thing; }
    }
    things.find(|thing| thing.is_called(actor, words))
}

// Those of its enemies that are alive and at hand.
fn mud_foes(creature) {
    let here = creature.room;
    creature.enemies.filter(|foe| foe.room == here && foe.hp > 0)
}

// A spell's blow, which counts towards its caster's share of a victory.
fn mud_strike(attacker, victim, damage) {
    attacker.add_enemy(victim);
    victim.hurt(damage, attacker);
    entity("mud-common").note_harm(attacker, victim, damage);
}

// Each player who has a part in a creature's death, with their share of it from 0 to 1.
fn mud_victors(creature, killer) { entity("mud-common").victors(creature, killer) }

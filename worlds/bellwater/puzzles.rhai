// What all the puzzles share. Progress is kept as awards, which belong to the player, so that
// the same files serve one player or many.

fn refuse(actor, text) {
    actor.tell(text, "denial");
    end();
}

// The copy of an item that a holder has, at any depth, or (). Bought, given and restocked things
// are copies, so it is the `original` that counts.
fn copy_in(holder, id) {
    for thing in holder.items {
        let found = if thing.original.id == id { thing } else { copy_in(thing, id) };
        if found != () { return found; }
    }
}

fn carries(actor, id) {
    copy_in(actor, id) != ()
}

// Characters give out copies, and give again to anyone who has lost theirs.
fn hand_over(actor, id) {
    if carries(actor, id) { return; }
    let gift = create(id);
    gift.move_to(actor);
    actor.report("gift", #{ item: gift });
}

// An exit with a `needs` variable is barred to whoever lacks that award, and one with a `guard`
// to whoever has yet to get past that creature.
fn before_go(actor, exit) {
    let needs = exit.get("needs");
    if needs != () && !actor.has_award(needs) {
        actor.report("barred." + needs);
        end();
    }
    let guard = exit.get("guard");
    if guard != () { challenge(actor, mobile(guard)); }
}

// A thing with a `wants` list has an `accept(actor, item)` function. Players have many ways to
// say "bring these two together", and they all end up here.
fn bring_together(actor, first, second) {
    if first == () { return; }
    for place in actor.room.items + actor.room.mobiles {
        let wants = place.get("wants");
        if wants == () { continue; }
        for pair in [[first, second], [second, first]] {
            let tool = pair[0];
            if tool == () || tool.original.id !in wants || (pair[1] != () && pair[1] != place) { continue; }
            if !actor.encloses(tool) && !actor.act("take", tool) { end(); }
            if place.kind != "mobile" { actor.report("deed", #{ item: place }); }
            place.accept(actor, tool);
            end();
        }
    }
}

fn before_use(actor, first, second) { bring_together(actor, first, second); }
fn before_put(actor, first, second) { bring_together(actor, first, second); }
fn before_fit(actor, first, second) { bring_together(actor, first, second); }
fn before_tie(actor, first, second) { bring_together(actor, first, second); }
fn before_turn(actor, first, second) { bring_together(actor, first, second); }
fn before_give(actor, first, second) { bring_together(actor, first, second); }
fn before_show(actor, first, second) { bring_together(actor, first, second); }
fn before_throw(actor, first, second) { bring_together(actor, first, second); }
fn before_grease(actor, first, second) { bring_together(actor, first, second); }

// For "turn windlass", when the player has the tool and does not trouble to name it.
fn work_with(actor, id, otherwise) {
    let tool = copy_in(actor, id);
    if tool == () { refuse(actor, otherwise); }
    self.accept(actor, tool);
    end();
}

// "Subir {item}" would steal "sube la escalera" from the exits, so the Spanish grammar of `wind`
// spells out its nouns, and the machine is found here.
fn before_wind(actor, thing) {
    if thing != () { return; }
    for machine in actor.room.items {
        if machine.get("wants") != () {
            actor.act("wind", machine);
            end();
        }
    }
}

fn do_heal(actor, patient) {
    if spell("mend") !in actor.spells {
        refuse(actor, #{
            en: "You know no charm for that yet. Food helps, and so does sleep.",
            es: "Aún no sabes ningún ensalmo para eso. Comer ayuda, y dormir también.",
        });
    }
    if patient == () || patient == actor { actor.cast(spell("mend")); } else { actor.cast(spell("mend"), patient); }
}

fn rest(actor) {
    actor.hp = actor.max_hp;
    actor.mp = actor.max_mp;
}

fn sleep_here(actor) {
    rest(actor);
    actor.tell(#{
        en: "You doze, and dream of rain on a roof. You wake with all your strength.",
        es: "Das una cabezada y sueñas con lluvia en un tejado. Despiertas con todas tus fuerzas.",
    });
}

// The rhythm of every fight: a foe answers each blow at once, and is then slow to recover. So the
// way to win is to strike, defend, and strike again. Left to the stock rules, whoever landed the
// first blow could keep the other stunned.

fn is_foe(creature) {
    creature.get("worth") != ()
}

fn is_heavy(weapon) {
    weapon != () && weapon.get("heavy") == true
}

// Stops a player who has yet to beat this foe, if it is here, and starts the fight.
fn challenge(actor, foe) {
    if foe.room != actor.room || actor.has_award(foe.id) { return; }
    actor.report("barred." + foe.id);
    foe.add_enemy(actor);
    if foe.activity == "idle" { answer_blow(foe, actor); }
    end();
}

// Only foes can be fought, so that no character whom others need is ever killed.
fn before_attack(actor, victim) {
    if actor.is_player && victim != () && victim.kind == "mobile" && !victim.is_player && !is_foe(victim) {
        refuse(actor, #{
            en: "You came here about a bell, not to pick quarrels.",
            es: "Has venido por una campana, no a buscar pelea.",
        });
    }
}

// Each of a foe's weapons has a message that shows whether to block or dodge.
fn report_attack(actor, victim, weapon) {
    if !is_foe(actor) { return; }
    actor.report("tell." + weapon.get("tell"), #{ target: victim });
    end();
}

// Wind-ups vary, and a heavy one could leave too little time for the dodge that it calls for.
fn after_attack(actor, victim, weapon) {
    if !is_heavy(weapon) || actor.activity != "attacking" { return; }
    if actor.time_left("state") < 22 { actor.set_timer("state", 22); }
}

// Foes stand their ground, which keeps a fight short and its text about the player's choices.
fn before_dodge(actor) {
    if is_foe(actor) { end(); }
}

// A stock dodge works one time in five. Heavy blows cannot be blocked, but are easy to sidestep.
fn before_blow(blow) {
    if is_heavy(blow.weapon) && blow.outcome == "dodge_failed" && chance(0.9) {
        blow.attacker.report("blow.dodged", #{ target: blow.victim });
        end();
    }
}

fn after_blow(blow) {
    if is_foe(blow.victim) { answer_blow(blow.victim, blow.attacker); }
    if is_heavy(blow.weapon) && blow.outcome == "blocked" {
        blow.victim.tell(#{
            en: "(That was too heavy to block. DODGE such blows.)",
            es: "(Un golpe tan pesado no se puede parar. ESQUIVA los que vengan así).",
        }, "information");
    }
}

fn answer_blow(foe, attacker) {
    if foe.hp <= 0 || foe.room != attacker.room { return; }
    let weapons = foe.weapons;
    foe.attack(attacker, weapons[random(0, weapons.len() - 1)]);
}

// Whoever runs away is forgiven, and can come back in peace to try again.
fn on_leave(mover) {
    make_peace(mover);
}

fn make_peace(creature) {
    for enemy in creature.enemies { enemy.remove_enemy(creature); }
    creature.remove_all_enemies();
}

// A beaten player wakes at the inn with all that they carried: a corpse in a dark room, with the
// lantern in it, would be a trap.
fn before_die(creature) {
    if is_foe(creature) || creature.kind != "mobile" { return; }
    creature.report("faint");
    for foe in creature.enemies {
        if foe.enemies.len() <= 1 { foe.hp = foe.max_hp; }
    }
    make_peace(creature);
    rest(creature);
    creature.move_to(room("inn"));
    creature.report("carried-in");
    if creature.is_player { creature.show_room(); }
    end();
}

// Everyone present shares a victory. On a server the foe returns, for those who come later.
fn after_die(creature) {
    if !is_foe(creature) { return; }
    let place = room(creature.lair);
    for player in place.mobiles.filter(|one| one.is_player) {
        player.report("beaten." + creature.id);
        player.award(creature.id, creature.worth);
    }
    make_peace(creature);
    if !world.hosted { creature.set("respawn", ()); }
}

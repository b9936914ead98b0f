// A victory is shared by the harm that each did, so that the last blow steals nothing.

fn after_blow(blow) {
    if blow.damage > 0 { note_harm(blow.attacker, blow.victim, blow.damage); }
}

// The harm has been done already.
fn note_harm(attacker, victim, damage) {
    if victim.is_player { return; }
    let had = victim.hp + damage;
    // One that was whole owes nothing to an earlier fight.
    let tally = if had >= victim.max_hp { [] } else { victim.get("mud_harm") ?? [] };
    let earner = earner_for(attacker);
    if earner != () && had > 0 {
        let at = tally.index_of(|entry| entry.player == earner);
        let harm = min(damage, had);
        if at < 0 { tally.push(#{ player: earner, harm: harm }); } else { tally[at].harm += harm; }
    }
    victim.set("mud_harm", tally);
}

// What a pet does counts for its master.
fn earner_for(creature) {
    if creature == () || creature.is_player { return creature; }
    if creature.follows?.is_player ?? false { creature.follows }
}

// What each has earned is pooled with their companions, and divided by level.
fn victors(creature, killer) {
    if creature.is_player { return []; }
    let tally = creature.get("mud_harm") ?? [];
    if tally.is_empty() && earner_for(killer) != () {
        tally.push(#{ player: earner_for(killer), harm: 1 });
    }
    let total = tally.reduce(|sum, entry| sum + entry.harm, 0).to_float();
    let victors = [];
    for entry in tally {
        if entry.player.is_away { continue; }
        let party = mud_companions(entry.player);
        let levels = party.reduce(|sum, member| sum + max(1, mud_level(member)), 0);
        for member in party {
            if creature.is_work_of(member) { continue; }
            let share = entry.harm / total * max(1, mud_level(member)) / levels;
            let at = victors.index_of(|victor| victor.player == member);
            if at < 0 { victors.push(#{ player: member, share: share }); } else { victors[at].share += share; }
        }
    }
    victors
}

// What the stock spells do. Each grows with its caster's level.

fn mud_blast(caster, named, key, damage) {
    let victim = named ?? mud_foes(caster).get(0);
    if victim == () || victim.kind != "mobile" || victim == caster || victim.room != caster.room {
        return caster.report("mud.spell-wasted");
    }
    let amount = damage + mud_level(caster) * damage / 5;
    caster.report(key, #{ target: victim });
    mud_strike(caster, victim, amount);
}

fn mud_heal(caster, named, healing) {
    let patient = named ?? caster;
    if patient.kind != "mobile" || patient.hp <= 0 { return caster.report("mud.spell-wasted"); }
    patient.hp = max(patient.hp, min(patient.max_hp, patient.hp + healing + mud_level(caster) * healing / 5));
    caster.report(if patient == caster { "mud.heals-self" } else { "mud.heals" }, #{ target: patient });
}

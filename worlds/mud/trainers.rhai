fn do_mud_train(actor, words) {
    let trainer = mud_service(actor, "trains") ?? mud_refuse(actor, "mud.no-trainer");
    let skills = trainer.get("trains");
    // A builder's `/set` gives text, where an author would write a list.
    if type_of(skills) == "string" { skills = skills.split(",").map(|skill| { skill.trim(); skill }); }
    let lessons = actor.get("lessons") ?? 0;
    if words == () {
        mud_show(actor, "mud.trainer", #{ trainer: trainer, lessons: lessons });
        for skill in skills { actor.tell(`  ${name_of(actor, skill)}: ${actor.skill(skill)}`, "description"); }
        return;
    }
    let skill = skills.find(|skill| folded(name_of(actor, skill)).starts_with(folded(words)));
    if skill == () { mud_refuse(actor, "mud.not-taught", #{ trainer: trainer }); }
    if lessons < 1 { mud_refuse(actor, "mud.no-lessons"); }
    actor.set("lessons", lessons - 1);
    actor.set_skill(skill, actor.skill(skill) + mud_lesson(actor, skill));
    actor.report("mud.trained", #{ skill: name_of(actor, skill), value: actor.skill(skill) });
}

// A skill need not have a translation.
fn name_of(reader, skill) {
    try { return reader.message(`skill.${skill}`).to_lower(); } catch { return skill; }
}

fn after_die(creature, corpse) {
    if creature.is_player || corpse == () { return; }
    let written = creature.original;
    for model in written.relations("drops") {
        let percent = written.relation("drops", model);
        if percent == true || chance(percent / 100.0) { creature.stock(model).move_to(corpse); }
    }
}

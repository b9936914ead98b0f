fn on_join(player) { player.set("mud_home", player.room); }

fn do_mud_rest(actor) {
    if !mud_foes(actor).is_empty() { mud_refuse(actor, "mud.not-in-a-fight"); }
    if actor.hp >= actor.max_hp && actor.mp >= actor.max_mp { mud_refuse(actor, "mud.fresh"); }
    if actor.get("mud_rest")?.bed == actor.room { mud_refuse(actor, "mud.resting-already"); }
    let rest = create("mud-rest");
    rest.sleeper = actor;
    rest.bed = actor.room;
    rest.every(10, "recover");
    actor.set("mud_rest", rest);
    actor.report("mud.rests");
}

fn do_mud_recall(actor) {
    let home = mud_recall_room(actor);
    if !mud_foes(actor).is_empty() { mud_refuse(actor, "mud.not-in-a-fight"); }
    if home == () || actor.room.get("no_recall") == true { mud_refuse(actor, "mud.no-recall"); }
    if world.time < (actor.get("mud_next_recall") ?? 0) { mud_refuse(actor, "mud.recall-spent"); }
    actor.set("mud_next_recall", world.time + mud_recall_pause());
    actor.report("mud.recalls");
    actor.move_to(home);
    actor.report("mud.recalled");
    actor.show_room();
}

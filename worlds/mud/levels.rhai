fn on_join(player) {
    player.set("level", mud_level(player));
    player.set("experience", 0);
    player.set("to_level", mud_step(mud_level(player)));
}

fn after_die(creature, corpse, killer) {
    for victor in mud_victors(creature, killer) {
        let earned = (mud_worth(creature, victor.player) * victor.share).round().to_int();
        // Nobody is carried through levels by a friend.
        mud_gain(victor.player, min(earned, mud_step(mud_level(victor.player)) / 2));
    }
}

fn grant(player, experience) {
    if experience <= 0 { return; }
    player.report("mud.gained", #{ experience: experience });
    player.set("experience", (player.get("experience") ?? 0) + experience);
    let needed = to_level(player) - experience;
    while needed <= 0 && mud_level(player) < mud_top_level() {
        rise(player, mud_level(player) + 1);
        needed += max(1, mud_step(mud_level(player)));
    }
    player.set("to_level", max(0, needed));
}

fn to_level(player) { player.get("to_level") ?? mud_step(mud_level(player)) }

fn rise(player, level) {
    player.set("level", level);
    mud_advance(player, level);
    if player.hp > 0 {
        player.hp = player.max_hp;
        player.mp = player.max_mp;
    }
    mud_announce(player, "mud.level-up", #{ level: level, hp: player.max_hp });
    player.report("mud.rises", #{ level: level });
    let class = player.get("class");
    for known in class?.relations("learns") ?? [] {
        if class.relation("learns", known) <= level && known !in player.spells {
            player.add_spell(known);
            mud_announce(player, "mud.new-spell", #{ spell: known });
        }
    }
    show_lessons(player);
}

fn do_score(actor) {
    let title = actor.name_for(actor);
    for model in [actor.get("race"), actor.get("class")] {
        if model != () { title += `, ${model.name_for(actor)}`; }
    }
    actor.tell(title, "title");
    let level = mud_level(actor);
    let key = if level < mud_top_level() { "mud.score" } else { "mud.score-top" };
    mud_show(actor, key, #{ level: level, experience: actor.get("experience") ?? 0, needed: to_level(actor) });
    mud_show(actor, "mud.score-pools", #{
        hp: actor.hp, most: actor.max_hp, mp: actor.mp, full: actor.max_mp, money: mud_money(actor, actor.money),
    });
    show_lessons(actor);
}

fn show_lessons(player) {
    let lessons = player.get("lessons") ?? 0;
    if lessons > 0 { mud_show(player, "mud.lessons", #{ lessons: lessons }); }
}

// A player's relation `on_quest` lists what they have beaten for it, and `finished` is true once it is done.

fn active(player) { player.relations("on_quest") }

fn giver_here(player, quest) {
    let givers = quest.relations("giver");
    player.room.mobiles.find(|one| givers.some(|giver| one.is_like(giver)))
}

// Those that someone here gives, and that the player could take on at some level.
fn on_offer(player) {
    item("mud-quest").all_like().filter(|quest| {
        giver_here(player, quest) != ()
            && player.relation("on_quest", quest) == ()
            && (quest.repeatable || player.relation("finished", quest) == ())
            && quest.relations("after").all(|earlier| player.relation("finished", earlier) != ())
    })
}

fn needed(quest, kind, thing) {
    let count = quest.relation(kind, thing);
    if type_of(count) == "i64" { count } else { 1 }
}

// A bag with something in it would take that along.
fn carried(player, model) { player.items.filter(|thing| thing.is_like(model) && thing.items.is_empty()) }

fn goals(player, quest) {
    let goals = [];
    for kind in ["kill", "bring", "visit"] {
        for thing in quest.relations(kind) {
            let count = switch kind {
                "kill" => player.relation("on_quest", quest).filter(|beaten| beaten == thing).len(),
                "bring" => carried(player, thing).len(),
                _ => if player.has_visited(thing) { 1 } else { 0 },
            };
            let needed = needed(quest, kind, thing);
            goals.push(#{ kind: kind, thing: thing, count: min(count, needed), needed: needed });
        }
    }
    goals
}

fn is_ready(player, quest) { goals(player, quest).all(|goal| goal.count == goal.needed) }

fn show_goal(player, goal) {
    let key = switch goal.kind { "kill" => "mud.goal-kill", "bring" => "mud.goal-bring", _ => "mud.goal-visit" };
    player.tell(`     ${player.message(key, goal)}`, "description");
}

fn show_numbered(player, index, quest) {
    player.tell(`  ${index + 1}. ${quest.name_for(player)}. ${quest.description_for(player)}`, "description");
}

fn show_if_ready(player, quest) {
    let giver = quest.relations("giver").get(0);
    if giver != () && is_ready(player, quest) { mud_announce(player, "mud.quest-ready", #{ giver: giver, quest: quest }); }
}

fn after_die(creature, corpse, killer) {
    for victor in mud_victors(creature, killer) {
        let player = victor.player;
        for quest in active(player) {
            let goal = goals(player, quest).find(|goal| {
                goal.kind == "kill" && goal.count < goal.needed && creature.is_like(goal.thing)
            });
            if goal == () { continue; }
            player.relate("on_quest", quest, player.relation("on_quest", quest) + [goal.thing]);
            goal.count += 1;
            show_goal(player, goal);
            show_if_ready(player, quest);
        }
    }
}

fn after_talk(actor, listener) {
    let gives_any = |quest| quest.relations("giver").some(|giver| listener.is_like(giver));
    if actor.is_player && listener != () && item("mud-quest").all_like().some(gives_any) {
        finish_ready(actor);
        show_offers(actor);
    }
}

fn do_mud_quest(actor, words) {
    let has_finished = finish_ready(actor);
    if words == () {
        if !show_offers(actor) && !has_finished { mud_refuse(actor, "mud.no-quests"); }
        return;
    }
    let quest = mud_picked(actor, on_offer(actor).filter(|quest| quest.level <= mud_level(actor)), words);
    if quest == () {
        if has_finished { return; }
        mud_refuse(actor, "mud.quest-unknown");
    }
    actor.relate("on_quest", quest, []);
    mud_announce(actor, "mud.quest-taken", #{ quest: quest });
    for goal in goals(actor, quest) { show_goal(actor, goal); }
}

// Returns whether there was anything to tell.
fn show_offers(player) {
    let offers = on_offer(player);
    let open = offers.filter(|quest| quest.level <= mud_level(player));
    if !open.is_empty() { mud_show(player, "mud.quests", #{}); }
    for (quest, index) in open { show_numbered(player, index, quest); }
    if open.is_empty() && !offers.is_empty() {
        mud_show(player, "mud.quest-later", #{ giver: giver_here(player, offers[0]), level: offers[0].level });
    }
    !offers.is_empty()
}

fn finish_ready(player) {
    let has_finished = false;
    for quest in active(player) {
        let giver = giver_here(player, quest);
        if giver != () && is_ready(player, quest) {
            finish(player, quest, giver);
            has_finished = true;
        }
    }
    has_finished
}

fn finish(player, quest, giver) {
    for model in quest.relations("bring") {
        for thing in carried(player, model).extract(0, needed(quest, "bring", model)) { thing.remove(); }
    }
    player.relate("on_quest", quest, ());
    player.relate("finished", quest, true);
    mud_announce(player, "mud.quest-done", #{ quest: quest });
    if quest.pay > 0 {
        player.money += quest.pay;
        player.report("mud.quest-pay", #{ giver: giver, money: mud_money(player, quest.pay) });
    }
    for model in quest.relations("reward") {
        let gift = create(model.id);
        gift.move_to(player);
        player.report("mud.quest-gift", #{ giver: giver, item: gift });
    }
    mud_gain(player, quest.experience);
    quest.completed(player);
}

fn do_mud_journal(actor) {
    let done = actor.relations("finished");
    if active(actor).is_empty() && done.is_empty() { mud_show(actor, "mud.journal-empty", #{}); }
    for (quest, index) in active(actor) {
        show_numbered(actor, index, quest);
        for goal in goals(actor, quest) { show_goal(actor, goal); }
        show_if_ready(actor, quest);
    }
    if !done.is_empty() { mud_show(actor, "mud.journal-done", #{ quests: done }); }
}

fn do_mud_abandon(actor, words) {
    let quest = mud_picked(actor, active(actor), words) ?? mud_refuse(actor, "mud.quest-unknown");
    actor.relate("on_quest", quest, ());
    actor.report("mud.quest-abandoned", #{ quest: quest });
}

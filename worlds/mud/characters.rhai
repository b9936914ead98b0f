fn on_join(player) {
    let races = mobile("mud-race").all_like();
    let classes = mobile("mud-class").all_like();
    if races.is_empty() && classes.is_empty() { return; }
    let genders = [player.message("mud.woman"), player.message("mud.man")];
    let is_woman = choose(player, "mud.choose-gender", genders, genders) == 0;
    player.set_gender(if is_woman { "feminine" } else { "masculine" });
    let race = choose_among(player, "mud.choose-race", races);
    let class = choose_among(player, "mud.choose-class", classes);
    if class != () {
        player.set("class", class);
        player.max_hp = class.max_hp;
        player.max_mp = class.max_mp;
        take_after(player, class);
    }
    if race != () {
        player.set("race", race);
        player.max_hp += race.extra_hp;
        if player.max_mp > 0 { player.max_mp += race.max_mp; }
        take_after(player, race);
    }
    player.hp = player.max_hp;
    player.mp = player.max_mp;
}

fn choose_among(player, key, models) {
    if models.len() < 2 { return models.get(0); }
    let names = models.map(|model| model.name_for(player));
    // Later lines of a description tell of its gear.
    let lines = models.map(|model| `${model.name_for(player)}. ${model.description_for(player).split("\n")[0]}`);
    models[choose(player, key, names, lines)]
}

// Asks until the answer is one of the numbers, or the start of a name.
fn choose(player, key, names, lines) {
    let question = player.message(key);
    for (line, index) in lines { question += "\n" + `  ${index + 1}. ${line}`; }
    loop {
        let answer = folded(player.ask(question));
        answer.trim();
        for (name, index) in names {
            if answer == `${index + 1}` || answer != "" && folded(name).starts_with(answer) { return index; }
        }
        question = player.message("mud.choose-again");
    }
}

// Gives the model's skills, spells and money, and copies of its gear.
fn take_after(player, model) {
    for skill in model.skills { player.set_skill(skill, model.skill(skill)); }
    for known in model.spells { player.add_spell(known); }
    player.money += model.money;
    for gear in model.items {
        let copy = gear.copy();
        copy.move_to(player);
        if gear in model.wielded { player.act("wield", copy); }
        if gear in model.worn { player.act("wear", copy); }
    }
}

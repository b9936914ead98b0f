//! Commands as people put them who have never played a parser game.

use crate::support::{Table, ager, assert_has, assert_lacks, check, folder, room};

const FARM: &str = include_str!("../fixtures/farmyard.xml");

fn reply_after(language: &str, earlier: &str, command: &str) -> String {
    let mut table = Table::new(FARM, &[language], 1);
    table.reply(earlier);
    let reply = table.reply(command);
    assert_eq!(table.faults(), "", "{command}");
    reply
}

/// Each line is a plain command, and then other ways to put it, between bars.
#[track_caller]
fn assert_alike(language: &str, earlier: &str, lines: &str) {
    let mut wrong = Vec::new();
    for line in lines.trim().lines() {
        let mut commands = line.split('|').map(str::trim);
        let plain = commands.next().unwrap();
        let expected = reply_after(language, earlier, plain);
        let quotes_it = plain.split(' ').any(|word| {
            expected.contains(&format!("\"{word}")) || expected.contains(&format!("«{word}"))
        });
        assert!(!quotes_it, "`{plain}` is itself not understood: {expected}");
        for command in commands {
            let reply = reply_after(language, earlier, command);
            if reply != expected {
                wrong.push(format!("`{command}` is not `{plain}`: {reply}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn english_is_understood_however_it_is_put() {
    assert_alike(
        "en",
        "look",
        "
        inventory | what am I carrying? | check my pockets | what do i have
        status | how hurt am I? | am I okay?
        look | where are we? | have a look around | what's around me
        examine boat | I want to have a closer look at the old boat | check out the boat | boat | is the boat any good?
        examine sky | look up at the sky | gaze at the sky for a while
        examine wren | who is that girl? | look at the woman
        read sign | what's written on the sign? | what does the notice say
        search ashes | dig through the ashes | rummage in the ashes for coins
        look under boat | lift the boat
        take lantern | could you please grab the lamp? | steal the lantern quickly | try picking up the lantern from the ground
        drop bread | throw the bread away | I don't need the bread, drop it | get rid of the loaf
        open door | push the door open | open up the door | open the door to let some air in
        give bread to dog | feed the dog | offer the dog some bread | pass the loaf to the hound
        ring bell | please ring the rusty bell again | give the bell a ring
        dial 1234 | the code is 1234
        north | head down to the shore | follow the track to the shore | go down the track | go on north then
        west | visit the mill | walk towards the mill | sneak into the mill
        down | climb down ladder | go down the ladder | descend
        up | climb the stairs | go up the stairs
        stand | get up | get to my feet
        sleep | take a nap | go to sleep
        ask wren about father | tell me about your father | wren, who is your father? | do you know where your father is? | ask wren to tell me about her father
        ask wren about name | ask wren about the bell's name
        talk to wren | wren, who are you? | who are you? | have a chat with the girl | good morning
        attack dog with stick | use the stick to hit the dog | hit the dog on the head with the stick
        hint | what should I do now? | I'm stuck
        ",
    );
    assert_alike(
        "en",
        "west",
        "east | go back out | leave | run away | go to wren | get out of here",
    );
}

#[test]
fn spanish_is_understood_however_it_is_put() {
    assert_alike(
        "es",
        "mira",
        "
        inventario | ¿qué llevo encima? | revisa mis bolsillos
        estado | ¿cómo estoy? | estoy herido?
        mira | ¿dónde estoy? | echa un vistazo | asómate
        examina la barca | échale un vistazo a la barca | fíjate en la vieja barca | voy a mirar el bote con cuidado | checa la lancha
        lee el cartel | ¿qué pone en el cartel? | quiero leer el letrero
        coge el farol | agarrá la linterna | me guardo el farol | intentemos recoger el farol del suelo
        tira el pan al perro | tírale el pan al perro | lanza el pan al perro | aviéntale el pan al perro
        trepa a la barca | súbete a la barca
        llama a la puerta | toca la puerta | golpeo la puerta
        norte | sigue hacia el norte | vamos a la orilla | camina por el sendero | dirígete a la orilla
        oeste | vamos al molino | me meto en el molino
        túmbate | acuéstate
        duerme | échate una siesta
        ataca al perro | dale un golpe al perro | pégale al perro en la cabeza
        bloquea | cúbrete
        pregunta a nela por su padre | háblame de tu padre | dime dónde está tu padre | ¿conocés a mi padre?
        pista | ¿y ahora qué hago? | no sé qué hacer
        ",
    );
    assert_alike(
        "es",
        "oeste",
        "este | me devuelvo | sal corriendo | vete de aquí | vuelvo con nela",
    );
}

#[test]
fn the_other_languages_have_the_same_mechanisms() {
    assert_alike(
        "ca",
        "mira",
        "inventari | què porto?\nagafa lantern | vull robar lantern si us plau",
    );
    assert_alike(
        "gl",
        "mira",
        "inventario | que levo?\ncolle lantern | quero roubar lantern por favor",
    );
    assert_alike(
        "eo",
        "rigardu",
        "inventaro | kion mi portas?\nprenu lantern | mi volas ŝteli lantern zorge",
    );
}

#[test]
fn what_could_change_the_meaning_is_never_left_out() {
    for (language, command) in [
        ("en", "give the bread to the birds"),
        ("en", "open the door with the hairpin"),
        ("en", "take the red lantern"),
        ("en", "take the miller's lantern"),
        ("en", "don't take the lantern"),
        ("en", "miller, take the lantern"),
        ("en", "is it safe to go down there?"),
        ("en", "move the boat north"),
        ("en", "try to save the dog"),
        ("en", "grab everything from the wardrobe"),
        ("en", "bring the lantern to the miller"),
        ("en", "empty the backpack"),
        ("es", "sacar todo del armario"),
        ("es", "saca todo de la mochila"),
        ("es", "no cojas el farol"),
        ("es", "dame el pan"),
        ("es", "guárdala"),
    ] {
        let mut table = Table::new(FARM, &[language], 1);
        let state =
            |table: &mut Table| (table.reply("look"), table.reply("i"), table.reply("x door"));
        let state = |table: &mut Table| match language {
            "en" => state(table),
            _ => (table.reply("mira"), table.reply("i"), table.reply("x puerta")),
        };
        table.read();
        let before = state(&mut table);
        assert_lacks(&table.reply(command), "[Save");
        assert_eq!(state(&mut table), before, "{command}");
    }
}

#[test]
fn only_a_name_or_a_direction_is_said_not_to_be_there() {
    check(
        FARM,
        "en",
        r#"
        > take the unicorn
        You see nothing here called "unicorn".
        > go south
        You can't go that way.
        > take whichever of us is not it
        I understood "take", but not "whichever of us is not it".
        (You could try "take lantern".)
        > go yonder
        I can't tell which way you mean by "yonder".
        (You could try "north", "west" or "down".)
        > frobnicate the bell
        I don't know the verb "frobnicate".
        (You could try "examine bell".)
    "#,
    );
}

#[test]
fn what_a_detail_tells_of_is_not_denied() {
    let world = room(r#"<detail name="mosaic">It shows a crab.</detail>"#, "");
    let mut table = Table::solo(&world);
    assert_lacks(&table.reply("touch the crab"), "nothing here called");
    assert_has(&table.reply("touch the lobster"), &["nothing here called"]);
}

#[test]
fn in_a_fight_it_is_the_foe_that_is_hit() {
    assert_alike("en", "hit dog with stick. x bell", "attack dog | hit it again");
    assert_alike(
        "es",
        "ataca al perro con el stick. x cartel",
        "ataca al perro | atácalo | dale otra vez",
    );
}

#[test]
fn a_real_word_is_no_slip() {
    let world = room(r#"<item id="plank" name="plank"/>"#, "");
    let mut table = Table::solo(&world);
    for command in ["shoot", "sneak", "x plane", "x plant"] {
        assert_lacks(&table.reply(command), "taking that as");
    }
    assert_has(&table.reply("x plnak"), &["taking that as"]);
}

#[test]
fn an_authors_grammar_wins_over_the_phrasebook() {
    let own = r#"<verb id="steal" grammar="steal {item}"><fallback>Thief!</fallback></verb>"#;
    let mut table = Table::solo(&room(r#"<item id="gem" name="gem"/>"#, own));
    for command in ["steal gem", "please steal the shiny gem quietly"] {
        assert_eq!(table.reply(command), "Thief!");
    }
}

#[test]
fn a_weapon_that_is_drawn_for_a_blow_takes_its_time() {
    let time_of = |commands: &str| {
        let mut table = Table::solo(FARM);
        let (start, reply) = (table.game.world.now(), table.reply(commands));
        (table.game.world.now() - start, reply)
    };
    let (implicit, reply) = time_of("hit the dog with the stick");
    assert_has(&reply, &["(first wielding the stick)"]);
    assert_eq!(implicit, time_of("wield stick. hit dog with stick").0);
}

#[test]
fn an_author_is_told_what_players_typed_the_commonest_first() {
    let folder = folder(&[("world.xml", FARM.as_bytes())]);
    let play =
        |language, commands| ager(folder.path(), &["play", ".", "--lang", language], commands).out;
    let english = play("en", "xyzzy bell\nx unicorn\nlook\nX  Unicorn!\ngrab the lamp\n");
    std::fs::create_dir(folder.path().join("plays")).unwrap();
    std::fs::write(folder.path().join("plays/en.txt"), english.replace('\n', "\r\n")).unwrap();
    let spanish: Vec<_> = play("es", "x cañón\n").chars().map(|letter| letter as u8).collect();
    std::fs::write(folder.path().join("plays/es.log"), spanish).unwrap();

    let listed = ager(folder.path(), &["misses", ".", "plays"], "");
    assert_eq!(listed.out, "    2  x unicorn\n    1  x cañón\n    1  xyzzy bell\n");
    assert_has(
        &ager(folder.path(), &["misses", ".", "none.txt"], "").err,
        &["cannot read none.txt"],
    );
}

#[test]
fn a_verb_is_no_form_of_another_word() {
    let mut table = Table::new(FARM, &["en"], 1);
    table.read();
    assert_eq!(table.reply("water roses"), table.reply("rub roses"));
}

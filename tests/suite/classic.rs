use crate::support::{TALLER, Table, assert_has, check, classic};

#[test]
fn a_classic_world_plays_with_its_own_texts() {
    check(
        TALLER,
        "en",
        "
        > mirar
        Un taller.
        Aquí ves una lima, un arca y una brasa viva.
        > examina el banco
        Lleno de muescas.
        > x arca
        Dentro no hay nada.
        > n
        No sin la lima.
        > coge esa lima tan bonita
        Coges la lima.
        De grano fino.
        > norte
        El portón te corta el paso.
        > abre el porton con la lima
        ¡Clac!
        Limas el candado: son las 10:30.
        > abre el portón y ve al norte
        Abres el portón.
        Sales al patio.
        Un patio.
        > entra
        Un taller. Hay un hueco en el banco.
        Aquí ves un arca y una brasa viva.
        > mete la lima en el arca y mírala
        Pones la lima en el arca.
        De grano fino.
        > x arca
        Dentro hay una lima.
    ",
    );
}

#[test]
fn verbs_that_scripts_only_name_in_strings_are_conjugated() {
    check(
        TALLER,
        "es",
        "
        > sopla la brasa
        soplar | la brasa
        > muévela
        mover | brasa viva
        > líjala y sóplala
        Lijas: brasa viva
        soplar | brasa viva
        > sopla la lima
        Con eso no consigues nada.
    ",
    );
}

#[test]
fn what_ager_derives_cannot_slip_past_a_scripts_guard() {
    check(
        TALLER,
        "es",
        "
        > agarra la brasa
        ¡Quema!
        > coge la viva
        ¡Quema!
        > coger todo
        Coges la lima.
        De grano fino.
        ¡Quema!
        > suelta la lima y cruza el portón
        Dejas la lima.
        No sin la lima.
    ",
    );
}

#[test]
fn script_variables_last_and_are_saved() {
    check(
        TALLER,
        "es",
        "
        > reza algo
        Van 1: [algo], 0
        > rezo más
        Van 2: [algo, más], 0
    ",
    );
}

#[test]
fn a_timer_fires_twice_and_mistakes_take_time() {
    check(
        &TALLER.replace(r#"value="false""#, r#"value="true""#),
        "es",
        "
        > xyzzy
        No conozco el verbo «xyzzy».
        > coge el arca
        No puedes con el peso del arca.
        > z
        Pasa el tiempo.
        Dong 0
        > z
        Pasa el tiempo.
        Dong -1
        > z
        Pasa el tiempo.
    ",
    );
}

#[test]
fn scripts_see_the_verb_and_args_that_age_gave_them() {
    let echo = r#"void parseCommand(Mobile m, String verb, String args) { if (verb.equals("turn_on")) {} m.write(verb + "|" + args); end(); }"#;
    let english = [
        ("Take The PEBBLE", "take|the pebble"),
        ("x it", "look|pebble"),
        ("pick pebble up", "take|pebble"),
        ("turn the pebble on", "turn_on|the pebble"),
        ("n", "go|north"),
        ("go north", "go|go north"),
        ("go up", "go|up"),
        ("z", "wait|"),
        ("say Go north, I said", "say|Go north, I said"),
    ];
    let spanish = [
        ("Coge La PEBBLE", "coger|La pebble"),
        ("sácalo", "coger|pebble"),
        ("mira al norte", "mirar|al ir norte"),
        ("sube", "ir|arriba"),
        ("no", "ir|noroeste"),
        ("i", "inventario|"),
        ("Di \"Hola, no sé\" a loro", "decir|\"Hola, no sé\" a loro"),
    ];
    for (language, cases) in [("en", &english[..]), ("es", &spanish)] {
        let mut table = Table::solo(
            &classic(echo).replace(r#"language="en""#, &format!(r#"language="{language}""#)),
        );
        for (typed, seen) in cases {
            assert_eq!(table.reply(typed), *seen, "{typed}");
        }
    }
}

#[test]
fn a_hook_is_skipped_only_for_verbs_that_it_could_not_act_on() {
    let tests = [
        r#"if (equals(verb, "ring") && args == "") { HEARD }"#,
        r#"if (verb.equalsIgnoreCase("RING") || "toll".equals(verb)) { HEARD }"#,
        r#"if (equals(verb, "toll")) {} else if (equals(verb, "ring")) { HEARD }"#,
        r#"if (equals(verb, "toll")) {} else { HEARD }"#,
        r#"if (equals(verb, "toll") || args == "") { HEARD }"#,
        r#"if (!equals(verb, "toll")) { HEARD }"#,
        r#"if (equals(args, "")) { HEARD }"#,
        r#"verb = "toll"; if (equals(verb, "toll")) { HEARD }"#,
    ];
    for test in tests {
        let body = test.replace("HEARD", r#"who.write("Heard."); end();"#);
        let code = format!("void parseCommand(Mobile who, String verb, String args) {{ {body} }}");
        assert_eq!(Table::solo(&classic(&code)).reply("ring"), "Heard.", "{test}");
    }
}

#[test]
fn hooks_are_matched_by_their_types_and_run_in_order() {
    let code = r#"
        void parseCommand(Mobile m, String v, String a) { m.write("any mobile\n"); }
        void parseCommand(Player p, String v, String a) { p.write("world\n"); }
        void parseCommand(Mobile m, String v, String a, Entity e) { m.write("object " + e.getTitle() + "\n"); }
        void parseCommand(Item i, String v, String a, Entity e) { world.write("never\n"); }
        String preprocessCommand(Mobile m, String line) { m.write("line\n"); return line.replace("lose", "drop"); }
        void before(String action, Mobile m, Object[] what) { m.write("before " + action + " " + what.length + "\n"); }"#;
    check(
        &classic(code),
        "en",
        "
        > lose pebble
        line
        object pebble
        world
        before drop 1
        You drop the pebble.
    ",
    );
}

#[test]
fn a_forced_command_runs_at_the_next_turn_and_pauses_are_markers() {
    let code = r#"void parseCommand(Player p, String v, String a) {
        if (v.equals("sneeze")) { p.forceCommand("drop pebble"); p.write("Ah..."); p.waitKeyPress(); p.write("choo!"); end(); } }"#;
    check(
        &classic(code),
        "en",
        "
        > sneeze
        Ah...
        [Pause]
        choo!
        You drop the pebble.
    ",
    );
}

#[test]
fn an_ordinary_error_is_reported_and_its_effects_stay() {
    let code = "void parseCommand(Player p, String v, String a) {\n p.write(\"so far\\n\");\n  Item none = null; none.isOpen(); end(); }";
    let mut table = Table::solo(&classic(code));
    assert_eq!(table.reply("drop pebble"), "so far\nYou drop the pebble.");
    assert_has(&table.faults(), &["NullPointerException", "world.xml:3:26", "none.isOpen()"]);
}

#[test]
fn a_syntax_error_spoils_only_its_own_statement() {
    let code = "void broken() { int x = ; }\nvoid parseCommand(Player p, String v, String a) { p.write(\"fine\"); end(); }";
    let mut table = Table::solo(&classic(code));
    assert_eq!(table.reply("look"), "fine");
    assert_has(&table.faults(), &["expected a value, but found `;`"]);
}

#[test]
fn a_dead_player_still_reaches_scripts_but_cannot_act() {
    let code = r#"void parseCommand(Player p, String v, String a) { if (v.equals("jump")) { p.die(); end(); } p.write("state " + p.getState() + "\n"); }"#;
    check(
        &classic(code),
        "en",
        "
        > jump
        You die.
        > drop pebble
        state 13
        You are dead.
    ",
    );
}

#[test]
fn items_inherit_through_extends_and_clones() {
    let heirs = r#"<Item name="copy" clones="pebble"/><Item name="boulder" extends="30000000" weight="9000"><SingularReferenceNames><Name>boulder</Name></SingularReferenceNames></Item></Items>"#;
    let world = classic("").replace("</Items>", heirs).replace(
        "<MobileList>",
        r#"<Inventory><ItemRef id="1"/><ItemRef id="boulder"/></Inventory><MobileList>"#,
    );
    check(
        &world,
        "en",
        "
        > take pebble
        You take the pebble.
        > take boulder
        The pebble is too heavy for you to carry.
    ",
    );
}

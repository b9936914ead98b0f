use crate::classic_support::{farm, on_farm, plays};
use crate::support::{Table, assert_has, room};

fn property(name: &str) -> String {
    format!(
        r#"<PropertyList><PropertyEntry name="{name}" value="true" timeUnitsLeft="-1"/></PropertyList>"#
    )
}

#[test]
fn later_definitions_win_and_libinvoke_reaches_each_library() {
    let one = r#"int uses = 0; String early() { return "lib"; } String late() { return "lib"; }
        String one_ask(String s) { uses++; return null; }"#;
    let two = r#"String Two_ask(String s) { return s + "!"; }"#;
    let code = r#"String early() { return "own"; }
        include(world.getResource("Lib/one.bsh")); if (self instanceof World) source(world.getWorldPath() + "Two.bsh");
        String late() { return "own"; }
        void parseCommand(Mobile me, String verb, String args) {
            uses = uses + 10; me.write(early() + late() + libinvoke("ask", new Object[] { verb }) + uses); end(); }"#;
    plays(
        &[("world.xml", &farm(&[("world", code)])), ("Lib/one.bsh", one), ("Two.bsh", two)],
        "a|b",
        &["libowna!11", "libownb!22"],
    );
}

#[test]
fn a_library_is_never_taken_from_outside_the_world() {
    for name in ["../secret.bsh", "/etc/secret.bsh", "lib/missing.bsh"] {
        let world = farm(&[("world", &format!(r#"source("{name}");"#))]);
        let mut table = Table::of(
            &[("world.xml", &world), (name.trim_start_matches("lib"), "x = 1;")],
            &["en"],
            1,
        );
        assert_has(&table.faults(), &["there is no library", "world.xml:1:"]);
    }
}

#[test]
fn light() {
    let yard = r#"include("lib/light.bsh"); void onInit() { allow_command("drop"); set_too_dark_sentence("You grope."); }"#;
    let egg = r#"void parseCommand(Mobile me, String verb, String args) { if (equals(verb, "light")) { set(self, "light_enabled", true); end(); } }"#;
    on_farm(
        &[
            ("yard", yard),
            ("yard", &property("dark")),
            ("egg", egg),
            ("egg", &property("light_source")),
        ],
        "look|take pail|drop key|light egg|drop egg|look",
        &[
            "too dark to see",
            "You grope.",
            "You drop the key.",
            "by the light of the egg",
            "The yard.",
        ],
    );
}

#[test]
fn attacker() {
    let asks = r#"void parseCommand(Mobile me, String verb, String args) { if (equals(verb, "ask")) { me.write("<" + mobile("hen").hasEnemy(me) + ">"); end(); } }"#;
    for (setup, verdict) in [
        ("", "<true>"),
        (r#"setDontAttack(new Mobile[] { mobile("me") });"#, "<false>"),
        ("setAttack(new Mobile[] {});", "<false>"),
        ("boolean attackDecision(Mobile m) { return false; }", "<false>"),
    ] {
        on_farm(
            &[("world", asks), ("hen", &format!(r#"include("lib/attacker.bsh"); {setup}"#))],
            "ask|n|s|ask",
            &["<false>", verdict],
        );
    }
}

#[test]
fn walkers_keep_to_their_rooms_in_both_dialects() {
    let watch = |name| format!(r#"void onEnterRoom(Mobile m) {{ world.write("<{name}>"); }}"#);
    let (barn, loft) = (watch("barn"), watch("loft"));
    let random = r#"source("lib/randomwalker.bsh"); setLimits(new Room[] { room("loft") });"#;
    let said = on_farm(
        &[("hen", random), ("barn", &barn), ("loft", &loft)],
        "wait 200",
        &["<barn>", "<barn>"],
    );
    assert!(!said.contains("<loft>"));
    let route = r#"include("lib/pathwalker.bsh"); setRoute(new Room[] { room("barn"), room("loft"), room("barn") });"#;
    let said = on_farm(
        &[("hen", route), ("barn", &barn), ("loft", &loft)],
        "wait 200",
        &["<barn><loft><barn>"],
    );
    assert_eq!(said.matches('<').count(), 3);

    let ways = r#"<exit dir="up" to="roof" back="down"/><exit dir="north" to="pond" back="south"/><mobile id="cat" name="cat" wander="3" avoid="pond"/>"#;
    let said = Table::solo(&room(ways, r#"<room id="roof"/><room id="pond"/>"#)).reply("wait 200");
    assert!(said.matches("The cat heads up.").count() > 5 && !said.contains("north"), "{said}");
}

#[test]
fn meteo() {
    let world = r#"weather_changetime = 10; weather_initial = 3; include("lib/meteo.bsh");
        void parseCommand(Mobile me, String verb, String args) { if (equals(verb, "ask")) { me.write("<" + get(room("yard"), "weather") + get(room("loft"), "weather") + ">"); end(); } }"#;
    let yard = r#"include("lib/meteo.bsh"); void beforeWeatherChange(int from, int to) { if (to == RAINY) world.write("Rain."); }"#;
    let loft = "void beforeWeatherChange(int from, int to) { if (from == 3) end(); }";
    let said = on_farm(
        &[("world", world), ("yard", yard), ("loft", loft)],
        "ask|wait 400|ask",
        &["<33>", "Rain.", "3>"],
    );
    assert!((3..25).contains(&said.matches("Rain.").count()), "{said}");
}

#[test]
fn liquid() {
    let include = r#"include("lib/liquid.bsh");"#;
    let world = format!(
        r#"{include} void serverintro() {{ item("The egg").setVolume(10); putLiquidIn(item("The box"), item("The egg")); }}"#
    );
    let (vessel, liquid) = (property("liquid_container"), property("liquid"));
    on_farm(
        &[
            ("world", &world),
            ("pail", include),
            ("pail", &vessel),
            ("box", &vessel),
            ("egg", &liquid),
        ],
        "take egg|empty pail|fill pail from box|x pail|empty box into pail|empty pail|empty box into pail|x pail",
        &[
            "something to carry the egg",
            "no liquid in the pail",
            "from the box into the pail",
            "It is full.",
            "full already",
            "You empty the pail.",
            "a little left",
        ],
    );
}

#[test]
fn the_small_ones() {
    let world = r#"include("lib/desconget.bsh"); include("lib/noaccents.bsh"); include("lib/simplegen.bsh"); include("lib/weather.bsh");
        ITEM_DESCRIPTION_ON_GET = false;
        void parseCommand(Mobile me, String verb, String args) { if (equals(verb, "sing")) { me.write(args + simpleGenerator(new String[][] {{"!"}, {"x", "x"}})); end(); } }"#;
    let said = on_farm(
        &[
            ("world", world),
            ("farmer", r#"include("lib/inventory.bsh"); SHOW_LIMB_FOR_WEARABLE = true;"#),
        ],
        "take pail|sing añó|wear glove|i",
        &["next to nothing", "año!x", "wearing the glove on the hand"],
    );
    assert!(!said.contains("A plain pail."));
}

use crate::support::{Table, ager, assert_has, check, folder, room};

#[test]
fn a_prototype_passes_on_its_data_scripts_and_belongings() {
    let orcs = r#"
        <mobile id="orc" like="human" name="orc" plural="orcs" wields="club">
          <description>Green.</description>
          <var name="cry" value="Grr"/>
          <item id="club" name="club"><weapon limbs="hand"/></item>
          <script>fn before_give(actor) { self.say(self.cry); end(); }</script>
        </mobile>
        <mobile id="one" like="orc" in="here"/>
        <mobile id="two" like="orc" in="here"/>
        <mobile id="chief" like="orc" name="Uruk" article="proper" in="here"><var name="cry" value="Kneel"/></mobile>
        <item id="bone" name="bone" in="player"/>"#;
    check(
        &room("", orcs),
        "en",
        r#"
        > look
        Here
        Two orcs and Uruk are here.
        > x uruk
        Green.
        Uruk is wielding a club.
        > give bone to uruk
        Uruk says, "Kneel"
        > give bone to orc
        The orc says, "Grr"
    "#,
    );
}

#[test]
fn prose_flows_and_descriptions_follow_their_conditions() {
    let jar = r#"<item id="jar" name="jar" closed="false">
          <description>A
             glass jar.

             Chipped.<br/></description>
          <description>In it: {contents}.</description>
          <item id="honey" name="honey" article="mass"/>
        </item>"#;
    let mut table = Table::solo(&room(jar, ""));
    assert_eq!(table.reply("x jar"), "A glass jar.\n\nChipped.\nIn it: some honey.");
    table.reply("close jar");
    assert_eq!(table.reply("x jar"), "A glass jar.\n\nChipped.\nThe jar is closed.");
}

#[test]
fn outcomes_decide_and_word_what_a_door_does() {
    let gate = r#"<door id="gate" name="gate" in="here">
          <var name="oiled" value="false"/>
          <outcome of="open" succeeds="false" if="!self.oiled">Rusted solid.</outcome>
          <outcome of="open" if="self.oiled">It swings.</outcome>
          <script>fn after_examine() { self.oiled = true; }</script>
        </door>"#;
    check(
        &room("", gate),
        "en",
        "
        > open gate
        Rusted solid.
        > x gate
        The gate is closed.
        > open gate
        It swings.
        > x gate
        The gate is open.
    ",
    );
}

#[test]
fn a_world_can_replace_any_message_and_turn_on_any_rule() {
    let extras =
        r#"<message key="take.done.actor">Yoink, {a item}!</message><rules loose-names="true"/>"#;
    check(
        &room(r#"<item id="egg" name="egg"/>"#, extras),
        "en",
        "
        > take that lovely egg over there
        Yoink, an egg!
    ",
    );
}

#[test]
fn a_world_can_be_split_over_files_that_include_each_other() {
    let world = folder(&[
        ("my keep/world.xml", br#"<world id="keep"><include src="parts/hall.xml"/></world>"#),
        ("my keep/parts/hall.xml", br#"<world><include src="../world.xml"/><room id="hall" name="Hall"><script src="hall.rhai"/></room></world>"#),
        ("my keep/parts/hall.rhai", br#"fn after_look(actor) { actor.tell("Echo."); }"#),
    ]);
    assert_has(&ager(world.path(), &["play", "my keep"], "look\n").out, &["> look\nHall\nEcho.\n"]);
}

#[test]
fn a_world_cannot_read_outside_its_folder() {
    let world = folder(&[
        ("secret.rhai", b"fn f() {}"),
        ("w/world.xml", room("", r#"<script src="../secret.rhai"/>"#).as_bytes()),
    ]);
    let run = ager(world.path(), &["play", "w"], "");
    assert_eq!(run.code, Some(1));
    assert_has(&run.err, &["`../secret.rhai` is outside the world's folder"]);
}

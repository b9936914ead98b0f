//! An author's hooks, answers and limits, and the dark, hold by whatever way an action is reached.

use crate::support::{Table, check, room};

const CURSED: &str = r#"
    <player id="me" wears="ring hat" wields="axe"/>
    <item id="ring" name="ring" price="4" edible="true"><name xml:lang="es">anillo</name><wearable limbs="hand"/>
      <script>fn before_remove(actor) { actor.tell(#{ en: "Stuck.", es: "No sale." }); end(); }</script></item>
    <item id="hat" name="hat"><name xml:lang="es">gorro</name><wearable limbs="head"/></item>
    <item id="axe" name="axe"><weapon limbs="hand"/>
      <script>fn before_unwield(actor) { actor.tell("Your fingers will not open."); end(); }</script></item>
    <verb id="fumble" grammar="fumble"/>
    <script>fn do_fumble(actor) { actor.tell(`${actor.act("drop", item("ring"))}`); }</script>"#;

#[test]
fn what_is_worn_or_wielded_comes_off_by_its_own_action() {
    let world = room(
        r#"<item id="bag" name="bag" container="true"/><item id="rock" name="rock"/>
        <mobile id="joe" name="Joe" article="proper" accepts-gifts="true" buys="true"/>"#,
        CURSED,
    );
    for command in ["drop ring", "put ring in bag", "give ring to Joe", "sell ring", "eat ring"] {
        let mut table = Table::solo(&world);
        assert_eq!(table.reply(command), "(first taking off the ring)\nStuck.", "{command}");
        assert!(table.reply("i").contains("You are wearing the ring."), "{command}");
    }
    check(
        &world,
        "en",
        "> fumble
        (first taking off the ring)
        Stuck.
        false
        > drop all
        (first putting away the axe)
        Your fingers will not open.
        > put hat in rock
        You can't put things in or on the rock.
        > drop hat
        (first taking off the hat)
        You drop the hat.",
    );
    check(
        &world,
        "es",
        "> deja el anillo
        (primero te quitas el anillo)
        No sale.
        > deja el gorro
        (primero te quitas el gorro)
        Dejas el gorro.",
    );
}

#[test]
fn taking_off_first_costs_no_more_time() {
    let mut table = Table::solo(&room("", CURSED));
    let before = table.game.world.now();
    table.reply("drop hat");
    assert_eq!(table.game.world.now() - before, 1);
}

fn behind_a_locked_door(world_script: &str, door_script: &str) -> String {
    room(
        r#"<exit dir="east" to="yard" door="door"/>"#,
        &format!(
            r#"<room id="yard" name="Yard"/><player id="me"><item id="key" name="key"/></player>
            <door id="door" name="door" locked="true" key="key"><script>{door_script}</script></door>
            <var name="tries" value="0"/><script>{world_script}</script>"#
        ),
    )
}

#[test]
fn nothing_is_done_first_for_an_action_that_a_hook_refuses() {
    let refusal = "{ world.tries += 1; actor.tell(`No, ${world.tries}.`); end(); }";
    let transcript =
        "> e\nNo, 1.\n> e\nNo, 2.\n> unlock door with key\nYou unlock the door with the key.";
    check(&behind_a_locked_door(&format!("fn before_go(actor) {refusal}"), ""), "en", transcript);
    check(&behind_a_locked_door("", &format!("fn before_open(actor) {refusal}")), "en", transcript);
    check(
        &room(
            r#"<item id="pie" name="pie" edible="true"/><item id="box" name="box" closed="true" container="true"/>"#,
            r#"<verb id="ring" grammar="ring {held}"/><script>
              fn no(actor) { actor.tell("No."); end(); }
              fn before_eat(actor) { no(actor); } fn before_put(actor) { no(actor); } fn before_ring(actor) { no(actor); }
            </script>"#,
        ),
        "en",
        "> eat pie\nNo.\n> put pie in box\nNo.\n> ring pie\nNo.
        > i\nYou are carrying nothing.\n> x box\nThe box is closed.",
    );
}

#[test]
fn a_hook_that_lets_the_action_pass_runs_once_and_after_what_is_done_first() {
    let script = "fn before_go(actor) { world.tries += 1; actor.tell(`Try ${world.tries}.`); }";
    check(
        &behind_a_locked_door(script, ""),
        "en",
        "> e\n(first unlocking the door with the key)\n(first opening the door)\nTry 1.\nYard",
    );
}

#[test]
fn what_is_done_first_stands_if_the_hook_relies_on_it() {
    let world = room(
        r#"<item id="bone" name="bone" points="2"/><item id="pie" name="pie" edible="true"/>
        <item id="gem" name="gem"><script>fn before_take(actor) { actor.tell("It is guarded."); end(); }</script></item>
        <mobile id="dog" name="dog"><script>fn before_give(actor, gift) { gift.remove(); actor.tell("Gulp."); end(); }</script></mobile>"#,
        r#"<script>fn before_eat(actor, food) { if actor.has(food) { actor.tell("It stinks, so near."); end(); } }</script>"#,
    );
    check(
        &world,
        "en",
        "> give gem to dog\n(first taking the gem)\nIt is guarded.
        > give bone to dog\n(first taking the bone)\n[Score +2]\nGulp.
        > eat pie\n(first taking the pie)\nIt stinks, so near.",
    );
}

#[test]
fn a_hook_may_ask_before_it_refuses() {
    let script = r#"fn before_go(actor) { if actor.ask("Sure?") != "yes" { actor.tell("You stay."); end(); } }"#;
    let mut table = Table::solo(&behind_a_locked_door(script, ""));
    assert!(table.reply("e").ends_with("Sure?"));
    assert_eq!(table.reply("no"), "You stay.");
}

const SACK: &str = r#"
    <item id="sack" name="sack" max-weight="5"><item id="tin" name="tin"><item id="pot" name="pot" container="true"/></item></item>
    <item id="brick" name="brick" weight="3"/><item id="stone" name="stone" weight="1"/>"#;

#[test]
fn a_limit_on_weight_holds_at_any_depth() {
    check(
        &room(SACK, ""),
        "en",
        "> take brick and stone\nYou take the brick.\nYou take the stone.
        > put brick in pot\nYou put the brick in the pot.
        > put stone in pot\nThe sack can't take the weight of the stone.
        > put stone in tin\nThe sack can't take the weight of the stone.
        > put brick in tin\n(first taking the brick)\nYou put the brick in the tin.",
    );
    let mut lax = Table::solo(&room(SACK, r#"<rules shallow-limits="true"/>"#));
    lax.reply("take brick and stone. put brick in pot");
    assert_eq!(lax.reply("put stone in pot"), "You put the stone in the pot.");
}

#[test]
fn a_rooms_limit_on_weight_holds_for_what_is_carried_into_it() {
    check(
        r#"<world id="w"><player id="me"><item id="anvil" name="anvil" weight="9"/></player>
        <room id="raft" max-weight="5"><item id="box" name="box" container="true"/></room></world>"#,
        "en",
        "> drop anvil\nThere is no room here for the anvil.
        > put anvil in box\nThere is no room here for the anvil.",
    );
}

#[test]
fn nothing_is_examined_in_the_dark() {
    let world = r#"<world id="w">
        <player id="me"><item id="bag" name="bag"><name xml:lang="es">saco</name><answer to="examine">Red.</answer>
          <script>fn do_read(actor) { actor.tell("Flour."); }</script>
          <item id="pin" name="pin" hidden="true"/></item></player>
        <room id="crypt" dark="true"><mobile id="ghost" name="ghost"><name xml:lang="es">fantasma</name></mobile>
          <item id="lamp" name="lamp" light="true" on="false"/></room></world>"#;
    let mut table = Table::solo(world);
    for command in
        ["x ghost", "x bag", "x me", "x lamp", "x all", "read bag", "search bag", "look under bag"]
    {
        assert_eq!(table.reply(command), "It is too dark for that.", "{command}");
    }
    table.reply("light lamp");
    assert_eq!(table.reply("x bag"), "Red.");
    check(
        world,
        "es",
        "> examina al fantasma\nEstá demasiado oscuro para eso.
        > mira dentro del saco\nEstá demasiado oscuro para eso.",
    );
}

#[test]
fn a_light_is_found_in_the_dark_wherever_it_stands_but_nothing_beside_it() {
    check(
        r#"<world id="w"><player id="me"/><room id="crypt" name="Crypt" dark="true">
          <item id="table" name="table" supporter="true"><item id="cup" name="cup"/>
            <item id="candle" name="candle" light="true" on="true"/></item>
          <item id="box" name="box" container="true" openable="true" closed="true">
            <item id="lamp" name="lamp" light="true" on="false"/></item></room></world>"#,
        "en",
        "> put out candle\nYou put out the candle.\nEverything goes dark.
        > take cup\nIt is too dark for that.
        > light lamp\nIt is too dark for that.
        > take candle\nYou take the candle from the table.",
    );
}

#[test]
fn a_creature_that_picks_among_gifts_takes_only_the_money_that_it_expects() {
    let picky = r#"fn before_give(actor, gift) { self.say("No."); end(); }"#;
    for (script, reply) in [
        (String::new(), "You give 3 coins to the raven."),
        (picky.to_owned(), "The raven doesn't want the money."),
        (format!("{picky} fn after_pay(actor) {{}}"), "You give 3 coins to the raven."),
    ] {
        let mut table = Table::solo(&format!(
            r#"<world id="w"><player id="me" money="5"/><room id="tower">
              <mobile id="raven" name="raven" accepts-gifts="true"><script>{script}</script></mobile></room></world>"#
        ));
        assert_eq!(table.reply("give 3 coins to raven"), reply);
    }
}

#[test]
fn a_picky_creatures_answer_to_money_is_read_once() {
    check(
        r#"<world id="w"><player id="me" money="5"/><room id="tower"><mobile id="raven" name="raven" accepts-gifts="true">
          <answer to="pay"><vary>Caw.<or/>Kraa.</vary></answer><script>fn before_give() { end(); }</script></mobile></room></world>"#,
        "en",
        "> give 1 coin to raven\nCaw.\n> give 1 coin to raven\nKraa.",
    );
}

const ANSWERING: &str = r#"
    <exit dir="north" to="here"><answer to="go">Not that way.</answer></exit>
    <item id="poker" name="poker"><name xml:lang="es">atizador</name>
      <answer to="take">Too hot.</answer><answer to="take" xml:lang="es">Quema.</answer><answer to="examine">It glows.</answer></item>
    <item id="box" name="box" closed="true" container="true"><answer to="open">Nailed shut.</answer></item>
    <item id="hat" name="hat"><wearable limbs="head"/><answer to="wear">Too small.</answer></item>
    <item id="shelf" name="shelf" fixed="true" supporter="true"><answer to="take">It is screwed on.</answer>
      <item id="pie" name="pie" edible="true"><answer to="eat">Delicious.</answer></item></item>
    <item id="radio" name="radio" on="false"><answer to="switch">Click.</answer></item>
    <mobile id="joe" name="Joe" article="proper" obeys="true"><answer to="attack">He is your friend.</answer></mobile>
    <mobile id="cat" name="cat" obeys="true"><answer to="order">It yawns.</answer></mobile>"#;

#[test]
fn an_answer_takes_the_place_of_a_core_verb() {
    check(
        &room(ANSWERING, ""),
        "en",
        r#"> take poker
        Too hot.
        > x poker
        It glows.
        > open box
        Nailed shut.
        > wear hat
        Too small.
        > n
        Not that way.
        > attack Joe
        He is your friend.
        > Joe, take poker
        You say to Joe, "take poker"
        Joe can't do that.
        > cat, take hat
        You say to the cat, "take hat"
        It yawns.
        > i
        You are carrying nothing.
        > take pie from shelf
        You take the pie from the shelf.
        > put pie in box
        (first opening the box)
        Nailed shut."#,
    );
    check(&room(ANSWERING, ""), "es", "> coge el atizador\nQuema.\n> i\nNo llevas nada.");
}

#[test]
fn an_answer_only_rewords_an_everyday_verb() {
    check(
        &room(ANSWERING, ""),
        "en",
        "> eat pie\n(first taking the pie)\nDelicious.\n> i\nYou are carrying nothing.
        > flip radio\nClick.\n> x radio\nThe radio is on.",
    );
}

use crate::support::{MANOR, Table, check, room, trying};

#[test]
fn actions_cost_their_time_and_mistakes_cost_none() {
    let mut table = Table::solo(MANOR);
    for (command, cost) in [
        ("look", 1),
        ("take all", 1),
        ("xyzzy", 0),
        ("take bell", 0),
        ("wait 30", 30),
        ("d", 4),
        ("take cloak", 1),
        ("wear cloak", 5),
        ("help", 0),
    ] {
        let before = table.game.world.now();
        table.reply(command);
        assert_eq!(table.game.world.now() - before, cost, "{command}");
    }
}

#[test]
fn a_fast_creature_walks_in_less_time() {
    let world = room(
        r#"<exit dir="up" to="here" time="10"/>"#,
        r#"<player id="me"><skill name="speed" value="24"/></player>"#,
    );
    let mut table = Table::solo(&world);
    let before = table.game.world.now();
    table.reply("up");
    assert_eq!(table.game.world.now() - before, 5);
}

#[test]
fn a_timer_fires_once_when_it_is_due() {
    check(
        MANOR,
        "en",
        "
        > ring bell
        You ring the bell.
        > z
        Time passes.
        > z
        Time passes.
        The bell echoes.
        > wait 20
        Time passes.
    ",
    );
}

#[test]
fn timers_repeat_and_can_be_cancelled() {
    let drip = r#"<var name="drips" value="0"/><script>fn drip() { self.drips += 1; self.tell("drip"); if self.drips == 3 { self.cancel("drip"); } }</script>"#;
    check(
        &trying(r#"self.every(2, "drip");"#, drip),
        "en",
        "
        > try
        > wait 100
        Time passes.
        drip
        drip
        drip
    ",
    );
}

#[test]
fn variables_and_relations_have_timers() {
    let world = room(
        r#"<var name="damp" value="true" timer="2"/><relation name="haunts" to="player" timer="4"/>
        <script>fn on_timer(name, other) { self.tell(`${name} ${other}`); }</script>"#,
        "",
    );
    check(
        &world,
        "en",
        "
        > wait 9
        Time passes.
        damp
        haunts player
    ",
    );
}

#[test]
fn in_real_time_a_free_player_acts_at_once_and_a_busy_one_in_turn() {
    let mut table = Table::solo(MANOR);
    let ana = table.players[0];
    table.game.advance(7);
    table.game.submit(ana, "take lamp");
    assert_eq!(table.read(), ["You take the brass lamp."]);
    table.game.submit(ana, "d");
    table.game.submit(ana, "drop lamp");
    table.game.advance(4);
    assert_eq!(table.read(), [""]);
    table.game.advance(1);
    assert!(table.read()[0].ends_with("Exits: up.\nYou drop the brass lamp."));
}

#[test]
fn idle_creatures_leave_nothing_in_the_queue() {
    let mut table = Table::solo(&trying(
        r#"mobile("rat").command("look");"#,
        r#"<mobile id="rat" name="rat" in="here"/>"#,
    ));
    table.reply("try. wait 5");
    assert_eq!(table.game.world.next_due(), None);
}

#[test]
fn many_timers_on_one_entity_fire_in_order_of_time() {
    let times: Vec<_> = (0..60).map(|index| index * 37 % 60 + 2).collect();
    let variables: String =
        times.iter().map(|time| format!(r#"<var name="t{time}" timer="900"/>"#)).collect();
    let body = format!(
        r#"for time in {times:?} {{ self.set_timer(`t${{time}}`, time); }} self.set_timer("t30", -1);"#
    );
    let mut table = Table::solo(&trying(
        &body,
        &format!("{variables}<script>fn on_timer(name) {{ self.tell(name); }}</script>"),
    ));
    let expected: Vec<_> =
        (2..62).filter(|time| *time != 30).map(|time| format!("t{time}")).collect();
    assert_eq!(table.reply("try. wait 99"), format!("Time passes.\n{}", expected.join("\n")));
}

use crate::support::{Table, assert_has, assert_lacks, check, check_together, room};

fn market(inside: &str, beside: &str) -> String {
    let trader = r#"<player id="me" money="20" max-weight="5">
        <item id="bag" name="bag" container="true"><item id="gem" name="gem"/></item></player>"#;
    room(inside, &format!("{trader}{beside}")).replacen("<world ", r#"<world template="me" "#, 1)
}

fn two_traders(inside: &str, beside: &str) -> Table {
    let mut table = Table::new(&market(inside, beside), &["en", "en"], 1);
    table.game.rename(table.players[0], "Ana");
    table.game.rename(table.players[1], "Bo");
    table.read();
    table
}

fn type_as(table: &mut Table, player: usize, line: &str) -> String {
    table.game.command(table.players[player], line);
    table.read().remove(player)
}

#[test]
fn money_is_given_dropped_and_looted_in_the_worlds_own_currency() {
    let people = r#"<mobile id="beggar" name="beggar" accepts-gifts="true" money="1"/>
        <mobile id="monk" name="monk"><script>fn do_touch() { mobile("beggar").die(); }</script></mobile>"#;
    let currency = r#"<player id="me" money="20"/><message key="money.one">{count} groat</message>
        <message key="money.many">{count} groats</message>"#;
    check(
        &room(people, currency),
        "en",
        "
        > give 5 groats to beggar
        You give 5 groats to the beggar.
        > give 5 groats to monk
        The monk doesn't want the money.
        > drop 16 groats
        You have only 15 groats.
        > drop a groat. drop two groats
        You drop 1 groat.
        You drop 2 groats.
        > take groats
        You pocket 3 groats.
        > touch monk
        The beggar dies.
        > take all from corpse
        You pocket 6 groats.
        > drop all my money
        You drop 21 groats.",
    );
}

#[test]
fn coins_that_are_things_are_still_things() {
    let player = r#"<player id="me" money="9"><item id="a" name="coin" plural="coins"/>
        <item id="b" like="a"/></player>"#;
    check_together(
        &room("", player),
        &[("", "en")],
        "
        > drop 2 coins
        You drop the coin.
        You drop the coin.
        > drop 3 coins
        You drop 3 coins.",
    );
}

#[test]
fn a_creature_does_not_hand_over_its_purse_on_an_order() {
    let mut table = two_traders(r#"<mobile id="dog" name="dog" obeys="true" money="50"/>"#, "");
    table.reply("dog, drop 50 coins");
    assert_lacks(&table.reply("look"), "50 coins");
}

#[test]
fn a_trade_needs_both_to_accept_what_is_now_on_offer() {
    let mut table = two_traders("", "");
    type_as(&mut table, 0, "swap bag with Bo. accept");
    assert_has(&type_as(&mut table, 1, "swap 5 coins. accept"), &["You accept, and wait for Ana."]);
    table.reload();
    assert_has(&type_as(&mut table, 0, "accept. i"), &["is done", "carrying nothing", "25 coins"]);
    assert_has(&type_as(&mut table, 1, "accept"), &["No trade is under way"]);
}

#[test]
fn emptying_an_offered_bag_or_spending_an_offered_sum_calls_the_trade_off() {
    for cheat in ["take gem from bag", "drop 15 coins"] {
        let mut table = two_traders("", "");
        type_as(&mut table, 0, "swap bag with Bo. swap 10 coins");
        type_as(&mut table, 1, "swap 20 coins. accept");
        assert_has(&type_as(&mut table, 0, &format!("{cheat}. accept")), &["no longer as it was"]);
        assert_has(&type_as(&mut table, 1, "i"), &["20 coins"]);
    }
}

#[test]
fn a_trade_that_one_side_cannot_carry_moves_nothing() {
    let mut table = two_traders(r#"<item id="rock" name="rock" weight="3"/>"#, "");
    type_as(&mut table, 1, "take rock. swap 5 coins with Ana");
    type_as(&mut table, 0, "swap bag. accept");
    assert_has(&type_as(&mut table, 1, "accept. i"), &["Bo could not carry it all", "20 coins"]);
    assert_has(&type_as(&mut table, 0, "i"), &["a bag", "20 coins"]);
}

#[test]
fn what_a_script_forbids_giving_cannot_be_traded() {
    let ring = r#"<item id="ring" name="ring"><script>fn before_give(actor) { actor.tell("Mine."); end(); }</script></item>"#;
    let mut table = two_traders(ring, "");
    assert_has(&type_as(&mut table, 0, "take ring. swap ring with Bo"), &["Mine."]);
    assert_has(&type_as(&mut table, 1, "accept"), &["No trade is under way"]);
}

#[test]
fn the_habits_of_other_muds_pick_and_loot() {
    let things = r#"<item id="a" name="red light" plural="lights"/><item id="b" name="blue light" plural="lights"/>
        <mobile id="rat" name="rat" money="2"><item id="crumb" name="crumb"/>
        <script>fn do_touch() { self.die(); }</script></mobile>"#;
    let mut table = two_traders(things, "");
    assert_eq!(table.reply("get 2.light"), "You take the blue light.");
    assert_has(
        &table.reply("drop all.light. touch rat. get all corpse"),
        &["blue", "crumb", "2 coins"],
    );
    assert_eq!(table.reply("'Well. Go north"), r#"You say, "Well. Go north""#);
    assert_has(&table.reply("help unlock"), &["unlock THING with THING"]);
}

#[test]
fn a_sum_is_typed_as_it_is_written() {
    for (form, typed, written) in
        [("{count}p", "10p", "10p"), ("{count}p", "10 p", "10p"), ("£{count}", "£10", "£10")]
    {
        let mut table = Table::solo(&format!(
            r#"<world id="w"><message key="money.many">{form}</message><player id="me" money="30"/>
              <room id="fair"><mobile id="vicar" name="vicar" accepts-gifts="true"/></room></world>"#
        ));
        let reply = table.reply(&format!("give {typed} to vicar"));
        assert_eq!(reply, format!("You give {written} to the vicar."));
    }
}

use super::support::{Server, TOWN, assert_lacks};
use crate::support::assert_has;

#[test]
fn an_alias_runs_server_and_game_commands_once_and_is_kept() {
    let mut server = Server::new(TOWN, "");
    let (mut ana, mut bo) = (server.guest("Ana"), server.guest("Bo"));
    ana.reply("alias hi tell $1 hello; say $*; hi\r\nalias say shout");
    assert_has(&ana.reply("hi Bo there"), &["You tell Bo", r#"You say, "Bo there""#]);
    assert_has(&bo.reply(":waves"), &["Bo waves"]);
    server.restart();
    let mut ana = server.guest("Ana");
    assert_has(&ana.reply("say boo\r\nunalias say\r\nalias"), &["You shout", "hi: tell $1"]);
    let long = format!("alias echo shout $* $*\r\necho {}", "a".repeat(900));
    assert_lacks(&ana.reply(&long), "You shout");
}

#[test]
fn a_prompt_shows_what_its_player_asks_for_and_no_variable_that_the_world_keeps_to_itself() {
    let own = r#"<message key="prompt.fame">is your fame</message><script>fn on_join(one) { one.set("fame", 7); one.set("secret", 9); }</script></world>"#;
    let server = Server::new(&TOWN.replace("</world>", own), "");
    let mut ana = server.guest("Ana");
    assert_has(&ana.reply("prompt"), &["%{fame} is your fame."]);
    ana.ask("prompt <%h/%H %m/%M %{fame} %{secret} 5%>", "<30/30 4/4 7 %{secret} 5%> ");
    assert_lacks(&ana.reply("prompt auto\r\nlook").split_once("Set to").unwrap().1[20..], "30/30");
}

#[test]
fn a_channel_called_trade_is_still_a_channel() {
    let server = Server::new(TOWN, r#"channels = ["trade", "purge"]"#);
    let mut op = server.staff("Op", "operator");
    assert_has(
        &op.reply("trade selling\r\npurge up\r\nswap"),
        &["Op: selling", "Op: up", "No trade"],
    );
}

//! The solver tells state that can matter from state that cannot.

use super::{KEY, locked, scripted, solve, wins};
use crate::support::assert_has;

/// In a world with no key, which it must search to the end.
#[track_caller]
fn assert_states(hall: &str, count: &str) {
    assert_has(
        &solve(&locked(hall, KEY), &[]).out,
        &["There is no win.", &format!("Searched {count} ")],
    );
}

fn cat(script: &str) -> String {
    format!(
        r#"<item id="cat" name="cat" fixed="true"><var name="pats" value="0"/><var name="mood" value="0"/>
        <description>It <if test="self.pats > 2">purrs<else/>stares</if>.</description>
        <script><![CDATA[fn do_touch(actor) {{ {script} }}]]></script></item>"#
    )
}

#[test]
fn a_counter_that_only_changes_words_makes_no_new_state() {
    for script in [
        "self.pats += 1;",
        "self.pats += 1; actor.tell(`That makes ${self.pats}.`);",
        r#"self.pats += 1; if self.pats > 3 { actor.tell("Enough."); } else { actor.tell("Purr."); }"#,
        r#"self.pats += 1; switch self.pats % 2 { 0 => actor.tell("Even."), _ => actor.tell("Odd.") }"#,
        r#"let next = self.pats + 1; self.pats = next; if next == 2 { self.mood = 1; }"#,
    ] {
        assert_states(&cat(script), "1 state");
    }
}

#[test]
fn a_counter_that_leads_to_anything_else_is_followed() {
    for script in [
        "self.pats += 1; if self.pats == 3 { open_up(); }",
        r#"self.pats += 1; if self.pats < 3 { actor.tell("Purr."); } else { open_up(); }"#,
        r#"self.pats += 1; if self.pats < 3 { actor.tell("Purr."); return; } open_up();"#,
        "if self.mood == 1 { open_up(); } self.pats += 1; if self.pats == 2 { self.mood = 1; }",
        "let next = self.pats + 1; self.pats = next; switch next { 3 => open_up(), _ => () }",
        r#"self.pats += 1; if self.get("pa" + "ts") == 3 { open_up(); }"#,
    ] {
        assert_eq!(wins(&scripted(&cat(script), "", "")).lines().count(), 4, "{script}");
    }
}

fn gossip(last: &str) -> String {
    let chatter: String =
        (0..8).map(|n| format!(r#"<choice name="Chat {n}." once="true">Hm.</choice>"#)).collect();
    format!(
        r#"<mobile id="joe" name="Joe"><dialogue><vary>Hello.<or/>Again?</vary>{chatter}{last}</dialogue></mobile>"#
    )
}

#[test]
fn small_talk_makes_no_new_state() {
    let out = solve(&locked(&gossip(""), KEY), &[]).out;
    assert_has(&out, &["There is no win"]);
    assert!(!out.contains("talk"), "{out}");
    let asking = gossip(r#"<choice name="The key?" gives="key">Here.</choice>"#);
    assert_eq!(wins(&locked(&asking, KEY)), "talk\n9\nnorth\n");
}

#[test]
fn a_choice_that_is_offered_once_can_be_a_dead_end() {
    let asking = r#"<mobile id="joe" name="Joe"><dialogue>Hello.
        <choice name="The key?" once="true">Want it?
        <choice name="Yes." gives="key" end="true">Here.</choice><choice name="No." end="true">Fine.</choice>
        </choice></dialogue></mobile>"#;
    let out = solve(&locked(asking, KEY), &["--dead-ends"]).out;
    assert_has(&out, &["Dead end 1", "\n  talk\n  1\n", "Found 1 dead end"]);
}

#[test]
fn it_ties_a_rope_where_a_script_looks_for_it() {
    let posts: String =
        (0..12).map(|n| format!(r#"<item id="post{n}" name="post{n}" fixed="true"/>"#)).collect();
    let script = r#"fn do_pray() { if item("rope") in item("post7").tied { open_up(); } }"#;
    let xml = scripted(&format!(r#"{posts}<item id="rope" name="rope" rope="true"/>"#), script, "");
    assert_has(&wins(&xml), &["post7", "pray", "north\n"]);
}

#[test]
fn it_wears_what_a_script_looks_for_and_gives_orders() {
    let hall = r#"<item id="hat" name="hat"><wearable limbs="head"/></item><mobile id="robot" name="robot" like="human" obeys="true"/>
        <item id="button" name="button" fixed="true"><script><![CDATA[fn do_push(actor) {
            if !actor.is_player && item("hat") in world.players[0].worn { open_up(); }
        }]]></script></item>"#;
    assert_has(&wins(&scripted(hall, "", "")), &["wear hat\n", "robot to push button\n"]);
}

#[test]
fn it_waits_for_a_timer_that_counts_turns() {
    let script = r#"fn do_pray() { world.after_turns(3, "open_up"); }"#;
    assert_has(&wins(&scripted("", script, "")), &["pray\nwait\n", "north\n"]);
}

#[test]
fn a_counter_that_only_changes_an_answer_makes_no_new_state() {
    let elder = r#"<mobile id="elder" name="elder"><var name="talks" value="0"/>
        <answer to="talk"><if test="self.talks > 2">Enough.<else/>Rain.</if></answer>
        <script>fn after_talk() { self.talks += 1; }</script></mobile>"#;
    assert_states(elder, "1 state");
}

#[test]
fn a_gift_that_a_script_pays_for_is_no_detour() {
    let hall = r#"<item id="specs" name="spectacles"/><mobile id="smith" name="smith" sells="key"/>
        <mobile id="vicar" name="vicar" accepts-gifts="true"><script>fn after_give(actor, gift) {
          if gift == item("specs") { gift.remove(); actor.money += 3; } }</script></mobile>"#;
    let xml = locked(hall, r#"<item id="key" name="iron key" price="3"/>"#);
    assert_has(&wins(&xml), &["give spectacles to vicar"]);
}

#[test]
fn it_drags_what_it_cannot_carry() {
    let hall = r#"<item id="rope" name="rope" rope="true"/><item id="stone" name="stone" weight="60"/>
        <exit dir="east" to="sluice" back="west"/>"#;
    let script = r#"fn each_turn() { if room("sluice").has(item("stone")) { open_up(); } }"#;
    let rest = r#"<player id="me" max-weight="10"/><room id="sluice" name="Sluice"/>"#;
    assert_has(&wins(&scripted(hall, script, rest)), &["tie"]);
}

#[test]
fn it_finds_a_verb_that_a_hook_for_any_joins_to_its_object() {
    let script = r#"fn before_any(actor, verb, thing) {
        if thing == item("lever") && `${verb} lever` == "pull lever" { open_up(); end(); } }"#;
    let xml = scripted(r#"<item id="lever" name="lever" fixed="true"/>"#, script, "");
    assert_eq!(wins(&xml), "pull lever\nnorth\n");
}

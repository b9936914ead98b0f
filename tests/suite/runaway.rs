//! A script that never stops is stopped, reported and taken back, and the game goes on. These use
//! the real binary, whose allocator measures memory.

use crate::support::{assert_has, classic, play, trying};

const PIE: &str = r#"<item id="pie" name="pie" in="here"/>"#;

#[track_caller]
fn native(body: &str, beside: &str, cause: &str) {
    let run = play(
        &trying(&format!(r#"item("pie").remove(); {body}"#), &format!("{PIE}{beside}")),
        "try\ntake pie\n",
    );
    assert_has(&run.err, &["was stopped", cause, "world.xml:1:"]);
    assert_has(&run.out, &["> try", "has been taken back", "> take pie\nYou take the pie."]);
    assert_eq!(run.code, Some(0));
}

#[track_caller]
fn beanshell(body: &str, beside: &str, cause: &str) {
    let hook = format!(
        r#"{beside} void parseCommand(Player p, String v, String a) {{ if (v.equals("try")) {{ p.removeItem(item("pebble")); {body} }} }}"#
    );
    let run = play(&classic(&hook), "try\ndrop pebble\n");
    assert_has(&run.err, &["was stopped", cause, "world.xml:1:"]);
    assert_has(&run.out, &["> try", "has been taken back", "> drop pebble\nYou drop the pebble."]);
    assert_eq!(run.code, Some(0));
}

#[test]
fn looping() {
    native("loop { }", "", "still running");
    native("loop { try { [1].for_each(|| { loop { } }); } catch { } }", "", "still running");
    beanshell("while (true) { try { } catch (Exception e) { } }", "", "still running");
}

#[test]
fn recursing() {
    native("f(1);", "<script>fn f(n) { 1 + f(n + 1) }</script>", "nested too deeply");
    native(
        "actor.act(\"look\");",
        "<script>fn before_look(actor) { actor.act(\"look\"); }</script>",
        "nested too deeply",
    );
    beanshell(
        "f(1);",
        "int f(int n) { try { return f(n + 1); } catch (Exception e) { return f(n); } }",
        "nested too deeply",
    );
}

#[test]
fn allocating() {
    let memory = "too much memory";
    native("let s = \"x\"; loop { s += s; }", "", memory);
    native("let s = \"x\"; s.pad(60000, 'x'); s.replace(\"x\", s);", "", memory);
    native(
        "let a = []; a.pad(9000, 1); let m = #{}; let i = 0; loop { m[`${i}`] = a; i += 1; }",
        "",
        memory,
    );
    native("let f = || 1; loop { let g = f; f = || g; }", "", "");
    native("loop { create(\"player\"); }", "", memory);
    beanshell("String s = \"x\"; while (true) s += s;", "", memory);
    beanshell("Vector v = new Vector(); while (true) v.add(new int[5000]);", "", memory);
    beanshell("int[][] a = new int[2000000000][2000000000];", "", memory);
}

#[test]
fn a_repeating_timer_that_fails_does_not_come_back() {
    let run = play(
        &trying(r#"self.every(1, "tick");"#, "<script>fn tick() { throw \"no\"; }</script>"),
        "try\nwait 50\nlook\n",
    );
    assert_eq!(run.err.matches("failed: no").count(), 1);
    assert_has(&run.out, &["> look\nHere"]);
}

#[test]
fn a_script_cannot_keep_the_prompt_from_the_player() {
    let code = r#"void parseCommand(Player p, String v, String a) { if (v.equals("try")) { p.forceCommand("try"); end(); } }"#;
    let run = play(&classic(code), "try\ndrop pebble\n");
    assert_has(&run.out, &["would not stop", "> drop pebble\nYou drop the pebble."]);
}

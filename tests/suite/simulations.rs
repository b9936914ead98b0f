//! `ager simulate`.

use serde_json::{Value, json};

use crate::support::{Run, ager, assert_has, folder, room};

fn simulate(script: &str, arguments: &[&str]) -> Run {
    let world = room("", &format!("<script><![CDATA[{script}]]></script>"));
    ager(
        folder(&[("world.xml", world.as_bytes())]).path(),
        &[&["simulate", "."], arguments].concat(),
        "",
    )
}

fn manuals_script() -> &'static str {
    include_str!("../../docs/balancing.md")
        .split("```rust\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
}

#[test]
fn the_figures_depend_on_the_seed_and_not_on_the_threads() {
    let with = |seed, threads| {
        simulate(manuals_script(), &["--games", "200", "--seed", seed, "--threads", threads]).out
    };
    assert_has(
        &with("1", "1"),
        &[
            "200 games, 0 unfinished, 10 units",
            "damage: median",
            "from 1 to 6, of 200",
            "survived:",
            "false",
            "true",
        ],
    );
    assert_eq!(with("1", "1"), with("1", "3"));
    assert_ne!(with("1", "1"), with("2", "1"));
}

#[test]
fn each_combination_of_settings_is_a_batch() {
    let script = r#"fn on_simulate(terms) { for n in [1, 2, 4, terms.n] { record("n", n); } record("who", terms.who); end_simulation(); }"#;
    let run = simulate(script, &["--games", "2", "--set", "n=9,0", "--set", "who=ana", "--json"]);
    let batches = &serde_json::from_str::<Value>(&run.out).unwrap()["batches"];
    assert_eq!(
        batches[0]["numbers"]["n"],
        json!({ "count": 8, "least": 1.0, "median": 3.0, "mean": 4.0, "most": 9.0 })
    );
    assert_eq!(
        (&batches[1]["settings"]["n"], &batches[1]["numbers"]["n"]["median"]),
        (&json!("0"), &json!(1.5))
    );
    assert_eq!(batches[1]["counts"], json!({ "who": { "ana": 2 } }));
}

#[test]
fn a_game_that_does_not_end_or_that_fails_is_a_failure() {
    let endless = simulate(
        r#"fn on_simulate() { self.every(5, "tick"); } fn tick() {}"#,
        &["--games", "3", "--cap", "50"],
    );
    assert_has(&endless.out, &["3 games, 3 unfinished"]);
    assert_has(&endless.err, &["game 1 did not call `end_simulation()` within 50 units"]);
    let failing = simulate(r#"fn on_simulate() { record("list", []); }"#, &[]);
    assert_has(&failing.err, &["In game 1:", "only a number", "world.xml"]);
    let unready = simulate("fn on_start() {}", &[]);
    assert_has(&unready.err, &["no script of this world has `on_simulate`"]);
    assert_eq!([endless.code, failing.code, unready.code], [Some(1); 3]);
}

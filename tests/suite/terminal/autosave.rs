//! The autosave, and the offer to go on with it.

use super::*;

#[test]
fn an_autosave_outlives_a_kill_and_is_offered_in_the_players_language() {
    let home = Home::new(MANOR);
    let mut terminal = home.begin(&[]);
    terminal.press("take lamp\r", "lamp.\n\n>");
    terminal.signal("KILL");
    let mut terminal = home.play(&["--lang", "es"]);
    terminal.wait_for_ending("(sí/no)\n\n>");
    terminal
        .press("quizá\r", "> quizá\nHay una partida a medias. ¿Quieres\ncontinuarla? (sí/no)\n\n>");
    terminal.press("S\r", ".\n\n>");
    terminal.press("undo\r", "nada que deshacer.\n\n>");
    terminal.press("i\r", "farol.\n\n>");
}

#[test]
fn declining_keeps_the_old_game_and_adds_the_new_once_it_is_played() {
    let home = Home::new(MANOR);
    home.take_lamp_and_leave(&[]);
    for keys in ["\x04", "n\rxyzzy\r\rsave\rundo\rrestart\rhelp\rquit\r"] {
        let mut terminal = home.play(&[]);
        terminal.resize(200, COLUMNS);
        terminal.wait_for_ending(OFFER);
        terminal.leave(keys);
    }
    home.assert_resumes_with_lamp();
    let mut terminal = home.play(&[]);
    terminal.wait_for_ending(OFFER);
    terminal.leave("no\rtake iron key\rdown\rquit\r");
    assert_has(&home.carried_in("Cellar"), &["iron key"]);
    assert_has(&home.carried_in("Hall"), &["brass lamp"]);
}

#[test]
fn two_new_games_at_once_are_both_kept() {
    let home = Home::new(MANOR);
    let [mut first, mut second] = [home.begin(&[]), home.begin(&[])];
    first.leave("take iron key\rdown\rquit\r");
    second.leave("take lamp\rquit\r");
    assert_has(&home.carried_in("Cellar"), &["iron key"]);
    assert_has(&home.carried_in("Hall"), &["brass lamp"]);
    assert_eq!(home.autosaves().len(), 2);
}

#[test]
fn a_game_resumed_in_two_terminals_becomes_two() {
    let home = Home::new(MANOR);
    home.take_lamp_and_leave(&[]);
    let [mut first, mut second, mut idle] = [(); 3].map(|()| {
        let mut terminal = home.play(&[]);
        terminal.wait_for_ending(OFFER);
        terminal.press("\r", ".\n\n>");
        terminal
    });
    first.leave("take iron key\rdown\rquit\r");
    second.leave("drop lamp\rquit\r");
    idle.leave("\x04");
    assert_eq!(home.autosaves().len(), 2);
    assert_has(&home.carried_in("Cellar"), &["brass lamp", "iron key"]);
    assert_has(&home.carried_in("Hall"), &["nothing"]);
}

#[test]
fn a_story_that_ends_removes_only_its_own_autosave() {
    let home = Home::new(&trying("actor.win();", ""));
    let mut ending = home.begin(&[]);
    let mut other = home.begin(&[]);
    other.press("wait\r", "Time passes.\n\n>");
    let kept = home.autosaves();
    ending.leave("wait\rtry\rquit\r");
    let mut declining = home.play(&[]);
    declining.wait_for_ending(OFFER);
    declining.leave("no\rwait\rtry\rquit\r");
    home.begin(&["--seed", "1"]).leave("wait\rtry\rquit\r");
    assert_eq!((kept.len(), home.autosaves()), (1, kept));
}

#[test]
fn nothing_is_offered_with_a_flag_or_for_another_world() {
    let home = Home::new(MANOR);
    home.begin(&[]).leave("take lamp\rsave my.sav\rquit\r");
    for flags in [&["--seed", "1"][..], &["--load", "my.sav"], &["--no-autosave"]] {
        home.begin(flags).leave("\x04");
    }
    home.assert_resumes_with_lamp();
    std::fs::write(home.path("world.xml"), room("", "")).unwrap();
    home.begin(&[]);
}

#[test]
fn nothing_is_kept_of_a_story_that_ended_or_never_began() {
    let home = Home::new(&trying("actor.win();", ""));
    for (keys, kept) in [("quit\r", 0), ("wait\rtry\rquit\r", 0), ("try\rundo\rquit\r", 1)] {
        home.begin(&[]).leave(keys);
        assert_eq!(home.autosaves().len(), kept, "{keys:?}");
    }
}

#[test]
fn nothing_is_written_with_no_autosave_or_from_a_pipe() {
    let home = Home::new(MANOR);
    home.take_lamp_and_leave(&["--no-autosave"]);
    let script = r#"echo take lamp | "$0" play world.xml"#;
    let mut terminal = home.run(&["sh", "-c", script, AGER], &[]);
    terminal.leave("");
    assert_has(&terminal.text(), &["You take the brass lamp."]);
    assert!(!home.path("state").exists());
}

#[test]
fn a_damaged_autosave_is_reported_once_and_set_aside() {
    let home = Home::new(MANOR);
    home.take_lamp_and_leave(&[]);
    let save = home.autosaves().remove(0);
    std::fs::write(&save, r#"{"ager_save": 1, "chec"#).unwrap();
    assert_has(&home.begin(&[]).text(), &["Could not restore", "damaged", "A draughty hall."]);
    assert!(!home.begin(&[]).text().contains("Could not"));
    assert_eq!(home.autosaves(), [save.with_added_extension("bak")]);
}

#[test]
fn an_unwritable_state_folder_is_reported_once() {
    let home = Home::new(MANOR);
    std::fs::write(home.path("state"), "in the way").unwrap();
    let mut terminal = home.begin(&[]);
    terminal.leave("take lamp\rx lamp\rquit\r");
    assert_has(&terminal.text(), &["could not be saved", "Dented."]);
    assert_eq!(terminal.text().matches("could not be saved").count(), 1);
}

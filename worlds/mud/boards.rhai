fn board_here(actor) {
    actor.room.items.find(|thing| thing.is_like(item("mud-board"))) ?? mud_refuse(actor, "mud.no-board")
}

fn is_staff(player) { player.role in ["moderator", "operator"] }

fn do_mud_post(actor, text) {
    let board = board_here(actor);
    if board.staff_only && !is_staff(actor) { mud_refuse(actor, "mud.board-closed"); }
    let own = board.notes.filter(|note| note.author == actor).len();
    if own * 5 >= mud_board_size(board) && !is_staff(actor) { mud_refuse(actor, "mud.board-share"); }
    if !actor.speak("mud.posts", #{}) { return; }
    let notes = board.notes + [#{ author: actor, name: actor.name_for(actor), text: text }];
    notes.chop(mud_board_size(board));
    board.notes = notes;
}

fn do_mud_unpost(actor, number) {
    let board = board_here(actor);
    let notes = board.notes;
    if number !in 1..=notes.len() || notes[number - 1].author != actor && !is_staff(actor) {
        mud_refuse(actor, "mud.not-your-note");
    }
    notes.remove(number - 1);
    board.notes = notes;
    actor.report("mud.unposted");
}

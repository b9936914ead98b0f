fn do_read(actor) {
    if self.notes.is_empty() { return mud_show(actor, "mud.board-empty", #{}); }
    for (note, index) in self.notes {
        let line = actor.message("mud.note", #{ number: index + 1, name: note.name, text: note.text });
        if note.author == actor { actor.tell(line, "important"); } else { actor.relay(note.author, line); }
    }
}

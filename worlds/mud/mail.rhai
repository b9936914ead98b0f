// A player has lists in `mud_letters` and `mud_parcels`. What is in the post lies in their `mud_mailbox`.

fn post_of(player, kind) { player.get(kind) ?? [] }

fn addressee(actor, name) {
    character(name) ?? mud_refuse(actor, "mud.no-such-player", #{ name: name })
}

fn deliver(sender, reader, kind, entry) {
    let waiting = post_of(reader, kind);
    let from_sender = waiting.filter(|one| one.sender == sender).len();
    if waiting.len() >= mud_mailbox_size() || from_sender * 3 >= mud_mailbox_size() {
        mud_refuse(sender, "mud.mailbox-full", #{ reader: reader });
    }
    reader.set(kind, waiting + [entry + #{ sender: sender, name: sender.name_for(reader) }]);
}

fn on_return(player) {
    if player.get("mud_has_new_mail") == true { mud_announce(player, "mud.new-mail", #{}); }
    if !post_of(player, "mud_parcels").is_empty() { mud_announce(player, "mud.parcel-waits", #{}); }
}

fn do_mud_mail(actor, line) {
    if line == () { return read_letters(actor); }
    let words = line.split(" ", 2);
    words[0].replace(",", "");
    let reader = addressee(actor, words[0]);
    if words.len() < 2 { mud_refuse(actor, "mud.mail-what"); }
    if actor.is_muted { mud_refuse(actor, "say.muted"); }
    deliver(actor, reader, "mud_letters", #{ text: words[1] });
    reader.set("mud_has_new_mail", true);
    actor.report("mud.mailed", #{ reader: reader });
    if !reader.is_away { reader.relay(actor, reader.message("mud.new-mail")); }
}

fn read_letters(reader) {
    let letters = post_of(reader, "mud_letters");
    if letters.is_empty() { mud_refuse(reader, "mud.no-mail"); }
    reader.set("mud_has_new_mail", false);
    for (letter, index) in letters {
        reader.relay(letter.sender, reader.message("mud.letter", #{ number: index + 1, name: letter.name, text: letter.text }));
    }
}

fn do_mud_unmail(actor, number) {
    let letters = post_of(actor, "mud_letters");
    if (number ?? 1) !in 1..=letters.len() { mud_refuse(actor, "mud.no-mail"); }
    if number == () { letters.clear(); } else { letters.remove(number - 1); }
    actor.set("mud_letters", letters);
    actor.report("mud.unmailed", #{ count: letters.len() });
}

fn described(reader, content) {
    if type_of(content) == "i64" { mud_money(reader, content) } else { content.a_name_for(reader) }
}

// The content is a thing or a sum.
fn do_mud_send(actor, content, name) {
    if mud_service(actor, "post_office") == () { mud_refuse(actor, "mud.no-post-office"); }
    let reader = addressee(actor, name);
    let is_money = type_of(content) == "i64";
    if is_money && content !in 1..=actor.money {
        mud_refuse(actor, "pay.too-much", #{ money: mud_money(actor, actor.money) });
    }
    // Whatever will not come off stays with its wearer.
    if content in actor.worn && !actor.act("remove", content) { return; }
    if content in actor.wielded && !actor.act("unwield", content) { return; }
    deliver(actor, reader, "mud_parcels", #{ content: content });
    if is_money {
        actor.money -= content;
    } else {
        if reader.get("mud_mailbox") == () { reader.set("mud_mailbox", create("mud-mailbox")); }
        content.move_to(reader.get("mud_mailbox"));
    }
    actor.report("mud.sent", #{ what: described(actor, content), reader: reader });
    if !reader.is_away { reader.relay(actor, reader.message("mud.parcel-waits")); }
}

fn do_mud_collect(actor) {
    if mud_service(actor, "post_office") == () { mud_refuse(actor, "mud.no-post-office"); }
    let parcels = post_of(actor, "mud_parcels");
    if parcels.is_empty() { mud_refuse(actor, "mud.no-parcels"); }
    let left = [];
    for parcel in parcels {
        let content = parcel.content;
        if type_of(content) == "i64" {
            actor.money += content;
        } else if content?.holder != actor.get("mud_mailbox") {
            // A script has moved it on, or an edit has removed it.
            continue;
        } else if actor.can_carry(content) {
            content.move_to(actor);
        } else {
            actor.report("mud.parcel-heavy", #{ item: content });
            left.push(parcel);
            continue;
        }
        actor.report("mud.collected", #{ what: described(actor, content), name: parcel.name });
    }
    actor.set("mud_parcels", left);
}

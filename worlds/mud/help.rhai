fn do_mud_help(actor, words) {
    let topics = item("mud-topic").all_like();
    if words == () { return list(actor, "mud.topics", topics); }
    let wanted = folded(words);
    let named = topics.filter(|topic| topic.is_called(actor, words));
    let best = named.find(|topic| folded(topic.name_for(actor)) == wanted) ?? named.get(0);
    if best != () {
        show(actor, best);
        named.retain(|topic| topic != best);
        if !named.is_empty() { list(actor, "mud.mentioned", named); }
        return;
    }
    if actor.explain(words) { return; }
    let found = topics.filter(|topic| folded(topic.description_for(actor)).contains(wanted));
    if found.is_empty() { mud_refuse(actor, "mud.no-help"); }
    if found.len() == 1 { show(actor, found[0]); } else { list(actor, "mud.mentioned", found); }
}

fn show(reader, topic) {
    reader.tell(reader.message("mud.topic", #{ topic: topic }), "title");
    reader.tell(topic.description_for(reader), "information");
}

fn list(reader, key, topics) {
    let most = 60;
    mud_show(reader, key, #{ topics: topics.extract(0, most) });
    if topics.len() > most { mud_show(reader, "mud.topics-more", #{ count: topics.len() - most }); }
}

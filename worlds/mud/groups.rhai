// Each member has `mud_leader`, and the leader has `mud_members`, with the leader first.

fn members_of(player) { player.get("mud_leader")?.get("mud_members") ?? [] }

fn tell_group(members, key, blanks) {
    for member in members {
        if !member.is_away { mud_announce(member, key, blanks); }
    }
}

fn before_follow(actor, leader) {
    if !actor.is_player || leader == () || !leader.is_player || leader.room != actor.room { return; }
    if leader == actor {
        actor.act("stay");
        end();
    }
    if actor.follows != leader {
        actor.follows = leader;
        actor.speak("mud.follows", #{ target: leader });
    }
    if actor.get("mud_invited") == leader {
        admit(actor, leader, actor);
    } else if actor !in members_of(leader) {
        leader.relay(actor, leader.message("mud.may-group", #{ member: actor }));
    }
    end();
}

fn do_mud_group(actor, other) {
    if other == () { return show_group(actor); }
    if !other.is_player || other == actor { mud_refuse(actor, "mud.players-only"); }
    if actor.get("mud_invited") == other { return admit(actor, other, actor); }
    let leader = actor.get("mud_leader") ?? actor;
    if leader != actor { mud_refuse(actor, "mud.not-leader", #{ leader: leader }); }
    if other.follows == actor { return admit(actor, actor, other); }
    if actor.speak("mud.invites", #{ target: other }) { other.set("mud_invited", actor); }
}

fn admit(actor, inviter, newcomer) {
    let leader = inviter.get("mud_leader") ?? inviter;
    let members = leader.get("mud_members") ?? [leader];
    newcomer.set("mud_invited", ());
    if newcomer.get("mud_leader") != () { mud_refuse(actor, "mud.grouped-already", #{ member: newcomer }); }
    if members.len() >= mud_largest_group() { mud_refuse(actor, "mud.group-full"); }
    form(members + [newcomer]);
    tell_group(members + [newcomer], "mud.joined", #{ member: newcomer });
}

// One member is no group.
fn form(members) {
    let is_group = members.len() > 1;
    for (member, index) in members {
        member.set("mud_leader", if is_group { members[0] });
        member.set("mud_members", if is_group && index == 0 { members });
    }
}

fn do_mud_ungroup(actor, name) {
    let members = members_of(actor);
    let leaver = if name == () { actor } else { character(name) };
    let follows_actor = leaver != () && leaver.follows == actor;
    if follows_actor {
        leaver.follows = ();
        tell_group([actor, leaver], "mud.shaken-off", #{ member: leaver, leader: actor });
    }
    if leaver !in members {
        if follows_actor { return; }
        mud_refuse(actor, if name == () { "mud.no-group" } else { "mud.not-yours" });
    }
    if leaver != actor && members[0] != actor { mud_refuse(actor, "mud.not-leader", #{ leader: members[0] }); }
    let others = members.filter(|member| member != leaver);
    for member in others {
        if member.follows == leaver { member.follows = (); }
    }
    if leaver.follows in others { leaver.follows = (); }
    form([leaver]);
    form(others);
    tell_group(members, "mud.left", #{ member: leaver });
    if leaver == members[0] && others.len() > 1 { tell_group(others, "mud.new-leader", #{ leader: others[0] }); }
}

fn show_group(actor) {
    let members = members_of(actor);
    if members.is_empty() { mud_refuse(actor, "mud.no-group"); }
    mud_show(actor, "mud.group", #{ leader: members[0] });
    for member in members {
        let line = actor.message(if member.is_away { "mud.member-away" } else { "mud.member" }, #{
            member: member.name_for(actor), level: mud_level(member), hp: max(0, member.hp), most: member.max_hp,
            mp: member.mp, full: member.max_mp, place: member.room?.name_for(actor) ?? "",
        });
        actor.tell(`  ${line}`, "description");
    }
}

fn do_mud_gtell(actor, text) {
    let members = members_of(actor);
    if members.is_empty() { mud_refuse(actor, "mud.no-group"); }
    if actor.is_muted { mud_refuse(actor, "say.muted"); }
    for member in members {
        if member.is_away { continue; }
        member.relay(actor, member.message("mud.gtell", #{ speaker: actor.name_for(member), text: text }));
    }
}

// The creatures at hand that are fighting someone. Players are not, so nobody is drawn into a duel.
fn foes_of(friend) { mud_foes(friend).filter(|foe| !foe.is_player) }

fn do_mud_assist(actor, named) {
    let friends = if named == () { mud_companions(actor) } else { [named] };
    let friend = friends.find(|one| one != actor && !foes_of(one).is_empty());
    if friend == () { mud_refuse(actor, "mud.nobody-fights"); }
    let foes = foes_of(friend);
    actor.report("mud.assists", #{ target: friend });
    actor.attack(if friend.target in foes { friend.target } else { foes[0] });
}

fn do_mud_rescue(actor, friend) {
    let foes = foes_of(friend);
    if friend == actor || foes.is_empty() { mud_refuse(actor, "mud.nobody-fights"); }
    for foe in foes {
        foe.add_enemy(actor);
        foe.focus = actor;
    }
    actor.report("mud.rescues", #{ target: friend });
    actor.attack(foes[0]);
}

// The giver keeps what does not divide.
fn do_mud_split(actor, total) {
    let party = mud_companions(actor);
    if party.len() < 2 { mud_refuse(actor, "mud.split-alone"); }
    let part = total / party.len();
    if total > actor.money || part < 1 {
        mud_refuse(actor, "mud.split-short", #{ money: mud_money(actor, min(total, actor.money)), count: party.len() });
    }
    for member in party {
        actor.money -= part;
        member.money += part;
        member.report("mud.split", #{ giver: actor, total: mud_money(member, total), money: mud_money(member, part) });
    }
}

fn do_mud_consider(actor, foe) {
    let odds = actor.odds_against(foe) ?? mud_refuse(actor, "mud.odds-none", #{ foe: foe });
    let verdict = switch odds {
        90..=100 => "mud.odds-easy",
        65..90 => "mud.odds-fair",
        35..65 => "mud.odds-even",
        10..35 => "mud.odds-poor",
        _ => "mud.odds-hopeless",
    };
    mud_show(actor, "mud.odds", #{
        foe: foe, level: mud_level(foe), tenths: (odds + 5) / 10, verdict: actor.message(verdict),
    });
}

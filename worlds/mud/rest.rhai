fn recover() {
    let sleeper = self.sleeper;
    let is_undisturbed = sleeper.room == self.bed && sleeper.hp > 0 && mud_foes(sleeper).is_empty();
    if sleeper.get("mud_rest") != self { return self.cancel("recover"); }
    if is_undisturbed {
        let seconds = mud_rest_seconds(sleeper);
        sleeper.hp = max(sleeper.hp, min(sleeper.max_hp, sleeper.hp + (sleeper.max_hp + seconds - 1) / seconds));
        sleeper.mp = max(sleeper.mp, min(sleeper.max_mp, sleeper.mp + (sleeper.max_mp + seconds - 1) / seconds));
        if sleeper.hp < sleeper.max_hp || sleeper.mp < sleeper.max_mp { return; }
        sleeper.report("mud.rested");
    }
    sleeper.set("mud_rest", ());
    self.cancel("recover");
}

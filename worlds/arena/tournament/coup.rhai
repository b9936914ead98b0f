// The coup de grace: a countdown, and then the first blow to land wins.

fn count_down(rematch, entered) {
    self.rematch = rematch;
    self.entered = entered;
    for (fighter, place) in self.fighters {
        fighter.hp = 1;
        let person = person_behind(place);
        if person == () { continue; }
        let choices = ["fight", "surrender"].map(|key| person.message("tournament.coup." + key));
        person.offer(person.message("tournament.coup.question"), choices, referee().seconds(4), "hear_choice");
    }
    count(3);
}

fn count(left) {
    if left == 0 {
        end_questions();
        return start(true);
    }
    referee().announce("coup.count", #{ number: left });
    self.after(referee().seconds(1), "count", [left - 1]);
}

fn end_questions() {
    for place in [0, 1].filter(|place| person_behind(place) != ()) { person_behind(place).end_offer(); }
}

fn hear_choice(person, choice) {
    if choice == 1 { accept_surrender(person); }
}

// Returns whether the person is in a count here.
fn accept_surrender(person) {
    let place = [0, 1].find(|place| person_behind(place) == person);
    if place == () || self.time_left("count") == () { return false; }
    end_questions();
    referee().proclaim("coup.surrenders", #{ figure: self.fighters[place] });
    self.fighters[place].remove();
    finish();
    true
}

// No armour stops it, and nothing gets past a block.
fn before_blow(blow) {
    if self.rematch > 0 { if blow.outcome == "blocked" { 0 } else { max(blow.damage, 1) } }
}

// Two of the computer's do not die together twice: the seed picks the one that falls.
fn victims_of_zone() {
    if self.rematch > 0 && !referee().has_person(self.sources) { [self.fighters[random(0, 1)]] } else { self.fighters }
}

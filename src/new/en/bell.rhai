// `do_ring` carries out the verb `ring`. `self` is the bell, and `rung` is its <var>.
fn do_ring(actor) {
    if self.rung {
        actor.tell("Dong!");
    } else {
        self.rung = true;
        item("key").move_to(self.room);
        actor.tell("Clonk. An iron key drops out.");
    }
}

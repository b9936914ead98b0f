// `do_tocar` lleva a cabo el verbo `tocar`. `self` es la campana, y `tocada` es su <var>.
fn do_tocar(actor) {
    if self.tocada {
        actor.tell("¡Tolón!");
    } else {
        self.tocada = true;
        item("llave").move_to(self.room);
        actor.tell("Clonc. Cae una llave de hierro.");
    }
}

//! Commands that stand for several actions.

use crate::support::{INN, check};

#[test]
fn what_an_action_needs_is_done_first() {
    check(
        INN,
        "en",
        r#"
        > e
        The blue door is locked.
        > n
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > ring bell
        (first taking the bell)
        Ding.
        > put iron key in box
        (first taking the iron key)
        (first opening the box)
        You open the box and find three nails and a tin.
        You put the iron key in the box.
        > take brass key. s. e
        You take the brass key.
        Bar
        Smoke hangs under the rafters.
        On the table you see a pie.
        Joe is here.
        Exits: down, north, east (closed).
        (first unlocking the blue door with the brass key)
        (first opening the blue door)
        Yard
        You can see a pump here.
        A maid is here.
        Exits: west.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > e
        La puerta azul está cerrada con llave.
        > n
        (primero abres la puerta roja)
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        > tañe la campana
        (primero coges la campana)
        Tilín.
        > mete la llave de hierro en la caja
        (primero coges la llave de hierro)
        (primero abres la caja)
        Abres la caja y encuentras tres clavos y una lata.
        Pones la llave de hierro en la caja.
        > coge la llave de latón. s. e
        Coges la llave de latón.
        Taberna
        El humo flota bajo las vigas.
        Sobre la mesa ves una empanada.
        Por aquí anda Pepe.
        Salidas: abajo, norte, este (cerrada).
        (primero usas la llave de latón en la puerta azul)
        (primero abres la puerta azul)
        Patio
        Aquí ves una bomba.
        Por aquí anda una moza.
        Salidas: oeste.
    "#,
    );
}

#[test]
fn nothing_goes_inside_itself() {
    check(
        INN,
        "en",
        r#"
        > n
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > put box in box
        You can't put something inside itself.
        > open box
        You open the box and find three nails and a tin.
        > put box in tin
        You can't put something inside itself.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > n
        (primero abres la puerta roja)
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        > mete la caja en la caja
        No puedes meter una cosa dentro de sí misma.
        > abre la caja
        Abres la caja y encuentras tres clavos y una lata.
        > mete la caja en la lata
        No puedes meter una cosa dentro de sí misma.
    "#,
    );
}

#[test]
fn go_to_walks_through_known_rooms() {
    check(
        INN,
        "en",
        r#"
        > go to yard
        The blue door is locked.
        > n
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > s
        Bar
        Smoke hangs under the rafters.
        On the table you see a pie.
        Joe is here.
        Exits: down, north, east (closed).
        > d
        Darkness
        It is too dark to see anything.
        Exits: up.
        [Score +5]
        > go to store then take bell
        Bar
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        You take the bell.
        > go to store
        You are there already.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > ve al patio
        La puerta azul está cerrada con llave.
        > n
        (primero abres la puerta roja)
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        > s
        Taberna
        El humo flota bajo las vigas.
        Sobre la mesa ves una empanada.
        Por aquí anda Pepe.
        Salidas: abajo, norte, este (cerrada).
        > baja
        Oscuridad
        Está tan oscuro que no ves nada.
        Salidas: arriba.
        [Puntos: +5]
        > ve al almacén y coge la campana
        Taberna
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        Coges la campana.
        > ve al almacén
        Ya estás ahí.
    "#,
    );
}

#[test]
fn a_name_and_a_comma_address_someone() {
    check(
        INN,
        "en",
        r#"
        > joe, hello
        "Evening."
        Joe sells:
        Oil lamp, 4 coins
        Bun, 1 coin
        You have 6 coins.
        (You could ask about the cellar.)
        > Joe, tell me about the cellar
        "Mind the dark."
        [Score +1]
        > joe, go north
        You say to Joe, "go north"
        Joe takes no orders from you.
        > joe, nice weather
        You say to Joe, "nice weather"
        > n. take brass key. s. e
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        You take the brass key.
        Bar
        Smoke hangs under the rafters.
        On the table you see a pie.
        Joe is here.
        Exits: down, north, east (closed).
        (first unlocking the blue door with the brass key)
        (first opening the blue door)
        Yard
        You can see a pump here.
        A maid is here.
        Exits: west.
        > maid, switch on the pump. go west
        You say to the maid, "switch on the pump. go west"
        The maid switches on the pump.
        > wait 5
        Time passes.
        The maid heads west.
        > x her
        The maid is out of your reach.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > pepe, hola
        —Buenas.
        Pepe vende:
        Lámpara de aceite, 4 monedas
        Bollo, 1 moneda
        Tienes 6 monedas.
        (Puedes preguntar por el sótano.)
        > Pepe, háblame del sótano
        —Está oscuro.
        [Puntos: +1]
        > pepe, ve al norte
        Dices a Pepe: «ve al norte»
        Pepe no acepta órdenes tuyas.
        > pepe, buen tiempo
        Dices a Pepe: «buen tiempo»
        > n. coge llave de latón. s. e
        (primero abres la puerta roja)
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        Coges la llave de latón.
        Taberna
        El humo flota bajo las vigas.
        Sobre la mesa ves una empanada.
        Por aquí anda Pepe.
        Salidas: abajo, norte, este (cerrada).
        (primero usas la llave de latón en la puerta azul)
        (primero abres la puerta azul)
        Patio
        Aquí ves una bomba.
        Por aquí anda una moza.
        Salidas: oeste.
        > moza, enciende la bomba. ve al oeste
        Dices a la moza: «enciende la bomba. ve al oeste»
        La moza pone en marcha la bomba.
        > espera 5
        Pasa el tiempo.
        La moza se va hacia el oeste.
        > examínala
        La moza no está a tu alcance.
    "#,
    );
}

#[test]
fn a_classic_script_sees_each_derived_command_as_plain_text() {
    let guard = r#"void parseCommand(Mobile me, String verb, String args) { me.write("[" + verb + " " + args + "]\n"); }"#;
    crate::classic_support::on_farm(
        &[("world", guard)],
        "put box in pail|examine the pial|again|go to the moon",
        &["(first taking the box)\n[take box]", "[put box in pail]", "pial]", "pail]", "pail]"],
    );
}

//! What the parser forgives, works out and asks about, in English and Spanish.

use crate::support::{INN, check};

#[test]
fn numbers_ordinals_and_plurals() {
    check(
        INN,
        "en",
        r#"
        > n
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > open box
        You open the box and find three nails and a tin.
        > take two nails
        You take the nail from the box.
        You take the nail from the box.
        > take 5 nails
        There aren't that many here.
        > drop one of the nails
        You drop the nail.
        > take second key
        You take the iron key.
        > take keys
        You take the brass key.
        > drop both keys
        You drop the iron key.
        You drop the brass key.
        > take third key
        There aren't that many here.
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
        > abre la caja
        Abres la caja y encuentras tres clavos y una lata.
        > coge dos clavos
        Coges el clavo de la caja.
        Coges el clavo de la caja.
        > coge 5 clavos
        Aquí no hay tantos.
        > deja uno de los clavos
        Dejas el clavo.
        > coge la segunda llave
        Coges la llave de hierro.
        > coge las llaves
        Coges la llave de latón.
        > deja ambas llaves
        Dejas la llave de hierro.
        Dejas la llave de latón.
        > coge la tercera llave
        Aquí no hay tantos.
    "#,
    );
}

#[test]
fn all_from_all_except_and_lists() {
    check(
        INN,
        "en",
        r#"
        > n
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > take all except box and bell
        You take the brass key.
        You take the iron key.
        > open box
        You open the box and find three nails and a tin.
        > take all from box but nails
        You take the tin from the box.
        > drop tin, iron key and brass key
        You drop the tin.
        You drop the iron key.
        You drop the brass key.
        > drop all
        You drop the coat.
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
        > coge todo menos la caja y la campana
        Coges la llave de latón.
        Coges la llave de hierro.
        > abre la caja
        Abres la caja y encuentras tres clavos y una lata.
        > saca todo de la caja salvo los clavos
        Coges la lata de la caja.
        > deja la lata, la llave de hierro y la de latón
        Dejas la lata.
        Dejas la llave de hierro.
        Dejas la llave de latón.
        > deja todo
        Dejas el abrigo.
    "#,
    );
}

#[test]
fn an_ambiguity_is_settled_by_name_place_or_both() {
    check(
        INN,
        "en",
        r#"
        > open door
        Which do you mean, the red door or the blue door?
        > red
        You open the red door.
        > n
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > x key
        Which do you mean, the brass key or the iron key?
        > the second one
        You see nothing special about the iron key.
        > g
        You see nothing special about the iron key.
        > x key
        Which do you mean, the brass key or the iron key?
        > 1
        You see nothing special about the brass key.
        > take key
        Which do you mean, the brass key or the iron key?
        > both
        You take the brass key.
        You take the iron key.
        > drop key
        Which do you mean, the brass key or the iron key?
        > look
        Store
        You can see a bell and a box here.
        Exits: south.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > abrir puerta
        ¿Cuál quieres decir, la puerta roja o la puerta azul?
        > roja
        Abres la puerta roja.
        > n
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        > x llave
        ¿Cuál quieres decir, la llave de latón o la llave de hierro?
        > la segunda
        No ves nada de particular en la llave de hierro.
        > otra vez
        No ves nada de particular en la llave de hierro.
        > x llave
        ¿Cuál quieres decir, la llave de latón o la llave de hierro?
        > 1
        No ves nada de particular en la llave de latón.
        > coge la llave
        ¿Cuál quieres decir, la llave de latón o la llave de hierro?
        > las dos
        Coges la llave de latón.
        Coges la llave de hierro.
        > deja la llave
        ¿Cuál quieres decir, la llave de latón o la llave de hierro?
        > mira
        Almacén
        Aquí ves una campana y una caja.
        Salidas: sur.
    "#,
    );
}

#[test]
fn a_missing_object_is_asked_for_or_assumed() {
    check(
        INN,
        "en",
        r#"
        > take
        Take what?
        > pie
        You take the pie from the table.
        > show pie
        (to Joe)
        "Mostly pork."
        (You could ask about the cellar.)
        > n
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > put bell
        Put bell in what?
        > box
        (first taking the bell)
        (first opening the box)
        You open the box and find three nails and a tin.
        You put the bell in the box.
        > take brass key
        You take the brass key.
        > s
        Bar
        Smoke hangs under the rafters.
        Joe is here.
        Exits: down, north, east (closed).
        > unlock blue door
        (with the brass key)
        You unlock the blue door with the brass key.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > coge
        ¿Coger qué?
        > la empanada
        Coges la empanada de la mesa.
        > enseña la empanada
        (a Pepe)
        —Casi toda de cerdo.
        (Puedes preguntar por el sótano.)
        > n
        (primero abres la puerta roja)
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        > soltar
        ¿Soltar qué?
        > el abrigo
        Dejas el abrigo.
        > coge la llave de latón
        Coges la llave de latón.
        > s
        Taberna
        El humo flota bajo las vigas.
        Por aquí anda Pepe.
        Salidas: abajo, norte, este (cerrada).
        > destranca la puerta azul
        (con la llave de latón)
        Abres la cerradura de la puerta azul con la llave de latón.
    "#,
    );
}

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
fn again_and_oops() {
    check(
        INN,
        "en",
        r#"
        > again
        There is nothing to repeat.
        > x pie
        You see nothing special about the pie.
        > g
        You see nothing special about the pie.
        > take the pastry
        You see nothing here called "pastry".
        > oops pie
        You take the pie from the table.
        > oops table
        "Oops" and a word replaces the word that was not understood, and there is none to replace.
        > frobnicate pie
        I don't know the verb "frobnicate".
        > oops drop
        You drop the pie.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > repite
        No hay nada que repetir.
        > x empanada
        No ves nada de particular en la empanada.
        > r
        No ves nada de particular en la empanada.
        > coge la tarta
        No ves aquí nada que se llame «tarta».
        > ups empanada
        Coges la empanada de la mesa.
        > ups mesa
        «Ups» y una palabra sustituye a la que no se entendió, y no hay ninguna que sustituir.
        > zarandea la empanada
        No conozco el verbo «zarandea».
        > ups deja
        Dejas la empanada.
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
fn a_slip_is_mended_only_towards_what_is_in_view() {
    check(
        INN,
        "en",
        r#"
        > exmaine tabel
        (taking that as "examine table")
        On the table you see a pie.
        > x belll
        You see nothing here called "belll".
        > x smoke
        You need not concern yourself with "smoke".
        > attakc joe
        I don't know the verb "attakc".
        > say exmaine tabel
        You say, "exmaine tabel"
        > nroth
        (taking that as "north")
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > x belll
        (taking that as "x bell")
        You see nothing special about the bell.
        > x tabel
        You see nothing here called "tabel".
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > exmaina la meas
        (entiendo «examina la mesa»)
        Sobre la mesa ves una empanada.
        > x campnaa
        No ves aquí nada que se llame «campnaa».
        > x humo
        No hace falta que te ocupes de «humo».
        > atcaa a pepe
        No conozco el verbo «atcaa».
        > di exmaina la meas
        Dices: «exmaina la meas»
        > nrote
        (entiendo «norte»)
        (primero abres la puerta roja)
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        > x campnaa
        (entiendo «x campana»)
        No ves nada de particular en la campana.
        > x meas
        No ves aquí nada que se llame «meas».
    "#,
    );
}

#[test]
fn an_error_names_its_word() {
    check(
        INN,
        "en",
        r#"
        > plugh pie
        I don't know the verb "plugh".
        > take green pie
        In "green pie", the word "green" fits nothing here.
        > take unicorn
        You see nothing here called "unicorn".
        > pie
        Say what to do with "pie": examine, take, use...
        > x floor
        You need not concern yourself with "floor".
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > zarandea la empanada
        No conozco el verbo «zarandea».
        > coge la empanada verde
        En «empanada verde», la palabra «verde» no encaja con nada de lo que hay aquí.
        > coge el unicornio
        No ves aquí nada que se llame «unicornio».
        > empanada
        Di qué quieres hacer con «empanada»: examinar, coger, usar...
        > mira el suelo
        No hace falta que te ocupes de «suelo».
    "#,
    );
}

#[test]
fn padding_and_questions_are_understood() {
    check(
        INN,
        "en",
        r#"
        > i want to open the red door
        You open the red door.
        > x his pie again
        You see nothing special about the pie.
        > what do you sell?
        Joe sells:
        Oil lamp, 4 coins
        Bun, 1 coin
        You have 6 coins.
        > how much is the lamp?
        The oil lamp is not lit.
        The oil lamp costs 4 coins.
        > say hello to joe
        You say to Joe, "hello"
        "Evening."
        Joe sells:
        Oil lamp, 4 coins
        Bun, 1 coin
        You have 6 coins.
        (You could ask about the cellar.)
        > and the cellar?
        "Mind the dark."
        [Score +1]
        > thanks
        Your good manners are noted.
        > climb down the table
        Darkness
        It is too dark to see anything.
        Exits: up.
        [Score +5]
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > quiero abrir la puerta roja
        Abres la puerta roja.
        > mira su empanada otra vez
        No ves nada de particular en la empanada.
        > ¿qué vendes?
        Pepe vende:
        Lámpara de aceite, 4 monedas
        Bollo, 1 moneda
        Tienes 6 monedas.
        > ¿cuánto vale la lámpara?
        La lámpara de aceite está apagada.
        La lámpara de aceite cuesta 4 monedas.
        > di hola a pepe
        Dices a Pepe: «hola»
        —Buenas.
        Pepe vende:
        Lámpara de aceite, 4 monedas
        Bollo, 1 moneda
        Tienes 6 monedas.
        (Puedes preguntar por el sótano.)
        > ¿y el sótano?
        —Está oscuro.
        [Puntos: +1]
        > dale las gracias
        Que no se diga que no tienes modales.
        > baja por la mesa
        Oscuridad
        Está tan oscuro que no ves nada.
        Salidas: arriba.
        [Puntos: +5]
    "#,
    );
}

#[test]
fn what_age_does_not_understand() {
    check(
        INN,
        "en",
        r#"
        > go down
        Darkness
        It is too dark to see anything.
        Exits: up.
        [Score +5]
        > exit
        Bar
        Smoke hangs under the rafters.
        On the table you see a pie.
        Joe is here.
        Exits: down, north (closed), east (closed).
        > wear coat
        You put on the coat.
        > take off coat
        You take off the coat.
        > x it
        You see nothing special about the coat.
        > take pie and go north
        You take the pie from the table.
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > inv
        You are carrying a coat and a pie.
        You have 6 coins.
        > examine myself
        You are weakening.
        > say no
        You say, "no"
        > look south
        That way lies: Bar.
        > x store
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > ir abajo
        Oscuridad
        Está tan oscuro que no ves nada.
        Salidas: arriba.
        [Puntos: +5]
        > salir
        Taberna
        El humo flota bajo las vigas.
        Sobre la mesa ves una empanada.
        Por aquí anda Pepe.
        Salidas: abajo, norte (cerrada), este (cerrada).
        > ponte el abrigo
        Te pones el abrigo.
        > quítate el abrigo
        Te quitas el abrigo.
        > míralo
        No ves nada de particular en el abrigo.
        > coger empanada e ir al norte
        Coges la empanada de la mesa.
        (primero abres la puerta roja)
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        > inv
        Llevas un abrigo y una empanada.
        Tienes 6 monedas.
        > examinarme
        Estás perdiendo las fuerzas.
        > decir no
        Dices: «no»
        > mira al sur
        Por ahí se va a: Taberna.
        > x almacén
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
    "#,
    );
}

#[test]
fn a_title_does_not_end_a_command() {
    let world = crate::support::room(r#"<mobile id="c" name="Mr Crake" article="proper"/>"#, "");
    check(&world, "en", "> x mr. crake\nYou see nothing special about Mr Crake.");
}

#[test]
fn a_worlds_own_verb_replaces_the_everyday_one() {
    let verb = r#"<verb id="eat" grammar="eat {item}"><fallback>Not hungry.</fallback></verb>"#;
    let world = crate::support::room(r#"<item id="bun" name="bun" edible="true"/>"#, verb);
    check(&world, "en", "> eat bun\nNot hungry.\n> consume bun\nNot hungry.");
}

#[test]
fn a_mistake_costs_no_time() {
    let mut table = crate::support::Table::solo(INN);
    let before = table.game.world.now();
    for line in ["plugh", "take green pie", "oops", "go to moon", "take table", "buy pie"] {
        table.reply(line);
        assert_eq!(table.game.world.now(), before, "{line}");
    }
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

#[test]
fn other_phrasings_reach_the_same_verbs() {
    for (language, command, reply) in [
        ("en", "i'd like a bun please", "You buy a bun"),
        ("en", "look down the table", "you see a pie"),
        ("en", "give the coat back to joe", "Joe doesn't want the coat"),
        ("en", "where is the cellar?", "Mind the dark"),
        ("en", "sift through the table", "find a tip"),
        ("en", "tell joe it is late", "You say to Joe, \"it is late\""),
        ("es", "coje la empanada", "Coges la empanada"),
        ("es", "¿dónde está el sótano?", "Está oscuro"),
        ("es", "remueve la mesa", "encuentras una propina"),
        ("es", "destapa la puerta roja", "Abres la puerta roja"),
        ("es", "levántate", "Ya estás de pie"),
    ] {
        let mut table = crate::support::Table::new(INN, &[language], 1);
        table.read();
        crate::support::assert_has(&table.reply(command), &[reply]);
    }
}

#[test]
fn under_a_blow_any_name_for_it_can_be_dodged() {
    let thug = r#"<mobile id="thug" like="brawler" name="thug" enemies="players"/>"#;
    let mut table = crate::support::Table::solo(&crate::support::room(thug, ""));
    let is_attacked =
        |table: &crate::support::Table| !table.game.world.attackers(table.players[0]).is_empty();
    for _ in 0..20 {
        if !is_attacked(&table) {
            table.reply("z");
        }
    }
    assert!(is_attacked(&table));
    let plain = table.reply("dodge");
    table.game.undo();
    assert_eq!(table.reply("dodge the haymaker"), plain);
}

//! Other ways to say the same thing.

use crate::support::{INN, check};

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

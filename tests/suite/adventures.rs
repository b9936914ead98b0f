//! The features of `docs/adventures.md`, in English and Spanish.

use crate::support::{INN, check};

#[test]
fn darkness_hides_a_room_until_there_is_light() {
    check(
        INN,
        "en",
        r#"
        > buy lamp
        You buy an oil lamp for 4 coins.
        > d
        Darkness
        It is too dark to see anything.
        Exits: up.
        [Score +5]
        > take wine
        It is too dark for that.
        > light lamp
        You light the oil lamp.
        Cellar
        You can see some wine and a note here.
        Exits: up.
        > read note
        Gone out.
        > take note
        You take the note.
        > drop lamp
        You drop the oil lamp.
        > turn it off
        You put out the oil lamp.
        Everything goes dark.
        > read note
        It is too dark for that.
        > use lamp
        You light the oil lamp.
        Cellar
        You can see some wine and an oil lamp here.
        Exits: up.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > compra la lámpara
        Compras una lámpara de aceite por 4 monedas.
        > baja
        Oscuridad
        Está tan oscuro que no ves nada.
        Salidas: arriba.
        [Puntos: +5]
        > coge el vino
        Está demasiado oscuro para eso.
        > enciende la lámpara
        Enciendes la lámpara de aceite.
        Sótano
        Aquí ves algo de vino y una nota.
        Salidas: arriba.
        > lee la nota
        He salido.
        > coge la nota
        Coges la nota.
        > deja la lámpara
        Dejas la lámpara de aceite.
        > apágala
        Apagas la lámpara de aceite.
        Todo se queda a oscuras.
        > lee la nota
        Está demasiado oscuro para eso.
        > usa la lámpara
        Enciendes la lámpara de aceite.
        Sótano
        Aquí ves algo de vino y una lámpara de aceite.
        Salidas: arriba.
    "#,
    );
}

#[test]
fn supporters_and_what_is_hidden() {
    check(
        INN,
        "en",
        r#"
        > look
        Bar
        Smoke hangs under the rafters.
        On the table you see a pie.
        Joe is here.
        Exits: down, north (closed), east (closed).
        > take tip
        You see nothing here called "tip".
        > look under table
        You search the table and find a tip.
        > take tip
        You pocket 2 coins.
        > search table
        On the table you see a pie.
        > put coat on table
        You put the coat on the table.
        > x table
        On the table you see a pie and a coat.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > mira
        Taberna
        El humo flota bajo las vigas.
        Sobre la mesa ves una empanada.
        Por aquí anda Pepe.
        Salidas: abajo, norte (cerrada), este (cerrada).
        > coge la propina
        No ves aquí nada que se llame «propina».
        > mira debajo de la mesa
        Registras la mesa y encuentras una propina.
        > coge la propina
        Te guardas 2 monedas.
        > registra la mesa
        Sobre la mesa ves una empanada.
        > pon el abrigo sobre la mesa
        Pones el abrigo sobre la mesa.
        > x mesa
        Sobre la mesa ves una empanada y un abrigo.
    "#,
    );
}

#[test]
fn food_and_drink() {
    check(
        INN,
        "en",
        r#"
        > eat table
        The table is not for eating.
        > eat pie
        (first taking the pie)
        You eat the pie, and feel the better for it.
        > status
        You are hurt: 8 of 10 hit points.
        > buy lamp. light it. d
        You buy an oil lamp for 4 coins.
        You light the oil lamp.
        Cellar
        You can see some wine and a note here.
        Exits: up.
        [Score +5]
        > eat wine
        The wine is not for eating.
        > drink wine
        (first taking the wine)
        [Score +3]
        You drink the wine.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > come la mesa
        La mesa no se come.
        > cómete la empanada
        (primero coges la empanada)
        Te comes la empanada y te sientes mejor.
        > estado
        Estás herido: 8 de 10 puntos de vida.
        > compra la lámpara. enciéndela. baja
        Compras una lámpara de aceite por 4 monedas.
        Enciendes la lámpara de aceite.
        Sótano
        Aquí ves algo de vino y una nota.
        Salidas: arriba.
        [Puntos: +5]
        > come el vino
        El vino no se come.
        > bebe el vino
        (primero coges el vino)
        [Puntos: +3]
        Te bebes el vino.
    "#,
    );
}

#[test]
fn answers_and_stock_replies() {
    check(
        INN,
        "en",
        r#"
        > push table
        It is nailed down.
        > take table
        It is nailed down.
        > pull table
        Moving the table achieves nothing.
        > smell
        Old beer.
        > listen
        You hear nothing out of the ordinary.
        > kiss joe
        Joe would not care for that.
        > jump
        You jump, and land where you were.
        > use table
        Say how: push, pull, open, read... or "use it on" something.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > empuja la mesa
        Está clavada.
        > coge la mesa
        Está clavada.
        > tira de la mesa
        Mover la mesa no sirve de nada.
        > huele
        A cerveza vieja.
        > escucha
        No oyes nada fuera de lo común.
        > besa a pepe
        A Pepe no le haría ninguna gracia.
        > salta
        Das un salto y caes donde estabas.
        > usa la mesa
        Di cómo: empujar, tirar de, abrir, leer... o «usar con» otra cosa.
    "#,
    );
}

#[test]
fn topics_are_suggested_as_they_open() {
    check(
        INN,
        "en",
        r#"
        > talk to joe
        "Evening."
        Joe sells:
        Oil lamp, 4 coins
        Bun, 1 coin
        You have 6 coins.
        (You could ask about the cellar.)
        > ask joe about rats
        Joe has nothing to say about that.
        (You could ask about the cellar.)
        > ask about his dark cellar
        "Mind the dark."
        [Score +1]
        > d. u
        Darkness
        It is too dark to see anything.
        Exits: up.
        [Score +5]
        Bar
        Smoke hangs under the rafters.
        On the table you see a pie.
        Joe is here.
        Exits: down, north (closed), east (closed).
        > ask him about a rat
        "What rats?"
        > talk to table
        You will get no conversation out of the table.
        > n
        (first opening the red door)
        Store
        You can see a brass key, an iron key, a bell and a box here.
        Exits: south.
        > talk
        There is nobody here to talk to.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > habla con pepe
        —Buenas.
        Pepe vende:
        Lámpara de aceite, 4 monedas
        Bollo, 1 moneda
        Tienes 6 monedas.
        (Puedes preguntar por el sótano.)
        > pregunta a pepe por las ratas
        Pepe no tiene nada que decir de eso.
        (Puedes preguntar por el sótano.)
        > pregunta por su sótano oscuro
        —Está oscuro.
        [Puntos: +1]
        > baja. sube
        Oscuridad
        Está tan oscuro que no ves nada.
        Salidas: arriba.
        [Puntos: +5]
        Taberna
        El humo flota bajo las vigas.
        Sobre la mesa ves una empanada.
        Por aquí anda Pepe.
        Salidas: abajo, norte (cerrada), este (cerrada).
        > pregúntale por una rata
        —¿Qué ratas?
        > habla con la mesa
        No vas a sacar conversación de la mesa.
        > n
        (primero abres la puerta roja)
        Almacén
        Aquí ves una llave de latón, una llave de hierro, una campana y una caja.
        Salidas: sur.
        > habla
        Aquí no hay nadie con quien hablar.
    "#,
    );
}

#[test]
fn a_shop_sells_copies_and_pays_half() {
    check(
        INN,
        "en",
        r#"
        > list
        Joe sells:
        Oil lamp, 4 coins
        Bun, 1 coin
        You have 6 coins.
        > x lamp
        The oil lamp is not lit.
        The oil lamp costs 4 coins.
        > take lamp
        You will have to buy the oil lamp first.
        > buy pie
        The pie is not for sale.
        > buy three buns
        You buy a bun for 1 coin.
        You buy a bun for 1 coin.
        You buy a bun for 1 coin.
        > buy lamp
        The oil lamp costs 4 coins, and you have 3 coins.
        > sell coat
        Joe doesn't want the coat.
        > search table. take tip. buy lamp
        You search the table and find a tip.
        You pocket 2 coins.
        You buy an oil lamp for 4 coins.
        > sell lamp
        You sell the oil lamp for 2 coins.
        > i
        You are carrying a coat and three buns.
        You have 3 coins.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > precios
        Pepe vende:
        Lámpara de aceite, 4 monedas
        Bollo, 1 moneda
        Tienes 6 monedas.
        > x lámpara
        La lámpara de aceite está apagada.
        La lámpara de aceite cuesta 4 monedas.
        > coge la lámpara
        Antes tendrás que comprar la lámpara de aceite.
        > compra la empanada
        La empanada no está en venta.
        > compra tres bollos
        Compras un bollo por 1 moneda.
        Compras un bollo por 1 moneda.
        Compras un bollo por 1 moneda.
        > compra la lámpara
        La lámpara de aceite cuesta 4 monedas, y tienes 3 monedas.
        > vende el abrigo
        Pepe no quiere el abrigo.
        > registra la mesa. coge la propina. compra la lámpara
        Registras la mesa y encuentras una propina.
        Te guardas 2 monedas.
        Compras una lámpara de aceite por 4 monedas.
        > vende la lámpara
        Vendes la lámpara de aceite por 2 monedas.
        > i
        Llevas un abrigo y tres bollos.
        Tienes 3 monedas.
    "#,
    );
}

#[test]
fn hints_grow_plainer_until_the_puzzle_is_solved() {
    check(
        INN,
        "en",
        r#"
        > hint
        Hint 1 of 2: Joe sells things.
        > hint
        Hint 2 of 2: Buy a lamp.
        > hint
        Hint 2 of 2: Buy a lamp.
        > buy lamp. light lamp
        You buy an oil lamp for 4 coins.
        You light the oil lamp.
        > hint
        There is no hint for you just now.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > pista
        Pista 1 de 2: Pepe vende cosas.
        > pista
        Pista 2 de 2: Compra una lámpara.
        > pista
        Pista 2 de 2: Compra una lámpara.
        > compra la lámpara. enciéndela
        Compras una lámpara de aceite por 4 monedas.
        Enciendes la lámpara de aceite.
        > pista
        Ahora mismo no hay ninguna pista.
    "#,
    );
}

#[test]
fn points_are_scored_once_and_told_at_the_end() {
    check(
        INN,
        "en",
        r#"
        > d
        Darkness
        It is too dark to see anything.
        Exits: up.
        [Score +5]
        > u. d
        Bar
        Smoke hangs under the rafters.
        On the table you see a pie.
        Joe is here.
        Exits: down, north (closed), east (closed).
        Darkness
        It is too dark to see anything.
        Exits: up.
        > score
        You have scored 5 out of 9.
        > u. n. take brass key. s. e
        Bar
        Smoke hangs under the rafters.
        On the table you see a pie.
        Joe is here.
        Exits: down, north (closed), east (closed).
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
        > push pump
        *** You have won ***
        You have scored 5 out of 9.
        The story is over. You can undo, restart, restore or quit.
        > look
        The story is over. You can undo, restart, restore or quit.
    "#,
    );
    check(
        INN,
        "es",
        r#"
        > baja
        Oscuridad
        Está tan oscuro que no ves nada.
        Salidas: arriba.
        [Puntos: +5]
        > sube. baja
        Taberna
        El humo flota bajo las vigas.
        Sobre la mesa ves una empanada.
        Por aquí anda Pepe.
        Salidas: abajo, norte (cerrada), este (cerrada).
        Oscuridad
        Está tan oscuro que no ves nada.
        Salidas: arriba.
        > puntos
        Tu puntuación es 5 de 9.
        > sube. n. coge llave de latón. s. e
        Taberna
        El humo flota bajo las vigas.
        Sobre la mesa ves una empanada.
        Por aquí anda Pepe.
        Salidas: abajo, norte (cerrada), este (cerrada).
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
        > empuja la bomba
        *** Has ganado ***
        Tu puntuación es 5 de 9.
        La historia ha terminado. Puedes deshacer, reiniciar, cargar o terminar.
        > mira
        La historia ha terminado. Puedes deshacer, reiniciar, cargar o terminar.
    "#,
    );
}

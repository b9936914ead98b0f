//! Which things a phrase names, and the questions that settle it.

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

//! Catalan, Galician and Esperanto.

use crate::support::{Table, check, trying};

fn world(language: &str, [key, wardrobe, hat]: [&str; 3], verb: &str) -> String {
    format!(
        r#"<world id="w" language="{language}"><verb id="polish" grammar="{verb} {{item}}"><fallback>*</fallback></verb>
        <room id="a" name="A"><exit dir="northeast" to="b" back="southwest"/><exit dir="northwest" to="b"/><exit dir="up" to="b" back="down"/>
        <item id="key" name="{key}" gender="f"/><item id="wardrobe" name="{wardrobe}" container="true" closed="true" fixed="true"/>
        <item id="hat" name="{hat}"><wearable limbs="head"/></item></room><room id="b" name="B"/></world>"#
    )
}

#[test]
fn catalan_has_elisions_and_hyphenated_pronouns() {
    check(
        &world("ca", ["clau", "armari", "barret"], "polir"),
        "ca",
        "
        > obre l'armari
        Obres l'armari.
        > agafa la clau i posa-la a l'armari
        Agafes la clau.
        Poses la clau a l'armari.
        > treu la clau de l’armari
        Treus la clau de l'armari.
        > tanca'l
        Tanques l'armari.
        > pren el barret
        Agafes el barret.
        > posa-te'l
        Et poses el barret.
        > poleix-lo
        *
        > vés al nord-est
        B
        Sortides: sud-oest, avall.
        > baixa
        A
        Aquí veus un armari.
        Sortides: nord-est, nord-oest, amunt.
        > ves a dalt
        B
        Sortides: sud-oest, avall.
        ",
    );
}

#[test]
fn galician_has_contractions_and_enclitics() {
    check(
        &world("gl", ["chave", "armario", "sombreiro"], "pulir"),
        "gl",
        "
        > abre o armario
        Abres o armario.
        > colle a chave e métea no armario
        Colles a chave.
        Pos a chave no armario.
        > saca a chave do armario
        Sacas a chave do armario.
        > péchao
        Pechas o armario.
        > colle o sombreiro
        Colles o sombreiro.
        > ponte o sombreiro
        Pos o sombreiro.
        > pulilo
        *
        > no
        B
        Saídas: suroeste, abaixo.
        > vai abaixo
        A
        Aquí ves un armario.
        Saídas: nordés, noroeste, arriba.
        ",
    );
}

#[test]
fn esperanto_has_an_accusative_and_two_spellings() {
    check(
        &world("eo", ["ruĝa ŝlosilo", "ŝranko", "ĉapelo"], "poluri"),
        "eo",
        "
        > malfermu la ŝrankon
        Vi malfermas la ŝrankon.
        > prenu la rugxan sxlosilon kaj metu ĝin en la ŝrankon
        Vi prenas la ruĝan ŝlosilon.
        Vi metas la ruĝan ŝlosilon en la ŝrankon.
        > rigardu la ŝrankon
        En la ŝranko estas ruĝa ŝlosilo.
        > prenu la ĉapelon
        Vi prenas la ĉapelon.
        > surmetu ĝin
        Vi surmetas la ĉapelon.
        > poluru ĝin
        *
        > iru nordorienten
        B
        Elirejoj: sudokcidento, malsupren.
        > malsupren
        A
        Ĉi tie vi vidas ŝrankon.
        Elirejoj: nordoriento, nordokcidento, supren.
        ",
    );
}

#[test]
fn a_request_keeps_its_own_words_out_of_the_file_name_even_during_a_question() {
    for (language, save, restore, game, undo) in [
        ("es", "guardar", "cargar", "partida", "deshacer"),
        ("es", "guarda", "restaura", "la partida", "deshaz"),
        ("ca", "desar", "carregar", "la partida", "desfer"),
        ("gl", "gardar", "cargar", "a partida", "desfacer"),
        ("eo", "konservi", "sxargi", "ludon", "malfari"),
    ] {
        let xml = trying(r#"actor.tell(`<${actor.ask("?")}>`);"#, "");
        let mut table = Table::new(&xml, &[language], 1);
        table.read();
        let noun = game.rsplit(' ').next().unwrap();
        for slash in ["", "/"] {
            let reply = table.reply(&format!("{slash}{save} {noun}.sav"));
            assert_eq!(reply, format!(r#"[Save(Some("{noun}.sav"))]"#));
        }
        for is_asked in [false, true] {
            if is_asked {
                assert_eq!(table.reply("try"), "?");
            }
            for slash in ["", "/"] {
                let mut reply = |line: String| table.reply(&format!("{slash}{line}"));
                assert_eq!(reply(format!("{save} {game}")), "[Save(None)]");
                assert_eq!(reply(format!("{save} {game} T.sav")), r#"[Save(Some("T.sav"))]"#);
                assert_eq!(reply(format!("{restore} {game} s")), r#"[Restore(Some("s"))]"#);
            }
            assert_eq!(table.reply(&format!("/{save} t")), r#"[Save(Some("t"))]"#);
            assert_eq!(table.reply(&format!("/{undo}")), "[Undo]");
        }
        assert_eq!(table.reply(undo), format!("<{undo}>"));
        table.reply("try");
        assert_eq!(table.reply(&format!("{save} x")), format!("<{save} x>"));
    }
}

//! The stock messages in each person and tense.

use ager_engine::language::{LanguageId, Person, Tense, Voice};

use crate::support::{ager, assert_has, check, check_together, folder};

fn world(attributes: &str) -> String {
    format!(
        r#"<world id="t" {attributes}>
        <message key="gesture.sing" xml:lang="en">{{@You}} {{+carry}} {{@his}} tune {{@now/then}}.</message>
        <message key="gesture.pray" xml:lang="en">You mutter. {{a+}} {{@}}</message>
        <room id="here"><name xml:lang="en">Hall</name><name xml:lang="es">Sala</name>
        <player id="ada" name="Ada" gender="feminine" article="proper"/>
        <item id="hat"><name xml:lang="en">hat</name><name xml:lang="es">gorro</name><wearable limbs="head"/></item>
        </room></world>"#
    )
}

#[test]
fn english_in_the_first_person_and_the_past() {
    check(
        &world(r#"person="first" tense="past""#),
        "en",
        r#"> look
        Hall
        I could see a hat there.
        > take hat. i. n
        I took the hat.
        I was carrying a hat.
        I couldn't go that way.
        > sing
        I carried my tune then.
        > pray
        You mutter. {a+} {@}
        > take moose
        You see nothing here called "moose"."#,
    );
}

#[test]
fn the_third_person_has_the_players_name_and_gender() {
    check(
        &world(r#"person="third""#),
        "en",
        "> take hat
        Ada takes the hat.
        > x me
        Ada looks much as she always does.
        > sing
        Ada carries her tune now.",
    );
    check(
        &world(r#"language="es" person="third" tense="past""#),
        "es",
        "> coge el gorro
        Ada cogió el gorro.
        > ponte el gorro
        Ada se puso el gorro.
        > cava
        Cavar allí solo la cansaría.",
    );
}

#[test]
fn the_spanish_past_tells_events_from_states() {
    check(
        &world(r#"language="es" person="first" tense="past""#),
        "es",
        "> mira
        Sala
        Allí veía un gorro.
        > ponte el gorro
        (primero cogí el gorro)
        Me puse el gorro.
        > coge el gorro
        Ya tenía el gorro.
        > espera
        Pasó el tiempo.",
    );
}

#[test]
fn each_observer_is_their_own_first_person() {
    let xml = world(r#"person="first" tense="past""#)
        .replace("<item", r#"<player id="bob" name="Bob" article="proper"/><item"#);
    check_together(
        &xml,
        &[("Ada", "en"), ("Bob", "es")],
        "Ada> take hat
        Ada| I took the hat.
        Bob| Ada cogió un gorro.
        Ada> give hat to bob
        Ada| I gave the hat to Bob.
        Bob| Ada me dio un gorro.",
    );
}

#[test]
fn check_warns_of_a_language_that_has_one_voice() {
    let xml = r#"<world id="t" language="ca" tense="past"><room id="a" name="A"/></world>"#;
    let run = ager(folder(&[("world.xml", xml.as_bytes())]).path(), &["check", "."], "");
    assert_has(&run.err, &["in `ca` are only in the second person and the present"]);
}

/// The families of messages that are about the game, and the few others that are.
const ABOUT_THE_GAME: &str = "advice auto parser help play file save misfit debug server solo login chat \
    setting operator moderator builder build trade hint score offer story say.muted wait.too-long attack.whom \
    attack.peace gesture.use talk.suggestions travel.unknown choose rope.to-what \
    frame.verbose frame.brief frame.superbrief";

/// The words of each message that narrates, without any sentence that says what to type.
fn narration(code: &str, voice: Voice) -> Vec<(&'static str, Vec<String>)> {
    let language = LanguageId::from_code(code).unwrap().get();
    let narrates = |key: &&str| {
        let family = key.split('.').next().unwrap();
        ABOUT_THE_GAME.split(' ').all(|known| known != family && known != *key)
    };
    let words = |key| {
        let sentences = language.message_in(voice, key).unwrap().split(". ");
        let told = sentences.filter(|one| one.contains("{text}") || !one.contains(['"', '«']));
        let prose = told.flat_map(|one| one.split('{')).map(|one| one.rsplit('}').next().unwrap());
        let words = prose.flat_map(|one| one.split(|letter: char| !letter.is_alphabetic()));
        (key, words.map(str::to_lowercase).collect())
    };
    language.message_keys().filter(narrates).map(words).collect()
}

#[track_caller]
fn assert_never_says(code: &str, voice: Voice, is_wrong: impl Fn(&str) -> bool) {
    let wrong: Vec<_> = narration(code, voice)
        .into_iter()
        .filter_map(|(key, words)| Some((key, words.into_iter().find(|word| is_wrong(word))?)))
        .collect();
    assert_eq!(wrong, [], "these need the marks of docs/languages.md");
}

fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

#[test]
fn no_narration_addresses_the_player_in_the_first_person() {
    let first = Voice { person: Person::First, tense: Tense::Present };
    assert_never_says("en", first, |word| among("you your yours yourself", word));
    // A verb for "tú" ends in -as or -es, as do these words that are none.
    let others = "las les unas armas piernas puertas cerraduras fuerzas vueltas monedas salidas cerradas \
        órdenes modales mejores medias oscuras mías medidas antes golpes más iles gracias \
        cadáveres habilidades detrás atrás parte muerte tras últimas fuerte";
    assert_never_says("es", first, |word| {
        let endings = ["as", "es", "ás", "arte", "erte", "irte"];
        among("tú te ti tu tus tuyo tuya tuyos contigo", word)
            || endings.iter().any(|ending| word.ends_with(ending))
                && word != "es"
                && !among(others, word)
    });
}

#[test]
fn no_narration_keeps_a_common_verb_in_the_present_when_told_in_the_past() {
    let past = Voice { person: Person::Second, tense: Tense::Past };
    assert_never_says("en", past, |word| {
        among("is are isn aren has does doesn don can will", word)
    });
    assert_never_says("es", past, |word| among("es son está están hay puede tiene", word));
}

#[test]
fn every_mark_is_understood_in_every_voice() {
    for person in [Person::First, Person::Second, Person::Third] {
        for tense in [Tense::Present, Tense::Past] {
            for language in LanguageId::all().map(LanguageId::get) {
                for key in language.message_keys() {
                    let template = language.message_in(Voice { person, tense }, key).unwrap();
                    assert!(!template.contains(['@', '+', '~']), "{key}: {template}");
                }
            }
        }
    }
}

//! What is declared of each verb, and the slots of an intent.

use ager_engine::action::{Class, Intent, Slot};
use ager_engine::language::LanguageId;
use ager_engine::{Value, verbs};

use crate::support::{Table, assert_has, assert_lacks, room};

#[test]
fn an_intent_holds_a_victim_a_limb_and_a_weapon() {
    let table = Table::solo(&room(
        r#"<mobile id="orc" name="orc"><part id="head" name="head"/></mobile><item id="bow" name="bow"/>"#,
        "",
    ));
    let [orc, head, bow] = ["orc", "orc/head", "bow"].map(|id| table.game.world.find(id).unwrap());
    let shot =
        Intent::new("shoot", table.players[0], orc).with(Slot::Part, head).with(Slot::Tool, bow);
    assert_eq!(shot.objects().collect::<Vec<_>>(), [orc, bow, head]);
    assert_eq!(shot.second(), &Value::from(bow));
}

#[test]
fn a_scripts_second_argument_fills_the_slot_that_its_verb_declares() {
    let actor = Table::solo(&room("", "")).players[0];
    for (verb, slot) in [
        ("unlock", Slot::Tool),
        ("put", Slot::Target),
        ("search", Slot::Part),
        ("own", Slot::Target),
    ] {
        let intent = verbs::intent(verb, actor, 1.into(), 2.into());
        assert_eq!(intent, Intent::new(verb, actor, 1).with(slot, 2));
    }
}

#[test]
fn each_built_in_verb_can_be_typed_in_english_and_spanish() {
    for code in ["en", "es"] {
        let things = r#"<item id="bed" name="bed" enterable="true"/><item id="axe" name="axe">
            <weapon><attack damage="1" minimum="-1"/><move kind="heavy"/><move kind="throw"/></weapon></item>"#;
        let xml = room(things, r#"<combat aimed-blows="true"/><player id="me" money="1"/>"#);
        let table = Table::new(&xml.replacen("<world ", r#"<world template="me" "#, 1), &[code], 1);
        assert_eq!(
            table.game.world.language_of(table.players[0]),
            LanguageId::from_code(code).unwrap()
        );
        let phrasings = table.game.phrasings(table.players[0]);
        for verb in verbs::built_in() {
            assert!(phrasings.iter().any(|one| one.verb == verb.id), "{} in {code}", verb.id);
        }
        for phrasing in phrasings.iter() {
            assert_ne!(
                verbs::declaration(&phrasing.verb).class,
                Class::Authored,
                "{}",
                phrasing.verb
            );
        }
    }
}

#[test]
fn a_stat_has_its_english_name_whichever_its_author_used() {
    let player = r#"<player id="me"><skill name="fuerza" value="15"/><skill name="DEX" value="9"/></player>
        <message key="skill.destreza">nimbleness</message>"#;
    let mut table = Table::solo(&room("", player));
    let facts = table.game.facts_about(table.players[0]).join("\n");
    assert_has(&facts, &["strength: 15", "dexterity: 9"]);
    assert_lacks(&facts, "fuerza");
    assert_has(&table.reply("status"), &["strength 15, nimbleness 9"]);
}

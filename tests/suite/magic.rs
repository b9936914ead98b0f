use crate::classic_support::{farm, plays};
use ager_engine::keys::MP;

use crate::support::{PIT, Table, assert_has, check, classic, room};

/// A spell with its own hooks and a shared effect, and a caster of this skill.
fn spell(skill: i64, attributes: &str) -> String {
    let parts = format!(
        r#"<player id="me" mp="10" spells="glow"><skill name="light" value="{skill}"/></player>
        <spell id="glow" name="glow" skills="light" effects="shine" {attributes}><script>
          fn on_prepare(caster) {{ caster.tell(`prepare ${{caster.mp}}`); }}
          fn before_effects(caster, target, worked) {{ caster.tell(`before ${{worked}}`); }}
          fn after_effects(caster, target, worked) {{ caster.tell(`after ${{worked}}`); }}</script></spell>
        <entity id="shine"><script>
          fn on_cast(caster, target, intensity) {{ caster.tell(`cast ${{target}} ${{intensity}} at ${{world.time}}`); }}
          fn on_fail(caster) {{ caster.tell("fail"); }}
          fn on_fade(subject) {{ world.tell(`fade ${{subject}} at ${{world.time}}`); }}</script></entity>"#
    );
    room(r#"<item id="orb" name="orb"/>"#, &parts)
}

#[test]
fn a_lasting_spell_runs_its_hooks_and_fades_once() {
    // At skill 100 after training: half the duration and the intensity; success is made sure by its slope.
    check(
        &spell(99, r#"time="0" cost="8" duration="20" intensity="30" chance-slope="9""#),
        "en",
        "
        > cast glow on orb
        prepare 6
        You cast glow.
        before true
        cast orb 15 at 1
        after true
        > cast glow on orb
        prepare 2
        You cast glow.
        before true
        cast orb 15 at 2
        after true
        > cast glow
        You haven't the mana for glow.
        > wait 40
        Time passes.
        fade orb at 11
    ",
    );
}

#[test]
fn a_failed_spell_still_costs_and_teaches() {
    check(
        &spell(0, r#"cost="3" chance-slope="-99""#),
        "en",
        "
        > cast glow
        prepare 7
        You begin to cast glow.
        before false
        Your spell fizzles out.
        fail
        after false
        > status
        You are unhurt: 10 of 10 hit points.
        Mana: 7 of 10.
        Skills: light 1.
        Glow: 2 mana.
    ",
    );
}

#[test]
fn a_spell_must_be_known_and_within_ones_skill() {
    check(
        &spell(4, r#"minimum="5""#),
        "es",
        "
        > conjura rayo
        No conoces ese hechizo.
        > conjurar glow
        Te falta habilidad para conjurar glow.
    ",
    );
}

#[test]
fn with_no_target_the_room_is_the_subject() {
    let mut table = Table::solo(&spell(99, r#"duration="20" chance-slope="9""#));
    assert_has(&table.reply("cast glow. wait 20"), &["cast  0", "fade here"]);
}

#[test]
fn a_hit_cancels_a_spell_and_the_mana_is_gone() {
    let world = PIT
        .replace(r#"time="6""#, r#"time="9000""#)
        .replace(r#"regenerate-mp="20""#, "")
        .replace(r#"value="150""#, r#"value="100000""#);
    let mut table = Table::solo(&world);
    let fight = table.reply("d. cast spark at orc");
    assert_has(&fight, &["You begin to cast spark on the orc.", "Your spell is lost."]);
    assert_eq!(table.game.world.int(table.players[0], MP), 6);
}

#[test]
fn a_classic_spell_follows_ages_duration_and_is_silent() {
    let magic = r#"<Spells><Spell name="hex"><InvolvedSkills><Skill name="hexes"/></InvolvedSkills>
          <CastProbability steepness="9"/><Duration starting="10"/><Intensity starting="30"/><EffectList><EffectRef id="curse" intensity="7"/></EffectList>
          <Code language="BeanShell">void prepare(Mobile m, Entity t) { m.write("mutter\n"); }</Code></Spell></Spells>
        <AbstractEntities><AbstractEntity name="curse" type="effect"><Code language="BeanShell">
          void cast(Mobile m, Entity t, int power) { m.write("on " + t.getTitle() + " " + power + " " + (self instanceof Effect) + "\n"); }
          void fade(Entity t) { world.write("off " + get(t, "cast", self)); }</Code></AbstractEntity></AbstractEntities></World>"#;
    let world =
        classic(r#"void intro(Player p) { p.addSpell(spell("hex")); p.setSkill("hexes", 99); }"#)
            .replace("</World>", magic);
    check(
        &world,
        "en",
        "
        > cast hex on pebble
        mutter
        on pebble 7 true
        > wait 18
        Time passes.
        > z
        Time passes.
        off false
    ",
    );
}

#[test]
fn acting_from_a_hook_does_not_restart_the_activity() {
    let chant = r#"<player id="me" spells="hum"/><spell id="hum" name="hum" minimum="-1">
        <script>fn before_effects(caster) { caster.say("Om."); end(); }</script></spell>"#;
    check(
        &room("", chant),
        "en",
        r#"
        > cast hum. wait 50
        You begin to cast hum.
        You say, "Om."
        Time passes.
    "#,
    );
}

#[test]
fn a_thing_that_starts_enchanted_stays_so_until_the_effect_is_disabled() {
    let marked = r#"<RelationshipList><Relationship id="seal"><PropertyList>
        <PropertyEntry name="cast" value="true" timeUnitsLeft="0"/></PropertyList></Relationship></RelationshipList>"#;
    let script = r#"void parseCommand(Player p, String verb, String args) {
        if (!verb.equals("dispel")) return;
        List on = item("The box").getRelatedEntitiesByValue("cast", true);
        p.write(on.size() + " on\n");
        for (Effect effect : on) effect.disable(item("The box"));
        end(); }"#;
    let seal = r#"<AbstractEntities><AbstractEntity name="seal" type="effect"><Code language="BeanShell">
        void fade(Entity t) { world.write("The seal breaks.\n"); }</Code></AbstractEntity></AbstractEntities></World>"#;
    let world = farm(&[("box", marked), ("world", script)]).replace("</World>", seal);
    plays(&[("world.xml", &world)], "wait 5|dispel|dispel", &["1 on\nThe seal breaks.", "0 on"]);
}

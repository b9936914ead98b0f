<?xml version="1.0" encoding="UTF-8"?>
<!-- Experience and levels. A creature has the variable `level`, and may have `experience` for what it is worth. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-levels" global="true"><script src="levels.rhai"/></entity>

  <!-- A function of the same name in the world's own script replaces any of these. -->
  <script><![CDATA[
    // The experience that takes a player from this level to the next.
    fn mud_step(level) { 5 * level * (level + 1) * (level + 9) }

    fn mud_top_level() { 60 }

    // What a player would earn by beating the creature alone.
    fn mud_worth(creature, player) {
        let level = mud_level(creature);
        let worth = creature.get("experience") ?? 10 * level * (level + 1);
        let above = mud_level(player) - level;
        if above > 2 { worth * max(0, 6 - above) / 4 } else { worth }
    }

    // What a new level brings, beside the class's spells.
    fn mud_advance(player, level) {
        let class = player.get("class");
        player.max_hp += class?.get("hp_per_level") ?? 6;
        player.max_mp += class?.get("mp_per_level") ?? 0;
        player.set("lessons", (player.get("lessons") ?? 0) + 2);
    }

    fn mud_gain(player, experience) { entity("mud-levels").grant(player, experience); }
  ]]></script>

  <item id="mud-help-levels" like="mud-topic">
    <name xml:lang="en" words="level experience xp score">levels</name>
    <name xml:lang="es" words="nivel experiencia puntos">niveles</name>
    <description xml:lang="en">Beating creatures and finishing quests earns experience, and enough of it a level. A victory is shared by the harm that each did, and within a group by level. Creatures far below you teach you nothing. SCORE shows how far you have to go.</description>
    <description xml:lang="es">Vencer criaturas y cumplir misiones da experiencia, y con la suficiente subes de nivel. Cada victoria se reparte según el daño que hizo cada cual, y dentro de un grupo según el nivel. Las criaturas muy inferiores no te enseñan nada. PUNTOS dice cuánto te falta.</description>
  </item>

  <message key="prompt.level" xml:lang="en">is your level</message>
  <message key="prompt.level" xml:lang="es">es tu nivel</message>
  <message key="prompt.to_level" xml:lang="en">is the experience that you need</message>
  <message key="prompt.to_level" xml:lang="es">es la experiencia que te falta</message>
  <message key="mud.gained" xml:lang="en">You gain {experience} experience.</message>
  <message key="mud.gained" xml:lang="es">Ganas {experience} de experiencia.</message>
  <message key="mud.level-up" xml:lang="en">You are now level {level}, with {hp} hit points.</message>
  <message key="mud.level-up" xml:lang="es">Ya eres de nivel {level}, con {hp} puntos de vida.</message>
  <message key="mud.rises.others" xml:lang="en">{the actor} has reached level {level}.</message>
  <message key="mud.rises.others" xml:lang="es">{the actor} ha alcanzado el nivel {level}.</message>
  <message key="mud.new-spell" xml:lang="en">You have learnt the spell {spell}.</message>
  <message key="mud.new-spell" xml:lang="es">Has aprendido el hechizo {spell}.</message>
  <message key="mud.lessons" xml:lang="en">Lessons to take with a trainer: {lessons}.</message>
  <message key="mud.lessons" xml:lang="es">Lecciones que puedes tomar con un maestro: {lessons}.</message>
  <message key="mud.score" xml:lang="en">Level {level}. Experience: {experience}, and {needed} more for the next level.</message>
  <message key="mud.score" xml:lang="es">Nivel {level}. Experiencia: {experience}, y faltan {needed} para el siguiente nivel.</message>
  <message key="mud.score-top" xml:lang="en">Level {level}, the highest. Experience: {experience}.</message>
  <message key="mud.score-top" xml:lang="es">Nivel {level}, el más alto. Experiencia: {experience}.</message>
  <message key="mud.score-pools" xml:lang="en">Hit points: {hp} of {most}. Mana: {mp} of {full}. Purse: {money}.</message>
  <message key="mud.score-pools" xml:lang="es">Vida: {hp} de {most}. Maná: {mp} de {full}. Bolsa: {money}.</message>
</world>

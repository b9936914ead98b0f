<?xml version="1.0" encoding="UTF-8"?>
<!-- Spending the lessons that levels bring. A trainer has a list of skills in the variable `trains`. -->
<world>
  <include src="levels.xml"/>

  <entity id="mud-trainers" global="true"><script src="trainers.rhai"/></entity>

  <!-- A function of the same name in the world's own script replaces any of these. -->
  <script><![CDATA[
    // What one lesson adds to a skill.
    fn mud_lesson(player, skill) { 40 }
  ]]></script>

  <verb id="mud_train" listed="true">
    <grammar xml:lang="en">train|practise|practice; train|practise|practice {topic}</grammar>
    <grammar xml:lang="es">entrenar|practicar; entrenar|practicar {topic}</grammar>
  </verb>
  <item id="mud-help-training" like="mud-topic">
    <name xml:lang="en" words="train trainer lessons skills practice">training</name>
    <name xml:lang="es" words="entrenar maestro lecciones habilidades">entrenamiento</name>
    <description xml:lang="en">Skills grow as you use them. Each level also brings lessons: with a trainer, TRAIN lists what they teach, and TRAIN SKILL takes a lesson. STATUS shows what your skills are worth in a fight.</description>
    <description xml:lang="es">Las habilidades mejoran con el uso. Además, cada nivel trae lecciones: junto a un maestro, ENTRENAR dice qué enseña, y ENTRENAR HABILIDAD toma una lección. ESTADO muestra cuánto valen tus habilidades en combate.</description>
  </item>

  <message key="mud.no-trainer" xml:lang="en">There is no trainer here.</message>
  <message key="mud.no-trainer" xml:lang="es">Aquí no hay ningún maestro.</message>
  <message key="mud.trainer" xml:lang="en">{the trainer} teaches these. Lessons that you can take: {lessons}.</message>
  <message key="mud.trainer" xml:lang="es">{the trainer} enseña esto. Lecciones que puedes tomar: {lessons}.</message>
  <message key="mud.not-taught" xml:lang="en">{the trainer} does not teach that. TRAIN lists what can be learnt.</message>
  <message key="mud.not-taught" xml:lang="es">{the trainer} no enseña eso. ENTRENAR dice qué se puede aprender.</message>
  <message key="mud.no-lessons" xml:lang="en">You have no lessons left. The next level brings more.</message>
  <message key="mud.no-lessons" xml:lang="es">No te quedan lecciones. El próximo nivel trae más.</message>
  <message key="mud.trained.actor" xml:lang="en">You take a lesson, and your skill in {skill} is now {value}.</message>
  <message key="mud.trained.actor" xml:lang="es">Tomas una lección, y tu habilidad en {skill} sube a {value}.</message>
  <message key="mud.trained.others" xml:lang="en">{the actor} takes a lesson.</message>
  <message key="mud.trained.others" xml:lang="es">{the actor} toma una lección.</message>
</world>

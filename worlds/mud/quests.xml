<?xml version="1.0" encoding="UTF-8"?>
<!-- A quest is an item that is like `mud-quest`, and is nowhere. Its relations say who gives it, what it takes and what it pays. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-quests" global="true"><script src="quests.rhai"/></entity>

  <item id="mud-quest">
    <var name="level" value="1"/>
    <var name="experience" value="0"/>
    <var name="pay" value="0"/>
    <var name="repeatable" value="false"/>
    <script>fn completed(player) {}</script>
  </item>

  <verb id="mud_quest" listed="true">
    <grammar xml:lang="en">quests|quest; quest {topic}; accept|complete [the] quest; accept|complete [the] quest {topic}</grammar>
    <grammar xml:lang="es">misiones|misión; misión {topic}; aceptar|completar [la] misión; aceptar|completar [la] misión {topic}</grammar>
  </verb>
  <verb id="mud_journal" listed="true">
    <grammar xml:lang="en">journal</grammar>
    <grammar xml:lang="es">diario</grammar>
  </verb>
  <verb id="mud_abandon" listed="true">
    <grammar xml:lang="en">abandon [quest] {topic}</grammar>
    <grammar xml:lang="es">renunciar [a] [la] [misión] {topic}</grammar>
  </verb>
  <item id="mud-help-quests" like="mud-topic">
    <name xml:lang="en" words="quest journal abandon">quests</name>
    <name xml:lang="es" words="misión diario renunciar">misiones</name>
    <description xml:lang="en">TALK TO someone, or type QUESTS, to hear of work. QUEST NUMBER takes it on, JOURNAL shows how far you have got, and ABANDON NUMBER gives it up. When it is done, go back and talk to whoever gave it.</description>
    <description xml:lang="es">HABLA CON alguien, o escribe MISIONES, para saber si hay trabajo. MISIÓN NÚMERO lo acepta, DIARIO muestra cómo vas y RENUNCIAR NÚMERO lo abandona. Cuando acabes, vuelve a hablar con quien te lo encargó.</description>
  </item>

  <message key="mud.no-quests" xml:lang="en">Nobody here has new work for you. JOURNAL shows what you have taken on.</message>
  <message key="mud.no-quests" xml:lang="es">Aquí nadie tiene trabajo nuevo para ti. DIARIO muestra lo que has aceptado.</message>
  <message key="mud.quests" xml:lang="en">There is work here. QUEST NUMBER takes it on.</message>
  <message key="mud.quests" xml:lang="es">Aquí hay trabajo. MISIÓN NÚMERO lo acepta.</message>
  <message key="mud.quest-later" xml:lang="en">{the giver} will have work for you at level {level}.</message>
  <message key="mud.quest-later" xml:lang="es">{the giver} tendrá trabajo para ti en el nivel {level}.</message>
  <message key="mud.quest-unknown" xml:lang="en">There is no such quest.</message>
  <message key="mud.quest-unknown" xml:lang="es">No hay tal misión.</message>
  <message key="mud.quest-taken" xml:lang="en">You take on "{quest}". JOURNAL shows how far you have got.</message>
  <message key="mud.quest-taken" xml:lang="es">Aceptas «{quest}». DIARIO muestra cómo vas.</message>
  <message key="mud.quest-abandoned" xml:lang="en">You give up "{quest}".</message>
  <message key="mud.quest-abandoned" xml:lang="es">Renuncias a «{quest}».</message>
  <message key="mud.quest-ready" xml:lang="en">Go back to {the giver} to finish "{quest}".</message>
  <message key="mud.quest-ready" xml:lang="es">Vuelve con {the giver} para terminar «{quest}».</message>
  <message key="mud.quest-done" xml:lang="en">You have finished "{quest}".</message>
  <message key="mud.quest-done" xml:lang="es">Has terminado «{quest}».</message>
  <message key="mud.quest-pay" xml:lang="en">{the giver} pays you {money}.</message>
  <message key="mud.quest-pay" xml:lang="es">{the giver} te paga {money}.</message>
  <message key="mud.quest-gift" xml:lang="en">{the giver} gives you {a item}.</message>
  <message key="mud.quest-gift" xml:lang="es">{the giver} te da {a item}.</message>
  <message key="mud.journal-empty" xml:lang="en">Your journal is empty. People who have work will tell you, if you talk to them.</message>
  <message key="mud.journal-empty" xml:lang="es">Tu diario está vacío. Quien tenga trabajo te lo dirá si le hablas.</message>
  <message key="mud.journal-done" xml:lang="en">Finished: {quests}.</message>
  <message key="mud.journal-done" xml:lang="es">Terminadas: {quests}.</message>
  <message key="mud.goal-kill" xml:lang="en">Beat: {thing}, {count} of {needed}.</message>
  <message key="mud.goal-kill" xml:lang="es">Vencer: {thing}, {count} de {needed}.</message>
  <message key="mud.goal-bring" xml:lang="en">Bring: {thing}, {count} of {needed}.</message>
  <message key="mud.goal-bring" xml:lang="es">Traer: {thing}, {count} de {needed}.</message>
  <message key="mud.goal-visit" xml:lang="en">Find: {thing}, {count} of {needed}.</message>
  <message key="mud.goal-visit" xml:lang="es">Encontrar: {thing}, {count} de {needed}.</message>
</world>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Resting, and recall. A room with the variable `no_recall` cannot be left that way. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-resting" global="true"><script src="resting.rhai"/></entity>

  <!-- A function of the same name in the world's own script replaces any of these. -->
  <script><![CDATA[
    // How many seconds of rest bring back everything.
    fn mud_rest_seconds(player) { 15 }

    // By default, where they first stood.
    fn mud_recall_room(player) { player.get("mud_home") }

    // Units between one recall and the next.
    fn mud_recall_pause() { 600 }
  ]]></script>

  <!-- One of these is made for each rest, so that walking and fighting need no hooks. -->
  <entity id="mud-rest">
    <var name="sleeper"/>
    <var name="bed"/>
    <script src="rest.rhai"/>
  </entity>

  <verb id="mud_rest" listed="true">
    <grammar xml:lang="en">rest|sleep</grammar>
    <grammar xml:lang="es">descansar|dormir</grammar>
  </verb>
  <verb id="mud_recall" listed="true">
    <grammar xml:lang="en">recall</grammar>
    <grammar xml:lang="es">retornar</grammar>
  </verb>
  <item id="mud-help-resting" like="mud-topic">
    <name xml:lang="en" words="rest sleep recall heal healing death dying corpse">resting</name>
    <name xml:lang="es" words="descansar dormir retornar curarse muerte cadáver">descanso</name>
    <description xml:lang="en">REST brings back hit points and mana quickly, until you walk or fight. RECALL takes you back to where you began, unless you are fighting. If you die you soon return, and your things and money wait in your corpse: GET ALL CORPSE.</description>
    <description xml:lang="es">DESCANSAR recupera deprisa vida y maná, hasta que caminas o luchas. RETORNAR te lleva a donde empezaste, salvo en combate. Si mueres vuelves pronto, y tus cosas y tu dinero te esperan en tu cadáver: COGER TODO DEL CADÁVER.</description>
  </item>

  <message key="mud.not-in-a-fight" xml:lang="en">Not with an enemy at hand.</message>
  <message key="mud.not-in-a-fight" xml:lang="es">No con un enemigo delante.</message>
  <message key="mud.fresh" xml:lang="en">You have no need of rest.</message>
  <message key="mud.fresh" xml:lang="es">No necesitas descansar.</message>
  <message key="mud.resting-already" xml:lang="en">You are resting already.</message>
  <message key="mud.resting-already" xml:lang="es">Ya estás descansando.</message>
  <message key="mud.rests.actor" xml:lang="en">You sit down to rest.</message>
  <message key="mud.rests.actor" xml:lang="es">Te sientas a descansar.</message>
  <message key="mud.rests.others" xml:lang="en">{the actor} sits down to rest.</message>
  <message key="mud.rests.others" xml:lang="es">{the actor} se sienta a descansar.</message>
  <message key="mud.rested.actor" xml:lang="en">You get up, fully rested.</message>
  <message key="mud.rested.actor" xml:lang="es">Te levantas con todas tus fuerzas.</message>
  <message key="mud.rested.others" xml:lang="en">{the actor} gets up.</message>
  <message key="mud.rested.others" xml:lang="es">{the actor} se levanta.</message>
  <message key="mud.no-recall" xml:lang="en">Nothing answers your call from here.</message>
  <message key="mud.no-recall" xml:lang="es">Desde aquí nada responde a tu llamada.</message>
  <message key="mud.recall-spent" xml:lang="en">You cannot recall again so soon.</message>
  <message key="mud.recall-spent" xml:lang="es">No puedes volver a retornar tan pronto.</message>
  <message key="mud.recalls.actor" xml:lang="en">You close your eyes and think of home.</message>
  <message key="mud.recalls.actor" xml:lang="es">Cierras los ojos y piensas en tu hogar.</message>
  <message key="mud.recalls.others" xml:lang="en">{the actor} fades away.</message>
  <message key="mud.recalls.others" xml:lang="es">{the actor} se desvanece.</message>
  <message key="mud.recalled.others" xml:lang="en">{the actor} appears out of the air.</message>
  <message key="mud.recalled.others" xml:lang="es">{the actor} aparece de la nada.</message>
</world>

<?xml version="1.0" encoding="UTF-8"?>
<world format="1" id="fenwick" title="Fenwick" language="en" start="square" template="adventurer" real-time="true">
  <!-- en: Levels, groups, quests, shops, mail and the rest; then the stock classes and races. -->
  <!-- es: Niveles, grupos, misiones, tiendas, correo y demás; luego, las clases y razas de serie. -->
  <include src="ager:mud"/>
  <include src="ager:mud/classes"/>

  <intro xml:lang="en">The water is rising round Fenwick, and the reeve is paying anyone who will wade out and see why. Talk to her, or type HELP STARTING.</intro>
  <intro xml:lang="es">El agua sube en torno a Fenwick, y la alcaldesa paga a quien se meta en el pantano a averiguar por qué. Habla con ella, o escribe AYUDA EMPEZAR.</intro>

  <!-- en: Each newcomer is a copy of this. -->
  <!-- es: Cada recién llegado es una copia de esto. -->
  <player id="adventurer" like="mud-adventurer" poise="4">
    <name xml:lang="en">adventurer</name>
    <name xml:lang="es">aventurero</name>
  </player>

  <!-- en: How long a blow waits for a player to answer it. -->
  <!-- es: Cuánto espera un golpe a que el jugador responda. -->
  <combat reaction-ms="1000"/>
  <message key="skill.hunting" xml:lang="en">hunting</message>
  <message key="skill.hunting" xml:lang="es">caza</message>

  <include src="things.xml"/>
  <include src="creatures.xml"/>
  <include src="quests.xml"/>
  <include src="areas/town.xml"/>
  <include src="areas/fen.xml"/>
  <include src="areas/barrow.xml"/>
</world>

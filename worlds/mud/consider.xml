<?xml version="1.0" encoding="UTF-8"?>
<!-- Sizing up a foe, by fights that are imagined with the real rules and taken back. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-consider" global="true"><script src="consider.rhai"/></entity>

  <verb id="mud_consider" listed="true">
    <grammar xml:lang="en">consider|con {mobile}</grammar>
    <grammar xml:lang="es">considerar|evaluar|sopesar {mobile}</grammar>
  </verb>
  <item id="mud-help-consider" like="mud-topic">
    <name xml:lang="en" words="con odds">consider</name>
    <name xml:lang="es" words="evaluar sopesar">considerar</name>
    <description xml:lang="en">CONSIDER CREATURE imagines many fights between the two of you, as you both are now, and says how many you win. It counts plain blows and guards, and no spells, potions or friends.</description>
    <description xml:lang="es">CONSIDERAR A CRIATURA imagina muchos combates entre los dos, tal como estáis ahora, y dice cuántos ganas. Cuenta golpes y defensas normales, pero no hechizos, pociones ni compañeros.</description>
  </item>

  <message key="mud.odds-none" xml:lang="en">A fight with {the foe} would come to nothing here.</message>
  <message key="mud.odds-none" xml:lang="es">Aquí, un combate con {the foe} no llegaría a nada.</message>
  <message key="mud.odds" xml:lang="en">{the foe} is level {level}. You would win about {tenths} fights in 10. {verdict}</message>
  <message key="mud.odds" xml:lang="es">{the foe} es de nivel {level}. Ganarías unos {tenths} combates de cada 10. {verdict}</message>
  <message key="mud.odds-easy" xml:lang="en">It should be easy.</message>
  <message key="mud.odds-easy" xml:lang="es">Debería ser fácil.</message>
  <message key="mud.odds-fair" xml:lang="en">The odds are with you.</message>
  <message key="mud.odds-fair" xml:lang="es">Llevas las de ganar.</message>
  <message key="mud.odds-even" xml:lang="en">It could go either way.</message>
  <message key="mud.odds-even" xml:lang="es">Puede pasar cualquier cosa.</message>
  <message key="mud.odds-poor" xml:lang="en">You would need luck.</message>
  <message key="mud.odds-poor" xml:lang="es">Necesitarías suerte.</message>
  <message key="mud.odds-hopeless" xml:lang="en">Bring friends.</message>
  <message key="mud.odds-hopeless" xml:lang="es">Ve con amigos.</message>
</world>

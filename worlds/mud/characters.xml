<?xml version="1.0" encoding="UTF-8"?>
<!-- Making a character. A race or a class is a creature that is like `mud-race` or `mud-class`, and is nowhere. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-characters" global="true"><script src="characters.rhai"/></entity>

  <mobile id="mud-race" hp="1"><var name="extra_hp" value="0"/></mobile>
  <mobile id="mud-class" like="human" hp="20"/>

  <message key="mud.choose-gender" xml:lang="en">Is your character a woman or a man?</message>
  <message key="mud.choose-gender" xml:lang="es">¿Tu personaje es una mujer o un hombre?</message>
  <message key="mud.woman" xml:lang="en">Woman</message>
  <message key="mud.woman" xml:lang="es">Mujer</message>
  <message key="mud.man" xml:lang="en">Man</message>
  <message key="mud.man" xml:lang="es">Hombre</message>
  <message key="mud.choose-race" xml:lang="en">Choose your people:</message>
  <message key="mud.choose-race" xml:lang="es">Elige tu pueblo:</message>
  <message key="mud.choose-class" xml:lang="en">Choose your calling:</message>
  <message key="mud.choose-class" xml:lang="es">Elige tu oficio:</message>
  <message key="mud.choose-again" xml:lang="en">Type one of those numbers, or its name.</message>
  <message key="mud.choose-again" xml:lang="es">Escribe uno de esos números, o su nombre.</message>
</world>

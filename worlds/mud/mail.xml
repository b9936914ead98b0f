<?xml version="1.0" encoding="UTF-8"?>
<!-- Letters and parcels for other players, present or not. Parcels need a room, a creature or a thing with the variable `post_office`. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-mail" global="true"><script src="mail.rhai"/></entity>

  <!-- A function of the same name in the world's own script replaces any of these. -->
  <script><![CDATA[
    // How many letters, and how many parcels, can wait for one player. One sender can fill a third of that.
    fn mud_mailbox_size() { 30 }
  ]]></script>

  <item id="mud-mailbox" container="true"/>

  <verb id="mud_mail" listed="true">
    <grammar xml:lang="en">mail; read|check [my] mail; mail {text}</grammar>
    <grammar xml:lang="es">correo; leer|mirar [el|mi] correo; correo|cartear {text}</grammar>
  </verb>
  <verb id="mud_unmail" listed="true">
    <grammar xml:lang="en">unmail; unmail {number}</grammar>
    <grammar xml:lang="es">descartar [el] correo; descartar [la] [carta] {number}</grammar>
  </verb>
  <verb id="mud_send" listed="true">
    <grammar xml:lang="en">send {money} to {topic}; send {held} to {topic}</grammar>
    <grammar xml:lang="es">enviar|mandar {money} a {topic}; enviar|mandar {held} a {topic}</grammar>
  </verb>
  <verb id="mud_collect" listed="true">
    <grammar xml:lang="en">collect [my] [parcel|parcels|post]</grammar>
    <grammar xml:lang="es">reclamar [el|los|mis] [paquete|paquetes]; recoger [el|los|mis] paquete|paquetes</grammar>
  </verb>
  <item id="mud-help-mail" like="mud-topic">
    <name xml:lang="en" words="letter letters parcel parcels send collect unmail">mail</name>
    <name xml:lang="es" words="carta cartas paquete paquetes enviar reclamar descartar">correo</name>
    <description xml:lang="en">MAIL NAME TEXT writes to anyone, even if they are not playing. MAIL reads your letters, and UNMAIL [NUMBER] throws them away. At a post office, SEND THING or SUM TO NAME posts a parcel, and COLLECT fetches yours.</description>
    <description xml:lang="es">CORREO NOMBRE TEXTO escribe a quien sea, aunque no esté jugando. CORREO lee tus cartas, y DESCARTAR CORREO o DESCARTAR NÚMERO las tira. En una estafeta, ENVIAR COSA o SUMA A NOMBRE manda un paquete, y RECLAMAR recoge los tuyos.</description>
  </item>

  <message key="mud.no-such-player" xml:lang="en">No player is called "{name}".</message>
  <message key="mud.no-such-player" xml:lang="es">Ningún jugador se llama «{name}».</message>
  <message key="mud.mail-what" xml:lang="en">Add what you want to say: MAIL NAME TEXT.</message>
  <message key="mud.mail-what" xml:lang="es">Añade lo que quieres decir: CORREO NOMBRE TEXTO.</message>
  <message key="mud.mailbox-full" xml:lang="en">{reader} has too much post waiting, so that was not sent.</message>
  <message key="mud.mailbox-full" xml:lang="es">{reader} tiene demasiado correo pendiente, así que no se ha enviado.</message>
  <message key="mud.mailed" xml:lang="en">Your letter is on its way to {reader}.</message>
  <message key="mud.mailed" xml:lang="es">Tu carta va de camino a {reader}.</message>
  <message key="mud.new-mail" xml:lang="en">You have new mail. MAIL reads it.</message>
  <message key="mud.new-mail" xml:lang="es">Tienes correo nuevo. CORREO lo lee.</message>
  <message key="mud.no-mail" xml:lang="en">You have no such letters.</message>
  <message key="mud.no-mail" xml:lang="es">No tienes tales cartas.</message>
  <message key="mud.letter" xml:lang="en">{number}. From {name}: {text}</message>
  <message key="mud.letter" xml:lang="es">{number}. De {name}: {text}</message>
  <message key="mud.unmailed" xml:lang="en">Letters that you have left: {count}.</message>
  <message key="mud.unmailed" xml:lang="es">Cartas que te quedan: {count}.</message>
  <message key="mud.no-post-office" xml:lang="en">Parcels need a post office.</message>
  <message key="mud.no-post-office" xml:lang="es">Para los paquetes hace falta una estafeta.</message>
  <message key="mud.sent" xml:lang="en">You send {what} to {reader}.</message>
  <message key="mud.sent" xml:lang="es">Envías {what} a {reader}.</message>
  <message key="mud.parcel-waits" xml:lang="en">A parcel is waiting for you. At a post office, COLLECT it.</message>
  <message key="mud.parcel-waits" xml:lang="es">Tienes un paquete esperando. En una estafeta, usa RECLAMAR.</message>
  <message key="mud.no-parcels" xml:lang="en">No parcel is waiting for you.</message>
  <message key="mud.no-parcels" xml:lang="es">No tienes ningún paquete.</message>
  <message key="mud.collected" xml:lang="en">You collect {what}, from {name}.</message>
  <message key="mud.collected" xml:lang="es">Recoges {what}, de parte de {name}.</message>
  <message key="mud.parcel-heavy" xml:lang="en">You cannot carry {the item} just now, so it stays here for you.</message>
  <message key="mud.parcel-heavy" xml:lang="es">Ahora no puedes cargar con {the item}, así que se queda aquí esperándote.</message>
</world>

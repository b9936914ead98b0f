<?xml version="1.0" encoding="UTF-8"?>
<!-- A notice board is an item that is like `mud-board`. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-boards" global="true"><script src="boards.rhai"/></entity>

  <!-- A function of the same name in the world's own script replaces any of these. -->
  <script><![CDATA[
    // How many notes a board holds. One player can fill a fifth of it, so nobody can push the others' off.
    fn mud_board_size(board) { 30 }
  ]]></script>

  <item id="mud-board" fixed="true" lasting="true">
    <name xml:lang="en" words="notes noticeboard">notice board</name>
    <name xml:lang="es" words="notas" gender="masculine">tablón de anuncios</name>
    <description xml:lang="en">READ it, or POST a note of your own.</description>
    <description xml:lang="es">Puedes LEERLO, o PUBLICAR una nota tuya.</description>
    <var name="notes" type="list" value=""/>
    <var name="staff_only" value="false"/>
    <script src="board.rhai"/>
  </item>

  <verb id="mud_post" listed="true">
    <grammar xml:lang="en">post {text}</grammar>
    <grammar xml:lang="es">publicar {text}</grammar>
  </verb>
  <verb id="mud_unpost" listed="true">
    <grammar xml:lang="en">unpost {number}</grammar>
    <grammar xml:lang="es">despublicar {number}</grammar>
  </verb>
  <item id="mud-help-boards" like="mud-topic">
    <name xml:lang="en" words="board post unpost notes">boards</name>
    <name xml:lang="es" words="tablón publicar despublicar notas">tablones</name>
    <description xml:lang="en">At a notice board: READ BOARD, POST TEXT, and UNPOST NUMBER to take down a note of yours. Moderators can take down any.</description>
    <description xml:lang="es">Ante un tablón: LEER TABLÓN, PUBLICAR TEXTO, y DESPUBLICAR NÚMERO para quitar una nota tuya. Quienes moderan pueden quitar cualquiera.</description>
  </item>

  <message key="mud.no-board" xml:lang="en">There is no notice board here.</message>
  <message key="mud.no-board" xml:lang="es">Aquí no hay ningún tablón.</message>
  <message key="mud.board-empty" xml:lang="en">Nothing is posted.</message>
  <message key="mud.board-empty" xml:lang="es">No hay nada publicado.</message>
  <message key="mud.board-closed" xml:lang="en">Only staff post here.</message>
  <message key="mud.board-closed" xml:lang="es">Aquí solo publica el personal.</message>
  <message key="mud.note" xml:lang="en">{number}. {name}: {text}</message>
  <message key="mud.note" xml:lang="es">{number}. {name}: {text}</message>
  <message key="mud.posts.actor" xml:lang="en">You pin up your note.</message>
  <message key="mud.posts.actor" xml:lang="es">Clavas tu nota.</message>
  <message key="mud.posts.others" xml:lang="en">{the actor} pins up a note.</message>
  <message key="mud.posts.others" xml:lang="es">{the actor} clava una nota.</message>
  <message key="mud.board-share" xml:lang="en">You have your share of this board. UNPOST one of your notes first.</message>
  <message key="mud.board-share" xml:lang="es">Ya ocupas tu parte de este tablón. Usa antes DESPUBLICAR con una nota tuya.</message>
  <message key="mud.not-your-note" xml:lang="en">No note of yours has that number.</message>
  <message key="mud.not-your-note" xml:lang="es">Ninguna nota tuya tiene ese número.</message>
  <message key="mud.unposted" xml:lang="en">You take the note down.</message>
  <message key="mud.unposted" xml:lang="es">Quitas la nota.</message>
</world>

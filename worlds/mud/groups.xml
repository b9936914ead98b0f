<?xml version="1.0" encoding="UTF-8"?>
<!-- Parties of players. Both the leader and a newcomer must want it. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-groups" global="true"><script src="groups.rhai"/></entity>

  <!-- A function of the same name in the world's own script replaces any of these. -->
  <script><![CDATA[
    fn mud_largest_group() { 6 }

    // The members of a player's group who are in the same room.
    fn mud_companions(player) {
        let members = player.get("mud_leader")?.get("mud_members") ?? [];
        [player] + members.filter(|member| member != player && member.room != () && member.room == player.room)
    }
  ]]></script>

  <verb id="mud_group" listed="true">
    <grammar xml:lang="en">group; group [with] {mobile}; invite {mobile}</grammar>
    <grammar xml:lang="es">grupo|agrupar; grupo|agrupar|invitar [con] {mobile}</grammar>
  </verb>
  <verb id="mud_ungroup" listed="true">
    <grammar xml:lang="en">ungroup|disband; leave [the] group; ungroup {topic}</grammar>
    <grammar xml:lang="es">desagrupar; dejar|abandonar [el] grupo; desagrupar [a] {topic}</grammar>
  </verb>
  <verb id="mud_gtell" listed="true">
    <grammar xml:lang="en">gtell|gt|gsay {text}</grammar>
    <grammar xml:lang="es">gdecir|gd {text}</grammar>
  </verb>
  <verb id="mud_assist" listed="true">
    <grammar xml:lang="en">assist; assist {mobile}</grammar>
    <grammar xml:lang="es">asistir|apoyar; asistir|apoyar {mobile}</grammar>
  </verb>
  <verb id="mud_rescue" listed="true">
    <grammar xml:lang="en">rescue {mobile}</grammar>
    <grammar xml:lang="es">rescatar {mobile}</grammar>
  </verb>
  <verb id="mud_split" listed="true">
    <grammar xml:lang="en">split|share {money}</grammar>
    <grammar xml:lang="es">repartir {money}</grammar>
  </verb>
  <item id="mud-help-groups" like="mud-topic">
    <name xml:lang="en" words="group party follow assist rescue split gtell ungroup">groups</name>
    <name xml:lang="es" words="grupo seguir asistir rescatar repartir gdecir desagrupar">grupos</name>
    <description xml:lang="en">GROUP NAME invites someone, and FOLLOW NAME accepts. Members in one room share experience and quests' kills. GROUP shows how everyone is, GTELL TEXT speaks to them all, and SPLIT SUM shares money. In a fight, ASSIST attacks a friend's foe, and RESCUE NAME turns their foes on you. STAY stops following, and UNGROUP leaves.</description>
    <description xml:lang="es">GRUPO NOMBRE invita a alguien, y SEGUIR A NOMBRE acepta. Quienes están en la misma sala comparten la experiencia y las presas de las misiones. GRUPO muestra cómo está cada cual, GDECIR TEXTO habla a todos y REPARTIR SUMA reparte dinero. En combate, ASISTIR ataca al enemigo de un compañero, y RESCATAR A NOMBRE atrae a sus enemigos hacia ti. QUEDARSE deja de seguir, y DESAGRUPAR abandona el grupo.</description>
  </item>

  <message key="mud.no-group" xml:lang="en">You are in no group. GROUP NAME invites someone.</message>
  <message key="mud.no-group" xml:lang="es">No estás en ningún grupo. GRUPO NOMBRE invita a alguien.</message>
  <message key="mud.players-only" xml:lang="en">That is for another player.</message>
  <message key="mud.players-only" xml:lang="es">Eso es para otro jugador.</message>
  <message key="mud.not-leader" xml:lang="en">Only {the leader}, who leads your group, can do that.</message>
  <message key="mud.not-leader" xml:lang="es">Eso solo puede hacerlo {the leader}, que dirige tu grupo.</message>
  <message key="mud.grouped-already" xml:lang="en">{the member} is in a group already.</message>
  <message key="mud.grouped-already" xml:lang="es">{the member} ya está en un grupo.</message>
  <message key="mud.group-full" xml:lang="en">That group is full.</message>
  <message key="mud.group-full" xml:lang="es">Ese grupo está completo.</message>
  <message key="mud.invites.actor" xml:lang="en">You invite {the target} to your group.</message>
  <message key="mud.invites.actor" xml:lang="es">Invitas a {the target} a tu grupo.</message>
  <message key="mud.invites.target" xml:lang="en">{the actor} invites you to a group. FOLLOW {actor} to join it.</message>
  <message key="mud.invites.target" xml:lang="es">{the actor} te invita a un grupo. Para unirte: SEGUIR A {actor}.</message>
  <message key="mud.follows.actor" xml:lang="en">You now follow {the target}. STAY ends that.</message>
  <message key="mud.follows.actor" xml:lang="es">Ahora sigues a {the target}. Para dejarlo: QUEDARSE.</message>
  <message key="mud.follows.target" xml:lang="en">{the actor} now follows you.</message>
  <message key="mud.follows.target" xml:lang="es">{the actor} ahora te sigue.</message>
  <message key="mud.may-group" xml:lang="en">GROUP {member} lets them share your victories, and UNGROUP {member} shakes them off.</message>
  <message key="mud.may-group" xml:lang="es">Con GRUPO {member} compartiréis las victorias, y con DESAGRUPAR {member} dejará de seguirte.</message>
  <message key="mud.joined" xml:lang="en">{the member} joins the group.</message>
  <message key="mud.joined" xml:lang="es">{the member} se une al grupo.</message>
  <message key="mud.left" xml:lang="en">{the member} leaves the group.</message>
  <message key="mud.left" xml:lang="es">{the member} deja el grupo.</message>
  <message key="mud.shaken-off" xml:lang="en">{the member} no longer follows {the leader}.</message>
  <message key="mud.shaken-off" xml:lang="es">{the member} ya no sigue a {the leader}.</message>
  <message key="mud.new-leader" xml:lang="en">{the leader} now leads the group.</message>
  <message key="mud.new-leader" xml:lang="es">Ahora {the leader} dirige el grupo.</message>
  <message key="mud.not-yours" xml:lang="en">Nobody of that name is in your group, or follows you.</message>
  <message key="mud.not-yours" xml:lang="es">Nadie con ese nombre está en tu grupo ni te sigue.</message>
  <message key="mud.group" xml:lang="en">The group of {the leader}:</message>
  <message key="mud.group" xml:lang="es">El grupo de {the leader}:</message>
  <message key="mud.member" xml:lang="en">{member}, level {level}: {hp}/{most} hp, {mp}/{full} mp. {place}</message>
  <message key="mud.member" xml:lang="es">{member}, nivel {level}: {hp}/{most} pv, {mp}/{full} pm. {place}</message>
  <message key="mud.member-away" xml:lang="en">{member}, who is not playing.</message>
  <message key="mud.member-away" xml:lang="es">{member}, que no está jugando.</message>
  <message key="mud.gtell" xml:lang="en">[group] {speaker}: {text}</message>
  <message key="mud.gtell" xml:lang="es">[grupo] {speaker}: {text}</message>
  <message key="mud.nobody-fights" xml:lang="en">Nobody here needs that just now.</message>
  <message key="mud.nobody-fights" xml:lang="es">Ahora mismo nadie necesita eso aquí.</message>
  <message key="mud.assists.actor" xml:lang="en">You come to the aid of {the target}.</message>
  <message key="mud.assists.actor" xml:lang="es">Acudes en ayuda de {the target}.</message>
  <message key="mud.assists.target" xml:lang="en">{the actor} comes to your aid.</message>
  <message key="mud.assists.target" xml:lang="es">{the actor} acude en tu ayuda.</message>
  <message key="mud.assists.others" xml:lang="en">{the actor} comes to the aid of {the target}.</message>
  <message key="mud.assists.others" xml:lang="es">{the actor} acude en ayuda de {the target}.</message>
  <message key="mud.rescues.actor" xml:lang="en">You step in front of {the target}.</message>
  <message key="mud.rescues.actor" xml:lang="es">Te pones delante de {the target}.</message>
  <message key="mud.rescues.target" xml:lang="en">{the actor} steps in front of you.</message>
  <message key="mud.rescues.target" xml:lang="es">{the actor} se pone delante de ti.</message>
  <message key="mud.rescues.others" xml:lang="en">{the actor} steps in front of {the target}.</message>
  <message key="mud.rescues.others" xml:lang="es">{the actor} se pone delante de {the target}.</message>
  <message key="mud.split-alone" xml:lang="en">Nobody of your group is here.</message>
  <message key="mud.split-alone" xml:lang="es">No hay aquí nadie de tu grupo.</message>
  <message key="mud.split-short" xml:lang="en">You have {money}, and there are {count} of you to share it.</message>
  <message key="mud.split-short" xml:lang="es">Tienes {money}, y sois {count} para repartir.</message>
  <message key="mud.split" xml:lang="en">{the giver} shares out {total}. Your part is {money}.</message>
  <message key="mud.split" xml:lang="es">{the giver} reparte {total}. Te tocan {money}.</message>
</world>

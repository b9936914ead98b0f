<?xml version="1.0" encoding="UTF-8"?>
<!-- Help by topic. A topic is an item that is like `mud-topic`, and is nowhere. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-help" global="true"><script src="help.rhai"/></entity>

  <verb id="mud_help" listed="true">
    <grammar xml:lang="en">topics; help [on|about|with] {topic}</grammar>
    <grammar xml:lang="es">temas; ayuda [sobre|de|con] {topic}</grammar>
  </verb>

  <message key="help.world-verbs" xml:lang="en">This world adds: {verbs}.<br/>TOPICS lists what there is help on, and HELP WORD searches it.</message>
  <message key="help.world-verbs" xml:lang="es">Este mundo añade: {verbs}.<br/>TEMAS dice sobre qué hay ayuda, y AYUDA PALABRA busca en ella.</message>
  <message key="mud.topic" xml:lang="en">{topic}</message>
  <message key="mud.topic" xml:lang="es">{topic}</message>
  <message key="mud.topics" xml:lang="en">There is help on: {topics}.</message>
  <message key="mud.topics" xml:lang="es">Hay ayuda sobre: {topics}.</message>
  <message key="mud.topics-more" xml:lang="en">There are {count} more. HELP WORD searches them all.</message>
  <message key="mud.topics-more" xml:lang="es">Hay {count} más. AYUDA PALABRA busca en todos.</message>
  <message key="mud.no-help" xml:lang="en">There is no help on that. TOPICS lists what there is.</message>
  <message key="mud.no-help" xml:lang="es">No hay ayuda sobre eso. TEMAS dice sobre qué la hay.</message>
  <message key="mud.mentioned" xml:lang="en">That comes up in: {topics}.</message>
  <message key="mud.mentioned" xml:lang="es">Eso aparece en: {topics}.</message>
</world>

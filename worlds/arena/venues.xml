<?xml version="1.0" encoding="UTF-8"?>
<world>
  <room id="pit" like="tournament-venue" name="the Pit" article="proper">
    <name xml:lang="es" article="proper">el Foso</name>
    <description>Raked sand, a high wall, and faces all along the top of it.</description>
    <description xml:lang="es">Arena rastrillada, un muro alto, y caras a lo largo de todo el borde.</description>
  </room>
  <room id="bridge" like="tournament-venue" name="the Old Bridge" article="proper">
    <name xml:lang="es" article="proper">el Puente Viejo</name>
    <description>Wet planks, three paces wide. Both ends have been barred.</description>
    <description xml:lang="es">Tablones mojados, de tres pasos de ancho. Han atrancado los dos extremos.</description>
  </room>
  <room id="quarry" like="tournament-venue" name="the Quarry" article="proper">
    <name xml:lang="es" article="proper">la Cantera</name>
    <description>White dust rises at every step, and the cliffs throw back each sound.</description>
    <description xml:lang="es">El polvo blanco se alza a cada paso, y los tajos devuelven cada ruido.</description>
  </room>
  <room id="orchard" like="tournament-venue" name="the Orchard" article="proper">
    <name xml:lang="es" article="proper">el Huerto</name>
    <description>Fallen pears lie in the long grass. Children watch from the branches.</description>
    <description xml:lang="es">Hay peras caídas entre la hierba alta. Los niños miran desde las ramas.</description>
  </room>
  <room id="barge" like="tournament-venue" name="the Barge" article="proper">
    <name xml:lang="es" article="proper">la Gabarra</name>
    <description>A flat deck, moored in midstream, which dips under any weight.</description>
    <description xml:lang="es">Una cubierta llana, fondeada en mitad del río, que cede bajo cualquier peso.</description>
  </room>
</world>

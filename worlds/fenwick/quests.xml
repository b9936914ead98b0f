<?xml version="1.0" encoding="UTF-8"?>
<world>
  <!-- en: Each player has their own progress. The relations say who gives a quest, what it takes and what it pays. -->
  <!-- es: Cada jugador lleva su propio avance. Las relaciones dicen quién da cada misión, qué exige y qué paga. -->
  <item id="rats" like="mud-quest">
    <name xml:lang="en" article="proper">Rats in the Barley</name>
    <name xml:lang="es" article="proper">Ratas en la cebada</name>
    <description xml:lang="en">Clear four rats from the granary, which is west of the square and then north.</description>
    <description xml:lang="es">Acaba con cuatro ratas del granero, al oeste de la plaza y luego al norte.</description>
    <var name="level" value="1"/>
    <var name="experience" value="60"/>
    <var name="pay" value="25"/>
    <relation name="giver" to="reeve"/>
    <relation name="kill" to="rat" value="4"/>
    <relation name="reward" to="jerkin"/>
  </item>
  <item id="stones" like="mud-quest">
    <name xml:lang="en" article="proper">A Cure for Ague</name>
    <name xml:lang="es" article="proper">Un remedio para las fiebres</name>
    <description xml:lang="en">Bring two toadstones from the toads of the fen, beyond the east gate.</description>
    <description xml:lang="es">Trae dos piedras de los sapos del pantano, más allá de la puerta este.</description>
    <var name="level" value="2"/>
    <var name="experience" value="180"/>
    <var name="pay" value="40"/>
    <relation name="giver" to="healer"/>
    <relation name="bring" to="toad-stone" value="2"/>
    <relation name="reward" to="tonic"/>
  </item>
  <item id="smugglers" like="mud-quest">
    <name xml:lang="en" article="proper">Lights on the Water</name>
    <name xml:lang="es" article="proper">Luces en el agua</name>
    <description xml:lang="en">Find the smugglers' camp in the south of the fen, and beat three of them.</description>
    <description xml:lang="es">Encuentra el campamento de los contrabandistas, al sur del pantano, y vence a tres.</description>
    <var name="level" value="3"/>
    <var name="experience" value="350"/>
    <var name="pay" value="80"/>
    <relation name="giver" to="reeve"/>
    <relation name="after" to="rats"/>
    <relation name="visit" to="camp"/>
    <relation name="kill" to="smuggler" value="3"/>
    <relation name="reward" to="lantern"/>
  </item>
  <item id="bones" like="mud-quest">
    <name xml:lang="en" article="proper">What They Dug Up</name>
    <name xml:lang="es" article="proper">Lo que desenterraron</name>
    <description xml:lang="en">The smugglers broke into the barrow, at the east end of the causeway. Take a light, and lay three skeletons to rest.</description>
    <description xml:lang="es">Los contrabandistas abrieron el túmulo, al final de la calzada. Lleva luz, y da descanso a tres esqueletos.</description>
    <var name="level" value="4"/>
    <var name="experience" value="600"/>
    <var name="pay" value="120"/>
    <relation name="giver" to="reeve"/>
    <relation name="after" to="smugglers"/>
    <relation name="kill" to="skeleton" value="3"/>
  </item>
  <item id="the-king" like="mud-quest">
    <name xml:lang="en" article="proper">The Drowned King</name>
    <name xml:lang="es" article="proper">El Rey Ahogado</name>
    <description xml:lang="en">He is awake, at the bottom of the barrow, and the water is rising. Nobody can face him alone: gather a group.</description>
    <description xml:lang="es">Ha despertado en el fondo del túmulo, y el agua sube. Nadie puede con él a solas: reúne un grupo.</description>
    <var name="level" value="4"/>
    <var name="experience" value="1200"/>
    <var name="pay" value="300"/>
    <relation name="giver" to="reeve"/>
    <relation name="after" to="bones"/>
    <relation name="kill" to="king"/>
    <relation name="reward" to="crown"/>
  </item>

  <item id="help-start" like="mud-topic">
    <name xml:lang="en" words="start newbie new begin">starting</name>
    <name xml:lang="es" words="comienzo novato principio">empezar</name>
    <description xml:lang="en">Talk to the reeve in the square, who has work for every level. CONSIDER a creature before you KILL it, GET ALL CORPSE afterwards, and REST when you are hurt. Spend your lessons in the drill yard, and your money at the smithy.</description>
    <description xml:lang="es">Habla con la alcaldesa en la plaza, que tiene trabajo para cada nivel. CONSIDERA a una criatura antes de MATARLA, COGE TODO DEL CADÁVER después, y DESCANSA si te hieren. Gasta tus lecciones en el patio de armas, y tu dinero en la herrería.</description>
  </item>
</world>

<?xml version="1.0" encoding="UTF-8"?>
<world>
  <area id="fen" reset="3000">
    <name xml:lang="en">The Fen</name>
    <name xml:lang="es">El Pantano</name>

    <room id="causeway">
      <name xml:lang="en">Causeway</name>
      <name xml:lang="es">Calzada</name>
      <description xml:lang="en">The logs shift underfoot. Something croaks in the reeds to the north, and a muddy bank goes south.</description>
      <description xml:lang="es">Los troncos se mueven bajo los pies. Algo croa entre los juncos, al norte, y un ribazo embarrado baja al sur.</description>
      <exit dir="north" to="reeds" back="south"/>
      <exit dir="south" to="bank" back="north"/>
      <exit dir="east" to="crossing" back="west"/>
    </room>

    <room id="reeds">
      <name xml:lang="en">Reed Beds</name>
      <name xml:lang="es">Juncal</name>
      <description xml:lang="en">The reeds are taller than you, and flattened here and there by something wide.</description>
      <description xml:lang="es">Los juncos son más altos que tú, y algo muy ancho los ha aplastado aquí y allá.</description>
      <exit dir="north" to="pool" back="south"/>
      <exit dir="east" to="cuttings" back="west"/>
      <mobile id="toad-1" like="toad"/>
      <mobile id="toad-2" like="toad"/>
    </room>

    <room id="pool">
      <name xml:lang="en">Green Pool</name>
      <name xml:lang="es">Charca verde</name>
      <description xml:lang="en">What look like mossy boulders are breathing.</description>
      <description xml:lang="es">Lo que parecen peñas con musgo está respirando.</description>
      <exit dir="east" to="hut" back="west"/>
      <mobile id="toad-3" like="toad"/>
      <mobile id="toad-4" like="toad"/>
      <mobile id="toad-5" like="toad"/>
    </room>

    <room id="hut">
      <name xml:lang="en">Eel-catcher's Hut</name>
      <name xml:lang="es">Choza del anguilero</name>
      <description xml:lang="en">The door hangs open, and supper is still on the table. Whoever lived here left in a hurry.</description>
      <description xml:lang="es">La puerta está abierta, y la cena sigue en la mesa. Quien vivía aquí se fue con prisa.</description>
      <item id="supper" like="pie"/>
      <item id="old-waders" like="waders"/>
    </room>

    <room id="cuttings">
      <name xml:lang="en">Peat Cuttings</name>
      <name xml:lang="es">Turbera</name>
      <description xml:lang="en">Trenches run in straight black lines, brimming with water.</description>
      <description xml:lang="es">Las zanjas forman rectas negras, llenas de agua hasta el borde.</description>
      <exit dir="east" to="alders" back="west"/>
      <mobile id="hound-1" like="hound"/>
      <mobile id="toad-6" like="toad"/>
    </room>

    <room id="alders">
      <name xml:lang="en">Alder Wood</name>
      <name xml:lang="es">Aliseda</name>
      <description xml:lang="en">The ground between the roots has been thoroughly ploughed, and not by a farmer.</description>
      <description xml:lang="es">La tierra entre las raíces está bien arada, y no por un labrador.</description>
      <exit dir="north" to="wallow" back="south"/>
      <mobile id="boar-1" like="boar"/>
    </room>

    <room id="wallow">
      <name xml:lang="en">Wallow</name>
      <name xml:lang="es">Revolcadero</name>
      <description xml:lang="en">A bowl of warm mud, ringed by trees that are rubbed bare.</description>
      <description xml:lang="es">Una hondonada de barro tibio, entre árboles pelados de tanto roce.</description>
      <mobile id="boar-2" like="boar"/>
      <mobile id="boar-3" like="boar"/>
    </room>

    <room id="crossing">
      <name xml:lang="en">Leaning Post</name>
      <name xml:lang="es">El poste torcido</name>
      <description xml:lang="en">A signpost sinks a little more each year. Its one arm points east, and says DON'T. Paths lead north and south.</description>
      <description xml:lang="es">Un poste indicador se hunde un poco más cada año. Su único brazo señala al este, y dice NO. Salen senderos al norte y al sur.</description>
      <exit dir="north" to="cuttings" back="south"/>
      <exit dir="south" to="willows" back="north"/>
      <exit dir="east" to="causeway-end" back="west"/>
      <mobile id="hound-2" like="hound"/>
    </room>

    <room id="bank">
      <name xml:lang="en">Muddy Bank</name>
      <name xml:lang="es">Ribazo</name>
      <description xml:lang="en">Boot prints, deep as if from a load, come and go to the east.</description>
      <description xml:lang="es">Unas huellas de botas, hondas como de ir cargado, van y vienen hacia el este.</description>
      <exit dir="east" to="willows" back="west"/>
      <mobile id="hound-3" like="hound"/>
    </room>

    <room id="willows">
      <name xml:lang="en">Willows</name>
      <name xml:lang="es">Sauces</name>
      <description xml:lang="en">A shuttered lamp hangs from a branch, where it can be seen from the water. Smoke drifts up from the south.</description>
      <description xml:lang="es">De una rama cuelga un farol tapado, donde pueda verse desde el agua. Del sur sube humo.</description>
      <exit dir="south" to="landing" back="north"/>
      <mobile id="smuggler-1" like="smuggler"/>
    </room>

    <room id="landing">
      <name xml:lang="en">Hidden Landing</name>
      <name xml:lang="es">Embarcadero oculto</name>
      <description xml:lang="en">Two punts lie under cut reeds. Voices come from the east.</description>
      <description xml:lang="es">Hay dos barcas bajo un montón de juncos cortados. Se oyen voces al este.</description>
      <exit dir="east" to="camp" back="west"/>
      <mobile id="smuggler-2" like="smuggler"/>
    </room>

    <room id="camp">
      <name xml:lang="en">Smugglers' Camp</name>
      <name xml:lang="es">Campamento de los contrabandistas</name>
      <description xml:lang="en">Kegs stand round a fire. Among them lie spades, and things of green bronze that were never in any keg.</description>
      <description xml:lang="es">Hay barriles en torno a una hoguera. Entre ellos se ven palas, y cosas de bronce verde que nunca vinieron en un barril.</description>
      <mobile id="smuggler-3" like="smuggler"/>
      <mobile id="smuggler-4" like="smuggler"/>
      <item id="sea-chest" fixed="true" closed="true">
        <name xml:lang="en">sea chest</name>
        <name xml:lang="es" words="cofre" gender="masculine">arcón</name>
        <item id="hidden-tonic" like="tonic"/>
      </item>
    </room>

    <room id="causeway-end">
      <name xml:lang="en">End of the Causeway</name>
      <name xml:lang="es">Final de la calzada</name>
      <description xml:lang="en">The last logs are under water. No bird sings here, and a long mound rises to the east.</description>
      <description xml:lang="es">Los últimos troncos están bajo el agua. Aquí no canta ningún pájaro, y al este se alza un largo montículo.</description>
      <exit dir="east" to="barrow-mouth" back="west"/>
    </room>
  </area>
</world>

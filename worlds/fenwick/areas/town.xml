<?xml version="1.0" encoding="UTF-8"?>
<world>
  <area id="town" reset="3000">
    <name xml:lang="en">Fenwick</name>
    <name xml:lang="es">Fenwick</name>

    <room id="square" safe="true">
      <name xml:lang="en">Market Square</name>
      <name xml:lang="es">Plaza del Mercado</name>
      <description xml:lang="en">Fenwick stands on the only dry ground for miles, and this is the middle of it. The inn is north, and the chapel south. Mill Lane runs west, and Eel Street east towards the fen.</description>
      <description xml:lang="es">Fenwick se alza en el único suelo seco en muchas leguas, y este es su centro. La posada queda al norte, y la capilla al sur. La calle del Molino va al oeste, y la de las Anguilas al este, hacia el pantano.</description>
      <exit dir="north" to="inn" back="south"/>
      <exit dir="south" to="chapel" back="north"/>
      <exit dir="west" to="mill-lane" back="east"/>
      <exit dir="east" to="eel-street" back="west"/>
      <item id="board" like="mud-board"/>
      <mobile id="reeve" like="townsfolk">
        <name xml:lang="en" words="woman" gender="feminine">reeve</name>
        <name xml:lang="es" words="mujer">alcaldesa</name>
        <description xml:lang="en">She has a ledger under one arm, and has not slept.</description>
        <description xml:lang="es">Lleva un libro de cuentas bajo el brazo, y no ha dormido.</description>
        <answer to="talk" xml:lang="en">"Another pair of hands. Good."</answer>
        <answer to="talk" xml:lang="es">«Otro par de manos. Bien».</answer>
      </mobile>
    </room>

    <room id="inn" safe="true">
      <name xml:lang="en">The Heron Inn</name>
      <name xml:lang="es">Posada de la Garza</name>
      <description xml:lang="en">A peat fire smokes under a stuffed heron. A ladder leads up to the loft.</description>
      <description xml:lang="es">Un fuego de turba humea bajo una garza disecada. Una escalera sube al desván.</description>
      <exit dir="up" to="loft" back="down"/>
      <detail id="heron">
        <name xml:lang="en">heron</name>
        <name xml:lang="es">garza</name>
        <description xml:lang="en">Somebody has given it a pipe.</description>
        <description xml:lang="es">Alguien le ha puesto una pipa.</description>
      </detail>
      <mobile id="innkeeper" like="townsfolk" sells="pie">
        <name xml:lang="en" words="man">innkeeper</name>
        <name xml:lang="es" words="hombre">posadero</name>
        <description xml:lang="en">He polishes the same mug all day.</description>
        <description xml:lang="es">Se pasa el día secando la misma jarra.</description>
        <answer to="talk" xml:lang="en">"Pies are three coins. Don't ask what's in them. It's eel."</answer>
        <answer to="talk" xml:lang="es">«Las empanadas, a tres monedas. No preguntes de qué son. Son de anguila».</answer>
      </mobile>
    </room>

    <room id="loft" safe="true" lasting="true">
      <name xml:lang="en">Inn Loft</name>
      <name xml:lang="es">Desván de la posada</name>
      <description xml:lang="en">From the little window you can see the whole fen: a causeway running east, smoke to the south of it, and a long green mound at its end.</description>
      <description xml:lang="es">Por el ventanuco se ve todo el pantano: una calzada que va al este, humo al sur de ella, y un largo montículo verde al final.</description>
    </room>

    <room id="chapel" safe="true">
      <name xml:lang="en">Chapel</name>
      <name xml:lang="es">Capilla</name>
      <description xml:lang="en">Herbs hang drying from the rafters. Flood marks climb the wall, each with its year, and the highest is this one.</description>
      <description xml:lang="es">De las vigas cuelgan hierbas a secar. Las marcas de las crecidas suben por la pared, cada una con su año, y la más alta es la de este.</description>
      <mobile id="healer" like="townsfolk" sells="tonic">
        <name xml:lang="en" words="woman" gender="feminine">healer</name>
        <name xml:lang="es" words="mujer">curandera</name>
        <description xml:lang="en">Her fingers are stained green.</description>
        <description xml:lang="es">Tiene los dedos teñidos de verde.</description>
        <answer to="talk" xml:lang="en">"Half the town has the ague."</answer>
        <answer to="talk" xml:lang="es">«Medio pueblo tiene fiebres».</answer>
        <relation name="stock" to="tonic" value="5"/>
      </mobile>
    </room>

    <room id="mill-lane" safe="true">
      <name xml:lang="en">Mill Lane</name>
      <name xml:lang="es">Calle del Molino</name>
      <description xml:lang="en">Spilt barley leads north to the granary. Shouts and the clack of staves come from the drill yard to the south, and the counting house is west.</description>
      <description xml:lang="es">Un reguero de cebada lleva al granero, al norte. Del patio de armas, al sur, llegan gritos y golpes de palos, y la casa de cuentas está al oeste.</description>
      <exit dir="north" to="granary" back="south"/>
      <exit dir="south" to="yard" back="north"/>
      <exit dir="west" to="counting-house" back="east"/>
    </room>

    <room id="yard" safe="true">
      <name xml:lang="en">Drill Yard</name>
      <name xml:lang="es">Patio de armas</name>
      <description xml:lang="en">Straw men lean in a row, most of them headless.</description>
      <description xml:lang="es">Una fila de muñecos de paja, casi todos sin cabeza.</description>
      <mobile id="sergeant" like="townsfolk">
        <name xml:lang="en" words="trainer man">sergeant</name>
        <name xml:lang="es" words="maestro hombre">sargento</name>
        <description xml:lang="en">He has seven fingers, and counts them often.</description>
        <description xml:lang="es">Tiene siete dedos, y los cuenta a menudo.</description>
        <answer to="talk" xml:lang="en">"Come back with a level, and we'll TRAIN."</answer>
        <answer to="talk" xml:lang="es">«Vuelve con un nivel más, y podrás ENTRENAR».</answer>
        <var name="trains" type="list" value="blades, clubs, sorcery, prayer"/>
      </mobile>
    </room>

    <room id="counting-house" safe="true">
      <name xml:lang="en">Counting House</name>
      <name xml:lang="es">Casa de cuentas</name>
      <description xml:lang="en">One counter serves as both the bank and the post office. The strongbox stands on bricks, in case of floods.</description>
      <description xml:lang="es">Un mismo mostrador hace de banco y de estafeta. La caja fuerte está sobre ladrillos, por si hay crecida.</description>
      <mobile id="clerk" like="townsfolk">
        <name xml:lang="en" words="man banker">clerk</name>
        <name xml:lang="es" words="hombre banquero">escribano</name>
        <description xml:lang="en">Ink to the elbows.</description>
        <description xml:lang="es">Con tinta hasta los codos.</description>
        <answer to="talk" xml:lang="en">"DEPOSIT, WITHDRAW, SEND or COLLECT. One at a time, please."</answer>
        <answer to="talk" xml:lang="es">«INGRESAR, RETIRAR, ENVIAR o RECLAMAR. De uno en uno, por favor».</answer>
        <var name="bank" value="true"/>
        <var name="post_office" value="true"/>
      </mobile>
    </room>

    <room id="granary">
      <name xml:lang="en">Granary</name>
      <name xml:lang="es">Granero</name>
      <description xml:lang="en">Every sack has a hole in it. Steps go up to the hoist, and down to the cellar.</description>
      <description xml:lang="es">No hay saco sin agujero. Unos peldaños suben a la polea, y otros bajan al sótano.</description>
      <exit dir="up" to="hoist" back="down"/>
      <exit dir="down" to="cellar" back="up"/>
      <mobile id="rat-1" like="rat"/>
      <mobile id="rat-2" like="rat"/>
    </room>

    <room id="hoist">
      <name xml:lang="en">Hoist Floor</name>
      <name xml:lang="es">Piso de la polea</name>
      <description xml:lang="en">Dust turns in the light from the loading door.</description>
      <description xml:lang="es">El polvo gira en la luz que entra por el portón de carga.</description>
      <mobile id="rat-3" like="rat"/>
      <mobile id="rat-4" like="rat"/>
    </room>

    <room id="cellar">
      <name xml:lang="en">Granary Cellar</name>
      <name xml:lang="es">Sótano del granero</name>
      <description xml:lang="en">An inch of black water covers the floor. It was dry last year.</description>
      <description xml:lang="es">Un dedo de agua negra cubre el suelo. El año pasado estaba seco.</description>
      <mobile id="rat-5" like="rat"/>
      <mobile id="rat-6" like="rat"/>
      <mobile id="rat-7" like="rat"/>
      <item id="lost-cap" like="cap"/>
    </room>

    <room id="eel-street" safe="true">
      <name xml:lang="en">Eel Street</name>
      <name xml:lang="es">Calle de las Anguilas</name>
      <description xml:lang="en">Traps and nets hang from every eave. The smithy is north, the chandler's south, and the town gate east.</description>
      <description xml:lang="es">De cada alero cuelgan nasas y redes. La herrería está al norte, el almacén al sur, y la puerta del pueblo al este.</description>
      <exit dir="north" to="smithy" back="south"/>
      <exit dir="south" to="chandlery" back="north"/>
      <exit dir="east" to="east-gate" back="west"/>
    </room>

    <room id="smithy" safe="true">
      <name xml:lang="en">Smithy</name>
      <name xml:lang="es">Herrería</name>
      <description xml:lang="en">Ploughshares are being beaten into swords.</description>
      <description xml:lang="es">Aquí se forjan espadas con rejas de arado.</description>
      <mobile id="smith" like="townsfolk" buys="true" sells="mud-short-sword, mud-knife, mud-mace, long-sword, war-hammer, mail-shirt">
        <name xml:lang="en" words="woman blacksmith" gender="feminine">smith</name>
        <name xml:lang="es" words="mujer">herrera</name>
        <description xml:lang="en">Her apron has more burns than leather.</description>
        <description xml:lang="es">Su delantal tiene más quemaduras que cuero.</description>
        <answer to="talk" xml:lang="en">"LIST, if you're buying. I'll take what you find out there, too."</answer>
        <answer to="talk" xml:lang="es">«Pide la LISTA, si vienes a comprar. Y te compro lo que encuentres ahí fuera».</answer>
        <relation name="stock" to="long-sword" value="3"/>
        <relation name="stock" to="war-hammer" value="3"/>
        <relation name="stock" to="mail-shirt" value="2"/>
      </mobile>
    </room>

    <room id="chandlery" safe="true">
      <name xml:lang="en">Chandler's Shop</name>
      <name xml:lang="es">Almacén</name>
      <description xml:lang="en">It smells of tar and tallow.</description>
      <description xml:lang="es">Huele a brea y a sebo.</description>
      <mobile id="chandler" like="townsfolk" buys="true" sells="lantern, bag, cap, jerkin, waders">
        <name xml:lang="en" words="man shopkeeper">chandler</name>
        <name xml:lang="es" words="hombre">tendero</name>
        <description xml:lang="en">Small, and nearly hidden by his stock.</description>
        <description xml:lang="es">Menudo, y casi oculto tras su género.</description>
        <answer to="talk" xml:lang="en">"You'll want a lantern, if you're going underground."</answer>
        <answer to="talk" xml:lang="es">«Te hará falta un farol, si vas a meterte bajo tierra».</answer>
      </mobile>
    </room>

    <room id="east-gate" safe="true">
      <name xml:lang="en">East Gate</name>
      <name xml:lang="es">Puerta Este</name>
      <description xml:lang="en">The palisade ends here, and a causeway of logs runs east into the reeds.</description>
      <description xml:lang="es">Aquí acaba la empalizada, y una calzada de troncos se adentra en los juncos hacia el este.</description>
      <exit dir="east" to="causeway" back="west"/>
    </room>
  </area>
</world>

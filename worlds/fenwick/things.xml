<?xml version="1.0" encoding="UTF-8"?>
<world>
  <!-- en: Models of things. They are nowhere: shops sell copies, and creatures drop them. -->
  <!-- es: Modelos de cosas. No están en ningún sitio: las tiendas venden copias, y las criaturas las sueltan. -->
  <item id="long-sword" weight="6" price="110">
    <name xml:lang="en" words="blade" plural="long swords">long sword</name>
    <name xml:lang="es" plural="espadas largas">espada larga</name>
    <description xml:lang="en">Plain, and well balanced.</description>
    <description xml:lang="es">Sencilla y bien equilibrada.</description>
    <weapon limbs="hand">
      <attack damage="1D8+3" skills="blades" time="40" recover="25" stun="10"/>
      <block damage="1D6" skills="blades"/>
    </weapon>
  </item>
  <item id="war-hammer" weight="8" price="100">
    <name xml:lang="en" plural="war hammers">war hammer</name>
    <name xml:lang="es" plural="martillos de guerra">martillo de guerra</name>
    <description xml:lang="en">It was a fence-post maul until last spring.</description>
    <description xml:lang="es">Hasta la primavera pasada servía para clavar estacas.</description>
    <weapon limbs="hand">
      <attack damage="2D4+2" skills="clubs" time="40" recover="25" stun="10"/>
      <block damage="1D6" skills="clubs"/>
    </weapon>
  </item>
  <item id="cudgel" weight="4" price="12">
    <name xml:lang="en" words="club" plural="cudgels">cudgel</name>
    <name xml:lang="es" words="porra" plural="garrotes">garrote</name>
    <weapon limbs="hand">
      <attack damage="1D6+1" skills="clubs" time="40" recover="25" stun="10"/>
      <block damage="1D3" skills="clubs"/>
    </weapon>
  </item>
  <item id="bronze-sword" weight="6" price="40">
    <name xml:lang="en" words="blade" plural="bronze swords">bronze sword</name>
    <name xml:lang="es" plural="espadas de bronce">espada de bronce</name>
    <description xml:lang="en">Green with age, and still sharp.</description>
    <description xml:lang="es">Verde de vieja, y aún afilada.</description>
    <weapon limbs="hand">
      <attack damage="1D8+1" skills="blades" time="40" recover="25" stun="10"/>
      <block damage="1D4" skills="blades"/>
    </weapon>
  </item>
  <item id="kings-blade" weight="6" price="600">
    <name xml:lang="en" words="sword" plural="king's blades">king's blade</name>
    <name xml:lang="es" plural="espadas del rey">espada del rey</name>
    <description xml:lang="en">It drips, and never dries.</description>
    <description xml:lang="es">Gotea, y nunca se seca.</description>
    <weapon limbs="hand">
      <attack damage="2D6+4" skills="blades" time="40" recover="25" stun="10"/>
      <block damage="2D4" skills="blades"/>
      <move kind="heavy"/>
    </weapon>
  </item>
  <item id="jerkin" weight="5" price="24">
    <name xml:lang="en" words="armour armor" plural="leather jerkins">leather jerkin</name>
    <name xml:lang="es" words="armadura" plural="jubones de cuero" gender="masculine">jubón de cuero</name>
    <wearable limbs="torso" armour="1"/>
  </item>
  <item id="cap" weight="1" price="10">
    <name xml:lang="en" words="hat" plural="leather caps">leather cap</name>
    <name xml:lang="es" plural="gorros de cuero">gorro de cuero</name>
    <wearable limbs="head" armour="1"/>
  </item>
  <item id="waders" weight="3" price="30">
    <name xml:lang="en" words="boots" article="plural">waders</name>
    <name xml:lang="es" article="plural" gender="feminine">botas de pesca</name>
    <wearable limbs="legs" armour="2"/>
  </item>
  <item id="mail-shirt" weight="14" price="160">
    <name xml:lang="en" words="armour armor" plural="mail shirts">mail shirt</name>
    <name xml:lang="es" words="armadura" plural="cotas de malla">cota de malla</name>
    <wearable limbs="torso" armour="3"/>
  </item>
  <item id="crown" weight="2" price="300">
    <name xml:lang="en" plural="reed crowns">reed crown</name>
    <name xml:lang="es" plural="coronas de juncos">corona de juncos</name>
    <description xml:lang="en">Gold, plaited to look like rushes.</description>
    <description xml:lang="es">Oro, trenzado para parecer de junco.</description>
    <wearable limbs="head" armour="3"/>
  </item>
  <item id="lantern" weight="2" price="12" light="true" on="true">
    <name xml:lang="en" words="lamp light" plural="lanterns">lantern</name>
    <name xml:lang="es" words="linterna luz" plural="faroles" gender="masculine">farol</name>
  </item>
  <item id="bag" price="6" container="true" max-weight="30">
    <name xml:lang="en" words="sack" plural="canvas bags">canvas bag</name>
    <name xml:lang="es" words="saco" plural="bolsas de lona">bolsa de lona</name>
  </item>
  <item id="pie" price="3" edible="true" heals="6">
    <name xml:lang="en" plural="eel pies">eel pie</name>
    <name xml:lang="es" plural="empanadas de anguila">empanada de anguila</name>
  </item>
  <item id="tonic" price="20" drinkable="true" heals="25" restores="10">
    <name xml:lang="en" words="potion" plural="bottles of tonic">bottle of tonic</name>
    <name xml:lang="es" words="poción" plural="frascos de tónico">frasco de tónico</name>
  </item>
  <item id="rat-tail" price="2">
    <name xml:lang="en" plural="bald tails">bald tail</name>
    <name xml:lang="es" plural="colas peladas">cola pelada</name>
  </item>
  <item id="toad-stone" price="14">
    <name xml:lang="en" words="stone" plural="toadstones">toadstone</name>
    <name xml:lang="es" plural="piedras de sapo">piedra de sapo</name>
    <description xml:lang="en">A dull green pebble, warm to the touch.</description>
    <description xml:lang="es">Un guijarro verde y mate, tibio al tacto.</description>
  </item>
  <item id="tusk" price="24">
    <name xml:lang="en" plural="tusks">tusk</name>
    <name xml:lang="es" plural="colmillos">colmillo</name>
  </item>
  <item id="ring" price="70">
    <name xml:lang="en" plural="silver rings">silver ring</name>
    <name xml:lang="es" plural="anillos de plata">anillo de plata</name>
  </item>
</world>

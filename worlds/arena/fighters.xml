<?xml version="1.0" encoding="UTF-8"?>
<world>
  <message key="skill.arms">arms</message>
  <message key="skill.arms" xml:lang="es">armas</message>

  <mobile id="recruit" like="human" name="recruit" hp="42">
    <name xml:lang="es">recluta</name>
    <description>42 HP, and little skill.</description>
    <description xml:lang="es">42 PV, y poca destreza.</description>
    <var name="cost" value="50"/>
    <skill name="arms" value="100"/>
  </mobile>
  <mobile id="soldier" like="human" name="soldier" hp="56">
    <name xml:lang="es">soldado</name>
    <description>56 HP, and fair skill.</description>
    <description xml:lang="es">56 PV, y destreza pasable.</description>
    <var name="cost" value="100"/>
    <skill name="arms" value="160"/>
  </mobile>
  <mobile id="veteran" like="human" name="veteran" hp="70">
    <name xml:lang="es">guardia de élite</name>
    <description>70 HP, and great skill.</description>
    <description xml:lang="es">70 PV, y gran destreza.</description>
    <var name="cost" value="150"/>
    <skill name="arms" value="230"/>
  </mobile>
  <mobile id="bearer" like="human" name="bearer" hp="70" wields="own-sword">
    <name xml:lang="es">portaestandarte</name>
    <description>A banner is strapped to their back.</description>
    <description xml:lang="es">Lleva un estandarte atado a la espalda.</description>
    <var name="cost" value="200"/>
    <skill name="arms" value="170"/>
    <item id="own-sword" like="sword"/>
  </mobile>

  <item id="club" name="club">
    <name xml:lang="es">garrote</name>
    <description>Light blows.</description>
    <description xml:lang="es">Golpes leves.</description>
    <var name="cost" value="10"/>
    <weapon limbs="hand">
      <attack damage="2D4+5" time="80" recover="70" skills="arms"/>
      <block damage="1D6+2" time="30" recover="20" skills="arms"/>
    </weapon>
  </item>
  <item id="sword" name="sword">
    <name xml:lang="es">espada</name>
    <description>Quick, and good to block with.</description>
    <description xml:lang="es">Rápida, y buena para bloquear.</description>
    <var name="cost" value="40"/>
    <weapon limbs="hand">
      <attack damage="3D4+7" time="80" recover="65" skills="arms"/>
      <block damage="2D4+3" time="26" recover="18" skills="arms"/>
    </weapon>
  </item>
  <item id="axe" name="axe">
    <name xml:lang="es" gender="feminine">hacha</name>
    <description>Slow, with heavy blows.</description>
    <description xml:lang="es">Lenta, de golpes fuertes.</description>
    <var name="cost" value="50"/>
    <weapon limbs="hand">
      <attack damage="3D6+11" time="100" recover="85" skills="arms"/>
      <block damage="1D6+2" time="36" recover="22" skills="arms"/>
    </weapon>
  </item>
  <item id="helmet" name="helmet">
    <name xml:lang="es">yelmo</name>
    <description>Guards the head.</description>
    <description xml:lang="es">Protege la cabeza.</description>
    <var name="cost" value="20"/>
    <wearable limbs="head" armour="1D6+6"/>
  </item>
  <item id="shield" name="shield">
    <name xml:lang="es">escudo</name>
    <description>Blocks most of a blow.</description>
    <description xml:lang="es">Detiene casi todo el golpe.</description>
    <var name="cost" value="30"/>
    <weapon limbs="hand">
      <block damage="3D4+5" time="22" recover="18" skills="arms"/>
    </weapon>
  </item>
  <item id="mail" name="coat of mail">
    <name xml:lang="es">cota de malla</name>
    <description>Guards the body.</description>
    <description xml:lang="es">Protege el torso.</description>
    <var name="cost" value="60"/>
    <wearable limbs="torso" armour="1D6+6"/>
  </item>
</world>

<?xml version="1.0" encoding="UTF-8"?>
<world>
  <!-- en: Models of creatures. Rooms hold others that are like them. `ager duel` and CONSIDER say how hard each is. -->
  <!-- es: Modelos de criaturas. En las salas hay otras que son como ellas. `ager duel` y CONSIDERAR dicen cuánto cuesta vencerlas. -->
  <mobile id="townsfolk" like="human" invulnerable="true"/>
  <mobile id="beast" style="reckless" respawn="600" regenerate-hp="60">
    <part id="body" volume="40">
      <name xml:lang="en">body</name>
      <name xml:lang="es">cuerpo</name>
    </part>
  </mobile>
  <mobile id="fighter" like="brawler" respawn="900" regenerate-hp="60"/>

  <mobile id="rat" like="beast" hp="8">
    <name xml:lang="en" plural="rats">rat</name>
    <name xml:lang="es" plural="ratas">rata</name>
    <description xml:lang="en">Fat on the town's barley.</description>
    <description xml:lang="es">Gorda de comerse la cebada del pueblo.</description>
    <var name="level" value="1"/>
    <skill name="hunting" value="70"/>
    <relation name="drops" to="rat-tail" value="60"/>
    <part id="teeth" volume="5">
      <name xml:lang="en" article="plural">teeth</name>
      <name xml:lang="es" article="plural" gender="masculine">dientes</name>
      <weapon><attack damage="1D3" skills="hunting" time="40" recover="30" stun="10"/></weapon>
    </part>
  </mobile>
  <mobile id="toad" like="beast" hp="16">
    <name xml:lang="en" plural="fen toads">fen toad</name>
    <name xml:lang="es" plural="sapos gigantes">sapo gigante</name>
    <description xml:lang="en">As big as a calf, and in no hurry.</description>
    <description xml:lang="es">Grande como un ternero, y sin ninguna prisa.</description>
    <var name="level" value="2"/>
    <skill name="hunting" value="90"/>
    <relation name="drops" to="toad-stone" value="60"/>
    <part id="tongue" volume="5">
      <name xml:lang="en">tongue</name>
      <name xml:lang="es">lengua</name>
      <weapon><attack damage="1D4+1" skills="hunting" time="40" recover="30" stun="10"/></weapon>
    </part>
  </mobile>
  <mobile id="hound" like="beast" hp="15" wander="300" avoid="east-gate, camp, barrow-mouth">
    <name xml:lang="en" words="dog" plural="stray hounds">stray hound</name>
    <name xml:lang="es" plural="perros vagabundos">perro vagabundo</name>
    <description xml:lang="en">Its ribs show.</description>
    <description xml:lang="es">Se le marcan las costillas.</description>
    <var name="level" value="2"/>
    <skill name="hunting" value="130"/>
    <part id="jaws" volume="5">
      <name xml:lang="en" article="plural">jaws</name>
      <name xml:lang="es" article="plural" gender="feminine">fauces</name>
      <weapon><attack damage="1D4+1" skills="hunting" time="40" recover="30" stun="10"/></weapon>
    </part>
  </mobile>
  <mobile id="boar" like="beast" hp="28" poise="5">
    <name xml:lang="en" plural="boars">boar</name>
    <name xml:lang="es" plural="jabalíes" gender="masculine">jabalí</name>
    <description xml:lang="en">Mud to the shoulders, and a temper to match.</description>
    <description xml:lang="es">Con barro hasta el lomo, y un genio a juego.</description>
    <var name="level" value="3"/>
    <skill name="hunting" value="120"/>
    <relation name="drops" to="tusk" value="70"/>
    <part id="snout" volume="5">
      <name xml:lang="en">snout</name>
      <name xml:lang="es">hocico</name>
      <weapon><attack damage="1D6+2" skills="hunting" time="40" recover="30" stun="10"/></weapon>
    </part>
  </mobile>
  <mobile id="smuggler" like="fighter" hp="22" money="18" wields="club">
    <name xml:lang="en" plural="smugglers">smuggler</name>
    <name xml:lang="es" plural="contrabandistas" gender="masculine">contrabandista</name>
    <description xml:lang="en">He smells of brandy and wet rope.</description>
    <description xml:lang="es">Huele a aguardiente y a cuerda mojada.</description>
    <var name="level" value="3"/>
    <skill name="clubs" value="130"/>
    <relation name="drops" to="tonic" value="20"/>
    <relation name="drops" to="waders" value="15"/>
    <item id="club" like="cudgel"/>
  </mobile>
  <mobile id="skeleton" like="fighter" hp="32" money="25" enemies="players" style="reckless" wields="old-sword">
    <name xml:lang="en" plural="skeletons">skeleton</name>
    <name xml:lang="es" plural="esqueletos">esqueleto</name>
    <description xml:lang="en">The peat has tanned its bones brown.</description>
    <description xml:lang="es">La turba le ha curtido los huesos.</description>
    <var name="level" value="4"/>
    <skill name="blades" value="140"/>
    <relation name="drops" to="ring" value="20"/>
    <item id="old-sword" like="bronze-sword"/>
  </mobile>
  <mobile id="wight" like="beast" hp="46" money="45" poise="6">
    <name xml:lang="en" plural="bog wights">bog wight</name>
    <name xml:lang="es" plural="espectros del pantano">espectro del pantano</name>
    <description xml:lang="en">It still wears the cord that it was drowned with.</description>
    <description xml:lang="es">Aún lleva la cuerda con que lo ahogaron.</description>
    <var name="level" value="5"/>
    <skill name="hunting" value="150"/>
    <relation name="drops" to="ring" value="40"/>
    <relation name="drops" to="tonic" value="30"/>
    <part id="claws" volume="5">
      <name xml:lang="en" article="plural">claws</name>
      <name xml:lang="es" article="plural" gender="feminine">garras</name>
      <weapon><attack damage="2D4+1" skills="hunting" time="40" recover="30" stun="10"/></weapon>
    </part>
  </mobile>
</world>

<!-- Prototypes that every native world can name in `like`, unless it uses the id itself. -->
<world>
  <mobile id="human">
    <part id="head" volume="10">
      <name xml:lang="en">head</name>
      <name xml:lang="es">cabeza</name>
    </part>
    <part id="torso" volume="30">
      <name xml:lang="en" words="body">torso</name>
      <name xml:lang="es" words="cuerpo">torso</name>
    </part>
    <part id="right-hand" volume="8">
      <name xml:lang="en" words="hand" plural="hands">right hand</name>
      <name xml:lang="es" words="mano" plural="manos">mano derecha</name>
    </part>
    <part id="left-hand" volume="8">
      <name xml:lang="en" words="hand" plural="hands">left hand</name>
      <name xml:lang="es" words="mano" plural="manos">mano izquierda</name>
    </part>
    <part id="legs" volume="20">
      <name xml:lang="en" words="leg" article="plural">legs</name>
      <name xml:lang="es" words="pierna" article="plural">piernas</name>
    </part>
    <part id="feet" volume="4">
      <name xml:lang="en" words="foot" article="plural">feet</name>
      <name xml:lang="es" words="pie" article="plural">pies</name>
    </part>
  </mobile>
  <mobile id="brawler" like="human">
    <skill name="brawling" value="50"/>
    <part id="right-hand" volume="8">
      <name xml:lang="en" words="hand" plural="fists">right fist</name>
      <name xml:lang="es" words="mano" plural="puños">puño derecho</name>
      <weapon>
        <attack damage="1D3" time="20" recover="15" skills="brawling"/>
        <block damage="1D3" skills="brawling"/>
      </weapon>
    </part>
    <part id="left-hand" volume="8">
      <name xml:lang="en" words="hand" plural="fists">left fist</name>
      <name xml:lang="es" words="mano" plural="puños">puño izquierdo</name>
      <weapon>
        <attack damage="1D3" time="20" recover="15" skills="brawling"/>
        <block damage="1D3" skills="brawling"/>
      </weapon>
    </part>
  </mobile>
  <player id="player">
    <name xml:lang="en">stranger</name>
    <name xml:lang="es" gender="feminine">persona desconocida</name>
  </player>
</world>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Four classes and three races to begin with, and their gear and spells. `ager:mud` leaves this part out. -->
<world>
  <include src="characters.xml"/>

  <script src="spells.rhai"/>

  <mobile id="mud-human" like="mud-race" money="10">
    <name xml:lang="en">Human</name>
    <name xml:lang="es">Humano</name>
    <description xml:lang="en">At home anywhere, and a little richer.</description>
    <description xml:lang="es">En casa en cualquier parte, y con algo más de dinero.</description>
  </mobile>
  <mobile id="mud-dwarf" like="mud-race">
    <name xml:lang="en">Dwarf</name>
    <name xml:lang="es">Enano</name>
    <description xml:lang="en">Hard to kill.</description>
    <description xml:lang="es">Difícil de matar.</description>
    <var name="extra_hp" value="5"/>
    <skill name="strength" value="14"/>
  </mobile>
  <mobile id="mud-elf" like="mud-race" mp="8">
    <name xml:lang="en">Elf</name>
    <name xml:lang="es">Elfo</name>
    <description xml:lang="en">Quick on their feet, with more mana.</description>
    <description xml:lang="es">De pies ligeros, y con más maná.</description>
    <skill name="speed" value="14"/>
  </mobile>

  <mobile id="mud-warrior" like="mud-class" hp="32" money="20" wields="mud-warriors-weapon">
    <name xml:lang="en">Warrior</name>
    <name xml:lang="es">Guerrero</name>
    <description xml:lang="en">Hits hard and stands firm.</description>
    <description xml:lang="es">Pega fuerte y aguanta.</description>
    <var name="hp_per_level" value="9"/>
    <var name="mp_per_level" value="0"/>
    <skill name="blades" value="200"/>
    <skill name="clubs" value="160"/>
    <item id="mud-warriors-weapon" like="mud-short-sword"/>
  </mobile>
  <mobile id="mud-rogue" like="mud-class" hp="26" money="20" wields="mud-rogues-weapon">
    <name xml:lang="en">Rogue</name>
    <name xml:lang="es">Pícaro</name>
    <description xml:lang="en">Strikes first, and often.</description>
    <description xml:lang="es">Golpea primero, y a menudo.</description>
    <var name="hp_per_level" value="7"/>
    <var name="mp_per_level" value="0"/>
    <skill name="blades" value="320"/>
    <skill name="clubs" value="100"/>
    <item id="mud-rogues-weapon" like="mud-knife"/>
  </mobile>
  <mobile id="mud-cleric" like="mud-class" hp="28" mp="20" spells="mud-mend" money="20" wields="mud-clerics-weapon">
    <name xml:lang="en">Cleric</name>
    <name xml:lang="es">Clérigo</name>
    <description xml:lang="en">Fights with a mace, and heals.</description>
    <description xml:lang="es">Lucha con maza, y cura.</description>
    <var name="hp_per_level" value="7"/>
    <var name="mp_per_level" value="4"/>
    <skill name="clubs" value="180"/>
    <skill name="blades" value="80"/>
    <skill name="prayer" value="400"/>
    <relation name="learns" to="mud-smite" value="3"/>
    <item id="mud-clerics-weapon" like="mud-mace"/>
  </mobile>
  <mobile id="mud-mage" like="mud-class" hp="22" mp="30" spells="mud-spark" money="20" wields="mud-mages-weapon">
    <name xml:lang="en">Mage</name>
    <name xml:lang="es">Mago</name>
    <description xml:lang="en">Frail, but burns what a blade cannot.</description>
    <description xml:lang="es">Frágil, pero quema lo que una hoja no puede cortar.</description>
    <var name="hp_per_level" value="5"/>
    <var name="mp_per_level" value="6"/>
    <skill name="clubs" value="140"/>
    <skill name="blades" value="80"/>
    <skill name="sorcery" value="400"/>
    <relation name="learns" to="mud-fireball" value="4"/>
    <item id="mud-mages-weapon" like="mud-staff"/>
  </mobile>

  <item id="mud-short-sword" weight="4" price="24">
    <name xml:lang="en" words="blade" plural="short swords">short sword</name>
    <name xml:lang="es" plural="espadas cortas">espada corta</name>
    <weapon limbs="hand">
      <attack damage="1D6+1" skills="blades" time="40" recover="25" stun="10"/>
      <block damage="1D4" skills="blades"/>
    </weapon>
  </item>
  <item id="mud-knife" weight="1" price="16">
    <name xml:lang="en" words="dagger blade" plural="knives">knife</name>
    <name xml:lang="es" words="daga" plural="cuchillos">cuchillo</name>
    <weapon limbs="hand">
      <attack damage="1D4+1" skills="blades" time="34" recover="20" stun="10"/>
      <block damage="1D3" skills="blades"/>
    </weapon>
  </item>
  <item id="mud-mace" weight="5" price="20">
    <name xml:lang="en" plural="maces">mace</name>
    <name xml:lang="es" plural="mazas">maza</name>
    <weapon limbs="hand">
      <attack damage="1D6" skills="clubs" time="40" recover="25" stun="10"/>
      <block damage="1D4" skills="clubs"/>
    </weapon>
  </item>
  <item id="mud-staff" weight="3" price="10">
    <name xml:lang="en" words="stick" plural="staffs">staff</name>
    <name xml:lang="es" words="vara" plural="bastones" gender="masculine">bastón</name>
    <weapon limbs="hand">
      <attack damage="1D4+1" skills="clubs" time="40" recover="25" stun="10"/>
      <block damage="1D4" skills="clubs"/>
    </weapon>
  </item>

  <spell id="mud-spark" skills="sorcery" time="50" cost="20">
    <name xml:lang="en">spark</name>
    <name xml:lang="es">chispa</name>
    <script>fn on_cast(caster, target) { mud_blast(caster, target, "mud.burns", random(4, 9)); }</script>
  </spell>
  <spell id="mud-fireball" skills="sorcery" time="70" cost="45">
    <name xml:lang="en">fireball</name>
    <name xml:lang="es">bola de fuego</name>
    <script>fn on_cast(caster, target) { mud_blast(caster, target, "mud.burns", random(10, 18)); }</script>
  </spell>
  <spell id="mud-mend" skills="prayer" time="50" cost="25" friendly="true">
    <name xml:lang="en" words="heal cure">mend</name>
    <name xml:lang="es" words="cura sanar" gender="feminine">curación</name>
    <script>fn on_cast(caster, target) { mud_heal(caster, target, random(6, 10)); }</script>
  </spell>
  <spell id="mud-smite" skills="prayer" time="60" cost="30">
    <name xml:lang="en">smite</name>
    <name xml:lang="es">castigo</name>
    <script>fn on_cast(caster, target) { mud_blast(caster, target, "mud.smites", random(5, 10)); }</script>
  </spell>

  <item id="mud-help-magic" like="mud-topic">
    <name xml:lang="en" words="spells spell cast mana">magic</name>
    <name xml:lang="es" words="hechizos hechizo lanzar maná">magia</name>
    <description xml:lang="en">SPELLS lists what you know. CAST SPELL AT NAME aims one. With no name, a harmful spell goes at your foe, and a healing one at you. A blow breaks a spell that you are still casting.</description>
    <description xml:lang="es">HECHIZOS muestra los que conoces. LANZAR HECHIZO A NOMBRE dirige uno. Sin nombre, un hechizo dañino va contra tu enemigo, y uno de curación va a ti. Un golpe interrumpe el hechizo que estés lanzando.</description>
  </item>

  <message key="skill.blades" xml:lang="en">blades</message>
  <message key="skill.blades" xml:lang="es">filos</message>
  <message key="skill.clubs" xml:lang="en">clubs</message>
  <message key="skill.clubs" xml:lang="es">mazas</message>
  <message key="skill.sorcery" xml:lang="en">sorcery</message>
  <message key="skill.sorcery" xml:lang="es">hechicería</message>
  <message key="skill.prayer" xml:lang="en">prayer</message>
  <message key="skill.prayer" xml:lang="es">plegaria</message>
  <message key="mud.spell-wasted" xml:lang="en">The spell finds nothing to work on.</message>
  <message key="mud.spell-wasted" xml:lang="es">El hechizo no encuentra sobre qué actuar.</message>
  <message key="mud.burns.actor" xml:lang="en">Your fire scorches {the target}.</message>
  <message key="mud.burns.actor" xml:lang="es">Tu fuego abrasa a {the target}.</message>
  <message key="mud.burns.target" xml:lang="en">{the actor} scorches you with fire.</message>
  <message key="mud.burns.target" xml:lang="es">{the actor} te abrasa con fuego.</message>
  <message key="mud.burns.others" xml:lang="en">{the actor} scorches {the target} with fire.</message>
  <message key="mud.burns.others" xml:lang="es">{the actor} abrasa con fuego a {the target}.</message>
  <message key="mud.smites.actor" xml:lang="en">A white light strikes {the target}.</message>
  <message key="mud.smites.actor" xml:lang="es">Una luz blanca golpea a {the target}.</message>
  <message key="mud.smites.target" xml:lang="en">A white light strikes you.</message>
  <message key="mud.smites.target" xml:lang="es">Una luz blanca te golpea.</message>
  <message key="mud.smites.others" xml:lang="en">A white light strikes {the target}.</message>
  <message key="mud.smites.others" xml:lang="es">Una luz blanca golpea a {the target}.</message>
  <message key="mud.heals.actor" xml:lang="en">You close the wounds of {the target}.</message>
  <message key="mud.heals.actor" xml:lang="es">Cierras las heridas de {the target}.</message>
  <message key="mud.heals.target" xml:lang="en">{the actor} closes your wounds.</message>
  <message key="mud.heals.target" xml:lang="es">{the actor} cierra tus heridas.</message>
  <message key="mud.heals.others" xml:lang="en">{the actor} closes the wounds of {the target}.</message>
  <message key="mud.heals.others" xml:lang="es">{the actor} cierra las heridas de {the target}.</message>
  <message key="mud.heals-self.actor" xml:lang="en">Your wounds close.</message>
  <message key="mud.heals-self.actor" xml:lang="es">Tus heridas se cierran.</message>
  <message key="mud.heals-self.others" xml:lang="en">The wounds of {the actor} close.</message>
  <message key="mud.heals-self.others" xml:lang="es">Las heridas de {the actor} se cierran.</message>
</world>

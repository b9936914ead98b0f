<?xml version="1.0" encoding="UTF-8"?>
<world>
  <area id="barrow" reset="3000">
    <name xml:lang="en">The Barrow</name>
    <name xml:lang="es">El Túmulo</name>

    <room id="barrow-mouth">
      <name xml:lang="en">Mouth of the Barrow</name>
      <name xml:lang="es">Boca del túmulo</name>
      <description xml:lang="en">The door stone has been levered aside. Steps go down into the dark, and a path climbs the mound.</description>
      <description xml:lang="es">Han apartado la losa con palancas. Unos peldaños bajan a la oscuridad, y un sendero sube al montículo.</description>
      <exit dir="down" to="passage" back="up"/>
      <exit dir="up" to="mound" back="down"/>
    </room>

    <room id="mound">
      <name xml:lang="en">Top of the Mound</name>
      <name xml:lang="es">Cima del montículo</name>
      <description xml:lang="en">From here the fen is plainly a bowl, and Fenwick is at the bottom of it.</description>
      <description xml:lang="es">Desde aquí se ve que el pantano es un cuenco, y que Fenwick está en el fondo.</description>
    </room>

    <room id="passage" dark="true">
      <name xml:lang="en">Low Passage</name>
      <name xml:lang="es">Pasadizo bajo</name>
      <description xml:lang="en">You have to stoop. A dropped spade lies here, with its handle bitten through.</description>
      <description xml:lang="es">Hay que ir agachado. Alguien dejó caer una pala, con el mango partido de un mordisco.</description>
      <exit dir="east" to="guardroom" back="west"/>
    </room>

    <room id="guardroom" dark="true">
      <name xml:lang="en">Guard Chamber</name>
      <name xml:lang="es">Cámara de la guardia</name>
      <description xml:lang="en">Niches line the walls, each the size of a man, and most of them are empty. Openings lead north, south and east.</description>
      <description xml:lang="es">Las paredes están llenas de nichos del tamaño de un hombre, casi todos vacíos. Hay aberturas al norte, al sur y al este.</description>
      <exit dir="north" to="armoury" back="south"/>
      <exit dir="south" to="ossuary" back="north"/>
      <exit dir="east" to="gallery" back="west"/>
      <mobile id="skeleton-1" like="skeleton"/>
    </room>

    <room id="armoury" dark="true">
      <name xml:lang="en">Armoury</name>
      <name xml:lang="es">Armería</name>
      <description xml:lang="en">Spears stand in racks, and crumble at a touch.</description>
      <description xml:lang="es">Las lanzas siguen en sus soportes, y se deshacen al tocarlas.</description>
      <exit dir="east" to="chariot" back="west"/>
      <mobile id="skeleton-2" like="skeleton"/>
    </room>

    <room id="chariot" dark="true">
      <name xml:lang="en">Chariot Room</name>
      <name xml:lang="es">Sala del carro</name>
      <description xml:lang="en">A chariot has been buried whole, with its ponies.</description>
      <description xml:lang="es">Aquí enterraron un carro entero, con sus caballos.</description>
      <mobile id="skeleton-3" like="skeleton"/>
      <item id="drivers-ring" like="ring"/>
    </room>

    <room id="ossuary" dark="true">
      <name xml:lang="en">Ossuary</name>
      <name xml:lang="es">Osario</name>
      <description xml:lang="en">The bones are sorted by kind. Some have been borrowed.</description>
      <description xml:lang="es">Los huesos están ordenados por clases. Faltan algunos prestados.</description>
      <exit dir="east" to="feast" back="west"/>
      <mobile id="skeleton-4" like="skeleton"/>
    </room>

    <room id="feast" dark="true">
      <name xml:lang="en">Feast Hall</name>
      <name xml:lang="es">Sala del banquete</name>
      <description xml:lang="en">Forty places are laid, and the cups are full of fen water.</description>
      <description xml:lang="es">Hay cuarenta cubiertos puestos, y las copas están llenas de agua del pantano.</description>
      <mobile id="wight-1" like="wight"/>
    </room>

    <room id="gallery" dark="true">
      <name xml:lang="en">Painted Gallery</name>
      <name xml:lang="es">Galería pintada</name>
      <description xml:lang="en">In the paintings, a king orders the water back. It obeys. Then his people give him to it, to make sure. A stair goes down.</description>
      <description xml:lang="es">En las pinturas, un rey manda retroceder al agua, y el agua obedece. Luego su pueblo se lo entrega, por si acaso. Una escalera baja.</description>
      <exit dir="down" to="stair" back="up"/>
    </room>

    <room id="stair" dark="true">
      <name xml:lang="en">Drowned Stair</name>
      <name xml:lang="es">Escalera anegada</name>
      <description xml:lang="en">Water runs up the steps to meet you.</description>
      <description xml:lang="es">El agua sube los peldaños a tu encuentro.</description>
      <exit dir="east" to="cistern" back="west"/>
      <mobile id="wight-2" like="wight"/>
    </room>

    <room id="cistern" dark="true">
      <name xml:lang="en">Cistern</name>
      <name xml:lang="es">Cisterna</name>
      <description xml:lang="en">A ledge runs round a well that has no bottom. Pale light comes from the east.</description>
      <description xml:lang="es">Una cornisa rodea un pozo sin fondo. Del este llega una luz pálida.</description>
      <exit dir="east" to="threshold" back="west"/>
      <mobile id="wight-3" like="wight"/>
    </room>

    <room id="threshold" safe="true">
      <name xml:lang="en">Threshold</name>
      <name xml:lang="es">Umbral</name>
      <description xml:lang="en">A dry step, wide enough for a few friends to rest on. Someone has scratched on the wall: THREE OF US WAS ENOUGH. WHEN HE LIFTS THE SWORD, DODGE. The throne is east.</description>
      <description xml:lang="es">Un escalón seco, donde pueden descansar unos cuantos amigos. Alguien ha rayado en la pared: CON TRES BASTÓ. CUANDO ALCE LA ESPADA, ESQUIVA. El trono está al este.</description>
      <exit dir="east" to="throne" back="west"/>
    </room>

    <room id="throne">
      <name xml:lang="en">Throne of Reeds</name>
      <name xml:lang="es">Trono de juncos</name>
      <description xml:lang="en">Water stands in walls on every side, held back by habit.</description>
      <description xml:lang="es">El agua se alza como un muro por todos lados, contenida por la costumbre.</description>
      <var name="no_recall" value="true"/>
      <mobile id="king" like="fighter" hp="230" money="300" poise="99" respawn="3000" regenerate-hp="50" style="reckless" routine="plain plain heavy" wields="his-blade">
        <name xml:lang="en">Drowned King</name>
        <name xml:lang="es">Rey Ahogado</name>
        <description xml:lang="en">Tall, crowned, and the colour of the river bed. He waits to be challenged.</description>
        <description xml:lang="es">Alto, coronado, y del color del lecho del río. Espera a que lo desafíen.</description>
        <var name="level" value="8"/>
        <var name="experience" value="2400"/>
        <skill name="blades" value="130"/>
        <item id="his-blade" like="kings-blade"/>
        <message key="attack.heavy.target" xml:lang="en">The Drowned King raises his sword with both hands.</message>
        <message key="attack.heavy.target" xml:lang="es">El Rey Ahogado alza la espada con las dos manos.</message>
      </mobile>
    </room>
  </area>
</world>

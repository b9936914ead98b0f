<?xml version="1.0" encoding="UTF-8"?>
<!-- Shops that run out, and sell on what they buy. The relation `stock` from a seller to a ware holds how many it keeps. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-shops" global="true"><script src="shops.rhai"/></entity>

  <!-- A function of the same name in the world's own script replaces any of these. -->
  <script><![CDATA[
    // Units for a seller to get one more of a ware.
    fn mud_restock_time(seller, ware) { 1200 }

    // How many second-hand things a seller keeps. Past that, the oldest goes.
    fn mud_shelf_length(seller) { 12 }
  ]]></script>

  <item id="mud-help-shops" like="mud-topic">
    <name xml:lang="en" words="shop shopping list buy sell">shops</name>
    <name xml:lang="es" words="tienda lista comprar vender">tiendas</name>
    <description xml:lang="en">LIST shows what is on sale, and BUY and SELL do the rest. A shop pays half of a thing's price, and then sells it to others. Some wares run out for a while.</description>
    <description xml:lang="es">LISTA muestra lo que se vende; luego, COMPRAR y VENDER. Una tienda paga la mitad del precio de cada cosa, y después se la vende a otros. Algunos artículos se agotan durante un tiempo.</description>
  </item>

  <message key="mud.sold-out" xml:lang="en">{the seller} has sold out of that, and will have more later.</message>
  <message key="mud.sold-out" xml:lang="es">A {the seller} se le ha agotado. Tendrá más dentro de un rato.</message>
  <message key="mud.in-stock" xml:lang="en">{line} ({count} left)</message>
  <message key="mud.in-stock" xml:lang="es">{line} (quedan: {count})</message>
  <message key="mud.second-hand" xml:lang="en">{line} (second-hand)</message>
  <message key="mud.second-hand" xml:lang="es">{line} (de segunda mano)</message>
</world>

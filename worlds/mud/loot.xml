<?xml version="1.0" encoding="UTF-8"?>
<!-- Loot by chance. The relation `drops` from a creature to an item holds the percentage. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-loot" global="true"><script src="loot.rhai"/></entity>
</world>

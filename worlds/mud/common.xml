<?xml version="1.0" encoding="UTF-8"?>
<!-- What the other parts stand on: a body for players, help topics, and a tally of who has hurt whom. -->
<world>

  <entity id="mud-common" global="true"><script src="common.rhai"/></entity>

  <script src="helpers.rhai"/>

  <!-- A function of the same name in the world's own script replaces any of these. -->
  <script><![CDATA[
    fn mud_level(creature) { creature.get("level") ?? 1 }

    // Without `levels`, experience counts for nothing.
    fn mud_gain(player, experience) {}

    // Those who share a player's victories. Without `groups`, that is the player alone.
    fn mud_companions(player) { [player] }
  ]]></script>

  <mobile id="mud-adventurer" like="brawler" hp="20" money="0" max-weight="100" regenerate-hp="40" regenerate-mp="30">
    <skill name="brawling" value="120"/>
  </mobile>
  <item id="mud-topic"/>
</world>

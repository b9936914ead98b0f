<?xml version="1.0" encoding="UTF-8"?>
<world>
  <!-- Stand-ins for `ager duel`, which never enter play. They show how much the player's choices matter;
       README.md has the results. Left alone, a creature blocks every blow that it can. -->
  <mobile id="blocker" like="human" name="blocker" hp="30" wields="own-stick">
    <name xml:lang="es">bloqueador</name>
    <skill name="arms" value="100"/>
    <item id="own-stick" like="stick"/>
  </mobile>
  <mobile id="reckless" like="blocker" name="reckless fighter">
    <name xml:lang="es">luchador temerario</name>
    <script>
      fn before_block(actor, foe) { if actor == self { self.attack(foe); end(); } }
      fn before_dodge(actor, foe) { if actor == self { self.attack(foe); end(); } }
    </script>
  </mobile>
  <mobile id="careful" like="blocker" name="careful fighter">
    <name xml:lang="es">luchador prudente</name>
    <script><![CDATA[
      fn before_block(actor, foe) {
          if actor == self && is_heavy(foe.weapon) { self.dodge(foe); end(); }
      }
    ]]></script>
  </mobile>
  <mobile id="equipped" like="careful" name="equipped fighter" wields="own-billhook" wears="own-coat own-helmet">
    <name xml:lang="es">luchador equipado</name>
    <item id="own-billhook" like="billhook"/>
    <item id="own-coat" like="coat"/>
    <item id="own-helmet" like="helmet"/>
  </mobile>
</world>

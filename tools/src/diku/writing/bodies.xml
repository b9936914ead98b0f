<world>
  <!-- Each newcomer is a copy of this. Its extra limbs are the places where things can be worn. -->
  <player id="adventurer" like="mud-adventurer" name="adventurer" poise="4" max-weight="250">
    <part id="neck" name="neck" volume="2"/>
    <part id="shoulders" name="shoulders" article="plural" volume="6"/>
    <part id="arms" name="arms" article="plural" volume="8"/>
    <part id="waist" name="waist" volume="4"/>
    <part id="right-wrist" name="right wrist" volume="1"/>
    <part id="left-wrist" name="left wrist" volume="1"/>
    <part id="right-finger" name="right finger" volume="1"/>
    <part id="left-finger" name="left finger" volume="1"/>
  </player>

  <!-- Every imported creature is like this. One that is equipped also has the limbs that its gear needs. -->
  <mobile id="creature" style="reckless"/>

  <!-- How long a blow waits for a player to answer it. -->
  <combat reaction-ms="1000"/>
</world>

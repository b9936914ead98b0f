<?xml version="1.0" encoding="UTF-8"?>
<!-- A table of socials. A row is a verb that calls `mud_social`, with messages under its id, and under that and `_at`. -->
<world>
  <include src="common.xml"/>

  <script>
    fn mud_social(actor, verb, target) {
        if target == () || target == actor { actor.speak(verb, #{}); } else { actor.speak(`${verb}_at`, #{ target: target }); }
    }
  </script>

  <item id="mud-help-socials" like="mud-topic">
    <name xml:lang="en" words="social emotes">socials</name>
    <name xml:lang="es" words="sociales">gestos</name>
    <description xml:lang="en">By themselves, or with a name: smile, grin, laugh, bow, wave, wink, shrug, sigh, frown, cheer, clap, cry, dance, yawn. EMOTE TEXT does anything else.</description>
    <description xml:lang="es">Solos, o con un nombre: sonreír, burlarse, reírse, inclinarse, despedirse, guiñar, encogerse, suspirar, refunfuñar, vitorear, aplaudir, llorar, bailar, bostezar. GESTO TEXTO sirve para todo lo demás.</description>
  </item>

  <verb id="social_smile" calls="mud_social">
    <grammar xml:lang="en">smile; smile [at] {mobile}</grammar>
    <grammar xml:lang="es">sonreír; sonreír [a] {mobile}</grammar>
  </verb>
  <message key="social_smile.actor" xml:lang="en">You smile.</message>
  <message key="social_smile.actor" xml:lang="es">Sonríes.</message>
  <message key="social_smile.others" xml:lang="en">{the actor} smiles.</message>
  <message key="social_smile.others" xml:lang="es">{the actor} sonríe.</message>
  <message key="social_smile_at.actor" xml:lang="en">You smile at {the target}.</message>
  <message key="social_smile_at.actor" xml:lang="es">Sonríes a {the target}.</message>
  <message key="social_smile_at.target" xml:lang="en">{the actor} smiles at you.</message>
  <message key="social_smile_at.target" xml:lang="es">{the actor} te sonríe.</message>
  <message key="social_smile_at.others" xml:lang="en">{the actor} smiles at {the target}.</message>
  <message key="social_smile_at.others" xml:lang="es">{the actor} sonríe a {the target}.</message>

  <verb id="social_grin" calls="mud_social">
    <grammar xml:lang="en">grin; grin [at] {mobile}</grammar>
    <grammar xml:lang="es">burlarse; burlarse [de] {mobile}</grammar>
  </verb>
  <message key="social_grin.actor" xml:lang="en">You grin.</message>
  <message key="social_grin.actor" xml:lang="es">Te burlas.</message>
  <message key="social_grin.others" xml:lang="en">{the actor} grins.</message>
  <message key="social_grin.others" xml:lang="es">{the actor} se burla.</message>
  <message key="social_grin_at.actor" xml:lang="en">You grin at {the target}.</message>
  <message key="social_grin_at.actor" xml:lang="es">Te burlas de {the target}.</message>
  <message key="social_grin_at.target" xml:lang="en">{the actor} grins at you.</message>
  <message key="social_grin_at.target" xml:lang="es">{the actor} se burla de ti.</message>
  <message key="social_grin_at.others" xml:lang="en">{the actor} grins at {the target}.</message>
  <message key="social_grin_at.others" xml:lang="es">{the actor} se burla de {the target}.</message>

  <verb id="social_laugh" calls="mud_social">
    <grammar xml:lang="en">laugh; laugh [at] {mobile}</grammar>
    <grammar xml:lang="es">reírse; reírse [de] {mobile}</grammar>
  </verb>
  <message key="social_laugh.actor" xml:lang="en">You laugh.</message>
  <message key="social_laugh.actor" xml:lang="es">Te ríes.</message>
  <message key="social_laugh.others" xml:lang="en">{the actor} laughs.</message>
  <message key="social_laugh.others" xml:lang="es">{the actor} se ríe.</message>
  <message key="social_laugh_at.actor" xml:lang="en">You laugh at {the target}.</message>
  <message key="social_laugh_at.actor" xml:lang="es">Te ríes de {the target}.</message>
  <message key="social_laugh_at.target" xml:lang="en">{the actor} laughs at you.</message>
  <message key="social_laugh_at.target" xml:lang="es">{the actor} se ríe de ti.</message>
  <message key="social_laugh_at.others" xml:lang="en">{the actor} laughs at {the target}.</message>
  <message key="social_laugh_at.others" xml:lang="es">{the actor} se ríe de {the target}.</message>

  <verb id="social_bow" calls="mud_social">
    <grammar xml:lang="en">bow; bow [to] {mobile}</grammar>
    <grammar xml:lang="es">inclinarse; inclinarse [ante] {mobile}</grammar>
  </verb>
  <message key="social_bow.actor" xml:lang="en">You bow.</message>
  <message key="social_bow.actor" xml:lang="es">Te inclinas.</message>
  <message key="social_bow.others" xml:lang="en">{the actor} bows.</message>
  <message key="social_bow.others" xml:lang="es">{the actor} se inclina.</message>
  <message key="social_bow_at.actor" xml:lang="en">You bow to {the target}.</message>
  <message key="social_bow_at.actor" xml:lang="es">Te inclinas ante {the target}.</message>
  <message key="social_bow_at.target" xml:lang="en">{the actor} bows to you.</message>
  <message key="social_bow_at.target" xml:lang="es">{the actor} se inclina ante ti.</message>
  <message key="social_bow_at.others" xml:lang="en">{the actor} bows to {the target}.</message>
  <message key="social_bow_at.others" xml:lang="es">{the actor} se inclina ante {the target}.</message>

  <verb id="social_wave" calls="mud_social">
    <grammar xml:lang="en">wave; wave [to] {mobile}</grammar>
    <grammar xml:lang="es">despedirse; despedirse [de] {mobile}</grammar>
  </verb>
  <message key="social_wave.actor" xml:lang="en">You wave.</message>
  <message key="social_wave.actor" xml:lang="es">Te despides con la mano.</message>
  <message key="social_wave.others" xml:lang="en">{the actor} waves.</message>
  <message key="social_wave.others" xml:lang="es">{the actor} se despide con la mano.</message>
  <message key="social_wave_at.actor" xml:lang="en">You wave to {the target}.</message>
  <message key="social_wave_at.actor" xml:lang="es">Te despides con la mano de {the target}.</message>
  <message key="social_wave_at.target" xml:lang="en">{the actor} waves to you.</message>
  <message key="social_wave_at.target" xml:lang="es">{the actor} se despide de ti con la mano.</message>
  <message key="social_wave_at.others" xml:lang="en">{the actor} waves to {the target}.</message>
  <message key="social_wave_at.others" xml:lang="es">{the actor} se despide con la mano de {the target}.</message>

  <verb id="social_wink" calls="mud_social">
    <grammar xml:lang="en">wink; wink [at] {mobile}</grammar>
    <grammar xml:lang="es">guiñar; guiñar [a] {mobile}</grammar>
  </verb>
  <message key="social_wink.actor" xml:lang="en">You wink.</message>
  <message key="social_wink.actor" xml:lang="es">Guiñas un ojo.</message>
  <message key="social_wink.others" xml:lang="en">{the actor} winks.</message>
  <message key="social_wink.others" xml:lang="es">{the actor} guiña un ojo.</message>
  <message key="social_wink_at.actor" xml:lang="en">You wink at {the target}.</message>
  <message key="social_wink_at.actor" xml:lang="es">Guiñas un ojo a {the target}.</message>
  <message key="social_wink_at.target" xml:lang="en">{the actor} winks at you.</message>
  <message key="social_wink_at.target" xml:lang="es">{the actor} te guiña un ojo.</message>
  <message key="social_wink_at.others" xml:lang="en">{the actor} winks at {the target}.</message>
  <message key="social_wink_at.others" xml:lang="es">{the actor} guiña un ojo a {the target}.</message>

  <verb id="social_shrug" calls="mud_social">
    <grammar xml:lang="en">shrug; shrug [at] {mobile}</grammar>
    <grammar xml:lang="es">encogerse; encogerse [ante] {mobile}</grammar>
  </verb>
  <message key="social_shrug.actor" xml:lang="en">You shrug.</message>
  <message key="social_shrug.actor" xml:lang="es">Te encoges de hombros.</message>
  <message key="social_shrug.others" xml:lang="en">{the actor} shrugs.</message>
  <message key="social_shrug.others" xml:lang="es">{the actor} se encoge de hombros.</message>
  <message key="social_shrug_at.actor" xml:lang="en">You shrug at {the target}.</message>
  <message key="social_shrug_at.actor" xml:lang="es">Te encoges de hombros ante {the target}.</message>
  <message key="social_shrug_at.target" xml:lang="en">{the actor} shrugs at you.</message>
  <message key="social_shrug_at.target" xml:lang="es">{the actor} se encoge de hombros ante ti.</message>
  <message key="social_shrug_at.others" xml:lang="en">{the actor} shrugs at {the target}.</message>
  <message key="social_shrug_at.others" xml:lang="es">{the actor} se encoge de hombros ante {the target}.</message>

  <verb id="social_sigh" calls="mud_social">
    <grammar xml:lang="en">sigh; sigh [at] {mobile}</grammar>
    <grammar xml:lang="es">suspirar; suspirar [por] {mobile}</grammar>
  </verb>
  <message key="social_sigh.actor" xml:lang="en">You sigh.</message>
  <message key="social_sigh.actor" xml:lang="es">Suspiras.</message>
  <message key="social_sigh.others" xml:lang="en">{the actor} sighs.</message>
  <message key="social_sigh.others" xml:lang="es">{the actor} suspira.</message>
  <message key="social_sigh_at.actor" xml:lang="en">You sigh at {the target}.</message>
  <message key="social_sigh_at.actor" xml:lang="es">Suspiras por {the target}.</message>
  <message key="social_sigh_at.target" xml:lang="en">{the actor} sighs at you.</message>
  <message key="social_sigh_at.target" xml:lang="es">{the actor} suspira por ti.</message>
  <message key="social_sigh_at.others" xml:lang="en">{the actor} sighs at {the target}.</message>
  <message key="social_sigh_at.others" xml:lang="es">{the actor} suspira por {the target}.</message>

  <verb id="social_frown" calls="mud_social">
    <grammar xml:lang="en">frown; frown [at] {mobile}</grammar>
    <grammar xml:lang="es">refunfuñar; refunfuñar [ante] {mobile}</grammar>
  </verb>
  <message key="social_frown.actor" xml:lang="en">You frown.</message>
  <message key="social_frown.actor" xml:lang="es">Refunfuñas.</message>
  <message key="social_frown.others" xml:lang="en">{the actor} frowns.</message>
  <message key="social_frown.others" xml:lang="es">{the actor} refunfuña.</message>
  <message key="social_frown_at.actor" xml:lang="en">You frown at {the target}.</message>
  <message key="social_frown_at.actor" xml:lang="es">Refunfuñas ante {the target}.</message>
  <message key="social_frown_at.target" xml:lang="en">{the actor} frowns at you.</message>
  <message key="social_frown_at.target" xml:lang="es">{the actor} refunfuña ante ti.</message>
  <message key="social_frown_at.others" xml:lang="en">{the actor} frowns at {the target}.</message>
  <message key="social_frown_at.others" xml:lang="es">{the actor} refunfuña ante {the target}.</message>

  <verb id="social_cheer" calls="mud_social">
    <grammar xml:lang="en">cheer; cheer [for] {mobile}</grammar>
    <grammar xml:lang="es">vitorear; vitorear [a] {mobile}</grammar>
  </verb>
  <message key="social_cheer.actor" xml:lang="en">You cheer.</message>
  <message key="social_cheer.actor" xml:lang="es">Vitoreas.</message>
  <message key="social_cheer.others" xml:lang="en">{the actor} cheers.</message>
  <message key="social_cheer.others" xml:lang="es">{the actor} vitorea.</message>
  <message key="social_cheer_at.actor" xml:lang="en">You cheer for {the target}.</message>
  <message key="social_cheer_at.actor" xml:lang="es">Vitoreas a {the target}.</message>
  <message key="social_cheer_at.target" xml:lang="en">{the actor} cheers for you.</message>
  <message key="social_cheer_at.target" xml:lang="es">{the actor} te vitorea.</message>
  <message key="social_cheer_at.others" xml:lang="en">{the actor} cheers for {the target}.</message>
  <message key="social_cheer_at.others" xml:lang="es">{the actor} vitorea a {the target}.</message>

  <verb id="social_clap" calls="mud_social">
    <grammar xml:lang="en">clap; clap [for] {mobile}</grammar>
    <grammar xml:lang="es">aplaudir; aplaudir [a] {mobile}</grammar>
  </verb>
  <message key="social_clap.actor" xml:lang="en">You clap.</message>
  <message key="social_clap.actor" xml:lang="es">Aplaudes.</message>
  <message key="social_clap.others" xml:lang="en">{the actor} claps.</message>
  <message key="social_clap.others" xml:lang="es">{the actor} aplaude.</message>
  <message key="social_clap_at.actor" xml:lang="en">You clap for {the target}.</message>
  <message key="social_clap_at.actor" xml:lang="es">Aplaudes a {the target}.</message>
  <message key="social_clap_at.target" xml:lang="en">{the actor} claps for you.</message>
  <message key="social_clap_at.target" xml:lang="es">{the actor} te aplaude.</message>
  <message key="social_clap_at.others" xml:lang="en">{the actor} claps for {the target}.</message>
  <message key="social_clap_at.others" xml:lang="es">{the actor} aplaude a {the target}.</message>

  <verb id="social_cry" calls="mud_social">
    <grammar xml:lang="en">cry; cry [for] {mobile}</grammar>
    <grammar xml:lang="es">llorar; llorar [por] {mobile}</grammar>
  </verb>
  <message key="social_cry.actor" xml:lang="en">You weep.</message>
  <message key="social_cry.actor" xml:lang="es">Lloras.</message>
  <message key="social_cry.others" xml:lang="en">{the actor} weeps.</message>
  <message key="social_cry.others" xml:lang="es">{the actor} llora.</message>
  <message key="social_cry_at.actor" xml:lang="en">You weep for {the target}.</message>
  <message key="social_cry_at.actor" xml:lang="es">Lloras por {the target}.</message>
  <message key="social_cry_at.target" xml:lang="en">{the actor} weeps for you.</message>
  <message key="social_cry_at.target" xml:lang="es">{the actor} llora por ti.</message>
  <message key="social_cry_at.others" xml:lang="en">{the actor} weeps for {the target}.</message>
  <message key="social_cry_at.others" xml:lang="es">{the actor} llora por {the target}.</message>

  <verb id="social_dance" calls="mud_social">
    <grammar xml:lang="en">dance; dance [with] {mobile}</grammar>
    <grammar xml:lang="es">bailar; bailar [con] {mobile}</grammar>
  </verb>
  <message key="social_dance.actor" xml:lang="en">You dance.</message>
  <message key="social_dance.actor" xml:lang="es">Bailas.</message>
  <message key="social_dance.others" xml:lang="en">{the actor} dances.</message>
  <message key="social_dance.others" xml:lang="es">{the actor} baila.</message>
  <message key="social_dance_at.actor" xml:lang="en">You dance with {the target}.</message>
  <message key="social_dance_at.actor" xml:lang="es">Bailas con {the target}.</message>
  <message key="social_dance_at.target" xml:lang="en">{the actor} dances with you.</message>
  <message key="social_dance_at.target" xml:lang="es">{the actor} baila contigo.</message>
  <message key="social_dance_at.others" xml:lang="en">{the actor} dances with {the target}.</message>
  <message key="social_dance_at.others" xml:lang="es">{the actor} baila con {the target}.</message>

  <verb id="social_yawn" calls="mud_social">
    <grammar xml:lang="en">yawn; yawn [at] {mobile}</grammar>
    <grammar xml:lang="es">bostezar; bostezar [ante] {mobile}</grammar>
  </verb>
  <message key="social_yawn.actor" xml:lang="en">You yawn.</message>
  <message key="social_yawn.actor" xml:lang="es">Bostezas.</message>
  <message key="social_yawn.others" xml:lang="en">{the actor} yawns.</message>
  <message key="social_yawn.others" xml:lang="es">{the actor} bosteza.</message>
  <message key="social_yawn_at.actor" xml:lang="en">You yawn at {the target}.</message>
  <message key="social_yawn_at.actor" xml:lang="es">Bostezas ante {the target}.</message>
  <message key="social_yawn_at.target" xml:lang="en">{the actor} yawns at you.</message>
  <message key="social_yawn_at.target" xml:lang="es">{the actor} bosteza ante ti.</message>
  <message key="social_yawn_at.others" xml:lang="en">{the actor} yawns at {the target}.</message>
  <message key="social_yawn_at.others" xml:lang="es">{the actor} bosteza ante {the target}.</message>
</world>

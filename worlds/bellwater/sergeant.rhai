// The lesson. Each pupil's `lessons` counts what they have shown: first a block, then a dodge.

fn after_talk(actor) {
    hand_over(actor, "stick");
}

// She always uses the weapon that her pupil has yet to learn about.
fn before_attack(actor, victim, weapon) {
    if actor != self {
        if actor.has_award("lesson") {
            refuse(actor, #{ en: "\"Save it for the valley.\"", es: "—Guárdate las ganas para el valle." });
        }
        return;
    }
    let next = self.weapons[victim.lessons];
    if weapon != next {
        self.attack(victim, next);
        end();
    }
}

fn after_blow(blow) {
    self.hp = self.max_hp;
    if blow.attacker != self { return; }
    let pupil = blow.victim;
    pupil.hp = pupil.max_hp;
    if pupil.lessons == 0 && blow.outcome == "blocked" {
        pupil.lessons = 1;
        pupil.tell(#{
            en: "\"Good! Now I'm wide open, so ATTACK again.\"",
            es: "—¡Bien! Ahora estoy descubierta, así que ATACA otra vez.",
        });
    } else if pupil.lessons == 1 && blow.outcome in ["dodged", "miss"] {
        let advice = if carries(pupil, "coat") {
            #{ en: "keep that coat on", es: "no te quites la zamarra" }
        } else {
            #{ en: "see Pell about a coat", es: "pídele a Fermín una zamarra" }
        };
        pupil.tell(#{
            en: "\"That's all there is to it,\" says the sergeant, and steps back. \"Strike, defend, strike. \
                 Block the quick ones, dodge the heavy ones. Keep the stick, and " + advice.en + ".\"",
            es: "«No tiene más misterio», dice la sargento, y se aparta. «Pegar, defenderse, pegar. Lo rápido \
                 se bloquea y lo pesado se esquiva. Quédate el garrote, y " + advice.es + "».",
        });
        pupil.award("lesson", 5);
        make_peace(pupil);
    } else {
        pupil.tell(#{
            en: "\"Again. ATTACK, and then do as I shout.\"",
            es: "—Otra vez. ATACA, y luego haz lo que te grite.",
        });
    }
}

// The bell needs a clapper, a rope and her name, in any order. Each player supplies their own,
// and the ending leaves her as she was, so that everyone on a server can reach it.

fn accept(actor, part) {
    let is_clapper = part.original.id == "clapper";
    part.remove();
    if is_clapper {
        actor.tell(#{
            en: "You duck under her lip and buckle the clapper home. She has a tongue again.",
            es: "Te metes bajo el bronce y amarras el badajo en su sitio. Ya vuelve a tener lengua.",
        });
        actor.award("hung", 2);
    } else {
        actor.tell(#{
            en: "You make the rope fast to her beam, with the hitch that you were taught first.",
            es: "Atas la soga al yugo, con el primer nudo que te enseñaron.",
        });
        actor.award("roped", 3);
    }
}

fn do_rub(actor) {
    actor.rubbed = true;
    actor.tell(#{
        en: "The green comes off on your sleeve: \"Call me as my maker called his youngest.\"",
        es: "El cardenillo se te queda en la manga: «Llámame como mi fundidor a su hija menor».",
    });
}

fn hear_name(actor, text) {
    let said = text.to_lower();
    if said.contains("marina") {
        actor.tell(#{
            en: "The bronze hums, very low, like someone turning over in bed.",
            es: "El bronce zumba muy bajo, como quien se da la vuelta en la cama.",
        }, "story");
        actor.award("named", 5);
    } else {
        actor.tell(#{
            en: "The bell does not stir. That is not her name.",
            es: "La campana no se inmuta. No se llama así.",
        });
    }
}

fn do_ring(actor) {
    if !actor.has_award("hung") {
        refuse(actor, #{
            en: "She can say nothing until you fit a clapper.",
            es: "No dirá nada mientras no le pongas un badajo.",
        });
    }
    if !actor.has_award("roped") {
        refuse(actor, #{
            en: "You cannot swing half a ton until you tie a rope to it.",
            es: "Media tonelada no se voltea sin atarle una soga.",
        });
    }
    if !actor.has_award("named") {
        refuse(actor, #{
            en: "She swings, and the clapper strikes, and there is no sound at all. She is waiting for you to \
                 SAY her name.",
            es: "Se mece, el badajo golpea, y no suena nada. Está esperando a que DIGAS su nombre.",
        });
    }
    for other in world.players {
        if other != actor {
            other.tell(#{
                en: "A great bell rings out over the valley.",
                es: "Una gran campana resuena por todo el valle.",
            }, "story");
        }
    }
    actor.tell(#{
        en: "You lean on the rope, and Marina speaks.\n\nThe note goes down the street and in at every door. \
             In the school, a tin horse falls over. In the nave, a big man sits down at last. One by one the \
             graves grow quiet, and over the hills, no longer held off, come the clouds.\n\nYou reach the \
             slipway soaked to the skin. Pell is selling umbrellas with both hands. Hester will not have one: \
             she stands with her face turned up, while the water goes home to Bellwater.\n\n\"There,\" she \
             says. \"That's them asleep.\"",
        es: "Te cuelgas de la soga, y Marina habla.\n\nLa nota baja por la calle y entra en cada portal. En \
             la escuela se vuelca un caballito de hojalata. En la nave, un hombretón se sienta por fin. Las \
             tumbas van callando una a una, y por los montes, sin nadie que las ataje, asoman las \
             nubes.\n\nLlegas al embarcadero chorreando. Fermín vende paraguas a dos manos. Casilda no quiere \
             ninguno: está de pie, con la cara vuelta al cielo, mientras el agua regresa a Valdesón.\n\n—Ea \
             —dice—. Ya se han dormido.",
    }, "story");
    actor.award("rung", 10);
    actor.win();
}

fn before_attack(actor) {
    refuse(actor, #{
        en: "You would only crack her. A bell is rung.",
        es: "Solo conseguirías rajarla. Las campanas se tocan.",
    });
}

fn do_pull(actor) { self.do_ring(actor); }
fn do_push(actor) { self.do_ring(actor); }
fn do_use(actor) { self.do_ring(actor); }
fn do_touch(actor) { self.do_ring(actor); } // In Spanish, "tocar" is both to touch and to ring.

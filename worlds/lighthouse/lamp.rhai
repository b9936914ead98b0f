fn refuse(actor, text) {
    actor.tell(text, "denial");
    end();
}

fn do_fill(actor, lamp, source) {
    let oil = item("oil");
    if self.filled {
        refuse(actor, #{ en: "It is full already.", es: "Ya está llena." });
    }
    if !actor.has(oil) || (source != () && source != oil) {
        refuse(actor, #{ en: "It needs oil.", es: "Necesita aceite." });
    }
    oil.remove();
    self.filled = true;
    actor.tell(#{ en: "You empty the can, and the wick darkens.", es: "Vacías la lata y la mecha se empapa." });
}

fn do_light(actor) {
    if !actor.has(item("matches")) {
        refuse(actor, #{ en: "You have nothing to light it with.", es: "No tienes con qué encenderla." });
    }
    if !self.filled {
        refuse(actor, #{ en: "The dry wick only smoulders.", es: "La mecha, seca, solo humea." });
    }
    if item("oilskin") !in actor.worn {
        refuse(actor, #{
            en: "The wind snatches the flame. If only you wore something to shield it with.",
            es: "El viento te apaga la cerilla. Si llevaras puesto algo con que protegerla...",
        });
    }
    world.tell(#{
        en: "The wick catches, and a white beam swings out over the reef. Far below, two small lights turn away from the rocks.",
        es: "La mecha prende y un haz blanco barre el arrecife. Allá abajo, dos lucecitas viran y se alejan de las rocas.",
    }, "story");
    for player in world.players {
        player.win();
    }
}

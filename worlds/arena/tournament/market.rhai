// Each seat buys its figures and their gear, all at the same time.

fn open_market() {
    self.spare_names = shuffled(settings().men.map(|name| [name, "m"]) + settings().women.map(|name| [name, "f"]));
    for seat in seats() {
        seat.money = setup().budget;
        seat.figures = [];
        seat.bearer = enlist(seat, entity(settings().bearer));
    }
    await_seats("market", seats(), "close_market");
    for seat in shuffled(seats()) { offer_figure(seat); }
}

fn enlist(seat, kind) {
    let figure = create(kind.id);
    let names = self.spare_names;
    if !names.is_empty() {
        let name = names.pop();
        figure.set_name(name[0]);
        figure.set_gender(name[1]);
        self.spare_names = names;
    }
    figure.set("seat", seat);
    figure
}

fn within(ids, money) { ids.map(|id| entity(id)).filter(|ware| ware.get("cost") <= money) }

// A figure needs a weapon, so enough for the cheapest is kept back.
fn kinds_on_offer(seat) {
    if seat.figures.len() >= settings().most_figures { return []; }
    let cheapest = settings().weapons.map(|id| entity(id).get("cost")).reduce(|least, cost| min(least ?? cost, cost));
    within(settings().figures, seat.money - cheapest)
}

fn priced(person, wares) {
    wares.map(|ware| person.message("tournament.ware", #{ ware: ware, cost: ware.get("cost"), about: ware.description_for(person) }))
}

fn hire(seat, kind) {
    seat.money -= kind.get("cost");
    seat.figures += [enlist(seat, kind)];
}

// For the figure that was hired last.
fn buy(seat, ware) {
    let figure = seat.figures[-1];
    let item = create(ware.id);
    seat.money -= ware.get("cost");
    item.move_to(figure);
    if !figure.act("wield", item) { figure.act("wear", item); }
}

fn offer_figure(seat) {
    let person = person_at(seat);
    let kinds = kinds_on_offer(seat);
    if person == () || kinds.is_empty() { return shop_by_computer(seat); }
    let others = ["done", "computer"].map(|key| person.message("tournament.market." + key));
    put_to(person, person.message("tournament.market.figure", #{ money: seat.money }), priced(person, kinds) + others, "take_figure", [seat]);
}

fn take_figure(person, choice, seat) {
    let kinds = kinds_on_offer(seat);
    if choice == kinds.len() { return decided(seat); }
    if choice == () || choice > kinds.len() { return shop_by_computer(seat); }
    hire(seat, kinds[choice]);
    let question = person.message("tournament.market.weapon", #{ figure: seat.figures[-1], money: seat.money });
    put_to(person, question, priced(person, within(settings().weapons, seat.money)), "take_weapon", [seat]);
}

fn take_weapon(person, choice, seat) {
    let weapons = within(settings().weapons, seat.money);
    buy(seat, if choice == () { any_of(weapons) } else { weapons[choice] });
    if choice == () { return shop_by_computer(seat); }
    let extras = within(settings().extras, seat.money);
    if extras.is_empty() { return offer_figure(seat); }
    let question = person.message("tournament.market.extra", #{ figure: seat.figures[-1], money: seat.money });
    put_to(person, question, priced(person, extras) + [person.message("tournament.market.nothing")], "take_extra", [seat]);
}

fn take_extra(person, choice, seat) {
    if choice == () { return shop_by_computer(seat); }
    let extras = within(settings().extras, seat.money);
    if choice < extras.len() { buy(seat, extras[choice]); }
    offer_figure(seat);
}

fn shop_by_computer(seat) {
    loop {
        let kinds = kinds_on_offer(seat);
        if kinds.is_empty() { return decided(seat); }
        hire(seat, any_of(kinds));
        buy(seat, any_of(within(settings().weapons, seat.money)));
        let extras = within(settings().extras, seat.money);
        if !extras.is_empty() && chance(0.6) { buy(seat, any_of(extras)); }
    }
}

fn close_market() {
    for person in audience() {
        for seat in seats() { show_company(person, seat); }
    }
    if !is_settled() { open_round(); }
}

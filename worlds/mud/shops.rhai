// The relation `mud_restocked` holds the time at which a seller will have all of a ware again.

fn left(seller, ware) {
    let most = seller.original.relation("stock", ware);
    if most == () { return (); }
    let period = mud_restock_time(seller, ware);
    let awaited = max(0, (seller.relation("mud_restocked", ware) ?? 0) - world.time);
    max(0, most - (awaited + period - 1) / period)
}

fn take_from_stock(seller, ware, count) {
    if left(seller, ware) == () { return; }
    let whole_at = max(world.time, seller.relation("mud_restocked", ware) ?? 0);
    seller.relate("mud_restocked", ware, whole_at + count * mud_restock_time(seller, ware));
}

fn seller_of(actor, ware) { actor.room.mobiles.find(|one| ware in one.wares) }

fn before_buy(actor, ware) {
    let seller = seller_of(actor, ware);
    if seller != () && left(seller, ware) == 0 { mud_refuse(actor, "mud.sold-out", #{ seller: seller }); }
}

fn after_buy(actor, ware) {
    let seller = seller_of(actor, ware);
    if seller != () { take_from_stock(seller, ware, 1); }
}

fn after_sell(actor, thing, named) {
    let buyer = named ?? actor.room.mobiles.find(|one| one.buys);
    if buyer == () || thing.holder != () { return; }
    if thing.original in buyer.wares { return take_from_stock(buyer, thing.original, -1); }
    let shelf = buyer.second_hand.filter(|one| one != thing) + [thing];
    shelf.chop(mud_shelf_length(buyer));
    buyer.second_hand = shelf;
}

fn do_wares(actor) {
    let is_open = false;
    for seller in actor.room.mobiles {
        let used = seller.second_hand.filter(|thing| thing.holder == ());
        if seller.wares.is_empty() && used.is_empty() { continue; }
        is_open = true;
        mud_show(actor, "wares.heading", #{ seller: seller });
        for ware in seller.wares {
            let count = left(seller, ware);
            show_ware(actor, ware, if count != () { "mud.in-stock" }, count);
        }
        for thing in used { show_ware(actor, thing, "mud.second-hand", 1); }
    }
    if !is_open { mud_show(actor, "wares.none", #{}); }
    mud_show(actor, "money.purse", #{ money: mud_money(actor, actor.money) });
}

fn show_ware(actor, ware, remark, count) {
    let line = actor.message("wares.line", #{ item: ware, price: mud_money(actor, ware.price) });
    if remark != () { line = actor.message(remark, #{ line: line, count: count }); }
    actor.tell(`  ${line}`, "description");
}

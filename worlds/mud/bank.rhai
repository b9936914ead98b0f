fn do_mud_balance(actor) { transfer(actor, 0); }

fn do_mud_deposit(actor, sum) { transfer(actor, sum ?? actor.money); }

fn do_mud_withdraw(actor, sum) { transfer(actor, -(sum ?? savings(actor))); }

fn savings(player) { player.get("savings") ?? 0 }

// Into the bank, or out of it if the sum is negative.
fn transfer(player, sum) {
    if mud_service(player, "bank") == () { mud_refuse(player, "mud.no-bank"); }
    let available = if sum < 0 { savings(player) } else { player.money };
    if abs(sum) > available { mud_refuse(player, "mud.bank-short", #{ money: mud_money(player, available) }); }
    player.money -= sum;
    player.set("savings", savings(player) + sum);
    mud_show(player, "mud.balance", #{ saved: mud_money(player, savings(player)), money: mud_money(player, player.money) });
}

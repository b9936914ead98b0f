/// ager's script API, written by `ager reference`.
///
/// A function's first parameter may go before a dot: `actor.tell("Hello.")`.
/// A text is a string, or one for each language: `#{ en: "Hello.", es: "Hola." }`.
module static;

/// The thing that owns this script.
const self: entity;

/// The world, which has variables and scripts like any other thing.
const world: entity;

/// The thing of any kind that has this id.
fn entity(id: String) -> entity;

/// The room that has this id.
fn room(id: String) -> entity;

/// The item or door that has this id.
fn item(id: String) -> entity;

/// The creature that has this id.
fn mobile(id: String) -> entity;

/// The spell that has this id.
fn spell(id: String) -> entity;

/// A new thing, as it is written, with its own parts and contents. It is nowhere.
fn create(id: String) -> entity;

/// A new thing, as this one is now, with its own parts and contents. It is nowhere.
fn copy(thing: entity) -> entity;

/// Whether it holds the thing directly.
fn has(holder: entity, thing: entity) -> bool;

/// Whether it holds the thing, at any depth.
fn encloses(outer: entity, inner: entity) -> bool;

/// Moves it, with no checks, hooks or words.
fn move_to(thing: entity, holder: entity);

/// Puts an item under a cover, where no player has yet found it.
fn move_under(thing: entity, cover: entity);

/// Puts an item behind a cover, where no player has yet found it.
fn move_behind(thing: entity, cover: entity);

/// Takes it out of play.
fn remove(thing: entity);

/// A variable that need not be declared. Unset, it is `()`.
fn get(thing: entity, name: String) -> ?;

/// Sets a variable that need not be declared.
fn set(thing: entity, name: String, value: ?);

/// Sets a value on the link to another thing.
fn relate(thing: entity, name: String, other: entity, value: ?);

/// The value on the link to another thing. Unset, it is `()`.
fn relation(thing: entity, name: String, other: entity) -> ?;

/// The things for which this relation is true.
fn related(thing: entity, name: String) -> Array;

/// The things for which this relation has any value.
fn relations(thing: entity, name: String) -> Array;

/// Whether it is the prototype, is `like` it at any remove, or is a copy of such a thing.
fn is_like(thing: entity, prototype: entity) -> bool;

/// All that is written `like` the prototype, at any remove.
fn all_like(prototype: entity) -> Array;

/// The body of the server's player of this name, present or not; or `()`.
fn character(name: String) -> ?;

/// Whether the viewer could mean the thing by these words.
fn is_called(thing: entity, viewer: entity, words: String) -> bool;

/// The text in lower case, without accents.
fn folded(text: String) -> String;

/// Like `create`, for a thing that a reset of the owner's area clears away if it is left lying about.
fn stock(owner: entity, item: entity) -> entity;

/// Whether it has room and strength for the item.
fn can_carry(creature: entity, item: entity) -> bool;

/// Whether it comes from an area that this player builds.
fn is_work_of(thing: entity, builder: entity) -> bool;

/// Shows the ways to type a verb, and returns whether the word is one.
fn explain(player: entity, verb: String) -> bool;

/// Like `report`, as the player's own words. It returns false if they are muted.
fn speak(actor: entity, key: String, blanks: Map) -> bool;

/// Tells the reader a speaker's own words, unless the reader ignores them.
fn relay(reader: entity, speaker: entity, text: ?);

/// Its skill. Unset, it is 0.
fn skill(creature: entity, name: String) -> int;

/// Its stat, such as `strength`. Unset, it is 12.
fn stat(creature: entity, name: String) -> int;

/// Sets a skill or a stat.
fn set_skill(creature: entity, name: String, value: int);

/// How others refer to a player who has a name of their own: `masculine` or `feminine`.
fn set_gender(player: entity, gender: String);

/// A number from the seeded dice. Both bounds are included.
fn random(low: int, high: int) -> int;

/// True this often, from 0.0 to 1.0, by the seeded dice.
fn chance(probability: float) -> bool;

/// Tells a creature; everyone in or by a room or thing; or everyone in the world.
fn tell(audience: entity, text: ?);

/// Tells it in a style: `plain`, `title`, `description`, `action`, `denial`,
/// `information`, `important`, `story` or `error`.
fn tell(audience: entity, text: ?, style: String);

/// The text in bold, wherever it is told.
fn bold(text: String) -> String;

/// The text in italics, wherever it is told.
fn italic(text: String) -> String;

/// Narrates a message, from each observer's viewpoint.
fn report(actor: entity, key: String);

/// Narrates a message and fills its blanks. The `target` among them gets a viewpoint too.
fn report(actor: entity, key: String, blanks: Map);

/// The player's next line. The command is taken back, and runs again with the answer.
fn ask(player: entity, question: ?) -> String;

/// Waits for a key.
fn pause(player: entity);

/// Clears the player's screen.
fn clear_screen(player: entity);

/// Describes the player's room.
fn show_room(player: entity);

/// Offers numbered choices for so many units. The caller's `function` then gets the player, and the
/// place of their choice from 0, or `()` if they made none.
fn offer(player: entity, question: ?, choices: Array, units: int, function: String);

/// The same, with more arguments for the function.
fn offer(player: entity, question: ?, choices: Array, units: int, function: String, arguments: Array);

/// Ends the player's offer now, as if they had made no choice.
fn end_offer(player: entity);

/// The player's commands go to this creature, and they read what it would. `()` lets it go.
fn steer(player: entity, creature: ?);

/// The player also reads what an onlooker in this room would. `()` ends that.
fn watch(player: entity, room: ?);

/// Gives it a proper name, the same in every language.
fn set_name(thing: entity, name: String);

/// One of the world's messages, in the reader's language.
fn message(reader: entity, key: String) -> String;

/// The same, with its blanks filled.
fn message(reader: entity, key: String, blanks: Map) -> String;

/// Gives `ager simulate` a figure to report. In play it does nothing.
fn record(name: String, figure: ?);

/// Tells `ager simulate` that this game is over. In play it does nothing.
fn end_simulation();

/// Shows an image, where the front end can. The description is for those who cannot see it.
fn show_image(player: entity, file: String, description: ?);

/// Shows an image with no description, which `ager check` asks for.
fn show_image(player: entity, file: String);

/// Plays a sound once, where the front end can.
fn play_sound(player: entity, file: String);

/// Plays a sound over and over, where the front end can.
fn loop_sound(player: entity, file: String);

/// Stops every sound.
fn stop_sounds(player: entity);

/// Its name in the viewer's language: "lamp".
fn name_for(thing: entity, viewer: entity) -> String;

/// Its name with the definite article: "the lamp".
fn the_name_for(thing: entity, viewer: entity) -> String;

/// Its name with the indefinite article: "a lamp".
fn a_name_for(thing: entity, viewer: entity) -> String;

/// Its description, as the viewer would read it.
fn description_for(thing: entity, viewer: entity) -> String;

/// Stops this hook, and any later one for the same moment. In `before_VERB`, it cancels the action.
fn end();

/// Tries an action now, with its hooks and checks. Returns whether it was done.
fn act(actor: entity, verb: String) -> bool;

/// Tries an action on one object. Returns whether it was done.
fn act(actor: entity, verb: String, first: ?) -> bool;

/// Tries an action on two objects. Returns whether it was done.
fn act(actor: entity, verb: String, first: ?, second: ?) -> bool;

/// Speaks. Each listener reads their own language; hooks get the string that the first player present reads.
fn say(actor: entity, text: ?);

/// Queues a command, as if it were typed.
fn command(actor: entity, line: String);

/// Kills it.
fn die(creature: entity);

/// Ends the player's story with a win.
fn win(player: entity);

/// Ends the player's story with a loss.
fn lose(player: entity);

/// Ends the player's story with a win, in these words.
fn win(player: entity, text: ?);

/// Ends the player's story with a loss, in these words.
fn lose(player: entity, text: ?);

/// Calls one of its functions later. Setting it again restarts the timer.
fn after(thing: entity, units: int, function: String);

/// Calls one of its functions later, with these arguments.
fn after(thing: entity, units: int, function: String, arguments: Array);

/// Calls one of its functions repeatedly.
fn every(thing: entity, units: int, function: String);

/// Calls one of its functions repeatedly, with these arguments.
fn every(thing: entity, units: int, function: String, arguments: Array);

/// Calls one of its functions once, when so many turns have ended.
fn after_turns(thing: entity, turns: int, function: String);

/// Calls one of its functions once, when so many turns have ended, with these arguments.
fn after_turns(thing: entity, turns: int, function: String, arguments: Array);

/// Calls one of its functions every so many turns.
fn every_turns(thing: entity, turns: int, function: String);

/// Calls one of its functions every so many turns, with these arguments.
fn every_turns(thing: entity, turns: int, function: String, arguments: Array);

/// The turns until one of its functions is called, or `()`.
fn turns_left(thing: entity, function: String) -> ?;

/// Begins a scene, unless it is happening.
fn begin(scene: entity);

/// Ends a scene, if it is happening.
fn finish(scene: entity);

/// Finds a scene.
fn scene(id: String) -> entity;

/// Finds an area.
fn area(id: String) -> entity;

/// Stops the timer of one of its functions, in units or in turns.
fn cancel(thing: entity, function: String);

/// Starts a variable's timer, for `on_timer`. A negative time stops it.
fn set_timer(thing: entity, name: String, units: int);

/// Starts a relation's timer, for `on_timer`. A negative time stops it.
fn set_timer(thing: entity, name: String, other: entity, units: int);

/// The units left on a function's timer or a variable's; `()` if it is not running.
fn time_left(thing: entity, name: String) -> ?;

/// Scores, once for each player and name, and says so.
fn award(player: entity, name: String, points: int);

/// Whether they have scored for this. A `points` attribute uses the thing's id.
fn has_award(player: entity, name: String) -> bool;

/// Whether they have seen the room.
fn has_visited(player: entity, room: entity) -> bool;

/// Whether the room has light, or would with what they carry.
fn can_see(player: entity, room: entity) -> bool;

/// Attacks the obvious opponent. Returns whether it began.
fn attack(actor: entity) -> bool;

/// Attacks. Returns whether it began.
fn attack(actor: entity, opponent: ?) -> bool;

/// Attacks with a weapon. Returns whether it began.
fn attack(actor: entity, opponent: ?, weapon: ?) -> bool;

/// Blocks the blow that is coming. Returns whether it began.
fn block(actor: entity) -> bool;

/// Blocks an opponent's blow. Returns whether it began.
fn block(actor: entity, opponent: ?) -> bool;

/// Blocks with a weapon. Returns whether it began.
fn block(actor: entity, opponent: ?, weapon: ?) -> bool;

/// Dodges the blow that is coming. Returns whether it began.
fn dodge(actor: entity) -> bool;

/// Dodges an opponent's blow. Returns whether it began.
fn dodge(actor: entity, opponent: ?) -> bool;

/// The same as `actor.act("dodge", opponent, weapon)`. A dodge needs no weapon.
fn dodge(actor: entity, opponent: ?, weapon: ?) -> bool;

/// The same as `actor.act("cast")`. A cast needs a spell.
fn cast(actor: entity) -> bool;

/// Casts a spell. Returns whether it began.
fn cast(actor: entity, spell: ?) -> bool;

/// Casts a spell on a target. Returns whether it began.
fn cast(actor: entity, spell: ?, target: ?) -> bool;

/// Makes each the other's enemy.
fn add_enemy(creature: entity, other: entity);

/// It stops counting the other as an enemy. The other may not.
fn remove_enemy(creature: entity, other: entity);

/// It stops counting anyone as an enemy.
fn remove_all_enemies(creature: entity);

/// Whether it counts the other as an enemy.
fn has_enemy(creature: entity, other: entity) -> bool;

/// Takes hit points, with no armour and no words.
fn hurt(victim: entity, damage: int);

/// The same, and names its killer if it dies of that.
fn hurt(victim: entity, damage: int, attacker: entity);

/// The percentage of fights that it would win against a foe in its room, or `()` if neither would fall.
fn odds_against(creature: entity, foe: entity) -> ?;

/// Cancels what it is doing, and keeps it busy.
fn stun(victim: entity, units: int);

/// How much of `#{ fire: 9 }` would get past the armour of a random limb.
fn through_armour(victim: entity, damage: Map) -> int;

/// Adds to the weapon's last formula.
fn add_damage_bonus(weapon: entity, bonus: int);

/// Words for so much damage: "a deep wound".
fn wound_for(victim: entity, viewer: entity, damage: int) -> String;

/// Words for its health: "badly hurt".
fn condition_for(creature: entity, viewer: entity) -> String;

/// Teaches it a spell.
fn add_spell(creature: entity, spell: entity);

/// Makes it forget a spell.
fn remove_spell(creature: entity, spell: entity) -> bool;

/// Ends a lasting effect early.
fn fade(effect: entity, subject: entity);

/// Its id.
fn get id(thing: entity) -> String;

/// `room`, `item`, `mobile`, `exit`, `detail`, `entity`, `spell` or `world`.
fn get kind(thing: entity) -> String;

/// What it is a copy of, or itself.
fn get original(thing: entity) -> entity;

/// The room that it is in, or `()`.
fn get room(thing: entity) -> entity;

/// What holds it, or `()`.
fn get holder(thing: entity) -> entity;

/// `"sitting"`, `"lying"` or `"standing"` on its seat, or `()`.
fn get posture(thing: entity) -> ?;

/// What an item is under, or `()`.
fn get under(thing: entity) -> entity;

/// What an item is behind, or `()`.
fn get behind(thing: entity) -> entity;

/// Whether a creature can get in or on an item.
fn get enterable(thing: entity) -> bool;

/// Whether a creature can get in or on an item.
fn set enterable(thing: entity, value: bool);

/// Whether an item moves with whoever steers it.
fn get vehicle(thing: entity) -> bool;

/// Whether an item moves with whoever steers it.
fn set vehicle(thing: entity, value: bool);

/// Whether sight and light pass through an item.
fn get transparent(thing: entity) -> bool;

/// Whether sight and light pass through an item.
fn set transparent(thing: entity, value: bool);

/// The items that it holds.
fn get items(thing: entity) -> Array;

/// The creatures in a room, or in or on an item.
fn get mobiles(thing: entity) -> Array;

/// Its limbs or pieces.
fn get parts(thing: entity) -> Array;

/// A room's exits.
fn get exits(thing: entity) -> Array;

/// What a creature wears.
fn get worn(thing: entity) -> Array;

/// What a creature wields.
fn get wielded(thing: entity) -> Array;

/// An exit's direction, or `()`. It is the English id in every language: `north`, `southwest`, `up`, `in` and so on.
fn get direction(thing: entity) -> String;

/// An exit's door, or `()`.
fn get door(thing: entity) -> entity;

/// Whether someone plays it.
fn get is_player(thing: entity) -> bool;

/// The code of a creature's language.
fn get language(thing: entity) -> String;

/// What a creature is doing, as an English id: `idle`, `moving`, `attacking`, `dead` and so on.
fn get activity(thing: entity) -> String;

/// The target of what a creature is doing, or last did.
fn get target(thing: entity) -> entity;

/// A creature's enemies.
fn get enemies(thing: entity) -> Array;

/// Those whose blows are coming at a creature.
fn get attackers(thing: entity) -> Array;

/// The kind of a creature's attack, or of its last: `plain`, `quick`, `heavy`, `feint`, `riposte` or `throw`.
fn get move(thing: entity) -> String;

/// What a creature has left to spend on moves, or `()` if it never tires.
fn get breath(thing: entity) -> int;

/// Whoever is open to the creature's riposte, or `()`.
fn get opening(thing: entity) -> entity;

/// Whether a creature has given in.
fn get surrendered(thing: entity) -> bool;

/// The limbs that a creature cannot use just now.
fn get disabled_limbs(thing: entity) -> Array;

/// Whether a player's present move was made for them, in real time.
fn get is_automatic(thing: entity) -> bool;

/// Whether nothing can attack a creature or hurt it.
fn get invulnerable(thing: entity) -> bool;

/// Makes a creature so, or no longer so.
fn set invulnerable(thing: entity, value: bool);

/// How many pieces of ammunition a thing is.
fn get rounds(thing: entity) -> int;

/// Sets how many pieces of ammunition a thing is.
fn set rounds(thing: entity, value: int);

/// All the weapons that a creature can use, wielded ones first.
fn get weapons(thing: entity) -> Array;

/// The limbs that a creature can fight with.
fn get natural_weapons(thing: entity) -> Array;

/// The weapon of what a creature is doing, or last did.
fn get weapon(thing: entity) -> entity;

/// The spells that a creature knows.
fn get spells(thing: entity) -> Array;

/// Everyone who has joined.
fn get players(thing: entity) -> Array;

/// Whether a server runs the world.
fn get hosted(thing: entity) -> bool;

/// A room's area, or `()`.
fn get area(thing: entity) -> entity;

/// A room's area, then that area's, and so on outwards.
fn get areas(thing: entity) -> Array;

/// The turns that have ended.
fn get turn(thing: entity) -> int;

/// The turns that a scene has lasted.
fn get turns(thing: entity) -> int;

/// Whether a scene has begun and not ended.
fn get happening(thing: entity) -> bool;

/// Whether a scene has ever ended.
fn get happened(thing: entity) -> bool;

/// The units since the start.
fn get time(thing: entity) -> int;

/// Whether a room needs a light.
fn get dark(thing: entity) -> bool;

/// Whether a room needs a light.
fn set dark(thing: entity, value: bool);

/// Whether an item gives light.
fn get light(thing: entity) -> bool;

/// Whether an item gives light.
fn set light(thing: entity, value: bool);

/// Whether an item is switched on.
fn get on(thing: entity) -> bool;

/// Whether an item is switched on.
fn set on(thing: entity, value: bool);

/// Whether an item has yet to be found.
fn get hidden(thing: entity) -> bool;

/// Whether an item has yet to be found.
fn set hidden(thing: entity, value: bool);

/// The creature that a creature goes everywhere with, or `()`.
fn get follows(thing: entity) -> ?;

/// The creature that a creature goes everywhere with, or `()`.
fn set follows(thing: entity, value: ?);

/// The part of a dialogue that a player is at, or `()`.
fn get dialogue(thing: entity) -> ?;

/// The part of a dialogue that a player is at, or `()`.
fn set dialogue(thing: entity, value: ?);

/// The liquid in a vessel, or `()`.
fn get liquid(thing: entity) -> ?;

/// The liquid in a vessel, or `()`.
fn set liquid(thing: entity, value: ?);

/// The measures of liquid in a vessel.
fn get amount(thing: entity) -> int;

/// The measures of liquid in a vessel.
fn set amount(thing: entity, value: int);

/// The most measures that a vessel holds.
fn get capacity(thing: entity) -> int;

/// The most measures that a vessel holds.
fn set capacity(thing: entity, value: int);

/// What a rope is tied to, or the ropes that are tied to a thing.
fn get tied(thing: entity) -> array;

/// Whether a creature carries out orders.
fn get obeys(thing: entity) -> bool;

/// Whether a creature carries out orders.
fn set obeys(thing: entity, value: bool);

/// A creature's purse, or what an item adds to one.
fn get money(thing: entity) -> int;

/// A creature's purse, or what an item adds to one.
fn set money(thing: entity, value: int);

/// What an item costs.
fn get price(thing: entity) -> int;

/// What an item costs.
fn set price(thing: entity, value: int);

/// A player's score.
fn get score(thing: entity) -> int;

/// A player's score.
fn set score(thing: entity, value: int);

/// Whether an item or an exit is closed.
fn get closed(thing: entity) -> bool;

/// Whether an item or an exit is closed.
fn set closed(thing: entity, value: bool);

/// Whether an item or an exit is locked.
fn get locked(thing: entity) -> bool;

/// Whether an item or an exit is locked.
fn set locked(thing: entity, value: bool);

/// Whether an item cannot be taken.
fn get fixed(thing: entity) -> bool;

/// Whether an item cannot be taken.
fn set fixed(thing: entity, value: bool);

/// Whether a creature takes what it is given.
fn get accepts_gifts(thing: entity) -> bool;

/// Whether a creature takes what it is given.
fn set accepts_gifts(thing: entity, value: bool);

/// Whether all players are a creature's enemies.
fn get hostile(thing: entity) -> bool;

/// Whether all players are a creature's enemies.
fn set hostile(thing: entity, value: bool);

/// The units from a creature's death to its return, or `()`.
fn get respawn(thing: entity) -> ?;

/// The units from a creature's death to its return, or `()`.
fn set respawn(thing: entity, value: ?);

/// Whether the world's time runs while the player thinks.
fn get real_time(thing: entity) -> bool;

/// Whether the world's time runs while the player thinks.
fn set real_time(thing: entity, value: bool);

/// The milliseconds in one of the world's units.
fn get unit_ms(thing: entity) -> int;

/// The milliseconds in one of the world's units.
fn set unit_ms(thing: entity, value: int);

/// A creature's hit points.
fn get hp(thing: entity) -> int;

/// A creature's hit points.
fn set hp(thing: entity, value: int);

/// A creature's most hit points.
fn get max_hp(thing: entity) -> int;

/// A creature's most hit points.
fn set max_hp(thing: entity, value: int);

/// A creature's mana.
fn get mp(thing: entity) -> int;

/// A creature's mana.
fn set mp(thing: entity, value: int);

/// A creature's most mana.
fn get max_mp(thing: entity) -> int;

/// A creature's most mana.
fn set max_mp(thing: entity, value: int);

/// An item's own weight.
fn get weight(thing: entity) -> int;

/// An item's own weight.
fn set weight(thing: entity, value: int);

/// An item's volume.
fn get volume(thing: entity) -> int;

/// An item's volume.
fn set volume(thing: entity, value: int);

/// The room that an exit leads to.
fn get destination(thing: entity) -> entity;

/// The room that an exit leads to.
fn set destination(thing: entity, value: entity);

/// The creature that a player steers, or `()`.
fn get steered(thing: entity) -> ?;

/// The player who steers a creature, or `()`.
fn get steerer(thing: entity) -> ?;

/// The room that a player watches, or `()`.
fn get watched(thing: entity) -> ?;

/// Whether turn-based time runs on until the player has an offer or a creature to steer.
fn get stands_by(thing: entity) -> bool;

/// Whether turn-based time runs on until the player has an offer or a creature to steer.
fn set stands_by(thing: entity, value: bool);

/// Who dealt the blow that a creature is dying or dead of, or `()`.
fn get killer(thing: entity) -> ?;

/// Whether leaving now would be an escape from a fight.
fn get is_fighting(thing: entity) -> bool;

/// Whether a body is out of play until its player comes back.
fn get is_away(thing: entity) -> bool;

/// Whether a moderator has muted a player.
fn get is_muted(thing: entity) -> bool;

/// What a player is on a server: "player", "builder", "moderator" or "operator".
fn get role(thing: entity) -> String;

/// The bodies of all of a server's players, present or not.
fn get characters(thing: entity) -> Array;

/// Whether resets leave it alone, with all that it holds.
fn get lasting(thing: entity) -> bool;

/// Whether resets leave it alone, with all that it holds.
fn set lasting(thing: entity, value: bool);

/// The enemy that a creature attacks ahead of any other, or `()`.
fn get focus(thing: entity) -> ?;

/// The enemy that a creature attacks ahead of any other, or `()`.
fn set focus(thing: entity, value: ?);

/// What a creature sells copies of.
fn get wares(thing: entity) -> Array;

/// Whether a creature buys things.
fn get buys(thing: entity) -> bool;

/// The names of a creature's skills and stats that are set.
fn get skills(thing: entity) -> Array;

/// The things that a creature sells as themselves, each once.
fn get second_hand(thing: entity) -> Array;

/// The things that a creature sells as themselves, each once.
fn set second_hand(thing: entity, value: Array);

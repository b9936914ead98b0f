//! Functions that speak to players, and ask them questions.

use std::rc::Rc;

use ager_engine::emphasis::{BOLD, ITALIC, emphasised};
use ager_engine::game::Unanswered;
use ager_engine::message::{Argument, Event, Message};
use ager_engine::narration::Determiner;
use ager_engine::output::{ImagePlace, Media, Piece, Style};
use ager_engine::{EntityId, Game, Kind, Value, limits};
use rhai::{Dynamic, Engine, Map};

use super::values::{Thing, to_value};
use crate::sandbox::costs::{charge_names, charge_narration, charge_output, within_a_line};
use crate::sandbox::{Guard, Outcome, with_game};

pub fn register(engine: &mut Engine, guard: &Rc<Guard>) {
    let guard = Rc::clone(guard);
    engine
        .register_fn("tell", |thing: Thing, text: Dynamic| {
            with_game(|game| tell(game, thing.0, &text, "plain"))
        })
        .register_fn("tell", |thing: Thing, text: Dynamic, style: &str| {
            with_game(|game| tell(game, thing.0, &text, style))
        })
        .register_fn("report", |actor: Thing, key: &str| {
            with_game(|game| report(game, actor.0, key, &Map::new(), false))
        })
        .register_fn("report", |actor: Thing, key: &str, blanks: Map| {
            with_game(|game| report(game, actor.0, key, &blanks, false))
        })
        .register_fn("ask", move |player: Thing, question: Dynamic| {
            with_game(|game| ask(game, &guard, player.0, &question))
        })
        .register_fn("bold", |text: &str| emphasised(text, BOLD))
        .register_fn("italic", |text: &str| emphasised(text, ITALIC))
        .register_fn("pause", |player: Thing| with_game(|game| game.emit(player.0, Piece::Pause)))
        .register_fn("clear_screen", |player: Thing| {
            with_game(|game| game.emit(player.0, Piece::ClearScreen))
        })
        .register_fn("show_image", |player: Thing, file: &str| show_image(player, file, None))
        .register_fn("show_image", |player: Thing, file: &str, description: Dynamic| {
            let description = with_game(|game| text_for(game, player.0, &description))?;
            charge_output(1, description.len())
                .map(|()| show_image(player, file, Some(description)))
        })
        .register_fn("play_sound", |player: Thing, file: &str| {
            send(player, Media::Sound { file: within_a_line(file).into(), repeats: Some(0) })
        })
        .register_fn("loop_sound", |player: Thing, file: &str| {
            send(player, Media::Sound { file: within_a_line(file).into(), repeats: None })
        })
        .register_fn("stop_sounds", |player: Thing| send(player, Media::Silence { file: None }))
        .register_fn("show_room", |player: Thing| {
            with_game(|game| game.narrator().show_room(player.0))
        })
        .register_fn("description_for", |thing: Thing, viewer: Thing| {
            with_game(|game| game.narrator().description(viewer.0, thing.0))
        });
    for (name, determiner) in [
        ("name_for", Determiner::None),
        ("the_name_for", Determiner::Definite),
        ("a_name_for", Determiner::Indefinite),
    ] {
        engine.register_fn(name, move |thing: Thing, viewer: Thing| {
            with_game(|game| game.narrator().name(viewer.0, thing.0, determiner))
        });
    }
}

fn send(player: Thing, media: Media) {
    with_game(|game| game.present(player.0, media));
}

fn show_image(player: Thing, file: &str, description: Option<String>) {
    let file = within_a_line(file).into();
    send(player, Media::Image { file, place: ImagePlace::Inline, description });
}

/// A text is a string, or a map from language codes to strings.
pub fn text_for(game: &Game, reader: EntityId, text: &Dynamic) -> Outcome<String> {
    let chosen = text.read_lock::<Map>().map(|translations| {
        let languages = [game.world.language_of(reader), game.world.definition().about.language];
        let translation = languages.iter().find_map(|language| translations.get(language.code()));
        translation.or(translations.values().next()).cloned().unwrap_or_default()
    });
    let text = chosen.as_ref().unwrap_or(text);
    if text.is_string() {
        Ok(text.to_string())
    } else {
        Err("a text must be a string, or a map of strings by language".into())
    }
}

/// A creature reads it alone. For a room or a thing, everyone there does; for the world, everyone.
fn tell(game: &mut Game, entity: EntityId, text: &Dynamic, style: &str) -> Outcome<()> {
    let names = || Style::NAMED.map(|entry| entry.0).join(", ");
    let style = Style::named(style)
        .ok_or_else(|| format!("`{style}` is not a style; these are: {}", names()))?;
    let readers = match game.world.kind(entity) {
        Kind::Mobile => vec![entity],
        Kind::World => game.world.players(),
        _ => game
            .world
            .rooms_of(entity)
            .into_iter()
            .flat_map(|room| game.world.players_in(room))
            .collect(),
    };
    for reader in readers {
        let text = text_for(game, reader, text)?;
        charge_output(1, text.len())?;
        game.narrator().tell_text(reader, style, &text);
    }
    Ok(())
}

/// Narrates one of the world's messages, each observer reading it from their own viewpoint.
pub fn report(
    game: &mut Game,
    actor: EntityId,
    key: &str,
    blanks: &Map,
    is_spoken: bool,
) -> Outcome<()> {
    let definition = game.world.definition();
    let exists = |key: &str| definition.message(definition.about.language, key).is_some();
    let has_viewpoints =
        ["actor", "target", "others"].iter().any(|viewpoint| exists(&format!("{key}.{viewpoint}")));
    if !has_viewpoints && !exists(key) {
        return Err(format!("there is no message `{key}`, `{key}.actor` or `{key}.others`").into());
    }
    let (mut event, mut message) =
        (Event::new(key.to_owned(), actor), Message::new(key.to_owned()).with("actor", actor));
    let arguments = arguments(blanks)?;
    if has_viewpoints {
        let bytes = arguments.iter().map(|(_, argument)| length(argument)).sum();
        charge_narration(game, actor, bytes)?;
    }
    for (name, argument) in arguments {
        if let (Argument::Entity(target), "target") = (&argument, name.as_str()) {
            event = event.aimed_at(*target);
        }
        event = event.with(name.clone(), argument.clone());
        message = message.with(name, argument);
    }
    if has_viewpoints {
        game.narrator().narrate(&if is_spoken { event.spoken() } else { event });
    } else {
        game.narrator().tell(actor, Style::Action, &message);
    }
    Ok(())
}

/// Roughly, in bytes, once it is put into words.
fn length(argument: &Argument) -> usize {
    const A_NAME: usize = 64;
    match argument {
        Argument::Text(text) => text.len(),
        Argument::Entities(entities) => A_NAME * entities.len(),
        _ => 0,
    }
}

pub fn message_of(key: &str, blanks: &Map) -> Outcome<Message> {
    let blank = Message::new(key.to_owned());
    Ok(arguments(blanks)?
        .into_iter()
        .fold(blank, |message, (name, argument)| message.with(name, argument)))
}

fn arguments(blanks: &Map) -> Outcome<Vec<(String, Argument)>> {
    let argument = |blank: &Dynamic| {
        Outcome::Ok(match to_value(blank)? {
            Value::Entity(entity) => Argument::Entity(entity),
            Value::List(parts) => {
                charge_names(parts.len())?;
                Argument::Entities(Value::List(parts).entities())
            }
            _ => {
                let text = blank.to_string();
                charge_output(1, text.len())?;
                Argument::Text(text)
            }
        })
    };
    blanks.iter().map(|(name, blank)| Ok((name.to_string(), argument(blank)?))).collect()
}

fn ask(game: &mut Game, guard: &Guard, player: EntityId, question: &Dynamic) -> Outcome<String> {
    let question = text_for(game, player, question)?;
    game.ask(player, &question).map_err(|reason| match reason {
        Unanswered::Pending => guard.halt(),
        Unanswered::NotTheirStep => {
            "only the player whose command or arrival is running can be asked".into()
        }
        Unanswered::TooMany => {
            format!("one command can ask at most {} questions", limits::QUESTIONS).into()
        }
    })
}

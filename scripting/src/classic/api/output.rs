//! Writing to players, narrating to rooms, and the names and descriptions of things.

use ager_engine::language::capitalise;
use ager_engine::narration::Determiner;
use ager_engine::output::{Piece, Style};
use ager_engine::{EntityId, Kind};

use super::{Call, Member, done};
use crate::classic::java::{Evaluated, Java};

/// Scripts splice colour codes into their text. Each style's is a noncharacter, which typed text
/// never contains.
const FIRST_COLOUR_CODE: u32 = 0xFDD1;

pub const MEMBERS: &[Member] = &[
    ("Mobile", "getIO, getClient", |call| {
        let creature = call.me()?;
        Ok(if call.world().is_player(creature) { Java::Client(creature) } else { Java::Null })
    }),
    ("Mobile, World, InputOutputClient", "write, escribir", |call| write(call, None, 0)),
    (
        "Mobile",
        "writeAction, writeDenial, writeInformation, writeStory, writeDescription, writeImportant, writeError",
        |call| write(call, Style::named(call.name.trim_start_matches("write")), 0),
    ),
    ("Mobile", "writeWithTemplate", |call| write(call, Style::named(call.text(0)?), 1)),
    ("InputOutputClient", "getColorCode", |call| {
        let index = Style::NAMED.iter().position(|(name, _)| {
            call.text(0).is_ok_and(|wanted| wanted.eq_ignore_ascii_case(name))
        });
        done(char::from_u32(FIRST_COLOUR_CODE + index.unwrap_or(0) as u32).map(String::from))
    }),
    ("Mobile, InputOutputClient", "waitKeyPress", |call| emit(call, Piece::Pause)),
    ("Mobile, InputOutputClient", "clearScreen, borrarPantalla", |call| {
        emit(call, Piece::ClearScreen)
    }),
    ("Room, Item", "informAction, reportAction", |call| {
        // The list of further objects may be left out.
        let first_text: usize = if call.arguments.len() == 6 { 2 } else { 3 };
        let text = |index: usize| call.text(first_text + index).ok();
        let includes_source = call.flag(call.arguments.len().wrapping_sub(1))?;
        narrate(call, first_text == 3, [text(2).filter(|_| includes_source), text(1), text(0)])
    }),
    ("Room, Item", "informActionAuto, reportActionAuto", |call| {
        let has_objects = call.text(2).is_err();
        let text = Some(call.text(2 + usize::from(has_objects))?);
        let includes_source = call.flag(call.arguments.len() - 1)?;
        narrate(call, has_objects, [text.filter(|_| includes_source), text, text])
    }),
    ("Mobile", "showInventory", |call| {
        call.game.show_inventory(call.me()?);
        done(())
    }),
    ("Room, Item, Mobile", "getDescription", |call| {
        done(call.game.description(call.viewer(), call.me()?))
    }),
    ("Item, Mobile", "getSingName, getOutputNameOnly", |call| name(call, Determiner::None)),
    ("Item, Mobile", "constructName2OneItem, getOutputNameThe", |call| {
        name(call, Determiner::Definite)
    }),
    ("Item, Mobile", "getOutputNameA", |call| name(call, Determiner::Indefinite)),
];

fn name(call: &mut Call, determiner: Determiner) -> Evaluated {
    done(call.game.name(call.viewer(), call.me()?, determiner))
}

fn emit(call: &mut Call, piece: Piece) -> Evaluated {
    call.game.emit(call.me()?, piece);
    done(())
}

fn colour(code: char) -> Option<Style> {
    Style::NAMED.get(u32::from(code).checked_sub(FIRST_COLOUR_CODE)? as usize).map(|entry| entry.1)
}

/// The text is argument `index`. Nothing ends its line but the script itself.
fn write(call: &mut Call, style: Option<Style>, index: usize) -> Evaluated {
    let (receiver, text) = (call.me()?, call.printed(index)?);
    let readers = if call.world().kind(receiver) == Kind::World {
        call.world().players()
    } else {
        vec![receiver]
    };
    let current = &call.host.context.style;
    for stretch in text.split_inclusive(|letter| colour(letter).is_some()) {
        let words = stretch.trim_end_matches(|letter| colour(letter).is_some());
        for reader in readers.iter().filter(|_| !words.is_empty()) {
            call.game.emit(*reader, Piece::Span(style.unwrap_or(current.get()), words.to_owned()));
        }
        stretch.chars().next_back().and_then(colour).into_iter().for_each(|next| current.set(next));
    }
    done(())
}

/// `texts` are for the source, the target and everyone else. `$1`, `$2`... name the entities.
fn narrate(call: &mut Call, has_objects: bool, texts: [Option<&str>; 3]) -> Evaluated {
    let mut entities = vec![call.optional_entity(0), call.optional_entity(1)];
    let objects = call
        .arguments
        .get(2)
        .filter(|_| has_objects)
        .and_then(|objects| objects.elements(call.world()));
    entities.extend(
        objects
            .into_iter()
            .flatten()
            .map(|object| if let Java::Entity(entity) = object { Some(entity) } else { None }),
    );
    for room in call.world().rooms_of(call.me()?) {
        for reader in call.game.players_in(room) {
            let viewpoint =
                entities[..2].iter().position(|party| *party == Some(reader)).unwrap_or(2);
            if let Some(text) = texts[viewpoint] {
                let text = fill(call, reader, text, &entities);
                call.game.tell_text(reader, Style::Action, &text);
            }
        }
    }
    done(())
}

fn fill(
    call: &mut Call,
    reader: EntityId,
    template: &str,
    entities: &[Option<EntityId>],
) -> String {
    let template = template.replace(|letter| colour(letter).is_some(), "");
    let mut stretches = template.split('$');
    let mut text = stretches.next().unwrap_or_default().to_owned();
    for stretch in stretches {
        let number = stretch.chars().next().and_then(|digit| digit.to_digit(10));
        match number.and_then(|number| *entities.get((number as usize).checked_sub(1)?)?) {
            Some(entity) => {
                let name = call.game.name(reader, entity, Determiner::Definite);
                call.world().language_of(reader).get().append(&mut text, &name);
                text.push_str(&stretch[1..]);
            }
            None => text.extend(["$", stretch]),
        }
    }
    capitalise(&text)
}

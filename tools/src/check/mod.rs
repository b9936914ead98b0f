//! `ager check`: what stops a world from loading, and then the lints, which play never runs.

mod access;
mod classic_scripts;
mod json;
mod locks;
mod media;
mod mentions;
mod messages;
mod rooms;
mod score;
mod skills;
mod title_page;
mod translations;
mod voice;
mod weapons;

use std::sync::Arc;

use ager_editor_format::{Files, is_library};
use ager_engine::source::{Code, Diagnostic};
use ager_engine::{Definition, World};
use ager_session::{Findings, NO_PLAYER, Platform, Reading};

pub use self::json::json_document;

use self::mentions::Mentions;

/// Without `files`, images and sounds are not looked for.
pub fn examine(mut read: Reading, files: Option<&dyn Files>) -> Findings {
    read.check_scripts();
    if let Some(definition) = &read.definition {
        classic_scripts::explain_calls_to_native(definition, &mut read.diagnostics);
        let mut warnings = lint(definition, &read.diagnostics, read.platform);
        excuse_unused_functions(&mut warnings, &read);
        read.diagnostics.extend(warnings);
        if let Some(files) = files {
            read.diagnostics.extend(for_a_page(definition, files));
        }
    }
    Findings::new(read.sources, read.diagnostics)
}

/// What is wrong with the world's images, sounds and style sheets.
pub fn for_a_page(definition: &Definition, files: &dyn Files) -> Vec<Diagnostic> {
    [media::unservable(definition, files), title_page::unusable(definition, files)].concat()
}

/// A misspelt call leaves its function unused, and a world need not use all that a library offers.
fn excuse_unused_functions(warnings: &mut Vec<Diagnostic>, read: &Reading) {
    let has_lost_call =
        read.diagnostics.iter().chain(&*warnings).any(|one| one.code == Code::UnknownFunction);
    warnings.retain(|warning| {
        let place = || warning.span.and_then(|span| read.sources.locate(span));
        let is_stock = || place().is_some_and(|at| is_library(at.file));
        match warning.code {
            Code::UnusedFunction => !has_lost_call && !is_stock(),
            Code::UnknownVariable => !is_stock(),
            _ => true,
        }
    });
}

fn lint(
    definition: &Arc<Definition>,
    mistakes: &[Diagnostic],
    platform: Platform,
) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    if definition.model().is_none() {
        let warning = Diagnostic::warning(None, NO_PLAYER).code(Code::NoPlayer);
        warnings.push(warning.help("name a mobile in its `<PlayerList>`"));
    }
    // Whatever seems to be missing may be in the file that could not be read.
    if mistakes.iter().any(|mistake| mistake.is_error() && mistake.code == Code::Unreadable) {
        return warnings;
    }
    let world = World::new(Arc::clone(definition), 0);
    warnings.extend(classic_scripts::lint(definition));
    let mentions = Mentions::of(&world, mistakes.iter().chain(&warnings));
    warnings.extend(ager_scripting::lint(definition, platform));
    warnings.extend(rooms::unreachable(&world, &mentions));
    warnings.extend(locks::without_keys(&world, &mentions));
    warnings.extend(weapons::unusable(&world, &mentions));
    warnings.extend(skills::misspelt(&world, &mentions));
    warnings.extend(score::points_without_maximum(&world));
    warnings.extend(messages::misspelt(definition, &mentions));
    warnings.extend(translations::missing(definition));
    warnings.extend(voice::unavailable(definition));
    warnings
}

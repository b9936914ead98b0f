//! Entities whose scripts hear all that the world's does, so that libraries can share a hook.

use ager_engine::hooks::Reply;
use ager_engine::{EntityId, Game, Value};
use rustc_hash::FxHashMap;

use super::Native;

impl Native {
    /// Those that have this function, in the order in which they are written.
    pub(super) fn globals_with(&self, name: &str) -> &[EntityId] {
        let definition = &self.context.definition;
        if definition.globals.is_empty() {
            return &[];
        }
        let index = self.context.globals.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            for &global in &definition.globals {
                let scripts = definition.entity(global).scripts.iter();
                for script in scripts.filter(|script| super::is_native(definition, **script)) {
                    for name in self.host().compiled(*script).functions.keys() {
                        let owners = index.entry(name.clone()).or_default();
                        owners.extend((!owners.contains(&global)).then_some(global));
                    }
                }
            }
            index
        });
        index.get(name).map_or(&[], Vec::as_slice)
    }

    /// Like `tell_each`, for owners that begin with the world. The global entities follow that.
    pub(super) fn announce(
        &self,
        game: &mut Game,
        owners: &[EntityId],
        name: &str,
        arguments: &[Value],
    ) -> Reply {
        match (self.globals_with(name), owners.split_at_checked(1)) {
            ([], _) | (_, None) => self.tell_each(game, owners, name, arguments),
            (globals, Some((world, rest))) => {
                self.tell_each(game, &[world, globals, rest].concat(), name, arguments)
            }
        }
    }
}

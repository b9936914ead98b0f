//! The manual's lists of verbs and messages, which are made from the engine's languages.

use std::collections::BTreeSet;

use ager_engine::language::LanguageId;
use ager_engine::verbs::built_in;

use crate::support::assert_page_is;

const LANGUAGE_FILES: [&str; 2] =
    [include_str!("../../engine/languages/en.txt"), include_str!("../../engine/languages/es.txt")];

const NOTICE: &str = "<!-- Made from engine/languages/ by \
    `AGER_BLESS=1 cargo test --test suite generated_pages::`. Edit those files. -->";

const ABOUT_VERBS: &str = "# Verbs

Everything that players can type, in English and Spanish. Search this page for a word, to find the id
that an [`<answer to>`](worlds.md#answer), a [hook](scripting.md#hooks) or `act` needs. If the word is
not here, [add a verb](worlds.md#verb).

Each line is [grammar](worlds.md#grammar): `a|b` is either word, `[a]` may be left out, and `{thing}` is
something that the player names. Spanish verbs are also understood [in other forms](languages.md#verb-forms),
such as *coge* and *cógelo*. Catalan, Galician and Esperanto have the same ids. A line with a mark is only for worlds
that have what it names: (places) is [seats, vehicles or covers](places.md), and (company) other players.";

const ABOUT_MESSAGES: &str = "# Messages

Everything that ager says to players, in English and Spanish. Search this page for a few words of a
sentence, and [replace it](worlds.md#message) by its key:
`<message key=\"go.no-exit\">The fog turns you back.</message>`.

A key that ends in `.actor` is for whoever acts, `.target` for whoever is acted on, and `.others` for
onlookers. `||` separates wordings that take turns. [Languages](languages.md#messages) explains the
blanks, such as `{the item}`. To change the person or tense of them all, see [Text](text.md).";

/// The `name = value` lines in one section of a language file.
fn entries(file: &'static str, section: &str) -> Vec<(&'static str, &'static str)> {
    let lines = file.lines().skip_while(|line| *line != section).skip(1);
    let lines =
        lines.take_while(|line| !line.starts_with('[')).filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" = ")).collect()
}

/// A table's English and Spanish cells, with every line that the section has for this id.
fn typed(section: &str, id: &str) -> String {
    let cells = LANGUAGE_FILES.map(|file| {
        let own = entries(file, section)
            .into_iter()
            .filter(|entry| entry.0.split(' ').next() == Some(id));
        let lines = own.flat_map(|(key, lines)| {
            let mark = &key[id.len()..];
            lines.split(';').map(move |line| format!("`{}`{mark}", line.trim().replace('|', "\\|")))
        });
        lines.collect::<Vec<_>>().join("<br>")
    });
    cells.join(" | ")
}

fn verb_table(is_core: bool, phases: &[&str]) -> String {
    let mut verbs: Vec<_> = built_in().iter().filter(|verb| verb.is_core() == is_core).collect();
    verbs.sort_by_key(|verb| verb.id);
    let rows = verbs.into_iter().map(|verb| {
        let hooks: Vec<_> = phases.iter().map(|phase| format!("`{phase}_{}`", verb.id)).collect();
        format!("| `{}` | {} | {} |", verb.id, typed("[grammar]", verb.id), hooks.join("<br>"))
    });
    format!("| Id | English | Spanish | Hooks |\n|---|---|---|---|\n{}", one_a_line(rows))
}

fn word_table<'a>(section: &str, ids: impl Iterator<Item = &'a str>) -> String {
    let rows = ids.map(|id| format!("| `{id}` | {} |", typed(section, id)));
    format!("| Id | English | Spanish |\n|---|---|---|\n{}", one_a_line(rows))
}

fn one_a_line(rows: impl Iterator<Item = String>) -> String {
    rows.collect::<Vec<_>>().join("\n")
}

#[test]
fn the_page_of_verbs_has_all_their_grammar() {
    let grammar = LANGUAGE_FILES.into_iter().flat_map(|file| entries(file, "[grammar]"));
    let mut requests: BTreeSet<_> = grammar.filter_map(|entry| entry.0.split(' ').next()).collect();
    requests.retain(|id| built_in().iter().all(|verb| verb.id != *id));
    let directions = entries(LANGUAGE_FILES[0], "[directions]").into_iter().map(|entry| entry.0);
    let paragraphs = [
        ABOUT_VERBS,
        NOTICE,
        "## Core verbs",
        "A world can add words to these, and prevent or follow them. \
         [Scripting](scripting.md#core-verbs) gives their hooks' arguments.",
        &verb_table(true, &["before", "report", "after"]),
        "## Everyday verbs",
        "A `do_` hook replaces [what one of these does](adventures.md#everyday-verbs).",
        &verb_table(false, &["before", "do", "report", "after"]),
        "## Directions",
        "Any one of these words is a command by itself, for the verb `go`.",
        &word_table("[directions]", directions),
        "## Commands about the game",
        "These are no actions in the story, and have no hooks. The English ones for \
         [undo and saves](playing.md#undo-and-saves) work in every language.",
        &word_table("[grammar]", requests.into_iter()),
    ];
    assert_page_is("docs/verbs.md", &(paragraphs.join("\n\n") + "\n"));
}

#[test]
fn the_page_of_messages_has_every_key_with_its_text() {
    let languages = ["en", "es"].map(|code| LanguageId::from_code(code).unwrap().get());
    let keys: BTreeSet<_> = languages[0].message_keys().collect();
    let rows = keys.into_iter().map(|key| {
        let cells = languages.map(|language| {
            let text = language.message(key).unwrap();
            text.replace('|', "\\|").replace('*', "\\*").replace('<', "&lt;")
        });
        format!("| `{key}` | {} |", cells.join(" | "))
    });
    let table = format!("| Key | English | Spanish |\n|---|---|---|\n{}\n", one_a_line(rows));
    assert_page_is("docs/messages.md", &[ABOUT_MESSAGES, NOTICE, &table].join("\n\n"));
}

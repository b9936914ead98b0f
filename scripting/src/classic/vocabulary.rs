//! The words that classic scripts expect: AGE's aliases, and the verbs that a world's scripts name.

use ager_engine::Definition;
use ager_engine::definition::{Direction, ScriptUse};
use ager_engine::language::fold;

use super::Context;
use crate::beanshell::syntax::Literal;
use crate::beanshell::{self, Token, TokenKind};
use rustc_hash::FxHashMap;

pub struct Dialect {
    pub go: &'static str,
    pub say: &'static str,
    /// AGE's word for each `Direction`, then what else the player may type for it.
    directions: [&'static str; 12],
    /// What scripts see, and the words that become it.
    aliases: &'static [(&'static str, &'static str)],
    /// Verbs with a particle, and what scripts see for each.
    pub phrasal: &'static [(&'static str, &'static str)],
    /// For each of ager's verbs, AGE's verb and the word between its two objects.
    plain: &'static [(&'static str, &'static str, &'static str)],
}

const ENGLISH: Dialect = Dialect {
    go: "go",
    say: "say",
    directions: [
        "north north n",
        "south south s",
        "west west w",
        "east east e",
        "northwest northwest nw",
        "northeast northeast ne",
        "southwest southwest sw",
        "southeast southeast se",
        "up u",
        "down d",
        "inside enter",
        "out exit",
    ],
    aliases: &[
        ("inventory", "i"),
        ("go", "walk flee"),
        ("look", "see examine ex x l"),
        ("wait", "z"),
        ("take", "get remove extract"),
        ("attack", "kill"),
        ("say hello", "greet"),
    ],
    phrasal: &[
        ("pick_up", "take"),
        ("take_out", "take"),
        ("take_off", "take_off"),
        ("take_up", "take_up"),
        ("put_down", "put_down"),
    ],
    plain: &[
        ("look", "look", ""),
        ("examine", "look", ""),
        ("go", "go", ""),
        ("take", "take", "from"),
        ("drop", "drop", ""),
        ("put", "put", "in"),
        ("give", "give", "to"),
        ("open", "open", ""),
        ("close", "close", ""),
        ("lock", "close", "with"),
        ("unlock", "open", "with"),
        ("wear", "wear", ""),
        ("remove", "unwear", ""),
        ("wield", "wield", ""),
        ("unwield", "unwield", ""),
        ("inventory", "inventory", ""),
        ("say", "say", "to"),
        ("wait", "wait", ""),
        ("attack", "attack", "with"),
        ("block", "block", "with"),
        ("dodge", "dodge", ""),
        ("cast", "cast", "on"),
        ("spells", "spells", ""),
        ("suicide", "suicide", ""),
    ],
};

const SPANISH: Dialect = Dialect {
    go: "ir",
    say: "decir",
    directions: [
        "norte norte n",
        "sur sur s",
        "oeste oeste o",
        "este este e",
        "noroeste noroeste no",
        "nordeste nordeste noreste ne",
        "suroeste suroeste sudoeste so",
        "sudeste sudeste sureste se",
        "arriba subir",
        "abajo bajar",
        "dentro entrar",
        "fuera salir",
    ],
    aliases: &[
        ("inventario", "i"),
        ("ir", "caminar huir"),
        ("mirar", "ver examinar ex x m"),
        ("esperar", "z"),
        ("coger", "tomar sacar quitar extraer"),
        ("poner", "meter"),
        ("blandir", "empuñar desenvainar desenfundar"),
        ("enfundar", "envainar"),
        ("atacar", "matar asesinar"),
        ("decir hola", "saludar"),
    ],
    phrasal: &[],
    plain: &[
        ("look", "mirar", ""),
        ("examine", "mirar", ""),
        ("go", "ir", ""),
        ("take", "coger", "de"),
        ("drop", "dejar", ""),
        ("put", "poner", "en"),
        ("give", "dar", "a"),
        ("open", "abrir", ""),
        ("close", "cerrar", ""),
        ("lock", "cerrar", "con"),
        ("unlock", "abrir", "con"),
        ("wear", "vestir", ""),
        ("remove", "desvestir", ""),
        ("wield", "blandir", ""),
        ("unwield", "enfundar", ""),
        ("inventory", "inventario", ""),
        ("say", "decir", "a"),
        ("wait", "esperar", ""),
        ("attack", "atacar", "con"),
        ("block", "bloquear", "con"),
        ("dodge", "esquivar", ""),
        ("cast", "conjurar", "sobre"),
        ("spells", "hechizos", ""),
        ("suicide", "suicidar", ""),
    ],
};

impl Dialect {
    pub fn direction(&self, direction: Direction) -> &'static str {
        self.directions[direction as usize].split(' ').next().unwrap_or_default()
    }

    /// What each word in lower case becomes, wherever in the command it stands.
    pub fn replacements(&self) -> FxHashMap<&'static str, String> {
        let aliases = self
            .aliases
            .iter()
            .flat_map(|(seen, words)| words.split(' ').map(|word| (word, seen.to_string())));
        let headings = self.directions.iter().flat_map(|words| {
            let (direction, words) = words.split_once(' ').unwrap_or((words, ""));
            words.split_whitespace().map(move |word| (word, format!("{} {direction}", self.go)))
        });
        // The first for a word wins.
        headings.chain(aliases).collect::<Vec<_>>().into_iter().rev().collect()
    }

    pub fn plain(&self, verb: &str) -> Option<(&'static str, &'static str)> {
        self.plain.iter().find(|entry| entry.0 == verb).map(|&(_, word, link)| (word, link))
    }

    pub fn aliased_words(&self) -> impl Iterator<Item = &'static str> {
        self.aliases
            .iter()
            .flat_map(|(seen, words)| words.split(' ').chain(seen.split(' ').take(1)))
    }
}

impl Context {
    pub fn dialect(&self) -> &'static Dialect {
        if self.definition.about.language.code() == "es" { &SPANISH } else { &ENGLISH }
    }

    /// In lower case.
    pub fn named_verbs(&self) -> &[String] {
        self.verbs.get_or_init(|| {
            let mut texts: Vec<_> = self
                .definition
                .scripts()
                .filter(|(_, script)| script.usage == ScriptUse::Hooks)
                .map(|(_, script)| &script.source.text)
                .collect();
            texts.sort_unstable();
            texts.dedup();
            let mut verbs: Vec<_> =
                texts.into_iter().flat_map(|text| verbs_in(text, &self.definition)).collect();
            verbs.sort_unstable();
            verbs.dedup();
            verbs
        })
    }
}

/// The words that a script compares with its `verb` parameter, and any other string that is just
/// an infinitive, since a verb may reach the comparison through a list or a helper.
fn verbs_in(text: &str, definition: &Definition) -> Vec<String> {
    let language = definition.about.language.get();
    let tokens = beanshell::tokens(text, &mut Vec::new());
    let parameters = verb_parameters(&tokens);
    let mut verbs = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenKind::Literal(Literal::Text(word)) = &token.kind else { continue };
        if word.is_empty() || !word.chars().all(|letter| letter.is_alphabetic() || letter == '_') {
            continue;
        }
        let word = word.to_lowercase();
        // As in `verb.equals("x")`, `equals(verb, "x")` and `"x".equals(verb)`.
        let nearby = [index.wrapping_sub(4), index.wrapping_sub(2), index + 4]
            .map(|at| tokens.get(at).and_then(word_of));
        let is_compared = nearby.iter().flatten().any(|name| parameters.contains(name));
        let is_infinitive = language.is_infinitive(&fold(&word));
        if is_compared && nearby[1] == Some("startsWith") && !is_infinitive {
            verbs.extend(language.infinitives_of(&word));
        }
        if is_compared || is_infinitive {
            verbs.push(word);
        }
    }
    verbs
}

fn word_of<'a>(token: &Token<'a>) -> Option<&'a str> {
    if let TokenKind::Word(word) = token.kind { Some(word) } else { None }
}

/// The name of the first string parameter of each `parseCommand` hook.
fn verb_parameters<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let words: Vec<_> = tokens.iter().filter_map(word_of).collect();
    let hooks = words.iter().enumerate().filter(|(_, word)| word.starts_with("parseCommand"));
    let mut names: Vec<_> = hooks
        .filter_map(|(at, _)| {
            words[at..].iter().take(6).skip_while(|word| **word != "String").nth(1).copied()
        })
        .collect();
    names.dedup();
    names
}

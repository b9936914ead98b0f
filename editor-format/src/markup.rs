//! XML, laid out as a person would write it.

use std::fmt::Display;

use crate::escape::{minimal_escape, quoted};

const WIDTH: usize = 110;
const COMMENT: &str = "!--";

#[derive(Default)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<String>,
    pub children: Vec<Node>,
    /// Already escaped. Each of its lines is indented, unless it is to be kept exactly.
    pub text: String,
    pub is_exact: bool,
}

pub fn escape(text: &str) -> String {
    minimal_escape(without_controls(text)).into()
}

/// XML 1.0 has no way to write the other control characters.
fn without_controls(text: &str) -> String {
    text.replace(|letter: char| letter < ' ' && !"\n\t".contains(letter), "")
}

impl Node {
    pub fn new(tag: &'static str) -> Self {
        Self { tag, ..Self::default() }
    }

    /// A comment cannot hold two hyphens together, so they get a space between them.
    pub fn comment(text: &str) -> Self {
        let text = without_controls(text).replace("--", "- -").replace("--", "- -");
        Self { text, ..Self::new(COMMENT) }
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.attributes.push(format!("{name}={}", quoted(&without_controls(&value.to_string()))));
        self
    }

    pub fn unless_empty(self, name: &str, value: impl AsRef<str>) -> Self {
        self.maybe(name, Some(value.as_ref()).filter(|value| !value.is_empty()))
    }

    pub fn maybe(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |node, value| node.with(name, value))
    }

    /// Attributes whose value is the default are left out.
    pub fn unless<T: Display + PartialEq>(self, name: &str, value: T, usual: T) -> Self {
        self.maybe(name, (value != usual).then_some(value))
    }

    pub fn document(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, 0);
        text
    }

    fn write(&self, text: &mut String, depth: usize) {
        let (tag, indent) = (self.tag, "  ".repeat(depth));
        if tag == COMMENT {
            return text.push_str(&format!("{indent}<!-- {} -->\n", self.text));
        }
        let words = [format!("<{tag}")].into_iter().chain(self.attributes.iter().cloned());
        let opening = flow(words, &indent, &format!("{indent}    "));
        text.push_str(&opening);
        if !self.children.is_empty() {
            text.push_str(">\n");
            for (index, child) in self.children.iter().enumerate() {
                text.push_str(if depth == 0 && index > 0 && !child.children.is_empty() {
                    "\n"
                } else {
                    ""
                });
                child.write(text, depth + 1);
            }
            text.push_str(&format!("{indent}</{tag}>\n"));
        } else if self.text.is_empty() {
            text.push_str("/>\n");
        } else if self.is_exact || opening.len() + self.text.len() < WIDTH {
            text.push_str(&format!(">{}</{tag}>\n", self.text));
        } else {
            let inner = format!("{indent}  ");
            let body = flow(self.text.split(' ').map(String::from), &inner, &inner);
            text.push_str(&format!(">\n{body}\n{indent}</{tag}>\n"));
        }
    }
}

fn flow(words: impl Iterator<Item = String>, first_indent: &str, indent: &str) -> String {
    let mut lines = vec![first_indent.to_owned()];
    for word in words {
        match lines.last_mut() {
            Some(line) if line.trim().is_empty() => line.push_str(&word),
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", &word]),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n")
}

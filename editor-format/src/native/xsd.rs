//! The native dialect as an XML Schema: the structure from `schema.rs`, the choices from the
//! reader's own tables, and the types and the prose from `glossary.txt`.

use ager_engine::definition::{Direction, Fastening, Gender, Rules};
use ager_engine::language::LanguageId;
use ager_engine::output::Style;
use quick_xml::escape::partial_escape;

use super::schema::{self, Shape};
use super::{attributes, classic_hooks, texts, things};

const GLOSSARY: &str = include_str!("glossary.txt");
const HEAD: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `ager reference`. -->
<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema""#;
const XML_NAMESPACE: &str = "http://www.w3.org/XML/1998/namespace";
/// A schema has one namespace, so `xml:lang` and `xml:space` need a file of their own.
const XML_FILE: &str = "ager-xml.xsd";
const TYPES: [(&str, &str); 4] = [
    ("text", "xs:string"),
    ("integer", "xs:long"),
    ("count", "xs:nonNegativeInteger"),
    ("positive", "xs:positiveInteger"),
];
/// A direction may also be a word of the world's language, and a number may have a comma.
const DERIVED_TYPES: &str = r#"  <xs:simpleType name="direction"><xs:union memberTypes="compass xs:token"/></xs:simpleType>
  <xs:simpleType name="fastenings"><xs:restriction base="xs:token"><xs:pattern value="((FASTENING)[ ,]*)*"/></xs:restriction></xs:simpleType>
  <xs:simpleType name="number"><xs:restriction base="xs:token"><xs:pattern value="[+\-]?(\d+[.,]?\d*|[.,]\d+)([eE][+\-]?\d+)?"/></xs:restriction></xs:simpleType>
"#;

/// Each file's name and text. The first is the schema, which imports the other.
pub fn xml_schema() -> [(String, String); 2] {
    let mut schema = format!(
        "{HEAD}>\n  <xs:import namespace=\"{XML_NAMESPACE}\" schemaLocation=\"{XML_FILE}\"/>\n{}",
        element("  ", "world")
    );
    schema.extend(schema::shapes().map(|shape| complex_type(&shape)));
    for (name, values) in enumerations() {
        schema +=
            &format!("  <xs:simpleType name=\"{name}\">{}</xs:simpleType>\n", one_of(&values));
    }
    schema += &DERIVED_TYPES.replace("FASTENING", &names(&Fastening::NAMED).join("|"));

    let mut imported = format!("{HEAD} targetNamespace=\"{XML_NAMESPACE}\">\n");
    for (name, values) in [("lang", languages()), ("space", vec!["default", "preserve"])] {
        imported += &format!(
            "  <xs:attribute name=\"{name}\">{}<xs:simpleType>{}</xs:simpleType></xs:attribute>\n",
            annotation(describe("", &format!("xml:{name}")).unwrap_or_default().1),
            one_of(&values)
        );
    }
    [("ager.xsd", schema), (XML_FILE, imported)]
        .map(|(name, text)| (name.into(), text + "</xs:schema>\n"))
}

fn enumerations() -> [(&'static str, Vec<&'static str>); 9] {
    [
        ("flag", names(&attributes::FLAGS)),
        ("language", languages()),
        ("hooks", names(&classic_hooks::PROTOCOLS)),
        ("style", names(&Style::NAMED)),
        ("gender", names(&Gender::NAMED)),
        ("article", names(&texts::ARTICLES)),
        ("compass", names(&Direction::NAMED)),
        ("fastening", names(&Fastening::NAMED)),
        ("type", names(&things::TYPES)),
    ]
}

fn names<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
    choices.iter().map(|choice| choice.0).collect()
}

fn languages() -> Vec<&'static str> {
    LanguageId::all().map(LanguageId::code).collect()
}

fn one_of(values: &[&str]) -> String {
    let values = values.iter().map(|value| format!("\n    <xs:enumeration value=\"{value}\"/>"));
    format!("<xs:restriction base=\"xs:token\">{}\n  </xs:restriction>", String::from_iter(values))
}

fn complex_type(shape: &Shape) -> String {
    let mixed = if shape.has_text { " mixed=\"true\"" } else { "" };
    let children: String = shape.children.iter().map(|child| element("      ", child)).collect();
    // A type with no content would refuse even the line end in `<var ...>\n</var>`.
    let content = match (children.is_empty(), shape.has_text) {
        (true, true) => String::new(),
        (true, false) => "    <xs:sequence><xs:sequence/></xs:sequence>\n".into(),
        _ => format!(
            "    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n{children}    </xs:choice>\n"
        ),
    };
    let attributes: String =
        shape.attributes.iter().map(|name| attribute(shape.name, name)).collect();
    format!(
        "  <xs:complexType name=\"{}-element\"{mixed}>\n{content}{attributes}  </xs:complexType>\n",
        shape.name
    )
}

fn element(indent: &str, name: &str) -> String {
    format!(
        "{indent}<xs:element name=\"{name}\" type=\"{name}-element\">{}</xs:element>\n",
        annotation(entry(&format!("<{name}> = ")).unwrap_or_default())
    )
}

fn attribute(element: &str, name: &str) -> String {
    if name.starts_with("xml:") {
        return format!("    <xs:attribute ref=\"{name}\"/>\n");
    }
    let (kind, meaning) = describe(element, name).unwrap_or(("text", ""));
    let usage = if kind.ends_with('!') { " use=\"required\"" } else { "" };
    let kind = kind.trim_end_matches('!');
    let kind = TYPES.iter().find(|known| known.0 == kind).map_or(kind, |known| known.1);
    format!(
        "    <xs:attribute name=\"{name}\" type=\"{kind}\"{usage}>{}</xs:attribute>\n",
        annotation(meaning)
    )
}

fn annotation(text: &str) -> String {
    let text = partial_escape(text.trim());
    format!("<xs:annotation><xs:documentation>{text}</xs:documentation></xs:annotation>")
}

/// An attribute's type and meaning.
fn describe(element: &str, name: &str) -> Option<(&'static str, &'static str)> {
    if element == "rules" {
        return Rules::meaning(name).map(|meaning| ("flag", meaning));
    }
    let entry = entry(&format!("{element}.{name}: ")).or_else(|| entry(&format!("{name}: ")));
    entry?.split_once(" = ")
}

fn entry(heading: &str) -> Option<&'static str> {
    GLOSSARY.lines().find_map(|line| line.strip_prefix(heading))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_glossary_explains_all_that_exists_and_nothing_else() {
        let mut headings = Vec::new();
        for Shape { name, attributes, .. } in schema::shapes() {
            assert!(entry(&format!("<{name}> = ")).is_some(), "<{name}>");
            headings.push(format!("<{name}> = "));
            for attribute in attributes {
                assert!(describe(name, attribute).is_some(), "{name}.{attribute}");
                headings.extend([format!("{name}.{attribute}: "), format!("{attribute}: ")]);
            }
        }
        for line in GLOSSARY.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            assert!(headings.iter().any(|heading| line.starts_with(heading)), "{line}");
        }
    }
}

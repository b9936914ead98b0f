//! A game as one page, which needs no server and requests nothing.

use std::collections::BTreeMap;
use std::io::{self, Write};

use ager_editor_format::escape::{attribute, partial_escape};
use ager_engine::Definition;
use ager_session::page::{media_path, url_of};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::Value;

use crate::catalogue::{NAMESPACE, SIGNATURE};
use crate::linking::linked;
use crate::{Mode, about, ifiction, ifid, languages, source};

const LICENCE: &str = concat!(
    "<!-- The game is its author's. The program that plays it is ager, which follows the design of \
     Carlos Gómez Rodríguez's Aetheria Game Engine. It contains Rhai and other Rust crates, under the \
     MIT, Apache-2.0, BSD and MPL-2.0 licences, whose sources are on crates.io.\n\n",
    include_str!("../../LICENSE"),
    "-->"
);

/// The engine, as WebAssembly.
pub struct Player<'a> {
    pub unpacker: &'a [u8],
    pub packed: &'a [u8],
}

pub struct Publication<'a> {
    pub definition: &'a Definition,
    /// The files that the definition was read from, as the player takes them.
    pub sources: Value,
    /// The images and sounds, by their paths in the world's folder.
    pub media: &'a [(String, Vec<u8>)],
    pub stylesheet: &'a str,
    pub player: Player<'a>,
}

/// Whether a file that begins so is a page, an archive or a record that ager wrote.
pub fn is_publication(start: &str) -> bool {
    start.contains(SIGNATURE)
}

impl Publication<'_> {
    /// With its media inside it.
    pub fn page(&self) -> io::Result<String> {
        let embedded = self.media_by_path().into_iter().map(|(path, bytes)| {
            let (url, kind) =
                (url_of(&path), new_mime_guess::from_path(&path).first_or_octet_stream());
            data(&format!(r#"data-url="{url}" data-type="{kind}""#), bytes)
        });
        self.page_with(&embedded.collect::<String>())
    }

    /// Two spellings of a path are one file.
    pub(crate) fn media_by_path(&self) -> BTreeMap<String, &[u8]> {
        self.media.iter().map(|(path, bytes)| (media_path(path), &bytes[..])).collect()
    }

    pub(crate) fn page_with(&self, media: &str) -> io::Result<String> {
        let template = source("index.html");
        let (head, body) = template.split_once("</head>").expect("the page has a head");
        let (language, body) = (self.definition.about.language.code(), body.trim_end());
        let body = body.trim_end_matches("</html>").trim_end().trim_end_matches("</body>");
        let (head, parts) = (self.head(head), self.parts()?);
        Ok(format!(
            "<!doctype html>\n{SIGNATURE}\n<html lang=\"{language}\" prefix=\"ifiction: {NAMESPACE}\">\n\
             <head>\n{head}</head>{body}{parts}{media}{LICENCE}\n</body>\n</html>\n"
        ))
    }

    /// The template's, with each file that it links to put in its place.
    fn head(&self, template: &str) -> String {
        let lines = template.lines().map(str::trim);
        let settings = lines.clone().filter(|line| line.starts_with("<meta"));
        let sheets = lines.filter_map(|line| line.split('"').find(|part| part.starts_with("css/")));
        let rules = sheets.flat_map(|sheet| source(sheet).lines()).map(str::trim);
        let is_a_comment = |line: &str| line.starts_with("/*") && line.ends_with("*/");
        let rules = rules.filter(|line| !line.is_empty() && !is_a_comment(line));
        let styles: String = rules.flat_map(|line| [line, "\n"]).collect();
        // In CSS this means the same, and cannot end the element.
        let own_styles = self.stylesheet.replace("</", "<\\/");
        let icon = BASE64.encode(source("icon.svg"));
        format!(
            "{}\n{}<link rel=\"icon\" href=\"data:image/svg+xml;base64,{icon}\">\n\
             <style>\n{styles}</style>\n<style>\n{own_styles}</style>\n",
            settings.collect::<Vec<_>>().join("\n"),
            self.metadata(),
        )
    }

    fn metadata(&self) -> String {
        let (about, language) = (&self.definition.about, self.definition.about.language);
        let title = self.definition.title(language);
        let texts = [&about.blurb, &about.headline].map(|text| about.in_language(text, language));
        let description = texts.into_iter().find(|text| !text.is_empty()).unwrap_or_default();
        let fields = [
            (r#"property="ifiction:ifid""#, &ifid(self.definition)),
            (r#"name="author""#, &about.author),
            (r#"name="description""#, &description),
            (r#"name="version""#, &about.version),
            (r#"property="og:title""#, &title),
            (r#"property="og:description""#, &description),
        ];
        let tags = fields.into_iter().filter(|(_, text)| !text.is_empty());
        let tags =
            tags.map(|(key, text)| format!("<meta {key} content=\"{}\">\n", attribute(text, '"')));
        format!("<title>{}</title>\n{}", partial_escape(&title), tags.collect::<String>())
    }

    /// All that `published.js` reads, and itself.
    fn parts(&self) -> io::Result<String> {
        let mut world = self.sources.clone();
        world["media"] = self.media_by_path().into_keys().collect();
        let mut site = about(self.definition, Mode::Published);
        site["edition"] = format!("{:x}", crc32fast::hash(world.to_string().as_bytes())).into();
        world["languages"] = languages::packed(self.definition);
        let world = packed(world.to_string().as_bytes())?;
        let site = site.to_string().replace('<', "\\u003c");
        Ok([
            script(r#"type="application/json" id="site""#, &site),
            script(r#"type="application/xml" id="ifiction""#, &ifiction(self.definition)),
            script(r#"type="text/plain" id="worker""#, &linked("worker.js")),
            script(r#"type="module""#, &linked("published.js")),
            data(r#"id="unpacker""#, &gzipped(self.player.unpacker)?),
            data(r#"id="player""#, self.player.packed),
            data(r#"id="world""#, &world),
        ]
        .concat())
    }
}

fn gzipped(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    packer.finish()
}

/// For the unpacker.
fn packed(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let dict_size = bytes.len().next_power_of_two().clamp(1 << 16, 1 << 24) as u32;
    let options = LzmaOptions { dict_size, pb: 0, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    writer.finish()
}

fn script(attributes: &str, text: &str) -> String {
    format!("<script {attributes}>{text}</script>\n")
}

fn data(attributes: &str, bytes: &[u8]) -> String {
    script(&format!(r#"type="application/octet-stream" {attributes}"#), &BASE64.encode(bytes))
}

//! The words of the legend and the captions.

use ager_engine::language::LanguageId;

#[derive(Clone, Copy)]
pub enum Word {
    Start,
    OneWay,
    OtherExit,
    Door,
    Locked,
    Closed,
    Undrawn,
    Level,
    Elsewhere,
    Unconnected,
}

/// In the order of `Word`. The first serves for any language that is missing.
const WORDS: [(&str, &str); 5] = [
    (
        "en",
        "start|one way|up, down, in, out or named|door|locked|closed|see the note in the room|level|elsewhere|not connected",
    ),
    (
        "es",
        "inicio|sentido único|arriba, abajo u otra salida|puerta|con llave|paso cerrado|ver la nota de la sala|nivel|en otra parte|sin conexión",
    ),
    (
        "ca",
        "inici|sentit únic|amunt, avall o una altra sortida|porta|amb clau|pas tancat|vegeu la nota de la sala|nivell|en un altre lloc|sense connexió",
    ),
    (
        "gl",
        "inicio|sentido único|arriba, abaixo ou outra saída|porta|con chave|paso pechado|ver a nota da sala|nivel|noutra parte|sen conexión",
    ),
    (
        "eo",
        "komenco|unudirekta|supren, malsupren aŭ alia elirejo|pordo|ŝlosita|fermita|vidu la noton en la ĉambro|nivelo|aliloke|nekonektita",
    ),
];

impl Word {
    pub fn text(self, language: LanguageId) -> &'static str {
        let (_, words) = WORDS.iter().find(|row| row.0 == language.code()).unwrap_or(&WORDS[0]);
        words.split('|').nth(self as usize).unwrap_or_default()
    }
}

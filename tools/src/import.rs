//! `ager import`: one of AGE's worlds as a native one, with its scripts in Rhai.

use ager_editor_format::{Files, Written};

use crate::{REVIEW, Subject, media};

pub struct Imported {
    /// Each with its path. `REVIEW` is among them, unless it would be empty.
    pub files: Vec<(String, Vec<u8>)>,
    /// What needs a look, one remark to a line.
    pub review: String,
}

/// The subject is a world in BeanShell, and `original` has its images and sounds.
pub fn convert(subject: &Subject, original: &dyn Files) -> Result<Imported, &'static str> {
    let definition = &subject.definition;
    if definition.start.is_none() {
        return Err("this world has no room, and a native world needs one");
    }
    let converter = ager_scripting::Converter::new(definition, subject.platform);
    let mut remarks = Vec::new();
    let Written { files, remarks: on_things } =
        ager_editor_format::write_native(definition, &mut |script, file| {
            let conversion = converter.convert(script);
            let is_own_file = file.ends_with(".rhai");
            remarks.extend(conversion.remarks.iter().map(|(line, remark)| match is_own_file {
                true => format!("{file}:{line}: {remark}"),
                false => format!("{file}: in the condition `{}`: {remark}", conversion.rhai),
            }));
            conversion.rhai
        });
    remarks.extend(on_things);
    remarks.extend(
        definition
            .model()
            .is_none()
            .then(|| "world.xml: it had no player, and now gets the stock one".into()),
    );

    let mut files: Vec<_> =
        files.into_iter().map(|(path, text)| (path, text.into_bytes())).collect();
    for path in media::paths(definition) {
        match original.read(&path) {
            Ok(bytes) => files.push((path, bytes)),
            Err(error) => {
                remarks.push(format!("{path}: a script names it, but it was not copied: {error}"))
            }
        }
    }
    let review: String =
        remarks.iter().map(|remark| remark.replace(char::is_control, " ") + "\n").collect();
    files.extend((!review.is_empty()).then(|| (REVIEW.into(), review.clone().into_bytes())));
    Ok(Imported { files, review })
}

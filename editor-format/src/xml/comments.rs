//! Taking an author's notes out of a file that others will get.

use quick_xml::events::Event;

use super::events::Events;

/// Each comment keeps its line ends, so that a script's error still names the right line.
pub fn with_blank_comments(text: &str) -> String {
    let (mut events, mut kept, mut copied) = (Events::new(text, 0), String::new(), 0);
    loop {
        match events.read() {
            Ok(Event::Eof) | Err(_) => return kept + &text[copied..],
            Ok(Event::Comment(_)) => {
                let comment = events.range();
                kept.extend([&text[copied..comment.start], "<!--"]);
                kept.extend(text[comment.clone()].matches('\n').chain(["-->"]));
                copied = comment.end;
            }
            Ok(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_lose_their_words() {
        let text = "<a> <!-- the\nkey -->b<![CDATA[<!-- c -->]]><!--é--></a>";
        assert_eq!(
            super::with_blank_comments(text),
            "<a> <!--\n-->b<![CDATA[<!-- c -->]]><!----></a>"
        );
    }
}

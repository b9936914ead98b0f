//! Bytes from a telnet client.

use std::sync::Arc;

use ager_engine::limits::LINE_LENGTH;
use ager_engine::output::{Piece, Style};
use ager_server::protocol::{Charset, Frame, Input, Prompt, Protocol, Shared};
use tokio::sync::Semaphore;

pub fn check(input: &[u8]) {
    let whole = effect(input, input.len().max(1), 0);
    let size = 1 + usize::from(input.last().copied().unwrap_or(0) % 8);
    assert_eq!(effect(input, size, 0), whole, "in reads of {size}");
    // Compressed replies differ with the reads, so only what was heard is compared.
    assert_eq!(effect(input, size, 1).0, whole.0, "with a compressor");
    for input in whole.0 {
        let Input::Line(line) = input else { continue };
        assert!(
            line.chars().count() <= LINE_LENGTH && !line.contains(char::is_control),
            "{line:?}"
        );
    }
}

/// What the hub is told, and what the client is sent, up to a prompt for a password and after it.
fn effect(input: &[u8], read_size: usize, compressors: usize) -> (Vec<Input>, Vec<u8>) {
    let mut protocol = Protocol::new(Arc::new(Shared {
        facts: Arc::default(),
        charset: Charset::Utf8,
        lines_per_second: 1.0,
        compressors: Arc::new(Semaphore::new(compressors)),
    }));
    let text = Piece::Line(Style::Title, "Un cañón… ÿ, in a line long enough to wrap".into());
    let (before, after) = input.split_at(input.len() / 2);
    let mut sent = Vec::new();
    for (half, prompt) in [(before, Prompt::Secret), (after, Prompt::Routine)] {
        for read in half.chunks(read_size) {
            protocol.receive(read);
            send(&mut protocol, &mut sent);
        }
        protocol.show(&[Frame::Text(text.clone()), Frame::Prompt(prompt, "> ".into())]);
    }
    protocol.finish();
    send(&mut protocol, &mut sent);
    (protocol.inputs.into(), sent)
}

fn send(protocol: &mut Protocol, sent: &mut Vec<u8>) {
    let unsent = protocol.wire.unsent();
    sent.extend(unsent);
    let count = unsent.len();
    protocol.wire.mark_sent(count);
}

pub fn seeds() -> Vec<Vec<u8>> {
    let openings: [&[u8]; 6] = [
        b"\xFF\xFB\x1F\xFF\xFA\x1F\x00\x50\x00\x18\xFF\xF0",
        b"\xFF\xFB\x18\xFF\xFA\x18\x00xterm\xFF\xF0\xFF\xFA\x18\x00MTTS 77\xFF\xF0",
        b"\xFF\xFD\x2A\xFF\xFA\x2A\x02ISO-8859-1\xFF\xF0\xFF\xFA\x2A\x01[TTABLE]\x01;UTF-8\xFF\xF0",
        b"\xFF\xFD\xC9\xFF\xFA\xC9Core.Ping 1\xFF\xF0",
        b"\xFF\xFD\x56\xFF\xFD\x46\xFF\xFD\x19\xFF\xFE\x56\xFF\xFD\x01",
        b"a\xC3\xB1\x08\x1B[A\x1B]0;title\x07\xFF\xF7\xFF\xF6\xFF\xFF\r\0",
    ];
    openings.iter().map(|opening| [opening, &b"look\r\n"[..]].concat()).collect()
}

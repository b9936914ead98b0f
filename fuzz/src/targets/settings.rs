//! A server's file of settings.

use std::path::Path;

use ager_editor_format::decode;
use ager_server::Config;

use crate::seeds;

pub fn check(input: &[u8]) {
    let text = decode(input.to_vec());
    // An address may be the name of a host, which would be looked up.
    if text.contains([':', '\\']) {
        return;
    }
    match Config::parse(&text, Path::new("folder")) {
        Ok(config) => {
            assert!(config.channels.iter().all(|name| !name.is_empty() && !name.contains(' ')))
        }
        Err(cause) => assert!(!cause.is_empty()),
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let settings = [
        "telnet = 4000\nweb = 8000\nguests = true\nchannels = [\"chat\", \"trade\"]\n",
        "backup-hours = 0.5\nunit-ms = 20\ncharset = \"latin-1\"\ngreeting = \"Hola\"\n",
        "data = \"here\"\nweb-proxies = [\"127.0.0.1\"]\nscript-operations = 900000\n",
    ];
    seeds::as_bytes(settings.map(String::from))
}

use std::io::Read;
use std::sync::Arc;

use serde_json::{Value, json};

use super::support::{Client, Server, TOWN, assert_lacks};
use crate::support::assert_has;

#[track_caller]
fn gmcp(client: &mut Client, name: &str) -> Value {
    client.expect_bytes(&[b"\xFF\xFA\xC9", name.as_bytes(), b" "].concat());
    let bytes = client.expect_bytes(b"\xFF\xF0");
    serde_json::from_slice(&bytes[..bytes.len() - 2]).unwrap()
}

fn with_gmcp(server: &Server, name: &str) -> Client {
    let mut client = server.connect();
    client.send_bytes(b"\xFF\xFD\xC9");
    client.send(&server.name_and_key(name));
    client
}

#[test]
fn gmcp_gives_vitals_rooms_and_channels() {
    let mut server = Server::new(TOWN, "");
    server.guest("Ana").ask("quit", "Goodbye.");
    let mut ana = with_gmcp(&server, "Ana");
    let vitals = json!({"hp": 30, "maxhp": 30, "mp": 4, "maxmp": 4});
    assert_eq!(gmcp(&mut ana, "Char.Vitals"), vitals);
    let square = gmcp(&mut ana, "Room.Info");
    ana.send("down");
    let cellar = gmcp(&mut ana, "Room.Info");
    let exits = json!({"u": square["num"]});
    assert_eq!(
        [&cellar["name"], &cellar["area"], &cellar["exits"]],
        [&json!("Cellar"), &json!("Below"), &exits]
    );
    assert_eq!(square["exits"]["d"], cellar["num"]);
    assert_ne!(square["num"], cellar["num"]);

    server.guest("Bo").reply("chat ¿sí?");
    let speech = json!({"channel": "chat", "talker": "Bo", "text": "[chat] Bo: ¿sí?"});
    assert_eq!(gmcp(&mut ana, "Comm.Channel.Text"), speech);
    ana.send("look");
    assert_eq!(gmcp(&mut ana, "Room.Info"), cellar);

    server.edit(r#"<room id="square""#, r#"<room id="attic" name="Attic"/><room id="square""#);
    server.restart();
    let mut ana = with_gmcp(&server, "Ana");
    assert_eq!(gmcp(&mut ana, "Room.Info"), cellar);
    ana.send("perish");
    assert_eq!(gmcp(&mut ana, "Char.Vitals")["hp"], 0);
}

#[test]
fn a_crawler_learns_the_name_and_the_number_of_players() {
    let server = Server::new(TOWN, "");
    let _ana = server.guest("Ana");
    let mut crawler = server.connect();
    crawler.send_bytes(b"\xFF\xFD\x46");
    crawler.expect("\x01NAME\x02Tarn\x01PLAYERS\x021\x01UPTIME\x02");
}

#[test]
fn a_compressed_session_is_one_finished_stream_and_their_number_is_capped() {
    let server = Server::new(TOWN, "max-compressed = 1");
    let (mut first, mut second) = (server.connect(), server.connect());
    first.send_bytes(b"\xFF\xFD\x56");
    let start = first.expect_bytes(b"\xFF\xFA\x56\xFF\xF0");
    assert!(start.len() < 10);
    second.send_bytes(b"\xFF\xFD\x56");
    second.expect_bytes(b"\xFF\xFC\x56");
    second.ask("Bo", "Square");

    first.send("Ana\r\nquit");
    let mut bytes = Vec::new();
    flate2::read::ZlibDecoder::new(first.stream).read_to_end(&mut bytes).unwrap();
    assert_has(&String::from_utf8_lossy(&bytes), &["Square", "Goodbye."]);
}

#[test]
fn latin_1_and_utf_8_players_understand_each_other() {
    let server = Server::new(TOWN, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    ana.send_bytes(b"\xFF\xFD\x2A");
    ana.expect("ISO-8859-1");
    ana.send_bytes(b"\xFF\xFA\x2A\x02ISO-8859-1\xFF\xF0say a\xF1o\r\n");
    bo.expect("año");
    bo.send("say ¿qué?");
    ana.expect_bytes(b"\xBFqu\xE9?");
    ana.ask("charset utf-8\r\nidioma\r\nlanguage es\r\nmira", "añoso");
}

#[test]
fn a_players_settings_override_the_client_and_last() {
    let mut server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    ana.send_bytes(b"\xFF\xFB\x1F\xFF\xFA\x1F\0\x16\0\x18\xFF\xF0");
    assert_lacks(&ana.ask("look", "Cobbles slope towards\r\na well."), "\x1b");
    ana.ask("width 60\r\ncolour on\r\nlook", "Cobbles slope towards a well.");

    server.restart();
    let mut ana = server.guest("Ana");
    assert_has(&ana.reply("look"), &["\x1b[", "Square"]);
    ana.ask("screenreader on", "Set to");
    let spoken = ana.reply("look");
    assert_lacks(&spoken, "\x1b");
    assert_lacks(&spoken, ">");
}

#[test]
fn a_renewed_certificate_is_taken_up_and_a_bad_one_is_not() {
    let folder = Server::prepare(TOWN, "tls = 0\ntls-certificate = 'c.pem'\ntls-key = 'k.pem'");
    let data = folder.path().join("ager-data");
    let issue = || {
        let issued = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
        std::fs::write(data.join("c.pem"), issued.cert.pem()).unwrap();
        std::fs::write(data.join("k.pem"), issued.signing_key.serialize_pem()).unwrap();
        issued.cert.der().clone()
    };
    issue();
    let server = Server::start(folder);
    let (mut op, renewed) = (server.staff("Op", "operator"), issue());
    let is_trusted = || {
        let mut roots = rustls::RootCertStore::empty();
        roots.add(renewed.clone()).unwrap();
        Client::new(over_tls(&server, roots)).read_until(b"Name: ").is_ok()
    };
    assert!(!is_trusted());
    op.ask("/certificate", "New connections get");
    assert!(is_trusted());
    std::fs::write(data.join("k.pem"), "").unwrap();
    assert_has(&op.reply("/certificate"), &["The old certificate stays in use", "is empty"]);
    assert!(is_trusted());
}

#[test]
fn the_tls_port_leads_to_the_same_world() {
    let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    let folder = Server::prepare(TOWN, "tls = 0\ntls-certificate = 'c.pem'\ntls-key = 'k.pem'");
    std::fs::write(folder.path().join("ager-data/c.pem"), made.cert.pem()).unwrap();
    std::fs::write(folder.path().join("ager-data/k.pem"), made.signing_key.serialize_pem())
        .unwrap();
    let server = Server::start(folder);
    let mut bo = server.guest("Bo");
    let mut mistaken = Client::new(server.socket("tls"));
    mistaken.send("Ana");
    assert!(mistaken.read_until(b"Name").is_err());

    let mut roots = rustls::RootCertStore::empty();
    roots.add(made.cert.der().clone()).unwrap();
    let mut ana = Client::new(over_tls(&server, roots));
    ana.ask("Ana\r\nsay secret", "Bo is here.");
    bo.expect("Ana says, \"secret\"");
}

fn over_tls(
    server: &Server,
    roots: rustls::RootCertStore,
) -> impl std::io::Read + std::io::Write + use<> {
    #[expect(deprecated, reason = "it is the provider that the server is built with")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let settings = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let session =
        rustls::ClientConnection::new(Arc::new(settings), "localhost".try_into().unwrap());
    rustls::StreamOwned::new(session.unwrap(), server.socket("tls"))
}

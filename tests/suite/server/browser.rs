//! What a browser sends and reads, without the browser. `tests/browser/` has the real one.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::support::Server;

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    unread: VecDeque<Value>,
    pub token: Option<String>,
    /// The latest of each that has been read.
    pub scene: Value,
    pub chart: Value,
}

impl Server {
    /// The whole response.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.socket("web"), Vec::new());
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{headers}\r\n"
        )
        .unwrap();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }

    /// `None` if the handshake is refused.
    pub fn handshake(&self, headers: &[(&'static str, &str)]) -> Option<Page> {
        let mut request =
            format!("ws://{}/play", self.address("web")).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let (socket, _) = tungstenite::client(request, self.socket("web")).ok()?;
        Some(Page {
            socket,
            unread: VecDeque::new(),
            token: None,
            scene: Value::Null,
            chart: Value::Null,
        })
    }

    pub fn page(&self, token: Option<&str>, language: Option<&str>) -> Page {
        let mut page = self.handshake(&[]).unwrap();
        page.post(json!({ "type": "hello", "token": token, "language": language }));
        page
    }

    /// In play, with the room read.
    pub fn page_of(&self, name: &str) -> Page {
        let mut page = self.page(None, None);
        page.until("prompt");
        page.ask(name, "Exits: ");
        page.until("chart");
        page
    }
}

impl Page {
    pub fn post(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn send(&mut self, line: &str) {
        self.post(json!({ "type": "line", "text": line }));
    }

    /// `None` once the server has closed the link.
    pub fn frame(&mut self) -> Option<Value> {
        while self.unread.is_empty() {
            let Message::Text(text) = self.socket.read().ok()? else { return None };
            self.unread = serde_json::from_str(&text).unwrap();
        }
        let frame = self.unread.pop_front()?;
        match frame["type"].as_str().unwrap() {
            "token" => self.token = frame["token"].as_str().map(String::from),
            "scene" => self.scene = frame.clone(),
            "chart" => self.chart = frame.clone(),
            _ => {}
        }
        Some(frame)
    }

    /// The first frame that is wanted, and the text of all up to it.
    #[track_caller]
    pub fn find(&mut self, is_wanted: impl Fn(&Value) -> bool) -> (Value, String) {
        let mut text = String::new();
        loop {
            let Some(frame) = self.frame() else { panic!("the link ended after:\n{text}") };
            text.extend(frame["text"].as_str().into_iter().flat_map(|words| [words, "\n"]));
            if is_wanted(&frame) {
                return (frame, text);
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, kind: &str) -> Value {
        self.find(|frame| frame["type"] == kind).0
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> String {
        self.find(|frame| frame["text"].as_str().is_some_and(|text| text.contains(words))).1
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, words: &str) -> String {
        self.send(line);
        self.expect(words)
    }
}

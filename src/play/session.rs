//! One person's game, and their requests about it: undo, save, restore, restart and the rest.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ager_editor_format::Sources;
use ager_engine::language::{LanguageId, plain_text};
use ager_engine::meta::Request;
use ager_engine::narration::{Glance, Message};
use ager_engine::output::{Piece, Style};
use ager_engine::page::Page;
use ager_engine::palette::Palette;
use ager_engine::save::SaveError;
use ager_engine::{Definition, EntityId, Game};

use super::{PlayOptions, files};
use crate::check::NO_PLAYER;
use crate::{Failed, HEAP, fail, to_stderr};

pub struct Session {
    game: Game,
    player: EntityId,
    sources: Sources,
    options: PlayOptions,
    /// The line in hand, by which `undo` will name a restart or a restore.
    line: String,
    pending: Vec<Piece>,
    transcript: Option<(PathBuf, File, Page)>,
    has_played: bool,
    has_shown_story: bool,
    pub has_quit: bool,
}

impl Session {
    pub fn begin(
        definition: Arc<Definition>,
        sources: Sources,
        options: PlayOptions,
    ) -> Result<Self, Failed> {
        let about = &definition.about;
        if definition.rules.one_language
            && options.lang.is_some_and(|language| language != about.language)
        {
            to_stderr(format_args!(
                "warning: this world can be played only in `{}`\n",
                about.language.code()
            ));
        }
        let mut session = Self {
            game: new_game(definition, &options),
            player: EntityId::WORLD,
            sources,
            options,
            line: String::new(),
            pending: Vec::new(),
            transcript: None,
            has_played: false,
            has_shown_story: false,
            has_quit: false,
        };
        match session.options.load.clone() {
            Some(file) => {
                session.restore(&file).map_err(|refusal| fail(session.render(&refusal)))?
            }
            None => {
                session.game.start();
                session.join();
            }
        }
        if session.player == EntityId::WORLD { Err(fail(NO_PLAYER)) } else { Ok(session) }
    }

    /// Does not move the clock.
    pub fn submit(&mut self, line: &str) {
        self.line = plain_text(line);
        self.transcribe(&[Piece::Line(Style::Plain, format!("\n> {}", self.line))]);
        let (before, told) = (self.game.world.mark(), self.pending.len());
        self.game.submit(self.player, line);
        let has_changed = self.game.world.mark() != before;
        let was_request = self.collect();
        // Even a line that is not understood can change what the parser remembers.
        let was_refused = matches!(self.pending.get(told), Some(Piece::Line(Style::Denial, _)));
        self.has_played |= has_changed && !was_request && !was_refused;
    }

    /// Goes on from a save instead of the game that has just begun, and of its opening text.
    pub fn resume(&mut self, save: &str) -> Result<(), SaveError> {
        // In a game of its own, `undo` has no abandoned opening to go back to.
        let mut game = new_game(Arc::clone(self.game.world.definition()), &self.options);
        let misfits = game.restore(save, "")?;
        self.game = game;
        self.pending.clear();
        self.adopt_restored_player();
        self.show_title();
        self.show_restored(&misfits);
        self.has_played = true;
        Ok(())
    }

    /// Whether this game holds anything that starting it again would not give back.
    pub fn has_played(&self) -> bool {
        self.has_played
    }

    pub fn has_shown_story(&self) -> bool {
        self.has_shown_story
    }

    pub fn has_ended(&self) -> bool {
        self.game.ending(self.player).is_some()
    }

    pub fn options(&self) -> &PlayOptions {
        &self.options
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn definition(&self) -> &Definition {
        self.game.world.definition()
    }

    pub fn glance(&mut self) -> Glance {
        self.game.glance(self.player)
    }

    pub fn command_words(&mut self) -> Vec<String> {
        self.game.command_words(self.player)
    }

    pub fn noun_words(&mut self) -> Vec<String> {
        self.game.noun_words(self.player)
    }

    pub fn wait_for_player(&mut self) {
        self.game.wait_for(self.player);
        self.collect();
    }

    pub fn tick(&mut self) {
        self.game.advance(1);
        self.collect();
    }

    /// The length of a unit, while the world runs in real time. Time stops for a question, and
    /// at the end of the story.
    pub fn unit_ms(&self) -> Option<u64> {
        self.game
            .real_time_unit_ms()
            .filter(|_| !self.game.has_question(self.player) && !self.has_ended())
    }

    pub fn take_output(&mut self) -> Vec<Piece> {
        self.collect();
        self.has_shown_story = true;
        let pieces = std::mem::take(&mut self.pending);
        self.transcribe(&pieces);
        pieces
    }

    /// What went wrong in scripts, ready for standard error.
    pub fn take_faults(&mut self) -> String {
        self.game.take_faults().iter().map(|fault| self.sources.render(fault)).collect()
    }

    pub fn palette(&self) -> Palette {
        self.game.world.definition().about.palette
    }

    pub fn render(&mut self, message: &Message) -> String {
        self.game.render(self.player, message)
    }

    pub fn tell(&mut self, style: Style, message: &Message) {
        self.game.tell(self.player, style, message);
    }

    /// Returns whether there was a request among the output.
    fn collect(&mut self) -> bool {
        let mut was_request = false;
        while let outputs @ [_, ..] = &self.game.take_output()[..] {
            for output in outputs {
                // Nobody else is playing, so output for another body is from before a change of body.
                match output.piece.clone() {
                    Piece::NewBody(body) => self.player = body,
                    Piece::Request(request) => {
                        was_request = true;
                        self.grant(request)
                            .unwrap_or_else(|refusal| self.tell(Style::Error, &refusal));
                    }
                    piece => self.pending.push(piece),
                }
            }
        }
        was_request
    }

    fn grant(&mut self, request: Request) -> Result<(), Message> {
        match request {
            Request::Help => {
                self.game.show_help(self.player);
                self.tell(Style::Information, &Message::new("help.requests"));
            }
            Request::Quit => self.has_quit = true,
            Request::Undo => self.undo(),
            Request::Restart => {
                self.options.lang = self.options.lang.or(Some(self.language()));
                self.game.restart(seed(&self.options), &self.line);
                self.has_played = false;
                self.join();
            }
            Request::Save(file) => return self.save(&self.path(file, "sav")),
            Request::Restore(file) => {
                self.restore(&self.path(file, "sav"))?;
                self.has_played = true;
            }
            Request::Transcript(file) => return self.toggle_transcript(file),
        }
        Ok(())
    }

    /// What the player reads and types, which a world can keep from being what `--lang` asked for.
    pub fn language(&self) -> LanguageId {
        self.game.world.language_of(self.player)
    }

    fn join(&mut self) {
        let Some(player) = self
            .game
            .join(self.options.lang.unwrap_or(self.game.world.definition().about.language))
        else {
            return;
        };
        self.player = player;
        self.show_title();
    }

    fn show_title(&mut self) {
        let definition = Arc::clone(self.game.world.definition());
        self.pending.push(Piece::Line(
            Style::Title,
            definition.title(self.game.world.language_of(self.player)),
        ));
        if !definition.about.author.is_empty() {
            let credit = self.render(
                &Message::new("play.author").with("author", definition.about.author.as_str()),
            );
            self.pending.push(Piece::Line(Style::Information, credit));
        }
        self.pending.push(Piece::Line(Style::Plain, String::new()));
    }

    /// After the world has been swapped for another.
    fn find_player(&mut self) {
        match self.game.world.first_player() {
            Some(player) => self.player = player,
            None => self.join(),
        }
    }

    fn undo(&mut self) {
        let room = self.game.world.room_of(self.player);
        let Some(command) = self.game.undo() else {
            return self.tell(Style::Denial, &Message::new("play.nothing-to-undo"));
        };
        self.has_played = true;
        self.find_player();
        self.tell(Style::Information, &Message::new("play.undone").with("command", command));
        if self.game.world.room_of(self.player) == room {
            self.game.repeat_question(self.player);
        } else {
            self.game.show_surroundings(self.player);
        }
    }

    fn save(&mut self, path: &Path) -> Result<(), Message> {
        if let Some(backup) = files::write_save(path, &self.game)? {
            self.tell(
                Style::Important,
                &files::about("file.kept", path).with("backup", backup.display().to_string()),
            );
        }
        self.tell(Style::Information, &files::about("play.saved", path));
        self.game.repeat_question(self.player);
        Ok(())
    }

    fn restore(&mut self, path: &Path) -> Result<(), Message> {
        let text = files::read_save(path)?;
        let misfits = self
            .game
            .restore(&text, &self.line)
            .map_err(|error| error.message(&path.display().to_string()))?;
        self.adopt_restored_player();
        self.tell(Style::Information, &files::about("play.restored", path));
        self.show_restored(&misfits);
        Ok(())
    }

    fn adopt_restored_player(&mut self) {
        self.find_player();
        if let Some(language) = self.options.lang.filter(|_| self.player != EntityId::WORLD) {
            self.game.set_language(self.player, language);
        }
    }

    fn show_restored(&mut self, misfits: &[String]) {
        if !misfits.is_empty() {
            self.tell(
                Style::Important,
                &Message::new("play.restored-partly").with("ids", misfits.join(", ")),
            );
        }
        self.game.show_surroundings(self.player);
    }

    fn toggle_transcript(&mut self, file: Option<String>) -> Result<(), Message> {
        if self.transcript.take().is_some() && file.is_none() {
            self.tell(Style::Information, &Message::new("play.transcript-off"));
            return Ok(());
        }
        let path = self.path(file, "txt");
        let file = files::open_transcript(&path)?;
        self.tell(Style::Information, &files::about("play.transcript-on", &path));
        self.transcript = Some((path, file, Page::plain()));
        Ok(())
    }

    fn transcribe(&mut self, pieces: &[Piece]) {
        let Some((path, file, page)) = &mut self.transcript else { return };
        if let Err(error) = file.write_all(page.set(pieces).as_bytes()) {
            let complaint = files::unwritable(path, &error);
            self.transcript = None;
            self.tell(Style::Error, &complaint);
        }
    }

    /// The file that the player named, or one in the current folder named after the world.
    fn path(&self, file: Option<String>, extension: &str) -> PathBuf {
        let stem = files::stem(self.definition());
        file.map_or_else(|| format!("{stem}.{extension}").into(), |file| files::expand_home(&file))
    }
}

fn new_game(definition: Arc<Definition>, options: &PlayOptions) -> Game {
    let scripts = ager_scripting::host(Arc::clone(&definition), || HEAP.allocated());
    Game::new(definition, scripts, seed(options))
}

fn seed(options: &PlayOptions) -> u64 {
    options.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}

//! The server's own commands: the id of each in the language files, and who may use it.

use super::commands::Call;
use super::{Hub, Outcome};
use crate::accounts::Role::{self, Builder, Moderator, Operator, Player};
use crate::policy::Penalty::{Ban, Mute};

type Handler = fn(&mut Hub, &Call) -> Outcome;

pub const COMMANDS: &[(&str, Role, Handler)] = &[
    ("who", Player, Hub::who),
    ("tell", Player, Hub::whisper),
    ("reply", Player, Hub::reply),
    ("emote", Player, Hub::emote),
    ("shout", Player, Hub::shout),
    ("channel", Player, Hub::channel),
    ("ignore", Player, Hub::ignore),
    ("unignore", Player, Hub::unignore),
    ("report", Player, Hub::complain),
    ("language", Player, Hub::set_language),
    ("colour", Player, Hub::set_colour),
    ("width", Player, Hub::set_width),
    ("charset", Player, Hub::set_charset),
    ("screenreader", Player, Hub::set_screen_reader),
    ("prompt", Player, Hub::set_prompt),
    ("alias", Player, Hub::alias),
    ("unalias", Player, Hub::unalias),
    ("password", Player, Hub::change_password),
    ("stop", Player, Hub::stop_commands),
    ("area", Builder, Hub::area),
    ("dig", Builder, Hub::dig),
    ("link", Builder, Hub::link),
    ("describe", Builder, Hub::describe),
    ("create", Builder, Hub::create),
    ("set", Builder, Hub::set),
    ("script", Builder, Hub::script),
    ("remove", Builder, Hub::remove),
    ("undo", Builder, Hub::undo),
    ("teleport", Builder, Hub::teleport),
    ("inspect", Builder, Hub::inspect),
    ("kick", Moderator, Hub::kick),
    ("ban", Moderator, |hub, call| hub.impose(call, Ban)),
    ("unban", Moderator, |hub, call| hub.pardon(call, Ban)),
    ("mute", Moderator, |hub, call| hub.impose(call, Mute)),
    ("unmute", Moderator, |hub, call| hub.pardon(call, Mute)),
    ("bans", Moderator, Hub::list_penalties),
    ("reports", Moderator, Hub::list_complaints),
    ("announce", Moderator, Hub::announce),
    ("assign", Operator, Hub::assign),
    ("unassign", Operator, Hub::unassign),
    ("trust", Operator, Hub::trust),
    ("load", Operator, Hub::load),
    ("change", Operator, Hub::change),
    ("move", Operator, Hub::relocate),
    ("purge", Operator, Hub::purge),
    ("refund", Operator, Hub::refund),
    ("rename", Operator, Hub::rename),
    ("delete", Operator, Hub::delete),
    ("recover", Operator, Hub::recover),
    ("registration", Operator, Hub::set_registration),
    ("resetpassword", Operator, Hub::reset_password),
    ("reset", Operator, Hub::reset),
    ("reload", Operator, |hub, call| hub.start_reload(Some(call.link))),
    ("preview", Operator, Hub::preview),
    ("certificate", Operator, Hub::renew_certificate),
    ("backup", Operator, Hub::back_up),
    ("shutdown", Operator, Hub::shut_down),
];

pub fn is_for_players(id: &str) -> bool {
    COMMANDS.iter().any(|command| command.0 == id && command.1 == Player)
}

#[cfg(test)]
mod tests {
    use ager_engine::language::LanguageId;

    use super::*;

    #[test]
    fn every_command_answers_to_its_own_id_in_english() {
        for (id, ..) in COMMANDS {
            assert_eq!(LanguageId::default().get().server_command(id), Some(*id));
        }
    }
}

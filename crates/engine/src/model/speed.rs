//! What the player chooses in Speed: what is played, and the keys.

use fifteen_core::Direction;
use fifteen_messages::{Message, Phrase, m};
use serde::{Deserialize, Serialize};

/// What one solve of Speed is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    #[default]
    Single,
    Relay,
    /// Of so many boards.
    Marathon(u8),
    Blindfold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpeedCommand {
    Slide(Direction),
    Scramble,
    /// Gives up a solve under way, and goes back to its start.
    Reset,
    Larger,
    Smaller,
}

impl SpeedCommand {
    /// Each with its words, and its usual key.
    pub const ALL: [(Self, Phrase, char); 8] = [
        (Self::Slide(Direction::Up), m::COMMAND_UP, '↑'),
        (Self::Slide(Direction::Down), m::COMMAND_DOWN, '↓'),
        (Self::Slide(Direction::Left), m::COMMAND_LEFT, '←'),
        (Self::Slide(Direction::Right), m::COMMAND_RIGHT, '→'),
        (Self::Scramble, m::SCRAMBLE, ' '),
        (Self::Reset, m::COMMAND_RESET, '⎋'),
        (Self::Larger, m::LARGER, '+'),
        (Self::Smaller, m::SMALLER, '-'),
    ];
}

/// The keys that type nothing: what a browser calls each, the sign that stands for it, and its name.
const NAMED: [(&str, char, Phrase); 7] = [
    ("ArrowUp", '↑', m::KEY_UP),
    ("ArrowDown", '↓', m::KEY_DOWN),
    ("ArrowLeft", '←', m::KEY_LEFT),
    ("ArrowRight", '→', m::KEY_RIGHT),
    (" ", ' ', m::KEY_SPACE),
    ("Escape", '⎋', m::KEY_ESCAPE),
    ("Backspace", '⌫', m::KEY_BACKSPACE),
];

/// The key of each of [`SpeedCommand::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpeedKeys([char; 8]);

impl Default for SpeedKeys {
    fn default() -> Self {
        Self(SpeedCommand::ALL.map(|(.., key)| key))
    }
}

impl SpeedKeys {
    /// The sign for a key as a browser names it, if it is one that can be chosen.
    pub fn sign(key: &str) -> Option<char> {
        let named = NAMED
            .iter()
            .find(|(name, ..)| *name == key)
            .map(|(_, sign, _)| *sign);
        let typed = key
            .parse::<char>()
            .ok()
            .map(|typed| typed.to_ascii_lowercase());
        // On most keyboards + needs Shift, and shares its key with =.
        named.or(typed.map(|typed| if typed == '=' { '+' } else { typed }))
    }

    pub fn name(self, command: usize) -> Message {
        let key = self.0[command % self.0.len()];
        let named = NAMED.iter().find(|(_, sign, _)| *sign == key);
        named.map_or_else(
            || Message::text(key.to_ascii_uppercase()),
            |(.., name)| (*name).into(),
        )
    }

    pub(crate) fn command(self, key: char) -> Option<SpeedCommand> {
        Some(SpeedCommand::ALL[self.0.iter().position(|bound| *bound == key)?].0)
    }

    /// A command that had this key takes the other's, so that none is left without.
    pub(crate) fn bind(&mut self, command: usize, key: char) {
        let command = command % self.0.len();
        match self.0.iter().position(|bound| *bound == key) {
            Some(other) => self.0.swap(command, other),
            None => self.0[command] = key,
        }
    }
}

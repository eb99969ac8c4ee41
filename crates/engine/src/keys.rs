//! The keys. One table drives the handler and the help screen, and a test holds the docs to it.

use fifteen_core::Direction;
use fifteen_messages::{Phrase, m};

use crate::actions::{
    Action, GuideAction, PageAction, PlayAction, PlayerAction, Question, Screen, SessionAction,
};
use crate::model::{LetterKeys, Setting, Settings, SpeedCommand, SpeedKeys, Turn};

/// A key as the browser reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// What it types or is called, such as `s` or `ArrowUp`.
    pub key: &'a str,
    /// Where it is, such as `KeyS`.
    pub code: &'a str,
    /// Ctrl, or Command on a Mac.
    pub ctrl: bool,
    pub alt: bool,
}

/// Where focus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Board,
    /// On a button beside the board, which keeps Enter and Space for itself.
    BesideBoard,
    /// On a board that is timed by the stopwatch, or on a button beside it.
    Stopwatch {
        beside: bool,
    },
    /// In Guide me, where a button keeps Space for itself.
    Guide {
        on_button: bool,
    },
    Elsewhere,
    TextField,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stroke {
    Types(char),
    Ctrl(char),
    Named(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    /// Anywhere but in a text field.
    Everywhere,
    Board,
    /// On the board, unless a button beside it has focus.
    Cells,
    Guide,
}

/// One line of the list of keys.
#[derive(Debug)]
pub struct Key {
    /// The keys, in words that read aloud.
    pub name: Phrase,
    pub does: Phrase,
    scope: Scope,
    strokes: &'static [(Stroke, Action)],
}

macro_rules! keys {
    ($($name:path, $does:path, $scope:ident, [$($stroke:expr => $action:expr),*];)*) => {
        &[$(Key { name: $name, does: $does, scope: Scope::$scope, strokes: &[$(($stroke, $action)),*] }),*]
    };
}

use Action::{Ask, Change, Play};
use Stroke::{Ctrl, Named, Types};

/// Every key, in the order of the help screen.
pub const KEYS: &[Key] = keys![
    m::KEY_ARROWS, m::KEY_ARROWS_DOES, Board, [
        Named("ArrowUp") => Play(PlayAction::Arrow(Direction::Up)),
        Named("ArrowDown") => Play(PlayAction::Arrow(Direction::Down)),
        Named("ArrowLeft") => Play(PlayAction::Arrow(Direction::Left)),
        Named("ArrowRight") => Play(PlayAction::Arrow(Direction::Right))];
    m::KEY_ENTER, m::KEY_ENTER_DOES, Cells, [Named("Enter") => Play(PlayAction::PressAtCursor)];
    m::KEY_SELECT, m::KEY_SELECT_DOES, Board, [Types('s') => Play(PlayAction::Select)];
    m::KEY_SPACE, m::KEY_SPACE_DOES, Cells, [Types(' ') => Play(PlayAction::SlideSelected)];
    m::KEY_JUMP, m::KEY_JUMP_DOES, Board, [Types('j') => Play(PlayAction::JumpToBlank)];
    m::KEY_BLANK, m::KEY_BLANK_DOES, Board, [Types('e') => Ask(Question::Blank)];
    m::KEY_POSITION, m::KEY_POSITION_DOES, Board, [Types('p') => Ask(Question::Position)];
    m::KEY_LINE, m::KEY_LINE_DOES, Board, [Types('l') => Ask(Question::Line)];
    m::KEY_COLUMN, m::KEY_COLUMN_DOES, Board, [Types('c') => Ask(Question::Column)];
    m::KEY_BOARD, m::KEY_BOARD_DOES, Board, [Types('g') => Ask(Question::Board)];
    m::KEY_GOAL, m::KEY_GOAL_DOES, Board, [Types('f') => Ask(Question::Goal)];
    m::KEY_SELECTION, m::KEY_SELECTION_DOES, Board, [Types('i') => Ask(Question::Selection)];
    m::KEY_WHERE, m::KEY_WHERE_DOES, Board, [Types('w') => Action::Typing(Some(String::new()))];
    m::KEY_TIME_LEFT, m::KEY_TIME_LEFT_DOES, Board, [Types('t') => Ask(Question::TimeLeft)];
    m::KEY_TIME_PLAYED, m::KEY_TIME_PLAYED_DOES, Board, [Types('d') => Ask(Question::TimePlayed)];
    m::KEY_COUNT, m::KEY_COUNT_DOES, Board, [Types('m') => Ask(Question::Count)];
    m::KEY_HINT, m::KEY_HINT_DOES, Board, [Types('h') => Play(PlayAction::Hint)];
    m::KEY_STEP, m::KEY_STEP_DOES, Board, [Types('o') => Ask(Question::Step)];
    m::KEY_UNDO, m::KEY_UNDO_DOES, Board, [
        Types('u') => Play(PlayAction::Undo), Ctrl('z') => Play(PlayAction::Undo)];
    m::KEY_NOTATION, m::KEY_NOTATION_DOES, Board, [Types('n') => Change(Setting::Notation, Turn::Next)];
    m::KEY_AGAIN, m::KEY_AGAIN_DOES, Board, [Named("F2") => Action::PlayAgain];
    m::KEY_GUIDE, m::KEY_GUIDE_DOES, Guide, [
        Named("ArrowRight") => Action::Player(PlayerAction::Step(1)), Named("ArrowLeft") => Action::Player(PlayerAction::Step(-1)),
        Types(' ') => Action::Page(PageAction::Guide(GuideAction::Tap))];
    m::KEY_KEYS, m::KEY_KEYS_DOES, Everywhere, [Types('?') => Action::Open(Screen::Keys)];
    m::KEY_ESCAPE, m::KEY_ESCAPE_DOES, Everywhere, [Named("Escape") => Action::Escape];
    m::KEY_VOICE, m::KEY_VOICE_DOES, Everywhere, [Types('v') => Action::ToggleVoice];
    m::KEY_REPEAT, m::KEY_REPEAT_DOES, Everywhere, [Types('r') => Action::Repeat];
    m::KEY_SLOWER, m::KEY_SLOWER_DOES, Everywhere, [
        Types('[') => Change(Setting::Rate, Turn::Previous), Types('-') => Change(Setting::Rate, Turn::Previous)];
    m::KEY_FASTER, m::KEY_FASTER_DOES, Everywhere, [
        Types(']') => Change(Setting::Rate, Turn::Next), Types('=') => Change(Setting::Rate, Turn::Next),
        Types('+') => Change(Setting::Rate, Turn::Next)];
    m::KEY_HUSH, m::KEY_HUSH_DOES, Everywhere, [Named("Control") => Action::Hush];
];

/// Reads keys. It lives in the window, which must know at once whether a key is the app's.
#[derive(Debug, Default)]
pub struct Keyboard {
    /// The digits typed since `w`.
    typed: Option<String>,
}

impl Keyboard {
    /// What the key means here, or `None` if it is not the app's.
    pub fn press(
        &mut self,
        press: KeyPress<'_>,
        place: Place,
        settings: &Settings,
    ) -> Option<Action> {
        let place = match place {
            Place::Stopwatch { beside } => {
                // By ear, every key keeps its usual meaning.
                let key = SpeedKeys::sign(press.key)
                    .filter(|_| !settings.by_ear() && !press.ctrl && !press.alt);
                if let Some(command) = key.and_then(|key| settings.speed.keys.command(key)) {
                    return Some(command.into());
                }
                if beside {
                    Place::BesideBoard
                } else {
                    Place::Board
                }
            }
            other => other,
        };
        let on_board = matches!(place, Place::Board | Place::BesideBoard);
        if let Some(typed) = self.typed.take().filter(|_| on_board)
            && let Some(action) = self.go_on_typing(typed, press)
        {
            return Some(action);
        }
        if place == Place::TextField {
            return (press.key == "Escape").then_some(Action::Escape);
        }
        let typed = character(press);
        if let Some(direction) = typed.and_then(|letter| as_arrow(letter, settings.letter_keys))
            && on_board
            && !press.ctrl
            && !press.alt
        {
            return Some(Play(PlayAction::Arrow(direction)));
        }
        let in_scope = |key: &&Key| match key.scope {
            Scope::Everywhere => true,
            Scope::Board => on_board,
            Scope::Cells => place == Place::Board,
            Scope::Guide => {
                matches!(place, Place::Guide { on_button } if !on_button || typed != Some(' '))
            }
        };
        let mut strokes = KEYS.iter().filter(in_scope).flat_map(|key| key.strokes);
        let (_, action) = strokes.find(|(stroke, _)| is_struck(*stroke, press, typed))?;
        if let Action::Typing(typed) = action {
            self.typed.clone_from(typed);
        }
        Some(action.clone())
    }

    /// Any key that is no part of a number ends the question, and keeps its own meaning.
    fn go_on_typing(&mut self, mut typed: String, press: KeyPress<'_>) -> Option<Action> {
        let by_position = press.code.strip_prefix("Digit");
        let digit = [Some(press.key), by_position]
            .into_iter()
            .flatten()
            .find(|text| text.parse::<u8>().is_ok());
        match (press.key, digit) {
            ("Escape", _) => return Some(Action::Typing(None)),
            ("Enter", _) => {
                return Some(
                    typed
                        .parse()
                        .map_or(Action::Typing(None), |number| Ask(Question::Where(number))),
                );
            }
            ("Backspace", _) => drop(typed.pop()),
            (_, Some(digit)) if typed.len() < 3 => typed.push_str(digit),
            (_, Some(_)) => {}
            ("Shift" | "CapsLock" | "NumLock", _) => {
                self.typed = Some(typed);
                return None;
            }
            _ => return None,
        }
        self.typed = Some(typed);
        Some(Action::Typing(self.typed.clone()))
    }
}

impl From<SpeedCommand> for Action {
    fn from(command: SpeedCommand) -> Self {
        match command {
            SpeedCommand::Slide(direction) => Play(PlayAction::Arrow(direction)),
            SpeedCommand::Scramble => Self::PlayAgain,
            SpeedCommand::Reset => Self::Reset,
            SpeedCommand::Larger => Self::Session(SessionAction::Resize(1)),
            SpeedCommand::Smaller => Self::Session(SessionAction::Resize(-1)),
        }
    }
}

fn is_struck(stroke: Stroke, press: KeyPress<'_>, typed: Option<char>) -> bool {
    match stroke {
        // AltGr comes as Ctrl and Alt on Windows, and as Alt on a Mac. It types signs, not letters.
        Types(sign) if sign.is_ascii_punctuation() && press.alt => press.key.chars().eq([sign]),
        Types(letter) => typed == Some(letter) && !press.ctrl && !press.alt,
        Ctrl(letter) => typed == Some(letter) && press.ctrl && !press.alt,
        Named("Control") => press.key == "Control",
        Named(name) => press.key == name && !press.ctrl && !press.alt,
    }
}

/// The character that a key stands for: what it types if that is Latin or one of the app's signs,
/// and otherwise what its place would type on a US keyboard.
fn character(press: KeyPress<'_>) -> Option<char> {
    let mut characters = press.key.chars();
    let typed = characters.next().filter(|_| characters.next().is_none())?;
    let latin =
        typed.is_alphabetic() && matches!(typed, '\0'..='\u{24F}' | '\u{1E00}'..='\u{1EFF}');
    let bound = KEYS
        .iter()
        .flat_map(|key| key.strokes)
        .any(|(stroke, _)| *stroke == Types(typed));
    if latin || bound {
        return Some(typed.to_ascii_lowercase());
    }
    match press.code {
        "BracketLeft" if !typed.is_ascii() => Some('['),
        "BracketRight" if !typed.is_ascii() => Some(']'),
        code => code
            .strip_prefix("Key")?
            .chars()
            .next()
            .map(|letter| letter.to_ascii_lowercase()),
    }
}

fn as_arrow(letter: char, keys: LetterKeys) -> Option<Direction> {
    let letters = match keys {
        LetterKeys::Off => return None,
        LetterKeys::Wasd => "wsad",
        LetterKeys::Ijkl => "ikjl",
    };
    letters.find(letter).map(|index| Direction::ALL[index])
}

//! The player's choices, kept between launches.

use chrono::NaiveTime;
use fifteen_core::{NamedGoal, Notation, Size};
use fifteen_messages::{Language, Message, Phrase, m};
use fifteen_tutor::Method;
use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::fewest::{Bounded, Side, WantedPar};
use super::picture::Picture;
use super::record::is_default;
use super::reminder::{Hour, Minute, TimePart};
use super::speed::{Event, SpeedKeys};

/// A setting's values, in the order that they are offered, each with its words.
trait Choice: Copy + PartialEq + 'static {
    const VALUES: &[(Self, Phrase)];
}

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_words:path, $($value:ident = $words:path),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            #[default]
            $first,
            $($value),+
        }

        impl Choice for $name {
            const VALUES: &[(Self, Phrase)] = &[(Self::$first, $first_words), $((Self::$value, $words)),+];
        }
    };
}

choice!(
    /// What the arrow keys do when not playing by ear.
    Arrows { Tile = m::ARROWS_TILE, Blank = m::ARROWS_BLANK, Cursor = m::ARROWS_CURSOR }
);
choice!(
    /// Letters that stand for the arrow keys, in place of their other uses.
    LetterKeys { Off = m::VALUE_OFF, Wasd = m::LETTERS_WASD, Ijkl = m::LETTERS_IJKL }
);
choice!(Colours { Plain = m::COLOURS_PLAIN, Rows = m::COLOURS_ROWS, Fringe = m::COLOURS_FRINGE, Picture = m::COLOURS_PICTURE });
choice!(Theme { System = m::THEME_SYSTEM, Light = m::THEME_LIGHT, Dark = m::THEME_DARK, Contrast = m::THEME_CONTRAST });
choice!(TextSize { Normal = m::TEXT_NORMAL, Large = m::TEXT_LARGE, Largest = m::TEXT_LARGEST });
choice!(
    /// Who speaks.
    Ear { Off = m::VALUE_OFF, Voice = m::EAR_VOICE, Reader = m::EAR_READER }
);
choice!(
    /// How much of its room the board of Speed takes.
    Zoom { Full = m::ZOOM_FULL, Large = m::ZOOM_LARGE, Half = m::ZOOM_HALF, Small = m::ZOOM_SMALL }
);
choice!(
    /// What the arrows of the player's own puzzle move.
    GuideArrows { Tile = m::GUIDE_ARROWS_TILE, Blank = m::GUIDE_ARROWS_BLANK }
);
choice!(GuideWay { Shortest = m::GUIDE_WAY_SHORTEST, Tutor = m::GUIDE_WAY_TUTOR });
choice!(Speech { Full = m::SPEECH_FULL, Brief = m::SPEECH_BRIEF });
choice!(Sounds { ByEar = m::SOUNDS_BY_EAR, On = m::VALUE_ON, Off = m::VALUE_OFF });

impl Choice for bool {
    const VALUES: &[(Self, Phrase)] = &[(false, m::VALUE_OFF), (true, m::VALUE_ON)];
}

impl Choice for Notation {
    const VALUES: &[(Self, Phrase)] = &[
        (Self::Letters, m::NOTATION_LETTERS),
        (Self::Numbers, m::NOTATION_NUMBERS),
    ];
}

impl Choice for Picture {
    const VALUES: &[(Self, Phrase)] = Self::ALL;
}

impl Choice for Method {
    const VALUES: &[(Self, Phrase)] = &[
        (Self::Rows, m::METHOD_ROWS),
        (Self::Corners, m::METHOD_CORNERS),
        (Self::Fringe, m::METHOD_FRINGE),
    ];
}

/// How fast the voice speaks, from 1 to 15. The speech service's own pace is 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Rate(u8);

impl Rate {
    const NORMAL: u8 = 5;
    const FASTEST: u8 = 15;

    /// On speech-dispatcher's scale, where 0 is normal and 100 the fastest.
    pub const fn percent(self) -> i8 {
        (self.0 as i8 - Self::NORMAL as i8) * 10
    }

    /// As a multiple of the normal pace.
    pub fn factor(self) -> f32 {
        let above = f32::from(self.percent()) / 100.0;
        1.0 + above * if above > 0.0 { 2.0 } else { 1.0 }
    }
}

impl From<u8> for Rate {
    fn from(level: u8) -> Self {
        Self(level.clamp(1, Self::FASTEST))
    }
}

/// What New game is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub difficulty: Difficulty,
    pub size: Size,
    pub goal: NamedGoal,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Easy,
            size: Size::FIFTEEN,
            goal: NamedGoal::Rows,
        }
    }
}

/// Where Speed was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Speed {
    pub size: Size,
    pub event: Event,
    pub keys: SpeedKeys,
}

impl Default for Speed {
    fn default() -> Self {
        Self {
            size: Size::FIFTEEN,
            event: Event::Single,
            keys: SpeedKeys::default(),
        }
    }
}

/// Each row is a line of the settings screen: its name, its stored field, its default and its label.
macro_rules! settings {
    ($($heading:path => { $($name:ident, $field:ident: $type:ty = $default:expr, $label:path;)+ })+) => {
        /// Every choice. One that a stored copy lacks takes its default.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $($(pub $field: $type,)+)+
            pub recipe: Recipe,
            #[serde(skip_serializing_if = "is_default")]
            pub speed: Speed,
            /// With none, it follows the system.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub language: Option<Language>,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($($field: $default,)+)+ recipe: Recipe::default(), speed: Speed::default(), language: None }
            }
        }

        impl Settings {
            fn field(&mut self, setting: Setting) -> &mut dyn SettingValue {
                match setting {
                    $($(Setting::$name => &mut self.$field,)+)+
                }
            }
        }

        /// The name of one line of the settings screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Setting {
            $($($name,)+)+
        }

        impl Setting {
            /// The headings of the settings, each with its lines. The last four have pages of their own.
            pub const GROUPS: &[(Phrase, &[Self])] = &[$(($heading, &[$(Self::$name),+])),+];

            pub const fn label(self) -> Phrase {
                match self {
                    $($(Self::$name => $label,)+)+
                }
            }
        }
    };
}

settings! {
    m::SETTINGS_LOOK => {
        Theme, theme: Theme = Theme::System, m::SETTING_THEME;
        Colours, colours: Colours = Colours::Plain, m::SETTING_COLOURS;
        Picture, picture: Picture = Picture::Lighthouse, m::SETTING_PICTURE;
        Numbers, numbers: bool = false, m::SETTING_NUMBERS;
        TextSize, text_size: TextSize = TextSize::Normal, m::SETTING_TEXT_SIZE;
        Animation, animation: bool = true, m::SETTING_ANIMATION;
    }
    m::SETTINGS_PLAYING => {
        Arrows, arrows: Arrows = Arrows::Tile, m::SETTING_ARROWS;
        PushLine, push_line: bool = false, m::SETTING_PUSH_LINE;
        ShowClock, show_clock: bool = false, m::SETTING_SHOW_CLOCK;
        ShortestHints, shortest_hints: bool = false, m::SETTING_SHORTEST_HINTS;
        Haptics, haptics: bool = true, m::SETTING_HAPTICS;
        Method, method: Method = Method::Rows, m::SETTING_METHOD;
    }
    m::SETTINGS_BY_EAR => {
        Ear, ear: Ear = Ear::Off, m::SETTING_EAR;
        Rate, rate: Rate = Rate(Rate::NORMAL), m::SETTING_RATE;
        Speech, speech: Speech = Speech::Full, m::SETTING_SPEECH;
        Notation, notation: Notation = Notation::Letters, m::SETTING_NOTATION;
        Sounds, sounds: Sounds = Sounds::ByEar, m::SETTING_SOUNDS;
        OnlineVoice, online_voice: bool = false, m::SETTING_ONLINE_VOICE;
    }
    m::SETTINGS_SPEED => {
        Hover, hover: bool = false, m::SETTING_HOVER;
        LetterKeys, letter_keys: LetterKeys = LetterKeys::Off, m::SETTING_LETTER_KEYS;
    }
    m::REMINDER => {
        ReminderHour, reminder_hour: Hour = Hour::from(19), m::REMINDER_HOUR;
        ReminderMinute, reminder_minute: Minute = Minute::from(0), m::REMINDER_MINUTE;
        Reminder, reminder: bool = false, m::REMIND_ME;
    }
    m::SPEED => {
        SpeedHover, speed_hover: bool = true, m::SETTING_HOVER;
        SpeedPushLine, speed_push_line: bool = true, m::SETTING_PUSH_LINE;
        SpeedColours, speed_colours: Colours = Colours::Fringe, m::SETTING_COLOURS;
        SpeedAnimation, speed_animation: bool = false, m::SETTING_ANIMATION;
        Gapless, gapless: bool = true, m::SETTING_GAPLESS;
        Zoom, zoom: Zoom = Zoom::Full, m::SETTING_ZOOM;
    }
    m::GUIDE_ME => {
        GuidePushes, guide_pushes: bool = false, m::SETTING_GUIDE_PUSHES;
        GuideArrows, guide_arrows: GuideArrows = GuideArrows::Tile, m::SETTING_GUIDE_ARROWS;
        GuideWay, guide_way: GuideWay = GuideWay::Shortest, m::SETTING_GUIDE_WAY;
        GuideAloud, guide_aloud: bool = false, m::SETTING_GUIDE_ALOUD;
    }
    m::FEWEST => {
        FewestWidth, fewest_width: Side = Side::from(3), m::WIDTH;
        FewestHeight, fewest_height: Side = Side::from(3), m::HEIGHT;
        FewestPar, fewest_par: WantedPar = WantedPar::from(10), m::WANTED_PAR;
    }
}

/// Which way to go through a setting's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    Next,
    Previous,
    /// Straight to the one in this place.
    To(usize),
}

/// A setting's value, whatever its type.
trait SettingValue {
    fn value(&self) -> Message;
    /// The place of the value among all that there are, with their words.
    fn among(&self) -> (usize, Vec<Phrase>) {
        (0, Vec::new())
    }
    fn turn(&mut self, turn: Turn);
}

impl<T: Choice> SettingValue for T {
    fn among(&self) -> (usize, Vec<Phrase>) {
        (
            place(*self),
            T::VALUES.iter().map(|(_, words)| *words).collect(),
        )
    }

    fn value(&self) -> Message {
        T::VALUES[place(*self)].1.into()
    }

    fn turn(&mut self, turn: Turn) {
        let to = match turn {
            Turn::Next => place(*self) + 1,
            Turn::Previous => place(*self) + T::VALUES.len() - 1,
            Turn::To(place) => place,
        };
        *self = T::VALUES[to % T::VALUES.len()].0;
    }
}

fn place<T: Choice>(value: T) -> usize {
    T::VALUES
        .iter()
        .position(|(other, _)| *other == value)
        .unwrap_or(0)
}

/// The rate stops at its ends: wrapping from the fastest to the slowest would startle.
impl SettingValue for Rate {
    fn value(&self) -> Message {
        m::NumberOfTotal {
            number: self.0.into(),
            total: Self::FASTEST.into(),
        }
        .into()
    }

    fn turn(&mut self, turn: Turn) {
        *self = Self::from(if turn == Turn::Next {
            self.0 + 1
        } else {
            self.0 - 1
        });
    }
}

impl<const END: u8, const STEP: u8> SettingValue for TimePart<END, STEP> {
    fn value(&self) -> Message {
        usize::from(self.get()).into()
    }

    fn turn(&mut self, turn: Turn) {
        *self = self.stepped(turn == Turn::Next);
    }
}

impl<const LEAST: u8, const MOST: u8> SettingValue for Bounded<LEAST, MOST> {
    fn value(&self) -> Message {
        usize::from(self.get()).into()
    }

    fn turn(&mut self, turn: Turn) {
        *self = Self::from(if turn == Turn::Next {
            self.get() + 1
        } else {
            self.get() - 1
        });
    }
}

impl Settings {
    pub fn value(mut self, setting: Setting) -> Message {
        self.field(setting).value()
    }

    /// `Theme: dark`.
    pub fn line(self, setting: Setting) -> Message {
        m::LabelAndValue {
            label: setting.label().into(),
            value: self.value(setting),
        }
        .into()
    }

    /// The place of a setting's value among all that it can have, with their words.
    pub fn among(mut self, setting: Setting) -> (usize, Vec<Phrase>) {
        self.field(setting).among()
    }

    /// The settings as they hold for a game. One that is timed by the stopwatch has some of its own.
    pub fn in_force(self, has_stopwatch: bool) -> Self {
        match has_stopwatch {
            true => Self {
                hover: self.speed_hover,
                push_line: self.speed_push_line,
                colours: self.speed_colours,
                animation: self.speed_animation,
                show_clock: false,
                ..self
            },
            false => Self {
                gapless: false,
                zoom: Zoom::Full,
                ..self
            },
        }
    }

    pub fn reminder_time(&self) -> NaiveTime {
        let [hour, minute] = [self.reminder_hour.get(), self.reminder_minute.get()].map(u32::from);
        NaiveTime::from_hms_opt(hour, minute, 0).unwrap_or_default()
    }

    /// The size and the par that Fewest moves is asked for.
    pub(crate) fn fewest(&self) -> (Size, WantedPar) {
        self.fewest_par.at(self.fewest_width, self.fewest_height)
    }

    pub fn by_ear(&self) -> bool {
        self.ear != Ear::Off
    }

    /// Whether the app may have something to say in its own voice.
    pub fn has_a_voice(&self) -> bool {
        self.ear == Ear::Voice || self.ear == Ear::Off && self.guide_aloud
    }

    pub fn plays_sounds(&self) -> bool {
        self.sounds == Sounds::On || self.sounds == Sounds::ByEar && self.by_ear()
    }

    pub(crate) fn turn(&mut self, setting: Setting, turn: Turn) {
        self.field(setting).turn(turn);
        self.fewest_par = self.fewest().1;
        // To choose a picture is to ask for it.
        if setting == Setting::Picture {
            self.colours = Colours::Picture;
        }
    }

    /// A file's settings in place of these. It must not take away the only way in which a player
    /// can follow the app, nor agree to anything for them.
    pub(crate) fn after_import(self, theirs: Self) -> Self {
        Self {
            ear: if self.by_ear() { self.ear } else { theirs.ear },
            online_voice: self.online_voice,
            reminder: self.reminder,
            ..theirs
        }
    }

    /// What outlives "Delete my data": the settings without which a player might not be able to
    /// see, read or hear the app.
    pub(crate) fn after_erase(self) -> Self {
        Self {
            language: self.language,
            theme: self.theme,
            text_size: self.text_size,
            ear: self.ear,
            rate: self.rate,
            online_voice: self.online_voice,
            ..Self::default()
        }
    }
}

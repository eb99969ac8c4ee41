//! An action on offer, with all that the window needs to draw it.

use fifteen_core::Board;
use fifteen_messages::Phrase;
use serde::{Deserialize, Serialize};

use super::action::Action;
use crate::model::Picture;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    pub section: Section,
    pub label: Phrase,
    pub icon: Option<Icon>,
    pub action: Action,
    /// Why it would be refused just now.
    pub off: Option<Phrase>,
}

/// Where a control stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Section {
    Toolbar,
    More,
    /// The main button of a result, a plain one in its row, those under them, and the way to the rest.
    Main,
    BesideMain,
    Result,
    Corner,
    /// Another game to go to.
    Offer,
    /// On the cards of the tutor's offer, of its lesson and of the solution.
    Stuck,
    Lesson,
    Solution,
    /// It has a key, and no button.
    Key,
    /// In a menu or a list: the first thing to do, a way to play, a row apart, and any other row.
    Lead,
    Way,
    Apart,
    Row,
}

/// A table of controls. A row has its section, any icon, its label, its action, and when it is there.
macro_rules! controls {
    ($($section:ident $([$icon:ident])? $label:path => $action:expr $(, if $is_there:expr)?;)+) => {
        Vec::from_iter([$((true $(&& $is_there)?).then(|| crate::actions::Control {
            icon: None$(.or(Some(crate::actions::Icon::$icon)))?,
            ..crate::actions::Section::$section.control($label, $action)
        }),)+].into_iter().flatten())
    };
}
pub(crate) use controls;

impl Section {
    pub(crate) const fn control(self, label: Phrase, action: Action) -> Control {
        Control {
            section: self,
            label,
            icon: None,
            action,
            off: None,
        }
    }
}

impl Control {
    pub(crate) const fn with_icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub(crate) const fn choice(self, detail: String) -> Choice {
        Choice {
            control: self,
            detail,
            picture: None,
            goal: None,
            heading: None,
        }
    }
}

/// A row of a menu that leads to a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub control: Control,
    /// It may be empty.
    pub detail: String,
    pub picture: Option<Picture>,
    /// To draw where it has no picture.
    pub goal: Option<Board>,
    /// Of the rows that it begins.
    pub heading: Option<Phrase>,
}

/// A row that leads on, and whose label is not fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub label: String,
    /// It may be empty.
    pub detail: String,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Icon {
    Undo,
    Hint,
    Teach,
    Share,
    Menu,
    Back,
    Forward,
    Restart,
    Question,
    Globe,
    More,
    Plus,
    Minus,
    Image,
    Sliders,
    Play,
    Copy,
    Flag,
    Bolt,
    Paste,
}

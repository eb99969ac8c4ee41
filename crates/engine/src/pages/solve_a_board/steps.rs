//! The steps of Solve a board, and the first of them: giving a board as text or a file.

use fifteen_core::{Board, Cell, MAX_BOARD_TEXT, decode_text, read_board_or_scramble};
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use super::comparison::{Comparison, ComparisonView};
use super::layout::{Layout, LayoutView};
use super::reading::{ReadAction, ReadView, Reading};
use crate::effects::job::{Answer, Lane};
use crate::effects::{Cause, Reply, Request};
use crate::model::Attempt;
use crate::pages::page::{Around, Memory, Next, Page};
use crate::pages::screen::Screen;
use crate::results::Context;

/// A UTF-16 file of the longest text, with its byte-order mark.
const MOST_BYTES: usize = 2 * MAX_BOARD_TEXT + 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SolveAction {
    Entry(EntryAction),
    /// Puts the next tile of the layout in this cell.
    Place(Cell),
    TakeBack,
    /// Throws the layout away.
    Cancel,
    Read(ReadAction),
    /// Compares the searches on the board that has been read.
    Compare,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntryAction {
    /// The text as it now stands.
    Typed(String),
    Read,
    OpenFile,
    /// Keeps a board as the goal for the next ones, or with `None` goes back to the usual goal.
    OwnGoal(Option<Board>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SolveView {
    Entry(EntryView),
    Layout(LayoutView),
    Read(Box<ReadView>),
    Comparison(ComparisonView),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryView {
    /// The text with which the page opened.
    pub text: String,
    /// Why the text, as it stands, was refused.
    pub error: Option<String>,
    pub own_goal: Option<Board>,
}

pub(in crate::pages) enum SolvePage {
    Entry {
        text: String,
        error: Option<Message>,
    },
    Layout(Layout),
    Read(Box<Reading>),
    Comparison(Box<Comparison>),
}

impl Page for SolvePage {
    type Action = SolveAction;
    type View = SolveView;

    fn open(screen: Screen, around: &mut Around<'_>) -> Option<Self> {
        match screen {
            Screen::SolveABoard => {
                around.memory.own_goal = None;
                Some(Self::Entry {
                    text: around.memory.typed.clone(),
                    error: None,
                })
            }
            Screen::Layout(size) => Some(Self::Layout(Layout::new(size, around.memory))),
            _ => None,
        }
    }

    fn takes(&self, action: &SolveAction) -> bool {
        matches!(
            (self, action),
            (Self::Entry { .. }, SolveAction::Entry(_))
                | (
                    Self::Layout(_),
                    SolveAction::Place(_) | SolveAction::TakeBack | SolveAction::Cancel
                )
                | (Self::Read(_), SolveAction::Read(_) | SolveAction::Compare)
        )
    }

    fn apply(&mut self, action: SolveAction, around: &mut Around<'_>) -> Option<Next<Self>> {
        match (self, action) {
            (Self::Entry { error, .. }, SolveAction::Entry(action)) => {
                *error = None;
                match action {
                    EntryAction::Typed(text) => around.memory.typed = text,
                    EntryAction::Read => {
                        return read(Ok(around.memory.typed.clone()), error, around);
                    }
                    // One byte more, so that a longer file is noticed.
                    EntryAction::OpenFile => around.out.ask(Request::OpenBoardFile {
                        at_most: MOST_BYTES + 1,
                    }),
                    EntryAction::OwnGoal(goal) => {
                        around.out.say(match goal {
                            Some(_) => m::OWN_GOAL_SET,
                            None => m::OWN_GOAL_UNSET,
                        });
                        around.memory.own_goal = goal;
                    }
                }
            }
            (Self::Layout(layout), SolveAction::Place(cell)) => {
                let board = layout.place(cell, around)?;
                return Some(as_read(Reading::new(board, Vec::new(), true, around)));
            }
            (Self::Layout(layout), SolveAction::TakeBack) => layout.take_back(around),
            (Self::Layout(_), SolveAction::Cancel) => {
                around.memory.layout = None;
                around.out.say(m::CANCELLED);
                return Some(Next::Go(Screen::SolveABoard));
            }
            (Self::Read(reading), SolveAction::Compare) => {
                let comparison = Comparison::new(reading.puzzle()?, around.out);
                return Some(Next::Open(
                    Screen::Comparison,
                    Self::Comparison(comparison.into()),
                ));
            }
            (Self::Read(reading), SolveAction::Read(action)) => {
                return reading
                    .apply(action, around)
                    .map(|record| Next::Play(Attempt::begin(record).into()));
            }
            _ => {}
        }
        None
    }

    fn hear(&mut self, news: &Reply, around: &mut Around<'_>) -> Option<Next<Self>> {
        match (self, news) {
            (Self::Entry { error, .. }, Reply::BoardFile(bytes)) => {
                return read(text_of(bytes), error, around);
            }
            (Self::Read(reading), Reply::Found(Lane::Solve, Answer::Way(way))) => {
                reading.found(way, around)
            }
            (
                Self::Comparison(comparison),
                Reply::Found(
                    _,
                    Answer::Cost {
                        puzzle,
                        search,
                        cost,
                    },
                ),
            ) => {
                comparison.found(puzzle, *search, *cost, around.out);
            }
            _ => {}
        }
        None
    }

    fn step_back(&mut self, around: &mut Around<'_>) -> bool {
        match self {
            Self::Layout(layout) if !layout.is_empty() => layout.take_back(around),
            _ => return false,
        }
        true
    }

    fn moves_to_copy(&self) -> Option<String> {
        match self {
            Self::Read(reading) => reading.moves(),
            _ => None,
        }
    }

    fn close(self, around: &mut Around<'_>) {
        match self {
            Self::Read(_) => around.out.cancel(Lane::Solve),
            Self::Comparison(_) => around.out.cancel(Lane::Compare),
            Self::Entry { .. } | Self::Layout(_) => {}
        }
    }

    fn view(&self, context: Context<'_>, memory: &Memory) -> SolveView {
        match self {
            Self::Entry { text, error } => SolveView::Entry(EntryView {
                text: text.clone(),
                error: error.as_ref().map(|error| context.say(error)),
                own_goal: memory.own_goal.clone(),
            }),
            Self::Layout(layout) => SolveView::Layout(layout.view()),
            Self::Read(reading) => SolveView::Read(reading.view(context).into()),
            Self::Comparison(comparison) => SolveView::Comparison(comparison.view(context.words())),
        }
    }
}

fn text_of(bytes: &Result<Vec<u8>, Cause>) -> Result<String, Message> {
    let bytes = bytes.as_ref().map_err(Cause::clone)?;
    if bytes.len() > MOST_BYTES {
        return Err(m::ReadFileTooLong {
            limit: MAX_BOARD_TEXT / 1024,
        }
        .into());
    }
    Ok(decode_text(bytes)?)
}

fn read(
    text: Result<String, Message>,
    error: &mut Option<Message>,
    around: &mut Around<'_>,
) -> Option<Next<SolvePage>> {
    let goal = around.memory.own_goal.as_ref();
    match text.and_then(|text| Ok(read_board_or_scramble(&text, None, goal)?)) {
        Ok(read) => Some(as_read(Reading::new(read.board, read.noted, false, around))),
        Err(refusal) => {
            around.out.say(&*error.insert(refusal));
            None
        }
    }
}

fn as_read(reading: Reading) -> Next<SolvePage> {
    Next::Open(Screen::BoardAsRead, SolvePage::Read(reading.into()))
}

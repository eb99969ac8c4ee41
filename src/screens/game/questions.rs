//! Every question as a menu, for touch and for screen readers that keep the letter keys. It stands
//! beside the board, and the clock runs on.

use fifteen_engine::{Action, PlayAction, Question, Setting, Turn};
use fifteen_messages::{Phrase, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::menu::{Item, Menu};
use crate::widgets::messages::Caption;
use fifteen_engine::Screen;

const QUESTIONS: [(Phrase, Question); 12] = [
    (m::ASK_BLANK, Question::Blank),
    (m::ASK_POSITION, Question::Position),
    (m::ASK_LINE, Question::Line),
    (m::ASK_COLUMN, Question::Column),
    (m::ASK_BOARD, Question::Board),
    (m::THE_GOAL, Question::Goal),
    (m::ASK_SELECTION, Question::Selection),
    (m::ASK_TIME_LEFT, Question::TimeLeft),
    (m::ASK_TIME_PLAYED, Question::TimePlayed),
    (m::ASK_COUNT, Question::Count),
    (m::ASK_PAR, Question::Par),
    (m::ASK_STEP, Question::Step),
];

pub(super) fn menu() -> AnyView {
    let link = Link::get();
    let sends = |label: Phrase, action: Action| Item::new(label, move || link.send(action.clone()));
    let mut items: Vec<Item> = QUESTIONS
        .into_iter()
        .map(|(label, question)| sends(label, Action::Ask(question)))
        .collect();

    // Each press asks after the next tile, since a finger has no number keys.
    let (asked, tiles) = (
        RwSignal::new(0),
        link.peek(|view| view.game.board.size().area() as u32 - 1),
    );
    let ask_after = move |turn: Turn| {
        let tile = match (turn, asked.get_untracked()) {
            (Turn::Next, last) => last % tiles + 1,
            (Turn::Previous, 0 | 1) => tiles,
            (_, last) => last - 1,
        };
        asked.set(tile);
        link.send(Action::Ask(Question::Where(tile)));
    };
    items.extend([
        Item::adjustable(
            m::ASK_WHERE,
            Signal::derive(move || (asked.get().max(1) as usize).into()),
            ask_after,
        ),
        Item::new(m::JUMP_TO_BLANK, move || {
            link.send(Action::Close(Screen::Questions));
            link.play(PlayAction::JumpToBlank);
        }),
        sends(
            m::SWITCH_NOTATION,
            Action::Change(Setting::Notation, Turn::Next),
        ),
        Item::new(m::LIST_OF_KEYS, move || link.open(Screen::Keys)),
    ]);
    view! {
        <div class="questions" role="dialog" aria-label=say(m::QUESTIONS)>
            <Caption />
            <Menu name=m::QUESTIONS items />
        </div>
    }
    .into_any()
}

//! The board, with its figures, cards and tools round it.

mod board;
mod cards;
mod header;
mod help;
mod more;
mod questions;
mod result;
mod standing;
mod stopwatch;

use fifteen_engine::play::Phase;
use fifteen_engine::{Action, Screen, Section, View};
use fifteen_messages::m;
use leptos::html::Div;
use leptos::prelude::*;

use crate::dom;
use crate::link::Link;
use crate::reactive::effect;
use crate::widgets::bars::comparison;
use crate::widgets::button::Button;
use crate::widgets::controls::controls;
use crate::widgets::messages::{Caption, Notices};
use crate::widgets::question::{Question, asked};
use crate::widgets::redraw::redraw_on;

pub(super) fn screen() -> AnyView {
    let link = Link::get();
    let solved = link.game(|game| matches!(game.phase, Phase::Solved { .. }));
    let is_timed = link.watch(|view| view.game.stopwatch.is_some());
    let id = link.game(|game| game.id);
    let asking = link.while_on_show(|view| view.stack.shows(Screen::Questions));
    let goal_shown = link.while_on_show(|view| view.stack.shows(Screen::Goal));
    let more = link.while_on_show(|view| view.stack.shows(Screen::More));
    let question = asked(link);
    // A card comes in at the top of the panel, which a small screen may have scrolled away from.
    let panel = NodeRef::<Div>::new();
    let cards = link.game(|game| {
        let help = [
            game.hint.is_some(),
            game.lesson.is_some(),
            game.playback.is_some(),
        ];
        (help, game.phase == Phase::Playing)
    });
    let captioned = link.watch(|view| view.narration.caption.is_some());
    effect(move || {
        let _changed = (
            cards.get(),
            captioned.get(),
            goal_shown.get(),
            question.get(),
        );
        if let Some(panel) = panel.get_untracked() {
            panel.set_scroll_top(0);
        }
    });
    // A new game gets new tiles, so that none glides from the last game to its place in this one.
    let board = redraw_on(id, |_| board::board());
    let beside_a_game = move || {
        view! {
            {result::card()}
            {help::cards()}
            {move || (!solved.get()).then(|| untrack(|| (comparison(), standing::all())))}
            <Caption />
            {cards::stuck()}
            {cards::goal(goal_shown)}
            {cards::picture()}
            {cards::odd_goal()}
            {cards::tip()}
            {controls("buttons offer", &[Section::Offer])}
        }
        .into_any()
    };
    let beside_a_stopwatch =
        || view! { {cards::tip()}<Caption />{result::card()}{stopwatch::session()} }.into_any();
    let under = move || {
        match asking.get() {
        true => view! { <div class="toolbar buttons"><Button label=m::BACK_TO_BOARD on_press=link.sender(Action::Back) /></div> }.into_any(),
        false => untrack(|| controls("toolbar", &[Section::Toolbar])),
    }
    };
    view! {
        <main class=link.text(|view| Some(classes(view))).live()>
            {header::header(is_timed)}
            {board}
            <div class="panel" node_ref=panel>
                <Notices />
                <Show when=move || !asking.get() fallback=questions::menu>
                    <Question />
                    {move || if is_timed.get() { untrack(beside_a_stopwatch) } else { untrack(beside_a_game) }}
                </Show>
            </div>
            {under}
            {move || more.get().then(|| untrack(more::sheet))}
        </main>
    }
    .into_any()
}

fn classes(view: &View) -> String {
    let (game, size, settings) = (&view.game, view.game.board.size(), view.in_force());
    dom::classes(&[
        ("game", true),
        ("tall", size.height() > size.width()),
        ("won", matches!(game.phase, Phase::Solved { .. })),
        (
            "summed-up",
            game.card().is_some() && game.counted && game.stopwatch.is_none(),
        ),
        ("timed", view.game.stopwatch.is_some()),
        ("run", game.stopwatch.as_ref().is_some_and(|it| it.is_run)),
        ("gapless", settings.gapless),
        (
            ["", "zoom-large", "zoom-half", "zoom-small"][settings.zoom as usize],
            true,
        ),
        ("uncounted", !game.counted),
        ("paused", game.paused),
        ("cursor-in-use", game.cursor_in_use),
    ])
}

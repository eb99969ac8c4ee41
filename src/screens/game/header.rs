//! The count, the game's name, the clock, and the way to the menu.

use fifteen_engine::Screen;
use fifteen_messages::m;
use leptos::prelude::*;

use super::stopwatch;
use crate::link::{Link, say};
use crate::reactive::Memo;
use crate::widgets::button::Button;
use fifteen_engine::Icon;

pub(super) fn header(is_timed: Memo<bool>) -> AnyView {
    let link = Link::get();
    let (count, clock) = (
        link.game(|game| game.count),
        link.game(|game| game.clock.clone()),
    );
    let clock = move || {
        clock.get().map(|clock| {
            view! { <p class="figure end" class:urgent=clock.urgent><b id="clock" translate="no">{clock.text}</b>" "<span>{say(clock.label)}</span></p> }
        })
    };
    view! {
        <div class="figures">
            <p class="figure" hidden=link.watch(|view| !view.game.counted || view.game.stopwatch.is_some()).live()>
                <b id="count" translate="no">{count.live()}</b>
                " "
                <span>{move || say(m::MovesLabel { moves: count.get() })}</span>
            </p>
            {move || is_timed.get().then(|| untrack(stopwatch::time))}
            <div class="name">
                <h1>{link.text(|view| Some(view.game.title.clone())).live()}</h1>
                <p id="subtitle">{link.text(|view| Some(view.game.subtitle.clone())).live()}</p>
            </div>
            <div class="corner">
                {clock}
                <Button kind="round" icon=Icon::Menu label=m::MENU on_press=link.opener(Screen::MainMenu) />
            </div>
        </div>
    }
    .into_any()
}

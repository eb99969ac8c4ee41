//! What stands beside the board in a game that is timed by the stopwatch.

use std::time::Duration;

use fifteen_engine::modes::SessionView;
use fifteen_engine::{Action, Row, Screen, SpeedCommand, names};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use crate::dom;
use crate::link::{Link, say};
use crate::reactive::{Memo, effect};
use crate::widgets::controls::row;

/// Odd, so that the last figure does not seem to stand still.
const TICK: Duration = Duration::from_millis(47);

pub(super) fn time() -> AnyView {
    let link = Link::get();
    let began = link.watch(|view| view.game.stopwatch.as_ref()?.began_ms);
    let (stopped, now) = (
        link.text(|view| Some(view.game.stopwatch.as_ref()?.time.clone())),
        RwSignal::new(0),
    );
    effect(move || {
        let tick = move || now.set(dom::clock_ms() as i64);
        let timer = began
            .get()
            .and_then(|_| set_interval_with_handle(tick, TICK).ok());
        on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
    });
    let time = move || {
        began
            .get()
            .map(|began| link.say(names::solve_time((now.get() - began).max(0).unsigned_abs())))
            .or(stopped.get())
    };
    view! { <p class="stopwatch"><b id="time" translate="no">{time}</b>" "<span id="pace">{link.text(|view| Some(view.game.stopwatch.as_ref()?.pace.clone())).live()}</span></p> }.into_any()
}

pub(super) fn session() -> AnyView {
    let link = Link::get();
    let session = link.watch(|view| Some(view.game.stopwatch.as_ref()?.session.clone()));
    let advice = link.text(|view| {
        let command = SpeedCommand::ALL
            .iter()
            .position(|(command, ..)| *command == SpeedCommand::Scramble)?;
        let has_keys = !view.platform.by_touch && !view.settings.by_ear();
        (has_keys && !view.game.is_hidden).then(|| {
            view.words().say(m::SpeedAdvice {
                scramble: view.settings.speed.keys.name(command),
            })
        })
    });
    let draw = move |SessionView {
                         figures,
                         heading,
                         splits,
                         solves,
                         ..
                     }| {
        let (no_splits, no_solves) = (heading.is_empty(), solves.is_empty());
        // By ear the arrows are the cursor's, so Tab must stop at what is only to be read.
        let stop = link.settings().by_ear().then_some("0");
        let figure = |[name, value, best]: [String; 3]| view! { <p class="card" tabindex=stop><span>{name}</span>" "<b>{value}</b>" "<span>{best}</span></p> };
        let split = |(name, time, ms): (String, String, u64)| view! { <li style:flex-grow=ms.to_string()><span>{name}</span>" "<b>{time}</b></li> };
        let solve = |(parts, review): ([String; 4], Option<Action>)| {
            let name = link.say(Message::series(
                parts
                    .iter()
                    .map(Message::text)
                    .chain(review.as_ref().map(|_| m::REVIEW.into())),
            ));
            let off = review.is_none().then_some("true");
            let review = move |_| review.iter().for_each(|action| link.send(action.clone()));
            let parts = parts.map(|part| view! { <span>{part}" "</span> });
            view! { <button aria-label=name aria-disabled=off on:click=review>{parts}</button> }
        };
        view! {
            <div class="averages">{figures.into_iter().map(figure).collect_view()}</div>
            <div class="card split" hidden=no_splits>
                <p class="overline">{heading}</p>
                <ol class="splits" tabindex=stop>{splits.into_iter().map(split).collect_view()}</ol>
            </div>
            <div class="card solves" role="group" aria-label=say(m::SESSION_SOLVES) hidden=no_solves>{solves.into_iter().map(solve).collect_view()}</div>
        }
    };
    let way = move |label, detail: Memo<Option<String>>, screen| {
        move || {
            row(Row {
                label: say(label),
                detail: detail.get().unwrap_or_default(),
                action: Action::Open(screen),
            })
        }
    };
    let mode = way(
        m::SPEED_MODE,
        link.text(|view| Some(view.game.subtitle.clone())),
        Screen::SpeedModes,
    );
    let name = link.text(|view| Some(view.game.stopwatch.as_ref()?.session.name.clone()));
    let all = way(m::SESSION, name, Screen::Session);
    view! { <div class="ways">{mode}{all}</div>{move || session.get().map(draw)}<p class="muted">{advice.live()}</p> }.into_any()
}

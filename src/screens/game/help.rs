//! The cards that give help: a hint, the tutor's step, and moves being played out.

use fifteen_engine::Section;
use fifteen_engine::play::LessonView;
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::reactive::memo;
use crate::widgets::controls::controls;
use crate::widgets::player::player;

pub(super) fn cards() -> AnyView {
    let link = Link::get();
    let hint = link.text(|view| {
        Some(
            view.game
                .hint
                .as_ref()
                .filter(|_| view.game.counted)?
                .text
                .clone(),
        )
    });
    let solution = link.text(|view| view.game.playback.as_ref()?.text.clone());
    let (teaching, solving) = (
        link.game(|game| game.lesson.is_some()),
        memo(move || solution.read().is_some()),
    );
    let playback = move || {
        view! { <section id="playback" class="card" aria-label=say(m::SOLUTION)><p class="text">{solution.live()}</p>{player(controls("within", &[Section::Solution]))}</section> }
    };
    view! {
        {move || hint.get().map(|text| view! { <p id="hint" class="card">{text}</p> })}
        {move || solving.get().then(|| untrack(playback))}
        {move || teaching.get().then(|| untrack(lesson))}
    }
    .into_any()
}

fn lesson() -> impl IntoView {
    let link = Link::get();
    let part =
        |part: fn(&LessonView) -> String| link.game(move |game| game.lesson.as_ref().map(part));
    let stages = link.game(|game| {
        game.lesson
            .as_ref()
            .map_or((0, 0), |lesson| (lesson.stage_index, lesson.stage_count))
    });
    let trouble = link.game(|game| game.lesson.as_ref().is_some_and(|lesson| lesson.trouble));
    let bars = move || {
        let (index, count) = stages.get();
        (0..count)
            .map(|stage| view! { <i class:reached={stage <= index} /> })
            .collect_view()
    };
    view! {
        <section id="lesson" class="card" class:trouble=trouble.live() aria-label=say(m::TUTOR)>
            <div class="text">
                <p class="overline">{part(|lesson| lesson.heading.clone()).live()}</p>
                <div class="stages" role="img" aria-label=move || stages.with(|&(index, total)| say(m::StageOfTotal { number: index + 1, total }))>
                    {bars}
                </div>
                <p id="step">{part(|lesson| lesson.say.clone()).live()}</p>
            </div>
            {controls("buttons", &[Section::Lesson])}
        </section>
    }
}

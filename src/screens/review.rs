//! Review: the advice, then the game replayed, and its distance from the goal.

use fifteen_core::Board;
use fifteen_engine::pages::review::{Advice, MomentView, Plot, ReviewView, StageView};
use fifteen_engine::{Action, PageAction, PageView, ReviewAction};
use fifteen_messages::{Message, m};
use leptos::html::H3;
use leptos::prelude::*;

use crate::dom;
use crate::link::{Link, say};
use crate::reactive::{Memo, memo};
use crate::widgets::button::{Button, buttons};
use crate::widgets::marks::{Marks, arrow_of};
use crate::widgets::page::Page;
use crate::widgets::player::player;
use crate::widgets::tiles::Picture;

pub(super) fn screen() -> Option<AnyView> {
    let review = Link::get().page(|page| match page {
        PageView::Review(review) => Some((**review).clone()),
        _ => None,
    })?;
    Some(view! { <Page title=m::REVIEW class="wide">{draw(review)}</Page> }.into_any())
}

fn draw(review: Memo<ReviewView>) -> impl IntoView {
    let link = Link::get();
    // These never change during a review.
    let ReviewView { name, goal, .. } = review.get_untracked();
    let length = link.peek(|view| view.player.map_or(0, |player| player.length));
    let (found, homes) = (memo(move || review.read().advice.clone()), goal.clone());
    let (at, board) = (
        link.watch(|view| view.player.map_or(0, |player| player.at)),
        memo(move || review.read().board.clone()),
    );
    let plot = memo(move || review.read().plot.clone());
    let marks = Signal::derive(move || Marks {
        homes: Some(goal.clone()),
        solved: at.get() == length,
        ..Marks::default()
    });
    let try_from_here = view! { <Button label=m::TRY_FROM_HERE off=Signal::derive(move || at.get() == length) on_press=link.sender(act(ReviewAction::TryFromHere)) /> };
    let waiting = || view! { <p class="muted">{say(m::STAGES_PENDING)}</p> }.into_any();
    view! {
        <p class="muted">{name}</p>
        <div class="columns">
            <div>{move || found.get().map_or_else(waiting, |found| advice(found, &homes, link))}</div>
            <div>
                <Picture label=m::THE_BOARD board marks />
                <p id="move" class="centred">{move || review.read().caption.clone()}" "<span class="muted">{move || review.read().time.clone()}</span></p>
                {player(try_from_here)}
                <section class="card" aria-label=say(m::DISTANCE_TO_GOAL) hidden=move || plot.with(Option::is_none)>
                    <h2>{say(m::DISTANCE_TO_GOAL)}</h2>
                    {move || plot.with(|plot| plot.as_ref().map(|plot| distances(plot, at, length)))}
                    <p id="distances" class="muted">{move || plot.get().map(|plot| plot.text)}</p>
                </section>
            </div>
        </div>
    }
}

const fn act(action: ReviewAction) -> Action {
    Action::Page(PageAction::Review(action))
}

fn advice(found: Advice, goal: &Board, link: Link) -> AnyView {
    let moment = |(
        index,
        MomentView {
            board,
            arrow,
            route,
            text,
        },
    )| {
        let marks = Marks {
            homes: Some(goal.clone()),
            arrow: arrow_of(&board, arrow),
            route,
            ..Marks::default()
        };
        view! {
            <div class="card goal moment">
                <Picture label=m::THE_BOARD board marks />
                <div><p>{text}</p>{buttons("quiet", vec![(m::WATCH_BOTH, act(ReviewAction::WatchMoment(index)))])}</div>
            </div>
        }
    };
    let stage = |(
        stage,
        StageView {
            name,
            time,
            ways,
            is_chosen,
        },
    ): (usize, StageView)| {
        let way = |(way, (whose, moves)): (usize, (String, usize))| {
            let count = m::LabelAndValue {
                label: Message::text(&whose),
                value: m::Moves { moves }.into(),
            };
            let label = link.say(Message::series([
                count.into(),
                Message::text(&name),
                m::WATCH.into(),
            ]));
            let watch = move |_| link.send(act(ReviewAction::WatchWay { stage, way }));
            view! { <button class="button" aria-label=label on:click=watch><span>{whose}</span>" "<b>{moves}</b></button> }
        };
        let ways = ways.into_iter().enumerate().map(way).collect_view();
        let heading = NodeRef::<H3>::new();
        if is_chosen {
            heading.on_load(|heading| {
                dom::focus(&heading);
                dom::show_top(&heading);
            });
        }
        view! { <h3 class:chosen=is_chosen node_ref=heading>{name}" "<span class="muted">{time}</span></h3><div class="buttons ways">{ways}</div> }
    };
    let drill = found.has_drill.then(|| {
        buttons(
            "primary",
            vec![(m::TRY_STRETCH, act(ReviewAction::TryStretch))],
        )
    });
    view! {
        <section id="advice" class="card" aria-label=say(m::ADVICE)>
            <h2>{say(m::ADVICE)}</h2>
            {found.habits.into_iter().map(|habit| view! { <p>{habit}</p> }).collect_view()}
            {drill}
        </section>
        <h2 class="overline" hidden=found.moments.is_empty()>{say(m::MOMENTS)}</h2>
        {found.moments.into_iter().enumerate().map(moment).collect_view()}
        <section id="stages" class="card" aria-label=say(m::STAGES)>
            <h2>{say(m::STAGES)}</h2>
            <p class="muted">{say(m::STAGES_ADVICE)}</p>
            {found.stages.into_iter().enumerate().map(stage).collect_view()}
            <p id="totals" class="muted">{found.totals}</p>
        </section>
    }
    .into_any()
}

/// The distance after each move. Moves that led away from the goal are drawn heavier.
fn distances(plot: &Plot, at: Memo<usize>, length: usize) -> impl IntoView + use<> {
    let stride = plot.stride;
    let (points, highest) = (
        plot.distances.len().max(2) - 1,
        plot.distances
            .iter()
            .flatten()
            .copied()
            .max()
            .unwrap_or(0)
            .max(1),
    );
    let (mut towards, mut away) = (String::new(), String::new());
    for (index, pair) in plot.distances.windows(2).enumerate() {
        if let [Some(before), Some(after)] = *pair {
            let path = if after > before {
                &mut away
            } else {
                &mut towards
            };
            *path += &format!(
                "M{index} {}L{} {}",
                highest - before,
                index + 1,
                highest - after
            );
        }
    }
    view! {
        <div class="distances" aria-hidden="true">
            <span>{highest}</span>
            <svg viewBox=format!("0 0 {points} {highest}") preserveAspectRatio="none">
                <path class="now" d=move || format!("M{} 0V{highest}", at.get() / stride) />
                <path class="towards" d=towards />
                <path class="away" d=away />
            </svg>
            <span class="axis"><span>{say(m::AXIS_START)}</span><span>{say(m::AxisMove { number: length })}</span></span>
        </div>
    }
}

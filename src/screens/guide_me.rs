//! Guide me: one large move at a time.

use fifteen_engine::pages::guide_me::{GuideMeView, PACES};
use fifteen_engine::{Action, GuideAction, Icon, PageAction, PageView, PlayerAction, Screen};
use fifteen_messages::{Message, Phrase, m};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::solve_a_board::picture_buttons;
use crate::dom;
use crate::link::{Link, say};
use crate::reactive::{Memo, memo};
use crate::widgets::button::Button;
use crate::widgets::label::Label;
use crate::widgets::marks::Marks;
use crate::widgets::page::Page;
use crate::widgets::player::scrubber;
use crate::widgets::redraw::redraw_on;
use crate::widgets::tiles::Picture;

const NEXT: &str = ".foot .primary";

const fn guide(action: GuideAction) -> Action {
    Action::Page(PageAction::Guide(action))
}

pub(super) fn screen() -> Option<AnyView> {
    let link = Link::get();
    let state = link.page(|page| match page {
        PageView::GuideMe(guide) => Some((**guide).clone()),
        _ => None,
    })?;
    let marks = Signal::derive(move || {
        let state = state.read();
        let next = state.next.filter(|_| state.lost.is_none());
        Marks {
            homes: Some(state.goal.clone()),
            scanned: state.pictured.clone(),
            bare: state.is_numbered,
            pointed: next.map(|next| next.cell),
            arrow: next.map(|next| next.arrow),
            cell_names: state.sentence.is_some(),
            solved: state.board == state.goal,
            ..Marks::default()
        }
    });
    let tap = move |event: MouseEvent| {
        if dom::target(&event)
            .is_some_and(|it| dom::closest(&it, "button, input, #question, .notice").is_none())
        {
            link.send(guide(GuideAction::Tap));
            if let Some(next) = dom::find(NEXT) {
                dom::focus_and_scroll(&next, false);
            }
        }
    };
    let is_lost = memo(move || state.read().lost.is_some());
    let beside = move |is_lost| {
        link.when_idle(|| {
            queue_microtask(|| {
                if !dom::focus_is_in("main") {
                    dom::focus_any(&[".beside .scrubber button", NEXT]);
                }
            })
        });
        if is_lost { lost(state) } else { moves(state) }
    };
    let place = link.while_on_show(|view| view.player.map_or((0, 0), |it| (it.at, it.length)));
    let title = Label::live(move || Message::text(state.read().title.clone()));
    let options = view! { <Button kind="round" icon=Icon::Sliders label=m::GUIDE_OPTIONS on_press=link.opener(Screen::GuideOptions) /> };
    let page = view! {
        <Page title class="split guide-me" start=NEXT end=options.into_any() on:click=tap>
            <progress aria-hidden="true" value=move || place.get().0 max=move || place.get().1 />
            <Picture label=m::THE_BOARD board=Signal::derive(move || state.read().board.clone()) marks />
            <div class="beside">{redraw_on(is_lost, beside)}</div>
        </Page>
    };
    Some(page.into_any())
}

fn moves(state: Memo<GuideMeView>) -> AnyView {
    let link = Link::get();
    let pace = move |(at, (name, _)): (usize, (Phrase, _))| {
        let is_on = move || (state.read().pace == at).to_string();
        view! { <button aria-pressed=is_on on:click=move |_| link.send(guide(GuideAction::Pace(at)))>{say(name)}</button> }
    };
    let next = Label::live(move || {
        if state.read().pace > 0 {
            m::PAUSE
        } else {
            m::NEXT_MOVE
        }
        .into()
    });
    let is_long = move || state.read().now.chars().count() > 14;
    let is_done = move || state.with(|it| it.board == it.goal);
    let aside = Label::live(move || {
        if is_done() {
            m::ANOTHER_BOARD
        } else {
            m::I_AM_LOST
        }
        .into()
    });
    let on_aside = move || {
        link.send(if untrack(is_done) {
            Action::Open(Screen::SolveABoard)
        } else {
            guide(GuideAction::Lost)
        })
    };
    view! {
        <p id="move" class:long=is_long>{move || state.read().now.clone()}</p>
        <p id="then">{move || state.read().then.clone()}</p>
        {move || state.read().proof.clone().map(|it| view! { <p id="proof" class="muted centred">{it}</p> })}
        {move || state.read().sentence.clone().map(|it| view! { <p id="sentence" class="card">{it}</p> })}
        <Button kind="quiet" label=aside on_press=on_aside />
        <div class="paces" role="group" aria-label=say(m::GUIDE_PACE)>{PACES.into_iter().enumerate().map(pace).collect_view()}</div>
        <div class="buttons foot" data-repeats>
            <Button label=m::LAST_MOVE on_press=link.sender(Action::Player(PlayerAction::Step(-1))) />
            <Button kind="primary" label=next off=Signal::derive(is_done) on_press=link.sender(guide(GuideAction::Tap)) />
        </div>
    }
    .into_any()
}

fn lost(state: Memo<GuideMeView>) -> AnyView {
    let link = Link::get();
    let sure = state.read_untracked().lost.unwrap_or(0);
    view! {
        <p class="centred">{say(m::LOST_ADVICE)}</p>
        {scrubber()}
        <Button label=m::BackToMove { number: sure + 1 } on_press=link.sender(Action::Player(PlayerAction::GoTo(sure))) />
        {picture_buttons("", m::NEW_PICTURE)}
        <div class="buttons foot">
            <Button kind="primary" label=m::GO_ON_FROM_HERE on_press=link.sender(guide(GuideAction::GoOn)) />
        </div>
    }
    .into_any()
}

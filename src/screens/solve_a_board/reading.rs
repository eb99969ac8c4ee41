//! A board as it was read: whether it can be solved, and how.

use std::mem::discriminant;

use fifteen_core::{NamedGoal, Size};
use fifteen_engine::pages::solve_a_board::{ReadView, SolvingView};
use fifteen_engine::{Action, Control, EntryAction, PageAction, PageView, ReadAction, Screen};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::dom;
use crate::link::{Link, say};
use crate::reactive::{Memo, effect, memo};
use crate::screens::new_game::goal_menu;
use crate::widgets::button::Button;
use crate::widgets::label::Label;
use crate::widgets::marks::Marks;
use crate::widgets::page::Page;
use crate::widgets::player::player;
use crate::widgets::tiles::Picture;

/// What the player is likeliest to want next.
const NEXT: &str = ".page-body :is(#move, .primary)";

fn send(link: Link, action: ReadAction) {
    link.send(Action::Page(PageAction::Read(action)));
}

/// When the control that had focus has gone, focus goes to what came in its place.
fn keep_focus_on_the_page() {
    queue_microtask(|| {
        if !dom::focus_is_in("main") {
            dom::focus_any(&[NEXT]);
        }
    });
}

pub(crate) fn goal(size: Size) -> AnyView {
    let link = Link::get();
    goal_menu(m::GOAL, size, NamedGoal::Rows, move |goal| {
        send(link, ReadAction::Goal(goal))
    })
}

pub(crate) fn board_as_read() -> Option<AnyView> {
    let link = Link::get();
    let read = link.page(|page| match page {
        PageView::Read(read) => Some((**read).clone()),
        _ => None,
    })?;
    let verdict = memo(move || ReadView {
        solving: None,
        copy: None,
        ..read.get()
    });
    let solving = memo(move || read.read().solving.clone());
    let shown = memo(move || match solving.get() {
        Some(SolvingView::Solved { board, next, .. }) => (board, next),
        _ => (verdict.read().board.clone(), None),
    });
    let marks = Signal::derive(move || {
        let ((board, pointed), goal) = (shown.get(), verdict.read().goal.clone());
        Marks {
            solved: board == goal,
            homes: Some(goal),
            pointed,
            ..Marks::default()
        }
    });
    let state = memo(move || solving.read().as_ref().map(discriminant));
    let playable = move || verdict.with(|read| read.solvable && read.board != read.goal);
    let search = move || {
        let (solvable, _) = (playable(), state.get());
        let now = solving.get_untracked();
        if !matches!(now, Some(SolvingView::Searching { .. })) {
            link.when_idle(keep_focus_on_the_page);
        }
        untrack(|| {
            match now {
            Some(SolvingView::Solved { .. }) => solution(solving, read.get().copy),
            Some(SolvingView::Searching { .. }) => progress(solving),
            Some(SolvingView::Proving { gap, .. }) => proof(solving, gap),
            None => solvable.then(|| view! { <Button kind="primary" label=m::SOLVE on_press=move || send(link, ReadAction::Solve) /> }).into_any(),
        }
        })
    };
    let goal_label = Label::live(move || match verdict.read().goal_name {
        Some(goal) => m::LabelAndValue {
            label: m::GOAL.into(),
            value: goal.into(),
        }
        .into(),
        None => m::GOAL_YOUR_OWN.into(),
    });
    let use_as_goal = move || {
        let goal = EntryAction::OwnGoal(Some(verdict.get_untracked().board));
        link.send(Action::Page(PageAction::Entry(goal)));
    };
    let take_back =
        move || view! { <Button label=m::TAKE_BACK on_press=link.sender(Action::Back) /> };

    let page = view! {
        <div class="columns">
            <div>
                <Picture label=m::BOARD_AS_READ board=Signal::derive(move || shown.get().0) marks />
                {search}
            </div>
            <div>
                {move || explanation(verdict.get())}
                <div class="buttons pairs">
                    <Show when=playable>
                        <Button label=m::GUIDE_ME on_press=move || send(link, ReadAction::GuideMe) />
                        <Button label=m::PLAY_IT_YOURSELF on_press=move || send(link, ReadAction::Play) />
                        <Button label=m::COMPARE_SEARCHES on_press=move || send(link, ReadAction::Compare) />
                    </Show>
                    <Button label=goal_label on_press=move || link.open(Screen::GoalOfBoard(verdict.read_untracked().board.size())) />
                    <Button label=m::USE_AS_GOAL on_press=use_as_goal />
                    {verdict.read_untracked().laid_out.then(take_back)}
                    <Button label=m::ANOTHER_BOARD on_press=link.opener(Screen::SolveABoard) />
                </div>
            </div>
        </div>
    };
    Some(view! { <Page title=m::SOLVE_A_BOARD class="wide" start=NEXT>{page}</Page> }.into_any())
}

fn explanation(read: ReadView) -> impl IntoView {
    let link = Link::get();
    let paragraphs = |texts: Vec<String>, class: &'static str| {
        texts
            .into_iter()
            .map(|text| view! { <p class=class>{text}</p> })
            .collect_view()
    };
    let mend = |(tile, other_tile)| {
        let label = m::SwapTiles { tile, other_tile };
        view! { <Button kind="primary" label on_press=move || send(link, ReadAction::Mend) /> }
    };
    view! {
        {paragraphs(read.notes, "notice")}
        <section id="verdict" class="card" aria-label=say(m::CAN_IT_BE_SOLVED)>
            <p>{read.summary}</p>
            {read.swap.map(mend)}
            {paragraphs(read.working.into_iter().chain(read.advice).collect(), "muted")}
        </section>
    }
}

fn progress(solving: Memo<Option<SolvingView>>) -> AnyView {
    let link = Link::get();
    let state = memo(move || match solving.get() {
        Some(SolvingView::Searching {
            seconds,
            limit_seconds,
            text,
        }) => (seconds, limit_seconds, text),
        _ => (0, 1, String::new()),
    });
    // Most searches end before their Stop is worth announcing.
    effect(move || {
        if state.read().0 > 0 {
            keep_focus_on_the_page();
        }
    });
    view! {
        <section id="searching" class="card" aria-label=say(m::SEARCH)>
            <p>{move || state.get().2}</p>
            <progress aria-label=say(m::TIME_USED) value=move || state.get().0 max=move || state.get().1 />
            <Button kind="primary" label=m::STOP on_press=move || send(link, ReadAction::Stop) />
        </section>
    }
    .into_any()
}

fn proof(solving: Memo<Option<SolvingView>>, gap: usize) -> AnyView {
    let link = Link::get();
    let state = memo(move || match solving.get() {
        Some(SolvingView::Proving {
            text, time, closed, ..
        }) => (text, time, closed),
        _ => Default::default(),
    });
    view! {
        <section id="proving" class="card" aria-label=say(m::PROOF)>
            <div id="proof-so-far">
                <p>{move || state.get().0}</p>
                <p class="muted">{move || state.get().1}</p>
            </div>
            <progress aria-label=say(m::BOUNDS_CLOSED) value=move || state.get().2 max=gap />
            <Button kind="primary" label=m::STOP on_press=move || send(link, ReadAction::Stop) attr:aria-describedby="proof-so-far" />
            <p class="muted">{say(m::PROOF_EXPLAINED)}</p>
        </section>
    }
    .into_any()
}

fn solution(solving: Memo<Option<SolvingView>>, copy: Option<Control>) -> AnyView {
    let link = Link::get();
    let Some(SolvingView::Solved {
        text,
        further,
        moves,
        ..
    }) = solving.get_untracked()
    else {
        return ().into_any();
    };
    let caption = move || match solving.get() {
        Some(SolvingView::Solved { caption, .. }) => caption,
        _ => String::new(),
    };
    view! {
        <p id="move" class="centred">{caption}</p>
        {player(())}
        <section id="solution" class="card" aria-label=say(m::SOLUTION)>
            <p>{text}</p>
            {further.map(|it| view! { <Button label=it.label on_press=link.sender(it.action) /> })}
            <p class="moves">{moves}</p>
            <p class="muted">{say(m::LETTERS_EXPLAINED)}</p>
            {copy.map(|copy| view! { <Button kind="primary" label=copy.label on_press=link.sender(copy.action) /> })}
        </section>
    }
    .into_any()
}

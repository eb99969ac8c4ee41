//! The controls that the engine offers, as buttons and as rows of a menu.

use fifteen_engine::{Action, Choice, Control, Icon, PlayAction, Row, Section, SessionAction};
use fifteen_messages::Message;
use leptos::prelude::*;

use super::button::Button;
use super::icon;
use super::menu::Item;
use super::redraw::redraw_on;
use super::tiles::{thumbnail, whole_picture};
use crate::link::{Link, say};
use crate::reactive::memo;

/// A row of the game's controls in these sections, while there are any. A button keeps its focus as it turns off.
pub(crate) fn controls(class: &'static str, sections: &'static [Section]) -> AnyView {
    let link = Link::get();
    let offered = link.game(move |game| {
        let wanted = game
            .controls
            .iter()
            .filter(|it| sections.contains(&it.section));
        Vec::from_iter(wanted.cloned())
    });
    let buttons = memo(move || {
        Vec::from_iter(
            offered
                .get()
                .into_iter()
                .map(|it| Control { off: None, ..it }),
        )
    });
    let button = move |(
        place,
        Control {
            section,
            label,
            icon,
            action,
            ..
        },
    )| {
        let kind = match section {
            Section::Toolbar => "tool",
            Section::Main => "primary",
            Section::Corner => "round",
            Section::Offer => "offer",
            Section::Stuck => "quiet",
            _ => "",
        };
        let off = Signal::derive(move || {
            offered.with(|all: &Vec<Control>| {
                all.get(place).is_some_and(|it: &Control| it.off.is_some())
            })
        });
        let repeats = matches!(
            action,
            Action::Play(PlayAction::Undo) | Action::Session(SessionAction::Resize(_))
        );
        view! { <Button kind label icon off attr:data-repeats=repeats on_press=link.sender(action) /> }
    };
    redraw_on(buttons, move |all| {
        let row = || view! { <div class=class>{all.clone().into_iter().enumerate().map(button).collect_view()}</div> };
        (!all.is_empty()).then(row).into_any()
    })
}

/// Some controls of a page's own, in a row.
pub(crate) fn page_controls(controls: Vec<Control>) -> AnyView {
    let link = Link::get();
    let button = |Control {
                      section,
                      label,
                      action,
                      ..
                  }| {
        let kind = match section {
            Section::Main => "primary",
            Section::Result => "quiet",
            _ => "",
        };
        view! { <Button kind label on_press=link.sender(action) /> }
    };
    view! { <div class="buttons pairs">{controls.into_iter().map(button).collect_view()}</div> }
        .into_any()
}

/// A row that leads somewhere, outside any menu.
pub(crate) fn row(row: Row) -> AnyView {
    drawn_row(row, None)
}

fn drawn_row(
    Row {
        label,
        detail,
        action,
    }: Row,
    drawing: Option<AnyView>,
) -> AnyView {
    let link = Link::get();
    view! {
        <button class="row opens" on:click=move |_| link.send(action.clone())>
            {drawing}
            <span class="words"><b>{label}</b>" "<span class="muted">{detail}</span></span>
        </button>
    }
    .into_any()
}

pub(crate) fn rows(all: Vec<Row>) -> AnyView {
    all.into_iter().map(row).collect_view().into_any()
}

pub(crate) fn choice_row(choice: Choice) -> AnyView {
    let (
        drawing,
        Choice {
            control, detail, ..
        },
    ) = (drawing(&choice), choice);
    drawn_row(
        Row {
            label: say(control.label),
            detail,
            action: control.action,
        },
        drawing,
    )
}

fn drawing(choice: &Choice) -> Option<AnyView> {
    let goal = || choice.goal.as_ref().map(thumbnail);
    choice
        .picture
        .map(whole_picture)
        .or_else(goal)
        .or_else(|| choice.control.icon.map(icon::draw))
}

pub(crate) fn item(choice: Choice) -> Item {
    let (
        drawing,
        Choice {
            control,
            detail,
            picture,
            heading,
            ..
        },
    ) = (drawing(&choice), choice);
    let mut item = Item::new(control.label, Link::get().sender(control.action)).under(heading);
    if !detail.is_empty() {
        item = item.detail(Message::text(detail));
    }
    if let Some(drawing) = drawing {
        item = item.picture(drawing);
    }
    match control.section {
        Section::Lead => item.class("lead").end(icon::draw(Icon::Play)),
        Section::Way => item.class("way"),
        Section::Apart => item.class("alone"),
        _ if picture.is_some() => item.class("framed"),
        _ => item,
    }
}

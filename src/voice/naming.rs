//! An element's accessible name, role and value, as a sentence.

use fifteen_messages::{Message, Phrase, m};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};

use crate::dom;

/// `entered` is the group that focus has just come into, which is named first.
pub(super) fn describe(element: &Element, entered: Option<&Element>) -> Message {
    let parts = [
        name(element),
        role(element).map(Message::from),
        value(element),
        state(element),
        position(element),
    ];
    let is_title =
        element.tag_name() == "H1" && dom::closest(element, ".page:not(.self-focusing)").is_some();
    let sentences = [
        entered.and_then(label),
        entered.and_then(|group| referred(group, "aria-describedby")),
        Some(Message::series(parts.into_iter().flatten())),
        referred(element, "aria-describedby"),
        is_title.then(|| m::READ_ON.into()),
    ];
    Message::sentences(sentences.into_iter().flatten())
}

fn name(element: &Element) -> Option<Message> {
    label(element).or_else(|| match element.tag_name().as_str() {
        "TR" => Some(row(element)),
        _ => text(element),
    })
}

fn label(element: &Element) -> Option<Message> {
    element
        .get_attribute("aria-label")
        .map(Message::text)
        .or_else(|| referred(element, "aria-labelledby"))
        .or_else(|| {
            let id = element.get_attribute("id")?;
            dom::find(&format!("label[for='{id}']")).and_then(|label| text(&label))
        })
}

fn referred(element: &Element, attribute: &str) -> Option<Message> {
    document()
        .get_element_by_id(&element.get_attribute(attribute)?)
        .and_then(|other| text(&other))
}

/// The text as drawn, with its lines and its dots read as pauses.
fn text(element: &Element) -> Option<Message> {
    let drawn = element.dyn_ref::<HtmlElement>()?.inner_text();
    let lines = drawn.split(['\n', '\t', '·']).map(str::trim);
    let lines: Vec<Message> = lines.filter(|line| !line.is_empty()).map(line).collect();
    (!lines.is_empty()).then(|| Message::series(lines))
}

/// `4 × 4` is said as a size.
fn line(text: &str) -> Message {
    let sides = text.split_once(" × ");
    match sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok())) {
        Some((width, height)) => m::Size { width, height }.into(),
        None => Message::text(text),
    }
}

/// A table's row, each figure after its column's heading.
fn row(row: &Element) -> Message {
    let headings = dom::closest(row, "table")
        .map(|table| dom::find_all(&table, "thead th"))
        .unwrap_or_default();
    let cell = |(column, cell): (usize, &Element)| {
        let value = text(cell)?;
        Some(
            match headings.get(column).filter(|_| column > 0).and_then(text) {
                Some(label) => m::FigureInColumn { label, value }.into(),
                None => value,
            },
        )
    };
    Message::series(
        dom::find_all(row, "th, td")
            .iter()
            .enumerate()
            .filter_map(cell),
    )
}

/// Menu items and cells go without: their group has said what they are.
fn role(element: &Element) -> Option<Phrase> {
    let role = element
        .get_attribute("role")
        .or_else(|| element.get_attribute("type"));
    match (element.tag_name().as_str(), role.as_deref()) {
        (_, Some("menuitem")) => None,
        (_, Some("tab")) => Some(m::ROLE_TAB),
        (_, Some("range")) => Some(m::ROLE_SLIDER),
        (_, Some("progressbar")) => Some(m::ROLE_PROGRESS),
        ("BUTTON" | "SUMMARY", _) => dom::closest(element, "[role=grid]")
            .is_none()
            .then_some(m::ROLE_BUTTON),
        ("TEXTAREA" | "INPUT", _) => Some(m::ROLE_TEXT_FIELD),
        ("H1" | "H2" | "H3", _) => Some(m::ROLE_HEADING),
        _ => None,
    }
}

pub(super) fn value(element: &Element) -> Option<Message> {
    let Some(field) = element.dyn_ref::<HtmlTextAreaElement>() else {
        return element.get_attribute("aria-valuetext").map(Message::text);
    };
    let typed: String = field.value().chars().take(300).collect();
    Some(match typed.as_str() {
        "" => m::FIELD_EMPTY.into(),
        _ => Message::series(typed.lines().map(Message::text)),
    })
}

fn state(element: &Element) -> Option<Message> {
    let states = [
        ("[aria-disabled=true]", m::STATE_UNAVAILABLE),
        ("[aria-pressed=true], :checked", m::STATE_ON),
        ("[role=tab][aria-selected=true]", m::STATE_SELECTED),
        ("[aria-expanded=true]", m::STATE_OPEN),
    ];
    let (_, words) = states
        .into_iter()
        .find(|(selector, _)| element.matches(selector).unwrap_or(false))?;
    Some(words.into())
}

fn position(element: &Element) -> Option<Message> {
    let items = dom::find_all(&dom::closest(element, "[role=menu]")?, "[role=menuitem]");
    let index = items.iter().position(|item| item == element)?;
    let (number, total) = (index + 1, items.len());
    // A value that ends in a number would run into the position.
    Some(
        match element
            .get_attribute("aria-label")?
            .ends_with(|last: char| last.is_ascii_digit())
        {
            true => m::ItemOfTotal { number, total }.into(),
            false => m::PlaceInMenu { number, total }.into(),
        },
    )
}

//! A menu, and the keys that move through any menu.

use fifteen_core::Size;
use fifteen_engine::{Few, Turn};
use fifteen_messages::{Language, Message, Phrase, m};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::icon;
use crate::dom;
use crate::link::{Link, say};
use fifteen_engine::Icon;

/// What was last chosen in each menu. It holds messages, which are the same in every language.
#[derive(Clone, Copy, Default)]
pub(crate) struct Chosen {
    items: StoredValue<Few<Phrase, Message>>,
    /// The menu and the item that last had focus.
    focused: StoredValue<Option<(Phrase, Message)>>,
    /// The size last given as a width and a height.
    pub(crate) size: StoredValue<Option<Size>>,
}

impl Chosen {
    pub(crate) fn get() -> Self {
        expect_context()
    }

    pub(crate) fn forget(self) {
        self.items.set_value(Few::default());
        self.size.set_value(None);
    }
}

pub(crate) struct Item {
    label: Message,
    heading: Option<Phrase>,
    detail: Option<Message>,
    value: Option<Signal<Message>>,
    picture: Option<AnyView>,
    end: Option<AnyView>,
    class: &'static str,
    id: Option<&'static str>,
    language: Option<Language>,
    on_choose: Callback<()>,
    on_turn: Option<Callback<Turn>>,
    repeats: bool,
}

impl Item {
    pub(crate) fn new(
        label: impl Into<Message>,
        on_choose: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let on_choose = on_choose.into();
        Self {
            label: label.into(),
            heading: None,
            detail: None,
            value: None,
            picture: None,
            end: None,
            class: "",
            id: None,
            language: None,
            on_choose,
            on_turn: None,
            repeats: false,
        }
    }

    /// An item with a value, which Enter or Right turns on and Left turns back.
    pub(crate) fn adjustable(
        label: Phrase,
        value: Signal<Message>,
        on_turn: impl Fn(Turn) + Copy + Send + Sync + 'static,
    ) -> Self {
        Self {
            value: Some(value),
            on_turn: Some(Callback::new(on_turn)),
            repeats: true,
            ..Self::new(label, move || on_turn(Turn::Next))
        }
    }

    pub(crate) fn detail(self, detail: impl Into<Message>) -> Self {
        Self {
            detail: Some(detail.into()),
            ..self
        }
    }

    /// Shown at its end.
    pub(crate) fn value(self, value: Signal<Message>) -> Self {
        Self {
            value: Some(value),
            ..self
        }
    }

    pub(crate) fn id(self, id: Option<&'static str>) -> Self {
        Self { id, ..self }
    }

    /// For a label that is not in the page's language.
    pub(crate) fn language(self, language: Language) -> Self {
        Self {
            language: Some(language),
            ..self
        }
    }

    /// Whether it is meant to be pressed again and again, as an adjustable one is.
    pub(crate) fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    pub(crate) fn picture(self, picture: AnyView) -> Self {
        Self {
            picture: Some(picture),
            ..self
        }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        self.picture(icon::draw(icon))
    }

    /// Drawn after its words. A press on a part with a `data-place` turns its value to that place.
    pub(crate) fn end(self, end: AnyView) -> Self {
        Self {
            end: Some(end),
            ..self
        }
    }

    /// Its look, if it is not a plain line.
    pub(crate) fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// A heading to draw above it.
    pub(crate) fn under(self, heading: Option<Phrase>) -> Self {
        Self { heading, ..self }
    }
}

/// It opens on the last choice made in it, or else on `usual`, or else at its top. Drawn again while
/// it has focus, it keeps its place.
#[component]
pub(crate) fn Menu(
    name: Phrase,
    items: Vec<Item>,
    #[prop(optional)] usual: Option<Message>,
) -> impl IntoView {
    let (
        link,
        Chosen {
            items: chosen,
            focused,
            ..
        },
    ) = (Link::get(), Chosen::get());
    let place = focused
        .get_value()
        .filter(|(menu, _)| *menu == name && dom::focus_is_in("[role=menu]"));
    let last = place
        .map(|(_, item)| item)
        .or(chosen.read_value().get(&name).cloned());
    let index_of = |label: Option<Message>| {
        items
            .iter()
            .position(|item| Some(&item.label) == label.as_ref())
    };
    let current = RwSignal::new(index_of(last).or(index_of(usual)).unwrap_or(0));
    let menu = NodeRef::<Div>::new();
    menu.on_load(move |menu| {
        if let Some(item) = dom::find_all(&menu, "[role=menuitem]").get(current.get_untracked()) {
            dom::focus(item);
        }
    });

    let draw = move |(index, item): (usize, Item)| {
        let Item {
            label,
            heading,
            detail,
            value,
            picture,
            end,
            class,
            id,
            language,
            on_choose,
            on_turn,
            repeats,
        } = item;
        let (remembered, named, described) = (label.clone(), label.clone(), detail.clone());
        let here = Some((name, label.clone()));
        let arrive = move |_| {
            current.set(index);
            focused.set_value(here.clone());
        };
        let choose = move |event: MouseEvent| {
            chosen.write_value().insert(name, remembered.clone());
            current.set(index);
            let part = dom::target(&event).and_then(|part| part.get_attribute("data-place"));
            match on_turn.zip(part.and_then(|place| place.parse().ok())) {
                Some((on_turn, place)) => on_turn.run(Turn::To(place)),
                None => on_choose.run(()),
            }
        };
        let turn = move |event: KeyboardEvent| {
            let turn = match event.key().as_str() {
                "ArrowRight" => Turn::Next,
                "ArrowLeft" => Turn::Previous,
                _ => return,
            };
            if let Some(on_turn) = on_turn {
                event.prevent_default();
                on_turn.run(turn);
            }
        };
        let full_name = move || {
            let label = named.clone();
            link.say(match (value, described.clone()) {
                (Some(value), _) => m::LabelAndValue {
                    label,
                    value: value.get(),
                }
                .into(),
                (None, Some(value)) => m::LabelAndDetail { label, value }.into(),
                (None, None) => label,
            })
        };
        view! {
            {heading.map(|heading| view! { <div class="menu-heading" aria-hidden="true">{say(heading)}</div> })}
            <button
                role="menuitem"
                id=id
                class=class
                lang=language.map(Language::tag)
                aria-label=full_name
                data-repeats=repeats
                tabindex=move || if current.get() == index { "0" } else { "-1" }
                on:focus=arrive
                on:click=choose
                on:keydown=turn
            >
                {picture}
                <span class="words">
                    <span class="label">{say(label)}</span>
                    " "
                    {detail.map(|detail| view! { <span class="detail">{say(detail)}</span> })}
                </span>
                " "
                {value.map(|value| view! { <span class="value">{move || link.say(value.get())}</span> })}
                {end}
            </button>
        }
    };
    view! {
        <div class="menu" role="menu" aria-label=say(name) node_ref=menu>
            {items.into_iter().enumerate().map(draw).collect_view()}
        </div>
    }
    .into_any()
}

/// Moves through the menu on show, wrapping at its ends. Says whether the key was for that.
pub(crate) fn steer(key: &str) -> bool {
    let items = dom::find("[role=menu]")
        .map(|menu| dom::find_all(&menu, "[role=menuitem]"))
        .unwrap_or_default();
    let Some(last) = items.len().checked_sub(1) else {
        return false;
    };
    let focused = dom::focused();
    let at = items.iter().position(|item| Some(item) == focused.as_ref());
    let next = match (key, at) {
        ("ArrowDown", Some(at)) if at < last => at + 1,
        ("ArrowUp", Some(at)) if at > 0 => at - 1,
        ("ArrowDown" | "Home", _) => 0,
        ("ArrowUp" | "End", _) => last,
        _ => return false,
    };
    dom::focus(&items[next]);
    true
}

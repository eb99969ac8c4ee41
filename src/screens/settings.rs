//! Settings, as one menu, and the choice of language.

use fifteen_engine::{Action, Screen, Setting, Turn};
use fifteen_messages::{Language, Message, Phrase, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::voice::THE_CHOICE;
use crate::widgets::menu::{Item, Menu};
use crate::widgets::page::Page;
use crate::widgets::stepper::stepper;
use fifteen_engine::Icon;

/// The settings whose values are few and short enough to stand side by side.
const SEGMENTED: [Setting; 8] = [
    Setting::GuideArrows,
    Setting::GuideWay,
    Setting::SpeedColours,
    Setting::Zoom,
    Setting::Colours,
    Setting::TextSize,
    Setting::Method,
    Setting::LetterKeys,
];

pub(super) fn screen() -> AnyView {
    let link = Link::get();
    // The globe leads to it from a language that one cannot read.
    let language = Item::new(m::LANGUAGE, link.opener(Screen::Language))
        .icon(Icon::Globe)
        .class("opens")
        .value(Message::text(link.peek(|view| view.language().name())).into());
    let mut items = vec![
        language,
        Item::new(m::REMINDER, link.opener(Screen::Reminder)).class("opens"),
    ];
    for &(heading, settings) in Setting::GROUPS
        .iter()
        .filter(|(heading, _)| ![m::SPEED, m::REMINDER, m::GUIDE_ME, m::FEWEST].contains(heading))
    {
        let offered = settings
            .iter()
            .filter(|setting| link.peek(|view| view.platform.offers(**setting)));
        for (index, &setting) in offered.enumerate() {
            items.push(item(setting, link).under((index == 0).then_some(heading)));
            // The rate does not wrap round, so a finger needs a way back.
            if setting == Setting::Rate {
                items.push(
                    Item::new(
                        m::SLOWER_SPEECH,
                        link.sender(Action::Change(setting, Turn::Previous)),
                    )
                    .repeats(true),
                );
            }
        }
    }
    items.push(
        Item::new(m::ABOUT, link.opener(Screen::About))
            .class("opens")
            .under(Some(m::APP_NAME)),
    );
    view! { <Page title=m::SETTINGS><Menu name=m::SETTINGS items /></Page> }.into_any()
}

pub(super) fn speed() -> AnyView {
    let link = Link::get();
    let mut items = group(m::SPEED, link);
    items.push(Item::new(m::SPEED_KEYS, link.opener(Screen::SpeedKeys)).class("opens"));
    view! { <Page title=m::SPEED_SETTINGS><Menu name=m::SPEED_SETTINGS items /></Page> }.into_any()
}

pub(super) fn guide_me() -> AnyView {
    let items = group(m::GUIDE_ME, Link::get());
    view! { <Page title=m::GUIDE_OPTIONS><Menu name=m::GUIDE_OPTIONS items /></Page> }.into_any()
}

/// A menu of numbers, each with a stepper, and then `last`. The page describes it in `#about-steppers`.
pub(super) fn stepped(name: Phrase, settings: &[(Setting, [Phrase; 2])], last: Item) -> AnyView {
    let link = Link::get();
    let lines = settings
        .iter()
        .map(|&(setting, _)| item(setting, link).class("stepped"));
    let items = lines.chain([last]).collect();
    let steps = |&(setting, labels)| {
        stepper(labels, [false; 2].into(), move |turn| {
            link.send(Action::Change(setting, turn))
        })
    };
    let steppers = settings.iter().map(steps).collect_view();
    view! {
        <div class="steppers">
            <Menu name items attr:aria-describedby="about-steppers" />
            {steppers}
        </div>
    }
    .into_any()
}

fn group(name: Phrase, link: Link) -> Vec<Item> {
    let own = Setting::GROUPS
        .iter()
        .filter(|(heading, _)| *heading == name);
    own.flat_map(|(_, settings)| *settings)
        .map(|setting| item(*setting, link))
        .collect()
}

pub(super) fn item(setting: Setting, link: Link) -> Item {
    let value = link.watch(move |view| view.settings.value(setting));
    if setting == Setting::Picture {
        return Item::new(setting.label(), link.opener(Screen::TilePicture))
            .value(value.into())
            .class("opens");
    }
    let values = link.settings().among(setting).1;
    let place = link.watch(move |view| view.settings.among(setting).0);
    let item = Item::adjustable(setting.label(), value.into(), move |turn| {
        link.send(Action::Change(setting, turn))
    })
    // A second press of one with two values would undo the first.
    .repeats(values.len() != 2)
    .id((setting == Setting::Ear).then_some(THE_CHOICE));
    if values == [m::VALUE_OFF, m::VALUE_ON] {
        item.class("drawn")
            .end(view! { <span class="switch" class:on=move || place.get() == 1 /> }.into_any())
    } else if SEGMENTED.contains(&setting) {
        let segment = |(at, words)| view! { <span data-place=at class:on=move || place.get() == at>{say(words)}</span> };
        let segments = values.into_iter().enumerate().map(segment).collect_view();
        item.class("drawn")
            .end(view! { <span class="segments">{segments}</span> }.into_any())
    } else {
        item
    }
}

pub(super) fn language() -> AnyView {
    let link = Link::get();
    let (chosen, system) =
        link.peek(|view| (view.settings.language, view.platform.preferences.language));
    let label = |language: Option<Language>| {
        language.map_or(m::LANGUAGE_OF_SYSTEM.into(), |language| {
            Message::text(language.name())
        })
    };
    let item = |language| Item::new(label(language), link.sender(Action::SetLanguage(language)));
    let mut items =
        Vec::from_iter(Language::all().map(|language| item(Some(language)).language(language)));
    items.push(item(None).value(label(Some(system)).into()));
    view! {
        <Page title=m::LANGUAGE>
            <Menu name=m::LANGUAGE items usual=label(chosen) />
            <p class="muted">{say(m::TRANSLATIONS_MODEL_MADE)}</p>
        </Page>
    }
    .into_any()
}

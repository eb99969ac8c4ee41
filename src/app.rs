//! The root of the page: its theme, its screen, and what every screen shares.

use std::rc::Rc;

use fifteen_engine::{Action, Ear, Screen, Setting, Settings, TextSize, Theme, Turn};
use fifteen_messages::Language;
use leptos::prelude::*;

use crate::link::Link;
use crate::reactive::effect;
use crate::scan::Scanning;
use crate::widgets::menu::Chosen;
use crate::widgets::player;
use crate::{dom, host, input, levels, own_pictures, photo, voice};

/// Gives where the host is to send pictures.
pub(crate) fn start(link: Link) -> input::Pictures {
    let owner = Owner::new();
    let pictures = owner.with(|| {
        provide_context(link);
        provide_context(Chosen::default());
        provide_context(photo::Draft::new());
        provide_context(Scanning::new(link));
        if let Some(placeholder) = dom::find("#placeholder") {
            placeholder.remove();
        }
        leptos::mount::mount_to_body(move || frame(link));
        follow_the_systems_text();
        if let Some(header) = dom::find("header") {
            levels::draw(link, header);
        }
        input::Pictures::get()
    });
    // It lasts as long as the page.
    std::mem::forget(owner);
    pictures
}

fn frame(link: Link) -> impl IntoView {
    // Once now, so that the window is never shown in the wrong theme.
    let settings = link.watch(|view| (view.in_force(), view.language()));
    mark_look(settings.get_untracked());
    effect(move || mark_look(settings.get()));

    // `web/start.js` follows this.
    let is_guided = link.watch(|view| view.stack.shows(Screen::GuideMe));
    effect(move || dom::mark_page("data-awake", switch(is_guided.get())));

    let can_go_back = link.watch(|view| view.stack.can_go_back());
    effect(move || {
        can_go_back.get();
        take_back(link);
    });
    dom::intercept("visibilitychange", move |_: web_sys::Event| {
        follow_the_systems_text();
        link.send(Action::Hidden(document().hidden()));
    });
    link.send(Action::PageLoaded(link.input_ms.get_value() as u64));
    // The last page may have died out of sight.
    if !document().hidden() {
        link.send(Action::Hidden(false));
    }
    input::listen(link);
    voice::listen(link);
    own_pictures::follow(link);
    expect_context::<photo::Draft>().follow(link);
    expect_context::<Scanning>().follow();
    player::beat(link);

    view! {
        <header>
            <button class="ear-choice" on:click=move |_| link.send(Action::Change(Setting::Ear, Turn::Next))>
                {move || link.say(settings.get().0.line(Setting::Ear))}
            </button>
            <div class="system-text" />
        </header>
        <voice::Status />
    }
}

/// A phone's Back closes a level while there is one, and otherwise leaves the app.
fn take_back(link: Link) {
    let on_back = move || {
        link.send(Action::Back);
        link.when_idle(move || take_back(link));
    };
    let has_level = link.peek(|view| view.stack.can_go_back());
    host::intercept_back(has_level.then(|| Rc::new(on_back) as Rc<dyn Fn()>));
}

/// Other systems scale a page's text themselves. iOS only offers its size as a font.
fn follow_the_systems_text() {
    const USUAL_PX: f64 = 17.0;
    let px =
        dom::find(".system-text").map_or(0.0, |probe| probe.get_bounding_client_rect().width());
    if px > 0.0 {
        dom::style_page(
            "--system-text",
            &format!("{}", (100.0 * px / USUAL_PX) as u32),
        );
    }
}

fn mark_look((settings, language): (Settings, Language)) {
    let theme = match settings.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
        Theme::Contrast => "contrast",
    };
    let text = match settings.text_size {
        TextSize::Normal => "normal",
        TextSize::Large => "large",
        TextSize::Largest => "largest",
    };
    let marks = [
        ("lang", language.tag()),
        ("data-theme", theme),
        ("data-text", text),
        ("data-voice", switch(settings.ear == Ear::Voice)),
        ("data-motion", switch(settings.animation)),
    ];
    for (name, value) in marks {
        dom::mark_page(name, value);
    }
    host::remember_look(&marks);
}

const fn switch(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

//! Draws the engine's stack. A page is drawn once, and is only taken out of the document while it is
//! covered. So it comes back as it was: its text, its scroll and its focus. A change of language
//! has every page drawn anew.

use std::any::Any;
use std::cell::RefCell;

use std::rc::Rc;

use fifteen_engine::pages::StackView;
use fifteen_engine::{Few, LevelId, Screen};
use fifteen_messages::Language;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::link::Link;
use crate::widgets::menu::Chosen;
use crate::{dom, screens};

/// What scrolls.
const SCROLLERS: &str = ".page-body, .panel, .questions .menu";

struct Drawn {
    room: HtmlElement,
    scrolls: Vec<(Element, i32)>,
    /// Dropping it ends the page's effects.
    _mounted: Box<dyn Any>,
}

#[derive(Default)]
struct Levels {
    pages: Few<LevelId, Drawn>,
    on_show: Option<LevelId>,
    language: Language,
}

/// Puts the page on show after `header`, now and whenever it changes.
pub(crate) fn draw(link: Link, header: Element) {
    let focused: Rc<RefCell<Few<LevelId, Element>>> = Rc::default();
    let last_focus = Rc::clone(&focused);
    dom::intercept("focusin", move |event: Event| {
        let top = link.peek(|view| view.stack.top().0);
        if let Some(element) = dom::target(&event) {
            last_focus.borrow_mut().insert(top, element);
        }
    });

    // A page must outlive the run of the effect that drew it.
    let owner = Owner::new();
    let stack = link.watch(|view| StackView {
        levels: view.stack.levels.clone(),
        page: None,
        asked_about: None,
    });
    let language = link.watch(fifteen_engine::View::language);
    let mut levels = Levels::default();
    let mut follow = move |stack: &StackView, before: Option<&StackView>| {
        let is_open = |id: &LevelId| stack.levels.iter().any(|(open, _)| open == id);
        if before.is_some_and(|before| before.levels[0] != stack.levels[0])
            && stack.levels[0].1 == Screen::MainMenu
        {
            owner.with(Chosen::get).forget();
        }
        levels.speak(language.get_untracked());
        owner.with(|| untrack(|| levels.show(stack.on_show()[0], &header)));
        levels.pages.retain(|id, _| is_open(id));
        focused.borrow_mut().retain(|id, _| is_open(id));

        // The board gives focus to its cursor, and what is new takes it for itself.
        let top = stack.top();
        if before.is_some_and(|before| before.levels.contains(&top))
            && !matches!(top.1, Screen::Board | Screen::Goal)
        {
            let element = focused.borrow().get(&top.0).cloned();
            queue_microtask(move || match element.filter(dom::is_drawn) {
                Some(element) => dom::focus(&element),
                None => dom::focus_any(&["main [role=menuitem][tabindex='0']", "main h1"]),
            });
        }
    };
    let first = (stack.get_untracked(), language.get_untracked());
    follow(&first.0, None);
    Effect::new(move |before: Option<(StackView, Language)>| {
        let (now, before) = (
            (stack.get(), language.get()),
            before.unwrap_or_else(|| first.clone()),
        );
        if now != before {
            follow(&now.0, (now.1 == before.1).then_some(&before.0));
        }
        now
    });
}

impl Levels {
    /// Drops the pages that are in another language.
    fn speak(&mut self, language: Language) {
        if std::mem::replace(&mut self.language, language) != language {
            std::mem::take(&mut self.pages)
                .iter()
                .for_each(|(_, page)| page.room.remove());
            self.on_show = None;
        }
    }

    fn show(&mut self, (id, screen): (LevelId, Screen), header: &Element) {
        if self.on_show == Some(id) {
            return;
        }
        if let Some(covered) = self
            .on_show
            .replace(id)
            .and_then(|id| self.pages.get_mut(&id))
        {
            let scrollers = dom::find_all(&covered.room, SCROLLERS).into_iter();
            covered.scrolls = scrollers
                .map(|part| (part.clone(), part.scroll_top()))
                .collect();
            covered.room.remove();
        }
        let mut page = self.pages.remove(&id).unwrap_or_else(|| {
            let room: HtmlElement = document()
                .create_element("div")
                .expect("div is an element's name")
                .unchecked_into();
            room.set_class_name("level");
            let mounted = leptos::mount::mount_to(room.clone(), move || screens::draw(screen));
            Drawn {
                room,
                scrolls: Vec::new(),
                _mounted: Box::new(mounted),
            }
        });
        // It fails only for a place that is not in the document.
        let _ = header.after_with_node_1(&page.room);
        for (part, top) in page.scrolls.drain(..) {
            part.set_scroll_top(top);
        }
        self.pages.insert(id, page);
    }
}

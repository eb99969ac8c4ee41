//! Languages that are fetched only when they are wanted.

use std::fs;

use fifteen_e2e::{App, Site, wait_until};
use fifteen_messages::{Language, m};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::offline::{release, update, wait_until_kept};
use super::{launch, reload_after};
use crate::languages::{choose, spanish, wait_for_language};
use crate::tour::Tour;

pub(super) const IN_MEXICO: &str =
    "Object.defineProperty(navigator, 'languages', { value: ['nah', 'es-MX'] })";

fn has_fetched(app: &App, name: &str) -> bool {
    app.site()
        .requests()
        .iter()
        .any(|request| request.contains(name))
}

#[test]
fn a_language_is_fetched_when_it_is_chosen_and_then_kept_through_an_update() {
    let app = launch();
    wait_until_kept(&app);
    let mut others = Language::all().filter(|&it| it != Language::ENGLISH);
    assert!(!others.any(|it| has_fetched(&app, it.file())) && !has_fetched(&app, "inter-"));
    choose(&app, spanish().language());
    wait_until("the language and its letters to be kept", || {
        let kept = "const keys = await (await caches.open((await caches.keys())[0])).keys();
            return ['languages/es-', 'inter-latin'].every(name => keys.some(({ url }) => url.includes(name)))";
        app.script(kept, &[])
    });
    for name in ["second", "third"] {
        app.site().publish(&release(&app, name));
        assert_eq!(update(&app), "activated");
    }
    app.site().go_offline();
    app.reload();
    wait_for_language(&app, "es");
}

#[test]
fn a_language_that_cannot_be_fetched_says_so_and_changes_nothing() {
    let app = launch();
    wait_until_kept(&app);
    app.site().go_offline();
    for control in ["Menu", "Settings", "Language", "Español"] {
        app.click(control);
    }
    app.wait_for_text(".notice", "Español could not be loaded");
    wait_for_language(&app, "en");

    // As a hotel's network answers.
    let portal = release(&app, "portal");
    fs::write(portal.join(spanish().language().file()), "<h1>Sign in</h1>").unwrap();
    app.site().publish(&portal);
    app.click("Dismiss");
    app.wait_until_gone(".notice");
    app.click("Español");
    app.wait_for_text(".notice", "Español could not be loaded");
    wait_for_language(&app, "en");

    app.site().publish(&Site::built());
    app.click("Español");
    wait_for_language(&app, "es");
    assert!(!app.shows(".notice"));
}

#[test]
fn english_stands_in_offline_for_a_language_that_was_never_fetched() {
    let app = launch();
    wait_until_kept(&app);
    app.site().go_offline();
    reload_after(&app, IN_MEXICO);
    app.wait_for_text(".notice", "Español could not be loaded");
    wait_for_language(&app, "en");
}

#[test]
fn the_browsers_list_chooses_the_language_also_of_the_page_that_a_tab_leaves_for() {
    let app = launch();
    reload_after(&app, IN_MEXICO);
    wait_for_language(&app, "es");
    let first = app.open_tab();
    app.turn_to_tab(&first);
    app.wait_for_text("h1", &spanish().say(m::ELSEWHERE_TITLE));
}

/// Puts Cyrillic letters for Latin ones.
fn disguised(text: &str) -> String {
    let letter = |letter: char| match letter {
        'a'..='z' | 'A'..='Z' => char::from_u32(letter as u32 + 0x3CF).unwrap(),
        _ => letter,
    };
    text.chars().map(letter).collect()
}

fn disguise(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value }
            | PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::StringLiteral { value }),
            } => *value = disguised(value),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => variants.iter_mut().for_each(|it| disguise(&mut it.value)),
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn disguised_catalogue(language: Language) -> String {
    let mut file = fluent_syntax::parser::parse(language.text().to_owned()).unwrap();
    for entry in &mut file.body {
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value.as_mut(), &mut message.attributes),
            Entry::Term(term) => (Some(&mut term.value), &mut term.attributes),
            _ => continue,
        };
        let forms = attributes.iter_mut().map(|form| &mut form.value);
        forms.chain(value).for_each(disguise);
    }
    fluent_syntax::serializer::serialize(&file)
}

/// Latin words on the page that come neither from a message nor from the locale.
const UNTRANSLATED: &str = r#"
const named = shown('body *').flatMap(it => ['aria-label', 'aria-valuetext', 'placeholder'].map(name => it.getAttribute(name)));
const days = [...Array(7).keys()].flatMap(day => [{ dateStyle: 'full' }, { dateStyle: 'medium' }, { weekday: 'short' }]
    .map(options => new Date(2026, 11, 20 + day).toLocaleDateString('es', options)));
const words = texts => texts.join(' ').match(/[A-Za-z]{2,}/g) ?? [];
const allowed = words([...days, ...arguments, 'IDA']).map(word => word.toLowerCase());
return words([document.body.innerText, ...named]).filter(word => !allowed.includes(word.toLowerCase()) && !/^[UDLR]+$/.test(word));
"#;

#[test]
fn a_tour_in_a_made_up_language_finds_no_untranslated_text() {
    let app = launch();
    let site = release(&app, "made-up");
    let language = spanish().language();
    fs::write(site.join(language.file()), disguised_catalogue(language)).unwrap();
    app.site().publish(&site);
    reload_after(&app, IN_MEXICO);
    wait_for_language(&app, "es");
    let names = Vec::from_iter(Language::all().map(|language| language.name().into()));
    // The letter of a cell comes from no message.
    let say = |message| disguised(&spanish().say(message)).replace(&disguised("B2"), "B2");
    Tour {
        app: &app,
        say: &say,
        look: &|_| app.script(UNTRANSLATED, &names),
    }
    .go();
}

/// As Chromium's own translator does, it puts a `font` in the place of each text that may be translated.
const TRANSLATE: &str = "
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(it => it.data.trim() && it.parentElement.translate && !it.parentElement.closest('font, script, svg'))) {
        const font = Object.assign(document.createElement('font'), { textContent: `«${text.data}»` });
        text.replaceWith(font);
    }";

#[test]
fn under_a_page_translator_the_figures_the_tiles_and_the_sentences_stay_live() {
    let app = super::launch();
    app.click("Teach me");
    app.wait_for_text("#step", "Bring 1");
    let way = crate::boards::tutors_way(app.board());
    let mut steps = Vec::new();
    for (count, slide) in (1..).zip(way.iter().take(12)) {
        app.script::<()>(TRANSLATE, &[]);
        assert!(app.text("#step").starts_with('«') && app.text(".tiles").starts_with('1'));
        app.slide(&slide.letter().to_string());
        app.wait_for_text("#count", &count.to_string());
        steps.push(app.text("#step").replace(['«', '»'], ""));
    }
    assert_eq!(
        steps[11],
        "Bring 1 home to A1. The blank is just left of 1, so slide 1 left first."
    );
    app.script::<()>(TRANSLATE, &[]);
    app.slide(&crate::boards::solution(app.board()));
    app.wait_for_text("#result", "Par 42");
}

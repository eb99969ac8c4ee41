//! Every screen, at every size and in every theme.

use std::{env, fs};

use fifteen_core::Notation;
use fifteen_e2e::{App, Setup, wait_for_eq};
use fifteen_messages::{Language, Words};

use crate::boards::{solution, today};
use crate::tour::Tour;

/// Tours the app in the language that it is in. Each script returns what is wrong with a screen.
fn tour(app: &App, label: &str, scripts: &[&str]) {
    let tag: String = app.script("return document.documentElement.lang", &[]);
    let words = Words::new(tag.parse().unwrap(), Notation::Letters);
    let look = |screen: &str| {
        app.screenshot(&format!("{label}-{screen}"));
        let faults = |script: &&str| app.script::<Vec<String>>(script, &[]);
        scripts.iter().flat_map(faults).collect()
    };
    Tour {
        app,
        say: &|message| words.say(message),
        look: &look,
    }
    .go();
}

/// Turns a setting on by so many values.
pub(crate) fn choose(app: &App, setting: &str, presses: usize) {
    app.click("Menu");
    app.click("Settings");
    for _ in 0..presses {
        app.focus(setting);
        app.keys("Enter");
    }
    app.click("Back");
    app.wait_for_text("h1", "Daily Fifteen");
    app.click("Back");
}

/// What sticks out of the page's sides, a board that is not all in view, or is high on a phone, a card's
/// buttons that are not, and small controls.
pub(crate) const MISFITS: &str = r#"
const box = element => element.getBoundingClientRect();
const seen = shown('main *').filter(element => !element.closest('.unseen, svg, .timed .name'));
const name = element => element.outerHTML.slice(0, 120);
return [
    ...seen.filter(it => box(it).left < -1 || box(it).right > innerWidth + 1).map(it => 'too wide: ' + name(it)),
    ...shown('.page-body')
        .filter(it => getComputedStyle(it).overflowX != 'hidden' && it.scrollWidth > it.clientWidth + 1)
        .map(it => 'scrolls sideways: ' + name(it)),
    ...shown('main :is(button, p, h1, h2, th, td)')
        .filter(it => !it.closest('.unseen, .timed .name') && !it.querySelector('.unseen') && it.scrollWidth > it.clientWidth + 1)
        .map(it => 'clipped: ' + name(it)),
    ...shown('.game:not(.summed-up) > .board-room .board, .toolbar')
        .filter(it => box(it).top < 0 || box(it).bottom > innerHeight + 1 || box(it).height < 40)
        .map(it => 'out of view: ' + name(it)),
    ...shown('.guide-me :is(.board, #move, .paces + .foot)')
        .filter(it => box(it).top < box(it.closest('.page-body')).top || box(it).bottom > innerHeight + 1)
        .map(it => 'out of view: ' + name(it)),
    ...shown('#step').filter(it => box(it).top + 20 > box(it.closest('.panel')).bottom).map(it => 'hidden: ' + name(it)),
    ...shown('.panel > :is(.card, .notice) :is(.button, .row), #question .button')
        .filter(it => [box(it).top + 2, box(it).bottom - 2].some(y => !it.contains(document.elementFromPoint(box(it).left + box(it).width / 2, y))))
        .filter(it => !shown('.sheet').length && (it.closest('#question') || !shown('#question').length))
        .map(it => 'below the fold: ' + name(it)),
    ...shown('.game:not(.summed-up) > .board-room .board')
        .filter(it => innerWidth < innerHeight && box(it).top + box(it).height / 2 < innerHeight / 2)
        .map(it => 'too high: ' + name(it)),
    ...shown('main button, main input[type=range]')
        .filter(it => !it.closest('[role=grid]') && Math.min(box(it).width, box(it).height) < 43.5)
        .map(it => 'too small: ' + name(it)),
];
"#;

fn everything_fits(app: &App, (width, height): (u32, u32), label: &str) {
    app.resize(width, height);
    tour(app, label, &[MISFITS]);
}

#[test]
fn the_text_size_and_the_theme_are_those_chosen() {
    let app = App::launch();
    let root = "return getComputedStyle(document.documentElement).fontSize";
    for size in ["16px", "20px", "24px"] {
        wait_for_eq("the text's size", size, || app.script::<String>(root, &[]));
        choose(&app, "Text size", 1);
    }
    for theme in ["light", "dark", "contrast"] {
        choose(&app, "Theme", 1);
        assert!(app.shows(&format!("html[data-theme={theme}]")), "{theme}");
    }
}

/// The languages are shared out among three tests, which can then run side by side.
fn everything_fits_the_smallest_phone_in_the_largest_text(share: usize) {
    for language in Language::all().skip(share).step_by(3) {
        let app = App::launch();
        choose(&app, "Text size", 2);
        crate::languages::choose(&app, language);
        everything_fits(&app, (320, 568), &format!("largest-{}", language.tag()));
    }
}

#[test]
fn every_screen_fits_the_smallest_phone_in_the_first_third_of_the_languages() {
    everything_fits_the_smallest_phone_in_the_largest_text(0);
}

#[test]
fn every_screen_fits_the_smallest_phone_in_the_second_third_of_the_languages() {
    everything_fits_the_smallest_phone_in_the_largest_text(1);
}

#[test]
fn every_screen_fits_the_smallest_phone_in_the_last_third_of_the_languages() {
    everything_fits_the_smallest_phone_in_the_largest_text(2);
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    everything_fits(&App::launch(), (568, 320), "sideways");
}

#[test]
fn every_screen_fits_a_desktop_in_the_dark() {
    everything_fits(&Setup::default().dark().launch(), (1280, 800), "desktop");
}

#[test]
fn a_board_in_play_keeps_its_size_and_share_stays_in_view_whatever_the_text_and_the_cards() {
    let sizes = [
        ((320, 568), 285.0),
        ((390, 664), 335.0),
        ((568, 320), 290.0),
        ((1280, 800), 680.0),
    ];
    let app = App::launch();
    let mut widths = Vec::new();
    let mut check = |what: &str| {
        for (at, ((width, height), least)) in sizes.into_iter().enumerate() {
            app.resize(width, height);
            app.screenshot(&format!("{what}-{width}"));
            let board = app.rects(".game > .board-room .board")[0].width;
            widths.push(board);
            assert!(
                app.shows("#result") || board >= least && board == widths[at],
                "{what} at {width}: {board}, {widths:?}"
            );
            assert_eq!(
                app.script::<Vec<String>>(MISFITS, &[]),
                [""; 0],
                "{what} at {width}"
            );
        }
    };
    check("fresh");
    choose(&app, "Text size", 2);
    app.click("Teach me");
    app.wait_for_text("#step", "Bring 1");
    check("taught-largest");
    app.more("Goal");
    app.slide(&solution(today()));
    app.wait_for_text("#par, #result", "Par 42");
    check("won-largest");
}

#[test]
fn the_narrowest_and_the_largest_boards_are_all_in_view() {
    let app = App::launch();
    // From 4, Left twice is 2, and once more wraps round to 10.
    for (name, keys) in [
        ("2 × 10", "Left Left Down Left Left Left"),
        ("10 × 10", "Up Up Left"),
    ] {
        app.click("Menu");
        app.click("New game");
        app.click("Easy");
        app.click("Other");
        app.wait_for_text("h1", "Other size");
        app.keys(keys);
        app.click("Next");
        app.click("Rows");
        app.wait_for_text("h1", name);
        for (width, height) in [(320, 568), (1280, 800)] {
            app.resize(width, height);
            app.screenshot(&format!("board-{}-{width}", name.replace(" × ", "x")));
            assert_eq!(
                app.script::<Vec<String>>(MISFITS, &[]),
                Vec::<String>::new()
            );
        }
    }
}

/// What axe finds in each theme. A theme changes only colours, so the other rules are checked once.
pub(crate) const VIOLATIONS: &str = "
const every = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const colours = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };
const found = [];
for (const [theme, runOnly] of [['dark', colours], ['contrast', colours], ['light', every]]) {
    document.documentElement.dataset.theme = theme;
    document.getAnimations().filter(it => it instanceof CSSTransition).forEach(it => it.finish());
    const { violations } = await axe.run(document, { runOnly, preload: false, resultTypes: ['violations'] });
    found.push(...violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 2).map(node => `${theme}, ${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`)));
}
return found;
";

pub(crate) fn load_axe(app: &App) {
    let path =
        env::var("FIFTEEN_AXE").expect("FIFTEEN_AXE names axe.min.js, as scripts/test arranges");
    app.script::<bool>(
        &format!("{}; return true", fs::read_to_string(path).unwrap()),
        &[],
    );
}

#[test]
fn every_screen_fits_a_phone_and_none_breaks_wcag_in_any_theme() {
    let app = App::launch();
    app.resize(390, 664);
    load_axe(&app);
    tour(&app, "phone", &[MISFITS, VIOLATIONS]);
}

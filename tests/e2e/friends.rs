//! Friends: a week of one chat, each way of pasting, its screens, and by ear.

use std::collections::BTreeMap;

use fifteen_core::{Chat, Help, Score, StageOrder};
use fifteen_e2e::{App, Setup, on_each_host, wait_for, wait_for_eq, wait_until};
use fifteen_engine::effects::Change;
use fifteen_engine::{Record, Settings, TextSize};
use fifteen_messages::{Language, Message, Words, m};

use crate::boards::{solution, today};
use crate::habit::{assert_none, casual_way, december};
use crate::screens::{MISFITS, VIOLATIONS, load_axe};
use crate::{samples, seeding};

pub(crate) fn result(name: &str, day: u32, count: u32) -> Score {
    Score::daily(december(day), count)
        .with_stages(StageOrder::Rows, &[count - 50, 21, 14, 11, 4])
        .with_name(name)
}

fn hints(hints: u32) -> Help {
    let mut help = Help::default();
    help.hints = hints;
    help
}

fn a_chat() -> String {
    let scores = [
        result("Ada", 25, 74),
        result("Bo", 25, 96).with_help(hints(2)),
        result("Cy", 25, 132),
        result("Ada", 24, 88),
        result("Bo", 24, 120),
        result("Bo", 23, 102),
        result("", 23, 140),
    ];
    String::from_iter(scores.map(|score| format!("[09:00] someone: {}\n", score.link(None))))
}

fn paste(app: &mut App, text: &str) {
    app.desktop.set_clipboard(text);
    app.real_keys("ctrl+v");
}

/// Each row's place, name and count.
fn table(app: &App) -> Vec<(usize, String, usize)> {
    let read = "return shown('.place:has([data-place])').map(row =>
        [Number(row.querySelector('[data-place]').dataset.place), row.querySelector('.words b').textContent, Number(row.lastElementChild.textContent)])";
    app.script(read, &[])
}

/// A player, the days of December that they miss, and those on which they take a hint.
const PLAYERS: [(&str, &[u32], &[u32]); 4] = [
    ("Ada", &[], &[22]),
    ("Bo", &[20, 23], &[]),
    ("Cy", &[], &[19, 25]),
    ("Dee", &[21], &[]),
];

/// Plays today, and gives what Share sends for each day that was played.
fn share_a_week(player: usize) -> (App, Vec<(u32, String)>) {
    let (name, missed, hinted) = PLAYERS[player];
    let way = |day: u32| casual_way(day, (day as usize * (3 + player) + 5 * player) % 23);
    let days = Vec::from_iter((19..25).filter(|day| !missed.contains(day)));
    let game = |&day: &u32| {
        let help = hints(hinted.contains(&day).into());
        Change::from(Record {
            slides: way(day),
            times: Vec::new(),
            help,
            ..samples::daily(december(day))
        })
    };
    let app = seeding::launch(Setup::default().browser(), days.iter().map(game).collect());
    if hinted.contains(&25) {
        app.click("Hint");
        wait_until("the hint", || app.shows(".tile.pointed"));
    }
    app.slide(&way(25));
    app.wait_for_text("#result", "Solved in");
    for control in ["Menu", "Friends", "Your name"] {
        app.click(control);
    }
    app.wait_for_focus("The name to put");
    app.type_text(&format!("{name}\n"));
    app.wait_for_text("h1", "Friends");
    app.click("Back");
    app.click("History");
    app.click("Games");
    let share = |day: u32| {
        app.click(&format!("Share: {day} December 2026"));
        let text = wait_for("the copy", || {
            Some(app.desktop.clipboard())
                .filter(|it| it.contains(&format!("2026-12-{day}:")))
                .ok_or("it is another".into())
        });
        (day, text)
    };
    let shared = days.into_iter().chain([25]).map(share).collect();
    app.click("Back");
    (app, shared)
}

/// Ranks by these keys, the least first, as a table does.
fn ranked<K: Ord + Copy>(mut rows: Vec<(K, String, usize)>) -> Vec<(usize, String, usize)> {
    rows.sort();
    let place = |key: K| 1 + rows.iter().filter(|other| other.0 < key).count();
    rows.iter()
        .map(|(key, name, count)| (place(*key), name.clone(), *count))
        .collect()
}

#[test]
fn four_profiles_share_a_week_into_one_chat_and_each_has_the_tables_that_its_first_lines_give() {
    let (mut apps, shares): (Vec<_>, Vec<_>) = (0..PLAYERS.len()).map(share_a_week).unzip();
    let (mut chat, mut counts) = (String::new(), BTreeMap::new());
    for day in 19..=25 {
        for ((name, ..), shared) in PLAYERS.iter().zip(&shares) {
            let Some((_, text)) = shared.iter().find(|(on, _)| *on == day) else {
                continue;
            };
            chat += &format!(
                "[{day}/12/2026, 09:1{}:00] {name}: {text}\n[{day}/12/2026, 10:00:00] {name}: 100% fair, see https://example.com/#cats at 12\n",
                name.len()
            );
            // The count is made from the words that a person reads, and not from the link.
            let count: usize = text
                .split("solved in ")
                .nth(1)
                .unwrap()
                .split(' ')
                .next()
                .unwrap()
                .parse()
                .unwrap();
            counts.insert(
                (*name, day),
                (text.lines().next().unwrap().contains("hint"), count),
            );
        }
    }
    let (forwarded, cut) = (&shares[1][0].1, &shares[2][3].1);
    chat += &format!(
        "[25/12/2026, 11:00:00] Cy: Forwarded\n{forwarded}\n[25/12/2026, 11:01:00] Bo: > {}…\n",
        &cut[..cut.len() - 7]
    );

    for (app, (own, ..)) in apps.iter_mut().zip(PLAYERS) {
        let shown = |name: &str| if name == own { "You" } else { name }.to_owned();
        let mine = counts.keys().filter(|(name, _)| *name == own).count();
        app.click("Friends");
        app.wait_for_text("h1", "Friends");
        paste(app, &chat);
        app.wait_for_text(
            ".notice",
            &format!(
                "{} new results. 1 link was damaged. {mine} are your own.",
                counts.len() - mine
            ),
        );
        let day =
            PLAYERS.map(|(name, ..)| (counts[&(name, 25)], shown(name), counts[&(name, 25)].1));
        assert_eq!(table(app), ranked(day.into()));

        let week = PLAYERS.map(|(name, ..)| {
            let days = Vec::from_iter(
                counts
                    .iter()
                    .filter(|((who, _), _)| *who == name)
                    .map(|(_, day)| *day),
            );
            let (unaided, moves) = (
                days.iter().filter(|(helped, _)| !helped).count(),
                days.iter().map(|(_, count)| count).sum(),
            );
            ((7 - unaided, 7 - days.len(), moves), shown(name), moves)
        });
        app.click("This week");
        wait_for_eq("the week", ranked(week.into()), || table(app));
        paste(app, &chat);
        app.wait_for_text(".notice", "No new results. 1 link was damaged.");
        app.screenshot(&format!("chat-{own}"));
    }
}

on_each_host!(a_paste_on_the_board_and_paste_results_both_reach_friends_and_outlive_the_app);
fn a_paste_on_the_board_and_paste_results_both_reach_friends_and_outlive_the_app(setup: Setup) {
    let mut app = setup.launch();
    app.slide("U");
    paste(&mut app, &a_chat());
    app.wait_for_text(".notice", "7 new results.");
    app.wait_for_text("#par", "Ada took 74");
    app.relaunch();
    app.click("Menu");
    app.click("Friends: 3 played today");
    if app.is_browser() {
        app.devtools("Browser.grantPermissions", &serde_json::json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }));
    }
    app.desktop
        .set_clipboard(&result("<b>Dee</b>", 25, 80).link(None));
    app.click("Paste results");
    app.wait_for_text(".places", "<b>Dee</b>");
    app.click("Share the table");
    app.wait_for_status("Copied: Daily Fifteen 2026-12-25: friends");
    assert!(
        app.desktop
            .clipboard()
            .contains("\n2. <b>Dee</b>: 80 moves, ★★★\n")
    );
}

on_each_host!(ten_megabytes_of_chat_are_read_and_more_is_refused);
fn ten_megabytes_of_chat_are_read_and_more_is_refused(setup: Setup) {
    let mut app = setup.launch();
    let chatter = "[25/12/2026, 09:00:00] Bo: see you at 12, 100% sure\n";
    let chat = chatter.repeat(Chat::MOST_BYTES / chatter.len() - 20) + &a_chat();
    app.click("Menu");
    app.click("Paste a challenge");
    app.wait_for_focus("Paste the link");
    paste(&mut app, &chat);
    app.wait_for_text(".friends .notice", "7 new results.");
    paste(&mut app, &(chat + &chatter.repeat(30)));
    app.wait_for_text(".notice", "over 10 MB");
}

#[test]
fn by_ear_a_chat_is_pasted_a_friend_is_compared_and_renamed_and_the_change_is_undone() {
    let mut app = Setup::default().speech().arg("--speak").launch();
    crate::menus::choose(&app, "Friends");
    app.hear("Friends, heading");
    paste(&mut app, &(a_chat() + &result("Cy", 25, 150).link(None)));
    app.hear("8 new results. Friends has a question about whose result is whose");
    app.focus("Two people");
    app.keys("Up");
    app.hear("Two results carry the name Cy on Friday 25 December: 132 and 150 moves. Are they two people?");
    app.keys("Down Enter");
    app.hear("The result of 150 moves now stands under Cy 2.");
    app.focus("This week");
    app.keys("Down");
    app.hear("Ada, place 1, 74 moves, 3 stars, button");
    app.keys("Enter");
    app.hear("Ada, heading");
    app.keys("Down Down Down");
    app.hear("Top row, Ada 24");
    app.focus("Rename or join");
    app.keys("Enter");
    app.hear("A new name for Ada, text field, which Tab leaves, Ada. Up to 24 characters.");
    app.type_text("Al\n");
    app.hear("Ada is now Al.");
    app.focus("Undo");
    app.keys("Enter");
    app.hear("Undone.");
    app.keys("Escape");
    crate::menus::choose(&app, "Daily puzzle");
    app.hear("Ada took 74.");
    app.turn_voice_off();
    app.slide(&solution(today()));
    app.wait_for_text(".panel .row", "First of five friends today");
    app.heard()
        .iter()
        .for_each(|said| println!("{}", said.text));
}

/// Has `look` see every screen that friends or another device show on.
fn tour(setup: Setup, settings: Settings, before: &dyn Fn(&App), look: &dyn Fn(&App, &str)) {
    let words = Words::new(settings.language.unwrap_or_default(), Default::default());
    let days = [22, 23, 24].map(|day| Change::from(samples::daily(december(day))));
    let mut app = seeding::launch(
        setup,
        [Change::Settings(settings)]
            .into_iter()
            .chain(days)
            .collect(),
    );
    before(&app);
    let long = result("WWWWWWWWWWWWWWWWWWWWWWWW", 25, 1_234).with_replay(true);
    let more = [
        long,
        result("علي", 24, 90),
        result("Cy", 24, 150),
        result("Cy", 24, 152),
    ]
    .map(|it| it.link(None));
    paste(&mut app, &(a_chat() + &more.join(" ")));
    let say = |message: Message| words.say(message);
    let go = |control: Message, selector: &str, shows: Message, name: &str| {
        app.click(&say(control));
        app.wait_for_text(selector, &say(shows));
        look(&app, name);
    };
    let ada = || Message::text("Ada");
    go(m::DISMISS.into(), "#par", ada(), "begins");
    app.slide(&casual_way(25, 0));
    let place = Message::from(m::PlaceToday {
        number: 1,
        total: 5,
    });
    app.wait_for_text(".panel .row", &say(place.clone()));
    look(&app, "win");
    go(place, ".aside", m::TWO_PEOPLE.into(), "asked");
    go(m::ONE_PERSON.into(), ".aside", m::UNDO.into(), "today");
    go(m::TAB_WEEK.into(), "#rule", m::WEEK_RULE.into(), "week");
    go(ada(), "#stages", m::IN_ALL.into(), "friend");
    go(
        m::RENAME_FRIEND.into(),
        "h1",
        m::FRIENDS_NAME.into(),
        "rename",
    );
    app.keys("Escape Escape");
    go(m::YOUR_NAME.into(), "h1", m::YOUR_NAME.into(), "name");
    app.keys("Escape Escape");
    go(m::MENU.into(), ".menu", m::FRIENDS.into(), "menu");
    app.click(&say(m::HISTORY.into()));
    go(m::YOUR_DATA.into(), "h1", m::YOUR_DATA.into(), "data");
    if app.is_browser() {
        go(m::INSTALL.into(), "main", m::COPY_LINK.into(), "install");
        app.keys("Escape");
    }
    app.click(&say(m::OTHER_DEVICE.into()));
    wait_until("the code", || app.shows(".qr-code"));
    look(&app, "send");
    app.click(&say(m::COPY_LINK.into()));
    wait_until("the link", || {
        app.desktop.clipboard().contains("=R0") || app.desktop.clipboard().contains("/R0")
    });
    app.real_keys("ctrl+v");
    app.wait_for_text("#question", &say(m::CONFIRM_DAILIES.into()));
    look(&app, "receive");
}

#[test]
fn the_screens_of_friends_and_devices_fit_three_sizes_in_both_themes_and_break_no_wcag_rule() {
    for (theme, setup) in [
        ("light", Setup::default()),
        ("dark", Setup::default().dark()),
    ] {
        tour(setup, Settings::default(), &load_axe, &|app, screen| {
            for (width, height) in [(320, 568), (390, 844), (1280, 800)] {
                app.resize(width, height);
                assert_none(app, MISFITS, &format!("friends-{screen}-{theme}-{width}"));
            }
            // It goes through every theme, and ends in this one.
            if theme == "light" {
                assert_none(app, VIOLATIONS, &format!("friends-{screen}-wcag"));
            }
        });
    }
}

#[test]
fn the_screens_of_friends_and_devices_fit_the_smallest_phone_in_the_largest_text_in_every_language()
{
    for language in Language::all() {
        let settings = Settings {
            language: Some(language),
            text_size: TextSize::Largest,
            ..Settings::default()
        };
        tour(
            Setup::default().browser(),
            settings,
            &|app| app.resize(320, 568),
            &|app, screen| {
                assert_none(
                    app,
                    MISFITS,
                    &format!("friends-{screen}-{}", language.tag()),
                );
            },
        );
    }
}

//! Links as chat apps and mail leave them, and many in one text.

use chrono::NaiveDate;
use fifteen_core::{ChallengeError, Chat, Score, StageOrder, isolated_name, plain_name};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();

fn result(name: &str, count: u32) -> Score {
    Score::daily(DAY, count)
        .with_stages(StageOrder::Rows, &[count - 30, 11, 9, 6, 4])
        .with_name(name)
}

fn link(score: &Score) -> String {
    score.link(Some("https://example.org/15/"))
}

fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}

/// As RFC 2045 has it, in lines of so many characters.
fn quoted_printable(text: &str, width: usize) -> String {
    let (mut all, mut line) = (String::new(), 0);
    for byte in text.bytes() {
        let piece = match byte {
            b'=' | 127.. => format!("={byte:02X}"),
            _ => char::from(byte).to_string(),
        };
        if line + piece.len() >= width {
            (all, line) = (all + "=\r\n", 0);
        }
        line += piece.len();
        all += &piece;
    }
    all
}

#[test]
fn a_link_with_an_invisible_break_or_left_as_quoted_printable_opens() {
    for link in [
        "https://example.org/#c=100C6OaO8ph2\u{200b}8CY029BFBM",
        "https://example.org/#c=3D100C6OaO8ph28CY029BFBM",
    ] {
        let score = Score::find(link).unwrap();
        assert_eq!(
            (score.puzzle().board().to_string(), score.count()),
            ("1 2 3/0 4 6/7 5 8".to_owned(), 3)
        );
    }
}

#[test]
fn each_apps_copy_and_export_gives_the_same_results() {
    let scores = [result("Ada", 74), result("Bo", 96)];
    let [a, b] = scores.each_ref().map(link);
    let said = "Daily Fifteen 2026-12-25: solved in 74 moves, par 42\n★★★ 🟩🟨🟩🟧🟩 🔥6";
    for text in [
        format!("[25/12/2026, 09:02:11] Ada: {said}\n{a}\n\u{200e}[25/12/2026, 09:05:00] Bo: 100% luck\n{b}"),
        format!("25/12/2026, 09:02 - Ada: {a}09:02\n25/12/2026, 09:05 - Bo: {b} <This message was edited>"),
        serde_json::json!({ "messages": [{ "text": [said, { "type": "link", "text": a }] }, { "text": format!("{b}\nhah") }] }).to_string(),
        format!("<div class=\"text\">{said}<br><a href=\"{a}\">{a}</a></div><a href=\"{b}\">{b}</a>"),
        format!("Ada — Today at 9:02 AM\n||{a}||\nBo — Today at 9:05 AM\n<{b}>"),
        format!("[{{\"text\":\"<{a}|x>\"}},{{\"text\":\"<{b}>\"}}]").replace('/', "\\/").replace('=', "\\u003d"),
        format!("{a}\nLiked “{a}”\n{b}\u{fffc}"),
        quoted_printable(&format!("On Friday, Ada wrote:\r\n> {said}\r\n> {a}\r\n\r\n{b}"), 76),
        format!("https://www.google.com/url?q={}&sa=D https://l.example/?u={}", escaped(&a), escaped(&escaped(&b))),
        format!("https://urldefense.example/v2/url?u={} https://urldefense.example/v3/__{}__;Iw!!", escaped(&a).replace('%', "-"), b.replace('#', "*")),
        format!("{}\n{}", scores[0].code(), scores[1].code()),
    ] {
        let chat = Chat::read(&text).unwrap();
        assert_eq!((&chat.scores[..], &chat.refused[..]), (&scores[..], &[][..]), "{text}");
    }
}

#[test]
fn a_damaged_link_is_counted_once_and_costs_no_other() {
    let (whole, cut, changed) = (
        result("Ada", 74),
        link(&result("Bo", 96)),
        link(&result("Cy", 130)),
    );
    let (cut, changed) = (
        &cut[..cut.len() - 4],
        changed[..changed.len() - 2].to_owned() + "00",
    );
    let text = format!(
        "{cut}\n{}\n> {cut}…\n{changed} and example.org/#c=4later, C# c = 2, file://c/Users",
        link(&whole)
    );
    let chat = Chat::read(&text).unwrap();
    assert_eq!(chat.scores, [whole]);
    assert_eq!(
        chat.refused,
        [
            ChallengeError::CutShort,
            ChallengeError::Altered,
            ChallengeError::Newer
        ]
    );
}

#[test]
fn a_shortened_label_beside_its_link_and_another_sites_mark_are_no_damage() {
    let whole = link(&result("Ada", 74));
    let short = &whole[..whole.len() - 9];
    for (text, damaged) in [
        (format!("[{short}…]({whole})"), 0),
        (format!("<a href=\"{whole}\">{short}...</a>"), 0),
        (format!("{whole} example.org/#c=red example.org/#d=12"), 0),
        (format!("{whole}\nBo: {short}"), 1),
    ] {
        let chat = Chat::read(&text).unwrap();
        assert_eq!(
            (chat.scores.len(), chat.refused.len()),
            (1, damaged),
            "{text}"
        );
    }
}

#[test]
fn a_chat_is_read_up_to_its_limits_and_refused_past_them() {
    let score = result("Ada", 74);
    for filler in [
        "see you at 12 ",
        "#c=1zzz\n",
        "#c=&a;&",
        "1zzz1zzz\n",
        "%25",
        "#",
    ] {
        let mut text = filler.repeat(Chat::MOST_BYTES / filler.len() - 99) + ". " + &link(&score);
        assert_eq!(
            Chat::read(&text).unwrap().scores,
            std::slice::from_ref(&score),
            "{filler}"
        );
        text += &" ".repeat(Chat::MOST_BYTES + 1 - text.len());
        assert_eq!(Chat::read(&text), Err(ChallengeError::TooLong));
    }
    let many = |count: usize| String::from_iter((0..count).map(|it| format!("#c=2z{it} ")));
    assert_eq!(
        Chat::read(&many(Chat::MOST_LINKS)).unwrap().refused.len(),
        Chat::MOST_LINKS
    );
    assert_eq!(
        Chat::read(&many(Chat::MOST_LINKS + 1)),
        Err(ChallengeError::TooLong)
    );
}

#[test]
fn a_name_keeps_its_script_and_loses_what_would_hide_it_or_its_neighbours() {
    for kept in [
        "Zoë O'Neil",
        "👩\u{200D}🚀 Ada",
        "❤\u{FE0F}",
        "می\u{200C}نا",
        "น้ำ",
        "<b>=1+1</b>",
    ] {
        assert_eq!(plain_name(kept).as_deref(), Some(kept));
    }
    assert_eq!(
        plain_name("A\u{200B}d\u{AD}a\u{E0041}").as_deref(),
        Some("Ada")
    );
    assert_eq!(
        plain_name(&format!("a{}b", "\u{30A}".repeat(40))).as_deref(),
        Some("a\u{30A}\u{30A}\u{30A}b")
    );
    assert_eq!(
        plain_name(&format!("a{}b\u{200D}", "\u{64B}\u{200D}".repeat(9))).as_deref(),
        Some("a\u{64B}\u{200D}\u{64B}b")
    );
    assert_eq!(plain_name("\u{200D}\u{301}\u{2800}\u{3164}"), None);
    assert_eq!(
        [isolated_name("علي"), isolated_name("Ali")],
        ["\u{2068}علي\u{2069}", "Ali"]
    );
}

fn breaks() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &[
            "\u{200B}",
            "\u{AD}",
            "\u{2060}",
            "\n",
            "\r\n",
            " \r\n> > ",
            "\n    ",
            "<wbr>",
            "<br />",
            "&shy;",
            "\\n",
        ][..],
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(25),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_link_broken_anywhere_and_then_mailed_or_redirected_reads_as_it_was_sent(
        (name, count, is_site) in ("\\PC{0,24}", 31..400_u32, any::<bool>()),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), breaks()), 0..3),
        (width, redirectors) in (prop::option::of(20..77_usize), 0..3_usize),
    ) {
        let score = result(&name, count);
        let mut text = score.link(is_site.then_some("https://example.org/"));
        let mut cuts = Vec::from_iter(cuts.iter().map(|(at, with)| (at.index(text.len()), with)));
        cuts.sort_unstable();
        cuts.iter().rev().for_each(|(at, with)| text.insert_str(*at, with));
        for _ in 0..redirectors {
            text = format!("https://out.example/?url={}&id=7", escaped(&text));
        }
        let text = format!("Beat this {text} if you can");
        let text = width.map_or(text.clone(), |width| quoted_printable(&text, width));
        prop_assert_eq!(Score::find(&text), Ok(score.clone()), "{:?}", text);
        prop_assert_eq!(Chat::read(&text).unwrap().scores, [score]);
    }

    #[test]
    fn a_link_that_has_lost_or_changed_a_character_is_never_read_as_any_result(
        count in 31..400_u32,
        at in any::<prop::sample::Index>(),
        other in "[0-9A-Za-z]?",
        after in "( |\n)[ \n0-9A-Za-z]{0,80}",
    ) {
        let (score, mut code) = (result("Ada", count), result("Ada", count).code());
        let at = at.index(code.len() - 1);
        code.replace_range(at..=at, &other);
        let chat = Chat::read(&format!("#c={code}{after}")).unwrap();
        prop_assert!(chat.scores.iter().all(|read| *read == score));
        prop_assert_eq!(chat.scores.len() + chat.refused.len(), 1);
    }

    #[test]
    fn no_other_text_holds_a_result(text in "(#|c|=|d|://|/|%|3D|=E2|&|;|<|>|R|[0-9aZ]{1,9}|\n|\\PC){0,30}") {
        let chat = Chat::read(&text).unwrap();
        prop_assert!(chat.scores.is_empty() && chat.dailies.is_none());
    }

    #[test]
    fn a_name_is_plain_once_and_for_all(text in "(\\PC|\\p{Cf}|\\p{Mn}|\\s){0,40}") {
        let name = plain_name(&text);
        prop_assert_eq!(name.as_deref().and_then(plain_name), name.clone());
        prop_assert!(name.unwrap_or_default().chars().count() <= Score::LONGEST_NAME);
    }
}

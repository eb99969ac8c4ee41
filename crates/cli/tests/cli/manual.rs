//! The manual page, the completions and the docs, held to the real flags.

use crate::run;

fn flags() -> Vec<String> {
    let help = [
        "daily", "goals", "scramble", "check", "solve", "compare", "teach", "review", "verify",
    ]
    .map(|name| run(&[name, "-h"]).out)
    .concat();
    let words = help
        .split_whitespace()
        .filter(|word| word.starts_with("--"));
    let flags: Vec<_> = words
        .map(|word| word.trim_end_matches([',', ']']).to_owned())
        .collect();
    assert!(flags.contains(&"--time-limit".to_owned()));
    flags
}

#[test]
fn the_manual_page_and_the_docs_have_every_flag() {
    let page = run(&["man"]).out.replace("\\-", "-");
    let docs = include_str!("../../../../docs/command-line.md");
    for flag in flags() {
        assert!(page.contains(&flag), "{flag} is not in the manual page");
        assert!(docs.contains(&flag), "{flag} is not in the docs");
    }
}

#[test]
fn the_docs_list_every_goal_with_its_board() {
    let docs = include_str!("../../../../docs/boards.md");
    for goal in run(&["goals", "--json"]).objects() {
        let row = format!(
            "| `{}` | `{}` |",
            crate::text(&goal["name"]),
            crate::text(&goal["board"])
        );
        assert!(docs.contains(&row), "{row}");
    }
}

#[test]
fn completions_offer_the_flags_and_the_goals() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&["completions", shell]).out;
        assert!(
            script.contains("time-limit") && script.contains("odd-even-spiral"),
            "{shell}"
        );
    }
}

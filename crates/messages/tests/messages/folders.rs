//! What the build refuses, and what it lets through.

use std::fs;
use std::path::Path;

use fluent_syntax::parser::parse;

use crate::check::{check, signatures};
use crate::folder::Folder;

const ENGLISH: &str = "hello = Hello\nsolved = Solved in { $moves }\n";

fn folder(tag: &str, text: &str) -> Result<Folder, String> {
    Folder::parse(tag, vec![("a.ftl".into(), text.into())])
}

fn build(text: &str) -> Result<String, String> {
    build_against(ENGLISH, text)
}

fn build_against(english: &str, text: &str) -> Result<String, String> {
    let (folder, signatures) = (folder("xx", text)?, signatures(&folder("en", english)?)?);
    check(&folder, &signatures)?;
    let catalogue = folder.catalogue(signatures.iter().map(|signature| &signature.id));
    let entries = parse(&*catalogue).unwrap().body.len();
    assert_eq!(entries, folder.count());
    Ok(catalogue)
}

#[test]
fn a_fault_in_a_translation_fails_the_build_and_names_its_place() {
    for (rest, fault) in [
        ("", "solved: it is missing"),
        (
            "solved = Done",
            r#"a.ftl, solved: it uses {}, and English ["moves"]"#,
        ),
        (
            "solved = { $moves } { $par }",
            r#"it uses {"moves", "par"}"#,
        ),
        (
            "solved = { $moves }\nsloved = Oops",
            "sloved: English has no such message",
        ),
        (
            "solved = { $moves }\nhello = Again",
            "hello: it stands twice",
        ),
        ("solved = { $moves }\n .brief = a", "English has []"),
        ("solved = { $moves", "a.ftl, line 2"),
        ("solved = { part-a }", "there is no part-a"),
        (
            "solved = { part-a }\npart-a = { part-a }",
            "part-a refers to itself",
        ),
        (
            "solved = { $moves ->\n *[several] a\n}",
            "$moves is never [several]",
        ),
        ("solved = { $moves-long }", r#"$moves has no form "long""#),
        ("solved =\n .inline = { $moves }", "solved: it has no text"),
        ("solved = { $moves } { 5 }", "braces may hold"),
        ("solved = { $moves } { hello.the }", "there is no hello.the"),
        (
            "solved = { $moves } { hello }",
            "hello is neither a part nor a term",
        ),
        ("solved = { $moves } { -game }", "there is no -game"),
        (
            "solved = { $moves }\n-hello = Again",
            "hello: it stands twice",
        ),
        ("solved = { -a }\n-a = { -a }", "-a refers to itself"),
        (
            "solved = { -a }\n-a = { $moves }",
            "a term is not given $moves",
        ),
        (
            "solved = { -a.gender ->\n *[other] a\n}\n-a = a",
            "there is no -a.gender",
        ),
        ("solved = { 1 ->\n *[other] a\n}", "a choice goes by"),
        (
            "solved = { $today ->\n *[maybe] a\n}",
            "$today is never [maybe]",
        ),
        (
            "solved = { $stage ->\n *[other] a\n}",
            "$stage is never [other]",
        ),
        ("solved = { $stage-the }", r#"$stage has no form "the""#),
        (
            "solved = { $date-the }\n .the = a",
            r#"$date has no form "the""#,
        ),
        (
            r#"solved = { FORM($moves, as: "plain") }"#,
            "there is no function FORM",
        ),
        ("solved = { NUMBER(5) }", "NUMBER takes one variable"),
        ("solved = { NUMBER($date) }", "NUMBER cannot word $date"),
        (
            r#"solved = { NUMBER($moves, grouping: "false") }"#,
            r#"NUMBER cannot word $moves with (grouping: "false")"#,
        ),
        (
            r#"solved = { DATETIME($date, dateStyle: "longest") }"#,
            r#"DATETIME cannot word $date with (dateStyle: "longest")"#,
        ),
    ] {
        let refusal = build(&format!("hello = Hola\n{rest}")).unwrap_err();
        assert!(
            refusal.starts_with("languages/xx/") && refusal.contains(fault),
            "{refusal}"
        );
    }
}

#[test]
fn terms_forms_and_options_in_any_order_are_let_through() {
    let text = r#"
done = { -game(case: "gen") } { -game } { $stage-the } { DATETIME($date, month: "long", day: "numeric") }
    .the = { -game.gender ->
       *[feminine] { NUMBER($moves, useGrouping: "false") }
    }
-game = { $case ->
        [gen] игры
       *[nom] игра
    }
    .gender = feminine
"#;
    build_against("done = { $stage } { $date } { $moves }", text).unwrap();
}

#[test]
fn a_catalogue_has_the_english_order_and_no_comments() {
    let text = "### A file\n\n# A term\n-a = A\n## A group\n\n# A message\nsolved = { $moves }\nhello = { -a }";
    assert_eq!(build(text).unwrap(), "m = { -a }\nm = { $moves }\n-a = A\n");
}

#[test]
fn a_file_saved_on_windows_or_in_another_order_builds_the_same() {
    let plain = build("hello = Hola\nsolved = En { $moves }\n").unwrap();
    assert_eq!(
        build("\u{FEFF}solved = En { $moves }\r\nhello = Hola\r\n").unwrap(),
        plain
    );
}

fn gather(folder: &Path, sources: &mut String) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            gather(&path, sources);
        } else {
            *sources += &fs::read_to_string(path).unwrap();
        }
    }
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (mut english, mut sources) = (String::new(), String::new());
    gather(&root.join("languages/en"), &mut english);
    for folder in [
        "src",
        "src-tauri/src",
        "crates/cli/src",
        "crates/engine/src",
        "crates/messages/src",
        "scripts",
        "web/bundler/src",
    ] {
        gather(&root.join(folder), &mut sources);
    }
    let plain = |name: &str| name.replace(['-', '_'], "").to_lowercase();
    let used: Vec<String> = (sources.split("m::").chain(sources.split("each ")))
        .filter_map(|rest| {
            rest.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it))
                .next()
        })
        .map(plain)
        .collect();
    let mut ids = signatures(&folder("en", &english).unwrap()).unwrap();
    ids.retain(|message| !used.contains(&plain(&message.id)));
    assert_eq!(
        Vec::from_iter(ids.iter().map(|message| &*message.id)),
        [""; 0]
    );
}

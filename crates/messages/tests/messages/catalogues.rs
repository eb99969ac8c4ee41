//! The languages' files and catalogues, as any other reader of Fluent meets them.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use fifteen_messages::{Language, Words, m};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::arguments::{DATE, FLAG, NUMBER, type_of};

fn files(language: Language) -> Vec<String> {
    let languages = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../languages");
    let entries = fs::read_dir(languages.join(language.tag())).unwrap();
    BTreeSet::from_iter(entries.map(|entry| entry.unwrap().path()))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it == "ftl"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// `DATETIME` is standard, but `fluent-bundle` has none, so one that gives its date back stands in.
fn stock_bundle(language: Language, text: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap()]);
    bundle.add_builtins().unwrap();
    (bundle.add_function("DATETIME", |values, _| values[0].clone())).unwrap();
    let resource = FluentResource::try_new(text.to_owned()).unwrap();
    bundle.add_resource(resource).unwrap();
    bundle
}

/// A plain value for every variable in the text.
fn samples(text: &str, number: usize) -> FluentArgs<'_> {
    let ends_name = |it: char| !it.is_ascii_alphanumeric() && !"_-".contains(it);
    let sample = |name| match type_of(name) {
        NUMBER => FluentValue::from(number),
        FLAG => ["no", "yes"][number % 2].into(),
        DATE => "2026-12-25".into(),
        _ => "sample".into(),
    };
    (text.split('$').skip(1))
        .filter_map(|rest| rest.split(ends_name).next())
        .map(|name| (name, sample(name)))
        .collect()
}

fn every_form(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    samples: &FluentArgs,
) -> Vec<String> {
    let (message, mut errors) = (bundle.get_message(id).unwrap(), Vec::new());
    let forms = message.attributes().map(|attribute| attribute.value());
    let texts = (message.value().into_iter().chain(forms))
        .map(|pattern| {
            bundle
                .format_pattern(pattern, Some(samples), &mut errors)
                .into()
        })
        .collect();
    assert_eq!(errors, [], "{id}");
    texts
}

#[test]
fn a_stock_bundle_words_every_message_and_attribute_alike_from_the_files_and_the_catalogue() {
    let english = FluentResource::try_new(files(Language::ENGLISH).join("\n")).unwrap();
    let ids = english.entries().filter_map(|entry| match entry {
        Entry::Message(message) if !message.id.name.starts_with("part-") => Some(message.id.name),
        _ => None,
    });
    let places = HashMap::<_, _>::from_iter(ids.zip(0..));
    for language in Language::all() {
        let text = files(language).join("\n").replace('\u{FEFF}', "");
        let of_files = stock_bundle(language, &text);
        let mut next = 0..;
        let numbered = language
            .text()
            .lines()
            .map(|line| match line.strip_prefix("m =") {
                Some(rest) => format!("m{} ={rest}\n", next.next().unwrap()),
                None => format!("{line}\n"),
            });
        let of_catalogue = stock_bundle(language, &numbered.collect::<String>());
        let resource = FluentResource::try_new(text.clone()).unwrap();
        for number in [0, 1, 2, 3, 4, 5, 6, 7, 8, 21, 12_000] {
            let samples = samples(&text, number);
            for entry in resource.entries() {
                let Entry::Message(message) = entry else {
                    continue;
                };
                let id = message.id.name;
                let numbered = places
                    .get(id)
                    .map_or(id.into(), |place| format!("m{place}"));
                let texts = every_form(&of_files, id, &samples);
                assert_eq!(every_form(&of_catalogue, &numbered, &samples), texts);
            }
        }
    }
}

#[test]
fn a_catalogue_is_named_by_its_tag_and_a_sum() {
    for language in Language::all() {
        let start = format!("languages/{}-", language.tag());
        let sum = language.file().strip_prefix(&start).unwrap();
        assert!(u64::from_str_radix(sum.strip_suffix(".ftl").unwrap(), 16).is_ok());
    }
}

#[test]
fn a_huge_number_keeps_its_last_digits() {
    for moves in [usize::MAX - 1, usize::MAX] {
        let text = Words::default().say(m::Moves { moves });
        assert_eq!(text.replace(',', ""), format!("{moves} moves"));
    }
}

//! Imports run one way: between the engine's parts, and between the files of the engine and of the front end.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::Visit;

type Module = Vec<String>;

fn engine() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn front_end() -> PathBuf {
    engine().join("../../../src")
}

/// The text of each module under a folder.
fn modules(path: &Path, module: &[String]) -> BTreeMap<Module, String> {
    let Ok(folder) = fs::read_dir(path) else {
        return BTreeMap::from([(module.to_vec(), fs::read_to_string(path).unwrap())]);
    };
    let inside = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let name = Some(name).filter(|name| !["mod", "lib", "main"].contains(&name.as_str()));
        modules(&path, &[module, name.as_slice()].concat())
    };
    folder.flat_map(inside).collect()
}

/// Every path that a file names, with each branch of a `use` spelt out.
#[derive(Default)]
struct Paths {
    prefix: Module,
    found: Vec<Module>,
}

impl Visit<'_> for Paths {
    fn visit_path(&mut self, path: &syn::Path) {
        self.found.push(
            path.segments
                .iter()
                .map(|it| it.ident.to_string())
                .collect(),
        );
        syn::visit::visit_path(self, path);
    }

    fn visit_use_path(&mut self, path: &syn::UsePath) {
        self.prefix.push(path.ident.to_string());
        self.visit_use_tree(&path.tree);
        self.prefix.pop();
    }

    fn visit_ident(&mut self, name: &syn::Ident) {
        if !self.prefix.is_empty() {
            self.found
                .push([&self.prefix[..], &[name.to_string()]].concat());
        }
    }

    /// `pub(in crate::pages)` imports nothing, and nor does a module of tests count.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// For each module, the others that it names.
fn imports(source: &Path) -> BTreeMap<Module, BTreeSet<Module>> {
    let all = modules(source, &[]);
    let of = |module: &Module, text: &str| {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(text).unwrap());
        let resolve = |path: Module| {
            let mut at = module.clone();
            for name in path {
                match name.as_str() {
                    "crate" => at.clear(),
                    "super" => drop(at.pop()),
                    "self" => {}
                    _ if all.contains_key(&[&at[..], std::slice::from_ref(&name)].concat()) => {
                        at.push(name)
                    }
                    _ => break,
                }
            }
            at
        };
        paths
            .found
            .into_iter()
            .map(resolve)
            .filter(|named| named != module)
            .collect()
    };
    all.iter()
        .map(|(module, text)| (module.clone(), of(module, text)))
        .collect()
}

#[test]
fn each_part_imports_only_from_those_that_the_crate_declares_before_it() {
    let root = syn::parse_file(&modules(&engine(), &[])[&Vec::new()]).unwrap();
    let parts = Vec::from_iter(root.items.iter().filter_map(|item| match item {
        syn::Item::Mod(part) => Some(part.ident.to_string()),
        _ => None,
    }));
    assert_eq!(parts[0], "model");
    let place = |module: &Module| {
        parts
            .iter()
            .position(|part| module.first() == Some(part))
            .unwrap_or(parts.len())
    };
    for (module, named) in imports(&engine()) {
        let later = named.iter().find(|named| place(named) > place(&module));
        assert_eq!(later, None, "{module:?}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for source in [engine(), front_end()] {
        let mut left = imports(&source);
        assert!(left.values().flatten().count() > 100);
        // What is left once nothing leads out of it or into it is a circle.
        let is_an_end = |module: &Module, left: &BTreeMap<Module, BTreeSet<Module>>| {
            left[module].iter().all(|named| !left.contains_key(named))
                || left.values().all(|named| !named.contains(module))
        };
        while let Some(end) = left.keys().find(|module| is_an_end(module, &left)).cloned() {
            left.remove(&end);
        }
        assert_eq!(
            Vec::from_iter(left.keys().map(|module| module.join("::"))),
            [""; 0]
        );
    }
}

#[test]
fn neither_the_game_nor_a_page_nor_the_front_end_looks_into_an_origin() {
    let is_blind = |module: &Module| {
        module
            .first()
            .is_some_and(|part| part == "play" || part == "pages" || part == "engine")
    };
    let engine = modules(&engine(), &[])
        .into_iter()
        .filter(|(module, _)| is_blind(module));
    for (module, text) in engine.chain(modules(&front_end(), &[])) {
        assert!(!text.contains("Origin"), "{module:?}");
    }
}

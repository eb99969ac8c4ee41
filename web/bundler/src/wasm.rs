//! A compiled module, with the script that binds it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use wasm_bindgen_cli_support::{Bindgen, Output};

use crate::files::Files;
use crate::{minify, order};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Loaded {
    AsModule,
    /// By `importScripts`, which every browser's workers have.
    InWorker,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Size {
    AsCompiled,
    /// Through `wasm-opt`, which takes a minute.
    Smallest,
}

/// From `NAME.wasm`, makes `NAME.js` and `NAME_bg.wasm`.
pub(crate) fn bind(module: &Path, loaded: Loaded, size: Size) -> Result<Files> {
    let out = TempDir::new()?;
    let mut bound = Bindgen::new()
        .input_path(module)
        .web(loaded == Loaded::AsModule)?
        .no_modules(loaded == Loaded::InWorker)?
        .omit_default_module_path(false)
        // The names of functions are most of a debug build, and slow each launch. `wasm-opt` needs them.
        .remove_name_section(size == Size::AsCompiled)
        .remove_producers_section(true)
        .generate_output()
        .with_context(|| format!("cannot bind {}", module.display()))?;
    if size == Size::AsCompiled {
        bound.emit(&out)?;
        return Files::read(out);
    }
    let name = module.file_stem().context("a module has a name")?.display();
    drop_streams(&mut bound);
    let script = shorten_imports(&mut bound);

    bound.emit(&out)?;
    fs::write(
        out.path().join(format!("{name}.js")),
        minify::script(&script)?,
    )?;
    optimise(&out.path().join(format!("{name}_bg.wasm")), loaded)?;
    Files::read(out)
}

/// Leptos brings in `wasm-streams`, whose classes are exported though nothing ever makes one.
/// Without those exports, `wasm-opt` drops their code.
fn drop_streams(bound: &mut Output) {
    let exports = &mut bound.wasm_mut().exports;
    let unused = exports
        .iter()
        .filter(|it| it.name.contains("intounderlying"));
    for id in Vec::from_iter(unused.map(|it| it.id())) {
        exports.delete(id);
    }
}

/// Each import's name ends in a sum, which does not compress. Gives the script with the new names.
fn shorten_imports(bound: &mut Output) -> String {
    let mut script = bound.js().to_owned();
    for (number, import) in bound.wasm_mut().imports.iter_mut().enumerate() {
        let short = format!("i{number}");
        script = script.replace(&format!("{}:", import.name), &format!("{short}:"));
        import.name = short;
    }
    script
}

fn optimise(module: &Path, loaded: Loaded) -> Result<()> {
    let passes: &[&str] = match loaded {
        // The passes that are skipped make the file smaller, and yet harder to compress.
        Loaded::AsModule => &[
            // Building each function's control flow anew makes it smaller, after a second round.
            "--flatten",
            "--rereloop",
            "-Oz",
            "-Oz",
            "--skip-pass=merge-similar-functions",
            "--skip-pass=code-pushing",
            "--skip-pass=local-cse",
            // The lowest kilobyte is the far end of a stack of a megabyte.
            "--low-memory-unused",
            "--one-caller-inline-max-function-size=0",
            // Where no function is like the last ones, the next by name most nearly is.
            "--reorder-functions-by-name",
            "--strip-debug",
        ],
        // This inlines the compiler's 128-bit arithmetic: see "Calls in WebKit" in `docs/browser.md`.
        Loaded::InWorker => &[
            "-O3",
            "--flexible-inline-max-function-size=100",
            "--strip-debug",
        ],
    };
    let mut wasm_opt = Command::new("wasm-opt");
    wasm_opt
        .arg(module)
        .args(passes)
        .arg("--output")
        .arg(module);
    let status = wasm_opt.status().context("cannot run wasm-opt")?;
    ensure!(status.success(), "wasm-opt failed: {status}");
    if loaded == Loaded::AsModule {
        fs::write(module, order::by_likeness(&fs::read(module)?)?)?;
    }
    Ok(())
}

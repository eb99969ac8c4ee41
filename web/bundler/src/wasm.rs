//! A compiled module, with the script that binds it.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::Files;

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
    Bindgen::new()
        .input_path(module)
        .web(loaded == Loaded::AsModule)?
        .no_modules(loaded == Loaded::InWorker)?
        .omit_default_module_path(false)
        // The names of functions are most of a debug build, and slow each launch. `wasm-opt` needs them.
        .remove_name_section(size == Size::AsCompiled)
        .remove_producers_section(true)
        .generate(&out)
        .with_context(|| format!("cannot bind {}", module.display()))?;
    if size == Size::Smallest {
        let name = module.file_stem().context("a module has a name")?;
        optimise(
            &out.path().join(format!("{}_bg.wasm", name.display())),
            loaded,
        )?;
    }
    Files::read(out)
}

fn optimise(module: &Path, loaded: Loaded) -> Result<()> {
    let passes: &[&str] = match loaded {
        // The passes that are skipped make the file smaller, and yet harder to compress.
        Loaded::AsModule => &[
            "-Oz",
            "--skip-pass=merge-similar-functions",
            "--skip-pass=code-pushing",
            "--skip-pass=local-cse",
            // The lowest kilobyte is the far end of a stack of a megabyte.
            "--low-memory-unused",
            "--one-caller-inline-max-function-size=0",
            // Copies of one generic function then stand together, within reach of gzip's window.
            "--reorder-functions-by-name",
            "--strip-debug",
        ],
        Loaded::InWorker => &["-O2", "--strip-debug"],
    };
    let mut wasm_opt = Command::new("wasm-opt");
    wasm_opt
        .arg(module)
        .args(passes)
        .arg("--output")
        .arg(module);
    let status = wasm_opt.status().context("cannot run wasm-opt")?;
    ensure!(status.success(), "wasm-opt failed: {status}");
    Ok(())
}

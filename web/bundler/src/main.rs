//! Lays out the compiled front end as a folder of files. `scripts/build` and `scripts/build-web`
//! run it from the root of the repository.

mod files;
mod first_load;
mod minify;
mod order;
mod page;
mod privacy;
mod site;
mod wasm;

use std::env;
use std::path::Path;

use anyhow::{Result, bail};

use files::Files;
use wasm::{Loaded, Size};

const USAGE: &str =
    "usage: fifteen-bundler app|site|published-site|contract WASM_FOLDER OUT_FOLDER";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [kind, compiled, out] = &arguments[..] else {
        bail!(USAGE);
    };
    let compiled = Path::new(compiled);
    let files = match kind.as_str() {
        "app" => app(compiled)?,
        "site" => site::bundle(compiled, Size::AsCompiled)?,
        "published-site" => site::bundle(compiled, Size::Smallest)?,
        "contract" => contract(compiled)?,
        _ => bail!(USAGE),
    };
    files.write(Path::new(out))
}

/// What the app embeds.
fn app(compiled: &Path) -> Result<Files> {
    let (mut files, page) = page::front_end(compiled, Size::AsCompiled)?;
    files.add("index.html", page.for_the_app());
    // A package has its third-party notices, for the About page.
    if let Some(notices) = env::var_os("FIFTEEN_NOTICES").filter(|path| !path.is_empty()) {
        files.copy(notices, "LICENSE-THIRD-PARTY.txt")?;
    }
    Ok(files)
}

/// The contract of a store, as a page in which the tests hold IndexedDB to it.
fn contract(compiled: &Path) -> Result<Files> {
    let module = compiled.join("examples/contract.wasm");
    let mut files = wasm::bind(&module, Loaded::AsModule, Size::AsCompiled)?;
    files.add("index.html", "<!doctype html><title>Contract</title>");
    Ok(files)
}

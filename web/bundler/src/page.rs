//! `index.html`. It holds its own styles and scripts, so that it is painted, and can say that the
//! rest has failed, with no second request.

use std::env;
use std::path::Path;

use anyhow::Result;
use fifteen_messages::{Language, Message, Words, m};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::{Value, json};

use crate::files::{Files, digest, text};
use crate::minify;
use crate::wasm::{self, Loaded, Size};

/// In the order of the cascade.
const SHEETS: [&str; 13] = [
    "theme",
    "controls",
    "menus",
    "board",
    "standing",
    "game",
    "result",
    "speed",
    "pages",
    "history",
    "friends",
    "guide-me",
    "placeholder",
];

const DESCRIPTION: &str = "One 15 puzzle a day, the same for everyone.";

/// The files that the app and the site both have, and the page that loads them.
pub(crate) fn front_end(compiled: &Path, size: Size) -> Result<(Files, Page)> {
    let mut files = Files::default();
    files.copy("assets/icon.svg", "icon.svg")?;
    for name in ["fonts", "pictures"] {
        files.add_folder(name, Files::read(format!("assets/{name}"))?);
    }
    let code = wasm::bind(&compiled.join("fifteen-ui.wasm"), Loaded::AsModule, size)?;
    let mut page = Page::new(files.add_versioned("game", code))?;
    page.add_worker("scan", compiled, size, &mut files)?;
    Ok((files, page))
}

pub(crate) fn say(language: Language, message: impl Into<Message>) -> String {
    Words::new(language, Default::default()).say(message)
}

/// The source by which a content security policy allows this inline style or script.
pub(crate) fn allow(inline: &str) -> String {
    // A browser reads every line ending as this one, and a checkout on Windows may have another.
    format!("'{}'", digest(inline.replace("\r\n", "\n")))
}

pub(crate) struct Page {
    /// The folder of its code.
    code: String,
    /// Each one's name and script.
    workers: Vec<(&'static str, String)>,
    styles: String,
    /// For any browser, however old.
    placeholder_script: String,
    start_script: String,
}

impl Page {
    fn new(code: String) -> Result<Self> {
        let sheets = SHEETS.map(|name| text(&format!("styles/{name}.css")));
        Ok(Self {
            code,
            workers: Vec::new(),
            styles: minify::styles(&sheets.into_iter().collect::<Result<String>>()?),
            placeholder_script: minify::script(&text("web/placeholder.js")?)?,
            start_script: minify::script(&text("web/start.js")?)?,
        })
    }

    /// Adds the worker in `web/NAME` to the files. The page names its script, and so always gets
    /// the one of its own version.
    pub(crate) fn add_worker(
        &mut self,
        name: &'static str,
        compiled: &Path,
        size: Size,
        files: &mut Files,
    ) -> Result<()> {
        let module = compiled.join(format!("fifteen-{name}.wasm"));
        let mut worker = wasm::bind(&module, Loaded::InWorker, size)?;
        worker.copy(format!("web/{name}/start.js"), "start.js")?;
        self.workers
            .push((name, files.add_versioned(name, worker) + "/start.js"));
        Ok(())
    }

    /// Tauri sets the policy.
    pub(crate) fn for_the_app(&self) -> String {
        self.with(html! {})
    }

    pub(crate) fn for_the_site(&self) -> String {
        let policy = format!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {} {}; style-src {}; \
             font-src 'self'; img-src 'self' blob:; connect-src 'self'; worker-src 'self'; \
             manifest-src 'self'; base-uri 'none'; form-action 'none'",
            allow(&self.placeholder_script),
            allow(&self.start_script),
            allow(&self.styles),
        );
        // Most chat apps want the whole address of a preview's picture.
        let site = env::var("FIFTEEN_SITE")
            .ok()
            .filter(|site| !site.is_empty());
        let site = site
            .as_deref()
            .map_or(".", |site| site.trim_end_matches('/'));
        self.with(html! {
            meta http-equiv="Content-Security-Policy" content=(policy);
            @for language in Language::all() {
                meta name={ "language-" (language.tag()) } content=(language.file());
            }
            meta name="description" content=(DESCRIPTION);
            meta property="og:type" content="website";
            meta property="og:title" content=(say(Language::ENGLISH, m::APP_NAME));
            meta property="og:description" content={ (DESCRIPTION) " Can you do it in fewer moves?" };
            meta property="og:image" content={ (site) "/preview.png" };
            meta name="twitter:card" content="summary_large_image";
            meta name="theme-color" content="#f7f3ea" media="(prefers-color-scheme: light)";
            meta name="theme-color" content="#131918" media="(prefers-color-scheme: dark)";
            link rel="manifest" href="manifest.webmanifest";
            link rel="apple-touch-icon" href="icon-apple.png";
        })
    }

    fn with(&self, head: Markup) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    (head)
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    meta name="color-scheme" content="light dark";
                    meta name="game" content=(self.code);
                    @for (name, script) in &self.workers {
                        meta name={ (name) "-worker" } content=(script);
                    }
                    title { (say(Language::ENGLISH, m::APP_NAME)) }
                    link rel="icon" href="icon.svg";
                    link rel="preload" href="fonts/inter.woff2" as="font" crossorigin;
                    style { (PreEscaped(&self.styles)) }
                }
                body {
                    (placeholder())
                    script { (PreEscaped(&self.placeholder_script)) }
                    script type="module" { (PreEscaped(&self.start_script)) }
                }
            }
        };
        page.into_string()
    }
}

/// The title and an empty board, in the classes of the game's own screen so that nothing jumps.
fn placeholder() -> Markup {
    html! {
        div #placeholder .game data-words=(words_by_language()) {
            // What stands beside and under the title decides where it is, so that takes its room unseen.
            .figures {
                p .figure { b { "0" } span {} }
                .name {
                    h1 { (say(Language::ENGLISH, m::APP_NAME)) }
                    p { "\u{A0}" }
                }
                .corner { .button .round {} }
            }
            .board-room { .board { @for _ in 0..16 { i {} } } }
            .panel {
                .card #failure hidden {
                    p role="alert" {}
                    button .button .primary aria-describedby="failure" {}
                }
                p .tip {}
                // With no script, nothing can tell which language is wanted.
                noscript {
                    @for language in Language::all() {
                        .card lang=(language.tag()) {
                            p { (say(language, m::SITE_NEEDS_SCRIPTS)) }
                            a .button .primary href="" { (say(language, m::SITE_RETRY)) }
                        }
                    }
                }
            }
        }
    }
}

/// What `web/placeholder.js` may have to say.
fn words_by_language() -> Value {
    let words = |language: Language| {
        let moves = say(language, m::MovesLabel { moves: 0 });
        let say = |message| say(language, message);
        let words = json!({
            "locale": language.locale(),
            "moves": moves,
            "loading": say(m::SITE_LOADING),
            "slow": say(m::SITE_SLOW),
            "notDownloaded": say(m::SITE_NOT_DOWNLOADED),
            "retry": say(m::SITE_RETRY),
            "tooOld": say(m::TOO_OLD),
        });
        (language.tag(), words)
    };
    Language::all().map(words).collect()
}

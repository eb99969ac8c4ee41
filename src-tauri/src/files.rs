//! The system's file dialogs. Each blocks until the player answers, so it needs a thread of its own.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::Mutex;

use fifteen_messages::{Phrase, Words, m};
use fifteen_store::{Chosen, Files};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};

pub(crate) struct Dialogs {
    pub(crate) app: AppHandle,
    pub(crate) words: Words,
    /// A file that has been dropped on the window, which an import takes with no dialog.
    pub(crate) dropped: Option<PathBuf>,
}

impl Dialogs {
    /// There is no filter: a board can be in a file of any name, and Android would hide an export
    /// that a chat app had labelled as something other than JSON.
    fn choose_to_read(&self, title: Phrase) -> io::Result<Option<Chosen>> {
        let place = self.ask(title, FileDialogBuilder::blocking_pick_file);
        self.chosen(place, OpenOptions::new().read(true))
    }

    /// A path is left for the store to open, which knows its own files.
    fn chosen(&self, place: Option<FilePath>, options: &OpenOptions) -> io::Result<Option<Chosen>> {
        let open = |place| match place {
            FilePath::Path(path) => Ok(Chosen::Path(path)),
            // Android gives a content URI, which only the fs plugin can open.
            url @ FilePath::Url(_) => self.app.fs().open(url, options.clone()).map(Chosen::Open),
        };
        place.map(open).transpose()
    }

    fn ask(
        &self,
        title: Phrase,
        show: impl FnOnce(FileDialogBuilder<Wry>) -> Option<FilePath>,
    ) -> Option<FilePath> {
        // Not every system's dialog blocks the window, and a double press should not open two.
        static OPEN: Mutex<()> = Mutex::new(());
        let _open = OPEN.try_lock().ok()?;
        let dialog = self.app.dialog().file().set_title(self.words.say(title));
        #[cfg(desktop)]
        let dialog = dialog.set_parent(&crate::window::main(&self.app)?);
        show(dialog)
    }
}

impl Files for Dialogs {
    fn choose_export(&mut self, file_name: &str, text: &str) -> io::Result<Option<Chosen>> {
        // iOS's dialog copies the file of this name from the app's documents, and would make an
        // empty one if there were none.
        let draft = cfg!(target_os = "ios").then(|| self.app.path().document_dir());
        let draft = draft
            .transpose()
            .map_err(io::Error::other)?
            .map(|folder| folder.join(file_name));
        if let Some(draft) = &draft {
            fs::write(draft, text)?;
        }
        let kind = file_name.rsplit('.').next().unwrap_or_default();
        let place = self.ask(m::DIALOG_EXPORT, |dialog| {
            dialog
                .set_file_name(file_name)
                .add_filter(kind.to_uppercase(), &[kind])
                .blocking_save_file()
        });
        if let Some(draft) = draft {
            // One that is left over is written again before it is used.
            let _ = fs::remove_file(draft);
            return Ok(place.map(|_| Chosen::Written));
        }
        self.chosen(
            place,
            OpenOptions::new().write(true).create(true).truncate(true),
        )
    }

    fn choose_import(&mut self) -> io::Result<Option<Chosen>> {
        match self.dropped.take() {
            Some(path) => Ok(Some(Chosen::Path(path))),
            None => self.choose_to_read(m::DIALOG_IMPORT),
        }
    }

    #[cfg(mobile)]
    fn share_export(&mut self, file_name: &str, text: &str) -> io::Result<bool> {
        crate::phone::share_file(&self.app, file_name, text)
    }

    fn choose_board(&mut self) -> io::Result<Option<Chosen>> {
        self.choose_to_read(m::DIALOG_OPEN_BOARD)
    }
}

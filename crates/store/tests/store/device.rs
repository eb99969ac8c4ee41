//! The real engine on the real store, with a clock and file dialogs that a test sets.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU16, Ordering};

use chrono_tz::Tz;
use fifteen_core::{Direction, Puzzle};
use fifteen_engine::effects::{Change, Export};
use fifteen_engine::pages::history::{Calendar, DaysView, HistoryView, Outcome, RecordsView};
use fifteen_engine::play::Phase;
use fifteen_engine::storage::{ExportFile, History};
use fifteen_engine::{
    Action, CalendarAction, PageAction, PageView, Platform, PlayAction, Record, Reply, Runtime,
    Screen, Tab, View,
};
use fifteen_store::{Chosen, Files, Sqlite};
use pollster::block_on;
use tempfile::TempDir;

use crate::host::{TestHost, Work, local};
use crate::samples;

/// Dialogs in which the player chooses this file, or none.
pub(crate) struct Choice(pub(crate) Option<PathBuf>);

impl Files for Choice {
    fn choose_export(&mut self, _file_name: &str, _text: &str) -> io::Result<Option<Chosen>> {
        self.choose_import()
    }

    fn choose_import(&mut self) -> io::Result<Option<Chosen>> {
        Ok(self.0.clone().map(Chosen::Path))
    }

    fn choose_board(&mut self) -> io::Result<Option<Chosen>> {
        self.choose_import()
    }
}

pub(crate) struct Device {
    /// Dropping it closes the store.
    pub(crate) runtime: Runtime<TestHost, Sqlite>,
    choice: Choice,
    pub(crate) folder: TempDir,
}

/// A data folder that holds these games.
pub(crate) fn folder_with(games: &[Record]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut history = History::new(Sqlite::new(folder.path()));
    let file = Export {
        games: games.to_vec(),
        ..Export::default()
    };
    block_on(history.merge(file, None, &mut |_| {})).unwrap();
    folder
}

impl Device {
    /// A first launch at a time such as `2026-12-25 09:00`, in UTC.
    pub(crate) fn new(time: &str) -> Self {
        Self::on(TempDir::new().unwrap(), time)
    }

    pub(crate) fn on(folder: TempDir, time: &str) -> Self {
        static DEVICES: AtomicU16 = AtomicU16::new(0);
        Self::launch(
            folder,
            TestHost::new(
                local(time, Tz::UTC),
                DEVICES.fetch_add(1, Ordering::Relaxed),
            ),
        )
    }

    fn launch(folder: TempDir, host: TestHost) -> Self {
        let runtime = block_on(Runtime::start(
            host,
            Sqlite::new(folder.path()),
            Platform::default(),
        ));
        let mut device = Self {
            runtime,
            choice: Choice(None),
            folder,
        };
        device.view();
        device
    }

    pub(crate) fn relaunch(self) -> Self {
        let host = self.runtime.host.relaunched();
        drop(self.runtime);
        Self::launch(self.folder, host)
    }

    /// Writes behind the engine's back.
    pub(crate) fn save(&mut self, changes: Vec<Change>) {
        block_on(self.runtime.history().save(changes)).unwrap();
    }

    /// Wakes at a local time in the same zone.
    pub(crate) fn at(&mut self, time: &str) -> &mut Self {
        self.travel(self.runtime.host.wall.timezone(), time)
    }

    pub(crate) fn travel(&mut self, zone: Tz, time: &str) -> &mut Self {
        self.runtime.host.wall = local(time, zone);
        self.runtime.host.monotonic_ms += 3_600_000;
        self.tick()
    }

    /// Lets some seconds pass with the app open.
    pub(crate) fn wait(&mut self, seconds: u32) -> &mut Self {
        for _ in 0..seconds {
            self.runtime.host.pass_ms(1_000);
            self.tick();
        }
        self
    }

    fn tick(&mut self) -> &mut Self {
        self.tell(Reply::Tick)
    }

    pub(crate) fn tell(&mut self, reply: Reply) -> &mut Self {
        self.runtime.host.replies.push_back(reply);
        self.settle()
    }

    pub(crate) fn act(&mut self, action: Action) -> &mut Self {
        block_on(self.runtime.act(action));
        self.settle()
    }

    fn settle(&mut self) -> &mut Self {
        loop {
            self.runtime.checkpoint();
            let reader = self.runtime.history().store().reader();
            let host = &mut self.runtime.host;
            if let Some(reply) = host.replies.pop_front() {
                block_on(self.runtime.tell(reply));
            } else if let Some(task) = host.tasks.pop_front() {
                reader.run(task, &mut self.choice, &mut |reply| {
                    host.replies.push_back(reply)
                });
            } else {
                return self;
            }
        }
    }

    /// Runs the jobs of a kind to their end.
    pub(crate) fn finish(&mut self, work: Work) -> &mut Self {
        self.runtime.host.finish(work);
        self.settle()
    }

    /// Takes the choice with this label in the main menu.
    pub(crate) fn choose(&mut self, label: &str) -> &mut Self {
        let choices = self.act(Action::Open(Screen::MainMenu)).view().choices;
        let choice = choices
            .into_iter()
            .find(|it| it.control.label.to_string() == label);
        self.act(choice.expect(label).control.action)
    }

    pub(crate) fn view(&mut self) -> View {
        self.runtime.view()
    }

    pub(crate) fn slide(&mut self, moves: &[Direction]) -> &mut Self {
        for &direction in moves {
            self.act(Action::Play(PlayAction::Arrow(direction)));
        }
        self
    }

    /// The tutor's way from the board on show.
    pub(crate) fn solution(&mut self) -> Vec<Direction> {
        let game = self.view().game;
        samples::solution(&Puzzle::new(game.board, game.goal).unwrap())
    }

    /// Makes a few moves.
    pub(crate) fn begin(&mut self) -> &mut Self {
        let moves = self.solution();
        self.slide(&moves[..3])
    }

    /// Solves the board on show, and gives the details on its result card.
    pub(crate) fn solve(&mut self) -> Vec<String> {
        let moves = self.solution();
        match self.slide(&moves).view().game.phase {
            Phase::Solved(card) => card.details,
            other => panic!("{other:?}"),
        }
    }

    /// Opens and solves the daily of each of these local times.
    pub(crate) fn solve_at(&mut self, times: &[&str]) -> &mut Self {
        for time in times {
            self.at(time).act(Action::OpenToday).solve();
        }
        self
    }

    /// Opens a page, looks at it, and closes it again.
    pub(crate) fn visit(&mut self, screen: Screen, action: Option<PageAction>) -> PageView {
        self.act(Action::Open(screen));
        action.map(|action| self.act(Action::Page(action)));
        let page = self.view().stack.page.expect("a page with state");
        self.act(Action::Back);
        page
    }

    pub(crate) fn history(&mut self, action: Option<PageAction>) -> HistoryView {
        match self.visit(Screen::History, action) {
            PageView::History(history) => *history,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn days(&mut self, action: Option<CalendarAction>) -> DaysView {
        match self.history(action.map(PageAction::Calendar)) {
            HistoryView::Days(days) => *days,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn calendar(&mut self, action: impl Into<Option<CalendarAction>>) -> Calendar {
        self.days(action.into()).calendar
    }

    /// It reads every game's summary.
    pub(crate) fn records(&mut self) -> RecordsView {
        match self.history(Some(PageAction::Tab(Tab::Records))) {
            HistoryView::Records(records) => records,
            other => panic!("{other:?}"),
        }
    }

    /// Days solved, the current streak and the best.
    pub(crate) fn figures(&mut self) -> [u32; 3] {
        let totals = self.days(None).totals;
        [2, 0, 1].map(|place| totals[place].value.parse().unwrap())
    }

    /// Does something in Your data, choosing this file.
    pub(crate) fn data(&mut self, action: Action, file: Option<&Path>) -> Option<Outcome> {
        self.choice = Choice(file.map(Path::to_owned));
        let outcome = self
            .act(Action::Open(Screen::YourData))
            .act(action)
            .view()
            .transfer;
        self.act(Action::Back);
        outcome
    }

    pub(crate) fn erase(&mut self) -> Option<Outcome> {
        self.act(Action::Erase).act(Action::Agree).view().transfer
    }

    pub(crate) fn export(&mut self) -> PathBuf {
        let folder = self.folder.path().to_owned();
        self.export_to(&folder)
    }

    pub(crate) fn export_to(&mut self, folder: &Path) -> PathBuf {
        let file = folder.join("export.json");
        let outcome = self.data(Action::Export, Some(&file));
        assert!(matches!(outcome, Some(Outcome::Done(_))), "{outcome:?}");
        file
    }

    pub(crate) fn import(&mut self, file: &Path) -> Outcome {
        self.data(
            Action::Import {
                with_settings: false,
            },
            Some(file),
        )
        .expect("an outcome")
    }

    /// Every stored game, in the order begun.
    pub(crate) fn games(&mut self) -> Vec<Record> {
        ExportFile::read(&std::fs::read(self.export()).unwrap())
            .unwrap()
            .export
            .games
    }

    pub(crate) fn notices(&mut self) -> String {
        self.view()
            .notices
            .into_iter()
            .map(|notice| notice.text)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

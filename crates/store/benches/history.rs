//! How the store's work grows with the history: `cargo bench -p fifteen-store`.

#[path = "../../engine/tests/shared/host.rs"]
mod host;
#[path = "../../engine/tests/shared/samples.rs"]
mod samples;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{fs, io};

use chrono::NaiveDate;
use fifteen_engine::effects::Transferred;
use fifteen_engine::pages::history::{HistoryView, Pending, RecordsView};
use fifteen_engine::{
    Action, PageAction, PageView, Platform, Reply, Runtime, Screen, Tab, storage,
};
use fifteen_store::{Chosen, Files, Sqlite};
use pollster::block_on;
use tempfile::TempDir;

use crate::host::{TestHost, local};

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
const ROUNDS: usize = 9;
const MOST_GROWTH: f64 = 12.0;
const FRAME: Duration = Duration::from_millis(16);

struct Choice(PathBuf);

impl Files for Choice {
    fn choose_export(&mut self, _file_name: &str, _text: &str) -> io::Result<Option<Chosen>> {
        self.choose_import()
    }

    fn choose_board(&mut self) -> io::Result<Option<Chosen>> {
        self.choose_import()
    }

    fn choose_import(&mut self) -> io::Result<Option<Chosen>> {
        Ok(Some(Chosen::Path(self.0.clone())))
    }
}

type App = Runtime<TestHost, Sqlite>;

fn launch(folder: &Path) -> App {
    let host = TestHost::new(local(&format!("{TODAY} 12:00"), chrono_tz::UTC), 0);
    block_on(Runtime::start(
        host,
        Sqlite::new(folder),
        Platform::default(),
    ))
}

/// Runs the background task that an action sends, and gives its last reply.
fn run(app: &mut App, action: Action, file: &mut Choice) -> Reply {
    block_on(app.act(action));
    let (task, mut last) = (app.host.tasks.pop_front().unwrap(), None);
    app.history()
        .store()
        .reader()
        .run(task, file, &mut |reply| last = Some(reply));
    last.unwrap()
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let outcome = work();
    (start.elapsed(), outcome)
}

struct History {
    games: u64,
    dailies: u64,
    app: App,
    file: Choice,
    folder: TempDir,
}

impl History {
    fn new(games: u64, dailies: u64) -> Self {
        let folder = TempDir::new().unwrap();
        let mut history = storage::History::new(Sqlite::new(folder.path()));
        // A step at a time, so that the rows lie in the order of play, as a player's do.
        for step in samples::history(games, dailies, TODAY).chunks(100) {
            block_on(history.save(step.iter().cloned().map(Into::into).collect())).unwrap();
        }
        drop(history);
        Self {
            games,
            dailies,
            app: launch(folder.path()),
            file: Choice(folder.path().join("export.json")),
            folder,
        }
    }

    fn records(&mut self) {
        block_on(self.app.act(Action::Open(Screen::History)));
        let reply = run(
            &mut self.app,
            Action::Page(PageAction::Tab(Tab::Records)),
            &mut self.file,
        );
        block_on(self.app.tell(reply));
        let Some(PageView::History(page)) = self.app.view().stack.page else {
            panic!("History is not open");
        };
        assert!(matches!(
            *page,
            HistoryView::Records(RecordsView { records: Pending::Ready(tables), .. }) if !tables.is_empty()
        ));
        block_on(self.app.act(Action::Back));
    }

    fn export(&mut self) {
        let reply = run(&mut self.app, Action::Export, &mut self.file);
        assert!(
            matches!(reply, Reply::Transferred(Transferred::Exported { games, .. }) if games as u64 == self.games)
        );
        block_on(self.app.tell(reply));
    }

    /// How long the export takes to check, and then to merge into an empty store.
    fn import(&mut self) -> [Duration; 2] {
        let elsewhere = TempDir::new().unwrap();
        let mut empty = launch(elsewhere.path());
        let (check, reply) = timed(|| {
            run(
                &mut empty,
                Action::Import {
                    with_settings: false,
                },
                &mut self.file,
            )
        });
        let (merge, ()) = timed(|| block_on(empty.tell(reply)));
        assert_eq!(
            block_on(empty.history().summaries()).unwrap().len() as u64,
            self.games
        );
        [check, merge]
    }

    /// The 95th percentile.
    fn save_a_move(&mut self) -> Duration {
        let mut saves = Vec::new();
        for game in TODAY.iter_days().take(20).map(samples::daily) {
            for presses in 1..game.slides.len() {
                let change = vec![samples::cut(&game, presses).into()];
                saves.push(timed(|| block_on(self.app.history().save(change)).unwrap()).0);
            }
        }
        saves.sort();
        saves[saves.len() * 95 / 100]
    }

    fn open(self) -> Duration {
        drop(self.app);
        let open = |_| {
            let (time, opened) = timed(|| {
                block_on(storage::History::new(Sqlite::new(self.folder.path())).start_up(TODAY))
            });
            assert!(opened.dailies.len() as u64 >= self.dailies);
            time
        };
        (0..ROUNDS).map(open).min().unwrap()
    }
}

/// The time of one run on each history, in its fastest round. They take turns, and a round is as
/// many games for each, so that other work on the machine slows both alike.
fn race(histories: &mut [History; 2], work: fn(&mut History)) -> [Duration; 2] {
    let most = histories[1].games;
    let mut round = || {
        histories.each_mut().map(|history| {
            let runs = (most / history.games) as u32;
            timed(|| (0..runs).for_each(|_| work(history))).0 / runs
        })
    };
    (1..ROUNDS).fold(round(), |best, _| {
        let times = round();
        [best[0].min(times[0]), best[1].min(times[1])]
    })
}

fn main() -> ExitCode {
    let mut histories = [History::new(10_000, 365), History::new(100_000, 3_650)];
    let records = race(&mut histories, History::records);
    let export = race(&mut histories, History::export);
    let [small, large] = histories.each_mut().map(History::import);
    let save = histories.each_mut().map(History::save_a_move);
    let megabytes = histories
        .each_ref()
        .map(|history| fs::metadata(&history.file.0).unwrap().len() as f64 / 1e6);
    let open = histories.map(History::open);

    println!("| | 10,000 games | 100,000 games | Growth |\n| --- | --- | --- | --- |");
    let growth = |[some, many]: [Duration; 2]| many.div_duration_f64(some);
    for (name, times) in [
        ("Records", records),
        ("Export", export),
        ("Check an import", [small[0], large[0]]),
        ("Merge it", [small[1], large[1]]),
        ("Open the store", open),
        ("Save a move, 95th percentile", save),
    ] {
        println!(
            "| {name} | {:.1?} | {:.1?} | {:.1}× |",
            times[0],
            times[1],
            growth(times)
        );
    }
    println!(
        "| The export's size | {:.1} MB | {:.1} MB | |",
        megabytes[0], megabytes[1]
    );
    if growth(records) <= MOST_GROWTH && growth(export) <= MOST_GROWTH && save[1] <= FRAME {
        ExitCode::SUCCESS
    } else {
        eprintln!(
            "The records and the export may grow {MOST_GROWTH}×, and a save may take {FRAME:?}."
        );
        ExitCode::FAILURE
    }
}

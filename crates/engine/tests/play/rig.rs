//! The runtime on a store in memory, with the things that a player does.

use std::collections::BTreeMap;

use chrono_tz::Tz;
use fifteen_core::{Direction, Moves, NamedGoal, Puzzle};
use fifteen_engine::effects::Destination;
use fifteen_engine::keys::{KeyPress, Keyboard, Place};
use fifteen_engine::pages::MenuView;
use fifteen_engine::pages::history::{
    DaysView, GamesList, HistoryView, Outcome, Pending, RecordsView,
};
use fifteen_engine::pages::review::ReviewView;
use fifteen_engine::pages::tables::TableView;
use fifteen_engine::pages::watch::WatchView;
use fifteen_engine::play::{CardView, GameView};
use fifteen_engine::player::PlayerView;
use fifteen_engine::storage::{ExportFile, History};
use fifteen_engine::*;
use pollster::block_on;

use crate::host::{TestHost, Work, local};
use crate::memory::{File, Memory};

pub(crate) struct Rig {
    runtime: Runtime<TestHost, Memory>,
    keyboard: Keyboard,
    pub(crate) store: Memory,
    pub(crate) file: File,
    pub(crate) platform: Platform,
}

impl Rig {
    pub(crate) fn new() -> Self {
        Self::at("2026-12-25 12:00:00", Tz::UTC)
    }

    pub(crate) fn at(time: &str, zone: Tz) -> Self {
        Self::on(TestHost::new(local(time, zone), 0))
    }

    /// Another device, at the usual time.
    pub(crate) fn other(device: u16) -> Self {
        Self::on(TestHost::new(local("2026-12-25 12:00:00", Tz::UTC), device))
    }

    fn on(host: TestHost) -> Self {
        let (store, platform) = (Memory::default(), Platform::default());
        let runtime = block_on(Runtime::start(host, store.clone(), platform));
        let mut rig = Self {
            runtime,
            keyboard: Keyboard::default(),
            store,
            file: File::default(),
            platform,
        };
        rig.view();
        rig
    }

    /// Starts again from what was saved, as after `kill -9`.
    pub(crate) fn relaunch(&mut self) {
        self.runtime = block_on(Runtime::start(
            self.runtime.host.relaunched(),
            self.store.clone(),
            self.platform,
        ));
        self.view();
        self.settle();
    }

    pub(crate) fn host(&mut self) -> &mut TestHost {
        &mut self.runtime.host
    }

    pub(crate) fn fill_disk(&mut self, is_full: bool) {
        self.store.0.borrow_mut().is_full = is_full;
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.runtime.host.seed = self.store.0.borrow().games.len() as u64;
        block_on(self.runtime.act(action));
        self.settle();
    }

    pub(crate) fn play(&mut self, action: PlayAction) {
        self.act(Action::Play(action));
    }

    pub(crate) fn open(&mut self, screen: Screen) {
        self.act(Action::Open(screen));
    }

    pub(crate) fn reply(&mut self, reply: Reply) {
        self.host().replies.push_back(reply);
        self.settle();
    }

    /// Presses a key on the board, and gives what was said.
    pub(crate) fn key(&mut self, key: &str) -> String {
        let (settings, before) = (self.view().settings, self.host().spoken.len());
        let place = self
            .game()
            .stopwatch
            .map_or(Place::Board, |_| Place::Stopwatch { beside: false });
        let press = KeyPress {
            key,
            ..KeyPress::default()
        };
        let action = self.keyboard.press(press, place, &settings).expect(key);
        self.act(action);
        self.host().spoken[before..].join(" ")
    }

    pub(crate) fn slide(&mut self, moves: &str) {
        for &direction in moves.parse::<Moves>().unwrap().iter() {
            let cell = self.game().board.source(direction).unwrap();
            self.play(PlayAction::Press(cell));
        }
    }

    /// Makes some move, on any board.
    pub(crate) fn nudge(&mut self) {
        let cell = self.game().movable[0];
        self.play(PlayAction::Press(cell));
    }

    /// By a shortest way up to 4×4.
    pub(crate) fn solve(&mut self) {
        let way = self.way();
        self.slide(&way.to_string());
    }

    pub(crate) fn way(&mut self) -> Moves {
        let game = self.game();
        let puzzle = Puzzle::new(game.board, game.goal).unwrap();
        crate::host::SOLVER
            .auto(&puzzle, &mut |_| puzzle.size().area() > 16)
            .moves
    }

    /// The same on the arrow keys, with so many milliseconds before each slide by the window's clock and the engine's.
    pub(crate) fn solve_at(&mut self, gap_ms: u64) -> Moves {
        let way = self.way();
        way.iter()
            .for_each(|&slide| self.slide_after(gap_ms, slide));
        way
    }

    pub(crate) fn slide_after(&mut self, ms: u64, slide: Direction) {
        self.play_after(ms, PlayAction::Arrow(slide));
    }

    pub(crate) fn play_after(&mut self, ms: u64, action: PlayAction) {
        self.pass_ms(ms);
        let now = self.host().monotonic_ms;
        self.act(Action::At(now));
        self.play(action);
    }

    pub(crate) fn speed(&mut self, event: Event, size: &str) {
        self.act(Action::Begin(Start::Speed(event, size.parse().unwrap())));
    }

    /// The cells of each line of the table on show.
    pub(crate) fn tabled(&mut self) -> (TableView, Vec<Vec<String>>) {
        let PageView::Table(table) = self.page() else {
            panic!("no table is on show")
        };
        let cells = table.lines.iter().map(|line| line.cells.clone()).collect();
        (*table, cells)
    }

    pub(crate) fn new_game(&mut self, difficulty: Difficulty, size: &str, goal: &str) {
        let goal: NamedGoal = goal.parse().unwrap();
        self.act(Action::Begin(Start::Free(Recipe {
            difficulty,
            size: size.parse().unwrap(),
            goal,
        })));
    }

    pub(crate) fn open_picture(&mut self, step: usize) {
        self.act(Action::Begin(Start::Picture { step, photo: false }));
    }

    /// The step that the menu of pictures offers.
    pub(crate) fn picture_step(&mut self) -> usize {
        match self.choices(Screen::Pictures)[0].control.action {
            Action::Begin(Start::Picture { step, .. }) => step,
            ref other => panic!("{other:?}"),
        }
    }

    pub(crate) fn choices(&mut self, menu: Screen) -> Vec<Choice> {
        self.open(menu);
        let choices = self.view().choices;
        self.act(Action::Back);
        choices
    }

    /// The unfinished games in the main menu, each with its label and its name.
    pub(crate) fn unfinished(&mut self) -> Vec<(String, String)> {
        let rows = self
            .choices(Screen::MainMenu)
            .into_iter()
            .filter(|it| it.control.section == Section::Row);
        rows.map(|it| (it.control.label.to_string(), it.detail))
            .collect()
    }

    /// The labels of the game's controls in a section.
    pub(crate) fn labels(&mut self, section: Section) -> Vec<String> {
        let controls = self
            .game()
            .controls
            .into_iter()
            .filter(|it| it.section == section);
        controls.map(|it| it.label.to_string()).collect()
    }

    /// Takes the choice with this label in the main menu.
    pub(crate) fn choose(&mut self, label: &str) {
        self.open(Screen::MainMenu);
        let choice = self
            .view()
            .choices
            .into_iter()
            .find(|it| it.control.label.to_string() == label);
        self.act(choice.expect(label).control.action);
    }

    /// Goes on with a game from the list of unfinished ones, and says whether it was there.
    pub(crate) fn resume(&mut self, id: GameId) -> bool {
        let is_listed = self.list(false).games.iter().any(|game| game.id == id);
        if is_listed {
            self.act_in_list(false, Action::Continue(id));
        }
        is_listed
    }

    /// Does something that a list of games offers.
    pub(crate) fn act_in_list(&mut self, finished: bool, action: Action) {
        self.open_list(finished);
        self.act(action);
    }

    /// Whether a control with this label is on offer for the game, and is not off.
    pub(crate) fn offers(&mut self, label: &str) -> bool {
        let game = self.game();
        let onward = game.card().and_then(|card| card.onward.as_ref());
        (game.controls.iter().chain(onward.map(|it| &it.control)))
            .any(|it| it.label.to_string() == label && it.off.is_none())
    }

    /// How many stretches wait, as the main menu says.
    pub(crate) fn drills_due(&mut self) -> usize {
        let practice = self.choices(Screen::MainMenu).remove(2).detail;
        practice.split(' ').next().unwrap().parse().unwrap_or(0)
    }

    pub(crate) fn import_games(&mut self, games: Vec<Record>) {
        self.import(&ExportFile::write(&effects::Export {
            games,
            ..Default::default()
        }));
    }

    pub(crate) fn player(&mut self) -> PlayerView {
        self.view().player.unwrap()
    }

    pub(crate) fn has_rival(&mut self) -> bool {
        self.game().title.starts_with("Beat")
    }

    pub(crate) fn on_page(&mut self, action: PageAction) {
        self.act(Action::Page(action));
    }

    pub(crate) fn paste(&mut self, board: &str) {
        self.open(Screen::SolveABoard);
        self.on_page(PageAction::Entry(EntryAction::Typed(board.into())));
        self.on_page(PageAction::Entry(EntryAction::Read));
    }

    pub(crate) fn paste_and_play(&mut self, board: &str) {
        self.paste(board);
        self.on_page(PageAction::Read(ReadAction::Play));
    }

    /// Finishes the jobs of a kind.
    pub(crate) fn finish(&mut self, work: Work) {
        self.host().finish(work);
        self.settle();
    }

    /// Time passes with no tick.
    pub(crate) fn pass_ms(&mut self, ms: u64) {
        self.host().pass_ms(ms);
    }

    pub(crate) fn tick(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.pass_ms(1_000);
            self.reply(Reply::Tick);
        }
    }

    pub(crate) fn export(&mut self) -> String {
        self.act(Action::Export);
        assert!(matches!(self.view().transfer, Some(Outcome::Done(_))));
        self.file.text.clone()
    }

    pub(crate) fn saved_file(&self) -> &str {
        &self.file.text
    }

    pub(crate) fn import(&mut self, file: &str) -> Outcome {
        self.import_with(file, false)
    }

    pub(crate) fn import_with(&mut self, file: &str, with_settings: bool) -> Outcome {
        file.clone_into(&mut self.file.text);
        self.act(Action::Import { with_settings });
        self.view().transfer.unwrap()
    }

    pub(crate) fn view(&mut self) -> View {
        self.runtime.view()
    }

    pub(crate) fn game(&mut self) -> GameView {
        self.view().game
    }

    pub(crate) fn screens(&mut self) -> Vec<Screen> {
        self.view()
            .stack
            .levels
            .into_iter()
            .map(|(_, screen)| screen)
            .collect()
    }

    pub(crate) fn review(&mut self) -> ReviewView {
        match self.view().stack.page {
            Some(PageView::Review(review)) => *review,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn page(&mut self) -> PageView {
        self.view().stack.page.unwrap()
    }

    /// Opens a tab of History.
    pub(crate) fn history(&mut self, tab: Tab) -> HistoryView {
        self.open(Screen::History);
        self.on_page(PageAction::Tab(tab));
        match self.page() {
            PageView::History(history) => *history,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn days(&mut self) -> DaysView {
        let HistoryView::Days(days) = self.history(Tab::Days) else {
            panic!()
        };
        self.act(Action::Back);
        *days
    }

    pub(crate) fn records(&mut self) -> RecordsView {
        let HistoryView::Records(records) = self.history(Tab::Records) else {
            panic!()
        };
        self.act(Action::Back);
        records
    }

    /// Leaves History open on the games that a filter takes.
    pub(crate) fn narrow(&mut self, filter: Filter) -> GamesList {
        self.history(Tab::Games);
        self.on_page(PageAction::Narrow(filter));
        self.listed()
    }

    pub(crate) fn listed(&mut self) -> GamesList {
        match self.history(Tab::Games) {
            HistoryView::Games(Pending::Ready(list)) => list,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn open_list(&mut self, finished: bool) -> GamesList {
        self.narrow(Filter {
            finished: Some(finished),
            ..Filter::default()
        })
    }

    pub(crate) fn list(&mut self, finished: bool) -> GamesList {
        let list = self.open_list(finished);
        self.act(Action::Back);
        list
    }

    /// The games that the store itself holds.
    pub(crate) fn games(&mut self) -> BTreeMap<GameId, Record> {
        let (export, _) = block_on(History::new(self.store.clone()).everything()).unwrap();
        export
            .games
            .into_iter()
            .filter(|game| game.origin != Origin::Seen)
            .map(|game| (game.id, game))
            .collect()
    }

    /// The stored record of the game on show.
    pub(crate) fn record(&mut self) -> Record {
        let id = self.game().id;
        self.games().remove(&id).unwrap()
    }

    /// All that Share sends.
    pub(crate) fn share_in_full(&mut self) -> String {
        self.act(Action::Send(Sendable::Result, Destination::ShareSheet));
        self.host().copied.pop().unwrap()
    }

    pub(crate) fn send_whole_solve(&mut self) -> String {
        let id = self.game().id;
        self.act(Action::Send(
            Sendable::WholeSolve(id),
            Destination::ShareSheet,
        ));
        self.host().copied.pop().unwrap()
    }

    /// The share line.
    pub(crate) fn share(&mut self) -> String {
        self.share_in_full().lines().next().unwrap().to_owned()
    }

    /// Goes to noon of a day in December 2026, and starts again.
    pub(crate) fn on_december(&mut self, day: u32) {
        self.host().wall = local(&format!("2026-12-{day} 12:00"), Tz::UTC);
        self.relaunch();
    }

    /// Makes so many pairs of moves that get nowhere.
    pub(crate) fn dither(&mut self, times: usize) {
        let pair = if self.game().board.blank().row == 0 {
            "UD"
        } else {
            "DU"
        };
        self.slide(&pair.repeat(times));
    }

    pub(crate) fn menu(&mut self) -> MenuView {
        self.open(Screen::MainMenu);
        let menu = self.view().menu.unwrap();
        self.act(Action::Back);
        menu
    }

    /// The result's stars and its details.
    pub(crate) fn result(&mut self) -> (Option<Stars>, Vec<String>) {
        let card = self.card();
        (card.stars, card.details)
    }

    pub(crate) fn card(&mut self) -> CardView {
        self.game().card().expect("it is won").clone()
    }

    pub(crate) fn watching(&mut self) -> WatchView {
        match self.view().stack.page {
            Some(PageView::Watch(watch)) => *watch,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn notices(&mut self) -> String {
        self.view()
            .notices
            .into_iter()
            .map(|notice| notice.text)
            .collect()
    }

    fn settle(&mut self) {
        loop {
            let host = &mut self.runtime.host;
            if let Some(reply) = host.replies.pop_front() {
                block_on(self.runtime.tell(reply));
            } else if let Some(task) = host.tasks.pop_front() {
                block_on(task.run(self.store.clone(), &mut self.file, &mut |reply| {
                    host.replies.push_back(reply)
                }));
            } else {
                return;
            }
        }
    }
}

//! Random actions through every mode on two devices, with relaunches and merges, against an
//! independent [`Account`] of what was seen.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use fifteen_core::{Board, Puzzle, daily_puzzle};
use fifteen_engine::pages::history::{HistoryView, Pending};
use fifteen_engine::pages::solve_a_board::SolvingView;
use fifteen_engine::play::{CardView, Phase};
use fifteen_engine::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::account::{Account, Fact, Facts, in_link, in_words};
use crate::host::Work;
use crate::random_steps::{Step, about_a_game, any_step};
use crate::rig::Rig;
use crate::samples;

/// A finish that went into the history, with what its own device had shown by then.
#[derive(Clone, Debug)]
struct Finish {
    step: usize,
    facts: Facts,
    moves: usize,
    is_daily: bool,
    is_practice: bool,
    keeps_records: bool,
}

struct Device {
    rig: Rig,
    account: Account,
    /// By the end of its id and its moment, neither of which a merge changes.
    finishes: BTreeMap<(u128, Option<DateTime<Utc>>), Finish>,
}

struct World {
    /// The first is in the player's hand.
    devices: [Device; 2],
    step: usize,
    /// Each game's start, by the end of its id.
    starts: BTreeMap<u128, Board>,
    links: Vec<String>,
}

fn key(id: GameId) -> u128 {
    id.0 << 32
}

fn today() -> Board {
    daily_puzzle("2026-12-25".parse().unwrap()).board().clone()
}

/// The actions of the controls that the window would draw, and would let be pressed.
fn on_offer(view: &View) -> Vec<Action> {
    let mut controls = Vec::from_iter(view.choices.iter().map(|choice| choice.control.clone()));
    let mut actions = Vec::new();
    match &view.stack.page {
        Some(PageView::History(history)) => {
            let lines = match &**history {
                HistoryView::Games(Pending::Ready(list)) => &list.games[..],
                HistoryView::Days(days) => &days.calendar.games,
                _ => &[],
            };
            controls.extend(lines.iter().flat_map(|line| line.controls.clone()));
        }
        Some(PageView::Read(read)) => controls.extend(read.copy.clone()),
        _ if view.stack.shows(Screen::Board) => {
            controls.extend(view.game.controls.clone());
            let rows = view
                .game
                .card()
                .into_iter()
                .flat_map(|card| card.onward.clone());
            controls.extend(rows.map(|row| row.control));
            actions.extend(
                view.game
                    .squares
                    .iter()
                    .filter_map(|it| Some(it.review.clone()?.1)),
            );
            let solves = view
                .game
                .stopwatch
                .iter()
                .flat_map(|it| it.session.solves.clone());
            actions.extend(solves.filter_map(|(_, review)| review));
        }
        _ => {}
    }
    actions.extend(
        controls
            .into_iter()
            .filter(|it| it.off.is_none())
            .map(|it| it.action),
    );
    actions
}

impl World {
    fn rig(&mut self) -> &mut Rig {
        &mut self.devices[0].rig
    }

    /// Agrees to any question that it raises, and notes what the window then shows.
    fn act(&mut self, action: Action) {
        self.step += 1;
        self.devices
            .iter_mut()
            .for_each(|device| device.rig.pass_ms(1_000));
        let before = self.rig().view();
        self.rig().act(action.clone());
        let was_asked = matches!(self.rig().screens().pop(), Some(Screen::Confirm(_)));
        self.rig().act(Action::Agree);
        self.rig().finish(Work::Search);
        self.rig().finish(Work::Coach);

        let could_count = !self.knows(&today()).contains(&Fact::Solution)
            && self.devices[0].finishes.values().all(|it| !it.is_daily);
        self.observe(&action, &before);
        let is_lost = self.knows(&today()).contains(&Fact::Solution);
        assert!(
            was_asked || !(could_count && is_lost),
            "{action:?} cost the streak unasked"
        );
    }

    fn knows(&self, board: &Board) -> Facts {
        self.devices[0].account.before(usize::MAX, board)
    }

    fn observe(&mut self, action: &Action, before: &View) {
        let view = self.rig().view();
        let game = &view.game;
        let start = self
            .starts
            .entry(key(game.id))
            .or_insert(game.board.clone())
            .clone();
        let reviewed = before
            .stack
            .levels
            .iter()
            .rev()
            .find_map(|(_, screen)| match screen {
                Screen::Review(id) => Some(self.starts[&key(*id)].clone()),
                _ => None,
            });
        let mut seen = vec![
            (game.hint.is_some(), start.clone(), Fact::Hint),
            (game.lesson.is_some(), start.clone(), Fact::Tutor),
            (
                game.playback.iter().any(|it| it.text.is_some()),
                start.clone(),
                Fact::Solution,
            ),
        ];
        match (&view.stack.page, action) {
            (Some(PageView::Read(read)), _) => seen.push((
                matches!(read.solving, Some(SolvingView::Solved { .. })),
                read.board.clone(),
                Fact::Solution,
            )),
            (Some(PageView::GuideMe(guide)), _) => {
                seen.push((true, guide.board.clone(), Fact::Solution))
            }
            (Some(PageView::Watch(_)), Action::Watch) => {
                seen.push((true, start.clone(), Fact::Solution))
            }
            (
                Some(PageView::Watch(_)),
                Action::Page(PageAction::Review(ReviewAction::WatchWay { way: way @ 1.., .. })),
            ) => {
                seen.push((
                    true,
                    reviewed.unwrap(),
                    if *way == 1 {
                        Fact::Tutor
                    } else {
                        Fact::Solution
                    },
                ));
            }
            (None, Action::Page(PageAction::Review(ReviewAction::TryFromHere)))
                if game.id != before.game.id =>
            {
                let help = self
                    .knows(&reviewed.unwrap())
                    .into_iter()
                    .filter(|fact| *fact != Fact::Solved);
                seen.extend(help.map(|fact| (true, start.clone(), fact)));
            }
            _ => {}
        }
        for (_, board, fact) in seen.into_iter().filter(|(is_shown, ..)| *is_shown) {
            self.devices[0].account.note(&board, fact, self.step);
        }
        if game.id == before.game.id
            && before.game.phase == Phase::Playing
            && game.phase != Phase::Playing
        {
            self.note_the_win(&start, &view);
        }
        self.check_the_game_on_show(&view);
    }

    fn note_the_win(&mut self, start: &Board, view: &View) {
        let (facts, game) = (self.knows(start), &view.game);
        let Some(record) = self.rig().games().remove(&game.id) else {
            if let Some(CardView { details, .. }) = game.card()
                && game.counted
            {
                assert_eq!(
                    details[0].starts_with("You had help"),
                    facts.iter().any(|fact| *fact != Fact::Solved),
                    "{details:?}"
                );
            }
            return;
        };
        let finish = Finish {
            step: self.step,
            facts,
            moves: game.count,
            is_daily: record.origin.date().is_some(),
            is_practice: record.origin == Origin::Practice,
            keeps_records: matches!(record.origin, Origin::Daily { .. } | Origin::Free),
        };
        if let Some(stopwatch) = &game.stopwatch
            && !finish.facts.is_empty()
        {
            assert!(
                stopwatch.pace.ends_with("sets no record"),
                "{}",
                stopwatch.pace
            );
            let session = stopwatch
                .session
                .solves
                .iter()
                .filter_map(|(_, review)| review.as_ref());
            assert!(!Vec::from_iter(session).contains(&&Action::Open(Screen::Review(game.id))));
        }
        self.devices[0].account.note(start, Fact::Solved, self.step);
        self.devices[0]
            .finishes
            .insert((key(game.id), record.finished), finish);
    }

    /// It declares all that its own device had shown, and a solution that any had. Nothing else
    /// is declared, bar what a merge has brought of the time before it.
    #[track_caller]
    fn check(&mut self, id: GameId, declared: &Facts, place: &str) -> Finish {
        let finished = self.rig().games()[&id].finished;
        let Device {
            account, finishes, ..
        } = &self.devices[0];
        let finish = finishes[&(key(id), finished)].clone();
        let known = account.before(finish.step, &self.starts[&key(id)]);
        assert!(
            declared.is_superset(&finish.facts)
                && declared.is_subset(&known)
                && declared.contains(&Fact::Solution) == known.contains(&Fact::Solution),
            "{place} declares {declared:?} of {finish:?}, after {known:?}"
        );
        finish
    }

    fn check_texts(&mut self, id: GameId, declared: &Facts, view: &View) {
        let finish = self.check(id, declared, "the card or the list");
        let is_unaided = !finish.is_practice && declared.iter().all(|fact| *fact == Fact::Solved);
        for (what, text) in &view.texts {
            if [
                Sendable::ResultOf(id),
                Sendable::Result,
                Sendable::WholeSolve(id),
            ]
            .contains(what)
            {
                assert!(is_unaided || !text.contains("★★★"), "{text}");
                assert!(
                    !text.contains('★')
                        || !finish.is_practice && !declared.contains(&Fact::Solution),
                    "{text}"
                );
                let practice = Facts::from_iter(finish.is_practice.then_some(Fact::Solved));
                assert_eq!(
                    (in_words(text), in_link(text)),
                    (declared.clone(), declared | &practice),
                    "{text}"
                );
                if !self.links.contains(text) {
                    self.links.push(text.clone());
                }
            }
        }
    }

    fn check_the_game_on_show(&mut self, view: &View) {
        let game = &view.game;
        let has_a_card = game
            .controls
            .iter()
            .any(|it| it.action == Action::Open(Screen::Review(game.id)));
        if let Some(CardView { details, stars, .. }) = game.card()
            && has_a_card
            && view.stack.shows(Screen::Board)
        {
            let declared = in_words(&details.join(", "));
            let is_perfect = stars.is_some_and(|stars| stars.perfect)
                || details.iter().any(|it| it.starts_with("Perfect"));
            assert!(
                !is_perfect || declared.iter().all(|fact| *fact == Fact::Solved),
                "{details:?}"
            );
            self.check_texts(game.id, &declared, view);
        }
    }

    fn check_the_history(&mut self) {
        let has_a_day = self.devices[0]
            .finishes
            .values()
            .any(|it| it.is_daily && !it.facts.contains(&Fact::Solution));
        self.rig().relaunch();
        assert_eq!(self.rig().menu().streak == "1 day in a row", has_a_day);

        let (games, lines) = (self.rig().games(), self.rig().list(true).games);
        self.rig().open_list(true);
        let view = self.rig().view();
        for line in lines {
            self.check_texts(line.id, &in_words(&line.detail), &view);
        }
        self.rig().act(Action::Back);

        // A best is that of a finish with nothing to declare, and none is beaten by a lone, unaided game.
        let Device {
            account, finishes, ..
        } = &self.devices[0];
        let summaries = games.values().map(Summary::from).collect();
        let tables = results::records::tables(modes::with_records(summaries));
        let best = |board: &Board| {
            tables
                .iter()
                .find(|it| it.size == board.size())
                .and_then(|it| it.fewest_moves)
        };
        let rated = || {
            finishes
                .iter()
                .filter(|(_, it)| it.keeps_records)
                .map(|((id, _), it)| (&self.starts[id], it))
        };
        for table in tables.iter().filter(|it| it.fewest_moves.is_some()) {
            let is_earned = |(start, it): (&Board, &Finish)| {
                let is_it =
                    (start.size(), Some(it.moves as u64)) == (table.size, table.fewest_moves);
                is_it
                    && it.facts.is_empty()
                    && !account.before(it.step, start).contains(&Fact::Solution)
            };
            assert!(rated().any(is_earned), "{table:?}");
        }
        for (start, finish) in rated() {
            let is_lone = self.starts.values().filter(|other| *other == start).count() == 1;
            if is_lone && account.before(finish.step, start).is_empty() {
                assert!(
                    best(start).is_some_and(|best| best <= finish.moves as u64),
                    "{finish:?}"
                );
            }
        }
    }

    fn try_action(&mut self, action: Action) {
        // So that the time since the last input has been counted.
        self.rig().act(Action::Hush);
        let state = |rig: &mut Rig| {
            let view = View {
                number: 0,
                narration: Default::default(),
                ..rig.view()
            };
            let games = rig.store.0.borrow().games.clone();
            (
                view,
                games,
                rig.host().copied.len(),
                rig.host().jobs.clone(),
            )
        };
        let before = state(self.rig());
        if on_offer(&before.0).contains(&action) {
            return self.act(action);
        }
        self.rig().act(action.clone());
        assert!(state(self.rig()) == before, "{action:?} was not on offer");
    }

    fn play(&mut self, step: Step) {
        let view = self.rig().view();
        let can_move = view.stack.shows(Screen::Board) && view.game.phase == Phase::Playing;
        let boards = Vec::from_iter(
            self.starts
                .values()
                .filter(|board| board.size().area() >= 9)
                .cloned(),
        );
        match step {
            Step::Act(action) => self.act(action),
            Step::Press(_) if on_offer(&view).is_empty() => self.act(Action::Back),
            Step::Press(index) => self.act(index.get(&on_offer(&view)).clone()),
            Step::Try(index) => self.try_action(index.get(&about_a_game(view.game.id)).clone()),
            Step::Move(_) | Step::Win if !can_move => self.act(Action::Back),
            Step::Move(index) => self.act(Action::Play(PlayAction::Press(
                *index.get(&view.game.movable),
            ))),
            Step::Win => {
                for slide in samples::solution(
                    &Puzzle::new(view.game.board.clone(), view.game.goal.clone()).unwrap(),
                ) {
                    let time = self.rig().host().monotonic_ms;
                    self.rig().act(Action::At(time));
                    self.rig().play(PlayAction::Arrow(slide));
                    self.devices
                        .iter_mut()
                        .for_each(|device| device.rig.pass_ms(1));
                }
                self.step += 1;
                self.rig().finish(Work::Search);
                self.observe(&Action::Hush, &view);
                self.rig().finish(Work::Coach);
            }
            Step::Bring(index, actions) => {
                self.rig().paste(&index.get(&boards).to_string());
                actions
                    .into_iter()
                    .for_each(|action| self.act(Action::Page(PageAction::Read(action))));
            }
            Step::Scramble(index) => self.act(Action::Begin(Start::Scramble(Some(
                index.get(&boards).to_string(),
            )))),
            Step::Review(at, action) => {
                self.act(Action::Open(Screen::Review(view.game.id)));
                if matches!(self.rig().view().stack.page, Some(PageView::Review(_))) {
                    self.act(Action::Player(PlayerAction::GoTo(at * 3)));
                    self.act(Action::Page(PageAction::Review(action)));
                }
            }
            Step::OpenLink(_) if self.links.is_empty() => {}
            Step::OpenLink(index) => self.act(Action::OpenLink(index.get(&self.links).clone())),
            Step::Relaunch => self.rig().relaunch(),
            Step::ChangeDevice => self.devices.reverse(),
            Step::Merge => {
                let [here, there] = &mut self.devices;
                here.rig.import(&there.rig.export());
                here.account.merge(&there.account);
                here.finishes.extend(there.finishes.clone());
            }
        }
        self.act(Action::Hush);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(23), ..ProptestConfig::default() })]

    #[test]
    fn only_offered_actions_change_anything_and_every_result_agrees_with_what_was_seen(
        steps in prop::collection::vec(any_step(), 1..50),
    ) {
        let device = |number| Device { rig: Rig::other(number), account: Account::default(), finishes: BTreeMap::new() };
        let mut world = World { devices: [device(1), device(2)], step: 0, starts: BTreeMap::new(), links: Vec::new() };
        world.act(Action::Hush);
        for step in steps {
            world.play(step);
        }
        world.check_the_history();
        world.play(Step::Merge);
        world.check_the_history();
    }
}

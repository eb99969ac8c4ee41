//! Fewest moves: a board with a proved par. Undo is free, and only the final line counts.

use chrono::NaiveDate;
use fifteen_core::{Game, NamedGoal, Puzzle, Score, Size};
use fifteen_messages::{Message, Phrase, m};

use super::card::Card;
use super::mode::Mode;
use super::onward;
use super::rules::Rules;
use super::scene::{Scene, deal};
use crate::actions::{Action, Choice, Control, PlayAction, Screen, Section, Start, controls};
use crate::effects::Now;
use crate::effects::job::Job;
use crate::model::{Best, GameId, Origin, Par, PutInOrder, Record, Settings, Slot, Summary};
use crate::output::Output;
use crate::player::Track;
use crate::results::{Context, records};
use crate::voice::names;

const LIMIT_MS: u64 = 30_000;
/// Up to this par a board is found too soon for a word about it.
const QUICK_PAR: u8 = 40;

pub(super) struct Fewest;

/// The search for a board.
pub(crate) fn search(size: Size, par: u8, now: &Now, out: &mut Output) -> Job {
    out.answer = (par > QUICK_PAR).then(|| m::FINDING_A_BOARD.into());
    Job::Scramble {
        size,
        par,
        seed: now.entropy as u32,
        limit_ms: LIMIT_MS,
    }
}

/// The game on the board that it found, if it found one.
pub(crate) fn found(puzzle: Option<Puzzle>, par: u8, now: &Now) -> Result<Record, Message> {
    let seconds = (LIMIT_MS / 1_000) as usize;
    let puzzle = puzzle.ok_or(m::NoBoardAtPar {
        par: par.into(),
        seconds,
    })?;
    Ok(Record {
        par: Some(Par::proved(par.into())),
        ..deal(Origin::FewestMoves, puzzle, now)
    })
}

/// Its rows in Practice.
pub(super) fn choices(in_play: &[&Record], context: Context<'_>) -> Vec<Choice> {
    let new = Section::Row.control(m::FEWEST, Action::Open(Screen::Fewest));
    let left = in_play
        .iter()
        .find(|game| game.origin == Origin::FewestMoves && game.is_under_way());
    let left = left.map(|game| {
        let name = context.say(Fewest.name(game, context.now.today()));
        Section::Row
            .control(m::CONTINUE, Action::Continue(game.id))
            .choice(name)
    });
    [new.choice(context.say(m::FEWEST_DESCRIPTION))]
        .into_iter()
        .chain(left)
        .collect()
}

/// What the page that chooses one begins.
pub fn fewest_as_set(settings: &Settings) -> Action {
    let (size, par) = settings.fewest();
    Action::Begin(Start::Fewest(size, par.get()))
}

/// The first tries with no help that have ended.
fn counting(games: &[Summary]) -> impl Iterator<Item = &Summary> + Clone {
    games
        .iter()
        .filter(|game| game.origin == Origin::FewestMoves && records::may_count(game))
}

fn par_made(game: &Summary) -> Option<usize> {
    let par = game
        .par
        .filter(|par| par.proved && game.finished.is_some())?;
    (par.moves == game.moves as usize).then_some(par.moves)
}

/// A title and its figures, for each size that has been played.
pub(crate) fn fewest_records(games: &[Summary]) -> Vec<(Message, Vec<(Message, Message)>)> {
    let mut games = Vec::from_iter(counting(games));
    games.order_by(|game| game.size);
    let table = |games: &[&Summary]| {
        let made = games.iter().copied().filter_map(par_made);
        let (number, total) = (made.clone().count(), games.len());
        let figures = vec![
            (
                m::WON_AT_PAR.into(),
                m::NumberOfTotal { number, total }.into(),
            ),
            (
                m::HIGHEST_PAR.into(),
                made.max().map_or(m::NONE_YET.into(), Message::from),
            ),
        ];
        (Fewest.listed(games[0]), figures)
    };
    games.chunk_by(|a, b| a.size == b.size).map(table).collect()
}

impl Mode for Fewest {
    fn rules(&self) -> Rules {
        Rules {
            staged: false,
            studied: false,
            ..Rules::usual(Slot::named("fewest"))
        }
    }

    fn sort(&self, _record: &Record) -> Phrase {
        m::SORT_PRACTICE
    }

    fn family(&self) -> Phrase {
        m::FEWEST
    }

    fn about(&self, _goal: Option<NamedGoal>) -> Message {
        m::FEWEST.into()
    }

    fn name(&self, record: &Record, _today: NaiveDate) -> Message {
        let par = record.par.map(|par| par.moves);
        Message::series([m::FEWEST.into(), names::at_par(record.size().into(), par)])
    }

    fn titles(&self, scene: &Scene<'_>) -> (Message, Message) {
        (
            m::FEWEST.into(),
            names::at_par(scene.record.size().into(), scene.par.map(|par| par.moves)),
        )
    }

    fn continue_label(&self, _record: &Record) -> Option<Phrase> {
        None
    }

    /// The tutor's way is no short one.
    fn amend(&self, controls: &mut Vec<Control>, scene: &Scene<'_>) {
        let is_at_par = par_made(&scene.summary()).is_some();
        controls.retain(|control| match control.action {
            Action::Play(PlayAction::Teach(_)) => false,
            Action::Restart => !is_at_par,
            _ => true,
        });
        let can_watch = scene.shortest.is_some() && !is_at_par && !scene.has_friends_solve;
        controls.extend(controls! { More[Play] m::WATCH_SHORTEST => Action::Watch, if can_watch; });
    }

    fn tip(&self) -> Option<Message> {
        Some(m::FEWEST_ADVICE.into())
    }

    fn hints_are_shortest(&self, _game: &Game, _chosen: bool) -> bool {
        true
    }

    fn hint(&self, scene: &Scene<'_>, left: usize, is_shortest: bool) -> Option<Message> {
        let verdict = match scene.par {
            Some(par) if par.proved && scene.game.count() + left <= par.moves => m::PAR_IN_REACH,
            Some(par) if par.proved && is_shortest => m::PAR_OUT_OF_REACH,
            _ => m::PAR_IN_DOUBT,
        };
        Some(verdict.into())
    }

    fn win(&self, scene: &Scene<'_>, out: &mut Output) {
        let game = scene.summary();
        let Some(par) = counting(&[game]).find_map(par_made) else {
            return;
        };
        let is_highest = move |games: Vec<Summary>| {
            let others =
                counting(&games).filter(|other| other.id != game.id && other.size == game.size);
            others
                .filter_map(par_made)
                .max()
                .is_some_and(|highest| highest < par)
        };
        out.summarise(is_highest, move |(): &mut (), is_highest, _, out| {
            if is_highest == Ok(true) {
                out.add(Message::sentences(names::new_records(&[Best::Par])));
                out.update(move |results| results.note_records(game.id, vec![Best::Par]));
            }
        });
    }

    fn card(&self, scene: &Scene<'_>) -> Card {
        let over = scene
            .par
            .map(|par| scene.game.count().saturating_sub(par.moves));
        let over = over
            .filter(|moves| *moves > 0)
            .map(|moves| m::OverPar { moves }.into());
        let again = onward::row(
            m::PLAY_AGAIN,
            self.titles(scene).1,
            Action::PlayAgain,
            scene,
        );
        Card {
            onward: Some(again),
            ..Card::rated(scene, over, None)
        }
    }

    fn score(&self, record: &Record, count: u32) -> Option<Score> {
        Some(Score::fewest_moves(record.puzzle.clone(), count))
    }

    fn to_watch(&self, scene: &Scene<'_>) -> Option<Track> {
        Some(Track::new(
            m::SHORTEST,
            scene.game.start(),
            scene.shortest.as_ref()?,
        ))
    }

    fn retry(&self, record: &Record, now: &Now) -> Record {
        Record {
            par: record.par,
            ..record.retry(GameId(now.entropy), record.origin)
        }
    }

    fn next(&self, scene: &Scene<'_>, out: &mut Output) -> Option<Record> {
        let asked = scene
            .par
            .and_then(|par| par.moves.try_into().ok())
            .filter(|_| scene.record.dealt.is_some());
        out.act(match asked {
            Some(par) => Action::Begin(Start::Fewest(scene.record.size(), par)),
            // A friend's board can be of any size.
            None => Action::Open(Screen::Fewest),
        });
        None
    }
}

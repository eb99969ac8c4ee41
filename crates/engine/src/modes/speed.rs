//! Speed: scrambles against the stopwatch, in sessions, with no help.

use fifteen_core::{Board, Game, Puzzle, Size, Solve, read_board_or_scramble, scramble};
use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::Method;

use super::card::Card;
use super::mode::Mode;
use super::rules::Rules;
use super::scene::{Scene, deal};
use super::{session, usual};
use crate::actions::{
    Action, Control, PlayAction, Screen, Section, Sendable, SessionAction, controls,
};
use crate::effects::Destination::Clipboard;
use crate::effects::{Change, Effect, Now, Task};
use crate::model::{Origin, Progress, Record, Settings, Slot, Summary};
use crate::output::Output;
use crate::results::{Context, Standing};
use crate::voice::names;

pub(super) struct Speed;

pub(super) fn begin(
    text: Option<String>,
    context: Context<'_>,
    out: &mut Output,
) -> Option<Record> {
    let (size, now) = (context.settings.speed.size, context.now);
    let Some(text) = text else {
        return Some(fresh(size, now));
    };
    // It may have been seen before, so it is no first try.
    let retry = |puzzle| Record {
        attempt: 2,
        dealt: None,
        ..deal(Origin::Speed, puzzle, now)
    };
    pasted(&text, size)
        .map(retry)
        .map_err(|why| out.answer = Some(why))
        .ok()
}

/// No scramble outlives the app, so a launch that finds Speed open deals another.
pub(crate) fn at_launch(slot: &Slot, settings: &Settings, now: &Now) -> Option<Record> {
    (*slot == Speed.rules().slot).then(|| fresh(settings.speed.size, now))
}

/// Someone else's solve against the clock, to look at.
pub(crate) fn guest(solve: &Solve, now: &Now) -> Record {
    let times = solve.times().unwrap_or_default();
    Record {
        slides: solve.game().log(),
        times: times.to_vec(),
        played_ms: times.last().copied().unwrap_or(0),
        ..deal(Origin::Speed, solve.game().start().clone(), now)
    }
}

pub(super) fn best_so_far(context: Context<'_>) -> Message {
    match context
        .results
        .sessions
        .latest()
        .and_then(|session| session.best)
    {
        Some((ms, _)) => m::SpeedBest {
            time: names::solve_time(ms),
        }
        .into(),
        None => m::SPEED_DESCRIPTION.into(),
    }
}

fn fresh(size: Size, now: &Now) -> Record {
    let (goal, mut seed) = (Board::ordered(size), now.entropy as u64);
    loop {
        let puzzle = scramble(&goal, seed);
        if !is_one_push(&puzzle) {
            return deal(Origin::Speed, puzzle, now);
        }
        seed = seed.wrapping_add(1);
    }
}

/// The clock starts with the first push, so such a solve would have no time.
fn is_one_push(puzzle: &Puzzle) -> bool {
    let mut board = puzzle.board().clone();
    if let Some(direction) = board.blank().direction_to(puzzle.goal().blank()) {
        while board != *puzzle.goal() && board.slide(direction.opposite()).is_some() {}
    }
    board == *puzzle.goal()
}

fn pasted(text: &str, size: Size) -> Result<Puzzle, Message> {
    let board = read_board_or_scramble(text, None, Some(&Board::ordered(size)))?.board;
    let goal = Board::ordered(board.size());
    let puzzle = Puzzle::new(board, goal).or(Err(m::SCRAMBLE_UNSOLVABLE))?;
    Some(puzzle)
        .filter(|puzzle| !puzzle.is_solved())
        .ok_or(m::BOARD_IS_SOLVED.into())
}

/// A solve of one push takes no time, and does not count. One that was given up counts as unfinished.
fn is_in_a_session(game: &Summary) -> bool {
    let is_instant = game.finished.is_some() && game.played_ms == 0;
    game.origin == Origin::Speed
        && Standing::of(game).is_clean()
        && game.started.is_some()
        && !is_instant
}

impl Mode for Speed {
    fn rules(&self) -> Rules {
        Rules {
            stopwatch: true,
            counted: true,
            solution: false,
            shared: true,
            ..Rules::unrated("speed")
        }
    }

    fn sort(&self, _record: &Record) -> Phrase {
        m::SPEED
    }

    fn family(&self) -> Phrase {
        m::SPEED
    }

    fn listed(&self, game: &Summary) -> Message {
        Message::series([m::SPEED.into(), Message::from(game.size)])
    }

    fn titles(&self, scene: &Scene<'_>) -> (Message, Message) {
        (
            m::SPEED.into(),
            names::size_and_sort(scene.record.puzzle.size(), m::AGAINST_THE_CLOCK),
        )
    }

    fn continue_label(&self, _record: &Record) -> Option<Phrase> {
        None
    }

    fn controls(&self, scene: &Scene<'_>) -> Vec<Control> {
        use Action::{Open, Send, Session};
        let mut hint = Section::Key.control(m::HINT, Action::Play(PlayAction::Hint));
        hint.off = Some(m::NO_HELP_IN_SPEED);
        let controls = controls! {
            Toolbar[Bolt] m::SCRAMBLE => Action::PlayAgain;
            Toolbar[Restart] m::RETRY => Action::Restart;
            Toolbar[Minus] m::SMALLER => Session(SessionAction::Resize(-1));
            Toolbar[Plus] m::LARGER => Session(SessionAction::Resize(1));
            Toolbar[More] m::MORE => Open(Screen::More);
            More[Copy] m::COPY_SCRAMBLE => Send(Sendable::Scramble, Clipboard);
            More[Paste] m::PASTE_SCRAMBLE => Open(Screen::PasteScramble);
            More[Share] m::EXPORT_SESSION => Session(SessionAction::Export);
            More[Plus] m::NEW_SESSION => Session(SessionAction::New);
            More[Sliders] m::SPEED_SETTINGS => Open(Screen::SpeedSettings);
            More[Question] m::QUESTIONS => Open(Screen::Questions);
            Key m::UNDO => Action::Play(PlayAction::Undo);
        };
        let sharing = scene.is_won().then(|| usual::sharing(scene));
        [sharing.unwrap_or_default(), controls, vec![hint]].concat()
    }

    fn method(&self, game: &Game, _chosen: Method) -> Method {
        session::method_played(game)
    }

    fn settle(&mut self, scene: &Scene<'_>, _in_sight: bool, out: &mut Output) {
        session::follow(scene, is_in_a_session, out);
    }

    fn act(&self, action: SessionAction, scene: &Scene<'_>, out: &mut Output) -> Option<Record> {
        let (size, Context { now, results, .. }) = (scene.record.puzzle.size(), scene.context);
        let solves = results
            .sessions
            .latest()
            .map_or(&[][..], |session| &session.solves);
        match action {
            SessionAction::Resize(by) => {
                let [width, height] = [size.width(), size.height()]
                    .map(|side| usize::from(side).saturating_add_signed(by));
                match Size::new(width, height) {
                    Ok(size) => return Some(fresh(size, now)),
                    Err(_) => out.refuse(m::NO_SUCH_SIZE),
                }
            }
            SessionAction::Export if solves.is_empty() => out.refuse(m::SESSION_EMPTY),
            SessionAction::Export => out.effect(Effect::Background(Task::SaveSession {
                file_name: format!("daily-fifteen-{size}-{}.csv", now.today()),
                games: solves.iter().map(|game| game.id).collect(),
            })),
            SessionAction::New => {
                out.save(Change::Progress(Progress {
                    speed_session: Some(now.utc()),
                    ..results.progress
                }));
                out.tell(m::SESSION_BEGUN);
            }
        }
        None
    }

    fn win(&self, scene: &Scene<'_>, out: &mut Output) {
        session::note_splits(scene.record, out);
    }

    fn card(&self, scene: &Scene<'_>) -> Card {
        let time = Message::decimal(scene.record.played_ms as f64 / 1e3);
        let facts = Vec::from_iter(scene.standing().facts().into_iter().map(Message::from));
        let aloud = facts.iter().cloned().chain(session::aloud(scene));
        let card = Card::plain(m::SolvedInSeconds { time }, aloud);
        let details = session::praise(scene).into_iter().chain(facts).collect();
        Card { details, ..card }
    }

    fn remember(&self, record: &Record, settings: &mut Settings) {
        settings.speed.size = record.puzzle.size();
    }

    fn next(&self, scene: &Scene<'_>, _out: &mut Output) -> Option<Record> {
        Some(fresh(scene.record.puzzle.size(), scene.context.now))
    }
}

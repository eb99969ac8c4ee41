//! Speed: a single, a relay, a marathon or blindfold against the stopwatch, in sessions, with no help.

use fifteen_core::{Board, Game, NamedGoal, Puzzle, Size, Solve, read_board_or_scramble};
use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::Method;

use super::blindfold::Blindfold;
use super::card::Card;
use super::marathon::{self, Marathon};
use super::mode::Mode;
use super::relay::Relay;
use super::rules::Rules;
use super::scene::{Scene, deal};
use super::{run, session, usual};
use crate::actions::{
    Action, Choice, Control, PlayAction, Screen, Section, Sendable, SessionAction, Start, controls,
};
use crate::effects::Destination::Clipboard;
use crate::effects::Now;
use crate::model::{Event, GameId, Origin, Record, Settings, Slot, Summary};
use crate::output::Output;
use crate::results::Context;
use crate::voice::names;

pub(super) struct Speed {
    event: Event,
    own: Box<dyn Mode>,
}

/// One scramble.
struct Single;

impl Mode for Single {
    fn rules(&self) -> Rules {
        Rules {
            waits: false,
            staged: true,
            challenges: true,
            ..Rules::raced()
        }
    }
}

/// A run or blindfold that is under way goes on, unless another kind is `wanted`.
pub(super) fn begin(
    wanted: Option<(Event, Size)>,
    in_play: &[&Record],
    context: Context<'_>,
    out: &mut Output,
) -> Option<Record> {
    let is_wanted = |game: &&Record| {
        wanted
            .is_none_or(|(event, size)| (game.origin, game.size()) == (Origin::Speed(event), size))
    };
    if let Some(left) = waiting(in_play).filter(is_wanted) {
        out.act(Action::Continue(left.id));
        return None;
    }
    let last = context.settings.speed;
    let (event, size) = wanted.unwrap_or((last.event, last.size));
    unless_in_a_run(fresh(event, size, context.now), in_play, out)
}

/// The run or the blindfold that is under way.
pub(crate) fn waiting<'a>(in_play: &[&'a Record]) -> Option<&'a Record> {
    let waits = |game: &&Record| {
        game.origin
            .event()
            .is_some_and(|event| Speed::new(event).rules().waits)
    };
    in_play
        .iter()
        .copied()
        .filter(waits)
        .find(|game| game.is_under_way())
}

/// Past its first board, a run is lost only by being given up.
fn unless_in_a_run(game: Record, in_play: &[&Record], out: &mut Output) -> Option<Record> {
    let Some(run) = waiting(in_play).filter(|run| !run.earlier.is_empty()) else {
        return Some(game);
    };
    out.act(Action::Continue(run.id));
    out.answer = Some(m::GIVE_UP_FIRST.into());
    None
}

/// It may have been seen before, so it is no first try. A run of boards cannot be pasted.
pub(super) fn paste(
    text: &str,
    in_play: &[&Record],
    context: Context<'_>,
    out: &mut Output,
) -> Option<Record> {
    let wanted = context.settings.speed;
    let event = if wanted.event == Event::Blindfold {
        wanted.event
    } else {
        Event::Single
    };
    let retry = |puzzle| Record {
        attempt: 2,
        dealt: None,
        ..deal(Origin::Speed(event), puzzle, context.now)
    };
    let puzzle = pasted(text, wanted.size)
        .map_err(|why| out.answer = Some(why))
        .ok()?;
    unless_in_a_run(retry(puzzle), in_play, out)
}

/// An untouched scramble is not kept, so a launch that finds Speed open and nothing in it deals another.
pub(crate) fn at_launch(slot: &Slot, settings: &Settings, now: &Now) -> Option<Record> {
    (*slot == Single.rules().slot).then(|| fresh(settings.speed.event, settings.speed.size, now))
}

/// Someone else's solve against the clock, to look at.
pub(crate) fn guest(solve: &Solve, now: &Now) -> Record {
    let times = solve.times().unwrap_or_default();
    Record {
        slides: solve.game().log(),
        times: times.to_vec(),
        played_ms: times.last().copied().unwrap_or(0),
        ..deal(
            Origin::Speed(Event::Single),
            solve.game().start().clone(),
            now,
        )
    }
}

/// A bare time would be taken for a single's.
pub(super) fn best_so_far(context: Context<'_>) -> Message {
    match context
        .results
        .sessions
        .latest()
        .map(|session| (session.of, session.best))
    {
        Some((of, _)) if of.event != Event::Single => event_name(of.event, of.size),
        Some((_, Some((ms, _)))) => m::SpeedBest {
            time: names::solve_time(ms),
        }
        .into(),
        _ => m::SPEED_DESCRIPTION.into(),
    }
}

/// What can be played in it.
pub(super) fn choices(context: Context<'_>) -> Vec<Choice> {
    let size = context.settings.speed.size;
    let events = [
        (Event::Single, m::SINGLE, m::SINGLE_DESCRIPTION.into()),
        (Event::Relay, m::RELAY, Message::from(m::RelayFrom { size })),
        (
            Event::Blindfold,
            m::BLINDFOLD,
            m::BLINDFOLD_DESCRIPTION.into(),
        ),
    ];
    let marathons = marathon::LENGTHS.map(|boards| {
        (
            Event::Marathon(boards),
            m::MARATHON,
            m::Boards {
                boards: boards.into(),
            }
            .into(),
        )
    });
    let choice = |(event, label, detail): (Event, Phrase, Message)| {
        let detail = match event == context.settings.speed.event {
            true => detail.then(m::CURRENT_MODE),
            false => detail,
        };
        Section::Row
            .control(label, Action::Begin(Start::Speed(event, size)))
            .choice(context.say(detail))
    };
    events.into_iter().chain(marathons).map(choice).collect()
}

/// `4 by 4, relay`.
pub(crate) fn event_name(event: Event, size: Size) -> Message {
    let own = match event {
        Event::Single => m::SINGLE.into(),
        _ => Speed::new(event).about(None),
    };
    Message::series([size.into(), own])
}

fn fresh(event: Event, size: Size, now: &Now) -> Record {
    deal(Origin::Speed(event), run::scrambled(size, None, now), now)
}

fn pasted(text: &str, size: Size) -> Result<Puzzle, Message> {
    let board = read_board_or_scramble(text, None, Some(&Board::ordered(size)))?.board;
    let goal = Board::ordered(board.size());
    let puzzle = Puzzle::new(board, goal).or(Err(m::SCRAMBLE_UNSOLVABLE))?;
    Some(puzzle)
        .filter(|puzzle| !puzzle.is_solved())
        .ok_or(m::BOARD_IS_SOLVED.into())
}

impl Speed {
    pub(super) fn new(event: Event) -> Self {
        let own: Box<dyn Mode> = match event {
            Event::Single => Box::new(Single),
            Event::Relay => Box::new(Relay),
            Event::Marathon(boards) => Box::new(Marathon(boards)),
            Event::Blindfold => Box::new(Blindfold),
        };
        Self { event, own }
    }
}

impl Mode for Speed {
    fn rules(&self) -> Rules {
        Rules {
            stopwatch: true,
            ..self.own.rules()
        }
    }

    fn sort(&self, _record: &Record) -> Phrase {
        m::SPEED
    }

    fn family(&self) -> Phrase {
        m::SPEED
    }

    fn about(&self, goal: Option<NamedGoal>) -> Message {
        self.own.about(goal)
    }

    fn listed(&self, game: &Summary) -> Message {
        let own = (self.event != Event::Single).then(|| self.about(None));
        Message::series(
            [m::SPEED.into(), Message::from(game.size)]
                .into_iter()
                .chain(own),
        )
    }

    fn titles(&self, scene: &Scene<'_>) -> (Message, Message) {
        (m::SPEED.into(), event_name(self.event, scene.record.size()))
    }

    fn continue_label(&self, _record: &Record) -> Option<Phrase> {
        None
    }

    fn controls(&self, scene: &Scene<'_>) -> Vec<Control> {
        use Action::{Open, Send, Session};
        let is_run = scene.boards.len() > 1;
        let retry = if is_run { m::GIVE_UP } else { m::RETRY };
        let mut controls = controls! {
            Toolbar[Bolt] m::SCRAMBLE => Action::PlayAgain;
            Toolbar[Restart] retry => Action::Restart;
            Toolbar[Minus] m::SMALLER => Session(SessionAction::Resize(-1));
            Toolbar[Plus] m::LARGER => Session(SessionAction::Resize(1));
            Toolbar[More] m::MORE => Open(Screen::More);
            More[Flag] m::BESTS => Open(Screen::Bests);
            More[Copy] m::COPY_SCRAMBLE => Send(Sendable::Scramble, Clipboard);
            More[Paste] m::PASTE_SCRAMBLE => Open(Screen::PasteScramble);
            More[Share] m::EXPORT_SESSION => Session(SessionAction::Export);
            More[Plus] m::NEW_SESSION => Session(SessionAction::New);
            More[Sliders] m::SPEED_SETTINGS => Open(Screen::SpeedSettings);
            More[Question] m::QUESTIONS => Open(Screen::Questions);
            Key m::UNDO => Action::Play(PlayAction::Undo);
            Key m::HINT => Action::Play(PlayAction::Hint);
        };
        // A hand that is used to singles goes to Scramble as each board is solved.
        let is_in_the_run = !scene.record.earlier.is_empty() && !scene.is_won();
        for control in &mut controls {
            control.off = match control.action {
                Action::Play(PlayAction::Hint) => Some(m::NO_HELP_IN_SPEED),
                Action::PlayAgain | Session(SessionAction::Resize(_)) if is_in_the_run => {
                    Some(m::GIVE_UP_FIRST)
                }
                Action::Restart if is_run && scene.is_won() => Some(m::PRESSED_UNAVAILABLE),
                _ => None,
            };
        }
        let sharing = scene.is_won().then(|| usual::sharing(scene));
        [sharing.unwrap_or_default(), controls].concat()
    }

    fn amend(&self, controls: &mut Vec<Control>, scene: &Scene<'_>) {
        self.own.amend(controls, scene);
    }

    fn boards(&self, first: Size) -> Vec<Size> {
        self.own.boards(first)
    }

    fn tip(&self) -> Option<Message> {
        self.own.tip()
    }

    fn method(&self, game: &Game, _chosen: Method) -> Method {
        session::method_played(game)
    }

    fn settle(&mut self, scene: &Scene<'_>, _in_sight: bool, out: &mut Output) {
        session::follow(scene, self.event, out);
    }

    fn act(&self, action: SessionAction, scene: &Scene<'_>, out: &mut Output) -> Option<Record> {
        match action {
            SessionAction::Resize(by) => {
                let size = scene.record.size();
                let [width, height] = [size.width(), size.height()]
                    .map(|side| usize::from(side).saturating_add_signed(by));
                match Size::new(width, height) {
                    Ok(size) => return Some(fresh(self.event, size, scene.context.now)),
                    Err(_) => out.refuse(m::NO_SUCH_SIZE),
                }
            }
            SessionAction::Export => session::export(scene.context, out),
            SessionAction::New if scene.record.is_under_way() => {
                // It stays in the session that it was begun in.
                let next = unless_in_a_run(self.next(scene, out)?, &[scene.record], out)?;
                session::begin(scene.context, out);
                return Some(next);
            }
            SessionAction::New => session::begin(scene.context, out),
        }
        None
    }

    fn win(&self, scene: &Scene<'_>, out: &mut Output) {
        session::note_splits(scene, out);
    }

    fn card(&self, scene: &Scene<'_>) -> Card {
        let mut card = Card::raced(scene, self.figures(scene.record));
        card.details.splice(..0, session::praise(scene));
        card.aloud.extend(session::aloud(scene));
        card.aloud.push(m::GO_ON_ADVICE.into());
        card
    }

    fn loss(&self, scene: &Scene<'_>) -> [Message; 2] {
        self.own.loss(scene)
    }

    fn figures(&self, record: &Record) -> Option<Message> {
        self.own.figures(record)
    }

    fn remember(&self, record: &Record, settings: &mut Settings) {
        (settings.speed.event, settings.speed.size) = (self.event, record.size());
    }

    /// A run's boards are dealt as it goes, so there is none to try again.
    fn retry(&self, record: &Record, now: &Now) -> Record {
        match self.boards(record.size()).len() {
            ..=1 => record.retry(GameId(now.entropy), record.origin),
            _ => fresh(self.event, record.size(), now),
        }
    }

    fn next(&self, scene: &Scene<'_>, _out: &mut Output) -> Option<Record> {
        Some(fresh(self.event, scene.record.size(), scene.context.now))
    }
}

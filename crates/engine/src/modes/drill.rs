//! A drill: a stretch of the player's own to play again, or a fresh board for one skill.

use chrono::{NaiveDate, NaiveTime};
use fifteen_core::{Board, Direction, Game, Moves, Puzzle, Size, Tile};
use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::message::Cause;
use fifteen_tutor::{Exercise, Method, Span, Ways};

use super::card::Card;
use super::mode::Mode;
use super::rules::Rules;
use super::scene::{Scene, deal};
use super::usual;
use crate::actions::{Action, Choice, Control, Screen, Section, Start};
use crate::effects::job::{Answer, Job};
use crate::effects::{Change, Now};
use crate::model::{DrillTask, GameId, Origin, Progress, Record, Skill, Subject, Summary};
use crate::output::{Output, Running};
use crate::player::Track;
use crate::results::Context;
use crate::voice::names;

const LIMIT_MS: u64 = 4_000;
/// How many tiles beyond its own stay bright, to be brought along.
const LOOK_AHEAD: usize = 2;
/// So many slides leave the tiles that are free in no order at all.
const SHUFFLE_SLIDES: usize = 400;
const LEAST_CELLS_AWAY: u8 = 3;

/// Each skill's name, what to look out for, and how many tiles of a 4×4 board are home, in the
/// order of Rows, at its start and at its end. They are in the order of their type.
const SKILLS: [(Skill, Phrase, Phrase, (usize, usize)); 6] = [
    (
        Skill::OneTile,
        m::SKILL_ONE_TILE,
        m::SKILL_ONE_TILE_ADVICE,
        (0, 1),
    ),
    (
        Skill::LastTwo,
        m::SKILL_LAST_TWO,
        m::SKILL_LAST_TWO_ADVICE,
        (2, 4),
    ),
    (Skill::Row, m::SKILL_ROW, m::SKILL_ROW_ADVICE, (0, 4)),
    (
        Skill::ColumnPair,
        m::SKILL_COLUMN_PAIR,
        m::SKILL_COLUMN_PAIR_ADVICE,
        (8, 10),
    ),
    (
        Skill::LastSix,
        m::SKILL_LAST_SIX,
        m::SKILL_LAST_SIX_ADVICE,
        (10, 15),
    ),
    (
        Skill::TwoTiles,
        m::SKILL_TWO_TILES,
        m::SKILL_TWO_TILES_ADVICE,
        (0, 2),
    ),
];

pub(super) struct Drill {
    task: DrillTask,
    exercise: Exercise,
    search: Option<Running>,
    ways: Option<Ways>,
    /// Whether the ways have come, and have not been told.
    has_news: bool,
}

/// A fresh board for a skill or, with none, the costliest stretch that is due. One that is under way goes on.
pub(super) fn begin(
    skill: Option<Skill>,
    in_play: &[&Record],
    context: Context<'_>,
    out: &mut Output,
) -> Option<Record> {
    let is_it = |game: &&&Record| {
        game.is_under_way() && matches!(game.origin, Origin::Drill(task) if task.skill() == skill)
    };
    let costliest = context
        .results
        .notebook()
        .due(context.now.today())
        .max_by_key(|it| it.moves.saturating_sub(it.tutor));
    match (in_play.iter().find(is_it), skill, costliest) {
        (Some(game), ..) => out.act(Action::Continue(game.id)),
        (_, Some(skill), _) => return Some(for_skill(skill, context.now)),
        (.., Some(it)) => {
            return Some(stretch(
                &it.puzzle,
                it.method,
                it.span,
                it.moves as usize,
                context.now,
            ));
        }
        (.., None) => out.refuse(m::NO_DRILLS_DUE),
    }
    None
}

/// It comes back until it is learnt, so it answers only for what has been seen today.
pub(crate) fn stretch(
    start: &Puzzle,
    method: Method,
    span: Span,
    moves: usize,
    now: &Now,
) -> Record {
    let tiles = Exercise::through(start, method, span).tiles() as u8;
    let task = DrillTask {
        subject: Subject::Stretch(span),
        method,
        tiles,
        last_time: Some(moves),
    };
    let midnight = now.wall.with_time(NaiveTime::MIN).single();
    Record {
        dealt: midnight.map(|at| at.to_utc()),
        ..deal(Origin::Drill(task), start.clone(), now)
    }
}

/// None of the tiles that it asks for is home, and they have some way to go.
fn for_skill(skill: Skill, now: &Now) -> Record {
    let ((.., (home, wanted)), mut seed) = (SKILLS[skill as usize], now.entropy as u64);
    let mut puzzle = Puzzle::solved(Board::ordered(Size::FIFTEEN));
    let order: Vec<_> = Exercise::new(&puzzle, Method::Rows, wanted)
        .order()
        .collect();
    let is_ready = |puzzle: &Puzzle| {
        let away = order[home..wanted].iter().filter_map(|&tile| {
            let (at, home) = (puzzle.board().find(tile)?, puzzle.goal().find(tile)?);
            Some(at.row.abs_diff(home.row) + at.column.abs_diff(home.column))
        });
        away.clone().all(|cells| cells > 0) && away.sum::<u8>() >= LEAST_CELLS_AWAY
    };
    for slides in 0.. {
        if slides >= SHUFFLE_SLIDES && is_ready(&puzzle) {
            break;
        }
        // Knuth's linear congruential generator, whose top bits are its best.
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let direction = Direction::ALL[(seed >> 62) as usize];
        if puzzle
            .slide(direction)
            .is_some_and(|tile| order[..home].contains(&tile))
        {
            puzzle.slide(direction.opposite());
        }
    }
    let task = DrillTask {
        subject: Subject::Skill(skill),
        method: Method::Rows,
        tiles: wanted as u8,
        last_time: None,
    };
    deal(Origin::Drill(task), puzzle, now)
}

fn due(context: Context<'_>) -> usize {
    context.results.notebook().due(context.now.today()).count()
}

pub(super) fn count_due(context: Context<'_>) -> Message {
    m::DrillsDue {
        count: due(context),
    }
    .into()
}

/// Those of `others` stand before the skills.
pub(super) fn choices(others: Vec<Choice>, context: Context<'_>) -> Vec<Choice> {
    let choice = |section: Section, label, skill, detail: Message| {
        section
            .control(label, Action::Begin(Start::Drill(skill)))
            .choice(context.say(detail))
    };
    let own = match due(context) {
        0 => choice(
            Section::Row,
            m::OWN_STRETCHES,
            None,
            m::NO_DRILLS_DUE.into(),
        ),
        _ => choice(Section::Lead, m::OWN_STRETCHES, None, count_due(context)),
    };
    let skills = SKILLS.map(|(skill, name, advice, _)| Choice {
        heading: (skill == SKILLS[0].0).then_some(m::SKILLS),
        ..choice(Section::Row, name, Some(skill), advice.into())
    });
    [own].into_iter().chain(others).chain(skills).collect()
}

/// The drill that works on a habit.
pub(super) fn against(habit: Cause, context: Context<'_>) -> Choice {
    let skill = match habit {
        Cause::TakenBack => Skill::LastSix,
        Cause::BrokenRow => Skill::ColumnPair,
        Cause::BlockedPair => Skill::LastTwo,
        Cause::LongWay => Skill::OneTile,
        Cause::LeftBehind => Skill::TwoTiles,
    };
    let begin = Action::Begin(Start::Drill(Some(skill)));
    Section::Row
        .control(m::PRACTISE_IT, begin)
        .choice(context.say(SKILLS[skill as usize].1))
}

impl DrillTask {
    /// A stretch has none.
    const fn skill(self) -> Option<Skill> {
        match self.subject {
            Subject::Skill(skill) => Some(skill),
            Subject::Stretch(_) => None,
        }
    }

    fn name(self) -> Message {
        match self.subject {
            Subject::Stretch(span) => span.into(),
            Subject::Skill(skill) => SKILLS[skill as usize].1.into(),
        }
    }
}

impl Drill {
    pub(super) fn new(task: DrillTask, start: &Puzzle) -> Self {
        let exercise = Exercise::new(start, task.method, task.tiles.into());
        Self {
            task,
            exercise,
            search: None,
            ways: None,
            has_news: false,
        }
    }

    /// With its name. Where there is no proof, the player may have done better.
    fn shortest(&self, game: &Game) -> Option<(Phrase, Moves)> {
        let ways = self.ways.as_ref()?;
        let slides = if game.count() < ways.best.len() {
            game.slides()
        } else {
            ways.best.clone()
        };
        Some((
            if ways.shortest {
                m::SHORTEST
            } else {
                m::SHORTEST_FOUND
            },
            slides,
        ))
    }

    fn verdict(&self, scene: &Scene<'_>) -> Option<Message> {
        let (ways, game) = (self.ways.as_ref()?, scene.game);
        let is_unaided = scene.standing().help.is_none();
        let verdict = match game.count().saturating_sub(ways.tutor.len()) {
            _ if !is_unaided => Message::from(m::VERDICT_HELPED),
            0 if ways.shortest && game.count() == ways.best.len() => m::VERDICT_SHORTEST.into(),
            0 => m::VERDICT_MATCHED.into(),
            moves => m::VerdictBehind { moves }.into(),
        };
        let kept = scene
            .context
            .results
            .notebook()
            .drills()
            .find(|drill| drill.puzzle == *game.start());
        Some(match kept.map(|drill| drill.due) {
            Some(Some(date)) => verdict.then(m::DrillComesBack { date }),
            Some(None) if is_unaided && game.count() <= ways.tutor.len() => {
                verdict.then(m::DRILL_CLEARED)
            }
            _ => verdict,
        })
    }
}

impl Mode for Drill {
    fn rules(&self) -> Rules {
        Rules {
            in_history: false,
            counted: true,
            solution: false,
            ..Rules::unrated("drill")
        }
    }

    fn name(&self, _record: &Record, _today: NaiveDate) -> Message {
        self.task.name()
    }

    fn titles(&self, scene: &Scene<'_>) -> (Message, Message) {
        let count = self.task.skill().map_or_else(|| due(scene.context), |_| 0);
        (self.task.name(), m::DrillSubtitle { count }.into())
    }

    fn continue_label(&self, record: &Record) -> Option<Phrase> {
        record.is_under_way().then_some(m::CONTINUE_DRILL)
    }

    fn ways_on(&self, _scene: &Scene<'_>) -> Vec<Control> {
        let mut watch = Section::Result.control(m::WATCH_SHORTEST, Action::Watch);
        watch.off = self.ways.is_none().then_some(m::NOTHING_TO_WATCH);
        [usual::next_or_again(), vec![watch]].concat()
    }

    fn task(&self) -> Option<Message> {
        let (exercise, start) = (&self.exercise, self.exercise.start());
        let is_home = |tile: &Tile| start.board().find(*tile) == start.goal().find(*tile);
        let wanted = exercise.order().take(exercise.tiles()).skip_while(is_home);
        let task = match exercise.order().nth(exercise.tiles()) {
            Some(tile) => m::DrillTask {
                tiles: Message::all(wanted.map(|tile| m::TutorATile { tile })),
                tile,
            }
            .into(),
            None => Message::from(m::DRILL_TASK_ALL),
        };
        let target = self.ways.as_ref().map(|ways| {
            m::DrillTarget {
                moves: ways.tutor.len(),
            }
            .into()
        });
        Some(Message::sentences([task].into_iter().chain(target)))
    }

    fn is_done(&self, board: &Board) -> bool {
        self.exercise.is_done(board)
    }

    fn dimmed(&self) -> Vec<Tile> {
        self.exercise
            .order()
            .skip(self.exercise.tiles() + LOOK_AHEAD)
            .collect()
    }

    fn method(&self, _game: &Game, _chosen: Method) -> Method {
        self.task.method
    }

    fn hints_are_shortest(&self, _game: &Game, _chosen: bool) -> bool {
        false
    }

    /// What is found while the board is out of sight is told when it comes back.
    fn settle(&mut self, scene: &Scene<'_>, in_sight: bool, out: &mut Output) {
        self.search.get_or_insert_with(|| {
            let (start, method, tiles) = (
                scene.record.puzzle.clone(),
                self.task.method,
                self.exercise.tiles(),
            );
            out.start(
                Job::Ways {
                    start,
                    method,
                    tiles,
                    limit_ms: LIMIT_MS,
                },
                |drill: &mut Self, answer, _, _| {
                    if let Answer::Ways(ways) = answer {
                        (drill.ways, drill.has_news) = (Some(ways), true);
                    }
                },
            )
        });
        let has_news = std::mem::take(&mut self.has_news) && in_sight;
        match self.ways.as_ref().filter(|_| has_news) {
            Some(_) if scene.is_won() => out.add(Message::sentences(self.card(scene).aloud)),
            Some(ways) if scene.context.settings.by_ear() => out.warn(m::DrillTarget {
                moves: ways.tutor.len(),
            }),
            _ => {}
        }
    }

    fn win(&self, scene: &Scene<'_>, out: &mut Output) {
        if self.task.skill().is_none() {
            let (game, mut notebook) = (scene.game, scene.context.results.notebook().clone());
            let is_unaided = scene.standing().help.is_none();
            notebook.tried(
                game.start(),
                game.count() as u32,
                is_unaided,
                scene.context.now.today(),
            );
            out.save(Change::Notebook(notebook));
        }
    }

    /// Nothing follows its headline until there is a verdict.
    fn card(&self, scene: &Scene<'_>) -> Card {
        let (moves, verdict) = (scene.game.count(), self.verdict(scene));
        let counts = [
            self.task.last_time.map(|moves| (m::LAST_TIME, moves)),
            Some((m::COLUMN_YOU, moves)),
            self.ways.as_ref().map(|ways| (m::TUTOR, ways.tutor.len())),
            self.shortest(scene.game)
                .map(|(name, slides)| (name, slides.len())),
        ];
        let counts = Vec::from_iter(
            counts
                .into_iter()
                .flatten()
                .map(|(name, moves)| (name.into(), moves)),
        );
        let aloud = verdict
            .clone()
            .map(|verdict| verdict.then(names::counts(&counts)).then(m::GO_ON_ADVICE));
        let (details, aloud) = (Vec::from_iter(verdict), Vec::from_iter(aloud));
        Card {
            details,
            counts,
            ..Card::new(m::DrillDone { moves }, aloud)
        }
    }

    fn to_watch(&self, scene: &Scene<'_>) -> Option<Track> {
        let (name, slides) = self.shortest(scene.game)?;
        Some(Track::new(name, scene.game.start(), &slides))
    }

    fn progress(&self, _scene: &Scene<'_>) -> Progress {
        Progress::default()
    }

    fn retry(&self, record: &Record, now: &Now) -> Record {
        let moves = record
            .finished
            .map(|_| Summary::from(record).moves as usize);
        let task = DrillTask {
            last_time: moves.or(self.task.last_time),
            ..self.task
        };
        record.retry(GameId(now.entropy), Origin::Drill(task))
    }

    fn next(&self, scene: &Scene<'_>, out: &mut Output) -> Option<Record> {
        if self.task.skill().is_none() && due(scene.context) == 0 {
            out.act(Action::Open(Screen::Practice));
            return None;
        }
        begin(self.task.skill(), &[], scene.context, out)
    }
}

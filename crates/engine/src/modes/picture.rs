//! The picture puzzle: twelve steps, each a little harder, with their own pictures or the player's photo.

use chrono::NaiveDate;
use fifteen_core::{Board, Direction, Game, Puzzle, Size, scramble};
use fifteen_messages::{Message, Phrase, m};

use super::card::Card;
use super::mode::Mode;
use super::rules::Rules;
use super::scene::{Scene, deal};
use crate::actions::{Action, Choice, Icon, Screen, Section, Start};
use crate::effects::Now;
use crate::model::{Origin, Picture, Progress, Record, Summary};
use crate::output::Output;
use crate::results::{Context, Results};
use crate::voice::names;

/// Each step's picture, its side, exactly how many moves it is from solved unless it is any board
/// at all, and a word for that.
const STEPS: [(Picture, usize, Option<usize>, Phrase); 12] = [
    (Picture::Lighthouse, 3, Some(3), m::EFFORT_GENTLE),
    (Picture::Cat, 3, Some(5), m::EFFORT_GENTLE),
    (Picture::Rocket, 3, Some(7), m::EFFORT_GENTLE),
    (Picture::Fish, 3, Some(10), m::EFFORT_MIXED),
    (Picture::Train, 3, Some(13), m::EFFORT_MIXED),
    (Picture::Owl, 3, Some(16), m::EFFORT_MUDDLED),
    (Picture::Balloon, 4, Some(18), m::EFFORT_GENTLE),
    (Picture::Castle, 4, Some(24), m::EFFORT_MIXED),
    (Picture::Dinosaur, 4, Some(32), m::EFFORT_MUDDLED),
    (Picture::Butterfly, 4, None, m::EFFORT_FULL),
    (Picture::Robot, 5, Some(56), m::EFFORT_MUDDLED),
    (Picture::Farm, 5, None, m::EFFORT_FULL),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct PicturePuzzle {
    step: usize,
    photo: bool,
}

/// A step that is under way goes on.
pub(super) fn begin(
    step: usize,
    photo: bool,
    in_play: &[&Record],
    now: &Now,
    out: &mut Output,
) -> Option<Record> {
    let wanted = PicturePuzzle::new(step, photo);
    if let Some((_, game)) =
        held(in_play).filter(|(held, game)| *held == wanted && game.is_under_way())
    {
        out.act(Action::Continue(game.id));
        return None;
    }
    let (goal, origin) = (
        Board::ordered(wanted.size()),
        Origin::Picture {
            step: wanted.step,
            photo,
        },
    );
    let (mut near, depth) = (Puzzle::solved(goal.clone()), STEPS[wanted.step].2);
    let puzzle = match depth.is_some_and(|depth| lead_away(&mut near, depth, now.entropy)) {
        true => near,
        false => scramble(&goal, now.entropy as u64),
    };
    Some(deal(origin, puzzle, now))
}

fn held<'a>(in_play: &[&'a Record]) -> Option<(PicturePuzzle, &'a Record)> {
    in_play
        .iter()
        .find_map(|game| match (game.origin, &game.rival) {
            (Origin::Picture { step, photo }, None) => {
                Some((PicturePuzzle::new(step, photo), *game))
            }
            _ => None,
        })
}

/// The furthest step that has been reached, or one beyond it that is under way. It is of the photo if the last was.
fn next_to_play(in_play: &[&Record], results: &Results) -> PicturePuzzle {
    let held = held(in_play);
    let under_way = held
        .filter(|(_, game)| game.is_under_way())
        .map_or(0, |(held, _)| held.step);
    let photo = held.is_some_and(|(held, _)| held.photo) && results.photo().is_some();
    PicturePuzzle::new(results.progress.picture_step.max(under_way), photo)
}

pub(super) fn gallery(in_play: &[&Record], context: Context<'_>) -> Vec<Choice> {
    let next = next_to_play(in_play, context.results);
    let title = next.shown(context.results).title();
    let lead = next.choice(
        Section::Lead,
        m::PLAY_BOARD,
        Message::series([title.into(), next.effort()]),
        context,
    );
    let photo = Section::Apart
        .control(m::YOUR_OWN_PHOTO, Action::Open(Screen::Photo))
        .with_icon(Icon::Image);
    let steps = (0..STEPS.len()).map(|step| PicturePuzzle::new(step, false));
    let steps =
        steps.map(|it| it.choice(Section::Row, STEPS[it.step].0.title(), it.effort(), context));
    [lead, photo.choice(String::new())]
        .into_iter()
        .chain(steps)
        .collect()
}

pub(super) fn steps_for_the_photo(in_play: &[&Record], context: Context<'_>) -> Vec<Choice> {
    let next = next_to_play(in_play, context.results).step;
    let choice = |it: PicturePuzzle| {
        let section = if it.step == next {
            Section::Lead
        } else {
            Section::Row
        };
        it.choice(section, m::PLAY_BOARD, it.effort(), context)
    };
    (0..STEPS.len())
        .map(|step| choice(PicturePuzzle::new(step, true)))
        .collect()
}

impl PicturePuzzle {
    /// The last step is followed by itself.
    pub(super) fn new(step: usize, photo: bool) -> Self {
        Self {
            step: step.min(STEPS.len() - 1),
            photo,
        }
    }

    fn size(self) -> Size {
        Size::new(STEPS[self.step].1, STEPS[self.step].1).unwrap_or(Size::FIFTEEN)
    }

    /// Its size, and how hard it is.
    fn effort(self) -> Message {
        names::size_and_sort(self.size(), STEPS[self.step].3)
    }

    fn wanted(self) -> Picture {
        if self.photo {
            Picture::Photo
        } else {
            STEPS[self.step].0
        }
    }

    /// A photo stays on its device, so a game from another has its step's own picture.
    fn shown(self, results: &Results) -> Picture {
        results
            .photo()
            .map_or(STEPS[self.step].0, |_| self.wanted())
    }

    fn choice(
        self,
        section: Section,
        label: Phrase,
        detail: Message,
        context: Context<'_>,
    ) -> Choice {
        let control = section.control(
            label,
            Action::Begin(Start::Picture {
                step: self.step,
                photo: self.photo,
            }),
        );
        Choice {
            picture: Some(self.wanted()),
            ..control.choice(context.say(detail))
        }
    }
}

impl Mode for PicturePuzzle {
    fn rules(&self) -> Rules {
        Rules::unrated("picture")
    }

    fn family(&self) -> Phrase {
        m::PICTURE_PUZZLE
    }

    fn listed(&self, game: &Summary) -> Message {
        Message::series([m::PICTURE_PUZZLE.into(), Message::from(game.size)])
    }

    fn name(&self, record: &Record, _today: NaiveDate) -> Message {
        Message::series([
            self.wanted().title().into(),
            Message::from(record.puzzle.size()),
        ])
    }

    fn titles(&self, scene: &Scene<'_>) -> (Message, Message) {
        (
            self.shown(scene.context.results).title().into(),
            self.effort(),
        )
    }

    fn continue_label(&self, record: &Record) -> Option<Phrase> {
        record.is_under_way().then_some(m::CONTINUE_PICTURE)
    }

    fn picture(&self, results: &Results) -> Option<Picture> {
        Some(self.shown(results))
    }

    /// On the shortest way from a board near its picture, every slide takes a tile nearer to its
    /// home. A player who has wandered off may have finished a row, which a hint must keep.
    fn hints_are_shortest(&self, game: &Game, chosen: bool) -> bool {
        const WANDERING: usize = 6;
        chosen
            || STEPS[self.step]
                .2
                .is_some_and(|depth| game.count() < depth + WANDERING)
    }

    fn card(&self, scene: &Scene<'_>) -> Card {
        Card::plain(
            m::WELL_DONE,
            Some(self.shown(scene.context.results).description().into()),
        )
    }

    /// A look at a late picture earns nothing.
    fn progress(&self, Scene { record, .. }: &Scene<'_>) -> Progress {
        let picture_step = record
            .finished
            .map_or(0, |_| Self::new(self.step + 1, false).step);
        Progress {
            won: record.is_own_finish(),
            picture_step,
            ..Progress::default()
        }
    }

    fn next(&self, scene: &Scene<'_>, out: &mut Output) -> Option<Record> {
        begin(
            self.step + 1,
            self.photo,
            &[scene.record],
            scene.context.now,
            out,
        )
    }
}

/// Makes so many slides that each take a tile further from its home, and says whether it could. No
/// way back is then shorter, and on the shortest every slide looks right.
fn lead_away(puzzle: &mut Puzzle, slides: usize, seed: u128) -> bool {
    let Some(left) = slides.checked_sub(1) else {
        return true;
    };
    let mut directions = Direction::ALL;
    directions.rotate_left((seed % 4) as usize);
    directions.into_iter().any(|direction| {
        let (board, blank) = (puzzle.board(), puzzle.board().blank());
        let leads_away = board.source(direction).is_some_and(|cell| {
            let home = board
                .tile_at(cell)
                .and_then(|tile| puzzle.goal().find(tile));
            home.is_some_and(|home| blank.distance(home) > cell.distance(home))
        });
        if !leads_away {
            return false;
        }
        puzzle.slide(direction);
        let done = lead_away(puzzle, left, seed.rotate_right(2));
        if !done {
            puzzle.slide(direction.opposite());
        }
        done
    })
}

//! What a mode is. The defaults are those of a board that is played for its count.

use std::any::Any;
use std::time::Duration;

use chrono::NaiveDate;
use fifteen_core::{
    Board, Game, Moves, NamedGoal, Puzzle, Score, ShareFact, ShareLine, Size, Tile,
};
use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::Method;

use super::card::Card;
use super::onward;
use super::rules::Rules;
use super::run;
use super::scene::Scene;
use super::usual;
use crate::actions::{Action, Control, SessionAction, Start};
use crate::effects::Now;
use crate::model::{GameId, Par, Picture, Progress, Record, Settings, Summary};
use crate::output::Output;
use crate::player::Track;
use crate::results::Results;
use crate::voice::names;

pub(crate) trait Mode: Any {
    fn rules(&self) -> Rules;

    /// What kind of game it is, for the usual name and titles.
    fn sort(&self, record: &Record) -> Phrase {
        if record.overtime {
            m::SORT_UNTIMED
        } else {
            record.difficulty.title()
        }
    }

    /// The name by which History is narrowed to it.
    fn family(&self) -> Phrase {
        m::SORT_PASTED
    }

    /// What follows its size, wherever it is named.
    fn about(&self, goal: Option<NamedGoal>) -> Message {
        names::goal(goal)
    }

    /// Its title in History.
    fn listed(&self, game: &Summary) -> Message {
        m::SizeAndGoal {
            size: game.size,
            goal: self.about(game.goal_name),
        }
        .into()
    }

    /// What follows its title there, around its score.
    fn details(&self, game: &Summary, score: Message) -> Vec<Message> {
        let time = ShareFact::Time(Duration::from_millis(game.played_ms)).into();
        let played = game.started.map(|start| {
            m::ListedPlayed {
                date: start.date_naive(),
            }
            .into()
        });
        [score, time].into_iter().chain(played).collect()
    }

    /// What it is called aloud, and in a menu.
    fn name(&self, record: &Record, _today: NaiveDate) -> Message {
        let (size, goal) = (record.size(), self.about(record.goal_name));
        m::NameOfGame {
            size,
            sort: self.sort(record).into(),
            goal,
        }
        .into()
    }

    /// Its title and subtitle over the board.
    fn titles(&self, Scene { record, .. }: &Scene<'_>) -> (Message, Message) {
        (
            names::size_and_sort(record.puzzle.size(), self.sort(record)),
            names::goal(record.goal_name),
        )
    }

    /// A few words each, over the board until it is won.
    fn badges(&self, _scene: &Scene<'_>) -> Vec<Message> {
        Vec::new()
    }

    /// What a challenge calls its board.
    fn board_name(&self, size: Size, _today: NaiveDate) -> Message {
        size.into()
    }

    /// The label under which the menu offers to go on with it, if it does.
    fn continue_label(&self, record: &Record) -> Option<Phrase> {
        record.finished.is_none().then_some(m::CONTINUE_BOARD)
    }

    fn controls(&self, scene: &Scene<'_>) -> Vec<Control> {
        usual::with(self.ways_on(scene), scene)
    }

    /// Changes those controls, wherever it is played.
    fn amend(&self, _controls: &mut Vec<Control>, _scene: &Scene<'_>) {}

    /// The controls of its win.
    fn ways_on(&self, scene: &Scene<'_>) -> Vec<Control> {
        match scene.rules.par {
            true => usual::ways_on(scene),
            false => usual::next_or_again(),
        }
    }

    /// The size of each of its boards, which are played on one clock.
    fn boards(&self, first: Size) -> Vec<Size> {
        vec![first]
    }

    /// The board of this size that follows the one in its record.
    fn following(&self, record: &Record, size: Size, now: &Now) -> Puzzle {
        run::scrambled(size, Some(&record.puzzle), now)
    }

    /// The picture on its tiles, whatever the settings say.
    fn picture(&self, _results: &Results) -> Option<Picture> {
        None
    }

    /// What it asks for, if that is less than the whole goal.
    fn task(&self) -> Option<Message> {
        None
    }

    /// One line of help that stays on show.
    fn tip(&self) -> Option<Message> {
        self.task()
    }

    /// Whether its task is done.
    fn is_done(&self, _board: &Board) -> bool {
        false
    }

    /// The tiles that do not matter yet.
    fn dimmed(&self) -> Vec<Tile> {
        Vec::new()
    }

    /// A way from the start, for arrows to show unasked.
    fn guide(&self) -> Option<Moves> {
        None
    }

    /// The method of its hints, its lesson and its review.
    fn method(&self, _game: &Game, chosen: Method) -> Method {
        chosen
    }

    fn hints_are_shortest(&self, _game: &Game, chosen: bool) -> bool {
        chosen
    }

    /// What a hint says in place of a slide, given the moves made and left, and whether no way is shorter.
    fn hint(&self, _scene: &Scene<'_>, _left: usize, _is_shortest: bool) -> Option<Message> {
        None
    }

    /// Follows every input, while it is on show.
    fn settle(&mut self, _scene: &Scene<'_>, _in_sight: bool, _out: &mut Output) {}

    /// Gives the game that the action begins, if it begins one.
    fn act(&self, _action: SessionAction, _scene: &Scene<'_>, _out: &mut Output) -> Option<Record> {
        None
    }

    /// Follows the move that wins it.
    fn win(&self, _scene: &Scene<'_>, _out: &mut Output) {}

    fn card(&self, scene: &Scene<'_>) -> Card {
        Card {
            onward: Some(onward::usual(scene)),
            ..Card::rated(scene, None, None)
        }
    }

    /// The headline of a game that is lost, and what follows it.
    fn loss(&self, _scene: &Scene<'_>) -> [Message; 2] {
        [m::TIME_IS_UP.into(), m::TIME_IS_UP_DETAIL.into()]
    }

    /// What its card and its share line tell beside its count and its time.
    fn figures(&self, record: &Record) -> Option<Message> {
        run::splits_in_words(record)
    }

    /// Its par, if that is stored anywhere.
    fn stored_par(&self, record: &Record, _results: &Results) -> Option<Par> {
        record.par
    }

    /// Follows the search for a par that was not known.
    fn par_found(&self, _par: Par, _out: &mut Output) {}

    /// Its share line with nothing declared yet.
    fn share_line(&self, game: &Summary) -> ShareLine {
        ShareLine::other(game.size, "", Duration::from_millis(game.played_ms))
    }

    /// The words around the facts of its share line.
    fn heading(&self, game: &Summary, facts: Message) -> Message {
        m::ShareOther {
            size: game.size,
            goal: self.about(game.goal_name),
            facts,
        }
        .into()
    }

    /// What its link holds, with nothing declared yet, if it has one.
    fn score(&self, record: &Record, count: u32) -> Option<Score> {
        self.rules()
            .challenges
            .then(|| Score::new(record.puzzle.clone(), count))
    }

    /// The way to watch once it is won.
    fn to_watch(&self, _scene: &Scene<'_>) -> Option<Track> {
        None
    }

    /// What its finish earns.
    fn progress(&self, scene: &Scene<'_>) -> Progress {
        Progress {
            won: scene.record.is_own_finish(),
            ..Progress::default()
        }
    }

    /// Leaves the menus as they were for it.
    fn remember(&self, _record: &Record, _settings: &mut Settings) {}

    /// Another try at it.
    fn retry(&self, record: &Record, now: &Now) -> Record {
        record.retry(GameId(now.entropy), record.origin)
    }

    /// The game after it, unless something else comes next.
    fn next(&self, scene: &Scene<'_>, out: &mut Output) -> Option<Record> {
        out.act(Action::Begin(Start::Free(scene.context.settings.recipe)));
        None
    }
}

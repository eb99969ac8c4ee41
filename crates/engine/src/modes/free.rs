//! A random board from New game, at any size and to any goal, with or without a deadline.

use fifteen_core::scramble;
use fifteen_messages::{Phrase, m};

use super::card::Card;
use super::mode::Mode;
use super::onward;
use super::rules::Rules;
use super::scene::{Scene, deal};
use crate::actions::Action;
use crate::effects::Now;
use crate::model::{Origin, Recipe, Record, Settings, Slot};
use crate::output::Output;

pub(super) struct Free;

pub(super) fn begin(
    Recipe {
        difficulty,
        size,
        goal,
    }: Recipe,
    now: &Now,
    out: &mut Output,
) -> Option<Record> {
    let Some(board) = goal.board(size) else {
        out.refuse(m::NoSuchGoal {
            goal: goal.into(),
            size,
        });
        return None;
    };
    let puzzle = scramble(&board, now.entropy as u64);
    Some(Record {
        goal_name: Some(goal),
        difficulty,
        ..deal(Origin::Free, puzzle, now)
    })
}

impl Mode for Free {
    fn rules(&self) -> Rules {
        Rules {
            records: true,
            ..Rules::usual(Slot::named("free"))
        }
    }

    fn family(&self) -> Phrase {
        m::NEW_GAME
    }

    fn continue_label(&self, record: &Record) -> Option<Phrase> {
        record.finished.is_none().then_some(m::CONTINUE_GAME)
    }

    fn card(&self, scene: &Scene<'_>) -> Card {
        let again = onward::row(
            m::PLAY_AGAIN,
            self.listed(&scene.summary()),
            Action::PlayAgain,
            scene,
        );
        Card {
            onward: Some(again),
            ..Card::rated(scene, None, None)
        }
    }

    fn remember(&self, record: &Record, settings: &mut Settings) {
        if let Some(goal) = record.goal_name {
            settings.recipe = Recipe {
                difficulty: record.difficulty,
                size: record.puzzle.size(),
                goal,
            };
        }
    }

    fn next(&self, scene: &Scene<'_>, out: &mut Output) -> Option<Record> {
        let mut settings = *scene.context.settings;
        self.remember(scene.record, &mut settings);
        begin(settings.recipe, scene.context.now, out)
    }
}

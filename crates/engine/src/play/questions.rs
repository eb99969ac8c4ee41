//! The answers to the player's questions.

use fifteen_core::{Tile, Variant};
use fifteen_messages::{Message, m};

use super::on_show::OnShow;
use crate::actions::Question;
use crate::model::Par;
use crate::results::Context;
use crate::voice::names;

impl OnShow {
    pub(crate) fn answer(&self, question: Question, context: Context<'_>) -> Message {
        let (game, notation) = (self.attempt.game(), context.settings.notation);
        let (board, cursor) = (game.board(), self.cursor.cell());
        match question {
            _ if question.shows_tiles() && self.attempt.hides_tiles() => m::TILES_ARE_HIDDEN.into(),
            Question::Blank => m::BlankIsAt {
                cell: board.blank(),
            }
            .into(),
            Question::Position => self.sight().name(cursor),
            Question::Line => names::line(board, cursor.row, notation),
            Question::Column => names::column(board, cursor.column),
            Question::Board => names::board(board, notation),
            Question::Goal => self
                .goal_in_words(context)
                .then(names::board(game.start().goal(), notation)),
            Question::Selection => match self
                .cursor
                .selected()
                .and_then(|cell| Some((cell, board.tile_at(cell)?)))
            {
                Some((cell, tile)) => m::SelectionIs { tile, cell }.into(),
                None => m::NO_SELECTION.into(),
            },
            Question::TimeLeft => match self.attempt.time_left_ms() {
                Some(0) => Message::sentence(m::TIME_IS_UP),
                Some(ms) => m::TimeLeft {
                    duration: names::duration(ms.div_ceil(1_000)),
                }
                .into(),
                None => m::NO_DEADLINE.into(),
            },
            Question::TimePlayed => m::TimePlayed {
                duration: names::duration(self.attempt.played_ms() / 1_000),
            }
            .into(),
            Question::Count => Message::sentence(m::Moves {
                moves: self.attempt.count(),
            }),
            Question::Par => match self.par(context.results) {
                Some(par) => Message::sentences(
                    [explained(par, game.variant())]
                        .into_iter()
                        .chain(self.scene(context).stars_on_offer())
                        .chain(self.to_beat(context)),
                ),
                None if !self.attempt.rules().par => self.mode.task().unwrap_or(m::NO_PAR.into()),
                None => m::PAR_PENDING.into(),
            },
            Question::Step => (self.lesson.as_ref())
                .and_then(|lesson| lesson.describe(board))
                .unwrap_or(m::NO_LESSON.into()),
            Question::Where(number) => self.whereabouts(number),
        }
    }

    /// What to say when the game comes on show.
    pub(crate) fn introduction(&self, context: Context<'_>) -> Message {
        let size = self.attempt.record().puzzle.size();
        if let Some(place) = self.scene(context).place().filter(|_| self.has_followed) {
            return Message::sentence(Message::series([place, size.into()]));
        }
        let mut parts = vec![self.mode.name(self.attempt.record(), context.now.today())];
        if let Some(rival) = &self.rival {
            parts.extend([
                rival.task(self.par(context.results)),
                rival.declaration(context.results),
            ]);
        }
        if self.attempt.is_won() {
            parts.push(self.mode.card(&self.scene(context)).in_words());
        } else if self.attempt.is_lost() {
            let [headline, _] = self.mode.loss(&self.scene(context));
            parts.push(headline);
        } else {
            let picture = self
                .mode
                .picture(context.results)
                .map(|it| it.description().into());
            let scene = self.scene(context);
            parts.extend(self.badges(&scene));
            parts.extend(self.count_to_aim_for(&scene));
            parts.extend(self.to_beat(context).filter(|_| self.rival.is_none()));
            let has_count = self.attempt.rules().counted && !self.attempt.is_untouched();
            let count = has_count.then(|| self.answer(Question::Count, context));
            parts.extend(
                [
                    picture,
                    self.mode.tip(),
                    self.guidance(),
                    count,
                    self.warning(),
                ]
                .into_iter()
                .flatten(),
            );
        }
        Message::sentences(parts)
    }

    fn whereabouts(&self, number: u32) -> Message {
        let position = self.attempt.game().position();
        let (board, goal) = (position.board(), position.goal());
        let tile = u8::try_from(number).ok().and_then(Tile::new);
        match tile.and_then(|tile| Some((tile, board.find(tile)?, goal.find(tile)?))) {
            Some((tile, cell, home)) if cell == home => m::TileIsHome { tile, cell }.into(),
            Some((tile, cell, home)) => m::TileIsAt { tile, cell, home }.into(),
            None => m::NoSuchTile {
                number: number as usize,
                total: board.size().area() - 1,
            }
            .into(),
        }
    }
}

fn explained(par: Par, variant: Variant) -> Message {
    match par.proved {
        true if variant == Variant::FreeUndo => par.fact(),
        true => m::ParExplained { par: par.moves }.into(),
        false => par.fact().then(m::PAR_UNPROVED),
    }
}

/// The answer to the digits so far of a tile to ask after.
pub(crate) fn echo(typed: Option<String>) -> Message {
    match typed {
        None => m::CANCELLED.into(),
        Some(digits) if digits.is_empty() => m::WHICH_TILE.into(),
        Some(digits) => digits.into(),
    }
}

//! Taking up a challenge, on whichever game the player has at its board.

use std::cmp::Reverse;

use fifteen_core::{Dated, Score};
use fifteen_messages::{Message, m};

use super::games::Games;
use super::own_link::is_from;
use super::rival::outcome;
use crate::actions::{Action, Screen, Start};
use crate::effects::{Now, Query};
use crate::model::{Record, Summary};
use crate::modes;
use crate::output::Output;
use crate::results::{Context, precedence};
use crate::voice::names;

impl Games {
    pub(crate) fn take_up(challenge: Score, now: &Now, out: &mut Output) {
        let today = now.today();
        match challenge
            .dated()
            .map(Dated::date)
            .filter(|date| *date > today)
        {
            Some(date) if date.pred_opt() == Some(today) => {
                let duration = names::duration(now.minutes_to_next_day() as u64 * 60);
                out.answer = Some(
                    m::ChallengeOpensIn {
                        day: names::date(date, today),
                        duration,
                    }
                    .into(),
                );
            }
            Some(date) => {
                out.answer = Some(
                    m::ChallengeOpensOn {
                        day: names::date(date, today),
                    }
                    .into(),
                )
            }
            None => {
                // A race is its own answer: Friends has the time to beat.
                if let Some(Dated::Extra(date)) = challenge.dated().filter(|_| {
                    !modes::of(&modes::challenged(&challenge, now))
                        .rules()
                        .challenges
                }) {
                    return out.act(Action::Begin(Start::Extra(date)));
                }
                let query = Query::Board(challenge.puzzle().clone(), challenge.dated());
                out.read(query, move |games: &mut Self, stored, context, out| {
                    out.answer = games.answer(&challenge, &stored, context, out);
                    [Screen::Goal, Screen::More]
                        .into_iter()
                        .for_each(|sheet| out.act(Action::Close(sheet)));
                });
            }
        }
    }

    /// A game under way goes on, a finished one is compared, and otherwise one begins. Gives what the
    /// player must be told, beyond what the board will show.
    fn answer(
        &mut self,
        challenge: &Score,
        stored: &[Record],
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Message> {
        let (code, puzzle, open) = (
            challenge.code(),
            challenge.puzzle(),
            self.on_show.attempt().record(),
        );
        let can_answer = |game: &&Record| {
            let rules = modes::of(game).rules();
            let is_whole = rules.par || game.finished.is_some() && rules.in_history;
            game.puzzle == *puzzle
                && (game.origin.dated(), game.origin.variant())
                    == (challenge.dated(), challenge.variant())
                && rules.challenges
                && is_whole
                && rules.has_moves
                && !game.is_sighting()
        };
        let is_answered = |game: &Record| {
            game.finished.is_some() && challenge.answers() == Some(Summary::from(game).moves)
        };
        let rival_of = |game: &Record| game.rival.as_ref().and_then(|code| Score::find(code).ok());
        // It may have been stored in the other format, or whole.
        let has_this_rival = |game: &Record| {
            rival_of(game)
                .is_some_and(|rival| rival.code() == code || is_summed_up(&rival, challenge))
        };
        let rank = |game: &&Record| {
            (
                game.abandoned || !game.is_under_way(),
                game.finished.is_none(),
                !is_answered(game),
                Reverse(has_this_rival(game).then_some(game.attempt)),
                Reverse(game.finished.is_none().then_some(game.attempt)),
                precedence(&Summary::from(*game)),
            )
        };
        let games = stored
            .iter()
            .filter(|game| game.id != open.id)
            .chain([open]);
        let games: Vec<&Record> = games.filter(can_answer).collect();
        let mut game = match games.iter().copied().min_by_key(rank) {
            Some(own) => Record {
                abandoned: false,
                ..own.clone()
            },
            None => modes::challenged(challenge, context.now),
        };

        // A reply, which only format 1 has, is to whoever has the finish that it answers. To anyone else it is a plain challenge.
        // The result has both counts already, if it is of that finish.
        let is_a_reply = games.iter().any(|game| is_answered(game)) && !is_answered(&game);
        let mut own = games
            .iter()
            .copied()
            .chain(stored.iter().filter(|game| game.origin.is_a_result_alone()));
        let is_own = own.any(|game| is_from(challenge, game, context.results.friends()));
        if !is_own && !has_this_rival(&game) {
            game.rival = Some(code);
        }
        // To look at an old single is no reason to give up a run.
        if is_own
            && game.origin.event().is_some()
            && modes::waiting_in_speed(&self.records_in_play()).is_some()
        {
            return Some(m::OWN_LINK.into());
        }
        // A game that was on show already would not be introduced again.
        let was_on_show = game.id == open.id;
        self.begin(game, context, out);
        if was_on_show {
            out.say(self.on_show.introduction(context));
        }
        if is_own {
            return Some(m::OWN_LINK.into());
        }
        let (count, moves) = (
            challenge.answers().filter(|_| is_a_reply)? as usize,
            challenge.count() as usize,
        );
        Some(Message::from(m::ReplyCounts { count, moves }).then(outcome(count, moves)))
    }
}

/// Whether `short` is the same finish as `score`, without its moves.
fn is_summed_up(score: &Score, short: &Score) -> bool {
    score
        .solve()
        .is_some_and(|solve| short.clone().with_solve(solve.clone()) == *score)
        && short.solve().is_none()
}

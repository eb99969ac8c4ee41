//! What a finish is worth. Stars, the streak, records, drills, the card, Share and the link all ask here.

use fifteen_core::{Help, Score, ShareFact, ShareLine, Size, Variant};

use crate::model::{Origin, Par, Stars, Summary};

/// Of a game that is not finished, it is what a finish would now be held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// All that was seen of its board before it ended.
    pub help: Help,
    /// Whether its board had been solved before or, in an extra that is raced, tried before.
    pub replay: bool,
    /// Whether its board had been tried before.
    pub retry: bool,
    pub overtime: bool,
    /// Whether it began from a position that the player chose, in a game that they had seen to its end.
    pub practice: bool,
    /// Whether it is finished, and counts as the player's own for its day.
    pub is_own: bool,
    /// The most that it can earn, if it can be rated at all.
    pub most_stars: Option<usize>,
    /// It has none until it is finished and its par is known.
    pub stars: Option<Stars>,
}

impl Standing {
    pub fn of(game: &Summary) -> Self {
        let (help, moves, practice) = (
            game.help,
            game.moves as usize,
            game.origin == Origin::Practice,
        );
        let most_stars = Some(most_stars(help)).filter(|_| !practice);
        let par = game.par.filter(|_| game.finished.is_some() && !practice);
        let stars = par.map(|par| {
            stars(
                moves,
                help,
                par,
                par.limits(game.size, game.origin.variant()),
            )
        });
        Self {
            help,
            replay: game.replay
                || game.attempt > 1 && game.origin.is_raced() && game.origin.dated().is_some(),
            retry: game.attempt > 1,
            overtime: game.overtime,
            practice,
            is_own: game.is_own_finish(),
            most_stars,
            stars,
        }
    }

    /// What a friend's finish earns.
    pub(crate) fn stars_of_daily(count: u32, help: Help, par: u32) -> usize {
        let par = Par::proved(par);
        stars(
            count as usize,
            help,
            par,
            par.limits(Size::FIFTEEN, Variant::Usual),
        )
        .count
    }

    /// Whether it is an unaided first try at a board never solved, as a record must be.
    pub(crate) fn is_clean(self) -> bool {
        self.help.is_none() && !self.replay && !self.retry && !self.practice
    }

    /// All that it must declare, in the order of the share line.
    pub(crate) fn facts(self) -> Vec<ShareFact> {
        let others = [
            self.replay.then_some(ShareFact::Replay),
            self.overtime.then_some(ShareFact::Overtime),
            self.practice.then_some(ShareFact::Practice),
        ];
        self.help
            .facts()
            .into_iter()
            .chain(others.into_iter().flatten())
            .collect()
    }

    pub(crate) fn declare_in_line(self, line: ShareLine) -> ShareLine {
        line.help(self.help)
            .replay(self.replay)
            .out_of_time(self.overtime)
            .practice(self.practice)
    }

    /// To a friend, practice is a replay: the sender had seen its position solved.
    pub(crate) fn declare_in_link(self, link: Score) -> Score {
        link.with_help(self.help)
            .with_replay(self.replay || self.practice)
            .with_overtime(self.overtime)
    }
}

fn most_stars(help: Help) -> usize {
    match help {
        Help { solution: true, .. } => 0,
        _ if help.is_none() => Stars::MOST,
        _ => 2,
    }
}

fn stars(moves: usize, help: Help, par: Par, limits: [usize; 2]) -> Stars {
    let within = limits.into_iter().filter(|limit| moves <= *limit);
    Stars {
        count: most_stars(help).min(1 + within.count()),
        perfect: par.proved && moves == par.moves && help.is_none(),
    }
}

/// Of a board's finishes, the least is its result: the player's own before one whose solution was
/// shown, a replay after either, and otherwise the earliest.
pub(crate) fn precedence(game: &Summary) -> impl Ord + use<> {
    (
        !Standing::of(game).is_own,
        game.replay,
        game.finished,
        game.id,
    )
}

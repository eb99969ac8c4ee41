//! The coach's stages and figures.

use fifteen_core::{Board, Direction, Game, Puzzle, Tile};
use fifteen_tutor::message::{Cause, Habit};
use fifteen_tutor::{
    Coaching, Method, Scorecard, Span, Stage, StageReport, Tutor, coach, lesson_length,
    lesson_moves,
};

use crate::boards::{game, named_goals, ordered, puzzle, seeded, taught};
use crate::breadth_first::{Search, after, all_tiles};
use crate::learner::{classes, stumble};

fn cost(habits: &[Habit]) -> usize {
    habits.iter().map(|habit| habit.moves).sum()
}

/// The tiles of every stage up to the last of a stretch, and the arrangement that they go to.
fn due(stage: &StageReport, start: &Puzzle, method: Method) -> (Vec<Tile>, Board) {
    let (Span::One { stage: last } | Span::Two { last, .. } | Span::Several { last, .. }) =
        stage.span;
    let built = Tutor::new(start, method).homes().clone();
    let (rows, columns) = match (last, method) {
        (Stage::Row(row), Method::Fringe) => (row, row - 1),
        (Stage::Row(row), _) => (row, 0),
        (Stage::Column(column), Method::Fringe) => (column.min(start.size().height() - 2), column),
        (Stage::Column(column), _) => (start.size().height() - 2, column),
        _ => return (all_tiles(&built), start.goal().clone()),
    };
    let tiles = built
        .tiles()
        .filter(|(cell, _)| cell.row < rows || cell.column < columns);
    (tiles.map(|(_, tile)| tile).collect(), built)
}

/// Holds each stage of at most so many moves to a plain search, and counts them.
fn assert_shortest(start: &Puzzle, method: Method, seed: u64, deepest: usize) -> usize {
    let coaching = coach(&stumble(start, method, seed, |_, _, _| ()), method, || {
        false
    });
    let walks = Tutor::new(start, method).homes() != start.goal();
    let mut checked = 0;
    for stage in &coaching.stages {
        assert!(stage.shortest, "{stage:?}");
        let (tiles, homes) = due(stage, start, method);
        let before_walk = format!("{:?}", stage.span).contains("LastThree");
        if (tiles.len() > 4 && stage.best.len() > deepest) || (walks && before_walk) {
            continue;
        }
        let is_done = |board: &Board| {
            board == start.goal() || tiles.iter().all(|&it| board.find(it) == homes.find(it))
        };
        let watched = &if walks {
            all_tiles(&homes)
        } else {
            tiles.clone()
        };
        let routes = Search {
            watched,
            locked: &[],
        }
        .routes(&stage.board, is_done);
        assert_eq!(stage.best.len(), routes[0].len(), "{method:?}: {stage:?}");
        assert!(is_done(&after(&stage.board, &stage.best)), "{stage:?}");
        checked += 1;
    }
    checked
}

#[test]
fn the_shortest_stage_equals_a_plain_breadth_first_search() {
    let boards = seeded(ordered(4, 4), 4).chain(seeded(ordered(3, 3), 12));
    let methods = [Method::Rows, Method::Fringe].into_iter().cycle();
    let check = |((start, method), seed)| assert_shortest(&start, method, seed, 15);
    let checked: usize = boards.zip(methods).zip(0..).map(check).sum();
    assert!(checked >= 40, "{checked}");
}

#[test]
fn the_shortest_stage_may_go_straight_to_a_goal_that_has_a_final_walk() {
    let goals = ["0 1/2 3/4 5", "0 1 2/3 4 5", "1 0 2 3/4 5 6 7"];
    let boards = goals
        .into_iter()
        .flat_map(|goal| seeded(goal.parse().unwrap(), 25));
    let scrambled = boards.filter(|it| Tutor::new(it, Method::Rows).homes() != it.goal());
    let check = |(start, seed)| assert_shortest(&start, Method::Rows, seed, usize::MAX);
    let checked: usize = scrambled.zip(0..).map(check).sum();
    assert!(checked >= 40, "{checked}");
}

fn assert_agrees(coaching: &Coaching, game: &Game, method: Method) {
    let (slides, start) = (game.slides(), game.start());
    let context = || format!("{method:?} on {start:?}: {coaching:?}");
    let (mut from, mut tutor) = (0, 0);
    for stage in &coaching.stages {
        assert_eq!(
            (stage.from, &stage.board),
            (from, &after(start.board(), &slides[..from]))
        );
        assert!(slides[from..].starts_with(&stage.played) && !stage.played.is_empty());
        from += stage.played.len();
        let position = Puzzle::new(stage.board.clone(), start.goal().clone()).unwrap();
        assert!(
            taught(&position, method).starts_with(&stage.tutor),
            "{}",
            context()
        );
        assert!(stage.best.len() <= stage.tutor.len(), "{}", context());
        assert!(stage.finished || (from == slides.len() && !game.is_solved()));
        let needed = if stage.finished { stage.best.len() } else { 0 };
        assert!(
            cost(&stage.habits) + needed <= stage.played.len(),
            "{}",
            context()
        );
        tutor += stage.tutor.len() as isize + stage.head_start;
    }
    assert_eq!(
        (from, coaching.tutor_moves),
        (slides.len(), taught(start, method).len())
    );
    assert!(!game.is_solved() || tutor == coaching.tutor_moves as isize);

    let in_stages: usize = coaching.stages.iter().map(|it| cost(&it.habits)).sum();
    assert_eq!(cost(&coaching.habits), in_stages);
    assert!(coaching.habits.is_sorted_by(|a, b| a.moves >= b.moves));
    assert!(
        coaching
            .moments
            .is_sorted_by(|a, b| a.habit.moves >= b.habit.moves)
    );
    assert!(coaching.moments.len() <= 3 && coaching.moments.is_empty() == (in_stages == 0));
    for moment in &coaching.moments {
        assert_eq!(moment.board, after(start.board(), &slides[..moment.from]));
        assert!(slides[moment.from..].starts_with(&moment.played));
        assert_ne!(
            after(&moment.board, &moment.better) == moment.board,
            !moment.better.is_empty()
        );
        assert!(
            moment.habit.moves + moment.better.len() <= moment.played.len(),
            "{}",
            context()
        );
    }
}

#[test]
fn the_figures_agree_and_causes_claim_no_more_than_was_spent() {
    for (puzzle, method, seed) in classes().step_by(4) {
        let whole = stumble(&puzzle, method, seed, |_, _, _| ());
        let part = game(
            &puzzle,
            &whole.slides()[..whole.count() * (seed as usize % 5) / 5],
        );
        for game in [whole, part] {
            // The smallest boards are searched too.
            let coaching = coach(&game, method, || puzzle.size().area() > 12);
            assert_agrees(&coaching, &game, method);
        }
    }
}

const SCRAMBLED: &str = "14 10 9 2/7 1 13 8/11 12 0 3/4 5 6 15";

fn stages(puzzle: &Puzzle, moves: &[Direction]) -> Vec<StageReport> {
    coach(&game(puzzle, moves), Method::Rows, || true).stages
}

fn names(stages: &[StageReport]) -> Vec<String> {
    stages.iter().map(|stage| stage.span.english()).collect()
}

#[test]
fn a_game_that_followed_the_lesson_matches_it_in_every_stage() {
    let puzzles = seeded(ordered(4, 4), 50).chain(seeded(ordered(3, 3), 300));
    for puzzle in puzzles.chain(named_goals(1)) {
        for &method in Method::ALL {
            let coaching = coach(&game(&puzzle, &taught(&puzzle, method)), method, || true);
            let level = coaching.stages.iter().all(|it| it.played == it.tutor);
            assert!(level, "{puzzle:?}: {coaching:?}");
        }
    }
}

#[test]
fn wasted_moves_count_against_the_stage_in_hand() {
    let puzzle = puzzle(SCRAMBLED);
    let mut moves = taught(&puzzle, Method::Rows);
    let from = stages(&puzzle, &moves)[1].from;
    moves.splice(from..from, [moves[from], moves[from].opposite()].repeat(10));

    let stages = stages(&puzzle, &moves);
    assert_eq!(
        names(&stages),
        [
            "Top row",
            "Second row",
            "First column",
            "Second column",
            "Last three"
        ]
    );
    let wasted = stages.iter().map(|it| it.played.len() - it.tutor.len());
    assert_eq!(Vec::from_iter(wasted), [0, 20, 0, 0, 0]);
}

#[test]
fn stages_that_one_slide_finishes_share_a_stretch() {
    let puzzle = puzzle("1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12");
    assert_eq!(
        names(&stages(&puzzle, &[Direction::Up; 2])),
        ["Second row to second column", "Last three"]
    );
}

#[test]
fn an_unfinished_game_is_coached_as_far_as_it_went() {
    let puzzle = puzzle(SCRAMBLED);
    assert_eq!(stages(&puzzle, &[]), []);
    let begun = stages(&puzzle, &taught(&puzzle, Method::Rows)[..3]);
    assert_eq!(names(&begun), ["Top row"]);
    assert!(!begun[0].finished);
}

#[test]
fn a_stopped_search_is_flagged_unproved_and_changes_no_advice() {
    let puzzle = seeded(ordered(4, 4), 1).next().unwrap();
    let game = stumble(&puzzle, Method::Rows, 0, |_, _, _| ());
    let whole = coach(&game, Method::Rows, || false);
    for limit in [1, 2, 20] {
        let mut asked = 0;
        let stopped = coach(&game, Method::Rows, || {
            asked += 1;
            asked >= limit
        });
        assert_eq!(asked, limit);
        assert_agrees(&stopped, &game, Method::Rows);
        assert_eq!(
            (&stopped.habits, &stopped.moments),
            (&whole.habits, &whole.moments)
        );
        assert!(stopped.stages.iter().any(|stage| !stage.shortest));
        for (stopped, whole) in stopped.stages.iter().zip(&whole.stages) {
            assert!(!stopped.shortest || stopped.best.len() == whole.best.len());
        }
    }
}

#[test]
fn a_large_board_gets_a_shorter_way_than_the_tutors_and_no_false_proof() {
    let puzzle = seeded(ordered(6, 6), 1).next().unwrap();
    let game = game(&puzzle, &taught(&puzzle, Method::Rows));
    let coaching = coach(&game, Method::Rows, || false);
    let top = &coaching.stages[0];
    assert!(top.best.len() < top.tutor.len() && !top.shortest, "{top:?}");
    assert_eq!(
        after(&top.board, &top.best).numbers()[..6],
        [1, 2, 3, 4, 5, 6]
    );
    assert!(coaching.stages.last().unwrap().shortest);
}

#[test]
fn a_very_long_game_is_coached() {
    let puzzle = puzzle(SCRAMBLED);
    let mut moves = [Direction::Up, Direction::Down].repeat(50_000);
    moves.extend(taught(&puzzle, Method::Rows));
    let habits = coach(&game(&puzzle, &moves), Method::Rows, || true).habits;
    let (cause, moves) = (Cause::TakenBack, 100_000);
    assert_eq!(habits, [Habit { cause, moves }]);
    assert_eq!(
        habits[0].english(),
        "Slides that you took straight back cost 100000 moves."
    );
}

#[test]
fn coaching_is_read_back_as_it_was_saved() {
    let puzzle = seeded(ordered(3, 3), 1).next().unwrap();
    let game = stumble(&puzzle, Method::Fringe, 1, |_, _, _| ());
    let coaching = coach(&game, Method::Fringe, || false);
    assert!(!coaching.moments.is_empty());
    let saved = serde_json::to_string(&coaching).unwrap();
    assert_eq!(serde_json::from_str::<Coaching>(&saved).unwrap(), coaching);
}

#[test]
fn a_scorecard_has_the_coachs_figures_however_it_is_fed() {
    for (seed, start) in (0..).zip(named_goals(1)) {
        for &method in Method::ALL {
            let whole = stumble(&start, method, seed, |_, _, _| ());
            let mut so_far = Game::new(whole.start().clone());
            let mut card = Scorecard::of(&so_far, method);
            for &slide in whole.slides().iter() {
                so_far.slide(slide).unwrap();
                card.follow(&so_far);
            }
            let figures = card.moves().enumerate().filter(|(_, moves)| *moves > 0);
            let figures =
                Vec::from_iter(figures.map(|(at, moves)| (moves, card.tutor(at).unwrap())));
            let coaching = coach(&whole, method, || true);
            let stages = coaching
                .stages
                .iter()
                .map(|it| (it.played.len(), it.tutor.len()));
            assert_eq!(figures, Vec::from_iter(stages), "{start:?}, {method:?}");
            assert!(card.moves().eq(Scorecard::of(&whole, method).moves()));
            assert_eq!(lesson_length(whole.start(), method), coaching.tutor_moves);
            assert_eq!(
                *lesson_moves(whole.start(), method),
                *taught(whole.start(), method)
            );
        }
    }
}

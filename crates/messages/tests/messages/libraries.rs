//! The libraries' own English is what the English messages say.

use std::time::Duration;

use fifteen_core::{
    Board, Direction, Game, Help, NamedGoal, Notation, ShareLine, Size, check,
    read_board_or_scramble, scramble,
};
use fifteen_messages::{Language, Message, Words, advice, goal_description, m};
use fifteen_tutor::{Method, Tutor, coach};

/// The libraries give a clause where the app gives a sentence.
#[track_caller]
fn assert_same_words(message: impl Into<Message>, english: &str) {
    let bare = |text: &str| text[..1].to_uppercase() + text[1..].trim_end_matches('.');
    assert_eq!(bare(&message.into().to_string()), bare(english));
}

fn sizes() -> [Size; 5] {
    ["2x2", "3x3", "4x4", "3x5", "6x4"].map(|size| size.parse().unwrap())
}

#[test]
fn every_step_of_a_lesson_with_slips_and_its_coaching() {
    let goals = sizes()
        .into_iter()
        .flat_map(|size| NamedGoal::all().filter_map(move |goal| goal.board(size)));
    for (seed, goal) in (0_u64..).zip(goals) {
        let method = [Method::Rows, Method::Corners, Method::Fringe][seed as usize % 3];
        let notation = [Notation::Letters, Notation::Numbers][seed as usize % 2];
        let words = Words::new(Language::ENGLISH, notation);
        let mut game = Game::new(scramble(&goal, seed));
        let mut tutor = Tutor::new(game.start(), method);
        let mut chance = seed;
        while let Some(step) = tutor.step(notation).filter(|_| game.count() < 400) {
            let in_english = step.messages.sentences.iter().take(2).cloned();
            assert_eq!(words.say(Message::sentences(in_english)), step.say);
            assert_eq!(words.say(step.messages.stage), step.stage);
            assert_eq!(words.say(step.messages.topic), step.topic);
            chance = chance
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            let slip = Direction::ALL.get((chance >> 59) as usize);
            let direction = *slip.unwrap_or(&step.moves[0]);
            if game.slide(direction).is_ok() {
                tutor.follow(direction);
            }
        }
        let coaching = coach(&game, method, || true);
        for habit in coaching.habits {
            assert_eq!(words.say(habit), habit.english());
        }
        for stage in coaching.stages {
            assert_eq!(words.say(stage.span), stage.span.english());
        }
    }
}

#[test]
fn every_goal() {
    for goal in NamedGoal::all() {
        assert_eq!(Message::from(goal).to_string(), goal.title());
        assert_eq!(goal_description(goal).to_string(), goal.description());
    }
}

#[test]
fn every_verdict() {
    for size in sizes() {
        let goals: Vec<Board> = NamedGoal::all()
            .filter_map(|goal| goal.board(size))
            .collect();
        for (board, goal) in goals
            .iter()
            .flat_map(|board| goals.iter().map(move |goal| (board, goal)))
        {
            let verdict = check(board, goal).unwrap();
            assert_eq!(Message::from(verdict.finding).to_string(), verdict.summary);
            assert_eq!(
                advice(&verdict).map(|advice| advice.to_string()),
                verdict.advice
            );
            let reasons = verdict
                .reasons
                .into_iter()
                .map(|reason| Message::from(reason).to_string());
            assert_eq!(Vec::from_iter(reasons), verdict.working);
        }
    }
}

#[test]
fn every_note_and_refusal_of_the_reader() {
    let forms = concat!(
        include_str!("../../../core/tests/fixtures/board_forms.jsonl"),
        include_str!("../../../core/tests/fixtures/board_forms_missed.jsonl"),
        include_str!("../../../core/tests/fixtures/inputs_missed.jsonl"),
    );
    let text = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["text"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let more = [
        "",
        "1 2/3",
        "1 1/2 0",
        "1 2/3 x",
        "_ 1/2 .",
        "1 2/3 9",
        "U9",
        "UL0",
        "down, rihgt, down",
        "1 2 3 4 0",
    ];
    for text in forms.lines().map(text).chain(more.map(str::to_owned)) {
        for size in [None, Some(Size::FIFTEEN)] {
            match read_board_or_scramble(&text, size, None) {
                Ok(reading) => (reading.noted.into_iter().zip(reading.notes))
                    .for_each(|(note, english)| assert_same_words(note, &english)),
                Err(error) => assert_same_words(error.clone(), &error.to_string()),
            }
        }
    }
}

#[test]
fn every_share_line() {
    let (date, size) = ("2026-12-25".parse().unwrap(), "3x5".parse().unwrap());
    for choices in 0..512 {
        let is = |choice: u32| choices >> choice & 1 == 1;
        let line = match is(0) {
            true => ShareLine::daily(date),
            false => ShareLine::other(size, "bottom up", Duration::from_millis(67_050)),
        };
        let mut help = Help::default();
        (help.hints, help.tutor, help.solution) = (choices % 3, is(1), is(2));
        let line = line
            .par(is(3).then_some(42))
            .help(help)
            .replay(is(4))
            .practice(is(5))
            .out_of_time(is(6));
        let line = if is(7) {
            line.solved(if is(8) { 1 } else { 1_234 })
        } else {
            line
        };
        let facts = Message::series(line.facts());
        let message = match is(0) {
            true => Message::from(m::ShareDaily { date, facts }),
            false => m::ShareOther {
                size,
                goal: NamedGoal::BottomUp.into(),
                facts,
            }
            .into(),
        };
        assert_eq!(message.to_string(), line.to_string());
    }
}

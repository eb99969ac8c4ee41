//! `fifteen teach`.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fifteen_core::{Board, Moves, Notation, Tile};
use fifteen_messages::{Language, Message, Words, m};
use fifteen_tutor::message::Slide;
use fifteen_tutor::{Method, lesson};
use serde::Serialize;

use crate::answer::Answer;
use crate::batch;
use crate::input::{Input, Question};
use crate::method::Way;
use crate::output::Output;
use crate::refusal::{Refusal, Stop};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// The method to teach
    #[arg(long, value_enum, default_value_t = Way::Rows)]
    method: Way,
    /// The language of the lesson. All but English are model-made
    #[arg(long, default_value = "en", value_parser = languages())]
    language: Language,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag))
        .try_map(|tag| tag.parse::<Language>())
}

#[derive(Serialize)]
struct Lesson {
    board: Board,
    goal: Board,
    length: usize,
    steps: Vec<Step>,
    #[serde(skip)]
    words: Words,
}

#[derive(Serialize)]
struct Step {
    stage: String,
    say: String,
    moves: Moves,
    locked: Vec<Tile>,
}

impl Answer for Lesson {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut board, words) = (self.board.clone(), self.words);
        draw(out, &board, &[])?;
        if self.steps.is_empty() {
            return writeln!(out, "\n{}", words.say(m::VERDICT_SOLVED));
        }
        writeln!(out, "\n{}", words.say(m::PRINTED_KEY))?;
        let mut stage = "";
        for (number, step) in (1..).zip(&self.steps) {
            if stage != step.stage {
                stage = &step.stage;
                writeln!(out, "\n{stage}\n{}", "-".repeat(stage.chars().count()))?;
            }
            let slide = |&direction| {
                Some(Slide {
                    tile: board.slide(direction)?,
                    direction,
                })
            };
            let (slides, text) = (
                Message::series(step.moves.iter().filter_map(slide)),
                step.moves.to_string(),
            );
            writeln!(out, "\n{number}. {}", step.say)?;
            writeln!(out, "   {}\n", words.say(m::PrintedSlides { slides, text }))?;
            draw(out, &board, &step.locked)?;
        }
        writeln!(
            out,
            "\n{}",
            words.say(Message::sentence(m::FactSolved { moves: self.length }))
        )
    }
}

/// The board with the names of its rows and columns, which the lesson's sentences use.
fn draw(out: &mut dyn Write, board: &Board, locked: &[Tile]) -> io::Result<()> {
    let width = board.size().width();
    let columns: String = (1..=width).map(|column| format!("{column:>4} ")).collect();
    writeln!(out, "     {}", columns.trim_end())?;
    let mut line = String::new();
    for cell in board.size().cells() {
        let text = match board.tile_at(cell) {
            Some(tile) if locked.contains(&tile) => format!("[{tile}]"),
            Some(tile) => format!("{tile} "),
            None => ". ".to_owned(),
        };
        line += &format!("{text:>5}");
        if cell.column + 1 == width {
            writeln!(
                out,
                "   {} {}",
                Notation::Letters.line(cell.row),
                line.trim_end()
            )?;
            line.clear();
        }
    }
    Ok(())
}

fn answer(question: &Question, method: Method, words: Words) -> Result<Lesson, Refusal> {
    let steps: Vec<_> = lesson(&question.puzzle()?, method, Notation::Letters)
        .into_iter()
        .map(|step| Step {
            stage: words.say(step.messages.stage),
            // As in the tutor's own English. A third would only give a slide, and those are listed.
            say: words.say(Message::sentences(
                step.messages.sentences.into_iter().take(2),
            )),
            moves: step.moves,
            locked: step.locked,
        })
        .collect();
    Ok(Lesson {
        board: question.board.clone(),
        goal: question.goal.clone(),
        length: steps.iter().map(|step| step.moves.len()).sum(),
        steps,
        words,
    })
}

pub(crate) fn run(
    Args {
        input,
        method,
        language,
    }: Args,
    output: &mut Output,
) -> Result<(), Stop> {
    let words = Words::new(language, Notation::Letters);
    let answer = move |question: &Question| answer(question, method.method(), words);
    if input.batch {
        return batch::run(input, None, answer, output);
    }
    let reply = input.only_question(output)?.reply(answer);
    Ok(output.reply(&reply, None)?)
}

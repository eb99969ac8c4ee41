//! A session of Speed as a table, for the system's own spreadsheet. It holds no text of the player's.

use fifteen_messages::Preferences;

use crate::model::{Event, Record, Summary};

const HEADINGS: &str = "number,started,size,result,seconds,moves,moves_a_second,scramble,solution,pushes,mode,looking_seconds,splits";
/// Between the boards of a run.
const GAP: &str = " | ";

/// One line for each solve, in the order given. Each comes as the records of its boards.
pub(crate) fn session_csv(solves: &[Vec<&Record>], system: Preferences) -> String {
    let separator = if system.has_semicolons { ";" } else { "," };
    let mark = if system.has_decimal_comma { ',' } else { '.' };
    // A spreadsheet may be set to split at commas as well. It still reads these as numbers.
    let quoted = |field: String| match field.contains(',') {
        true => format!("\"{field}\""),
        false => field,
    };
    let mut table = HEADINGS.replace(',', separator) + "\r\n";
    for (number, boards) in (1..).zip(solves) {
        if let Some(fields) = fields(number, boards, mark) {
            table += &(fields.map(quoted).join(separator) + "\r\n");
        }
    }
    table
}

fn fields(number: usize, boards: &[&Record], mark: char) -> Option<[String; 13]> {
    let thousandths = |number: u64| format!("{}{mark}{:03}", number / 1_000, number % 1_000);
    let each = |text: &dyn Fn(&Record) -> String| {
        Vec::from_iter(boards.iter().map(|board| text(board))).join(GAP)
    };
    let solve = Summary::from(*boards.last()?);
    let ms = solve.finished.map(|_| solve.played_ms);
    let rate = ms.and_then(|ms| (u64::from(solve.moves) * 1_000_000 + ms / 2).checked_div(ms));
    let (mode, looked_ms) = match solve.origin.event()? {
        Event::Single => ("single".to_owned(), None),
        Event::Relay => ("relay".to_owned(), None),
        Event::Marathon(boards) => (format!("marathon of {boards}"), None),
        Event::Blindfold => ("blindfold".to_owned(), Some(solve.looked_ms)),
    };
    let [seconds, rate, looking] =
        [ms, rate, looked_ms].map(|it| it.map(thousandths).unwrap_or_default());
    Some([
        number.to_string(),
        solve.started.map(|at| at.to_rfc3339()).unwrap_or_default(),
        solve.size.to_string(),
        ms.map_or("unfinished", |_| "solved").to_owned(),
        seconds,
        solve.moves.to_string(),
        rate,
        each(&|board| board.puzzle.board().to_string()),
        each(&|board| {
            board
                .game()
                .map(|game| game.slides().to_string())
                .unwrap_or_default()
        }),
        solve.pushes.to_string(),
        mode,
        looking,
        match boards.len() {
            1 => String::new(),
            _ => each(&|board| thousandths(board.played_ms)),
        },
    ])
}

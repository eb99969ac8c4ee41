use chrono::{Datelike, NaiveDate};
use fifteen_core::{Dated, Extra, ExtraKind, NamedGoal, Score, Variant};

#[test]
fn a_years_extras_never_change() {
    let rows = Vec::from_iter(include_str!("fixtures/extra.tsv").lines().skip(1));
    assert_eq!(rows.len(), 365);
    for row in rows {
        let (date, pinned) = row.split_once('\t').unwrap();
        let extra = Extra::of(date.parse().unwrap());
        let boards = Vec::from_iter(extra.puzzles.iter().map(|it| it.board().to_string()));
        let par = extra.par.map_or("-".to_owned(), |par| par.to_string());
        let fields = [
            extra.goal.name(),
            &par,
            extra.picture.unwrap_or("-"),
            &boards.join(" | "),
        ];
        assert_eq!(fields.join("\t"), pinned, "{date}");
    }
}

#[test]
fn each_day_of_the_week_has_its_own_kind_in_any_year() {
    use ExtraKind::{Blindfold, FewestMoves, Plain, Relay};
    let week = [
        (Plain, "3x3", true, 0..=0),
        (FewestMoves, "4x4", false, 12..=16),
        (Blindfold, "3x2", false, 0..=0),
        (FewestMoves, "3x3", false, 8..=12),
        (Plain, "4x4", true, 0..=0),
        (Plain, "5x5", false, 0..=0),
        (Relay, "4x4 3x3 2x2", false, 0..=0),
    ];
    let years = NaiveDate::from_ymd_opt(2026, 1, 1)
        .unwrap()
        .iter_days()
        .take(3_653);
    for date in years.chain([NaiveDate::MIN, NaiveDate::MAX]) {
        let (extra, day) = (
            Extra::of(date),
            date.weekday().num_days_from_monday() as usize,
        );
        let (kind, sizes, has_other_goal, pars) = week[day].clone();
        let own = Vec::from_iter(extra.puzzles.iter().map(|it| it.size().to_string())).join(" ");
        assert_eq!(
            (extra.kind, &*own, extra.picture.is_some()),
            (kind, sizes, day == 3)
        );
        assert!(pars.contains(&extra.par.unwrap_or(0)), "{date}");
        for puzzle in &extra.puzzles {
            let is_rows = NamedGoal::Rows.board(puzzle.size()).as_ref() == Some(puzzle.goal());
            assert!(!puzzle.is_solved() && is_rows != has_other_goal, "{date}");
        }
    }
}

#[test]
fn its_link_holds_its_date_and_any_time_and_is_no_dailys() {
    let date = "2027-01-10".parse().unwrap();
    let sent = Score::extra(date, 212, Some(std::time::Duration::from_millis(95_250)));
    let received = Score::find(&sent.link(None)).unwrap();
    assert_eq!(
        (received.dated(), received.date()),
        (Some(Dated::Extra(date)), None)
    );
    assert!(received == sent && sent.code().len() <= 24);

    let fewest = Score::fewest_moves(sent.puzzle().clone(), 50);
    assert_eq!(
        Score::find(&fewest.code()).unwrap().variant(),
        Variant::FreeUndo
    );
}

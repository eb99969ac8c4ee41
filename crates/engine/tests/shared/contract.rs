//! What every store must do. It runs on SQLite, on IndexedDB, and on the engine's tests' own store.

use fifteen_engine::effects::{Change, Export, Query};
use fifteen_engine::storage::{History, PHOTO, Read, Row, Store, Write};
use fifteen_engine::{Record, Settings, Theme};

use crate::samples;

/// `open` must give the same store each time, as a new launch would find it. Returns the rules that
/// held, and panics at one that does not.
pub(crate) async fn check<S: Store>(mut open: impl AsyncFnMut() -> S) -> Vec<String> {
    let mut held = Vec::new();
    macro_rules! rules {
        ($($rule:ident),+) => {$(
            open().await.clear().await.unwrap();
            $rule(&mut open).await;
            held.push(stringify!($rule).to_owned());
        )+};
    }
    rules!(
        a_commit_outlives_the_store_that_made_it,
        writes_are_made_in_order_and_replace_what_has_their_name,
        summaries_are_found_by_board_with_both_ends_included,
        a_long_history_is_read_whole_and_written_with_progress,
        clearing_leaves_nothing_and_the_store_works_on,
        a_history_opens_merges_and_exports_as_it_was_saved,
        a_game_that_cannot_be_read_is_kept_and_reported
    );
    held
}

fn game(id: &str, board: &str, text: &str) -> Write {
    Write::Game(Row {
        id: id.into(),
        board: board.into(),
        summary: format!("of {text}"),
        record: text.into(),
    })
}

fn document(name: &str, text: &str) -> Write {
    Write::Document {
        name: name.into(),
        text: text.into(),
    }
}

async fn commit(store: &mut impl Store, writes: &[Write]) {
    store.commit(writes, &mut |_| {}).await.unwrap();
}

async fn read(store: &mut impl Store, what: Read<'_>) -> Vec<String> {
    let texts = store.read(what).await.unwrap().into_iter();
    let mut lines: Vec<String> = texts
        .map(|(name, text)| format!("{name}: {text}"))
        .collect();
    lines.sort();
    lines
}

async fn a_commit_outlives_the_store_that_made_it<S: Store>(open: &mut impl AsyncFnMut() -> S) {
    let text = "'\"; ünï 十五\n";
    commit(
        &mut open().await,
        &[game("a", "b", text), document("settings", text)],
    )
    .await;
    let store = &mut open().await;
    assert_eq!(read(store, Read::AllRecords).await, [format!("a: {text}")]);
    assert_eq!(
        read(store, Read::AllSummaries).await,
        [format!("a: of {text}")]
    );
    assert_eq!(
        read(store, Read::Documents).await,
        [format!("settings: {text}")]
    );
}

async fn writes_are_made_in_order_and_replace_what_has_their_name<S: Store>(
    open: &mut impl AsyncFnMut() -> S,
) {
    let store = &mut open().await;
    commit(
        store,
        &[
            game("a", "1", "old"),
            game("b", "1", "gone"),
            document("d", "old"),
        ],
    )
    .await;
    let forget = |id: &str| Write::Forget(id.into());
    commit(
        store,
        &[
            forget("a"),
            game("a", "2", "new"),
            forget("b"),
            forget("never"),
            document("d", "new"),
        ],
    )
    .await;
    let ids = ["never", "b", "a"].map(String::from);
    assert_eq!(read(store, Read::Records(&ids)).await, ["a: new"]);
    assert_eq!(read(store, Read::Summaries("1", "1")).await, [""; 0]);
    assert_eq!(read(store, Read::AllSummaries).await, ["a: of new"]);
    assert_eq!(read(store, Read::Documents).await, ["d: new"]);
}

async fn summaries_are_found_by_board_with_both_ends_included<S: Store>(
    open: &mut impl AsyncFnMut() -> S,
) {
    let store = &mut open().await;
    let boards = [
        "",
        "2026-12-24",
        "2026-12-25",
        "2026-12-25",
        "2026-12-26",
        "b1234",
    ];
    let games: Vec<Write> = (0..)
        .zip(boards)
        .map(|(id, board)| game(&format!("{id}"), board, "it"))
        .collect();
    commit(store, &games).await;
    assert_eq!(
        read(store, Read::Summaries("2026-12-25", "2026-12-26")).await,
        ["2: of it", "3: of it", "4: of it"]
    );
    assert_eq!(read(store, Read::Summaries("0", ":")).await.len(), 4);
}

async fn a_long_history_is_read_whole_and_written_with_progress<S: Store>(
    open: &mut impl AsyncFnMut() -> S,
) {
    let store = &mut open().await;
    let ids: Vec<String> = (10_000..15_000).map(|id: u32| id.to_string()).collect();
    let games: Vec<Write> = ids.iter().map(|id| game(id, "b", "it")).collect();
    let mut reports = Vec::new();
    store
        .commit(&games, &mut |made| reports.push(made))
        .await
        .unwrap();
    assert!(
        reports.is_sorted() && reports.last() == Some(&ids.len()),
        "{reports:?}"
    );
    let records: Vec<String> = ids.iter().map(|id| format!("{id}: it")).collect();
    assert!(read(store, Read::AllRecords).await == records);
    assert!(read(store, Read::Records(&ids)).await == records);
    assert_eq!(read(store, Read::AllSummaries).await.len(), ids.len());
}

async fn clearing_leaves_nothing_and_the_store_works_on<S: Store>(
    open: &mut impl AsyncFnMut() -> S,
) {
    let mut store = open().await;
    commit(
        &mut store,
        &[
            game("a", "b", "old"),
            document("d", "old"),
            document(PHOTO, "old"),
        ],
    )
    .await;
    assert_eq!(
        read(&mut store, Read::Documents).await,
        ["d: old", "photo: old"]
    );
    assert_eq!(store.clear().await, Ok(None));
    for what in [Read::AllRecords, Read::AllSummaries, Read::Documents] {
        assert_eq!(read(&mut store, what).await, [""; 0]);
    }
    commit(&mut store, &[game("c", "b", "new")]).await;
    drop(store);
    assert_eq!(read(&mut open().await, Read::AllRecords).await, ["c: new"]);
}

async fn a_history_opens_merges_and_exports_as_it_was_saved<S: Store>(
    open: &mut impl AsyncFnMut() -> S,
) {
    let today = "2026-12-25".parse().unwrap();
    let (daily, free) = (samples::daily(today), samples::free(1));
    let settings = Settings {
        theme: Theme::Dark,
        ..Settings::default()
    };
    let changes = vec![
        daily.clone().into(),
        samples::cut(&free, 9).into(),
        Change::Settings(settings),
        Change::Par(today, 42),
    ];
    History::new(open().await).save(changes).await.unwrap();

    let mut history = History::new(open().await);
    let stored = history.start_up(today).await;
    assert_eq!((stored.settings, stored.pars[&today]), (settings, 42));
    assert_eq!(
        (stored.dailies, stored.games),
        (vec![(&daily).into()], vec![daily.clone()])
    );
    let incoming = vec![daily.clone(), free.clone(), samples::free(2)];
    let tally = history
        .merge(
            Export {
                games: incoming.clone(),
                ..Export::default()
            },
            None,
            &mut |_| {},
        )
        .await
        .unwrap();
    assert_eq!((tally.already_here, tally.updated, tally.added), (1, 1, 1));
    assert_eq!(history.attempts(Query::Game(free.id)).await, [free]);
    let games: Vec<Record> = history.everything().await.unwrap().0.games;
    assert!(games.len() == 3 && incoming.iter().all(|game| games.contains(game)));
    assert_eq!(history.take_troubles(), []);
}

async fn a_game_that_cannot_be_read_is_kept_and_reported<S: Store>(
    open: &mut impl AsyncFnMut() -> S,
) {
    let mut history = History::new(open().await);
    let writes = [
        game("a", "2026-12-25", "{\"id\": 7}"),
        document("settings", "{\"theme\": \"sepia\", \"rate\": 9}"),
    ];
    commit(history.store(), &writes).await;
    let stored = history.start_up("2026-12-25".parse().unwrap()).await;
    assert_eq!(
        (stored.settings.theme, stored.settings.rate),
        (Theme::System, 9.into())
    );
    assert_eq!(history.take_troubles().len(), 1);
    history.save(vec![samples::free(1).into()]).await.unwrap();
    let (export, unreadable) = history.everything().await.unwrap();
    assert_eq!(
        (export.games.len(), unreadable),
        (1, vec!["{\"id\": 7}".to_owned()])
    );
}

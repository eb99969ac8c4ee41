//! A visit to every screen, in any language.

use fifteen_core::{Board, Cell, NamedGoal, Size, Tile};
use fifteen_e2e::{App, wait_until};
use fifteen_engine::Difficulty;
use fifteen_messages::{Message, goal_description, m};

use crate::boards::{challenge_of, solution, today, tutors_way};

pub(crate) struct Tour<'a> {
    pub(crate) app: &'a App,
    /// How the app words a message.
    pub(crate) say: &'a dyn Fn(Message) -> String,
    /// Gives what is wrong with the screen of this name.
    pub(crate) look: &'a dyn Fn(&str) -> Vec<String>,
}

impl Tour<'_> {
    /// Opens each screen in turn, from a fresh daily, and fails with all that is wrong with them.
    pub(crate) fn go(&self) {
        let mut faults = Vec::new();
        let mut look = |screen: &str| {
            self.app.wait_for_stillness();
            let found = (self.look)(screen).into_iter().take(3);
            faults.extend(found.map(|fault| format!("{screen}: {fault}")));
        };
        self.daily(&mut look);
        self.pages(&mut look);
        self.solve_a_board(&mut look);
        self.guide_me(&mut look);
        self.pictures(&mut look);
        self.practice_and_speed(&mut look);
        self.modes(&mut look);
        // Last, since the search for its par keeps a core busy for seconds.
        self.new_game(&mut look);
        assert_eq!(faults, [""; 0]);
    }

    fn click(&self, control: impl Into<Message>) {
        self.app.click(&(self.say)(control.into()));
    }

    fn click_for(&self, control: impl Into<Message>, selector: &str, words: impl Into<Message>) {
        self.click(control);
        self.app.wait_for_text(selector, &(self.say)(words.into()));
    }

    fn daily(&self, look: &mut dyn FnMut(&str)) {
        let app = self.app;
        look("daily");
        self.click_for(m::WARM_UP, ".tip", m::WARM_UP_SLIDE);
        look("warm-up");
        self.click(m::MENU);
        self.click(m::DAILY_PUZZLE);
        self.click_for(
            m::HINT,
            "#hint",
            m::HintPurpose {
                tile: Tile::new(1).unwrap(),
            },
        );
        look("hint");
        self.click_for(m::MORE, ".sheet", m::RESTART);
        look("more");
        self.click_for(m::SOLUTION, "#question", m::CONFIRM_SOLUTION_COST);
        look("confirm");
        self.click(m::KEEP_PLAYING);
        self.click_for(m::TEACH_ME, "#step", 1_usize);
        look("tutor");
        self.click(m::STOP);
        self.click(m::MORE);
        self.click(m::QUESTIONS);
        self.click_for(
            m::ASK_BOARD,
            "#caption",
            Message::series([14_usize, 5, 15, 1]),
        );
        look("questions");
        app.keys("Escape");
        app.wait_until_gone("[role=menu]");
        app.slide(&"UD".repeat(13));
        app.slide(&solution(today()));
        app.wait_for_text("#result", &(self.say)(m::FactSolved { moves: 68 }.into()));
        app.wait_for_text("#result", &(self.say)(m::FactPar { par: 42 }.into()));
        look("solved");
        self.click(m::TRY_FOR_FEWER);
        app.wait_for_text("#par", "42");
        look("day");
        self.click(m::UNDO_RESTART);
        self.click_for(
            m::REVIEW,
            "#distances",
            m::DistanceAt {
                number: 0,
                distance: 42,
            },
        );
        app.wait_for_text("#advice", &(self.say)(m::ADVICE.into()));
        look("review");
        self.click(m::COLUMN_YOU);
        self.click_for(m::PAUSE, "main", m::PLAY);
        look("watch");
        self.click_for(m::BACK, "h1", m::REVIEW);
        self.click(m::BACK);
    }

    fn pages(&self, look: &mut dyn FnMut(&str)) {
        self.click_for(m::MENU, "h1", m::APP_NAME);
        look("menu");
        for (item, name) in [
            (m::HOW_TO_PLAY, "guide"),
            (m::KEYS, "keys"),
            (m::SETTINGS, "settings"),
        ] {
            self.click_for(item, "h1", item);
            look(name);
            if item == m::SETTINGS {
                self.click_for(m::LANGUAGE, "h1", m::LANGUAGE);
                look("language");
                self.click(m::BACK);
                self.click_for(m::REMINDER, "h1", m::REMINDER);
                look("reminder");
                self.click(m::BACK);
                self.click_for(m::ABOUT, "main", m::ABOUT_NO_NOTICES);
                self.click_for(m::PRIVACY_TITLE, "#privacy", m::PRIVACY_DELETING);
                look("about");
                self.click_for(m::BACK, "h1", m::SETTINGS);
            }
            self.click(m::BACK);
        }

        self.click_for(m::HISTORY, "h1", m::HISTORY);
        for (tab, words, name) in [
            (m::TAB_DAYS, Message::from(m::OPEN_THIS_DAY), "days"),
            (m::TAB_GAMES, m::Moves { moves: 68 }.into(), "games"),
            (m::RECORDS, m::NO_RECORDS.into(), "records"),
        ] {
            self.click_for(tab, ".page-body", words);
            look(name);
        }
        self.click_for(m::YOUR_DATA, ".page-body", m::EXPORT_DESCRIPTION);
        look("data");
        self.click_for(m::DELETE, "#question", m::CONFIRM_ERASE_COST);
        look("delete");
        self.app.keys("Escape Escape Escape");
    }

    fn solve_a_board(&self, look: &mut dyn FnMut(&str)) {
        self.click_for(m::SOLVE_A_BOARD, "label", m::ENTRY_LABEL);
        look("entry");
        self.click(m::LAY_OUT);
        self.click(m::NEXT);
        self.click_for(
            m::CellWithNothing {
                cell: Cell::new(1, 1),
            },
            "#placing",
            2_usize,
        );
        look("layout");
        self.click(m::CANCEL);
        self.click(m::ENTRY_LABEL);
        self.app.type_text("1 2 3 4/5 6 7 8/9 10 11 12/0 13 15 14");
        self.click_for(
            m::READ_BOARD,
            "#verdict",
            m::ReasonInversions {
                count: 1,
                even: false,
            },
        );
        look("unsolvable");
        let [tile, other_tile] = [14, 15].map(|number| Tile::new(number).unwrap());
        self.click_for(
            m::SwapTiles { tile, other_tile },
            ".notice",
            m::TilesSwapped { tile, other_tile },
        );
        self.click_for(m::SOLVE, "#solution", m::FoundShortest { moves: 3 });
        // Focus scrolls the page as it comes, which would take a button from under a click.
        wait_until("focus on the move", || self.app.shows("#move:focus"));
        look("solution");
        self.click_for(
            m::COMPARE_SEARCHES,
            ".searches li:last-child",
            m::Moves { moves: 3 },
        );
        look("comparison");
        self.app.keys("Escape Escape Escape");
    }

    fn guide_me(&self, look: &mut dyn FnMut(&str)) {
        let (app, say) = (self.app, self.say);
        self.click(m::SOLVE_A_BOARD);
        app.give_file(&say(m::FROM_A_PICTURE.into()), &crate::guide_me::castle());
        app.wait_for_text("#verdict", &say(m::CheckShortest { moves: 6 }.into()));
        look("check");
        self.click_for(m::ADD_FINISHED_PICTURE, "h1", m::FINISHED_PICTURE);
        look("finished-picture");
        self.click(m::BACK);
        self.click_for(
            m::GUIDE_ME,
            "h1",
            m::GuideMeMove {
                number: 1,
                total: 6,
            },
        );
        look("guide-me");
        self.click_for(m::GUIDE_OPTIONS, "h1", m::GUIDE_OPTIONS);
        look("guide-options");
        self.click(m::BACK);
        self.click_for(m::I_AM_LOST, ".beside", m::LOST_ADVICE);
        look("lost");
        app.keys("Escape Escape");
        self.click_for(m::CROP_AGAIN, "#scan-status", m::SCAN_ADVICE);
        look("corners");
        app.keys("Escape Escape");
    }

    fn pictures(&self, look: &mut dyn FnMut(&str)) {
        self.click_for(m::PICTURE_PUZZLE, "h1", m::PICTURE_PUZZLE);
        look("pictures");
        self.click_for(m::YOUR_OWN_PHOTO, "main", m::PHOTO_STAYS);
        look("photo");
        self.click(m::BACK);
        self.click_for(m::PLAY_BOARD, "h1", m::PICTURE_LIGHTHOUSE);
        self.app.keys("h");
        look("picture");
        self.follow_hints();
        look("picture-won");
    }

    fn follow_hints(&self) {
        while !self.app.shows("#result") {
            self.app.keys("h");
            wait_until("a hint", || self.app.shows(".tile.pointed"));
            self.app.wait_for_stillness();
            self.app
                .drag(&[self.app.rects(".tile.pointed")[0].centre()]);
            self.app.wait_until_gone(".tile.pointed");
        }
    }

    fn practice_and_speed(&self, look: &mut dyn FnMut(&str)) {
        self.click(m::MENU);
        self.click_for(m::PRACTICE, "h1", m::PRACTICE);
        look("practice");
        self.click_for(m::SKILL_ROW, "h1", m::SKILL_ROW);
        look("drill");
        self.click(m::MENU);
        self.click_for(m::PASTE_A_CHALLENGE, "label", m::PASTE_CHALLENGE_LABEL);
        let link = challenge_of("ULU");
        self.app.type_text(&link);
        self.app.wait_for_text("#pasted", &link);
        look("paste");
        self.click_for(m::OPEN_PASTED, "h1", m::BeatMoves { moves: 3 });
        self.app.slide("U");
        look("challenge");
        self.app.slide("LU");
        self.app
            .wait_for_text("#result", &(self.say)(m::A_TIE.into()));
        look("challenge-won");

        self.click(m::MENU);
        self.click_for(m::SPEED, ".averages", m::BEST);
        look("speed");
        self.app.slide(&tutors_way(self.board()).to_string());
        self.app
            .wait_for_text("#result", &(self.say)(m::SHARE.into()));
        look("speed-won");
        self.click(m::MORE);
        self.click_for(m::SPEED_SETTINGS, "h1", m::SPEED_SETTINGS);
        look("speed-settings");
        self.click_for(m::SPEED_KEYS, "h1", m::SPEED_KEYS);
        look("speed-keys");
        self.click_for(m::BACK, "h1", m::SPEED_SETTINGS);
        self.click(m::BACK);
        self.click(m::MENU);
    }

    /// In any language, a cell's name has its place and then the number of its tile.
    fn board(&self) -> Board {
        let tiles = r"return shown('[role=gridcell] button')
            .map(it => Number(it.getAttribute('aria-label').match(/\d+/g)[1] ?? 0))";
        let tiles: Vec<u8> = self.app.script(tiles, &[]);
        let side = tiles.len().isqrt();
        Board::new(Size::new(side, side).unwrap(), &tiles).unwrap()
    }

    fn modes(&self, look: &mut dyn FnMut(&str)) {
        let (app, say) = (self.app, self.say);
        self.click_for(m::SPEED, ".averages", m::BEST);
        self.click_for(
            m::SESSION,
            "#summary",
            m::SessionSolved {
                number: 1,
                total: 1,
            },
        );
        look("session");
        self.click_for(m::SESSIONS, "#summary", m::SESSIONS_ADVICE);
        look("sessions");
        app.keys("Escape Escape");
        self.click_for(m::SMALLER, ".ways", Size::new(3, 3).unwrap());
        self.click_for(m::SPEED_MODE, "h1", m::SPEED_MODE);
        look("speed-modes");
        self.click(m::RELAY);
        for number in [1, 2] {
            app.wait_for_text(".split", &say(m::BoardOfTotal { number, total: 2 }.into()));
            look(&format!("relay-{number}"));
            app.slide(&tutors_way(self.board()).to_string());
        }
        app.wait_for_text("#result", &say(m::SHARE.into()));
        look("relay-won");
        self.click_for(m::REVIEW, "h1", m::SPLITS);
        look("splits");
        self.click(m::BACK);
        self.click(m::MORE);
        self.click_for(m::BESTS, "#summary", m::BESTS_ADVICE);
        look("bests");
        self.click(m::BACK);
        self.click(m::SPEED_MODE);
        self.click_for(
            m::BLINDFOLD,
            ".ways",
            Message::series([Message::from(Size::new(3, 3).unwrap()), m::BLINDFOLD.into()]),
        );
        app.slide(&tutors_way(self.board())[0].letter().to_string());
        app.wait_for_text(".toolbar", &say(m::DONE.into()));
        look("blindfold");
        self.click_for(m::DONE, "#lost", m::NOT_SOLVED);
        look("blindfold-missed");
        self.click(m::MENU);
        self.click(m::PRACTICE);
        self.click_for(m::FEWEST, "h1", m::FEWEST);
        look("fewest-setup");
        self.click_for(m::PLAY_BOARD, ".tip", m::FEWEST_ADVICE);
        self.click_for(m::HINT, "#hint", m::PAR_IN_REACH);
        look("fewest");
        self.click(m::MENU);
        self.click_for(m::TODAYS_EXTRA, "h1", m::TODAYS_EXTRA);
        look("extra");
        self.click(m::MENU);
    }

    fn new_game(&self, look: &mut dyn FnMut(&str)) {
        self.click_for(m::NEW_GAME, "h1", m::DIFFICULTY);
        look("difficulty");
        self.click_for(Difficulty::Hard.title(), "h1", m::BOARD);
        look("sizes");
        self.click_for(m::OTHER, "h1", m::OTHER_SIZE);
        look("other-size");
        self.click(m::BACK);
        self.click_for(Size::new(5, 5).unwrap(), "h1", m::GAME_TYPE);
        look("goals");
        self.click_for(
            Message::sentence(NamedGoal::Spiral),
            "#clock",
            Message::text("45:00"),
        );
        look("timed");
        self.click(m::MORE);
        self.click_for(m::GOAL, "#goal", goal_description(NamedGoal::Spiral));
        look("goal");
        self.click(m::HIDE_GOAL);
        self.click(m::MORE);
        self.click(m::SOLUTION);
        self.click_for(m::PAUSE, "#playback", m::PLAY);
        look("playback");
    }
}

//! One module for each page.

mod about;
mod choices;
mod fewest;
mod friends;
mod game;
mod guide_me;
mod history;
mod how_to_play;
mod keys;
mod main_menu;
mod names;
mod new_game;
mod other_device;
mod paste;
mod pictures;
mod reminder;
mod review;
mod settings;
mod solve_a_board;
mod speed_keys;
mod table;
mod watch;

use fifteen_engine::Screen;
use fifteen_messages::m;
use leptos::prelude::*;

pub(crate) fn draw(screen: Screen) -> AnyView {
    let page = match screen {
        Screen::Board => Some(game::screen()),
        // The page under a sheet or a question draws it.
        Screen::Goal | Screen::Questions | Screen::More | Screen::Confirm(_) => None,
        Screen::MainMenu => Some(main_menu::screen()),
        Screen::Difficulty => Some(new_game::difficulty()),
        Screen::BoardSize(difficulty) => Some(new_game::board_size(difficulty)),
        Screen::OtherSize(difficulty) => Some(new_game::other_size(difficulty)),
        Screen::GameType(difficulty, size) => Some(new_game::game_type(difficulty, size)),
        Screen::Settings => Some(settings::screen()),
        Screen::Language => Some(settings::language()),
        Screen::Reminder => Some(reminder::screen()),
        Screen::TilePicture => Some(pictures::for_tiles()),
        Screen::Pictures => Some(choices::screen(m::PICTURE_PUZZLE, "gallery")),
        Screen::Photo => Some(pictures::photo()),
        Screen::Watch => watch::screen(),
        Screen::Practice => Some(choices::screen(m::PRACTICE, "")),
        Screen::Fewest => Some(fewest::screen()),
        Screen::SpeedModes => Some(choices::screen(m::SPEED_MODE, "")),
        Screen::Session | Screen::Sessions | Screen::Bests | Screen::Splits => table::screen(),
        Screen::SessionName => Some(names::session()),
        Screen::PasteChallenge => Some(paste::challenge()),
        Screen::PasteScramble => Some(paste::scramble()),
        Screen::SpeedSettings => Some(settings::speed()),
        Screen::SpeedKeys => Some(speed_keys::screen()),
        Screen::About => Some(about::screen()),
        Screen::Keys => Some(keys::screen()),
        Screen::HowToPlay => Some(how_to_play::screen()),
        Screen::Review(_) => review::screen(),
        Screen::SolveABoard => solve_a_board::entry(),
        Screen::LayoutSize => Some(solve_a_board::layout_size()),
        Screen::Layout(size) => solve_a_board::layout(size),
        Screen::BoardAsRead => solve_a_board::reading(),
        Screen::GoalOfBoard(size) => Some(solve_a_board::goal(size)),
        Screen::Comparison => solve_a_board::comparison(),
        Screen::Scan => Some(solve_a_board::scan()),
        Screen::FinishedPicture => Some(solve_a_board::finished_picture()),
        Screen::CheckScan => solve_a_board::check(),
        Screen::GuideMe => guide_me::screen(),
        Screen::GuideOptions => Some(settings::guide_me()),
        Screen::Friends => friends::screen(),
        Screen::Friend => friends::friend(),
        Screen::FriendName => names::friend(),
        Screen::YourName => Some(names::own()),
        Screen::OtherDevice => other_device::screen(),
        Screen::Install => other_device::install(),
        Screen::History => history::screen(),
        Screen::YourData => Some(history::data()),
    };
    page.into_any()
}

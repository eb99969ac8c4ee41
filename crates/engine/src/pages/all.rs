//! Every page with state, as one type.

use serde::{Deserialize, Serialize};

use super::history::{
    Calendar, CalendarAction, CalendarPage, GamesList, GamesPage, Pending, Statistics,
    StatisticsPage,
};
use super::page::{Around, Memory, Next, Page};
use super::review::{ReviewAction, ReviewPage, ReviewView};
use super::screen::Screen;
use super::solve_a_board::{SolveAction, SolvePage, SolveView};
use super::watch::{WatchAction, WatchPage, WatchView};
use crate::effects::Reply;
use crate::model::GameId;
use crate::results::Context;

macro_rules! pages {
    ($($name:ident: $page:ty, $action:ty, $view:ty;)+) => {
        pub(super) enum AnyPage {
            $($name(Box<$page>),)+
        }

        /// It goes to the topmost page that takes it, and closes whatever is above that.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum PageAction {
            $($name($action),)+
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum PageView {
            $($name(Box<$view>),)+
        }

        impl Page for AnyPage {
            type Action = PageAction;
            type View = PageView;

            fn open(screen: Screen, around: &mut Around<'_>) -> Option<Self> {
                None$(.or_else(|| Some(Self::$name(<$page>::open(screen, around)?.into()))))+
            }

            fn takes(&self, action: &PageAction) -> bool {
                match (self, action) {
                    $((Self::$name(page), PageAction::$name(action)) => page.takes(action),)+
                    _ => false,
                }
            }

            fn apply(&mut self, action: PageAction, around: &mut Around<'_>) -> Option<Next<Self>> {
                match (self, action) {
                    $((Self::$name(page), PageAction::$name(action)) => {
                        Some(widen(page.apply(action, around)?, Self::$name))
                    })+
                    _ => None,
                }
            }

            fn hear(&mut self, news: &Reply, around: &mut Around<'_>) -> Option<Next<Self>> {
                match self {
                    $(Self::$name(page) => Some(widen(page.hear(news, around)?, Self::$name)),)+
                }
            }

            fn step_back(&mut self, around: &mut Around<'_>) -> bool {
                match self {
                    $(Self::$name(page) => page.step_back(around),)+
                }
            }

            fn listed_games(&self, context: Context<'_>) -> Vec<GameId> {
                match self {
                    $(Self::$name(page) => page.listed_games(context),)+
                }
            }

            fn moves_to_copy(&self) -> Option<String> {
                match self {
                    $(Self::$name(page) => page.moves_to_copy(),)+
                }
            }

            fn close(self, around: &mut Around<'_>) {
                match self {
                    $(Self::$name(page) => page.close(around),)+
                }
            }

            fn view(&self, context: Context<'_>, memory: &Memory) -> PageView {
                match self {
                    $(Self::$name(page) => PageView::$name(page.view(context, memory).into()),)+
                }
            }
        }
    };
}

pages! {
    Calendar: CalendarPage, CalendarAction, Calendar;
    Games: GamesPage, isize, Pending<GamesList>;
    Statistics: StatisticsPage, (), Statistics;
    Review: ReviewPage, ReviewAction, Option<ReviewView>;
    Solve: SolvePage, SolveAction, SolveView;
    Watch: WatchPage, WatchAction, Option<WatchView>;
}

fn widen<P>(next: Next<P>, any: fn(Box<P>) -> AnyPage) -> Next<AnyPage> {
    match next {
        Next::Open(screen, page) => Next::Open(screen, any(page.into())),
        Next::Go(screen) => Next::Go(screen),
        Next::Play(attempt) => Next::Play(attempt),
        Next::Close => Next::Close,
    }
}

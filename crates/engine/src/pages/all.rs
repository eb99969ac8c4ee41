//! Every page with state: how it opens, and its view.

use serde::{Deserialize, Serialize};

use super::friends::{FriendPage, FriendView, FriendsPage, FriendsView, NamingPage, NamingView};
use super::guide_me::{GuideMe, GuideMeView};
use super::history::{HistoryPage, HistoryView};
use super::other_device::{OtherDevice, OtherDeviceView};
use super::page::{Drafts, Opening, Page};
use super::review::{ReviewPage, ReviewView};
use super::solve_a_board::{
    Check, CheckView, Comparison, ComparisonView, Entry, EntryView, Layout, LayoutView, ReadView,
    Reading,
};
use super::tables::{TableLine, TablePage, TableView};
use super::watch::{WatchPage, WatchView};
use crate::actions::{Control, Screen};
use crate::output::Output;
use crate::results::Context;

pub(super) trait AnyPage: Page {
    fn any_view(&self, context: Context<'_>) -> PageView;
}

macro_rules! pages {
    ($($name:ident: $page:ty => $view:ty;)+) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum PageView {
            $($name(Box<$view>),)+
        }

        $(impl AnyPage for $page {
            fn any_view(&self, context: Context<'_>) -> PageView {
                PageView::$name(self.view(context).into())
            }
        })+
    };
}

pages! {
    History: HistoryPage => HistoryView;
    Friends: FriendsPage => FriendsView;
    Friend: FriendPage => FriendView;
    Naming: NamingPage => NamingView;
    OtherDevice: OtherDevice => OtherDeviceView;
    Review: ReviewPage => ReviewView;
    Watch: WatchPage => WatchView;
    Entry: Entry => EntryView;
    Layout: Layout => LayoutView;
    Read: Reading => ReadView;
    Comparison: Comparison => ComparisonView;
    Check: Check => CheckView;
    GuideMe: GuideMe => GuideMeView;
    Table: TablePage => TableView;
}

impl PageView {
    /// Those of its table, each of which can lead somewhere.
    pub(crate) fn lines(&self) -> &[TableLine] {
        match self {
            Self::Table(table) => &table.lines,
            _ => &[],
        }
    }

    /// Those of its controls that can need an offer.
    pub(crate) fn controls(&self) -> Vec<&Control> {
        match self {
            Self::Read(read) => read.copy.iter().collect(),
            Self::History(history) => history
                .lines()
                .iter()
                .flat_map(|line| &line.controls)
                .collect(),
            Self::Friends(friends) => friends.controls.iter().collect(),
            Self::OtherDevice(page) => page.controls.iter().collect(),
            Self::Table(table) => table.controls.iter().collect(),
            Self::Review(_)
            | Self::Friend(_)
            | Self::Naming(_)
            | Self::Watch(_)
            | Self::Entry(_)
            | Self::Layout(_)
            | Self::Check(_)
            | Self::GuideMe(_)
            | Self::Comparison(_) => Vec::new(),
        }
    }
}

impl Opening {
    pub(super) const fn screen(&self) -> Screen {
        match self {
            Self::Screen(screen) => *screen,
            Self::Review { game, .. } => Screen::Review(game.id),
            Self::Watch(_) => Screen::Watch,
            Self::Splits(_) => Screen::Splits,
            Self::BoardAsRead { .. } => Screen::BoardAsRead,
            Self::Comparison(_) => Screen::Comparison,
            Self::Check(..) => Screen::CheckScan,
            Self::GuideMe { .. } => Screen::GuideMe,
            Self::Friend(..) => Screen::Friend,
            Self::FriendName(..) => Screen::FriendName,
        }
    }

    /// The page's state, if it has any.
    pub(super) fn open(
        self,
        drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Box<dyn AnyPage>> {
        Some(match self {
            Self::Screen(Screen::History) => Box::new(HistoryPage::new(drafts, context, out)),
            Self::Screen(Screen::SolveABoard) => Box::new(Entry::new(drafts)),
            Self::Screen(Screen::Layout(size)) => Box::new(Layout::new(size, drafts)),
            Self::Screen(Screen::Friends) => Box::new(FriendsPage::new(context, out)),
            Self::Screen(Screen::OtherDevice | Screen::Install) => {
                Box::new(OtherDevice::new(context, out))
            }
            Self::Screen(Screen::Session) => Box::new(TablePage::session()),
            Self::Screen(Screen::Sessions) => Box::new(TablePage::sessions(out)),
            Self::Screen(Screen::Bests) => Box::new(TablePage::bests(out)),
            Self::Splits(run) => Box::new(TablePage::splits(&run)),
            Self::Screen(_) => return None,
            Self::Friend(who, date) => Box::new(FriendPage::new(who, date, context, out)),
            Self::FriendName(who, result) => Box::new(NamingPage::new(who, result, context)),
            Self::Review { game, seen, stage } => {
                Box::new(ReviewPage::new(*game, seen, stage, context, out)?)
            }
            Self::Watch(player) => Box::new(WatchPage::new(player, context)),
            Self::BoardAsRead {
                board,
                notes,
                laid_out,
            } => Box::new(Reading::new(board, notes, laid_out, drafts, context, out)),
            Self::Comparison(puzzle) => Box::new(Comparison::new(puzzle, out)),
            Self::Check(tiles, jpeg) => Box::new(Check::new(*tiles, jpeg, context, out)),
            Self::GuideMe {
                start,
                best,
                scan,
                goes_on,
            } => Box::new(GuideMe::new(start, best, scan, goes_on, context, out)),
        })
    }
}

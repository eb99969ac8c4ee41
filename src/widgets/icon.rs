//! Line icons on a 24-unit square.

use fifteen_engine::Icon;
use leptos::prelude::*;

pub(crate) fn draw(icon: Icon) -> AnyView {
    let path = match icon {
        Icon::Undo => "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
        Icon::Hint => "M9 17h6M10 21h4M9 17v-2.5a6.3 6.3 0 1 1 6 0V17",
        Icon::Teach => "M2 9l10-5 10 5-10 5zM6 11.5V17c3.5 3 8.5 3 12 0v-5.5",
        Icon::Share => "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
        Icon::Menu => "M4 6h16M4 12h16M4 18h16",
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Forward => "M9 5l7 7-7 7",
        Icon::Restart => "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
        Icon::Question => "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1",
        Icon::More => "M5 12h.1M12 12h.1M19 12h.1",
        Icon::Plus => "M12 5v14M5 12h14",
        Icon::Minus => "M5 12h14",
        Icon::Image => "M4 4h16v16H4zM4 17l5-5 4 4 3-3 4 4M15 8.5v.1",
        Icon::Sliders => "M4 8h16M4 16h16M15 5v6M9 13v6",
        Icon::Play => "M8 5l11 7-11 7z",
        Icon::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Icon::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
        Icon::Bolt => "M13 3 5 14h6l-1 7 8-11h-6z",
        Icon::Paste => "M8 5H5v16h14V5h-3M9 3h6v4H9z",
        Icon::Globe => "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
    };
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
    .into_any()
}

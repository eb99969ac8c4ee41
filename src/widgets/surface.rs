//! What lies over a board that is played: it turns taps and drags into actions, for any number of
//! fingers at once.

use fifteen_core::{Board, Cell, Tile};
use fifteen_engine::play::{Drag, HoverPath, Spot};
use fifteen_engine::{GameId, PlayAction};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

use super::marks::Marks;
use super::tiles::{Tiles, Tray};
use crate::dom;
use crate::link::Link;
use crate::reactive::memo;

/// How far a pointer travels before it is a swipe, in pixels.
const SWIPE_PX: f32 = 22.0;
/// A click this soon after a pointer lifted is that pointer's, and has been played already.
const ECHO_MS: f64 = 500.0;

/// A pointer that is back on the board within this has only overshot its edge.
const OVERSHOOT_MS: f64 = 400.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Feel {
    pub(crate) pushes_lines: bool,
    pub(crate) hovers: bool,
    /// Whether a finger hovers too.
    pub(crate) traces: bool,
    /// The game, if its board has just come under a pointer that has yet to take hold of it.
    pub(crate) awaits_grip: Option<GameId>,
}

#[derive(Default)]
struct Pointers {
    drags: Vec<(i32, Drag)>,
    trail: HoverPath,
    left_at: f64,
    /// The finger that is carrying the blank, as a hovering pointer does.
    tracing: Option<i32>,
    lifted_at: Option<f64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Surface {
    link: Link,
    board: Signal<Board>,
    on_play: Callback<PlayAction>,
    feel: Signal<Feel>,
    element: NodeRef<Div>,
    pointers: StoredValue<Pointers>,
    held: RwSignal<Vec<(Tile, Spot)>>,
}

impl Surface {
    pub(crate) fn new(
        board: Signal<Board>,
        feel: Signal<Feel>,
        on_play: Callback<PlayAction>,
    ) -> Self {
        // The finger that solved the last board may click as it lifts from this one.
        let lifted_at = feel.get_untracked().awaits_grip.map(|_| dom::clock_ms());
        Self {
            link: Link::get(),
            board,
            on_play,
            feel,
            element: NodeRef::new(),
            pointers: StoredValue::new(Pointers {
                lifted_at,
                ..Pointers::default()
            }),
            held: RwSignal::default(),
        }
    }

    /// `cells` are the board's buttons, which pass their clicks to [`click`](Self::click).
    pub(crate) fn draw(self, marks: Signal<Marks>, cells: AnyView) -> AnyView {
        let marks = memo(move || {
            let marks = marks.get();
            // The tiles of a locked board stay where they are.
            Marks {
                held: if marks.movable.is_empty() {
                    Vec::new()
                } else {
                    self.held.get()
                },
                ..marks
            }
        });
        view! {
            <Tray size=self.board.read_untracked().size()>
                <div class="surface" node_ref=self.element
                    on:pointerdown=move |event| self.down(&event)
                    on:pointermove=move |event| self.moved(&event)
                    on:pointerup=move |event| self.up(&event)
                    on:pointercancel=move |event| drop(self.release(&event))
                    on:pointerleave=move |event| self.leave(&event)
                    on:pointerenter=move |event| self.enter(&event)
                    on:mousedown=|event| event.prevent_default()
                >
                    <Tiles board=self.board marks />
                    {cells}
                </div>
            </Tray>
        }
        .into_any()
    }

    /// Assistive technology clicks with no pointer.
    pub(crate) fn click(self, cell: Cell, event: &MouseEvent) {
        let lifted_at = self.pointers.read_value().lifted_at;
        if event.detail() == 0
            || lifted_at.is_none_or(|lifted_at| event.time_stamp() - lifted_at > ECHO_MS)
        {
            self.on_play.run(PlayAction::Press(cell));
        }
    }

    fn down(self, event: &PointerEvent) {
        self.release(event);
        if let Some(grip) = self.grip() {
            self.on_play.run(grip);
        }
        if event.pointer_type() != "mouse" && self.feel.get_untracked().traces {
            let mut pointers = self.pointers.write_value();
            (pointers.tracing, pointers.trail) = (Some(event.pointer_id()), HoverPath::default());
            drop(pointers);
            return self.moved(event);
        }
        let drag = Drag::begin(
            &self.board.read_untracked(),
            self.spot(event).0,
            self.feel.get_untracked().pushes_lines,
        );
        // Where a mouse hovers, its button only suspends that.
        let suspends = self.feel.get_untracked().traces;
        if let Some(drag) = drag.filter(|_| event.button() == 0 && !suspends) {
            // Captured, so that a swipe can leave the board. It fails only for a pointer already gone.
            let _ = dom::target(event).map(|target| target.set_pointer_capture(event.pointer_id()));
            self.pointers
                .write_value()
                .drags
                .push((event.pointer_id(), drag));
        }
    }

    /// A page is told of a pointer once a frame, and a fast one has been through more cells than that.
    fn moved(self, event: &PointerEvent) {
        let mut samples: Vec<PointerEvent> =
            match js_sys::Reflect::has(event, &"getCoalescedEvents".into()) {
                Ok(true) => event
                    .get_coalesced_events()
                    .iter()
                    .map(JsCast::unchecked_into)
                    .collect(),
                _ => Vec::new(),
            };
        if samples.is_empty() {
            samples.push(event.clone());
        }
        for sample in samples {
            self.link.input_ms.set_value(sample.time_stamp());
            self.follow(event, self.spot(&sample).0)
                .into_iter()
                .for_each(|action| self.on_play.run(action));
        }
    }

    fn follow(self, event: &PointerEvent, spot: Spot) -> Vec<PlayAction> {
        let mut pointers = self.pointers.write_value();
        if let Some((_, drag)) = pointers
            .drags
            .iter_mut()
            .find(|(id, _)| *id == event.pointer_id())
        {
            let actions = drag.move_to(spot);
            self.held.set(drag.held());
            return actions;
        }
        let is_free = event.pointer_type() != "touch"
            && event.buttons() == 0
            && !event.ctrl_key()
            && !event.meta_key();
        if pointers.tracing == Some(event.pointer_id())
            || is_free && self.feel.get_untracked().hovers
        {
            let cells = pointers.trail.move_to(spot, &self.board.read_untracked());
            let blank = self.board.read_untracked().blank();
            let enter = |cell| {
                self.grip()
                    .filter(|_| cell == blank)
                    .unwrap_or(PlayAction::Hover(cell))
            };
            return cells.into_iter().map(enter).collect();
        }
        pointers.trail = HoverPath::default();
        Vec::new()
    }

    fn grip(self) -> Option<PlayAction> {
        self.feel.get_untracked().awaits_grip.map(PlayAction::Grip)
    }

    fn leave(self, event: &PointerEvent) {
        self.moved(event);
        self.pointers.write_value().left_at = event.time_stamp();
    }

    fn enter(self, event: &PointerEvent) {
        let mut pointers = self.pointers.write_value();
        if event.time_stamp() - pointers.left_at > OVERSHOOT_MS {
            pointers.trail = HoverPath::default();
        }
    }

    fn up(self, event: &PointerEvent) {
        self.pointers.update_value(|pointers| {
            pointers.lifted_at = Some(event.time_stamp());
            pointers.tracing.take_if(|id| *id == event.pointer_id());
        });
        if let Some(drag) = self.release(event) {
            let (spot, cell_px) = self.spot(event);
            drag.lift(spot, SWIPE_PX / cell_px)
                .into_iter()
                .for_each(|action| self.on_play.run(action));
        }
    }

    fn release(self, event: &PointerEvent) -> Option<Drag> {
        let drags = &mut self.pointers.write_value().drags;
        let at = drags.iter().position(|(id, _)| *id == event.pointer_id())?;
        self.held.set(Vec::new());
        Some(drags.remove(at).1)
    }

    /// With the side of a cell, in pixels.
    fn spot(self, event: &PointerEvent) -> (Spot, f32) {
        let grid = self
            .element
            .get_untracked()
            .and_then(|surface| surface.last_element_child());
        let Some(grid) = grid.map(|grid| grid.get_bounding_client_rect()) else {
            return (Spot::default(), SWIPE_PX);
        };
        let cell = grid.width() as f32 / f32::from(self.board.read_untracked().size().width());
        let along = |at: i32, start: f64| (at as f32 - start as f32) / cell;
        (
            Spot {
                x: along(event.client_x(), grid.left()),
                y: along(event.client_y(), grid.top()),
            },
            cell,
        )
    }
}

//! Your own photo: pick it, crop it, and play.

use fifteen_engine::{Action, Picture, Section};
use fifteen_messages::{Phrase, m};
use leptos::html::Canvas;
use leptos::prelude::*;
use web_sys::PointerEvent;

use crate::input::Pictures;
use crate::link::{Link, say};
use crate::photo::{Draft, MIDDLE};
use crate::reactive::{effect, memo};
use crate::widgets::button::Button;
use crate::widgets::page::Page;
use crate::widgets::tiles::whole_picture;
use crate::{dom, photo};

const SLIDERS: [Phrase; 3] = [m::PHOTO_ZOOM, m::PHOTO_ACROSS, m::PHOTO_DOWN];

pub(crate) fn screen() -> AnyView {
    let link = Link::get();
    let (draft, canvas) = (expect_context::<Draft>(), NodeRef::<Canvas>::new());
    let Draft {
        image,
        square,
        step: chosen,
    } = draft;
    let steps = StoredValue::new(link.peek(|view| view.choices.clone()));
    let next = steps
        .read_value()
        .iter()
        .position(|it| it.control.section == Section::Lead)
        .unwrap_or(0);
    let step = Signal::derive(move || chosen.get().unwrap_or(next));
    let about = move || Some(steps.read_value().get(step.get())?.detail.clone());
    let refuse = move || link.send(Action::Refuse(link.say(m::PHOTO_NOT_A_PICTURE.into())));
    effect(move || {
        if let (Some(square), Some(canvas), Some(image)) =
            (square.get(), canvas.get(), image.get_value())
            && photo::crop(&image, square, &canvas).is_err()
        {
            refuse();
        }
    });
    let pictures = Pictures::get();
    let play = move || {
        let cropped = square.get_untracked().and(canvas.get_untracked());
        let begin = steps
            .read_value()
            .get(step.get_untracked())
            .map(|it| it.control.action.clone());
        match (cropped.map(|canvas| photo::take(&canvas)), begin) {
            (Some(Ok(photo)), Some(Action::Begin(start))) => {
                link.send(Action::PlayPhoto(photo, start))
            }
            (None, Some(begin)) => link.send(begin),
            _ => refuse(),
        }
    };
    let discard = move || {
        draft.discard();
        link.narrate(m::CANCELLED);
        dom::focus_any(&["main .buttons button"]);
    };

    let set = move |which: usize, to: f64| {
        square.update(|square| {
            square
                .iter_mut()
                .for_each(|square| square[which] = to.clamp(0.0, 100.0))
        })
    };
    let value = move |which: usize| square.get().unwrap_or(MIDDLE)[which];
    let slider = move |which: usize| {
        view! {
            <label class="scrubber">
                {say(SLIDERS[which])}
                <input type="range" step="5" aria-label=say(SLIDERS[which]) prop:value=move || value(which)
                    aria-valuetext=move || link.say(m::NumberOfTotal { number: value(which) as usize, total: 100 }.into())
                    on:input=move |event| set(which, event_target_value(&event).parse::<u8>().unwrap_or(0).into())
                />
            </label>
        }
    };
    let finger = StoredValue::new([0; 2]);
    let pull = move |event: PointerEvent| {
        let now = [event.client_x(), event.client_y()];
        let before = std::mem::replace(&mut *finger.write_value(), now);
        for axis in (0..2).filter(|_| event.type_() == "pointermove" && event.buttons() == 1) {
            set(
                axis + 1,
                untrack(|| value(axis + 1)) - f64::from(now[axis] - before[axis]) / 2.0,
            );
        }
    };
    let has_crop = memo(move || square.get().is_some());
    let (is_kept, is_open) = (link.peek(|view| view.photo_id.is_some()), move || {
        has_crop.get()
    });
    view! {
        <Page title=m::YOUR_OWN_PHOTO class="photo">
            <div class="buttons unless-asking">
                <Button label=m::CHOOSE_PHOTO on_press=move || pictures.choose(false) />
                {move || is_open().then(|| view! { <Button label=m::CANCEL on_press=discard /> })}
                <Button kind="primary" label=m::PLAY_BOARD off=Signal::derive(move || !is_kept && !is_open()) on_press=play />
            </div>
            <label class="scrubber unless-asking" hidden=move || !is_kept && !is_open()>
                {about}
                <input type="range" max=steps.read_value().len().saturating_sub(1) aria-label=say(m::DIFFICULTY) aria-valuetext=about prop:value=step
                    on:input=move |event| chosen.set(event_target_value(&event).parse().ok())
                />
            </label>
            {move || (is_kept && !is_open()).then(|| whole_picture(Picture::Photo))}
            <div class="crop unless-asking" hidden=move || !is_open()>
                <canvas role="img" aria-label=say(m::PHOTO_CROP) node_ref=canvas on:pointerdown=pull on:pointermove=pull />
                {(0..SLIDERS.len()).map(slider).collect_view()}
            </div>
            <p class="muted">{say(m::PHOTO_STAYS)}</p>
        </Page>
    }
    .into_any()
}

//! The question that is being asked, over whichever page is on show.

use fifteen_engine::{Action, Confirmation, Screen};
use fifteen_messages::{Message, m};
use leptos::html::Section;
use leptos::prelude::*;

use super::button::Button;
use crate::dom;
use crate::link::{Link, say};
use crate::reactive::Memo;

/// It stays asked while its page is covered.
pub(crate) fn asked(link: Link) -> Memo<Option<Confirmation>> {
    let question = |(_, screen): &(_, Screen)| match screen {
        Screen::Confirm(question) => Some(*question),
        _ => None,
    };
    link.while_on_show(move |view| view.stack.on_show().iter().find_map(question))
}

#[component]
pub(crate) fn Question() -> impl IntoView {
    let link = Link::get();
    let asked = asked(link);
    (move || asked.get().map(|question| dialog(question, link))).into_any()
}

fn dialog(question: Confirmation, link: Link) -> AnyView {
    let card = NodeRef::<Section>::new();
    card.on_load(|card| {
        dom::focus_any(&["#question button"]);
        dom::show_top(&card);
    });
    let (no, yes) = question.answers();
    let about = link
        .peek(|view| view.stack.asked_about.clone())
        .map(Message::text);
    let cost = say(Message::sentences(
        about.into_iter().chain([question.cost().into()]),
    ));
    let (grave, brief) = (question.is_grave(), question.is_brief());
    view! {
        <section id="question" class="card" role="dialog" aria-labelledby="asked" aria-describedby="cost" node_ref=card>
            <div class="text">
                <h2 id="asked" class:unseen=brief>{say(question.title())}</h2>
                <p id="cost">{cost}</p>
            </div>
            <div class="buttons" class:stacked=!brief>
                <Button kind="primary" label=no on_press=link.sender(Action::Close(Screen::Confirm(question))) />
                {question.loses_games().then(|| view! { <Button label=m::EXPORT_FIRST on_press=link.sender(Action::Export) /> })}
                <Button kind=if grave { "grave" } else { "" } label=yes on_press=link.sender(Action::Agree) />
            </div>
        </section>
    }
    .into_any()
}

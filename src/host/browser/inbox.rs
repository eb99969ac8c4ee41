//! How everything else reaches the engine's task.

use std::cell::OnceCell;

use fifteen_engine::{Action, Reply, View};
use futures_channel::{mpsc, oneshot};
use web_sys::File;

pub(super) enum Message {
    Act(Vec<Action>, oneshot::Sender<View>),
    Reply(Box<Reply>),
    Dropped(File),
}

thread_local! {
    static INBOX: OnceCell<mpsc::UnboundedSender<Message>> = const { OnceCell::new() };
}

pub(super) fn open() -> mpsc::UnboundedReceiver<Message> {
    let (inbox, messages) = mpsc::unbounded();
    assert!(
        INBOX.with(|cell| cell.set(inbox).is_ok()),
        "the host is started once"
    );
    messages
}

pub(super) fn reply(reply: Reply) {
    send(Message::Reply(reply.into()));
}

pub(super) fn send(message: Message) {
    INBOX.with(|inbox| inbox.get().map(|inbox| inbox.unbounded_send(message)));
}

//! The daily reminder: notifications where the system can schedule them, and otherwise an entry for a calendar.

use chrono::{Datelike, FixedOffset, NaiveDateTime, Timelike};
use fifteen_messages::{Language, m};
use ics::properties::{
    Description, DtStart, Duration, RRule, Sequence, Summary, Transp, Trigger, URL,
};
use ics::{Alarm, Event, ICalendar, escape_text};

use crate::effects::{Effect, Reminders, Request, Task};
use crate::output::Output;
use crate::results::Context;

/// What the host was last asked to schedule.
#[derive(Debug, Default)]
pub(crate) struct Scheduled(Option<(Vec<NaiveDateTime>, FixedOffset, Language)>);

impl Scheduled {
    /// Keeps one notification for each day that is not solved. The first call clears an earlier launch's.
    pub(crate) fn follow(&mut self, context: Context<'_>, out: &mut Output) {
        if !context.platform.can_remind {
            return;
        }
        let is_wanted =
            |at: &NaiveDateTime| context.settings.reminder && !context.results.is_solved(at.date());
        let moments = Vec::from_iter(moments(context).take(Reminders::MOST).filter(is_wanted));
        let wanted = Some((
            moments.clone(),
            *context.now.wall.offset(),
            context.words().language(),
        ));
        if std::mem::replace(&mut self.0, wanted) != self.0 {
            let (title, text) = (context.say(m::APP_NAME), context.say(m::REMINDER_TEXT));
            out.ask(Request::Remind(Reminders {
                moments,
                title,
                text,
            }));
        }
    }
}

/// The player's time of day, from its next coming on.
fn moments(context: Context<'_>) -> impl Iterator<Item = NaiveDateTime> {
    let (now, time) = (
        context.now.wall.naive_local(),
        context.settings.reminder_time(),
    );
    now.date()
        .iter_days()
        .map(move |date| date.and_time(time))
        .filter(move |at| *at > now)
}

/// Its time has no zone, and so follows a traveller. Its id is fixed, so that a new one takes the place of the last.
pub(crate) fn save_calendar_entry(context: Context<'_>, out: &mut Output) {
    let (now, text) = (
        context.now.utc(),
        escape_text(context.say(m::REMINDER_TEXT)),
    );
    let mut event = Event::new("daily-fifteen-reminder", stamp(now.naive_utc()) + "Z");
    event.push(DtStart::new(stamp(
        moments(context).next().unwrap_or_default(),
    )));
    event.push(Duration::new("PT5M"));
    event.push(RRule::new("FREQ=DAILY"));
    event.push(Sequence::new((now.timestamp() / 60).max(0).to_string()));
    event.push(Summary::new(escape_text(context.say(m::APP_NAME))));
    event.push(Description::new(text.clone()));
    event.push(Transp::transparent());
    if let Some(site) = context.site {
        event.push(URL::new(site));
    }
    event.add_alarm(Alarm::display(Trigger::new("PT0S"), Description::new(text)));
    let mut calendar = ICalendar::new("2.0", "-//Daily Fifteen//Reminder//EN");
    calendar.add_event(event);
    out.effect(Effect::Background(Task::SaveCalendarEntry {
        file_name: "daily-fifteen.ics".to_owned(),
        text: calendar.to_string(),
    }));
}

fn stamp(at: NaiveDateTime) -> String {
    format!(
        "{:04}{:02}{:02}T{:02}{:02}00",
        at.year(),
        at.month(),
        at.day(),
        at.hour(),
        at.minute()
    )
}

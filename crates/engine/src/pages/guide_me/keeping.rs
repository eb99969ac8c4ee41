//! What outlives Guide me. The place is kept until the board is solved or another takes its place,
//! and the picture only while the page is open.

use crate::effects::Change;
use crate::model::{Guidance, Scan};
use crate::output::Output;
use crate::results::Results;

/// Brings the store up to date with the guide that is open, if one is.
pub(in crate::pages) fn keep(
    open: Option<(Guidance, Option<&Scan>)>,
    results: &Results,
    out: &mut Output,
) {
    let (place, scan) = match open {
        Some((place, _)) if place.at == place.slides.len() => (None, None),
        Some((place, scan)) => (Some(place), scan),
        None if results.scan().is_none() && results.guidance().is_none_or(|it| !it.is_open) => {
            return;
        }
        None => {
            let close = |place| Guidance {
                is_open: false,
                scan: None,
                ..place
            };
            (results.guidance().cloned().map(close), None)
        }
    };
    if place.as_ref() != results.guidance() {
        out.save(Change::Guidance(place.map(Box::new)));
    }
    if scan.map(|scan| scan.id) != results.scan().map(|scan| scan.id) {
        out.save(Change::Scan(scan.cloned()));
    }
}

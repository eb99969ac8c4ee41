//! An argument's name gives its type, in every message.

pub(crate) const NUMBER: &str = "usize";
pub(crate) const FLAG: &str = "bool";
pub(crate) const DATE: &str = "chrono::NaiveDate";

const TYPES: &[(&str, &str)] = &[
    (
        NUMBER,
        "best boards cells column count days distance fewest from games height hints hours limit \
         mean minutes missing moves next number other_row par row seconds to total tutor_moves \
         values width won lost tied",
    ),
    (
        FLAG,
        "clockwise even in_line must_be_even today usual whole",
    ),
    (DATE, "date last_date"),
    ("fifteen_core::Cell", "cell home parked"),
    ("fifteen_core::Direction", "direction next_direction side"),
    ("fifteen_core::Size", "other_size size"),
    (
        "fifteen_core::Tile",
        "last lead other_tile owner tile trail",
    ),
    (
        "String",
        "clock detail field file folder line text thousandths",
    ),
];

/// Any name that is not listed stands for another message. A number has one form, which is a flag.
pub(crate) fn type_of(argument: &str) -> &'static str {
    if argument.strip_suffix("-millions").map(type_of) == Some(NUMBER) {
        return FLAG;
    }
    let row = TYPES
        .iter()
        .find(|(_, names)| names.split(' ').any(|name| name == argument));
    row.map_or("crate::Message", |(name, _)| name)
}

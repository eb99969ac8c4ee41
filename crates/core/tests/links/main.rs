//! Links of both formats.

mod format1;
mod format2;
mod samples;

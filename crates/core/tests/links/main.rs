//! Links of every format, alone and in chats.

mod chats;
mod dailies;
mod format1;
mod format2;
mod samples;

//! One module for each command: its flags, its work and its answer.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod daily;
pub(crate) mod goals;
pub(crate) mod manual;
pub(crate) mod review;
pub(crate) mod scramble;
pub(crate) mod solve;
pub(crate) mod teach;
pub(crate) mod verify;

//! The store alone, and under the real engine.

mod calendar;
#[path = "../../../engine/tests/shared/contract.rs"]
mod contract;
mod damage;
mod deleting;
mod device;
mod disks;
mod formats;
#[path = "../../../engine/tests/shared/host.rs"]
mod host;
#[cfg(target_os = "linux")]
mod other_programs;
mod photo;
#[path = "../../../engine/tests/shared/samples.rs"]
mod samples;
mod streaks;
mod transfer;

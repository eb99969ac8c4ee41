//! Averages and interpolation, of numbers and colours alike.

use std::ops::{Add, Mul};

/// Zero for no values.
pub(crate) fn mean<T>(values: impl IntoIterator<Item = T>) -> T
where
    T: Default + Add<Output = T> + Mul<f32, Output = T>,
{
    let add = |(sum, count), value| (sum + value, count + 1);
    let (sum, count) = values.into_iter().fold((T::default(), 0_u32), add);
    sum * (1.0 / count.max(1) as f32)
}

/// Zero for no values.
pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The value that this share of the values lie below, or zero for none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let at = (values.len() as f32 * share) as usize;
    if at >= values.len() {
        return 0.0;
    }
    *values.select_nth_unstable_by(at, f32::total_cmp).1
}

/// The value between two indices. The first and the last go on for ever.
pub(crate) fn between<T>(values: &[T], index: f32) -> T
where
    T: Copy + Add<Output = T> + Mul<f32, Output = T>,
{
    let last = values.len() - 1;
    let index = index.clamp(0.0, last as f32);
    let (before, share) = (index as usize, index - index as usize as f32);
    values[before] * (1.0 - share) + values[last.min(before + 1)] * share
}

/// From 0 at `none` to 1 at `full`, which may be the lower.
pub(crate) fn ramp(value: f32, [none, full]: [f32; 2]) -> f32 {
    ((value - none) / (full - none)).clamp(0.0, 1.0)
}

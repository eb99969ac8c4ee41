//! Large arrays, which the system may refuse.

use std::hint::black_box;

use crate::watch::Halt;

/// What must still be free after a large array, for the small ones that cannot fail gracefully.
const HEADROOM: usize = 4 << 20;

/// An empty array with room for so many items.
pub(crate) fn reserved<T>(items: usize) -> Result<Vec<T>, Halt> {
    let mut array = Vec::new();
    array.try_reserve_exact(items).or(Err(Halt::NoRoom))?;
    if items * size_of::<T>() >= HEADROOM / 4 {
        let mut spare = Vec::<u8>::new();
        spare.try_reserve_exact(HEADROOM).or(Err(Halt::NoRoom))?;
        black_box(spare);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(&mut array);
    }
    Ok(array)
}

pub(crate) fn filled<T: Clone>(item: T, items: usize) -> Result<Vec<T>, Halt> {
    let mut array = reserved(items)?;
    array.resize(items, item);
    Ok(array)
}

/// On small pages, a look-up in a large table also misses the processor's cache of addresses.
#[cfg(target_os = "linux")]
#[expect(
    unsafe_code,
    reason = "no safe call gives advice on memory of the heap"
)]
fn ask_for_huge_pages<T>(array: &mut Vec<T>) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = array.as_mut_ptr().cast::<libc::c_void>();
    let skipped = start.addr().wrapping_neg() % HUGE_PAGE;
    let bytes = (array.capacity() * size_of::<T>()).saturating_sub(skipped);
    let start = start.wrapping_byte_add(skipped);
    // SAFETY: The range lies within the array, and this advice changes none of its contents.
    unsafe { libc::madvise(start, bytes - bytes % HUGE_PAGE, libc::MADV_HUGEPAGE) };
}

//! One sort for every list. Each type that the standard library sorts adds a kilobyte or two to the site's download.

use std::cmp::Ordering;

/// Items that are equal keep their order.
pub(crate) trait PutInOrder<T> {
    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> PutInOrder<T> for [T] {
    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let order = order(self.len(), &|a, b| compare(&self[a], &self[b]));
        arrange(order, &mut |a, b| self.swap(a, b));
    }

    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let order = order(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        arrange(order, &mut |a, b| self.swap(a, b));
    }
}

/// For each place, where the item that belongs there now stands.
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// Goes round each cycle of the order once.
fn arrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        loop {
            let from = std::mem::replace(&mut order[place], place);
            if from == start || from == place {
                break;
            }
            swap(place, from);
            place = from;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PutInOrder;

    #[test]
    fn every_short_list_comes_out_as_the_standard_sort_leaves_it() {
        for number in 0..5_u32.pow(6) {
            let mut list =
                Vec::from_iter((0..6).map(|place| (number / 5_u32.pow(place) % 5, place)));
            let mut due = list.clone();
            due.sort_by_key(|(digit, _)| *digit);
            list.order_by(|(digit, _)| *digit);
            assert_eq!(list, due);
        }
    }
}

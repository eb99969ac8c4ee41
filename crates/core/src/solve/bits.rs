//! Bits as letters and digits.

/// The characters of a code, in order of worth.
pub(super) const ALPHABET: &[u8; 62] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Characters below this worth stand for their six bits. There are only two more, which stand for
/// the five bits `11110` and `11111`.
const SHORT: u64 = 60;

/// The worth of a letter or digit.
pub(super) fn worth(character: u8) -> u64 {
    ALPHABET.partition_point(|&other| other < character) as u64
}

/// Writes bits, highest first.
#[derive(Clone, Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    pub(super) fn fixed(&mut self, value: u128, width: u32) {
        self.0
            .extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    /// The Exp-Golomb code of an order, which suits values of about that many bits.
    pub(super) fn number(&mut self, value: u64, order: u32) {
        let value = u128::from(value) + (1 << order);
        self.fixed(0, value.ilog2() - order);
        self.fixed(value, value.ilog2() + 1);
    }

    /// A flag that it is below zero, and its size.
    pub(super) fn signed(&mut self, value: i64, order: u32) {
        self.flag(value < 0);
        self.number(value.unsigned_abs(), order);
    }

    /// How many bits [`Self::number`] writes.
    pub(super) fn cost(value: u64, order: u32) -> u32 {
        2 * (u128::from(value) + (1 << order)).ilog2() + 1 - order
    }

    /// The bits as text, with zeros to fill the last character.
    pub(super) fn text(&self) -> String {
        let (mut text, mut start) = (String::new(), 0);
        while start < self.0.len() {
            let bit = |place| u64::from(self.0.get(place) == Some(&true));
            let six = (start..start + 6).fold(0, |bits, place| bits << 1 | bit(place));
            let (worth, width) = if six < SHORT {
                (six, 6)
            } else {
                (SHORT + (six >> 1 & 1), 5)
            };
            text.push(ALPHABET[worth as usize].into());
            start += width;
        }
        text
    }
}

/// Reads what a [`Writer`] wrote. Each method gives `None` if the bits run out or make no sense.
pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    pub(super) fn new(text: &str) -> Self {
        let mut bits = Writer::default();
        for worth in text.bytes().map(worth) {
            match worth.checked_sub(SHORT) {
                None => bits.fixed(worth.into(), 6),
                Some(last) => bits.fixed((0b11110 | last).into(), 5),
            }
        }
        Self(bits.0.into_iter())
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub(super) fn fixed<T: TryFrom<u128>>(&mut self, width: u32) -> Option<T> {
        let value = (0..width).try_fold(0, |bits, _| Some(bits << 1 | u128::from(self.flag()?)))?;
        value.try_into().ok()
    }

    pub(super) fn number<T: TryFrom<u128>>(&mut self, order: u32) -> Option<T> {
        let width = self.0.position(|bit| bit)? as u32 + order;
        let leading = (width <= u64::BITS).then(|| 1_u128 << width)?;
        (leading + self.fixed::<u128>(width)? - (1 << order))
            .try_into()
            .ok()
    }

    pub(super) fn signed(&mut self, order: u32) -> Option<i64> {
        let sign = if self.flag()? { -1 } else { 1 };
        Some(sign * self.number::<i64>(order)?)
    }

    /// Whether only the zeros that fill the last character are left.
    pub(super) fn is_spent(&self) -> bool {
        self.0.len() < 6 && !self.0.as_slice().contains(&true)
    }
}

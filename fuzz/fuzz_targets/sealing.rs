//! Codes with a true length and checksum, so that chance reaches what is under them.

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The start of a true body, with the board `1 2/0 3`, which chance can solve.
pub const SMALL_BOARD: &str = "4J6";

fn digits(number: usize, count: u32) -> String {
    let digit = |place| char::from(ALPHABET[number / 62_usize.pow(place) % 62]);
    (0..count).rev().map(digit).collect()
}

pub fn sealed(format: char, body: &str) -> String {
    let hash = body.bytes().fold(0x811C_9DC5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    let length = match (format, body.len()) {
        ('1' | 'R', length) => digits(length, 3),
        (_, length @ ..61) => digits(length, 1),
        (_, length) => format!("z{}", digits(length, 3)),
    };
    format!("#c={format}{length}{body}{}", digits(hash as usize, 6))
}

pub fn body_of(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| digits(byte.into(), 1)).collect()
}

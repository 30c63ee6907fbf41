//! Bytes to text.

use std::borrow::Cow;

/// `None` for what is not text, such as a picture.
pub(super) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => str::from_utf8(rest).ok().map(Cow::Borrowed),
        // Only UTF-16 has zero bytes: the high halves of digits and line ends.
        _ if bytes.contains(&0) => {
            let zeros_from = |at| bytes.iter().skip(at).step_by(2).filter(|&&b| b == 0).count();
            let big_endian = zeros_from(0) > zeros_from(1);
            from_utf_16(bytes, if big_endian { u16::from_be_bytes } else { u16::from_le_bytes })
        }
        _ => str::from_utf8(bytes).ok().map(Cow::Borrowed).or_else(|| from_gbk(bytes)),
    };
    text.filter(|text| !text.contains('\0'))
}

fn from_utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'_, str>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}

#[cfg(feature = "gbk")]
fn from_gbk(bytes: &[u8]) -> Option<Cow<'_, str>> {
    encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes)
}

#[cfg(not(feature = "gbk"))]
fn from_gbk(_: &[u8]) -> Option<Cow<'_, str>> {
    None
}

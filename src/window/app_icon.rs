//! The program's icon, for title bars and the task bar.

use std::io::Cursor;

pub(super) const SIDE: u32 = 48;

/// Red, green, blue and alpha, row by row.
pub(super) fn pixels() -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(include_bytes!("../../assets/icon-48.png"))).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok()?;
    Some(pixels)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_file_is_a_square_with_four_channels() {
        assert_eq!(super::pixels().unwrap().len() as u32, super::SIDE * super::SIDE * 4);
    }
}

//! Where code stands on the page: lines and their indentation.

const TAB_WIDTH: usize = 4;

pub(super) struct Layout<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Layout<'a> {
    pub fn new(text: &'a str) -> Self {
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        Self { text, line_starts: std::iter::once(0).chain(breaks).collect() }
    }

    /// Counted from 1.
    pub fn line(&self, offset: u32) -> usize {
        self.line_starts.partition_point(|&start| start <= offset as usize)
    }

    /// The space at the start of the line that holds `offset`.
    pub fn margin(&self, offset: u32) -> &'a str {
        let line = &self.text[self.line_starts[self.line(offset) - 1]..];
        &line[..line.len() - line.trim_start_matches([' ', '\t', '\u{A0}']).len()]
    }

    /// The width of the margin.
    pub fn indentation(&self, offset: u32) -> usize {
        let next = |column, space| if space == '\t' { (column / TAB_WIDTH + 1) * TAB_WIDTH } else { column + 1 };
        self.margin(offset).chars().fold(0, next)
    }

    /// Whether only space stands before `offset` in its line.
    pub fn starts_line(&self, offset: u32) -> bool {
        self.line_starts[self.line(offset) - 1] + self.margin(offset).len() == offset as usize
    }
}

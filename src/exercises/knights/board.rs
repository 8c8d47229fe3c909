//! Boards, squares and plies, as users write them.

use std::fmt;
use std::str::FromStr;

/// A board on which the game can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    files: u8,
    ranks: u8,
}

/// Why there is no such [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not of the form `8x8`.
    Malformed,
    /// The four knights need four files and two ranks.
    TooSmall,
    /// More than [`Board::MAX_SQUARES`] squares.
    TooLarge,
    /// More files than there are letters.
    TooWide,
}

impl Board {
    /// 8 x 8
    pub const CHESS: Board = Board { files: 8, ranks: 8 };
    /// Memory grows with the fourth power of the squares, and stays under 1 GiB here.
    pub const MAX_SQUARES: usize = 100;
    pub(crate) const MAX_FILES: usize = 26;

    /// At least 4 files and 2 ranks, and at most 26 files and [`MAX_SQUARES`](Self::MAX_SQUARES).
    pub fn new(files: usize, ranks: usize) -> Result<Self, BoardError> {
        if files < 4 || ranks < 2 {
            Err(BoardError::TooSmall)
        } else if files.saturating_mul(ranks) > Self::MAX_SQUARES {
            Err(BoardError::TooLarge)
        } else if files > Self::MAX_FILES {
            Err(BoardError::TooWide)
        } else {
            Ok(Self { files: files as u8, ranks: ranks as u8 })
        }
    }

    /// The width.
    pub fn files(self) -> usize {
        self.files.into()
    }

    /// The height.
    pub fn ranks(self) -> usize {
        self.ranks.into()
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.ranks).flat_map(move |rank| (0..self.files).map(move |file| Square { file, rank }))
    }

    /// White's knights, then Black's.
    pub(super) fn start(self) -> [[Square; 2]; 2] {
        [0, self.ranks - 1].map(|rank| [1, self.files - 2].map(|file| Square { file, rank }))
    }

    /// The squares that a knight on `from` attacks.
    pub(super) fn leaps(self, from: Square) -> impl Iterator<Item = Square> {
        [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
            .into_iter()
            .filter_map(move |(right, up)| {
                Some(Square { file: from.file.checked_add_signed(right)?, rank: from.rank.checked_add_signed(up)? })
            })
            .filter(move |to| to.file < self.files && to.rank < self.ranks)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads files and ranks, as in `8x8`.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let side = |digits: &str| {
            let digits = digits.trim();
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(usize::MAX)).ok_or(BoardError::Malformed)
        };
        let (files, ranks) = text.split_once(['x', 'X', '×']).ok_or(BoardError::Malformed)?;
        Self::new(side(files)?, side(ranks)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.files, self.ranks)
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BoardError::Malformed => write!(f, "a board is written as files x ranks, such as 8x8"),
            BoardError::TooSmall => write!(f, "a board has at least 4 files and 2 ranks"),
            BoardError::TooLarge => write!(f, "a board has at most {} squares", Board::MAX_SQUARES),
            BoardError::TooWide => write!(f, "a board has at most {} files", Board::MAX_FILES),
        }
    }
}

impl std::error::Error for BoardError {}

/// A square; `a1` has file 0 and rank 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// Counted from 0, which is `a`.
    pub file: u8,
    /// Counted from 0, which is rank 1.
    pub rank: u8,
}

impl Square {
    pub(super) fn is_dark(self) -> bool {
        (self.file + self.rank).is_multiple_of(2)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a'.saturating_add(self.file)), u16::from(self.rank) + 1)
    }
}

/// One side's move, shown as `b1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ply {
    /// Where the knight stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

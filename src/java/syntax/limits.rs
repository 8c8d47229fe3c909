//! How deep, long and large a file may be.

use super::lexer::Lexer;
use super::token::{Kind, Token};

/// The stack of a browser's engine is small, and a page cannot ask for more.
pub(crate) const HAS_SMALL_STACK: bool = cfg!(target_family = "wasm");

/// How many rules of the grammar may be open at once. An `if` with its block takes two.
pub(super) const MAX_NESTING: u16 = if HAS_SMALL_STACK { 500 } else { 1000 };
/// How high flat chains such as `else if` or `a + b + c` may make the tree.
pub(super) const MAX_CHAIN: u16 = 5000;
/// What a link adds to that height if the passes recurse over it, as with `?:`.
pub(super) const STEEP_LINK: u16 = if HAS_SMALL_STACK { 20 } else { 1 };

/// The memory that compiling one program may take.
pub(crate) const MOST_MEBIBYTES: usize = 160;

/// What a token comes to in all trees and in the code, at most. A `;` stands for a statement, and a `,` for an element.
fn bytes_for(kind: Kind) -> usize {
    match kind {
        Kind::Semicolon | Kind::OpenBrace => 450,
        Kind::Comma => 320,
        _ => 130,
    }
}

/// A file's tokens and the memory that compiling them will take, or the offset at which that passes the limit.
pub(super) fn weighed_tokens(text: &str) -> Result<(Vec<Token>, usize), usize> {
    let lines = text.bytes().filter(|&byte| byte == b'\n').count();
    let mut bytes = 8 * text.len() + 16 * lines;
    let mut tokens = Vec::new();
    for token in Lexer::new(text, 0..text.len()).filter(|token| token.kind != Kind::Comment) {
        bytes += bytes_for(token.kind);
        if bytes > MOST_MEBIBYTES << 20 {
            return Err(token.range().start);
        }
        tokens.push(token);
    }
    tokens.push(Token::new(Kind::End, text.len()..text.len()));
    Ok((tokens, bytes))
}

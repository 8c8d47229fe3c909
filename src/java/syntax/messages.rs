//! What the parser says.

crate::diagnostic::catalogue! {
    unexpected_token(found) { "`{found}` passt hier nicht.", "`{found}` does not fit here." }
}

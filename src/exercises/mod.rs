//! Published tasks that need no hamster. Solitaire and the queens do: they are programs, in `programs/`.

pub mod knights;
pub mod nim;
pub mod recursion;

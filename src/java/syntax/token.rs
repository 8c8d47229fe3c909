//! The words and signs of Java.

use std::ops::Range;

/// The questions that the hamster answers with yes or no.
pub(crate) const SENSORS: [&str; 6] =
    ["vornFrei", "kornDa", "maulLeer", "frontIsClear", "grainAvailable", "mouthEmpty"];

/// The hamster's own commands and questions, in both languages.
pub(super) const COMMANDS: [&str; 20] = [
    "vor",
    "linksUm",
    "nimm",
    "gib",
    "vornFrei",
    "kornDa",
    "maulLeer",
    "schreib",
    "liesZahl",
    "liesZeichenkette",
    "move",
    "turnLeft",
    "pickGrain",
    "putGrain",
    "frontIsClear",
    "grainAvailable",
    "mouthEmpty",
    "write",
    "readNumber",
    "readString",
];

/// The keywords that start a statement, each with the statement's shape.
const STATEMENTS: [(&str, &str); 8] = [
    ("while", "while (…) { … }"),
    ("for", "for (int i = 0; i < 5; i++) { … }"),
    ("else", "if (…) { … } else { … }"),
    ("return", "return …;"),
    ("switch", "switch (…) { … }"),
    ("break", "break;"),
    ("continue", "continue;"),
    ("try", "try { … } catch (…) { … }"),
];

/// The keyword of which `word` is the first half, and the shape of its statement.
pub(crate) fn unfinished_keyword(word: &str) -> Option<(&'static str, &'static str)> {
    STATEMENTS.into_iter().find(|(keyword, _)| word.len() > 1 && word != *keyword && keyword.starts_with(word))
}

/// Defines [`Kind`], with both directions between a kind and its fixed spelling.
macro_rules! kinds {
    (varying { $($(#[$doc:meta])* $varying:ident,)* } words { $($word:ident $word_text:literal)* } signs { $($sign:ident $sign_text:literal)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Kind {
            $($(#[$doc])* $varying,)*
            $($word,)*
            $($sign,)*
        }

        impl Kind {
            pub const KEYWORDS: &[Kind] = &[$(Kind::$word),*];

            pub fn of_keyword(text: &str) -> Option<Kind> {
                match text {
                    $($word_text => Some(Kind::$word),)*
                    _ => None,
                }
            }

            pub fn of_sign(text: &str) -> Option<Kind> {
                match text {
                    $($sign_text => Some(Kind::$sign),)*
                    _ => None,
                }
            }

            pub fn is_keyword(self) -> bool {
                matches!(self, $(Kind::$word)|*)
            }

            /// Empty for the kinds whose text varies.
            pub fn spelling(self) -> &'static str {
                match self {
                    $(Kind::$word => $word_text,)*
                    $(Kind::$sign => $sign_text,)*
                    _ => "",
                }
            }
        }
    };
}

kinds! {
    varying {
        Identifier,
        Number,
        Character,
        String,
        TextBlock,
        Comment,
        /// Braces with all that is between them, left unread until they are needed.
        Folded,
        UnclosedComment,
        UnclosedQuote,
        UnclosedTextBlock,
        /// A text in the quotation marks of a word processor.
        CurlyQuoted,
        /// A character that Java has no use for.
        Stray,
        End,
    }
    words {
        Abstract "abstract" Assert "assert" Boolean "boolean" Break "break" Byte "byte" Case "case" Catch "catch"
        Char "char" Class "class" Const "const" Continue "continue" Default "default" Do "do" Double "double"
        Else "else" Enum "enum" Extends "extends" False "false" Final "final" Finally "finally" Float "float"
        For "for" Goto "goto" If "if" Implements "implements" Import "import" InstanceOf "instanceof" Int "int"
        Interface "interface" Long "long" Native "native" New "new" Null "null" Package "package"
        Private "private" Protected "protected" Public "public" Return "return" Short "short" Static "static"
        Strictfp "strictfp" Super "super" Switch "switch" Synchronized "synchronized" This "this" Throw "throw"
        Throws "throws" Transient "transient" True "true" Try "try" Underscore "_" Void "void"
        Volatile "volatile" While "while"
    }
    // `>>` and `>>>` stay single signs, since they may also close type arguments.
    signs {
        OpenParen "(" CloseParen ")" OpenBrace "{" CloseBrace "}" OpenBracket "[" CloseBracket "]"
        Semicolon ";" Comma "," Dot "." Ellipsis "..." At "@" Colon ":" DoubleColon "::" Question "?" Arrow "->"
        Not "!" Tilde "~" Increment "++" Decrement "--" Plus "+" Minus "-" Star "*" Slash "/" Percent "%"
        Ampersand "&" Bar "|" Caret "^" And "&&" Or "||" ShiftLeft "<<"
        Equal "==" NotEqual "!=" Less "<" LessOrEqual "<=" Greater ">" GreaterOrEqual ">="
        Assign "=" PlusAssign "+=" MinusAssign "-=" StarAssign "*=" SlashAssign "/=" PercentAssign "%="
        AmpersandAssign "&=" BarAssign "|=" CaretAssign "^="
        ShiftLeftAssign "<<=" ShiftRightAssign ">>=" UnsignedShiftAssign ">>>="
    }
}

impl Kind {
    pub fn is_literal(self) -> bool {
        use Kind::*;
        matches!(self, Number | Character | String | TextBlock | True | False | Null)
    }

    /// A value all by itself.
    pub fn is_operand(self) -> bool {
        self == Kind::Identifier || self.is_literal()
    }

    /// No Java program holds such a token.
    pub fn is_malformed(self) -> bool {
        use Kind::*;
        matches!(self, UnclosedComment | UnclosedQuote | UnclosedTextBlock | CurlyQuoted | Stray)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub kind: Kind,
    /// Recovery has guessed here, so the code around it may not be what was meant.
    pub is_guess: bool,
    pub start: u32,
    pub end: u32,
}

impl Token {
    pub fn new(kind: Kind, range: Range<usize>) -> Self {
        Self { kind, is_guess: false, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

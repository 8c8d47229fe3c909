//! The exports through which the page calls hamster.

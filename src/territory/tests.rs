//! Reading, writing, drawing and the rules.

//! From points to a grade.

/// Each grade with its least percentage, the best first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scale(Vec<(String, f64)>);

impl Scale {
    pub fn new(mut grades: Vec<(String, f64)>) -> Self {
        grades.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        Self(grades)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// None below the lowest percentage.
    pub fn grade(&self, points: f64, max_points: f64) -> Option<&str> {
        // A sum of binary fractions may fall a hair short of a limit that it meets.
        let percentage = if max_points > 0.0 { points / max_points * 100.0 + 1e-9 } else { 100.0 };
        self.0.iter().find(|(_, least)| percentage >= *least).map(|(grade, _)| grade.as_str())
    }
}

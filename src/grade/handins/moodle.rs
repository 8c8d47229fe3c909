//! Moodle's names: `NAME_ID_assignsubmission_file` is a folder, with or without a `_` behind it,
//! or it stands with one before a file's name.

const MARK: &str = "_assignsubmission_";

#[derive(Debug, PartialEq, Eq)]
pub(super) struct MoodleName<'a> {
    pub learner: &'a str,
    /// The default group has none.
    pub id: Option<&'a str>,
    /// The folder's name, or what stands before the file's.
    pub prefix: &'a str,
    /// The name that the learner gave the file; empty for a folder.
    pub rest: &'a str,
}

impl<'a> MoodleName<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let (front, back) = name.split_once(MARK)?;
        let numbered = front.rsplit_once('_').filter(|(_, id)| is_number(id));
        let (learner, id) = numbered.map_or((front, None), |(learner, id)| (learner, Some(id)));
        let rest = back.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let rest = rest.strip_prefix('_').unwrap_or(rest);
        (!learner.is_empty()).then_some(Self { learner, id, prefix: &name[..name.len() - rest.len()], rest })
    }

    /// As opposed to a text typed into Moodle.
    pub fn is_of_files(&self) -> bool {
        self.prefix.trim_end_matches('_').ends_with("_file")
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_may_hold_underscores_and_digits() {
        let name = MoodleName::parse("Kim_2 Muster_17_assignsubmission_file_Aufgabe_3.ham").unwrap();
        let prefix = "Kim_2 Muster_17_assignsubmission_file_";
        assert_eq!(name, MoodleName { learner: "Kim_2 Muster", id: Some("17"), prefix, rest: "Aufgabe_3.ham" });
        assert_eq!(MoodleName::parse("Kim_17_assignsubmission_file").unwrap().rest, "");
        assert_eq!(MoodleName::parse("Kim_17_assignsubmission_file.zip").unwrap().rest, ".zip");
        assert!(!MoodleName::parse("Kim_17_assignsubmission_onlinetext_").unwrap().is_of_files());
        let group = MoodleName::parse("Default group_assignsubmission_file").unwrap();
        assert_eq!((group.learner, group.id), ("Default group", None));
    }
}

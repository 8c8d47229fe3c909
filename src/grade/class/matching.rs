//! Finds the same person in two lists that spell names differently. It never guesses between two.

use std::collections::{BTreeMap, BTreeSet};

use crate::grade::names::plain_words;

/// For each of `these`, the one of `those` that is meant. Each is taken once, and `may_be` can rule a pair out.
pub(super) fn by_name(
    these: &[Option<&str>],
    those: &[Option<&str>],
    may_be: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let (mut found, mut is_taken) = (vec![None; these.len()], vec![false; those.len()]);
    // The same words in any order; then with `ue` as `u`, since some platforms drop the dots; then with words missing.
    for stage in 0..3 {
        let key = |name: &Option<&str>| -> BTreeSet<String> {
            let loosened = |word: String| {
                if stage == 0 { word } else { word.replace("ae", "a").replace("oe", "o").replace("ue", "u") }
            };
            name.map(plain_words).unwrap_or_default().into_iter().map(loosened).collect()
        };
        let keys: Vec<_> = those.iter().map(key).collect();
        let mut with_word: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (index, key) in keys.iter().enumerate().filter(|(index, _)| !is_taken[*index]) {
            key.iter().for_each(|word| with_word.entry(word).or_default().push(index));
        }
        let mut suitors: BTreeMap<usize, Vec<(usize, bool)>> = BTreeMap::new();
        for (this, own) in these.iter().map(key).enumerate().filter(|(this, _)| found[*this].is_none()) {
            let lists = own.iter().filter_map(|word| with_word.get(&**word));
            let near: BTreeSet<usize> = if stage < 2 {
                lists.min_by_key(|it| it.len()).into_iter().flatten().copied().collect()
            } else {
                lists.flatten().copied().collect()
            };
            let is_alike = |that: &usize| {
                own == keys[*that] || stage == 2 && (own.is_subset(&keys[*that]) || own.is_superset(&keys[*that]))
            };
            let alike: Vec<usize> = near.into_iter().filter(|that| is_alike(that) && may_be(this, *that)).collect();
            alike.iter().for_each(|&that| suitors.entry(that).or_default().push((this, alike.len() == 1)));
        }
        for (that, suitors) in suitors {
            if let [(this, true)] = suitors[..] {
                (found[this], is_taken[that]) = (Some(that), true);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_meet_and_namesakes_do_not() {
        let these =
            ["Müller, Jörg", "Ozge Celik", "albers_anna_aa_77", "Kim", "Lea Lang", "Lea Lang", "Max Mai", "Nobody"]
                .map(Some);
        let those = [
            "Jo\u{308}rg MUELLER",
            "Özge Çelik",
            "Anna Albers",
            "Kim Bauer",
            "Kim Dietz",
            "Lea Lang",
            "Max Mai",
            "Max Ole Mai",
        ]
        .map(Some);
        assert_eq!(by_name(&these, &those, |_, _| true), [Some(0), Some(1), Some(2), None, None, None, Some(6), None]);
    }
}

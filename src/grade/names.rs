//! People's and files' names as they are compared and sorted.

/// In lower case, without accents, and with umlauts as their vowels, however the system has spelt them.
pub(super) fn sort_key(name: &str) -> String {
    const PLAIN: [(&str, char); 12] = [
        ("àáâãäåāăą", 'a'),
        ("çćč", 'c'),
        ("ďđ", 'd'),
        ("èéêëēėęě", 'e'),
        ("ğ", 'g'),
        ("ìíîïīı", 'i'),
        ("ł", 'l'),
        ("ñńň", 'n'),
        ("òóôõöøő", 'o'),
        ("śşšș", 's'),
        ("ùúûüūůű", 'u'),
        ("źżž", 'z'),
    ];
    let base = |letter: char| {
        PLAIN.iter().find(|(marked, _)| !letter.is_ascii() && marked.contains(letter)).map_or(letter, |it| it.1)
    };
    let lower = name.to_lowercase().replace('ß', "ss");
    lower.chars().filter(|letter| !('\u{300}'..='\u{36F}').contains(letter)).map(base).collect()
}

/// In lower case, and with `ä` as `ae`, whether it is one character or, as from macOS, two.
pub(super) fn plain_letters(name: &str) -> String {
    sort_key(&name.to_lowercase().replace('\u{308}', "e").replace('ä', "ae").replace('ö', "oe").replace('ü', "ue"))
}

/// The words of a name in [`plain_letters`].
pub(super) fn plain_words(name: &str) -> Vec<String> {
    plain_letters(name)
        .split(|each: char| !each.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Sorts `task 2` before `task 10`.
pub(super) fn natural_key(name: &str) -> Vec<(usize, String)> {
    let letters: Vec<char> = sort_key(name).chars().collect();
    let parts = letters.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit()).map(String::from_iter);
    let key = |part: String| match part.starts_with(|first: char| first.is_ascii_digit()) {
        true => (part.trim_start_matches('0').len(), part.trim_start_matches('0').to_owned()),
        false => (usize::MAX, part),
    };
    parts.map(key).collect()
}

//! Each kind of help while writing, in the middle of a program of 2,000 lines. Nothing is kept between two questions.

use divan::Bencher;
use hamster::Writing;

const LINES: usize = 2_000;

fn main() {
    divan::Divan::default().sample_count(20).sample_size(1).config_with_args().main();
}

fn method(number: usize) -> String {
    format!(
        "int collect{number}(Hamster paul, int steps) {{
    List<Integer> piles = new ArrayList<>();
    while (paul.vornFrei() && steps-- > 0) {{
        paul.vor();
        piles.add(Territorium.getAnzahlKoerner(paul.getReihe(), paul.getSpalte()));
    }}
    piles.removeIf(pile -> pile % 2 == 0);
    report(\"Piles: \" + piles, piles.size());
    return piles.size();
}}
"
    )
}

/// Times a question at the `|` of `line`.
fn time(bencher: Bencher, line: &str, question: impl Fn(&Writing, usize) -> usize) {
    let methods: Vec<_> = (0..LINES / method(0).lines().count()).map(method).collect();
    let (above, below) = methods.split_at(methods.len() / 2);
    let (above, below) = (above.concat(), below.concat());
    let marked = format!(
        "/*object-oriented program*/import java.util.*;\n{above}\
         void main() {{\n    Hamster paul = Hamster.getStandardHamster();\n    {line}\n}}\n\
         void report(String text, int count) {{ }}\n{below}"
    );
    let (caret, text) = (marked.find('|').unwrap(), marked.replacen('|', "", 1));
    bencher.bench_local(|| assert!(question(&Writing(&text), caret) > 0));
}

#[divan::bench(args = ["paul.|", "coll|", "if (paul.vo|"])]
fn completion(bencher: Bencher, line: &str) {
    time(bencher, line, |writing, caret| writing.completions(caret));
}

#[divan::bench]
fn parameter_hint(bencher: Bencher) {
    time(bencher, "report(\"\", |", |writing, caret| writing.parameter_forms(caret));
}

/// Going to a declaration needs the same analysis.
#[divan::bench]
fn hover(bencher: Bencher) {
    time(bencher, "paul.v|or()", |writing, caret| writing.explanations(caret));
}

/// A method that is called in 200 places.
#[divan::bench]
fn rename(bencher: Bencher) {
    time(bencher, "rep|ort(\"\", 0);", |writing, caret| writing.renamed_places(caret));
}

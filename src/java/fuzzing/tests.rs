//! A few thousand seeded mutations of our own programs and territories.

use std::panic::catch_unwind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use fastrand::Rng;

use super::mutation::{Sample, damage};
use super::{CARET, check, parse, read_territory};
use crate::java::mistakes;
use crate::source::{Disk, Files, decode};

/// Far more than any input takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);
const STACK_BYTES: usize = 128 << 20;

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let below = Disk.list(folder).into_iter().flat_map(|entry| match entry.is_folder {
        true => files_under(&entry.path, extension),
        false => vec![entry.path],
    });
    below.filter(|path| path.extension().is_some_and(|each| each == extension)).collect()
}

fn samples(folders: &[&str], extension: &str) -> Vec<Sample> {
    let own = folders.iter().map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let paths = own.flat_map(|folder| files_under(&folder, extension));
    let samples: Vec<_> = paths.filter_map(|path| Sample::new(decode(&Disk.read(&path).unwrap()))).collect();
    assert!(!samples.is_empty());
    samples
}

fn pick<'a>(samples: &'a [Sample], rng: &mut Rng) -> &'a Sample {
    &samples[rng.usize(..samples.len())]
}

fn fuzz(rounds: u64, mut input: impl FnMut(&mut Rng) -> Vec<u8> + Send + 'static, target: fn(&[u8])) {
    let mut rng = Rng::with_seed(1);
    let (announce, announced) = channel();
    let work = move || {
        let mut findings = Vec::new();
        for _ in 0..rounds {
            let bytes = input(&mut rng);
            announce.send(bytes.clone()).unwrap();
            findings.extend(catch_unwind(|| target(&bytes)).err().map(|_| keep(&bytes)));
        }
        findings
    };
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work).unwrap();
    let mut latest = Vec::new();
    loop {
        match announced.recv_timeout(PATIENCE) {
            Ok(bytes) => latest = bytes,
            Err(RecvTimeoutError::Timeout) => panic!("hangs on {}", keep(&latest).display()),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    let findings = worker.join().unwrap();
    assert!(findings.is_empty(), "panics on {findings:#?}");
}

fn keep(finding: &[u8]) -> PathBuf {
    let (_, path) = tempfile::NamedTempFile::with_prefix("hamster-finding-").unwrap().keep().unwrap();
    std::fs::write(&path, finding).unwrap();
    println!("kept as {}", path.display());
    path
}

#[test]
fn single_slips_in_the_examples() {
    let samples = samples(&["programs"], "ham");
    fuzz(300, move |rng| pick(&samples, rng).slip(rng).into_bytes(), check);
}

#[test]
fn checker() {
    let mut samples = samples(&["programs", "tests/language"], "ham");
    samples.extend(mistakes::programs().filter_map(Sample::new));
    let input = move |rng: &mut Rng| {
        let mut text = pick(&samples, rng).text.clone();
        for _ in 0..rng.usize(1..4) {
            let Some(sample) = Sample::new(text.clone()) else { break };
            let donor = if rng.u8(..4) == 0 { pick(&samples, rng) } else { &sample };
            text = if rng.u8(..3) == 0 { sample.transplant(donor, rng) } else { sample.confusion(donor, rng) };
        }
        if rng.u8(..3) == 0 {
            text.insert(text.floor_char_boundary(rng.usize(..=text.len())), CARET);
        }
        text.into_bytes()
    };
    fuzz(150, input, check);
}

#[test]
fn program_parser() {
    let mut samples = samples(&["programs"], "ham");
    samples.extend(mistakes::programs().filter_map(Sample::new));
    let input = move |rng: &mut Rng| {
        let (sample, donor) = (pick(&samples, rng), pick(&samples, rng));
        let text = match rng.u8(..3) {
            0 => sample.slip(rng),
            1 => sample.confusion(donor, rng),
            _ => sample.transplant(donor, rng),
        };
        if rng.bool() { damage(text.into_bytes(), rng) } else { text.into_bytes() }
    };
    fuzz(300, input, parse);
}

#[test]
fn territory_parser() {
    let samples = samples(&["programs", "territories"], "ter");
    fuzz(2000, move |rng| damage(pick(&samples, rng).text.clone().into_bytes(), rng), read_territory);
}

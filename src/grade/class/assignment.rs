//! Gives each task at most one program and each program at most one task, for the highest sum.

/// `worth[task][program]` is what a pair earns, or nothing if the two do not go together. Gives each task's program.
pub(super) fn best_assignment(worth: &[Vec<Option<i128>>]) -> Vec<Option<usize>> {
    let programs = worth.first().map_or(0, Vec::len);
    let mut owners: Vec<Option<usize>> = vec![None; programs];
    // Each new task takes the chain of swaps that gains most, which keeps the whole at its best.
    for task in 0..worth.len() {
        // For each program: the most that is gained until it is taken, and the one given up for it.
        let mut gains: Vec<Option<(i128, Option<usize>)>> = worth[task].iter().map(|it| Some(((*it)?, None))).collect();
        let freed = |gains: &[Option<(i128, Option<usize>)>], program: usize| {
            Some(gains[program]?.0 - owners[program].and_then(|owner| worth[owner][program]).unwrap_or(0))
        };
        for _ in 0..task {
            for (from, &owner) in owners.iter().enumerate() {
                let (Some(owner), Some(gain)) = (owner, freed(&gains, from)) else { continue };
                for to in 0..programs {
                    let gain = worth[owner][to].map(|worth| gain + worth);
                    if gain > gains[to].map(|(gain, _)| gain) {
                        gains[to] = gain.map(|gain| (gain, Some(from)));
                    }
                }
            }
        }
        let ends = (0..programs).rev().filter_map(|program| Some((freed(&gains, program)?, program)));
        let mut next = ends.filter(|(gain, _)| *gain > 0).max_by_key(|(gain, _)| *gain).map(|(_, program)| program);
        while let Some(program) = next {
            next = gains[program].and_then(|(_, from)| from);
            owners[program] = next.map_or(Some(task), |from| owners[from]);
        }
    }
    (0..worth.len()).map(|task| owners.iter().position(|owner| *owner == Some(task))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best_by_trying_all(worth: &[Vec<Option<i128>>], taken: u32) -> i128 {
        let Some((first, rest)) = worth.split_first() else { return 0 };
        let free = (0..first.len()).filter(|program| taken >> program & 1 == 0);
        let with = free.filter_map(|program| Some(first[program]? + best_by_trying_all(rest, taken | 1 << program)));
        with.chain([best_by_trying_all(rest, taken)]).max().unwrap()
    }

    #[test]
    fn no_other_assignment_earns_more() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let (tasks, programs) = (rng.u32(1..5), rng.u32(0..5));
            let mut row = |_| (0..programs).map(|_| (rng.u8(..4) > 0).then(|| rng.i128(1..6))).collect();
            let worth: Vec<Vec<_>> = (0..tasks).map(&mut row).collect();
            let chosen = best_assignment(&worth);
            let sum: i128 =
                chosen.iter().zip(&worth).filter_map(|(program, row)| Some(row[(*program)?].unwrap())).sum();
            assert_eq!(sum, best_by_trying_all(&worth, 0), "{worth:?}");
        }
    }
}

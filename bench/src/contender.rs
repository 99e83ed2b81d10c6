//! One way of finding ladders, as the benchmark times and checks it.

use anyhow::{Result, ensure};

use crate::dictionary::{Dictionary, Pair};
use crate::timing::timed;

/// Answers one pair, checks the answer, and returns the seconds that answering took.
type Trial<'a> = Box<dyn FnMut(&Pair) -> Result<f64> + 'a>;

pub struct Contender<'a> {
    pub name: &'static str,
    pub trial: Trial<'a>,
    /// Whether its method has a way to begin at a word that is not listed.
    pub starts_outside: bool,
    /// Whether it has taken seconds over one pair, and so has nothing to gain from warming up.
    pub is_slow: bool,
}

impl<'a> Contender<'a> {
    pub fn new(
        name: &'static str,
        starts_outside: bool,
        trial: impl FnMut(&Pair) -> Result<f64> + 'a,
    ) -> Self {
        Contender { name, trial: Box::new(trial), starts_outside, is_slow: false }
    }

    /// A contender whose `solve` fills in some shortest ladder after the start, target first.
    pub fn with_ladder(
        name: &'static str,
        starts_outside: bool,
        dictionary: &'a Dictionary,
        mut solve: impl FnMut(&str, &str, &mut Vec<&'static str>) + 'a,
    ) -> Self {
        let mut ladder = Vec::new();
        let trial = move |pair: &Pair| {
            ladder.clear();
            let ((), time) = timed(|| solve(&pair.from, &pair.to, &mut ladder));
            let before = ladder.iter().skip(1).copied().chain([&*pair.from]);
            let is_step = |(word, before): (&&str, &str)| {
                let Some(number) = dictionary.numbers.get(word) else { return false };
                match dictionary.numbers.get(before) {
                    Some(&before) => dictionary.neighbors(before).contains(number),
                    None => {
                        word.chars().count() == before.chars().count()
                            && word.chars().zip(before.chars()).filter(|(a, b)| a != b).count() == 1
                    }
                }
            };
            let is_right = ladder.len() == pair.ladder.matches(' ').count()
                && ladder.first().is_none_or(|&last| last == pair.to)
                && ladder.iter().zip(before).all(is_step);
            ensure!(is_right, "{name} is wrong from {} to {}", pair.from, pair.to);
            Ok(time)
        };
        Contender::new(name, starts_outside, trial)
    }
}

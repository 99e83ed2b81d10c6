//! A beam search for a good chain.
//!
//! A chain is grown backward from its last word, so that it ends on a wanted one. At each length only the
//! most promising drafts are kept. A draft gains points for wanted words, and loses them for rare words and
//! for dull or hard steps.

use std::cmp::Reverse;

use super::enough_in_focus;
use super::pool::Pool;
use crate::format::Node;
use crate::graph::bfs::Bfs;
use crate::puzzles::random::Random;
use crate::words::moves::Edit;
use crate::{Job, Result};

/// How many drafts are kept at each length, and how many of them may have reached the same word.
const BEAM: usize = 200;
const AT_ONE_WORD: usize = 6;
/// How many steps in a row may be at the same position.
const LONGEST_RUN: usize = 3;
/// A chain through a list loses points for having fewer words than this.
const WORTH_PRINTING: usize = 4;
/// How many steps away a wanted word draws a draft toward it. Where they are many, no draft needs that help.
const SIGHT: usize = 4;
const MANY_WANTED: usize = super::MOST_LISTED;

// The points, which were set by reading chains. A word's own cost is on the same scale.
const WANTED: i32 = 1000;
const SAME_POSITION: i32 = 110;
const TWO_LETTER_STEP: i32 = 120;
const PLURAL: i32 = 200;
const USED_BEFORE: i32 = 140;
const EACH_LETTER_PAST_THREE: i32 = 50;
const EACH_WORD_TOO_FEW: i32 = 300;
const EACH_STEP_TO_GO: i32 = 220;
/// The seed takes up to this from each word.
const CHANCE: usize = 90;

/// In the units of a [`Job`]'s work.
const WORK_FOR_A_DRAFT: usize = 120;

/// The end of a chain, from its last word backward.
#[derive(Clone, Default)]
struct Draft {
    words: Vec<Node>,
    points: i32,
    /// The position of the latest step, and how many steps in a row have had it.
    position: usize,
    run: usize,
}

/// One way to make a draft a word longer.
struct Extension {
    draft: usize,
    word: Node,
    points: i32,
    position: usize,
    run: usize,
}

pub(super) struct Composer<'a> {
    pool: &'a Pool,
    /// Whether the wanted words are a list, each to be placed once. If not, a longer chain is a better one.
    is_through_list: bool,
    rungs: usize,
    /// These three are by node.
    is_wanted: Vec<bool>,
    costs: Vec<i32>,
    /// The wanted words in sight, nearest first, each with its distance.
    in_sight: Vec<Vec<(usize, Node)>>,
    /// The earlier chains, each from its last word backward.
    earlier: Vec<Vec<Node>>,
}

impl<'a> Composer<'a> {
    pub fn new(
        pool: &'a Pool,
        is_through_list: bool,
        rungs: usize,
        seed: u64,
        job: &mut Job,
    ) -> Self {
        let mut random = Random::new(seed);
        let costs = pool.words.iter().map(|word| {
            let chance = random.below(CHANCE) as i32;
            // Beginners find two consonants together hard.
            let past_three = if is_through_list { 0 } else { word.letters.len().saturating_sub(3) };
            if is_through_list && word.is_wanted {
                return chance;
            }
            chance
                + word.cost
                + PLURAL * i32::from(word.is_plural)
                + EACH_LETTER_PAST_THREE * past_three as i32
        });
        Composer {
            costs: costs.collect(),
            is_wanted: pool.words.iter().map(|word| word.is_wanted).collect(),
            in_sight: wanted_words_in_sight(pool, job),
            earlier: Vec::new(),
            pool,
            is_through_list,
            rungs,
        }
    }

    /// The best chain that differs from the earlier ones, unless there is none or the list is all placed.
    pub fn next_chain(&mut self, job: &mut Job) -> Result<Option<Vec<Node>>> {
        let (mut drafts, mut best) = (vec![Draft::default()], None);
        let mut consider = |draft: &Draft| {
            let worth = self.worth(draft);
            if best.as_ref().is_none_or(|(most, _)| worth > *most)
                && !self.earlier.contains(&draft.words)
            {
                best = Some((worth, draft.words.clone()));
            }
        };
        for _ in 0..self.rungs {
            drafts = self.longer_drafts(&drafts, job);
            job.check()?;
            drafts.iter().filter(|draft| draft.words.len() > 1).for_each(&mut consider);
        }
        // Where few chains have the focus, an earlier one backward is better than a new one without it.
        for earlier in self.earlier.iter().filter(|_| !self.is_through_list) {
            consider(&Draft {
                words: earlier.iter().rev().copied().collect(),
                points: i32::MIN,
                ..Draft::default()
            });
        }
        job.spend(self.earlier.len() * WORK_FOR_A_DRAFT);
        let Some((_, mut chain)) = best else { return Ok(None) };
        self.earlier.push(chain.clone());
        chain.reverse();
        chain.iter().for_each(|&word| self.costs[word as usize] += USED_BEFORE);
        if self.is_through_list {
            chain[1..].iter().for_each(|&answer| self.is_wanted[answer as usize] = false);
            self.in_sight
                .iter_mut()
                .for_each(|near| near.retain(|&(_, word)| self.is_wanted[word as usize]));
        }
        Ok(Some(chain))
    }

    /// How good a chain `draft` is as it stands. A greater one is better.
    fn worth(&self, Draft { words, points, .. }: &Draft) -> (usize, usize, i32) {
        if !self.is_through_list {
            let in_focus = self.pool.wanted_among(words);
            // Length comes first, then enough of the focus, and only then the points.
            return (words.len(), in_focus.min(enough_in_focus(words.len())), *points);
        }
        // The first word is given, so the child never writes it.
        let is_given_away = words.last().is_some_and(|&first| self.is_wanted[first as usize]);
        let too_few = WORTH_PRINTING.saturating_sub(words.len()) as i32;
        (
            0,
            0,
            points
                - (WANTED + 2 * EACH_WORD_TOO_FEW) * i32::from(is_given_away)
                - EACH_WORD_TOO_FEW * too_few,
        )
    }

    fn longer_drafts(&self, drafts: &[Draft], job: &mut Job) -> Vec<Draft> {
        let mut extensions = Vec::new();
        for (number, draft) in drafts.iter().enumerate() {
            let extend = |word| self.extend(number, draft, word);
            match draft.words.last() {
                Some(&latest) => {
                    extensions.extend(self.pool.steps.of(latest).iter().copied().filter_map(extend))
                }
                None => {
                    let can_end = |&word: &Node| {
                        self.is_wanted[word as usize] && !self.pool.steps.of(word).is_empty()
                    };
                    extensions.extend(
                        (0..self.pool.words.len() as Node).filter(can_end).filter_map(extend),
                    );
                }
            }
        }
        job.spend(extensions.len() * WORK_FOR_A_DRAFT);
        // Drafts that crowd at one word may all meet the same dead end, so the surplus comes last.
        extensions
            .sort_by_cached_key(|it| Reverse(it.points + self.promise(&drafts[it.draft], it.word)));
        let mut arrivals = vec![0; self.pool.words.len()];
        let (first, surplus): (Vec<_>, Vec<_>) = extensions.into_iter().partition(|it| {
            arrivals[it.word as usize] += 1;
            arrivals[it.word as usize] <= AT_ONE_WORD
        });
        let longer = |Extension { draft, word, points, position, run }| Draft {
            words: [&drafts[draft].words[..], &[word]].concat(),
            points,
            position,
            run,
        };
        first.into_iter().chain(surplus).take(BEAM).map(longer).collect()
    }

    /// `None` if `word` may not come next.
    fn extend(&self, number: usize, draft: &Draft, word: Node) -> Option<Extension> {
        let new = self.pool.word(word);
        if draft.words.iter().any(|&earlier| self.pool.word(earlier).sound == new.sound) {
            return None;
        }
        let mut points = draft.points + WANTED * i32::from(self.is_wanted[word as usize])
            - self.costs[word as usize];
        let (mut position, mut run) = (0, 0);
        if let Some(&latest) = draft.words.last() {
            let Edit { kept, removed, added } =
                Edit::between(&self.pool.word(latest).letters, &new.letters);
            (position, run) = (kept, if kept == draft.position { draft.run + 1 } else { 1 });
            points -= SAME_POSITION * (run as i32 - 1)
                + TWO_LETTER_STEP * i32::from(removed.max(added) > 1);
        }
        (run <= LONGEST_RUN).then_some(Extension { draft: number, word, points, position, run })
    }

    /// What `draft` stands to gain from the nearest wanted word that it lacks, once it has taken `word`.
    fn promise(&self, draft: &Draft, word: Node) -> i32 {
        // One rung is `word`. Through a list, another is the first word, which is no answer.
        let room =
            self.rungs.saturating_sub(draft.words.len() + 1 + usize::from(self.is_through_list));
        let mut in_sight = self.in_sight.get(word as usize).into_iter().flatten();
        match in_sight.find(|(_, wanted)| !draft.words.contains(wanted)) {
            Some(&(steps, _)) if steps <= room => WANTED - EACH_STEP_TO_GO * steps as i32,
            _ => 0,
        }
    }
}

/// For each word, the wanted words within [`SIGHT`] of it, nearest first.
fn wanted_words_in_sight(pool: &Pool, job: &mut Job) -> Vec<Vec<(usize, Node)>> {
    let words = pool.words.len();
    if pool.words.iter().filter(|word| word.is_wanted).count() > MANY_WANTED {
        return Vec::new();
    }
    let (mut search, mut in_sight) = (Bfs::default(), vec![Vec::new(); words]);
    for wanted in (0..words as Node).filter(|&word| pool.word(word).is_wanted) {
        search.start(&pool.steps, wanted);
        for steps in 1..=SIGHT {
            let level = search.advance_quickly(&pool.steps);
            level.iter().for_each(|&word| in_sight[word as usize].push((steps, wanted)));
            job.spend(level.len() * WORK_FOR_A_DRAFT);
        }
    }
    in_sight.iter_mut().for_each(|near| near.sort_unstable());
    in_sight
}

//! Spends the budget where it saves most time for each byte. A pair of words counts as much as it is likely
//! to be asked about.

use rayon::prelude::*;

use super::cost_labelling::CostLabelling;
use super::estimate::{Estimate, LEAST_SAMPLED};
use super::labelling;
use crate::Job;
use crate::compiler::components::Components;
use crate::compiler::usage::Annotations;
use crate::compiler::words::Words;
use crate::format::labels::DIRECTORY_COST;
use crate::format::word_hash::HashShape;
use crate::format::{Ordinal, table};
use crate::graph::adjacency::Adjacency;

/// Labels are slow to build, so they must promise to take less than this share of a search's time.
/// The estimate is cautious: labels that promise three quarters take about half.
const WORTH_LABELLING: f64 = 0.8;

pub(in crate::compiler) struct Plan {
    /// For each component.
    pub has_table: Vec<bool>,
    /// The number and the labels of each component that has them, ascending.
    pub labels: Vec<(u32, Vec<u8>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Guide {
    Search,
    Labels,
    Table,
}

/// One way to spend some bytes: giving a component a better guide.
struct Offer {
    position: usize,
    guide: Guide,
    /// The work saved for each byte.
    value: f64,
}

/// The word hash may take an eighth of the budget, but nothing that tables for every component need.
pub(in crate::compiler) fn word_hash(
    components: &Components,
    words: &Words,
    budget: u64,
) -> HashShape {
    let all_tables = components.members().map(|members| table::table_len(members.len())).sum();
    let most_bytes = budget.checked_sub(all_tables).unwrap_or(u64::MAX).min(budget / 8);
    HashShape::within(most_bytes, words.iter().map(str::len))
}

/// Builds cost labels for the components that hold most common words, and takes their bytes from `budget`.
/// They may have a quarter of it, or all that tables for every component leave.
pub(in crate::compiler) fn cost_labels(
    components: &Components,
    graph: &Adjacency,
    annotations: &Annotations,
    budget: &mut u64,
) -> Vec<(u32, Vec<u8>)> {
    /// A search through fewer words is quick, and one among fewer common words is seldom wanted.
    const LEAST_WORDS: usize = 200;
    const LEAST_COMMON_WORDS: f64 = 50.0;
    /// About what the labels of real words take.
    const BYTES_FOR_A_WORD: u64 = 160;
    let all_tables: u64 = components.members().map(|members| table::table_len(members.len())).sum();
    let room = (*budget / 4).max(budget.saturating_sub(all_tables));
    let common_words =
        |members: &[Ordinal]| members.iter().map(|&word| annotations.popularity(word)).sum::<f64>();
    let large = (1..)
        .zip(components.members())
        .filter(|(_, members)| annotations.has_counts() && members.len() >= LEAST_WORDS);
    let mut wanted =
        Vec::from_iter(large.map(|(number, members)| (number, members, common_words(members))));
    // The best value has most pairs of common words for each word that needs a label.
    let value =
        |&(_, members, common): &(u32, &[Ordinal], f64)| common * common / members.len() as f64;
    wanted.sort_by(|one, other| value(other).total_cmp(&value(one)));
    let pay =
        |left: &mut u64, bytes: u64| left.checked_sub(bytes).map(|rest| *left = rest).is_some();
    let mut left = room;
    wanted.retain(|&(_, members, common)| {
        common >= LEAST_COMMON_WORDS && pay(&mut left, BYTES_FOR_A_WORD * members.len() as u64)
    });

    let build = |&(number, members, _): &(u32, &[Ordinal], f64)| {
        let costs = Vec::from_iter(members.iter().map(|&word| annotations.cost(word)));
        // Labels that are far larger than usual would be slow to build and to read.
        let most_bytes = room.min(4 * BYTES_FOR_A_WORD * members.len() as u64);
        Some((
            number,
            CostLabelling::new(&components.graph_of(graph, members), &costs, most_bytes).build()?,
        ))
    };
    let mut labels: Vec<_> = wanted.par_iter().with_max_len(1).filter_map(build).collect();
    left = room;
    labels.retain(|(_, bytes)| pay(&mut left, bytes.len() as u64 + DIRECTORY_COST));
    *budget -= room - left;
    labels.sort_unstable_by_key(|&(number, _)| number);
    labels
}

/// Decides on the tables, and builds the labels, whose true size the decision needs.
pub(in crate::compiler) fn make(
    components: &Components,
    graph: &Adjacency,
    budget: u64,
    popularity: impl Fn(Ordinal) -> f64,
    job: &Job,
) -> Plan {
    let members = Vec::from_iter(components.members());
    let table_bytes = Vec::from_iter(members.iter().map(|members| table::table_len(members.len())));
    if budget == 0 || table_bytes.iter().sum::<u64>() <= budget {
        return Plan { has_table: vec![budget > 0; members.len()], labels: Vec::new() };
    }
    let estimate = |members: &&[Ordinal]| match members.len() {
        ..LEAST_SAMPLED => {
            Estimate::of_small(members.iter().map(|&word| graph.of(word).len()).sum())
        }
        _ => Estimate::sampled(&components.graph_of(graph, members)),
    };
    let estimates: Vec<Estimate> = members.par_iter().map(estimate).collect();
    let offers = offers(&estimates, &members, popularity);

    // First pass: choose on the estimates alone, to learn which labels to build.
    let chosen = choose_on_estimates(&offers, &estimates, &table_bytes, budget);
    let offered =
        |guide| offers.iter().filter(move |offer| offer.guide == guide).map(|offer| offer.position);

    // Second pass: build the chosen labels, and spend the rest of the budget knowing their real
    // sizes. A table that was preferred to labels is paid for first, since it has no fallback.
    let mut spending = Spending { guides: vec![Guide::Search; members.len()], left: budget };
    for position in offered(Guide::Labels).filter(|&position| chosen[position] == Guide::Table) {
        spending.buy(position, Guide::Table, table_bytes[position]);
    }
    let wanted = Vec::from_iter(
        offered(Guide::Labels).filter(|&position| chosen[position] == Guide::Labels),
    );
    let graphs = Vec::from_iter(
        wanted.iter().map(|&position| components.graph_of(graph, members[position])),
    );
    let mut labels = Vec::new();
    for (position, bytes) in
        wanted.into_iter().zip(labelling::build_all(&graphs, spending.left, job))
    {
        if let Some(bytes) = bytes
            && spending.buy(position, Guide::Labels, bytes.len() as u64 + DIRECTORY_COST)
        {
            labels.push((position as u32 + 1, bytes));
        }
    }
    for position in offered(Guide::Table) {
        spending.buy(position, Guide::Table, table_bytes[position]);
    }
    labels.sort_unstable_by_key(|&(number, _)| number);
    Plan { has_table: spending.guides.iter().map(|&guide| guide == Guide::Table).collect(), labels }
}

/// Takes each offer in turn, if it fits. A table that replaces labels gets their bytes back.
fn choose_on_estimates(
    offers: &[Offer],
    estimates: &[Estimate],
    table_bytes: &[u64],
    budget: u64,
) -> Vec<Guide> {
    let (mut chosen, mut left) = (vec![Guide::Search; estimates.len()], budget);
    for &Offer { position, guide, .. } in offers {
        let label_bytes = estimates[position].label_bytes;
        let refund = if chosen[position] == Guide::Labels { label_bytes } else { 0 };
        let cost = if guide == Guide::Table { table_bytes[position] } else { label_bytes };
        if let Some(rest) = (left + refund).checked_sub(cost) {
            (chosen[position], left) = (guide, rest);
        }
    }
    chosen
}

/// The guide that each component has so far, and what is left of the budget.
struct Spending {
    guides: Vec<Guide>,
    left: u64,
}

impl Spending {
    /// Gives a component that guide, if it has none yet and the budget allows. Returns whether it did.
    fn buy(&mut self, position: usize, guide: Guide, bytes: u64) -> bool {
        let can_buy = self.guides[position] == Guide::Search && bytes <= self.left;
        if can_buy {
            self.guides[position] = guide;
            self.left -= bytes;
        }
        can_buy
    }
}

/// Every offer, the best value first. A component's labels always come before its table.
fn offers(
    estimates: &[Estimate],
    members: &[&[Ordinal]],
    popularity: impl Fn(Ordinal) -> f64,
) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (position, (estimate, words)) in estimates.iter().zip(members).enumerate() {
        let asked: f64 = words.iter().map(|&word| popularity(word)).sum();
        let pairs = asked * asked - words.iter().map(|&word| popularity(word).powi(2)).sum::<f64>();
        let table_bytes = table::table_len(words.len());
        let value = |saved: f64, bytes: u64| pairs * saved / bytes as f64;
        let (labels, mut table) = (
            value(estimate.search - estimate.labels, estimate.label_bytes),
            value(estimate.search - estimate.table, table_bytes),
        );
        if estimate.labels < WORTH_LABELLING * estimate.search
            && estimate.label_bytes < table_bytes
            && labels > table
        {
            offers.push(Offer { position, guide: Guide::Labels, value: labels });
            table = value(estimate.labels - estimate.table, table_bytes - estimate.label_bytes)
                .min(labels);
        }
        offers.push(Offer { position, guide: Guide::Table, value: table });
    }
    offers.sort_by(|one, other| other.value.total_cmp(&one.value));
    offers
}

//! Spends the budget where it saves most time for each byte, over all connected pairs.

use rayon::prelude::*;

use super::estimate::{Estimate, LEAST_SAMPLED};
use super::labelling;
use crate::Progress;
use crate::compiler::components::Components;
use crate::format::labels::DIRECTORY_COST;
use crate::format::table;
use crate::graph::adjacency::Adjacency;

/// Labels are slow to build, so they must promise to take less than this share of a search's time.
const WORTH_LABELLING: f64 = 0.6;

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

/// Decides on the tables, and builds the labels, whose true size the decision needs.
pub(in crate::compiler) fn make(
    components: &Components,
    graph: &Adjacency,
    budget: u64,
    progress: &(dyn Fn(Progress) + Sync),
) -> Plan {
    let members = Vec::from_iter(components.members());
    let table_bytes = |position: usize| table::cost(members[position].len());
    if budget == 0 || (0..members.len()).map(table_bytes).sum::<u64>() <= budget {
        return Plan { has_table: vec![budget > 0; members.len()], labels: Vec::new() };
    }
    let estimates: Vec<Estimate> = members
        .par_iter()
        .map(|members| match members.len() {
            ..LEAST_SAMPLED => {
                Estimate::of_small(members.iter().map(|&word| graph.of(word).len()).sum())
            }
            _ => Estimate::sampled(&components.graph_of(graph, members)),
        })
        .collect();
    let offers = offers(&estimates, |position| members[position].len());

    // First on the estimates alone, to learn which labels to build.
    let (mut chosen, mut left) = (vec![Guide::Search; members.len()], budget);
    for &Offer { position, guide, .. } in &offers {
        let labels = estimates[position].label_bytes;
        let refund = if chosen[position] == Guide::Labels { labels } else { 0 };
        let cost = if guide == Guide::Table { table_bytes(position) } else { labels };
        if let Some(rest) = (left + refund).checked_sub(cost) {
            (chosen[position], left) = (guide, rest);
        }
    }

    // Then in earnest. A table that replaces labels is safe, and the other tables take what is left.
    let mut has_table = vec![false; members.len()];
    let labelled =
        offers.iter().filter(|offer| offer.guide == Guide::Labels).map(|offer| offer.position);
    labelled.clone().for_each(|position| has_table[position] = chosen[position] == Guide::Table);
    let mut left = budget
        - (0..members.len()).filter(|&position| has_table[position]).map(table_bytes).sum::<u64>();
    let wanted = Vec::from_iter(labelled.filter(|&position| chosen[position] == Guide::Labels));
    let graphs = wanted.iter().map(|&position| components.graph_of(graph, members[position]));
    let built = labelling::build_all(&Vec::from_iter(graphs), left, progress);
    let mut labels = Vec::new();
    for (position, bytes) in wanted.into_iter().zip(built) {
        match bytes.filter(|bytes| bytes.len() as u64 + DIRECTORY_COST <= left) {
            Some(bytes) => {
                left -= bytes.len() as u64 + DIRECTORY_COST;
                labels.push((position as u32 + 1, bytes));
            }
            None => chosen[position] = Guide::Search,
        }
    }
    for &Offer { position, .. } in offers.iter().filter(|offer| offer.guide == Guide::Table) {
        if chosen[position] != Guide::Labels
            && !has_table[position]
            && let Some(rest) = left.checked_sub(table_bytes(position))
        {
            (has_table[position], left) = (true, rest);
        }
    }
    labels.sort_unstable_by_key(|&(number, _)| number);
    Plan { has_table, labels }
}

/// Every offer, the best value first. A component's labels always come before its table.
fn offers(estimates: &[Estimate], words: impl Fn(usize) -> usize) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (position, estimate) in estimates.iter().enumerate() {
        let (pairs, table_bytes) =
            (words(position) as f64 * (words(position) - 1) as f64, table::cost(words(position)));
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

//! Chooses the next hubs. The order decides how large the labels are.
//!
//! A good hub lies on many shortest ladders that no earlier hub covers. A pruned search from a
//! sample word gives a tree of just those ladders, and a word's score comes from the sizes of its
//! subtrees. The choice is greedy: take the best word, cut off its subtrees, and repeat. When too
//! little of the sample is left, a new one is drawn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::pruned_search::Reached;
use crate::format::Node;
use crate::graph::adjacency::Adjacency;

const NONE: u32 = u32::MAX;

/// How many branches of sampled trees each word gets, on average, when hubs are chosen.
const SAMPLES: usize = 8;
const FIRST_HUBS: usize = 8;

/// Labels that are being built, by steps or by cost. Each method gives `None` if they have grown too large.
pub(super) trait Labeller {
    type Distance;

    /// For each root, the tree of the shortest ladders from it that the labels do not cover yet.
    fn search_from(&mut self, roots: &[Node]) -> Option<Vec<Vec<Reached<Self::Distance>>>>;

    fn add_hubs(&mut self, hubs: &[Node]) -> Option<()>;
}

/// Makes every node a hub, the best first.
pub(super) fn label_all(
    graph: &Adjacency,
    labelling: &mut impl Labeller,
    mut end_round: impl FnMut(),
) -> Option<()> {
    // Scrambled, so that the first few are a fair sample.
    let mut left = Vec::from_iter(0..graph.len() as Node);
    left.sort_by_key(|node| node.wrapping_mul(0x9e37_79b9));
    let mut is_hub = vec![false; graph.len()];
    loop {
        let (mut forest, mut sampled) = (Forest::new(graph.len()), 0);
        while forest.len() < SAMPLES * graph.len() && sampled < left.len() {
            let roots = &left[sampled..left.len().min(sampled + (sampled / 4).max(4))];
            labelling.search_from(roots)?.iter().for_each(|tree| forest.plant(tree));
            sampled += roots.len();
        }
        // A new sample is drawn each time the hubs have tripled, unless this one covers every word
        // that is left.
        let is_last = sampled == left.len();
        let hubs = forest.choose(
            graph,
            &left,
            if is_last { usize::MAX } else { FIRST_HUBS.max(2 * (graph.len() - left.len())) },
        );
        labelling.add_hubs(&hubs)?;
        end_round();
        hubs.iter().for_each(|&hub| is_hub[hub as usize] = true);
        left.retain(|&node| !is_hub[node as usize]);
        if left.is_empty() {
            break;
        }
        let next_unsampled = sampled % left.len();
        left.rotate_left(next_unsampled);
    }
    Some(())
}

/// One occurrence of a node in one tree.
#[derive(Clone, Copy)]
struct Branch {
    parent: u32,
    first_child: u32,
    /// The branches in its subtree that have not been cut off, itself included.
    size: u32,
    /// The position of the same node's previous occurrence, which links them all into a list.
    earlier: u32,
}

/// All the sampled trees, in one array. The children of a branch are adjacent.
struct Forest {
    branches: Vec<Branch>,
    /// By node, the position of its last occurrence.
    latest: Vec<u32>,
}

impl Forest {
    pub fn new(nodes: usize) -> Forest {
        Forest { branches: Vec::new(), latest: vec![NONE; nodes] }
    }

    pub fn len(&self) -> usize {
        self.branches.len()
    }

    pub fn plant<Distance>(&mut self, tree: &[Reached<Distance>]) {
        let root = self.branches.len();
        for (position, reached) in (root as u32..).zip(tree) {
            let parent = if position == root as u32 { NONE } else { root as u32 + reached.parent };
            let earlier = std::mem::replace(&mut self.latest[reached.node as usize], position);
            self.branches.push(Branch { parent, first_child: NONE, size: 1, earlier });
        }
        for position in (root + 1..self.branches.len()).rev() {
            let Branch { parent, size, .. } = self.branches[position];
            let parent = &mut self.branches[parent as usize];
            (parent.size, parent.first_child) = (parent.size + size, position as u32);
        }
    }

    /// Up to `most` of `candidates`, best first. Ties go to the word with more neighbours.
    pub fn choose(mut self, graph: &Adjacency, candidates: &[Node], most: usize) -> Vec<Node> {
        let merit =
            |forest: &Forest, node: Node| (forest.score(node), graph.of(node).len(), Reverse(node));
        let mut queue = BinaryHeap::from_iter(candidates.iter().map(|&node| merit(&self, node)));
        let mut chosen = Vec::new();
        // The priority queue is updated lazily. Scores seldom rise, so the top entry is taken if
        // its score is still current, and is otherwise put back with its new score.
        while chosen.len() < most
            && let Some(entry @ (.., Reverse(node))) = queue.pop()
        {
            let fresh = merit(&self, node);
            if fresh >= entry {
                self.cut(node);
                chosen.push(node);
            } else {
                queue.push(fresh);
            }
        }
        chosen
    }

    /// How many ladders `node` would cover as a hub, divided by how many labels would gain an entry
    /// for it.
    ///
    /// Its largest subtree is left out. A word beside a sampled root has a huge one by luck, and
    /// counting those makes the labels twice as large.
    fn score(&self, node: Node) -> u64 {
        let (mut place, mut sum, mut largest, mut trees) = (self.latest[node as usize], 0, 0, 0);
        while let Some(&Branch { size, earlier, .. }) = self.branches.get(place as usize) {
            (sum, largest) = (sum + u64::from(size), largest.max(u64::from(size)));
            (trees, place) = (trees + u64::from(size > 0), earlier);
        }
        64 * (sum - largest) / (trees + 1)
    }

    /// Removes every subtree of `node`.
    fn cut(&mut self, node: Node) {
        let (mut place, mut pending) = (self.latest[node as usize], Vec::new());
        while let Some(&Branch { mut parent, size, earlier, .. }) =
            self.branches.get(place as usize)
        {
            while size > 0 && parent != NONE {
                parent = self.shrink(parent, size).parent;
            }
            pending.push(place);
            while let Some(position) = pending.pop() {
                let size = self.branches[position as usize].size;
                if size > 0 {
                    let first_child = self.shrink(position, size).first_child;
                    let is_child = |&child: &u32| {
                        self.branches
                            .get(child as usize)
                            .is_some_and(|branch| branch.parent == position)
                    };
                    pending.extend((first_child..NONE).take_while(is_child));
                }
            }
            place = earlier;
        }
    }

    fn shrink(&mut self, position: u32, by: u32) -> Branch {
        let branch = &mut self.branches[position as usize];
        branch.size -= by;
        *branch
    }
}

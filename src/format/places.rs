//! Where each word is in the graph: its component and node, packed into one integer for each
//! ordinal.
//!
//! The word map could hold these itself, but an FST stays small only if its values rise with
//! its keys, as ordinals do.

use super::{Node, Ordinal};

/// The component number of every word that has no neighbour. Such words have no graph or text.
pub(crate) const ISOLATED: u32 = 0;

/// A listed word's position in the graph. Places sort by component, then by word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub component: u32,
    pub node: Node,
    pub ordinal: Ordinal,
}

impl Place {
    #[inline]
    pub(super) fn unpack(ordinal: Ordinal, packed: u64, node_bits: u8) -> Place {
        let node = packed & ((1 << node_bits) - 1);
        Place { component: (packed >> node_bits) as u32, node: node as Node, ordinal }
    }

    #[cfg(feature = "compiler")]
    pub(super) fn pack(self, node_bits: u8) -> u64 {
        u64::from(self.component) << node_bits | u64::from(self.node)
    }

    /// Whether a ladder joins the two words.
    #[inline]
    pub fn is_connected_to(self, other: Place) -> bool {
        self.component == other.component
            && (self.component != ISOLATED || self.ordinal == other.ordinal)
    }
}

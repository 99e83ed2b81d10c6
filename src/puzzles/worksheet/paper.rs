//! The sizes of paper. Lengths are in millimetres.

use serde::{Deserialize, Serialize};

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Paper {
    /// 6 by 9 inches, a usual paperback
    #[serde(rename = "6x9")]
    #[cfg_attr(feature = "cli", value(name = "6x9"))]
    Trade,
    /// 148 by 210 mm
    A5,
    /// 210 by 297 mm
    A4,
    /// 8.5 by 11 inches, which may also be written 8.5x11
    #[serde(alias = "8.5x11")]
    #[cfg_attr(feature = "cli", value(alias = "8.5x11"))]
    Letter,
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    /// What is left when so much is taken from each dimension.
    pub fn less(self, width: f64, height: f64) -> Size {
        Size { width: self.width - width, height: self.height - height }
    }
}

/// What A4 and Letter have in common.
pub(super) const ANY_PAPER: Size = Size { width: 210.0, height: 279.4 };

impl Paper {
    pub(super) fn size(self) -> Size {
        let (width, height) = match self {
            Paper::Trade => (152.4, 228.6),
            Paper::A5 => (148.0, 210.0),
            Paper::A4 => (210.0, 297.0),
            Paper::Letter => (215.9, 279.4),
        };
        Size { width, height }
    }
}

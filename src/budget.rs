//! A limit on the work of one request, so that no request can keep a server or a game waiting.
//!
//! Work is counted and never timed, so a request has the same outcome on every machine. A unit is
//! about a nanosecond on a desktop computer.

use crate::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    left: u64,
}

impl Budget {
    #[cfg(feature = "requests")]
    pub const FOR_A_REQUEST: Budget = Budget { left: 600_000_000 };

    pub fn unlimited() -> Budget {
        Budget { left: u64::MAX }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) {
        self.left = self.left.saturating_sub(work as u64);
    }

    /// Whether the work should stop. Whoever started it then calls [`Budget::check`].
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Fails if the work stopped early, in which case its result is incomplete.
    pub fn check(&self) -> Result<()> {
        if self.is_spent() {
            return Err(Error::TooLarge { limit: "work for one request; ask for less at a time" });
        }
        Ok(())
    }

    #[cfg(feature = "requests")]
    pub fn is_limited(&self) -> bool {
        self.left <= Budget::FOR_A_REQUEST.left
    }
}

//! A licence notice: text that an index carries as it is.

use super::{Lines, Role, Source};
use crate::{Limit, Result};

const MAX_BYTES: usize = 1 << 20;

pub(crate) fn read_notice(source: Source) -> Result<String> {
    Lines::new(source, None, Role::OptionOfBuild, true).into_text(MAX_BYTES, Limit::Notice)
}

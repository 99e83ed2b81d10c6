//! A licence notice: text that an index carries as it is.

use crate::files::bytes::lines::Lines;
use crate::files::bytes::source::Source;
use crate::files::options::Purpose;
use crate::{Limit, Result};

const MAX_BYTES: usize = 1 << 20;

pub(crate) fn read_notice(source: Source) -> Result<String> {
    Lines::new(source, None, Purpose::OptionOfBuild, true).into_text(MAX_BYTES, Limit::Notice)
}

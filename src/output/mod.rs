//! Writing text. In every format a user's words are escaped, so that they are never taken as
//! commands.

pub(crate) mod csv;
pub(crate) mod dot;
pub(crate) mod export;

//! Text on its way out. In every form, a user's words stay words and never become commands.

pub(crate) mod csv;
pub(crate) mod dot;
pub(crate) mod export;

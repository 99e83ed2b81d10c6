//! Messages and advice as data, so that each front end can name the options in its own way.

use std::fmt;

use crate::printable;

/// An option that advice can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the option of that name")]
pub enum Setting {
    AllowSkipped,
    Column,
    Delimiter,
    Encoding,
    Exclude,
    Force,
    Frequencies,
    Header,
    KeepSymbols,
    Language,
    Letters,
    SkipCapitalized,
    Split,
    Stems,
    TableBudget,
    Pronunciations,
}

impl Setting {
    /// Its name as a field or a keyword argument, such as `keep_symbols`.
    pub fn name(self) -> &'static str {
        match self {
            Setting::AllowSkipped => "allow_skipped",
            Setting::Column => "column",
            Setting::Delimiter => "delimiter",
            Setting::Encoding => "encoding",
            Setting::Exclude => "exclude",
            Setting::Force => "force",
            Setting::Frequencies => "frequencies",
            Setting::Header => "header",
            Setting::KeepSymbols => "keep_symbols",
            Setting::Language => "language",
            Setting::Letters => "letters",
            Setting::SkipCapitalized => "skip_capitalized",
            Setting::Pronunciations => "pronunciations",
            Setting::Split => "split",
            Setting::Stems => "stems",
            Setting::TableBudget => "table_budget",
        }
    }
}

/// A change to the options that a message advises. It displays with the fields' names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Turn this on.
    Enable(Setting),
    /// Give each of these its value.
    Set(Vec<(Setting, String)>),
    /// Give this a value that only the user knows, such as one of these.
    Choose(Setting, &'static [&'static str]),
    /// Give this another value.
    Change(Setting),
    /// Give this a smaller value.
    Lower(Setting),
    /// Provide the data that this takes.
    Supply(Setting),
    /// Do without this.
    Remove(Setting),
}

#[cfg(feature = "compiler")]
impl Advice {
    pub(crate) fn set(setting: Setting, value: impl ToString) -> Advice {
        Advice::Set(vec![(setting, value.to_string())])
    }
}

impl Advice {
    /// The advice as text. `option` writes an option as a front end's user would, with its value if
    /// there is one.
    pub(crate) fn worded(&self, option: impl Fn(Setting, Option<&str>) -> String) -> String {
        match self {
            Advice::Enable(setting) => format!("use {}", option(*setting, None)),
            Advice::Set(values) => {
                let values = values.iter().map(|(setting, value)| option(*setting, Some(value)));
                format!("use {}", Vec::from_iter(values).join(" "))
            }
            Advice::Choose(setting, examples) => option(*setting, Some(&examples.join(" or "))),
            Advice::Change(setting) => format!("change {}", option(*setting, None)),
            Advice::Lower(setting) => format!("lower {}", option(*setting, None)),
            Advice::Supply(setting) => option(*setting, Some("FILE")),
            Advice::Remove(setting) => format!("leave out {}", option(*setting, None)),
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|setting, value| match value {
            None => format!("`{}`", setting.name()),
            Some(value) => format!("`{}` = {value}", setting.name()),
        }))
    }
}

/// A message for a user. Each piece of [`Advice`] in it is kept as data, not yet as text.
///
/// It displays with the names of the options' fields. A front end calls [`Message::worded`] instead.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "compiler"), allow(dead_code, reason = "only files have codes"))]
enum Part {
    Text(String),
    Advice(Advice),
    // These two are for programs, and are not shown.
    Code(&'static str),
    Candidate(Candidate),
}

/// A sheet or a column that could be the one that is meant.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Candidate {
    /// What to put after the file's name and `::` to choose it.
    pub part: String,
    /// The sheet's name, or the column's heading, which may be empty.
    pub name: String,
    /// A column's first few cells.
    pub examples: Vec<String>,
}

impl Message {
    /// The advice in it, in order.
    pub fn advice(&self) -> impl Iterator<Item = &Advice> {
        self.0.iter().filter_map(|part| match part {
            Part::Advice(advice) => Some(advice),
            _ => None,
        })
    }

    pub(crate) fn code(&self) -> Option<&'static str> {
        self.0.iter().find_map(|part| if let Part::Code(code) = part { Some(*code) } else { None })
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.0
            .iter()
            .filter_map(|part| if let Part::Candidate(it) = part { Some(it) } else { None })
    }

    /// Gives it an [`Error::code`](crate::Error::code).
    #[cfg(feature = "compiler")]
    pub(crate) fn coded(mut self, code: &'static str) -> Message {
        self.0.push(Part::Code(code));
        self
    }

    #[cfg(feature = "compiler")]
    pub(crate) fn offering(mut self, candidates: impl Iterator<Item = Candidate>) -> Message {
        self.0.extend(candidates.map(Part::Candidate));
        self
    }

    /// The whole message, with `word` turning each piece of advice into text.
    pub fn worded(&self, word: impl Fn(&Advice) -> String) -> String {
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Advice(advice) => word(advice),
            Part::Code(_) | Part::Candidate(_) => String::new(),
        };
        self.0.iter().map(text).collect()
    }

    pub(crate) fn then(mut self, more: impl Into<Message>) -> Message {
        self.0.extend(more.into().0);
        self
    }

    /// Adds an indented line.
    pub(crate) fn line(self, line: impl Into<Message>) -> Message {
        self.then("\n  ").then(line)
    }

    /// Adds a line such as "To take every word, use `split`".
    #[cfg(feature = "compiler")]
    pub(crate) fn advise(self, purpose: &str, advice: Advice) -> Message {
        self.line(purpose).then(", ").then(advice)
    }

    /// The same message, prefixed with a file's name and perhaps a line number.
    pub(crate) fn about(self, name: &str, line: Option<u64>) -> Message {
        let line = line.map(|line| format!(", line {line}")).unwrap_or_default();
        Message::from(format!("{}{line}: ", printable(name))).then(self)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Message(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Advice> for Message {
    fn from(advice: Advice) -> Self {
        Message(vec![Part::Advice(advice)])
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Advice::to_string))
    }
}

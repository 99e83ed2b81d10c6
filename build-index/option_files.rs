//! Reads what a build's options name. That may be a file or another index.

use std::path::PathBuf;

use super::input::{Input, Opened};
use super::parts;
use crate::files::{ListOptions, Pronunciations, Report, Source, read_words};
use crate::{Index, Result};

/// Hears of each file that an option names: its name, its number of words, and how it was read.
pub(super) type OnFile<'a> = &'a mut dyn FnMut(&str, usize, &Report);

pub(super) struct OptionFiles<'a> {
    /// Their `index` is the base: the index that is one of the lists.
    pub options: ListOptions,
    /// The lists' encoding, which holds wherever one of them is named.
    pub encoding: Option<String>,
    pub lists: Vec<PathBuf>,
    pub on_file: OnFile<'a>,
    /// The indexes that have given a part so far, apart from the base.
    pub lenders: Vec<Index>,
}

impl OptionFiles<'_> {
    /// Opens `input`, which is the next to be loaded. The build will carry the notice of an index.
    pub fn open<T>(&mut self, input: Input<T>) -> Result<Opened<T>> {
        let is_list = input.file().is_some_and(|file| self.lists.contains(&file));
        self.options.encoding = self.encoding.clone().filter(|_| is_list);
        let opened = input.open()?;
        let is_base =
            |index: &&Index| self.options.index.as_ref().is_some_and(|base| base.is(index));
        self.lenders.extend(opened.index().filter(|index| !is_base(index)).cloned());
        Ok(opened)
    }

    /// [`Opened::into_value`], with a report on a file. `size` counts its words.
    pub fn load<T>(
        &mut self,
        opened: Opened<T>,
        read: impl Fn(Source, &ListOptions) -> Result<(T, Report)>,
        size: impl Fn(&T) -> usize,
        part: impl Fn(&Index) -> Result<T>,
    ) -> Result<T> {
        let read = |source: Source| {
            let name = source.name.clone();
            let (value, report) = read(source, &self.options)?;
            (self.on_file)(&name, size(&value), &report);
            Ok(value)
        };
        opened.into_value(read, part)
    }

    /// The words of all the `inputs`: first those from files or values, and then those from indexes.
    pub fn words(
        &mut self,
        inputs: Vec<Input<Vec<String>>>,
        part: fn(&Index) -> Result<Vec<String>>,
    ) -> Result<[Vec<String>; 2]> {
        let mut all = <[Vec<String>; 2]>::default();
        for input in inputs {
            let opened = self.open(input)?;
            all[usize::from(opened.index().is_some())].extend(self.load(
                opened,
                read_words,
                Vec::len,
                part,
            )?);
        }
        Ok(all)
    }

    /// An alphabet serves only to join characters into sounds, so this uses it up.
    pub fn pronunciations(
        &mut self,
        input: Input<Vec<(String, String)>>,
        keep_stress: bool,
    ) -> Result<Pronunciations> {
        let opened = match self.open(input)? {
            Opened::Source(source) => Opened::Source(source),
            Opened::Index(index) => Opened::Index(index),
            Opened::Given(pairs) => {
                let (given, report) =
                    Pronunciations::from_pairs(pairs, self.options.alphabet.as_ref(), keep_stress)?;
                (self.on_file)("the pronunciations", given.words().len(), &report);
                Opened::Given(given)
            }
        };
        let read = |source: Source, options: &ListOptions| {
            Pronunciations::read(source, options, keep_stress)
        };
        let loaded = self.load(opened, read, |all| all.words().len(), parts::pronunciations)?;
        self.options.alphabet = None;
        Ok(loaded)
    }
}

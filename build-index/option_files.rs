//! Reads what a build's options name. That may be a file or another index.

use std::path::PathBuf;

use super::input::{Input, Opened};
use super::parts;
use crate::files::{ListOptions, Pronunciations, Report, Source, read_words};
use crate::{Index, Result};

/// Hears of each file that an option names: its name, its number of words, and how it was read.
pub(super) type OnFile<'a> = &'a mut dyn FnMut(&str, usize, &Report);

pub(super) struct OptionFiles<'a> {
    pub options: ListOptions,
    /// The lists' encoding, which holds wherever one of them is named.
    pub encoding: Option<String>,
    pub lists: Vec<PathBuf>,
    pub on_file: OnFile<'a>,
    /// The index that is one of the lists.
    pub base: Option<Index>,
    /// The other indexes that have given a part so far.
    pub lenders: Vec<Index>,
}

impl OptionFiles<'_> {
    /// The value of `input`. If that is a file, `read` reads it and `size` counts its words. If it
    /// is an index, `part` takes the value from it.
    pub fn load<T>(
        &mut self,
        input: Input<T>,
        read: impl Fn(Source, &ListOptions) -> Result<(T, Report)>,
        size: impl Fn(&T) -> usize,
        part: impl Fn(&Index) -> Result<T>,
    ) -> Result<T> {
        let is_list = input.file().is_some_and(|file| self.lists.contains(&file));
        self.options.encoding = self.encoding.clone().filter(|_| is_list);
        match input.open()? {
            Opened::Given(value) => Ok(value),
            Opened::Index(index) => self.borrow(&index, part),
            Opened::Source(source) => {
                let name = source.name.clone();
                let (value, report) = read(source, &self.options)?;
                (self.on_file)(&name, size(&value), &report);
                Ok(value)
            }
        }
    }

    /// One `part` of `index`, whose notice the build will then carry.
    pub fn borrow<T>(&mut self, index: &Index, part: impl Fn(&Index) -> Result<T>) -> Result<T> {
        if self.base.as_ref().is_none_or(|base| !base.is(index)) {
            self.lenders.push(index.clone());
        }
        part(index)
    }

    /// The words of all the `inputs`: first those from files or values, and then those from indexes.
    pub fn words(
        &mut self,
        inputs: Vec<Input<Vec<String>>>,
        part: fn(&Index) -> Result<Vec<String>>,
    ) -> Result<[Vec<String>; 2]> {
        let mut all = <[Vec<String>; 2]>::default();
        for input in inputs {
            all[usize::from(input.index()?.is_some())].extend(self.load(
                input,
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
        let input = match input {
            Input::File(path) => Input::File(path),
            Input::Bytes { name, bytes, affixes } => Input::Bytes { name, bytes, affixes },
            Input::Index(index) => Input::Index(index),
            Input::Given(pairs) => {
                let (given, report) =
                    Pronunciations::from_pairs(pairs, self.options.alphabet.as_ref(), keep_stress)?;
                (self.on_file)("the pronunciations", given.words().len(), &report);
                Input::Given(given)
            }
        };
        let read = |source: Source, options: &ListOptions| {
            Pronunciations::read(source, options, keep_stress)
        };
        let loaded = self.load(input, read, |all| all.words().len(), parts::pronunciations)?;
        self.options.alphabet = None;
        Ok(loaded)
    }
}

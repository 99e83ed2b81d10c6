//! The compiler as WebAssembly. `compiler.js` wraps this, and gives it everything as files.

#[path = "../src/thrown.rs"]
mod thrown;

use serde::{Deserialize, Serialize};
use thrown::Thrown;
use wasm_bindgen::prelude::*;
use word_ladder::compiler::{self, Input, ListOptions, Recipe, Report, Source};
use word_ladder::{Advice, Error, Job, Message};

/// The options of `ladder-index build` that name no file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Options {
    language: Option<String>,
    keep_stress: bool,
    corpus_size: Option<f64>,
    moves: Option<String>,
    table_budget: Option<f64>,
    name: Option<String>,
    notice: Option<String>,
    encoding: Option<String>,
    delimiter: Option<String>,
    column: Option<String>,
    header: bool,
    split: bool,
    stems: bool,
    keep_symbols: bool,
    allow_skipped: bool,
    skip_capitalized: bool,
    letters: Option<(usize, usize)>,
}

/// A build that is being put together.
#[wasm_bindgen]
#[derive(Default)]
pub struct Build {
    recipe: Recipe,
    losses: Vec<String>,
}

#[wasm_bindgen]
impl Build {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Build, Thrown> {
        let recipe = recipe(serde_json::from_str(options)?).map_err(thrown)?;
        Ok(Build { recipe, losses: Vec::new() })
    }

    /// Adds a file for the option of that name, or with any other name a list.
    pub fn add(
        &mut self,
        option: &str,
        name: String,
        part: String,
        bytes: Vec<u8>,
        affixes: Option<Vec<u8>>,
    ) {
        let recipe = &mut self.recipe;
        match option {
            "alphabet" => recipe.alphabet = Some(Input::Bytes { name, part, bytes, affixes }),
            "pronunciations" => {
                recipe.pronunciations = Some(Input::Bytes { name, part, bytes, affixes })
            }
            "frequencies" => recipe.frequencies = Some(Input::Bytes { name, part, bytes, affixes }),
            "clues" => recipe.clues = Some(Input::Bytes { name, part, bytes, affixes }),
            "pairs" => recipe.pairs = Some(Input::Bytes { name, part, bytes, affixes }),
            "exclude" => recipe.exclude.push(Input::Bytes { name, part, bytes, affixes }),
            "ends" => recipe.ends.push(Input::Bytes { name, part, bytes, affixes }),
            "acceptOnly" => recipe.accept_only.push(Input::Bytes { name, part, bytes, affixes }),
            _ => recipe.lists.push(Input::Bytes { name, part, bytes, affixes }),
        }
    }

    /// Compiles, and gives the index's bytes.
    pub fn run(&mut self) -> Result<Vec<u8>, Thrown> {
        let Build { recipe, losses } = self;
        let mut note = |report: &Report| {
            losses.extend(report.losses().iter().chain(report.warnings()).map(worded));
        };
        let built = std::mem::take(recipe).build(&mut |_, _, report| note(report), &Job::new());
        let (index, report) = built.map_err(thrown)?;
        note(&report);
        Ok(index.as_bytes().into())
    }

    /// After `run`, a line for each kind of entry that was lost, and for each warning.
    pub fn losses(&self) -> Vec<String> {
        self.losses.clone()
    }
}

/// The "words", the "clues" or the "puzzles" of a file, as JSON, with a line for each kind of entry that was lost.
#[wasm_bindgen]
pub fn read(
    what: &str,
    name: &str,
    part: String,
    bytes: &[u8],
    encoding: Option<String>,
    split: bool,
) -> Result<String, Thrown> {
    fn as_json(read: Result<(impl Serialize, Report), Error>) -> Result<String, Thrown> {
        let (value, report) = read.map_err(thrown)?;
        Ok(serde_json::to_string(&(value, Vec::from_iter(report.losses().iter().map(worded))))?)
    }
    let mut options = ListOptions::for_lookup(None);
    (options.encoding, options.split) = (encoding, split);
    let source = Source::new(name, bytes).map_err(thrown)?.with_part(part);
    match what {
        "words" => as_json(compiler::read_words(source, &options)),
        "clues" => as_json(compiler::read_clues(source, &options)),
        _ => as_json(compiler::read_puzzles(source, &options)),
    }
}

fn recipe(options: Options) -> Result<Recipe, Error> {
    let mut reading = ListOptions::default();
    reading.encoding = options.encoding;
    reading.delimiter = options.delimiter.as_deref().map(str::parse).transpose()?;
    reading.column = options.column.as_deref().map(str::parse).transpose()?;
    (reading.header, reading.split, reading.stems) = (options.header, options.split, options.stems);
    (reading.keep_symbols, reading.allow_skipped) = (options.keep_symbols, options.allow_skipped);
    reading.skip_capitalized = options.skip_capitalized;
    reading.letters = options.letters.map_or(reading.letters, |(least, most)| least..=most);
    Ok(Recipe {
        language: options.language,
        keep_stress: options.keep_stress,
        corpus_size: options.corpus_size,
        moves: options.moves.as_deref().map(str::parse).transpose()?,
        table_budget: options.table_budget,
        name: options.name,
        notice: options.notice.map(Input::Given),
        reading,
        ..Recipe::default()
    })
}

/// `message`, with the options' names in camel case.
fn worded(message: &Message) -> String {
    message.worded(|advice: &Advice| {
        let text = advice.to_string();
        let mut parts = text.split('_');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| text + &part[..1].to_uppercase() + &part[1..])
    })
}

fn thrown(error: Error) -> Thrown {
    Thrown::new(&worded(&error.message()), &error)
}

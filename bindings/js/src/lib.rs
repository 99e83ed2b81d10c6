//! The engine as WebAssembly. `index.js` wraps this in the package's public classes.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use word_ladder::{Filter, Index, LadderIter, Ladders, PuzzleOptions, Searcher};

type Outcome<T = JsValue> = Result<T, JsError>;

/// `value` as the command line's JSON has it.
fn to_js(value: &impl Serialize) -> Outcome {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Options {
    avoid: Option<Vec<String>>,
    top: Option<u32>,
    prefer_common: Option<bool>,
    zipf: Option<f64>,
    natural: Option<bool>,
    to: Option<String>,
    ends: Option<Vec<String>>,
    start: Option<String>,
    blanks: Option<bool>,
    steps: Option<(usize, usize)>,
    seed: Option<u64>,
    letters: Option<(usize, usize)>,
    unique: Option<bool>,
    skip: Option<Vec<(String, String)>>,
}

impl Options {
    fn read(options: JsValue) -> Outcome<Options> {
        Ok(serde_wasm_bindgen::from_value::<Option<Options>>(options)?.unwrap_or_default())
    }

    fn filter(&self) -> Filter {
        let filter = Filter::new().avoid(self.avoid.iter().flatten()).top(self.top).zipf(self.zipf);
        filter.prefer_common(self.prefer_common.unwrap_or_default())
    }
}

/// An index with its searcher.
#[wasm_bindgen]
pub struct Engine(Searcher);

impl Engine {
    fn filtered(&mut self, options: JsValue) -> Outcome<&mut Searcher> {
        self.0.set_filter(&Options::read(options)?.filter())?;
        Ok(&mut self.0)
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Outcome<Engine> {
        Ok(Engine(Index::from_bytes(bytes)?.searcher()))
    }

    /// The ladder as one line, which crosses to JavaScript faster than its words would.
    pub fn ladder(&mut self, from: &str, to: &str, options: JsValue) -> Outcome<String> {
        let options = Options::read(options)?;
        self.0.set_filter(&options.filter())?;
        let answer = if options.natural == Some(true) {
            self.0.natural_ladder(from, to)
        } else {
            self.0.ladder(from, to)
        };
        Ok(answer?.as_str().into())
    }

    pub fn natural_hints(
        &mut self,
        from: &str,
        to: &str,
        options: JsValue,
    ) -> Outcome<Vec<String>> {
        Ok(self.filtered(options)?.natural_hints(from, to)?)
    }

    pub fn fill(&mut self, rungs: Vec<String>, limit: usize, options: JsValue) -> Outcome {
        to_js(&self.filtered(options)?.fill(rungs)?.take(limit).collect::<Result<Vec<_>, _>>()?)
    }

    pub fn ladders(&mut self, from: &str, to: &str, options: JsValue) -> Outcome<Graph> {
        Ok(Graph(self.filtered(options)?.ladders(from, to)?))
    }

    pub fn check(&mut self, ladder: Vec<String>, options: JsValue) -> Outcome {
        to_js(&self.filtered(options)?.check(&ladder)?)
    }

    pub fn check_game(
        &mut self,
        from: &str,
        to: &str,
        ladder: Vec<String>,
        options: JsValue,
    ) -> Outcome {
        to_js(&self.filtered(options)?.check_game(from, to, &ladder)?)
    }

    pub fn neighbors(&mut self, word: &str, options: JsValue) -> Outcome<Vec<String>> {
        Ok(self.filtered(options)?.neighbors(word)?)
    }

    pub fn distances(&mut self, to: &str, options: JsValue) -> Outcome {
        to_js(&self.filtered(options)?.distances(to)?)
    }

    pub fn puzzles(&self, number: usize, options: JsValue) -> Outcome {
        let asked = Options::read(options)?;
        let mut options = PuzzleOptions::default();
        (options.steps, options.most_steps) =
            asked.steps.map_or((options.steps, None), |(least, most)| (least, Some(most)));
        options.seed = asked.seed.unwrap_or(options.seed);
        options.filter = asked.filter();
        options.letters = asked.letters.map_or(options.letters, |(least, most)| least..=most);
        options.unique = asked.unique.unwrap_or_default();
        options.natural = asked.natural.unwrap_or_default();
        options.blanks = asked.blanks.unwrap_or_default();
        (options.to, options.ends, options.start) = (asked.to, asked.ends, asked.start);
        options.skip = asked.skip.unwrap_or_default();
        to_js(&self.0.index().puzzles(&options)?.take(number).collect::<Result<Vec<_>, _>>()?)
    }

    pub fn worksheet(&self, puzzles: JsValue, clues: JsValue) -> Outcome<String> {
        let (puzzles, clues): (Vec<_>, Vec<_>) =
            (serde_wasm_bindgen::from_value(puzzles)?, serde_wasm_bindgen::from_value(clues)?);
        Ok(self.0.index().worksheet(&puzzles, &clues))
    }

    pub fn measures(&self, probe: &str) -> Outcome {
        to_js(&self.0.index().measures(probe)?)
    }

    pub fn nearest(&self, probe: &str, limit: usize) -> Outcome {
        to_js(&self.0.index().nearest(probe, limit)?)
    }

    pub fn frequency(&self, word: &str) -> Outcome<Option<f64>> {
        Ok(self.0.index().frequency(word)?)
    }

    pub fn zipf(&self, word: &str) -> Outcome<Option<f64>> {
        Ok(self.0.index().zipf(word)?)
    }

    pub fn has(&self, word: &str) -> Outcome<bool> {
        Ok(self.0.index().contains(word)?)
    }

    pub fn spell(&self, word: &str) -> Vec<String> {
        self.0.index().spell(word)
    }

    pub fn spelling(&self, word: &str) -> Outcome<String> {
        Ok(self.0.index().spelling(word)?)
    }

    pub fn rank(&self, word: &str) -> Outcome<Option<u32>> {
        Ok(self.0.index().rank(word)?)
    }

    pub fn near_matches(&mut self, word: &str, options: JsValue) -> Outcome<Vec<String>> {
        Ok(self.filtered(options)?.near_matches(word)?)
    }

    pub fn words(&self) -> Outcome<Vec<String>> {
        let mut words = Vec::new();
        self.0.index().for_each_word(|word, _| words.push(word.to_owned()))?;
        Ok(words)
    }

    pub fn check_checksums(&self) -> Outcome<()> {
        Ok(self.0.index().check_checksums()?)
    }

    pub fn info(&self) -> Outcome {
        to_js(&self.0.index().info()?)
    }

    pub fn stats(&self) -> Outcome {
        to_js(&self.0.index().stats()?)
    }
}

/// All the shortest ladders of one query.
#[wasm_bindgen]
pub struct Graph(Ladders);

#[wasm_bindgen]
impl Graph {
    pub fn first(&self) -> Outcome {
        to_js(self.0.first())
    }

    pub fn count(&self) -> String {
        self.0.count().to_string()
    }

    pub fn hints(&self) -> Outcome {
        to_js(&self.0.hints())
    }

    pub fn edges(&self) -> Outcome {
        to_js(&self.0.edges().collect::<Vec<_>>())
    }

    pub fn to_dot(&self) -> String {
        self.0.to_dot()
    }

    pub fn walk(&self) -> Walk {
        Walk(self.0.iter())
    }
}

/// A place in the list of all ladders.
#[wasm_bindgen]
pub struct Walk(LadderIter);

#[wasm_bindgen]
impl Walk {
    pub fn advance(&mut self) -> Option<Vec<String>> {
        self.0.next()
    }
}

#[wasm_bindgen]
pub fn normalize(word: &str) -> String {
    word_ladder::normalize(word)
}

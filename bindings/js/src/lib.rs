//! The engine as WebAssembly. `index.js` wraps this in the package's public classes.
//!
//! Options and most results cross as JSON, so most of `index.js` needs only [`Engine::ask`].

mod thrown;

use wasm_bindgen::prelude::*;
use word_ladder::{Index, Job, LadderIter, Ladders, Searcher, for_bindings};

type Outcome<T = String> = Result<T, thrown::Thrown>;

/// An index with its searcher.
#[wasm_bindgen]
pub struct Engine(Searcher);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Outcome<Engine> {
        Ok(Engine(Index::from_bytes(bytes)?.searcher()))
    }

    /// Applies a filter to every call that follows.
    pub fn set_filter(&mut self, filter: &str) -> Outcome<()> {
        Ok(self.0.set_filter(&serde_json::from_str(filter)?)?)
    }

    pub fn request(&mut self, request: &str) -> Outcome {
        Ok(self.0.request(request)?)
    }

    /// A request with no limit on its work.
    pub fn ask(&mut self, request: &str) -> Outcome {
        Ok(for_bindings::ask(&mut self.0, request, &mut Job::new())?)
    }

    /// The ladder as one line, which crosses to JavaScript faster than its words or its JSON would.
    pub fn ladder(&mut self, from: &str, to: &str, natural: bool) -> Outcome {
        let searcher = &mut self.0;
        let answer =
            if natural { searcher.natural_ladder(from, to) } else { searcher.ladder(from, to) };
        Ok(answer?.as_str().into())
    }

    pub fn ladders(&mut self, from: &str, to: &str) -> Outcome<Graph> {
        Ok(Graph(self.0.ladders(from, to)?))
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

    pub fn rank(&self, word: &str) -> Outcome<Option<u32>> {
        Ok(self.0.index().rank(word)?)
    }

    pub fn words(&self) -> Outcome<Vec<String>> {
        Ok(self.0.index().words().collect::<Result<_, _>>()?)
    }

    pub fn check_checksums(&self) -> Outcome<()> {
        Ok(self.0.index().check_checksums()?)
    }
}

/// All the shortest ladders of one query.
#[wasm_bindgen]
pub struct Graph(Ladders);

#[wasm_bindgen]
impl Graph {
    pub fn first(&self) -> Outcome {
        Ok(serde_json::to_string(self.0.first())?)
    }

    pub fn count(&self) -> String {
        self.0.count().to_string()
    }

    pub fn hints(&self) -> Vec<String> {
        self.0.hints().into_iter().map(String::from).collect()
    }

    pub fn edges(&self) -> Outcome {
        Ok(serde_json::to_string(&Vec::from_iter(self.0.edges()))?)
    }

    pub fn to_dot(&self) -> String {
        self.0.to_dot()
    }

    pub fn walk(&self) -> Walk {
        Walk(self.0.iter())
    }
}

/// An iterator over all the shortest ladders.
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

#[wasm_bindgen]
pub fn filter_keys() -> Vec<String> {
    for_bindings::filter_keys()
}

#[wasm_bindgen]
pub fn read_ladder(text: &str) -> Vec<String> {
    for_bindings::read_ladder(text)
}

#[wasm_bindgen]
pub fn chain_keys() -> Vec<String> {
    for_bindings::chain_keys()
}

#[wasm_bindgen]
pub fn puzzle_keys() -> Vec<String> {
    for_bindings::puzzle_keys()
}

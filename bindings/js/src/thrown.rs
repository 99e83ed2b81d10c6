//! The library's errors as JavaScript's, each with its `code` and its `candidates`. Both WebAssembly files use this.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Error)]
    pub type Thrown;

    #[wasm_bindgen(constructor, js_class = "Error")]
    fn with_message(message: &str) -> Thrown;

    #[wasm_bindgen(method, setter, js_class = "Error")]
    fn set_code(this: &Thrown, code: &str);

    #[wasm_bindgen(method, setter, js_class = "Error")]
    fn set_candidates(this: &Thrown, candidates: JsValue);

    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

impl Thrown {
    pub fn new(message: &str, error: &word_ladder::Error) -> Thrown {
        let thrown = Thrown::with_message(message);
        thrown.set_code(error.code());
        thrown
            .set_candidates(parse(&serde_json::to_string(&error.candidates()).unwrap_or_default()));
        thrown
    }
}

impl From<word_ladder::Error> for Thrown {
    fn from(error: word_ladder::Error) -> Thrown {
        Thrown::new(&error.to_string(), &error)
    }
}

impl From<serde_json::Error> for Thrown {
    fn from(error: serde_json::Error) -> Thrown {
        let thrown = Thrown::with_message(&error.to_string());
        thrown.set_code("bad_option");
        thrown
    }
}

//! Any text as a request. The reply must be one line that holds a JSON object.

#![no_main]

use word_ladder::Index;

#[expect(clippy::disallowed_types, reason = "the fuzzer has one thread")]
static INDEX: std::sync::LazyLock<Index> = std::sync::LazyLock::new(|| {
    Index::from_bytes(include_bytes!("../../fixtures/format-1/everyday.bin")).unwrap()
});

libfuzzer_sys::fuzz_target!(|request: &str| {
    let reply = INDEX.searcher().respond(request);
    assert!(!reply.contains('\n'));
    assert!(serde_json::from_str::<serde_json::Value>(&reply).unwrap().is_object());
});

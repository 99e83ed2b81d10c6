//! The functions of `ladder.h`, which states what each asks of its caller.

use std::error::Error;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;

use word_ladder::{Index, Searcher};

type Outcome<T> = Result<T, Box<dyn Error>>;

pub struct LadderIndex {
    index: Index,
    /// Searchers that no thread is using, kept for their buffers.
    idle: Mutex<Vec<Searcher>>,
}

impl LadderIndex {
    fn respond(&self, request: &str) -> String {
        let idle = || self.idle.lock().expect("no thread panics while it holds the lock");
        let spare = idle().pop();
        let mut searcher = spare.unwrap_or_else(|| self.index.searcher());
        let answer = searcher.respond(request);
        idle().push(searcher);
        answer
    }
}

/// Turns a panic into an error. Only a forged index is known to cause one.
fn guarded<T>(job: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|_| {
        Err("the engine failed; check the index with ladder-index verify".into())
    })
}

/// # Safety
/// `text` is null, or a C string that outlives the result.
unsafe fn read_text<'a>(text: *const c_char, name: &str) -> Outcome<&'a str> {
    if text.is_null() {
        return Err(format!("the {name} is NULL").into());
    }
    Ok(unsafe { CStr::from_ptr(text) }.to_str().map_err(|_| format!("the {name} is not UTF-8"))?)
}

fn give_text(text: String) -> *mut c_char {
    // JSON and our messages both escape a NUL, so there is none to refuse.
    CString::new(text).unwrap_or_default().into_raw()
}

/// # Safety
/// `error` is null or writable.
unsafe fn give_index(opened: Outcome<Index>, error: *mut *mut c_char) -> *mut LadderIndex {
    if !error.is_null() {
        let message = opened.as_ref().err().map(|problem| give_text(problem.to_string()));
        unsafe { error.write(message.unwrap_or_default()) };
    }
    let boxed = opened.map(|index| Box::new(LadderIndex { index, idle: Mutex::default() }));
    boxed.map(Box::into_raw).unwrap_or_default()
}

/// # Safety
/// `path` is null or a C string, and `error` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ladder_open(
    path: *const c_char,
    error: *mut *mut c_char,
) -> *mut LadderIndex {
    let opened = guarded(|| Ok(Index::open(unsafe { read_text(path, "path") }?)?));
    unsafe { give_index(opened, error) }
}

/// # Safety
/// `bytes` is null or points to `length` bytes, and `error` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ladder_open_bytes(
    bytes: *const u8,
    length: usize,
    error: *mut *mut c_char,
) -> *mut LadderIndex {
    let opened = guarded(|| {
        if bytes.is_null() {
            return Err("the bytes are NULL".into());
        }
        Ok(Index::from_bytes(unsafe { std::slice::from_raw_parts(bytes, length) }.to_vec())?)
    });
    unsafe { give_index(opened, error) }
}

/// # Safety
/// `index` is null or open, and `request` is null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ladder_request(
    index: *const LadderIndex,
    request: *const c_char,
) -> *mut c_char {
    let answer = guarded(|| {
        let index = unsafe { index.as_ref() }.ok_or("the index is NULL")?;
        Ok(index.respond(unsafe { read_text(request, "request") }?))
    });
    give_text(answer.unwrap_or_else(|error| {
        serde_json::json!({"error": error.to_string(), "line": 1}).to_string()
    }))
}

/// # Safety
/// `text` is null, or came from this library and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ladder_free(text: *mut c_char) {
    if !text.is_null() {
        drop(unsafe { CString::from_raw(text) });
    }
}

/// # Safety
/// `index` is null, or open and not in use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ladder_close(index: *mut LadderIndex) {
    if !index.is_null() {
        drop(unsafe { Box::from_raw(index) });
    }
}

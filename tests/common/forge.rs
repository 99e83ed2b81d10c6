//! Edits index files, knowing only what `docs/format.md` says.

use std::ops::Range;

fn field(file: &[u8], at: usize) -> usize {
    u64::from_le_bytes(file[at..at + 8].try_into().unwrap()) as usize
}

/// The file without its checksums.
pub fn body(file: &[u8]) -> Vec<u8> {
    file[..field(file, 20)].to_vec()
}

/// A whole file from a body of at least 32 bytes, with its length and every checksum made good.
pub fn seal(mut body: Vec<u8>) -> Vec<u8> {
    let len = body.len() as u64;
    body[20..28].copy_from_slice(&len.to_le_bytes());
    let sum = crc32fast::hash(&body[..28]);
    body[28..32].copy_from_slice(&sum.to_le_bytes());
    let sums: Vec<u8> =
        body.chunks(4096).flat_map(|block| crc32fast::hash(block).to_le_bytes()).collect();
    [body, sums].concat()
}

/// Where the manifest's count of sections is.
fn sections_at(file: &[u8]) -> usize {
    let name_at = field(file, 12) + 22;
    name_at + 8 + field(file, name_at)
}

pub fn section(file: &[u8], tag: &[u8; 4]) -> Range<usize> {
    let entries = (0..field(file, sections_at(file))).map(|n| sections_at(file) + 8 + 20 * n);
    let at = entries.into_iter().find(|&at| file[at..].starts_with(tag));
    at.map_or(0..0, |at| field(file, at + 4)..field(file, at + 4) + field(file, at + 12))
}

/// The file with one more section, and with more fields at the end of its manifest.
pub fn extend(file: &[u8], tag: &[u8; 4], bytes: &[u8]) -> Vec<u8> {
    let (manifest_at, count_at, mut body) = (field(file, 12), sections_at(file), body(file));
    body[count_at] += 1;
    body.extend(tag);
    body.extend([manifest_at, bytes.len()].into_iter().flat_map(|n| (n as u64).to_le_bytes()));
    body.extend(b"later fields");
    body.splice(manifest_at..manifest_at, bytes.iter().copied());
    body[12..20].copy_from_slice(&((manifest_at + bytes.len()) as u64).to_le_bytes());
    seal(body)
}

//! Measures an `.ods` or an `.xls` before `calamine` writes out all that it describes.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use crate::Limit;
use crate::files::shapes::grid::{MAX_CELL_TEXT, MergedCells};

/// The most cells that the sheets may span, empty ones included.
pub(crate) const MAX_AREA: usize = 5_000_000;

/// The merged cells of each sheet of an `.ods`, which `calamine` does not tell. Or else the limit
/// that it is past, once its repeated rows, cells and spaces are written out.
pub(crate) fn survey_ods(
    content: impl Read,
) -> Result<Result<Vec<MergedCells>, Limit>, quick_xml::Error> {
    let number = |tag: &BytesStart, name| {
        let attribute = tag.try_get_attribute(name).ok().flatten();
        attribute.and_then(|it| it.value.parse().ok()).unwrap_or(1usize)
    };
    let (mut reader, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    // All the sheets are counted as if they stood one above another.
    let (mut filled_rows, mut rows, mut widest, mut text) = (0, 0usize, 0, 0usize);
    // `copies` is how often the present cell's text is repeated.
    let (mut row_repeats, mut column, mut copies) = (1, 0usize, 0usize);
    let (mut merged, mut top) = (Vec::<MergedCells>::new(), 0);
    loop {
        buffer.clear();
        let mut bytes = 0;
        match reader.read_event_into(&mut buffer)? {
            Event::Eof => return Ok(Ok(merged)),
            Event::Text(text) => bytes = text.len(),
            Event::GeneralRef(entity) => bytes = entity.len(),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => {
                    (rows, top) = (filled_rows, filled_rows);
                    merged.push(MergedCells::new());
                }
                "table:table-row" => {
                    (row_repeats, column) = (number(&tag, "table:number-rows-repeated"), 0);
                    rows = rows.saturating_add(row_repeats);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let cell_repeats = number(&tag, "table:number-columns-repeated");
                    if let Some(sheet) = merged.last_mut()
                        && let span @ 2.. = number(&tag, "table:number-rows-spanned")
                    {
                        let row = (rows - top).saturating_sub(row_repeats) as u32;
                        sheet.insert(
                            (row, column as u32),
                            row.saturating_add(span as u32).saturating_sub(1),
                        );
                    }
                    (column, copies) = (column.saturating_add(cell_repeats), 0);
                    let is_value = |key: &str| key.starts_with("office:") || key == "table:formula";
                    for value in tag.attributes().flatten().filter(|it| is_value(it.key.0)) {
                        (filled_rows, widest) = (rows, widest.max(column));
                        copies = cell_repeats.saturating_mul(row_repeats);
                        bytes += value.value.len();
                    }
                }
                "text:s" => bytes = number(&tag, "text:c"),
                _ => bytes = 1,
            },
            _ => {}
        }
        text = text.saturating_add(bytes.saturating_mul(copies));
        if filled_rows.saturating_mul(widest) > MAX_AREA {
            return Ok(Err(Limit::SheetArea));
        } else if text > MAX_CELL_TEXT {
            return Ok(Err(Limit::Cells));
        }
    }
}

// The kinds of record that matter here, by their names in Microsoft's specification, [MS-XLS].
const BOF: usize = 0x809;
const EOF: usize = 0x0a;
const BOUND_SHEET: usize = 0x85;
const SST: usize = 0xfc;
const CONTINUE: usize = 0x3c;
const LABEL_SST: usize = 0xfd;
const FORMULA: usize = 0x06;
const SHARED_FORMULA: usize = 0x4bc;
const ARRAY: usize = 0x221;

/// The limit that an `.xls` is past once each cell has its own copy of a shared string or formula, if any.
pub(crate) fn limit_of_xls(file: &[u8]) -> io::Result<Option<Limit>> {
    let (mut container, mut stream) = (cfb::CompoundFile::open(Cursor::new(file))?, Vec::new());
    let name = if container.is_stream("Workbook") { "Workbook" } else { "Book" };
    container.open_stream(name)?.read_to_end(&mut stream)?;

    let (mut sheets, mut table, mut is_in_table) = (Vec::new(), Vec::new(), false);
    for (kind, data) in records(&stream) {
        is_in_table = kind == SST || is_in_table && kind == CONTINUE;
        match kind {
            BOUND_SHEET => sheets.push(integer(data, 0, 4)),
            SST => table = vec![data.get(8..).unwrap_or_default()],
            _ if is_in_table => table.push(data),
            _ => {}
        }
    }
    let (strings, mut text) = (string_sizes(&table), 0usize);
    for start in sheets {
        let (mut formulas, mut longest_shared) = (0usize, 0);
        for (kind, data) in records(stream.get(start..).unwrap_or_default()) {
            text += 1 + match kind {
                LABEL_SST => strings.get(integer(data, 6, 4)).copied().unwrap_or(0),
                _ => data.len(),
            };
            formulas += usize::from(kind == FORMULA);
            if kind == SHARED_FORMULA || kind == ARRAY {
                longest_shared = longest_shared.max(data.len());
            }
            if text.saturating_add(formulas.saturating_mul(longest_shared)) > MAX_CELL_TEXT {
                return Ok(Some(Limit::Cells));
            }
        }
        text += formulas * longest_shared;
    }
    Ok(None)
}

/// The little-endian number in the `len` bytes at `start`. Missing bytes are 0.
fn integer(data: &[u8], start: usize, len: usize) -> usize {
    data.iter().skip(start).take(len).rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// The kind and the data of each record, up to the end of the sheet. A chart inside it has an end of its own.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut depth = 0usize;
    std::iter::from_fn(move || {
        let (kind, len) = (integer(stream, 0, 2), integer(stream, 2, 2));
        let (data, rest) = stream.get(4..)?.split_at_checked(len)?;
        depth = (depth + usize::from(kind == BOF)).saturating_sub(usize::from(kind == EOF));
        stream = if kind == EOF && depth == 0 { &[] } else { rest };
        Some((kind, data))
    })
}

/// The bytes in each string of the shared string table, which is cut into `parts`.
///
/// A string has a header, its characters, and then any formatting. If the characters run on into
/// the next part, that part begins with a byte that says again whether each takes one byte or two.
fn string_sizes(parts: &[&[u8]]) -> Vec<usize> {
    let mut sizes = Vec::new();
    let (mut characters, mut formatting, mut width) = (0, 0, 1);
    for mut part in parts.iter().copied() {
        if characters > 0 && !part.is_empty() {
            (width, part) = (1 + usize::from(part[0] & 1), &part[1..]);
        }
        while !part.is_empty() {
            let mut used;
            if characters > 0 {
                used = part.len().min(characters * width);
                characters -= used.div_ceil(width);
                sizes.last_mut().into_iter().for_each(|size| *size += used);
            } else if formatting > 0 {
                used = part.len().min(formatting);
                formatting -= used;
            } else {
                let flags = integer(part, 2, 1);
                (characters, width, used) = (integer(part, 0, 2), 1 + (flags & 1), 3);
                for (flag, len, unit) in [(8, 2, 4), (4, 4, 1)] {
                    if flags & flag != 0 {
                        formatting = formatting.saturating_add(integer(part, used, len) * unit);
                        used += len;
                    }
                }
                sizes.push(0);
            }
            part = part.get(used..).unwrap_or_default();
        }
    }
    sizes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_string_may_run_on_in_another_width() {
        let parts: [&[u8]; 2] = [b"\x02\0\x08\x01\0hi....\x03\0\0a", b"\x01b\0c\0\x01\0\0z"];
        assert_eq!(string_sizes(&parts), [2, 5, 1]);
    }
}

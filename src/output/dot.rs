//! Lines of Graphviz's DOT language, in which any word stays a word.

/// Quoted, even `node` and `graph` are names.
fn quote(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(crate) fn node(word: &str, attribute: Option<&str>) -> String {
    // Graphviz would draw the name `&lt;` as `<`, and takes a name that starts with `%` for one
    // of its own. A label says what to draw.
    let label = (word.contains('&') || word.starts_with('%'))
        .then(|| format!("label={}", quote(&word.replace('&', "&amp;"))));
    let attributes: Vec<&str> = label.as_deref().into_iter().chain(attribute).collect();
    if attributes.is_empty() {
        format!("  {}\n", quote(word))
    } else {
        format!("  {} [{}]\n", quote(word), attributes.join(", "))
    }
}

pub(crate) fn edge(word: &str, link: &str, other: &str) -> String {
    format!("  {} {link} {}\n", quote(word), quote(other))
}

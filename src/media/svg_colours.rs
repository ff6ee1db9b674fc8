//! The colours of an SVG file. usvg draws one that it does not know black, or not at all, and design
//! tools write such as `color(display-p3 1 0 0)` and `oklch(70% 0.2 30)`.

use color::Srgb;

const PROPERTIES: [&str; 6] =
    ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"];

/// Cuts the text before each value of an attribute or a style. A piece comes with the colour that
/// it starts with, if usvg does not know that one.
fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut name = "";
    text.split_inclusive([':', '=']).map(move |piece| {
        let value = piece.trim_start().trim_start_matches(['"', '\'']);
        let value = value.split(|letter| "\"';!}<".contains(letter)).next().unwrap_or("").trim();
        // A link may hold quotes, an entity stands for other text, and an animation has a `fill` too.
        let is_colour = PROPERTIES.contains(&name)
            && !["url(", "&", "freeze", "remove"].iter().any(|start| value.starts_with(start));
        let is_unknown =
            is_colour && !value.is_empty() && svgtypes::Paint::from_str(value).is_err();
        let head = piece.trim_end_matches([':', '=']).trim_end();
        name =
            head.rsplit(|it: char| it.is_whitespace() || "\"';{".contains(it)).next().unwrap_or("");
        (piece, is_unknown.then_some(value))
    })
}

/// The nearest colour that usvg knows. Inkscape follows one with a printer's, which is dropped.
fn plain(colour: &str) -> Option<String> {
    if colour.eq_ignore_ascii_case("currentColor") {
        return Some("currentColor".to_owned());
    }
    let (_, parsed) = color::parse_color_prefix(colour).ok()?;
    Some(format!("{:x}", parsed.to_alpha_color::<Srgb>().to_rgba8()))
}

pub fn with_plain_colours(text: &str) -> String {
    let rewrite = |(piece, colour): (&str, Option<&str>)| match colour.zip(colour.and_then(plain)) {
        Some((colour, plain)) => piece.replacen(colour, &plain, 1),
        None => piece.to_owned(),
    };
    pieces(text).map(rewrite).collect()
}

/// The first that has no plain form, such as `var(--accent)` or a misspelt name.
pub fn unknown_colour(text: &str) -> Option<&str> {
    pieces(text).filter_map(|(_, colour)| colour).find(|colour| plain(colour).is_none())
}

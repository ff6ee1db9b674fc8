//! The places for values in a sentence: `%s` and its like, and `%2$s` for the second value.

use std::ops::Range;

struct Placeholder<'a> {
    span: Range<usize>,
    /// The place of its value, from 0. None for `%%`.
    value: Option<usize>,
    /// Such as `s` or `.1f`.
    form: &'a str,
}

/// Any other percent sign is only text.
fn placeholders(text: &str) -> impl Iterator<Item = Placeholder<'_>> {
    let (mut from, mut unnumbered) = (0, 0..);
    std::iter::from_fn(move || {
        loop {
            let start = from + text[from..].find('%')?;
            from = start + 1;
            let rest = &text[from..];
            let digits = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let (number, form) = match digits.strip_prefix('$') {
                Some(form) => (Some(&rest[..rest.len() - digits.len()]), form),
                None => (None, rest),
            };
            let last =
                form.trim_start_matches(|it: char| it.is_ascii_digit() || "+-.".contains(it));
            let value = match number {
                _ if rest.starts_with('%') => None,
                _ if !last.starts_with(|letter| "sqcdiuoxXfegG".contains(letter)) => continue,
                Some(number) => Some(number.parse().unwrap_or(0_usize).wrapping_sub(1)),
                None => unnumbered.next(),
            };
            from = text.len() - last.len() + 1;
            return Some(Placeholder {
                span: start..from,
                value,
                form: &form[..=form.len() - last.len()],
            });
        }
    })
}

pub fn has_values(text: &str) -> bool {
    placeholders(text).any(|it| it.value.is_some())
}

/// `write` is given the place of each value, from 0, and its form.
pub fn fill<E>(
    text: &str,
    mut write: impl FnMut(usize, &str) -> Result<String, E>,
) -> Result<String, E> {
    let (mut filled, mut from) = (String::new(), 0);
    for Placeholder { span, value, form } in placeholders(text) {
        filled += &text[from..span.start];
        filled += &value.map_or(Ok("%".to_owned()), |value| write(value, form))?;
        from = span.end;
    }
    Ok(filled + &text[from..])
}

/// Why a translation can't take the values of its English. A plural form may leave its count out.
pub fn mismatch(english: &str, translation: &str, is_plural: bool) -> Option<String> {
    let with_values = |text| placeholders(text).filter(|it| it.value.is_some());
    let mut unused = std::collections::BTreeMap::<_, Vec<_>>::new();
    with_values(english)
        .for_each(|it| unused.entry((it.value, it.form)).or_default().push(it.span));
    for Placeholder { span, value, form } in with_values(translation) {
        if unused.get_mut(&(value, form)).and_then(Vec::pop).is_none() {
            let own = &translation[span];
            return Some(format!(
                "the translation's {own:.12} matches no placeholder of the English"
            ));
        }
    }
    let needed = unused.into_iter().filter(|((value, _), _)| !(is_plural && *value == Some(0)));
    let lacking = needed.flat_map(|(_, spans)| spans).next()?;
    Some(format!("the translation lacks the English's {:.12}", &english[lacking]))
}

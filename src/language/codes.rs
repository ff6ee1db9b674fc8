//! Language codes, such as `zh-CN`.

pub const ENGLISH: &str = "en";

/// The player's languages, with the favourite first.
pub fn of_the_system() -> Vec<String> {
    let is_plain = |code: &str| ["C", "POSIX"].contains(&code);
    sys_locale::get_locales()
        .map(|code| if is_plain(&code) { ENGLISH.into() } else { code })
        .collect()
}

fn parts(code: &str) -> Vec<String> {
    code.split(['-', '_']).map(str::to_lowercase).collect()
}

/// The code that serves someone who asks for `wish`: `es` for `es_MX`, and `zh-CN` for `zh-Hans-CN`.
pub fn best_for<'a>(wish: &str, codes: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wish = parts(wish);
    codes.filter(|code| parts(code)[0] == wish[0]).min_by_key(|code| {
        let (shared, foreign): (Vec<_>, Vec<_>) =
            parts(code).into_iter().partition(|part| wish.contains(part));
        (std::cmp::Reverse(shared.len()), foreign.len())
    })
}

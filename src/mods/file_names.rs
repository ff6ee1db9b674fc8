//! Names that every system can give a file, since mods pass from one to another.

use anyhow::{Result, ensure};

use crate::sources::PACKED;

fn is_forbidden(letter: char) -> bool {
    letter.is_control() || r#"/\:*?"<>|"#.contains(letter)
}

/// Windows keeps these names for devices, in any case and with any extension.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    match stem.strip_suffix(char::is_numeric) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*stem),
    }
}

/// For a name that the user has typed.
pub fn ensure_portable(name: &str) -> Result<()> {
    ensure!(
        !name.contains(is_forbidden) && !name.ends_with(['.', ' ']) && !is_device(name),
        "Windows can't give a folder the name '{name}'. Try '{}'",
        as_file_name(name)
    );
    Ok(())
}

/// The nearest name that an installed mod can have.
pub fn as_file_name(name: &str) -> String {
    let name = name.replace(is_forbidden, "-");
    match name[..name.floor_char_boundary(120)].trim_matches(['.', ' ']) {
        "" => "mod".to_owned(),
        name if is_device(name) || name.eq_ignore_ascii_case(PACKED) => format!("mod-{name}"),
        name => name.to_owned(),
    }
}

/// The letters and digits of a title, in any script, as part of a name that every system takes.
pub fn slug(title: &str, default: &str) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined = format!("{:.40}", words.collect::<Vec<_>>().join("-"));
    if joined.is_empty() { default } else { joined.trim_end_matches('-') }.to_owned()
}

/// For a new mod or level, so that it gets neither a stranger's saves nor a removed one's.
pub fn unique_name(title: &str, default: &str) -> String {
    format!("{}-{}", slug(title, default), super::tag())
}

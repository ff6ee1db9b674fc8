//! Changes a pack's `mod.toml`, and keeps its comments and line ends.

use std::fs;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item, Value};

use super::Saved;
use crate::sources::{MANIFEST, Mod, Need, best_in, is_manifest};
use crate::storage::patiently;

/// The value of a key, in whatever case the file has it. One that it lacks is added.
fn value_of<'a>(manifest: &'a mut DocumentMut, key: &str, new: Value) -> Option<&'a mut Value> {
    let own = manifest.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key));
    let key = own.unwrap_or(key).to_owned();
    manifest.entry(&key).or_insert(Item::Value(new)).as_value_mut()
}

impl Saved {
    /// `change` gives None if the key's value is of the wrong kind.
    fn change_manifest(
        &mut self,
        owner: &Mod,
        key: &str,
        change: impl FnOnce(&mut DocumentMut) -> Option<()>,
    ) -> Result<()> {
        let Some(root) = owner.folder() else { return Ok(()) };
        let path = root.join(best_in(&root, is_manifest).as_deref().unwrap_or(MANIFEST));
        let bytes = path.exists().then(|| patiently(|| fs::read(&path))).transpose()?;
        let (old, _, is_malformed) =
            encoding_rs::UTF_8.decode(bytes.as_deref().unwrap_or_default());
        let mistake =
            || format!("can't change the `{key}` of {}, which has a mistake", path.display());
        let mut manifest =
            old.parse::<DocumentMut>().ok().filter(|_| !is_malformed).with_context(mistake)?;
        let before = manifest.to_string();
        change(&mut manifest).with_context(mistake)?;
        if manifest.to_string() == before {
            return Ok(());
        }
        let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
        let new = manifest.to_string().replace("\r\n", "\n").replace('\n', line_end);
        self.write(&root, &path, bytes.as_deref(), Some(&new))
    }

    pub(super) fn add_needs(&mut self, owner: &Mod, needs: &[String]) -> Result<()> {
        let needs: Vec<_> = needs.iter().filter(|need| **need != owner.name).collect();
        if needs.is_empty() {
            return Ok(());
        }
        self.change_manifest(owner, "needs", |manifest| {
            let list = value_of(manifest, "needs", Array::new().into())?.as_array_mut()?;
            let listed =
                list.iter().filter_map(|need| Need::try_from(need.as_str()?.to_owned()).ok());
            let listed: Vec<_> = listed.map(|need| need.name).collect();
            list.extend(needs.into_iter().filter(|need| !listed.contains(need)));
            Some(())
        })
    }

    /// Sets a key that holds text, such as the title.
    pub fn description(owner: &Mod, key: &str, text: &str) -> Result<Self> {
        Self::all_or_none(|saved| {
            saved.change_manifest(owner, key, |manifest| {
                let value = value_of(manifest, key, text.into())?;
                // A comment at the end of the line belongs to the value.
                let decor = value.decor().clone();
                *value = text.into();
                *value.decor_mut() = decor;
                Some(())
            })
        })
    }
}

//! Finds images, sounds and fonts, and says why one can't be used.

use std::path::Path;
use std::sync::Arc;

use super::{File, Layer, Sources};
use crate::limits;
use crate::media::Face;

const KINDS: &str = "images are SVG, PNG or JPEG, sounds are WAV, Ogg Vorbis, MP3 or FLAC, and fonts are TTF, TTC or OTF";

impl Sources {
    pub fn asset(&self, path: &str) -> Result<Arc<File>, String> {
        let key = path.trim_start_matches("./");
        if key.starts_with('/') || key.split('/').any(|part| part == "..") {
            return Err(format!(
                "can't read '{path}': files come only from the game's and the mods' folders"
            ));
        }
        let found = self.layers.iter().rev().find_map(|layer| layer.file(key));
        found.or_else(|| self.owned_asset(key)).cloned().ok_or_else(|| self.why_no_asset(key))
    }

    pub fn is_from_a_mod(&self, path: &str) -> bool {
        self.mods().iter().any(|layer| layer.files.contains_key(path))
    }

    fn why_no_asset(&self, key: &str) -> String {
        if File::size_limit(Path::new(key)).is_none() {
            format!("'{key}' is not a kind of file that can be used: {KINDS}")
        } else if key.split('/').any(|part| part.starts_with('.')) {
            format!("'{key}' is hidden, since a name in it starts with a dot")
        } else {
            format!("there is no file '{key}'{}", self.why_not(|_| vec![key.into()]))
        }
    }

    /// The fonts of the mods and the game, the last mod's first.
    pub fn faces(&self) -> Vec<Arc<Face>> {
        let in_use = |layer: &Layer| {
            let files = layer.files.iter().filter(|(key, _)| !key.starts_with("scripts/mods/"));
            files
                .filter_map(|(_, file)| file.is_font().then(|| file.face().ok())?)
                .collect::<Vec<_>>()
        };
        self.layers.iter().rev().flat_map(in_use).collect()
    }

    /// What looks wrong in files that are used all the same.
    pub fn doubts(&self) -> Vec<String> {
        let of_manifests = self.mods().iter().filter_map(|layer| layer.manifest.doubt.clone());
        of_manifests
            .chain(self.stray_translations())
            .chain(self.by_path().values().filter_map(|file| file.doubt()))
            .collect()
    }

    /// Puts back from `old` each asset that has broken, or is in use and has gone. Returns the
    /// path and the problem of each.
    pub fn keep_working_assets(
        &mut self,
        old: &Sources,
        in_use: impl Fn(&str) -> bool,
    ) -> Vec<(String, String)> {
        let (mut problems, mut decoded) = (Vec::new(), 0);
        for layer in &mut self.layers {
            let is_same =
                |old: &&Layer| old.folder == layer.folder && old.mod_name == layer.mod_name;
            let Some(old_layer) = old.layers.iter().find(is_same) else { continue };
            for (key, old_file) in old_layer.files.iter().filter(|(_, file)| !file.is_script()) {
                let problem = match layer.files.get(key) {
                    Some(file) if file == old_file => None,
                    // No game could load more, and an update may change every file.
                    Some(_) if decoded > limits::DECODED_BYTES => None,
                    Some(file) => {
                        let problem = file.asset_problem();
                        decoded += file.decoded_bytes();
                        problem
                    }
                    None => in_use(&old_file.path).then(|| "the file is missing".to_owned()),
                };
                let is_usable = |_: &String| {
                    decoded <= limits::DECODED_BYTES && old_file.asset_problem().is_none()
                };
                if let Some(problem) = problem.filter(is_usable) {
                    decoded += old_file.decoded_bytes();
                    problems.push((old_file.path.clone(), problem));
                    layer.files.insert(key.clone(), old_file.clone());
                }
            }
        }
        problems
    }
}

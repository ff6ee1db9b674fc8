//! Puts a level on disk: over its own file, in a new file of a mod, or in a new pack.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

use super::{Form, Level, printing, read, rewritten};
use crate::limits;
use crate::mods::file_names::{is_device, slug, unique_name};
use crate::mods::{Content, Desk, exchange, write_new_folder};
use crate::sources::{
    LEVEL_FOLDER, LEVEL_SUFFIX, MANIFEST, MOD_ENTRY, Mod, Need, Sources, best_in, is_manifest,
    number_of_level,
};
use crate::storage::{folder_of, patiently};

const PACK_SCRIPT: &str = "-- A pack of levels. Each levels/*.level.lua runs after this file, in the order of their numbers.\n";

#[derive(Clone)]
pub enum Home {
    /// The file that the level came from, by its path as the user would type it.
    File(String),
    /// By name.
    Mod(String),
    /// By title.
    NewPack(String),
}

#[derive(Clone)]
pub struct Save {
    pub level: Level,
    pub home: Home,
    /// The mods whose pieces and goals it has.
    pub needs: Vec<String>,
}

#[derive(Default)]
pub struct Saved {
    /// The level's.
    pub name: String,
    pub path: PathBuf,
    pub new_pack: Option<Mod>,
    /// Each file that was written, with what it held before and after.
    written: Vec<(PathBuf, Content, Content)>,
}

fn folder_name(title: &str) -> String {
    let name = slug(title, "levels");
    if is_device(&name) { name + "-levels" } else { name }
}

impl Saved {
    /// `root` is where the mod really is. No link leads a write out of it.
    fn write(
        &mut self,
        root: &Path,
        path: &Path,
        old: Option<&[u8]>,
        new: Option<&str>,
    ) -> Result<()> {
        let (old, new) = (old.map(Vec::from), new.map(Vec::from));
        let write = || {
            ensure!(
                new.as_ref().is_none_or(|it| it.len() <= limits::SCRIPT_BYTES),
                "it would be too large"
            );
            let in_folder =
                folder_of(path).canonicalize()?.join(path.file_name().unwrap_or_default());
            // A link is removed, and not what it leads to.
            let real = path.canonicalize().ok().filter(|_| new.is_some()).unwrap_or(in_folder);
            ensure!(
                real.starts_with(root) && (new.is_none() || !real.is_symlink()),
                "a link leads out of the mod"
            );
            exchange(&real, &old, &new)?;
            self.written.push((real, old, new));
            Ok(())
        };
        write().with_context(|| format!("can't write {}", path.display()))
    }

    fn add_needs(&mut self, owner: &Mod, needs: &[String]) -> Result<()> {
        let mut needs = needs.iter().filter(|need| **need != owner.name).peekable();
        let (Some(root), Some(_)) = (owner.folder(), needs.peek()) else { return Ok(()) };
        let path = root.join(best_in(&root, is_manifest).as_deref().unwrap_or(MANIFEST));
        let bytes = path.exists().then(|| patiently(|| fs::read(&path))).transpose()?;
        let (old, _, is_malformed) =
            encoding_rs::UTF_8.decode(bytes.as_deref().unwrap_or_default());
        let old = Some(&*old).filter(|_| !is_malformed);
        let mistake =
            || format!("can't add to the `needs` of {}, which has a mistake", path.display());
        let mut manifest =
            old.and_then(|old| old.parse::<DocumentMut>().ok()).with_context(mistake)?;
        let list = manifest.entry("needs").or_insert(toml_edit::value(toml_edit::Array::new()));
        let list = list.as_array_mut().with_context(mistake)?;
        let listed = list.iter().filter_map(|need| Need::try_from(need.as_str()?.to_owned()).ok());
        let listed: Vec<_> = listed.map(|need| need.name).collect();
        let lacking: Vec<_> = needs.filter(|need| !listed.contains(need)).collect();
        if lacking.is_empty() {
            return Ok(());
        }
        list.extend(lacking);
        let line_end = if old.is_some_and(|old| old.contains("\r\n")) { "\r\n" } else { "\n" };
        let new = manifest.to_string().replace("\r\n", "\n").replace('\n', line_end);
        self.write(&root, &path, bytes.as_deref(), Some(&new))
    }

    fn rewrite(
        &mut self,
        sources: &Sources,
        shown_as: &str,
        save: &Save,
        form: &Form,
    ) -> Result<()> {
        let script = sources.own_scripts().find(|script| script.file.path == shown_as);
        let script = script.with_context(|| format!("{shown_as:.200} is in no mod of yours"))?;
        let bytes = script.file.bytes.as_deref().unwrap_or_default();
        let old = read(bytes).with_context(|| format!("{shown_as} holds more than a level"))?;
        let text = rewritten(&old, &save.level, form);
        let is_right = read(text.as_bytes()).is_some_and(|new| new.level == save.level);
        ensure!(is_right, "{shown_as} would not read back as this level");
        let root = script.owner.on_disk().map(|place| place.real()).unwrap_or_default();
        (self.name, self.path) = (old.name, script.path.clone());
        self.add_needs(script.owner, &save.needs)?;
        self.write(&root, &script.path, Some(bytes), Some(&text))
    }

    fn add_to(&mut self, owner: &Mod, save: &Save, form: &Form) -> Result<()> {
        let root = owner.folder().context("it is no folder")?;
        let mut inside = fs::read_dir(&root)?.flatten().map(|entry| entry.file_name());
        let named = inside.find(|name| name.eq_ignore_ascii_case(LEVEL_FOLDER));
        let folder = root.join(named.unwrap_or(LEVEL_FOLDER.into()));
        if !folder.exists() {
            fs::create_dir(&folder).with_context(|| format!("can't make {}", folder.display()))?;
        }
        let files = fs::read_dir(&folder).into_iter().flatten().flatten();
        let last = files.filter_map(|file| number_of_level(file.file_name().to_str()?)).max();
        let number = u64::from(last.unwrap_or(0)) + 1;
        let title = slug(save.level.get("title").and_then(|t| t.as_str()).unwrap_or(""), "level");
        self.path = folder.join(format!("{number:02}-{title}{LEVEL_SUFFIX}"));
        ensure!(self.path.symlink_metadata().is_err(), "{} exists", self.path.display());

        self.name = unique_name(&title, "level");
        self.add_needs(owner, &save.needs)?;
        let text = printing::script(&self.name, &save.level, form);
        self.write(&root, &self.path.clone(), None, Some(&text))
    }

    /// Moves a level's file to where it is neither run nor packed.
    pub fn removal(sources: &Sources, shown_as: &str) -> Result<Self> {
        let script = sources.own_scripts().find(|script| script.file.path == shown_as);
        let script = script.filter(|_| shown_as.to_ascii_lowercase().ends_with(LEVEL_SUFFIX));
        let found = script.and_then(|script| Some((script.owner.folder()?, script)));
        let (root, script) = found.with_context(|| {
            format!("the mod's own code loads {shown_as:.200}, so remove it there")
        })?;
        let bytes = patiently(|| fs::read(&script.path))?;
        let level = read(&bytes).with_context(|| format!("{shown_as} holds more than a level"))?;
        let (folder, name) =
            script.path.parent().zip(script.path.file_name()).context("it has no name")?;
        let mut hidden =
            (1..).map(|number| folder.join(format!(".removed-{number}-{}", name.display())));
        let mut saved = Self {
            path: hidden.find(|path| !path.exists()).expect("they never end"),
            ..Self::default()
        };
        saved.write(&root, &saved.path.clone(), None, Some(level.source))?;
        saved.write(&root, &script.path, Some(&bytes), None)?;
        Ok(saved.with_plain_path())
    }

    /// The player is shown the path, and on Windows a resolved one starts with `\\?\`.
    fn with_plain_path(self) -> Self {
        Self { path: dunce::simplified(&self.path).to_owned(), ..self }
    }

    fn start_pack(&mut self, desk: &Desk, sources: &Sources, title: &str) -> Result<Mod> {
        let name = desk.new_name(sources, &folder_name(title))?;
        let manifest = format!(
            "name = \"{}\"\ntitle = {}\ndescription = \"A pack of levels.\"\nchanges = \"levels\"\n",
            unique_name(title, "levels"),
            toml_edit::Value::from(title)
        );
        let files = [(MOD_ENTRY, PACK_SCRIPT.to_owned()), (MANIFEST, manifest)];
        write_new_folder(&desk.folder()?.join(&name), files.into_iter())?;
        self.new_pack = desk.find(sources, &name);
        self.new_pack.clone().context("the new pack has gone")
    }

    /// Puts back each file that is still as it was written, as far as the disk allows.
    pub fn take_back(self) {
        for (path, old, new) in self.written.iter().rev() {
            // The copy of a removed level stays unless the level is back.
            if exchange(path, new, old).is_err() {
                return;
            }
        }
        if let Some(folder) = self.new_pack.and_then(|pack| pack.folder()) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

impl Save {
    /// All of it is written, or none.
    pub fn write(&self, desk: &Desk, sources: &Sources, form: &Form) -> Result<Saved> {
        if let Some(key) = self.level.keys().find(|key| !printing::is_name(key)) {
            anyhow::bail!("a level's fields need plain names, and it has `{key:.40}`");
        }
        let mut saved = Saved::default();
        let outcome = match &self.home {
            Home::File(path) => saved.rewrite(sources, path, self, form),
            Home::Mod(name) => sources.own_folder(name).and_then(|to| saved.add_to(to, self, form)),
            Home::NewPack(title) => saved
                .start_pack(desk, sources, title)
                .and_then(|pack| saved.add_to(&pack, self, form)),
        };
        match outcome {
            Ok(()) => Ok(saved.with_plain_path()),
            Err(error) => {
                saved.take_back();
                Err(error)
            }
        }
    }
}

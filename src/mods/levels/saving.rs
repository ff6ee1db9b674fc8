//! Puts a level on disk: over its own file, in a new file of a mod, or in a new pack.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

use super::{Form, Level, printing, read, rewritten};
use crate::limits;
use crate::mods::file_names::is_device;
use crate::mods::{Desk, first_free, write_new_folder};
use crate::sources::{
    LEVEL_FOLDER, LEVEL_SUFFIX, MANIFEST, MOD_ENTRY, Mod, Sources, number_of_level,
};
use crate::storage::{patiently, without_bom};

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
    /// Each file that was written, and what it held before.
    written: Vec<(PathBuf, Option<Vec<u8>>)>,
}

/// The letters and digits of a title, in any script, as part of a name that every system takes.
fn slug(title: &str, default: &str) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined = format!("{:.40}", words.collect::<Vec<_>>().join("-"));
    if joined.is_empty() { default } else { joined.trim_end_matches('-') }.to_owned()
}

fn folder_name(title: &str) -> String {
    let name = slug(title, "levels");
    if is_device(&name) { name + "-levels" } else { name }
}

/// The file is whole at every moment, and keeps its permissions.
fn put(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let permissions = fs::metadata(path).map(|old| old.permissions()).ok();
    ensure!(!permissions.as_ref().is_some_and(fs::Permissions::readonly), "it is read-only");
    Ok(patiently(|| {
        let mut new =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        if let Some(permissions) = &permissions {
            new.as_file().set_permissions(permissions.clone())?;
        }
        new.write_all(bytes)?;
        new.as_file().sync_all()?;
        new.persist(path)?;
        Ok(())
    })?)
}

impl Saved {
    /// `root` is where the mod really is. No link leads a write out of it.
    fn write(&mut self, root: &Path, path: &Path, text: &str) -> Result<()> {
        let mut write = || {
            ensure!(text.len() <= limits::SCRIPT_BYTES, "it would be too large");
            let (folder, name) = path.parent().zip(path.file_name()).context("it has no name")?;
            let real =
                path.canonicalize().or_else(|_| folder.canonicalize().map(|at| at.join(name)))?;
            ensure!(real.starts_with(root), "a link leads out of the mod");
            let old = real.exists().then(|| patiently(|| fs::read(&real))).transpose()?;
            put(&real, text.as_bytes())?;
            self.written.push((real, old));
            Ok(())
        };
        write().with_context(|| format!("can't write {}", path.display()))
    }

    fn add_needs(&mut self, owner: &Mod, needs: &[String]) -> Result<()> {
        let mut needs = needs.iter().filter(|need| **need != owner.name).peekable();
        let (Some(root), Some(_)) = (owner.folder(), needs.peek()) else { return Ok(()) };
        let path = root.join(MANIFEST);
        let old = if path.exists() { patiently(|| fs::read(&path))? } else { Vec::new() };
        let old = str::from_utf8(without_bom(&old)).ok();
        let mistake =
            || format!("can't add to the `needs` of {}, which has a mistake", path.display());
        let mut manifest =
            old.and_then(|old| old.parse::<DocumentMut>().ok()).with_context(mistake)?;
        let list = manifest.entry("needs").or_insert(toml_edit::value(toml_edit::Array::new()));
        let list = list.as_array_mut().with_context(mistake)?;
        let lacking: Vec<_> =
            needs.filter(|need| !list.iter().any(|other| other.as_str() == Some(need))).collect();
        if lacking.is_empty() {
            return Ok(());
        }
        list.extend(lacking);
        let line_end = if old.is_some_and(|old| old.contains("\r\n")) { "\r\n" } else { "\n" };
        self.write(
            &root,
            &path,
            &manifest.to_string().replace("\r\n", "\n").replace('\n', line_end),
        )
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
        ensure!(
            patiently(|| fs::read(&script.path)).is_ok_and(|now| now == bytes),
            "{shown_as} has changed on disk, and has not loaded since"
        );
        let text = rewritten(&old, &save.level, form);
        let is_right = read(text.as_bytes()).is_some_and(|new| new.level == save.level);
        ensure!(is_right, "{shown_as} would not read back as this level");
        let root = script.owner.on_disk().map(|place| place.real()).unwrap_or_default();
        (self.name, self.path) = (old.name, script.path.clone());
        self.add_needs(script.owner, &save.needs)?;
        if text == old.source { Ok(()) } else { self.write(&root, &script.path, &text) }
    }

    fn add_to(&mut self, owner: &Mod, save: &Save, taken: &[String], form: &Form) -> Result<()> {
        let root = owner.folder().context("it is no folder")?;
        let folder = root.join(LEVEL_FOLDER);
        if !folder.exists() {
            fs::create_dir(&folder).with_context(|| format!("can't make {}", folder.display()))?;
        }
        let files = fs::read_dir(&folder).into_iter().flatten().flatten();
        let last = files.filter_map(|file| number_of_level(file.file_name().to_str()?)).max();
        let number = u64::from(last.unwrap_or(0)) + 1;
        let title = slug(save.level.get("title").and_then(|t| t.as_str()).unwrap_or(""), "level");
        self.path = folder.join(format!("{number:02}-{title}{LEVEL_SUFFIX}"));
        ensure!(self.path.symlink_metadata().is_err(), "{} exists", self.path.display());

        // Stars are saved by name, and a level takes the place of its namesake in any other mod.
        let wanted = format!("{}-{title}", slug(&owner.name, "mod"));
        self.name = first_free(&wanted, |name| !taken.contains(name));
        self.add_needs(owner, &save.needs)?;
        self.write(&root, &self.path.clone(), &printing::script(&self.name, &save.level, form))
    }

    /// Moves a level's file to where it is neither run nor packed.
    pub fn removal(sources: &Sources, shown_as: &str) -> Result<Self> {
        let script = sources.own_scripts().find(|script| script.file.path == shown_as);
        let script = script.filter(|_| shown_as.ends_with(LEVEL_SUFFIX));
        let found = script.and_then(|script| Some((script.owner.folder()?, script)));
        let (root, script) = found.with_context(|| {
            format!("the mod's own code loads {shown_as:.200}, so remove it there")
        })?;
        let bytes = patiently(|| fs::read(&script.path))?;
        let level = read(&bytes).with_context(|| format!("{shown_as} holds more than a level"))?;
        let (folder, name) =
            script.path.parent().zip(script.path.file_name()).context("it has no name")?;
        ensure!(folder.canonicalize()?.starts_with(&root), "a link leads out of the mod");
        let mut hidden =
            (1..).map(|number| folder.join(format!(".removed-{number}-{}", name.display())));
        let mut saved = Self {
            path: hidden.find(|path| !path.exists()).expect("they never end"),
            ..Self::default()
        };
        saved.write(&root, &saved.path.clone(), level.source)?;
        patiently(|| fs::remove_file(&script.path))?;
        saved.written.push((script.path, Some(bytes)));
        Ok(saved.with_plain_path())
    }

    /// The player is shown the path, and on Windows a resolved one starts with `\\?\`.
    fn with_plain_path(self) -> Self {
        Self { path: dunce::simplified(&self.path).to_owned(), ..self }
    }

    fn start_pack(&mut self, desk: &Desk, sources: &Sources, title: &str) -> Result<Mod> {
        let name = desk.free_name(sources, &folder_name(title))?;
        let manifest = format!(
            "title = {}\ndescription = \"A pack of levels.\"\nchanges = \"levels\"\n",
            toml_edit::Value::from(title)
        );
        let files = [(MOD_ENTRY, PACK_SCRIPT.to_owned()), (MANIFEST, manifest)];
        let files = files.into_iter().map(|(name, text)| (name.to_owned(), text.into_bytes()));
        write_new_folder(&desk.folder()?.join(&name), files)?;
        self.new_pack = desk.find(sources, &name).map(|(pack, _)| pack);
        self.new_pack.clone().context("the new pack has gone")
    }

    /// Puts every file back as it was, as far as the disk allows.
    pub fn take_back(self) {
        for (path, old) in self.written {
            let _ = old
                .map_or_else(|| Ok(patiently(|| fs::remove_file(&path))?), |old| put(&path, &old));
        }
        if let Some(folder) = self.new_pack.and_then(|pack| pack.folder()) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

impl Save {
    /// All of it is written, or none. `taken` has the names of the levels that there are.
    pub fn write(
        &self,
        desk: &Desk,
        sources: &Sources,
        taken: &[String],
        form: &Form,
    ) -> Result<Saved> {
        if let Some(key) = self.level.keys().find(|key| !printing::is_name(key)) {
            anyhow::bail!("a level's fields need plain names, and it has `{key:.40}`");
        }
        let mut saved = Saved::default();
        let outcome = match &self.home {
            Home::File(path) => saved.rewrite(sources, path, self, form),
            Home::Mod(name) => {
                sources.own_folder(name).and_then(|to| saved.add_to(to, self, taken, form))
            }
            Home::NewPack(title) => saved
                .start_pack(desk, sources, title)
                .and_then(|pack| saved.add_to(&pack, self, taken, form)),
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

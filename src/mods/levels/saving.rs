//! Puts a level on disk: over its own file, in a new file of a mod, or in a new pack.

use std::fs;

use anyhow::{Context, Result, ensure};

use super::{Form, Level, Saved, printing, read, rewritten};
use crate::mods::file_names::{is_device, slug, unique_name};
use crate::mods::{Desk, write_new_folder};
use crate::sources::{
    LEVEL_FOLDER, LEVEL_SUFFIX, MANIFEST, MOD_ENTRY, Mod, Sources, number_of_level,
};
use crate::storage::patiently;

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

fn folder_name(title: &str) -> String {
    let name = slug(title, "levels");
    if is_device(&name) { name + "-levels" } else { name }
}

impl Saved {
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
        let saved = Self::all_or_none(|saved| {
            saved.path = hidden.find(|path| !path.exists()).expect("they never end");
            saved.write(&root, &saved.path.clone(), None, Some(level.source))?;
            saved.write(&root, &script.path, Some(&bytes), None)
        });
        saved.map(Self::with_plain_path)
    }

    /// The player is shown the path, and on Windows a resolved one starts with `\\?\`.
    fn with_plain_path(mut self) -> Self {
        self.path = dunce::simplified(&self.path).to_owned();
        self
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
}

impl Save {
    /// All of it is written, or none.
    pub fn write(&self, desk: &Desk, sources: &Sources, form: &Form) -> Result<Saved> {
        if let Some(key) = self.level.keys().find(|key| !printing::is_name(key)) {
            anyhow::bail!("a level's fields need plain names, and it has `{key:.40}`");
        }
        let saved = Saved::all_or_none(|saved| match &self.home {
            Home::File(path) => saved.rewrite(sources, path, self, form),
            Home::Mod(name) => saved.add_to(sources.own_folder(name)?, self, form),
            Home::NewPack(title) => {
                let pack = saved.start_pack(desk, sources, title)?;
                saved.add_to(&pack, self, form)
            }
        });
        saved.map(Saved::with_plain_path)
    }
}

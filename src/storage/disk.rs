//! Keeps one save file in step with this process, while others may write it too.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::SystemTime;
use std::{fs, io};

use super::change::{Changes, Entry};
use super::file::{self, Content, Data, Found};
use super::staging::target_of;
use crate::language::tr;

pub struct Disk {
    path: PathBuf,
    /// What the file held when it was last read or written. None if it could never be read.
    known: Option<Data>,
    stamp: Option<(u64, SystemTime)>,
    /// These two stay until they are written.
    pub changes: Changes,
    pub copies: Vec<(Data, String)>,
    is_failing: bool,
    warn: Sender<Report>,
}

/// What the player should be told.
pub enum Report {
    Note(String),
    /// It holds until `Recovered` comes for the same file.
    Failing(PathBuf, String),
    Recovered(PathBuf),
}

impl Disk {
    /// Also returns what the file holds.
    pub fn open(path: PathBuf, warn: Sender<Report>) -> (Self, Data) {
        let (stamp, changes, copies) = (file::stamp(&path), Changes::new(), Vec::new());
        let mut disk = Self { path, known: None, stamp, changes, copies, is_failing: false, warn };
        match disk.read() {
            Ok(content) => disk.known = Some(content.map(|found| found.data).unwrap_or_default()),
            Err(error) => disk.fail(tr!("Can't read %s: %s.", disk.path.display(), error)),
        }
        let data = disk.known.clone().unwrap_or_default();
        (disk, data)
    }

    /// A file that can't be used is moved out of the way.
    fn read(&self) -> io::Result<Option<Content>> {
        match file::read(&self.path)? {
            Found::Save(content) => return Ok(Some(content)),
            Found::Unusable(reason) => {
                let aside = file::free_name_beside(&self.path);
                fs::rename(target_of(&self.path), &aside)?;
                let aside = aside.display();
                self.tell(tr!("A save can't be used: %s. It was set aside as %s.", reason, aside));
            }
            Found::Nothing => {}
        }
        Ok(None)
    }

    fn tell(&self, text: String) {
        let _ = self.warn.send(Report::Note(text));
    }

    fn fail(&mut self, problem: String) {
        if !std::mem::replace(&mut self.is_failing, true) {
            let text = problem + " " + &tr!("The game plays on, and tries again.");
            let _ = self.warn.send(Report::Failing(self.path.clone(), text));
        }
    }

    /// Writes what is waiting. Returns each key that is not as this process last had it.
    pub fn sync(&mut self) -> Vec<(String, Entry)> {
        let mut expected = self.known.clone().unwrap_or_default();
        for (key, change) in &self.changes {
            put(&mut expected, key, change.to.clone());
        }
        if self.changes.is_empty() && self.copies.is_empty() {
            self.look();
        } else if let Err(error) = self.write() {
            self.fail(tr!("Can't save to %s: %s.", self.path.display(), error));
            return Vec::new();
        }
        let Some(now) = &self.known else { return Vec::new() };
        if std::mem::take(&mut self.is_failing) {
            let _ = self.warn.send(Report::Recovered(self.path.clone()));
        }
        let keys = now.keys().chain(expected.keys().filter(|key| !now.contains_key(*key)));
        let news = keys.filter(|key| now.get(*key) != expected.get(*key));
        news.map(|key| (key.clone(), now.get(key).cloned())).collect()
    }

    /// Says so if the last try has failed too.
    pub fn close(self) {
        if !self.changes.is_empty() {
            self.tell(tr!("The last changes never reached %s.", self.path.display()));
        }
    }

    /// A file that is half-way through an edit by hand is left alone.
    fn look(&mut self) {
        let stamp = file::stamp(&self.path);
        if (std::mem::replace(&mut self.stamp, stamp) != stamp || self.known.is_none())
            && let Ok(Found::Save(content)) = file::read(&self.path)
        {
            self.known = Some(content.data);
        }
    }

    fn write(&mut self) -> io::Result<()> {
        let _lock = file::lock(&self.path)?;
        let found = self.read()?;
        if let Some(content) = &found {
            if content.version < file::FORMAT {
                file::keep_format(content.version, &self.path)?;
            }
            if self.known.is_none() {
                let reason =
                    &tr!("the save could not be read at first, so newer games may replace its own");
                self.copy(&content.data, reason)?;
                self.known = Some(Data::new());
            }
        }
        while let Some((data, reason)) = self.copies.first() {
            self.copy(data, reason)?;
            self.copies.remove(0);
        }
        let mut data = found.map(|found| found.data).or(self.known.clone()).unwrap_or_default();
        for (key, change) in &self.changes {
            let merged = change.onto(key, data.get(key));
            put(&mut data, key, merged);
        }
        file::write(&self.path, &data)?;
        self.changes.clear();
        (self.known, self.stamp) = (Some(data), file::stamp(&self.path));
        Ok(())
    }

    fn copy(&self, data: &Data, reason: &str) -> io::Result<()> {
        let aside = file::write_aside(&self.path, data)?;
        self.tell(tr!("A copy of the save was set aside as %s: %s.", aside.display(), reason));
        Ok(())
    }
}

fn put(data: &mut Data, key: &str, entry: Entry) {
    match entry {
        Some(value) => data.insert(key.to_owned(), value),
        None => data.remove(key),
    };
}

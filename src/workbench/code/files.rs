//! The files that can be opened, and whose each is.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{ComboBox, PopupCloseBehavior, TextEdit, Ui};

use crate::mods::draft_of;
use crate::session::Session;
use crate::sources::{File, Layer, Mod, Sources, is_manifest};
use crate::workbench::theme;

/// The ones to read first.
const HEART: [&str; 3] = ["scripts/rules.lua", "scripts/board.lua", "scripts/playstate.lua"];

#[derive(Clone, PartialEq)]
pub enum Owner {
    Own,
    /// A shipped or zipped mod, which is never written.
    Lent(Mod),
    Game,
}

#[derive(Clone)]
pub struct Listed {
    pub file: Arc<File>,
    pub key: String,
    pub owner: Owner,
    /// Where it is on disk, if it may be written.
    pub place: Option<PathBuf>,
    title: String,
    /// It had unsaved text when the list was made.
    had_draft: bool,
}

#[derive(Default)]
pub struct Files {
    /// The player's own come first.
    all: Vec<Listed>,
    sources: Option<Arc<Sources>>,
    filter: String,
}

fn of_layer(
    layer: &Layer,
    name: &str,
    owner: impl Fn(&str) -> Owner,
    root: Option<PathBuf>,
) -> Vec<Listed> {
    let files = layer.files().filter(|(key, file)| file.is_script() || is_manifest(key));
    let listed = files.map(|(key, file)| {
        let (owner, within) = (owner(key), key.trim_start_matches("scripts/"));
        let root = root.clone().filter(|_| !matches!(owner, Owner::Lent(_)));
        Listed {
            place: root.map(|root| if key.is_empty() { root } else { root.join(key) }),
            title: if key.is_empty() {
                format!("{name}.lua")
            } else {
                format!("{name} / {within}")
            },
            file: file.clone(),
            key: key.clone(),
            owner,
            had_draft: false,
        }
    });
    let mut listed: Vec<_> = listed.collect();
    let is_entry = |it: &Listed| {
        layer.mod_name.is_some() && layer.entry().is_ok_and(|entry| *entry == it.file)
    };
    listed.sort_by_key(|it| {
        (
            !is_entry(it),
            HEART.iter().position(|key| *key == it.key).unwrap_or(HEART.len()),
            it.key.matches('/').count() > 1,
        )
    });
    listed
}

fn list(sources: &Sources) -> Vec<Listed> {
    let mut all = Vec::new();
    for (at, layer) in sources.mods().iter().enumerate().rev() {
        let one = sources.mod_at(at);
        let owner = |_: &str| if one.is_own() { Owner::Own } else { Owner::Lent(one.clone()) };
        all.extend(of_layer(
            layer,
            &one.place_name,
            owner,
            one.on_disk().map(|place| place.path.clone()),
        ));
    }
    all.sort_by_key(|it| it.owner != Owner::Own);
    let shipped = sources.shipped_mods();
    let owner = |key: &str| {
        let name = key.strip_prefix("scripts/mods/").and_then(|rest| rest.split(['/', '.']).next());
        name.and_then(|name| Mod::called(&shipped, name)).cloned().map_or(Owner::Game, Owner::Lent)
    };
    all.extend(of_layer(sources.game(), "game", owner, sources.roots.game_folder()));
    all
}

impl Files {
    /// The file with this path. If there is none, it is one with unsaved text, or else the first.
    pub fn find(
        &mut self,
        session: &Session,
        path: &str,
        has_edits: impl Fn(&str) -> Option<bool>,
    ) -> Option<Listed> {
        if self.sources.as_ref().is_none_or(|known| !Arc::ptr_eq(known, &session.on_disk)) {
            let (gone, data) =
                (std::mem::take(&mut self.all), session.devices.mods.borrow().data.clone());
            self.all = list(self.sources.insert(session.on_disk.clone()));
            for listed in &mut self.all {
                listed.had_draft = listed
                    .place
                    .as_ref()
                    .zip(data.as_ref())
                    .is_some_and(|(place, data)| draft_of(place, data).exists());
            }
            // Text that was typed stays in reach, though its file has been deleted or its mod switched off.
            let is_lost = |old: &Listed| {
                has_edits(&old.file.path) == Some(true)
                    && self.all.iter().all(|it| it.file.path != old.file.path)
            };
            let lost: Vec<_> = gone.into_iter().filter(is_lost).collect();
            self.all.extend(lost);
        }
        let found = self.all.iter().find(|listed| listed.file.path == path);
        found
            .or_else(|| self.all.iter().find(|listed| listed.had_draft))
            .or(self.all.first())
            .cloned()
    }

    /// Shows the open file's name, with a menu of the others. Returns one that is picked.
    pub fn pick(
        &mut self,
        ui: &mut Ui,
        open: &Listed,
        has_edits: impl Fn(&str) -> Option<bool>,
    ) -> Option<Listed> {
        let title = |listed: &Listed| {
            let mark = if has_edits(&listed.file.path).unwrap_or(listed.had_draft) {
                "  (not saved)"
            } else {
                ""
            };
            theme::code(
                format!("{}{mark}", listed.title),
                if listed.place.is_some() { theme::TEXT } else { theme::QUIET },
            )
        };
        let menu = ComboBox::from_id_salt("file").selected_text(title(open));
        let menu = menu.width(ui.available_width()).height(420.0).truncate();
        let mut picked = None;
        let shown =
            menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
                ui.add(TextEdit::singleline(&mut self.filter).hint_text("Type a part of a name"))
                    .request_focus();
                let (filter, mut takes_first) =
                    (self.filter.to_lowercase(), ui.input(|it| it.key_pressed(egui::Key::Enter)));
                for listed in
                    self.all.iter().filter(|listed| listed.title.to_lowercase().contains(&filter))
                {
                    if ui.selectable_label(false, title(listed)).clicked()
                        | std::mem::take(&mut takes_first)
                    {
                        picked = Some(listed.clone());
                        ui.close();
                    }
                }
            });
        if shown.inner.is_none() {
            self.filter.clear();
            if let Some(place) = &open.place {
                shown.response.on_hover_text(place.display().to_string());
            }
        }
        picked
    }
}

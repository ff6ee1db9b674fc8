//! Mods run after the game's modules, so a VM can load those before a mod is saved.

use std::rc::Rc;
use std::sync::Arc;

use super::{Fault, Game, Vm};
use crate::api::{Devices, Purpose};
use crate::sources::Sources;

/// It may be empty, and then a game is loaded from the start.
#[derive(Default)]
pub struct Spare(Option<Vm>);

impl Spare {
    pub fn new(sources: &Arc<Sources>) -> Self {
        let vm = Vm::new(Purpose::Play, sources.clone(), Rc::default()).ok();
        // Modules that print, play or read a save must do so on the devices of their game.
        Self(vm.filter(|vm| vm.load_modules().is_ok() && !vm.host.devices.is_used()))
    }

    fn fits(&self, sources: &Sources) -> bool {
        self.0.as_ref().is_some_and(|vm| {
            let loaded = vm.host.loaded.borrow();
            sources.differs_only_in_mods(&vm.host.sources, |path| !loaded.contains_key(path))
        })
    }

    /// Loads anew, unless it fits.
    pub fn fit(&mut self, sources: &Arc<Sources>) {
        if !self.fits(sources) {
            *self = Self::new(sources);
        }
    }

    /// The same as `Game::load`. The spare is used up only if it fits.
    pub fn load(
        &mut self,
        sources: &Arc<Sources>,
        devices: &Rc<Devices>,
        quietly: bool,
    ) -> Result<Game, Fault> {
        let fits = self.fits(sources);
        let Some(vm) = self.0.take_if(|_| fits) else {
            return Game::load(sources, devices, quietly);
        };
        vm.host.sources.move_to(sources.clone());
        vm.host.devices.move_to(devices.clone());
        vm.host.muted.set(quietly);
        Game::with_mods(vm)
    }
}

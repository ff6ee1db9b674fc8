//! Makes the speaker's plays heard on the sound device, if there is one.

mod device;

use std::collections::BTreeMap;
use std::sync::mpsc::Receiver;

use crate::api::speaker::Speaker;
use crate::media::Playback;
use device::Device;

pub struct Output {
    /// By the id of the play.
    playbacks: BTreeMap<u64, Playback>,
    device: Option<Device>,
    changes: Receiver<Option<Device>>,
}

impl Output {
    pub fn open() -> Self {
        Self { playbacks: BTreeMap::new(), device: None, changes: device::follow() }
    }

    pub fn play(&mut self, speaker: &mut Speaker) {
        let change = self.changes.try_iter().last();
        let has_changed = change.map(|device| self.device = device).is_some();
        speaker.has_device = self.device.is_some();
        // Music goes on from where it was on the next device. An effect's moment has passed.
        speaker.plays.retain(|play| {
            let is_cut_short = has_changed && !play.is_music();
            !self.playbacks.get(&play.id).is_some_and(|own| is_cut_short || own.has_ended())
        });
        self.playbacks.retain(|id, _| speaker.plays.iter().any(|play| play.id == *id));
        let Some(device) = &self.device else { return };
        for play in &speaker.plays {
            let is_new = !self.playbacks.contains_key(&play.id);
            let start = || Playback::new(&play.sound, play.manner.looping);
            let playback = self.playbacks.entry(play.id).or_insert_with(start);
            playback.set(speaker.gain(play), if play.is_paused { 0.0 } else { play.manner.pitch });
            if is_new || has_changed {
                device.mixer.add(playback.source(device.sample_rate));
            }
        }
    }
}

//! Makes the speaker's plays heard on the sound device, if there is one.

mod device;

use std::collections::BTreeMap;
use std::sync::mpsc::Receiver;

use rodio::Player as Channel;

use crate::api::speaker::Speaker;
use device::Device;

pub struct Output {
    /// By the id of the play. Dropping a channel stops it.
    channels: BTreeMap<u64, Channel>,
    device: Option<Device>,
    changes: Receiver<Option<Device>>,
}

impl Output {
    pub fn open() -> Self {
        Self { channels: BTreeMap::new(), device: None, changes: device::follow() }
    }

    pub fn play(&mut self, speaker: &mut Speaker) {
        if let Some(device) = self.changes.try_iter().last() {
            // Music starts again on the new device. An effect's moment has passed.
            speaker.plays.retain(|play| play.is_music() || !self.channels.contains_key(&play.id));
            (self.channels, self.device) = (BTreeMap::new(), device);
        }
        speaker.has_device = self.device.is_some();
        let Some(device) = &self.device else { return };
        speaker
            .plays
            .retain(|play| self.channels.get(&play.id).is_none_or(|channel| !channel.empty()));
        self.channels.retain(|id, _| speaker.plays.iter().any(|play| play.id == *id));
        for play in &speaker.plays {
            // A new channel each time, because restarting one blocks until it has stopped.
            let is_new = !self.channels.contains_key(&play.id);
            let channel =
                self.channels.entry(play.id).or_insert_with(|| Channel::connect_new(&device.mixer));
            channel.set_volume(speaker.gain(play));
            channel.set_speed(play.manner.pitch);
            if play.is_paused {
                channel.pause()
            } else {
                channel.play()
            }
            if is_new {
                channel.append(play.sound.samples_at(play.manner.looping, device.sample_rate));
            }
        }
    }
}

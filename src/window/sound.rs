//! Makes the speaker's plays heard on the sound device, if there is one.

use std::collections::BTreeMap;

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player};

use crate::api::speaker::Speaker;
use crate::output;

/// ALSA and Mesa report on stderr each device that they try and fail to open.
pub fn without_library_noise<R>(open: impl FnOnce() -> R) -> R {
    output::flush();
    #[cfg(target_os = "linux")]
    let _gag = gag::Gag::stderr();
    open()
}

pub struct Output {
    /// By the id of the play. Dropping a player stops it.
    players: BTreeMap<u64, Player>,
    device: Option<MixerDeviceSink>,
}

impl Output {
    pub fn open() -> Self {
        let mut device = without_library_noise(DeviceSinkBuilder::open_default_sink).ok();
        match &mut device {
            Some(device) => device.log_on_drop(false),
            None => output::report("moonmatch: no sound device was found, so the game is silent"),
        }
        Self { players: BTreeMap::new(), device }
    }

    pub fn play(&mut self, speaker: &mut Speaker) {
        speaker.has_device = self.device.is_some();
        let Some(device) = &self.device else { return };
        speaker
            .plays
            .retain(|play| self.players.get(&play.id).is_none_or(|player| !player.empty()));
        self.players.retain(|id, _| speaker.plays.iter().any(|play| play.id == *id));
        for play in &speaker.plays {
            // A new player each time, because restarting one blocks until it has stopped.
            let is_new = !self.players.contains_key(&play.id);
            let player =
                self.players.entry(play.id).or_insert_with(|| Player::connect_new(device.mixer()));
            player.set_volume(speaker.gain(play));
            player.set_speed(play.manner.pitch);
            if play.is_paused {
                player.pause()
            } else {
                player.play()
            }
            if is_new {
                player.append(
                    play.sound.samples_at(play.manner.looping, device.config().sample_rate()),
                );
            }
        }
    }
}

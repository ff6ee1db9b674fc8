//! Plays what the scripts cue on the sound device, if there is one.

use std::collections::VecDeque;

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use crate::api::audio::{Cue, Speaker, Voice};
use crate::output;

/// Past this, a new sound ends the oldest.
const MOST_VOICES: usize = 32;

/// ALSA and Mesa report on stderr each device that they try and fail to open.
pub fn without_library_noise<R>(open: impl FnOnce() -> R) -> R {
    output::flush();
    #[cfg(target_os = "linux")]
    let _gag = gag::Gag::stderr();
    open()
}

pub struct Output {
    /// Dropping a player stops it.
    playing: VecDeque<(Voice, Player)>,
    device: Option<MixerDeviceSink>,
}

impl Output {
    pub fn open() -> Self {
        let mut device = without_library_noise(DeviceSinkBuilder::open_default_sink).ok();
        match &mut device {
            Some(device) => device.log_on_drop(false),
            None => output::report("moonmatch: no sound device was found, so the game is silent"),
        }
        Self { playing: VecDeque::new(), device }
    }

    pub fn play(&mut self, speaker: &mut Speaker) {
        self.playing.retain(|(_, player)| !player.empty());
        for cue in speaker.cues.drain(..) {
            match cue {
                Cue::Play(voice) => self.start(voice, speaker.volume),
                Cue::Stop(id) => self.playing.retain(|(voice, _)| voice.id != id),
                Cue::Adjust(new) => self.adjust(&new),
            }
        }
        for (voice, player) in &self.playing {
            player.set_volume(voice.volume * speaker.volume);
        }
    }

    fn start(&mut self, voice: Voice, master_volume: f32) {
        let Some(device) = &self.device else { return };
        if voice.looping && self.playing.iter().any(|(other, _)| other.id == voice.id) {
            return;
        }
        if self.playing.len() == MOST_VOICES {
            let oldest = self.playing.iter().position(|(other, _)| !other.looping);
            self.playing.remove(oldest.unwrap_or(0));
        }
        // A new player each time, because restarting one blocks until it has stopped.
        let (player, samples) = (Player::connect_new(device.mixer()), voice.sound.0.clone());
        player.set_volume(voice.volume * master_volume);
        player.set_speed(voice.pitch);
        if voice.looping {
            player.append(samples.repeat_infinite());
        } else {
            player.append(samples);
        }
        self.playing.push_back((voice, player));
    }

    fn adjust(&mut self, new: &Voice) {
        self.playing.retain(|(voice, _)| voice.id != new.id || new.looping || !voice.looping);
        for (voice, player) in self.playing.iter_mut().filter(|(voice, _)| voice.id == new.id) {
            voice.volume = new.volume;
            if voice.looping {
                player.set_speed(new.pitch);
            }
        }
    }
}

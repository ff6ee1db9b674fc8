use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use mlua::{Result, UserData, UserDataMethods};

use super::args::{Flag, Name, argument, number_in};
use super::{Host, Library};
use crate::media::Sound;
use crate::sources::File;

#[derive(Clone)]
pub struct Voice {
    pub id: u64,
    pub sound: Sound,
    pub volume: f32,
    pub pitch: f32,
    pub looping: bool,
}

pub enum Cue {
    Play(Voice),
    Adjust(Voice),
    Stop(u64),
}

/// What the scripts want heard. The window plays it; without one, it is dropped.
pub struct Speaker {
    pub volume: f32,
    pub cues: Vec<Cue>,
}

impl Default for Speaker {
    fn default() -> Self {
        Self { volume: 1.0, cues: Vec::new() }
    }
}

const CUES_PER_FRAME: usize = 256;

pub struct Source {
    pub path: String,
    voice: Voice,
    host: Rc<Host>,
}

impl Source {
    fn cue(&self, cue: Cue) -> Result<()> {
        let cues = &mut self.host.devices.speaker.borrow_mut().cues;
        if cues.len() < CUES_PER_FRAME {
            cues.push(cue);
        }
        Ok(())
    }
}

impl Drop for Source {
    /// Nothing could stop a loop once its VM is gone.
    fn drop(&mut self) {
        if self.voice.looping
            && let Ok(mut speaker) = self.host.devices.speaker.try_borrow_mut()
        {
            speaker.cues.push(Cue::Stop(self.voice.id));
        }
    }
}

argument!(Volume(f32) = |value| number_in(0.0..=1.0, &value).map(|number| number as f32));
argument!(Pitch(f32) = |value| number_in(0.1..=10.0, &value).map(|number| number as f32));

impl UserData for Source {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method("play", |_, source, ()| {
            // Music that `init` starts must come back after a reload.
            if source.host.muted.get() && !source.voice.looping {
                return Ok(());
            }
            source.cue(Cue::Play(source.voice.clone()))
        });
        methods.add_method("stop", |_, source, ()| source.cue(Cue::Stop(source.voice.id)));
        methods.add_method_mut("setVolume", |_, source, volume: Volume| {
            source.voice.volume = volume.0;
            source.cue(Cue::Adjust(source.voice.clone()))
        });
        methods.add_method_mut("setPitch", |_, source, pitch: Pitch| {
            source.voice.pitch = pitch.0;
            source.cue(Cue::Adjust(source.voice.clone()))
        });
        methods.add_method_mut("setLooping", |_, source, looping: Flag| {
            source.voice.looping = looping.0;
            source.cue(Cue::Adjust(source.voice.clone()))
        });
        methods.add_method("getVolume", |_, source, ()| Ok(source.voice.volume));
        methods.add_method("getPitch", |_, source, ()| Ok(source.voice.pitch));
        methods.add_method("isLooping", |_, source, ()| Ok(source.voice.looping));
    }
}

pub fn register(audio: &Library) -> Result<()> {
    audio.add("newSource", |host, Name(path): Name| {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (id, sound) =
            (NEXT_ID.fetch_add(1, Ordering::Relaxed), host.load_asset(&path, File::sound)?);
        let voice = Voice { id, sound, volume: 1.0, pitch: 1.0, looping: false };
        Ok(Source { path, voice, host: host.clone() })
    })?;
    audio.add("setVolume", |host, volume: Volume| {
        host.devices.speaker.borrow_mut().volume = volume.0;
        Ok(())
    })?;
    audio.add("getVolume", |host, ()| Ok(host.devices.speaker.borrow().volume))
}

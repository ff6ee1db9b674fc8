use std::cell::RefMut;
use std::rc::Rc;

use mlua::{IntoLuaMulti, Lua, MultiValue, Result, UserData, UserDataMethods};

use super::args::{Flag, Name, argument, choice, number_in, word};
use super::speaker::{Manner, Speaker, Voice};
use super::{Host, Library};
use crate::sources::File;

pub struct Source {
    voice: Rc<Voice>,
    host: Rc<Host>,
}

impl Source {
    fn load(host: &Rc<Host>, Name(path): Name, manner: Manner) -> Result<Self> {
        let sound = host.load_asset(&path, File::sound)?;
        let voice = Rc::new(Voice { path, sound, manner: manner.into() });
        let mut voices = host.voices.borrow_mut();
        if voices.len() == voices.capacity() {
            voices.retain(|voice| voice.strong_count() > 0);
        }
        voices.push(Rc::downgrade(&voice));
        Ok(Self { voice, host: host.clone() })
    }

    /// The global, the function and the arguments that make it again.
    pub fn recipe(&self, lua: &Lua) -> Result<MultiValue> {
        let Manner { volume, pitch, looping } = self.voice.manner.get();
        ("audio", "__newSource", &*self.voice.path, volume, pitch, looping).into_lua_multi(lua)
    }

    fn speaker(&self) -> RefMut<'_, Speaker> {
        self.host.devices.speaker.borrow_mut()
    }

    fn adjust(&self, change: impl FnOnce(Manner) -> Manner) -> Result<()> {
        if !self.host.is_apart.get() {
            self.voice.manner.update(change);
            self.speaker().adjust(&self.voice);
        }
        Ok(())
    }
}

argument!(Volume(f32) = |value| number_in(0.0..=1.0, &value).map(|number| number as f32));
argument!(Pitch(f32) = |value| number_in(0.1..=10.0, &value).map(|number| number as f32));
argument! {
    /// Either gives the same, since a sound's length decides whether it is streamed.
    Kind(Option<()>) = |value| word(&[("static", ()), ("stream", ())], &value)
}
argument!(IsMusic(bool) = |value| choice(&[("music", true), ("effects", false)], &value));

impl UserData for Source {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method("play", |_, source, ()| {
            // Music that `init` starts must come back after a reload.
            if !source.host.muted.get() || source.voice.manner.get().looping {
                source.speaker().play(&source.voice, !source.host.is_loaded.get());
            }
            Ok(())
        });
        for (name, act) in [("pause", Speaker::pause as fn(&mut _, &_)), ("stop", Speaker::stop)] {
            methods.add_method(name, move |_, source, ()| {
                act(&mut source.speaker(), &source.voice);
                Ok(())
            });
        }
        methods.add_method("isPlaying", |_, source, ()| {
            Ok(source.speaker().is_playing(&source.voice))
        });
        methods.add_method("setVolume", |_, source, Volume(volume)| {
            source.adjust(|manner| Manner { volume, ..manner })
        });
        methods.add_method("setPitch", |_, source, Pitch(pitch)| {
            source.adjust(|manner| Manner { pitch, ..manner })
        });
        methods.add_method("setLooping", |_, source, Flag(looping)| {
            source.adjust(|manner| Manner { looping, ..manner })
        });
        methods.add_method("getVolume", |_, source, ()| Ok(source.voice.manner.get().volume));
        methods.add_method("getPitch", |_, source, ()| Ok(source.voice.manner.get().pitch));
        methods.add_method("isLooping", |_, source, ()| Ok(source.voice.manner.get().looping));
    }
}

pub fn register(audio: &Library) -> Result<()> {
    audio.add("newSource", |host, (path, Kind(_))| {
        Source::load(host, path, Manner { volume: 1.0, pitch: 1.0, looping: false })
    })?;
    audio.add("__newSource", |host, (path, Volume(volume), Pitch(pitch), Flag(looping))| {
        Source::load(host, path, Manner { volume, pitch, looping })
    })?;
    audio.add("setVolume", |host, volume: Volume| {
        host.devices.speaker.borrow_mut().volume = volume.0;
        Ok(())
    })?;
    audio.add("setGroupVolume", |host, (IsMusic(is_music), Volume(volume))| {
        let speaker = &mut *host.devices.speaker.borrow_mut();
        *if is_music { &mut speaker.music_volume } else { &mut speaker.effects_volume } = volume;
        Ok(())
    })?;
    audio.add("__tunes", |host, ()| Ok(host.devices.speaker.borrow().tunes()))?;
    audio.add("getVolume", |host, ()| Ok(host.devices.speaker.borrow().volume))
}

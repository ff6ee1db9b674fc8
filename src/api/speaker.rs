//! What is playing. The window makes it heard; without one, it runs its course all the same.

use std::cell::Cell;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use crate::media::Sound;

/// Past this, a new sound ends the oldest.
const MOST_PLAYS: usize = 32;

const SHORTEST_TUNE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub struct Manner {
    pub volume: f32,
    pub pitch: f32,
    pub looping: bool,
}

/// A sound, as one source plays it.
pub struct Voice {
    pub path: String,
    pub sound: Sound,
    pub manner: Cell<Manner>,
}

pub struct Play {
    pub id: u64,
    pub sound: Sound,
    pub manner: Manner,
    pub is_paused: bool,
    voice: Weak<Voice>,
    path: String,
    /// Some if a file started it while loading. Then it needs no variable to hold its source, and a
    /// reload that does not start it has taken that line out.
    from_loading: Option<Rc<Voice>>,
    seconds_left: f64,
}

impl Play {
    pub fn is_music(&self) -> bool {
        self.manner.looping || self.sound.is_streamed()
    }

    fn is_of(&self, voice: &Rc<Voice>) -> bool {
        self.voice.as_ptr() == Rc::as_ptr(voice)
    }
}

pub struct Speaker {
    pub volume: f32,
    pub music_volume: f32,
    pub effects_volume: f32,
    /// The oldest first.
    pub plays: Vec<Play>,
    /// A device says when a play ends. Otherwise the clock does.
    pub has_device: bool,
    next_id: u64,
    last_look: Instant,
}

impl Default for Speaker {
    fn default() -> Self {
        Self {
            volume: 1.0,
            music_volume: 1.0,
            effects_volume: 1.0,
            plays: Vec::new(),
            has_device: false,
            next_id: 0,
            last_look: Instant::now(),
        }
    }
}

impl Speaker {
    /// How loud a play is heard.
    pub fn gain(&self, play: &Play) -> f32 {
        let group = if play.is_music() { self.music_volume } else { self.effects_volume };
        play.manner.volume * group * self.volume
    }

    /// The path of each loop that is long enough to be a tune, and can be heard.
    pub fn tunes(&self) -> Vec<String> {
        let is_tune = |play: &&Play| play.manner.looping && play.sound.length >= SHORTEST_TUNE;
        let tunes = self
            .plays
            .iter()
            .filter(is_tune)
            .filter(|play| !play.is_paused && play.manner.volume > 0.0);
        tunes.map(|play| play.path.clone()).collect()
    }

    fn plays_of(&mut self, voice: &Rc<Voice>) -> impl Iterator<Item = &mut Play> {
        let passed = std::mem::replace(&mut self.last_look, Instant::now()).elapsed().as_secs_f64();
        self.plays.retain_mut(|play| {
            if !(self.has_device || play.is_paused || play.manner.looping) {
                play.seconds_left -= passed * f64::from(play.manner.pitch);
            }
            play.seconds_left > 0.0
        });
        self.plays.iter_mut().filter(move |play| play.is_of(voice))
    }

    pub fn is_playing(&mut self, voice: &Rc<Voice>) -> bool {
        self.plays_of(voice).any(|play| !play.is_paused)
    }

    /// Resumes what is paused, or else starts the sound.
    pub fn play(&mut self, voice: &Rc<Voice>, is_from_loading: bool) {
        let mut goes_on = false;
        for play in self.plays_of(voice) {
            goes_on |= std::mem::take(&mut play.is_paused) || play.manner.looping;
        }
        if goes_on {
            return;
        } else if self.plays.len() == MOST_PLAYS {
            self.plays.remove(self.plays.iter().position(|play| !play.is_music()).unwrap_or(0));
        }
        self.next_id += 1;
        self.plays.push(Play {
            id: self.next_id,
            sound: voice.sound.clone(),
            manner: voice.manner.get(),
            is_paused: false,
            voice: Rc::downgrade(voice),
            path: voice.path.clone(),
            from_loading: is_from_loading.then(|| voice.clone()),
            seconds_left: voice.sound.length.as_secs_f64(),
        });
    }

    pub fn pause(&mut self, voice: &Rc<Voice>) {
        self.plays_of(voice).for_each(|play| play.is_paused = true);
    }

    pub fn stop(&mut self, voice: &Rc<Voice>) {
        self.plays.retain(|play| !play.is_of(voice));
    }

    /// Brings a voice's plays in line with its manner. One that does not loop keeps its pitch.
    pub fn adjust(&mut self, voice: &Rc<Voice>) {
        let manner = voice.manner.get();
        self.plays.retain(|play| !play.is_of(voice) || manner.looping || !play.manner.looping);
        for play in self.plays.iter_mut().filter(|play| play.is_of(voice)) {
            play.manner = match play.manner.looping {
                true => manner,
                false => Manner { volume: manner.volume, ..play.manner },
            };
        }
    }

    /// Gives each loop or long sound whose source has gone to a source of the same file among
    /// `voices`, so that music plays on in a new VM. Until that VM `has_run` a frame, it may yet make
    /// one.
    pub fn hand_over(&mut self, voices: &[Weak<Voice>], has_run: bool) {
        let is_owned = |play: &Play| {
            play.voice.strong_count() > 0 && voices.iter().any(|voice| voice.ptr_eq(&play.voice))
        };
        let mut at = 0;
        while let Some(play) = self.plays.get(at) {
            let is_orphan = play.is_music() && !is_owned(play);
            let is_alike = |other: &Play| other.path == play.path && is_owned(other);
            let twin = self.plays[at..].iter().position(is_alike).filter(|_| is_orphan);
            if let Some(twin) = twin {
                // The new VM has started the same sound, which has not yet been heard.
                let (twin, old) = (self.plays.remove(at + twin), &mut self.plays[at]);
                let Play { id, seconds_left, is_paused, .. } = *old;
                let is_same =
                    twin.sound.id == old.sound.id && twin.manner.looping == old.manner.looping;
                *old = match is_same {
                    true => Play { id, seconds_left, is_paused, ..twin },
                    false => twin,
                };
            } else if is_orphan && has_run && !self.find_heir(at, voices) {
                self.plays.remove(at);
                continue;
            }
            at += 1;
        }
    }

    /// False if the play should end, since nothing could stop it later.
    fn find_heir(&mut self, at: usize, voices: &[Weak<Voice>]) -> bool {
        let play = &self.plays[at];
        let is_heir = |voice: &Rc<Voice>| {
            voice.path == play.path
                && voice.manner.get().looping == play.manner.looping
                && !self.plays.iter().any(|other| other.is_of(voice))
        };
        let is_dropped = play.from_loading.is_some() && play.manner.looping;
        let heir = voices.iter().filter_map(Weak::upgrade).find(is_heir).filter(|_| !is_dropped);
        let play = &mut self.plays[at];
        let Some(heir) = heir else { return !play.manner.looping && !play.is_paused };
        (play.voice, play.manner) = (Rc::downgrade(&heir), heir.manner.get());
        if heir.sound.id != play.sound.id {
            self.next_id += 1;
            (play.id, play.sound) = (self.next_id, heir.sound.clone());
        }
        true
    }
}

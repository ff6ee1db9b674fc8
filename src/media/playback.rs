//! One play of a sound, as samples for a device. It keeps its own place, so it can move to another.
//!
//! rodio's `Player` can't move. It also takes a pitch only after 512 samples, and restarts its
//! resampler after each span, which is heard as a tick.

use std::iter;
use std::sync::{Arc, Mutex};

use ggez::glam::Vec2;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, SampleRate, Source};

use super::Sound;
use crate::watchdog::lock;

/// A change of volume or pitch is heard after at most this many frames.
const BLOCK_FRAMES: usize = 256;
const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

#[derive(Clone, Copy, Default)]
struct Controls {
    gain: f32,
    /// Nought is a pause.
    speed: f32,
    has_ended: bool,
}

/// A place in a sound: a share of the way from one of its frames to the next.
struct Place {
    before: Vec2,
    after: Option<Vec2>,
    share: f64,
    rest: Box<dyn Iterator<Item = Vec2> + Send>,
}

impl Place {
    /// The frame that is here, before a step of so many frames.
    fn advance(&mut self, step: f64) -> Option<Vec2> {
        while self.share >= 1.0 {
            (self.before, self.after) = (self.after?, self.rest.next());
            self.share -= 1.0;
        }
        let frame = self.before.lerp(self.after.unwrap_or(self.before), self.share as f32);
        self.share += step;
        Some(frame)
    }
}

/// It starts paused, and dropping it stops it.
pub struct Playback {
    /// These have a lock of their own, so that no frame waits for a decoder.
    controls: Arc<Mutex<Controls>>,
    place: Arc<Mutex<Place>>,
    rate: SampleRate,
}

impl Playback {
    pub fn new(sound: &Sound, looping: bool) -> Self {
        let mut rest = sound.frames(looping);
        let place = Place { before: Vec2::ZERO, after: rest.next(), share: 1.0, rest };
        Self { controls: Arc::default(), place: Arc::new(place.into()), rate: sound.rate }
    }

    pub fn set(&self, gain: f32, speed: f32) {
        let mut controls = lock(&self.controls);
        (controls.gain, controls.speed) = (gain, speed);
    }

    pub fn has_ended(&self) -> bool {
        lock(&self.controls).has_ended
    }

    /// All that is still to be played, in stereo at this rate.
    pub fn source(&self, rate: SampleRate) -> impl Source + Send + use<> {
        let (controls, place) = (Arc::downgrade(&self.controls), self.place.clone());
        let ratio = f64::from(self.rate.get()) / f64::from(rate.get());
        rodio::source::from_factory(move || {
            let controls = controls.upgrade()?;
            let Controls { gain, speed, .. } = *lock(&controls);
            let mut place = lock(&place);
            let frames = iter::from_fn(|| match speed {
                0.0 => Some(Vec2::ZERO),
                _ => place.advance(ratio * f64::from(speed)),
            });
            let block: Vec<_> =
                frames.take(BLOCK_FRAMES).flat_map(|frame| (frame * gain).to_array()).collect();
            lock(&controls).has_ended = block.is_empty();
            (!block.is_empty()).then(|| SamplesBuffer::new(STEREO, rate, block))
        })
    }
}

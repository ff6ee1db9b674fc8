//! A sound file, as frames of a left and a right sample.

use std::f32::consts::FRAC_1_SQRT_2;
use std::io::Cursor;
use std::iter;
use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use ggez::glam::Vec2;
use rodio::{Decoder, SampleRate, Source};

use super::sound_formats::{mend_wav, refusal};

const SAMPLE_RATES: RangeInclusive<u32> = 4000..=192_000;

/// A longer sound is decoded as it plays. This is about ten seconds of stereo.
const MOST_KEPT_SAMPLES: usize = 1_000_000;

/// Enough to show that a long sound starts.
const TRIED_SAMPLES: usize = 16_384;

/// How much of each channel goes to the left and to the right, for one to eight of them. Decoders
/// give them in a WAV's order.
const LAYOUTS: [&[Vec2]; 8] = {
    const LEFT: Vec2 = Vec2::X;
    const RIGHT: Vec2 = Vec2::Y;
    const MIDDLE: Vec2 = Vec2::splat(FRAC_1_SQRT_2);
    const BASS: Vec2 = Vec2::ZERO;
    const FAR_LEFT: Vec2 = Vec2::new(FRAC_1_SQRT_2, 0.0);
    const FAR_RIGHT: Vec2 = Vec2::new(0.0, FRAC_1_SQRT_2);
    [
        &[Vec2::ONE],
        &[LEFT, RIGHT],
        &[LEFT, RIGHT, MIDDLE],
        &[LEFT, RIGHT, FAR_LEFT, FAR_RIGHT],
        &[LEFT, RIGHT, MIDDLE, FAR_LEFT, FAR_RIGHT],
        &[LEFT, RIGHT, MIDDLE, BASS, FAR_LEFT, FAR_RIGHT],
        &[LEFT, RIGHT, MIDDLE, BASS, MIDDLE, FAR_LEFT, FAR_RIGHT],
        &[LEFT, RIGHT, MIDDLE, BASS, FAR_LEFT, FAR_RIGHT, FAR_LEFT, FAR_RIGHT],
    ]
};

type Encoded = Arc<[u8]>;

#[derive(Clone)]
enum Content {
    Samples(Arc<[f32]>),
    Stream(Encoded),
}

/// A clone shares the content.
#[derive(Clone)]
pub struct Sound {
    pub id: u64,
    pub length: Duration,
    pub rate: SampleRate,
    layout: &'static [Vec2],
    content: Content,
}

fn open(bytes: &Encoded) -> Result<Decoder<Cursor<Encoded>>, String> {
    let builder = Decoder::builder().with_byte_len(bytes.len() as u64);
    builder.with_data(Cursor::new(bytes.clone())).build().map_err(|error| refusal(bytes, &error))
}

fn in_range(sample: f32) -> f32 {
    if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }
}

impl Sound {
    pub fn decode(mut bytes: Vec<u8>) -> Result<Self, String> {
        mend_wav(&mut bytes);
        let bytes = Encoded::from(bytes);
        let mut decoder = open(&bytes)?;
        let (channels, rate) = (decoder.channels().get(), decoder.sample_rate());
        let layout = LAYOUTS.get(usize::from(channels) - 1);
        let Some(layout) = layout.filter(|_| SAMPLE_RATES.contains(&rate.get())) else {
            return Err(format!(
                "the sound has {channels} channels at {rate} Hz, and the limits are {} and {SAMPLE_RATES:?}",
                LAYOUTS.len()
            ));
        };
        let time_of = |samples: usize| {
            Duration::from_secs(samples as u64) / (rate.get() * u32::from(channels))
        };
        let is_long = decoder.total_duration() >= Some(time_of(MOST_KEPT_SAMPLES));
        let wanted = if is_long { TRIED_SAMPLES } else { MOST_KEPT_SAMPLES };
        let start: Vec<_> = decoder.by_ref().take(wanted).collect();
        let (length, content) = match start.len() {
            count if count < layout.len() => return Err("the sound has no samples".to_owned()),
            count if count == wanted => {
                let length = decoder.total_duration();
                let count = || time_of(MOST_KEPT_SAMPLES + decoder.take(1 << 26).count());
                (length.unwrap_or_else(count), Content::Stream(bytes))
            }
            count => (time_of(count), Content::Samples(start.into())),
        };
        Ok(Self { id: super::new_id(), length, rate, layout, content })
    }

    /// The memory that its decoded samples take.
    pub fn bytes(&self) -> usize {
        match &self.content {
            Content::Samples(samples) => size_of_val(&**samples),
            Content::Stream(_) => 0,
        }
    }

    pub fn is_streamed(&self) -> bool {
        matches!(self.content, Content::Stream(_))
    }

    fn samples(&self) -> Box<dyn Iterator<Item = f32> + Send> {
        match self.content.clone() {
            Content::Samples(samples) => Box::new((0..samples.len()).map(move |at| samples[at])),
            Content::Stream(bytes) => Box::new(open(&bytes).into_iter().flatten()),
        }
    }

    /// More channels than two are mixed down, and never clip.
    fn frames_once(&self) -> impl Iterator<Item = Vec2> + Send + use<> {
        let (layout, mut samples) = (self.layout, self.samples());
        let loudest: Vec2 = layout.iter().sum();
        iter::from_fn(move || {
            let parts = layout.iter().map(|shares| Some(shares * in_range(samples.next()?)));
            Some(parts.sum::<Option<Vec2>>()? / loudest)
        })
    }

    pub fn frames(&self, looping: bool) -> Box<dyn Iterator<Item = Vec2> + Send> {
        let (sound, mut frames) = (self.clone(), self.frames_once());
        let mut next = move || {
            frames.next().or_else(|| {
                frames = looping.then(|| sound.frames_once())?;
                frames.next()
            })
        };
        // Damage late in a file must not end the thread that plays every sound.
        let guarded = move || panic::catch_unwind(AssertUnwindSafe(&mut next)).ok().flatten();
        Box::new(iter::from_fn(guarded).fuse())
    }
}

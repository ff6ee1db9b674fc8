use std::io::Cursor;
use std::ops::RangeInclusive;

use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

use crate::limits;

const MOST_CHANNELS: u16 = 8;
const SAMPLE_RATES: RangeInclusive<u32> = 4000..=192_000;

/// Decoded samples. A clone shares them.
#[derive(Clone)]
pub struct Sound(pub SamplesBuffer);

impl Sound {
    pub fn decode(bytes: Vec<u8>) -> Result<Self, String> {
        let decoder = Decoder::new(Cursor::new(bytes))
            .map_err(|error| format!("not a valid WAV or Ogg Vorbis sound: {error}"))?;
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());
        if channels.get() > MOST_CHANNELS || !SAMPLE_RATES.contains(&rate.get()) {
            return Err(format!(
                "the sound has {channels} channels at {rate} Hz, and the limits are {MOST_CHANNELS} and {SAMPLE_RATES:?}"
            ));
        }
        let in_range = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        let samples: Vec<_> = decoder.take(limits::SOUND_SAMPLES + 1).map(in_range).collect();
        match samples.len() {
            0 => Err("the sound has no samples".to_owned()),
            1..=limits::SOUND_SAMPLES => Ok(Self(SamplesBuffer::new(channels, rate, samples))),
            _ => Err(format!("the sound is over the limit of {} samples", limits::SOUND_SAMPLES)),
        }
    }
}

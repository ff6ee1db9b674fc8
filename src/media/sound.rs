use std::io::Cursor;

use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

use crate::limits;

/// Decoded samples. A clone shares them.
#[derive(Clone)]
pub struct Sound(pub SamplesBuffer);

impl Sound {
    pub fn decode(bytes: Vec<u8>) -> Result<Self, String> {
        let decoder = Decoder::new(Cursor::new(bytes))
            .map_err(|error| format!("not a valid WAV or Ogg Vorbis sound: {error}"))?;
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());
        let samples: Vec<f32> = decoder.take(limits::SOUND_SAMPLES + 1).collect();
        match samples.len() {
            0 => Err("the sound has no samples".to_owned()),
            1..=limits::SOUND_SAMPLES => Ok(Self(SamplesBuffer::new(channels, rate, samples))),
            _ => Err(format!("the sound is over the limit of {} samples", limits::SOUND_SAMPLES)),
        }
    }
}

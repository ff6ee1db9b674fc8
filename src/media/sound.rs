use std::io::Cursor;
use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, Decoder, SampleRate, Source};

const MOST_CHANNELS: u16 = 8;
const SAMPLE_RATES: RangeInclusive<u32> = 4000..=192_000;

/// A longer sound is decoded as it plays. This is about ten seconds of stereo.
const MOST_KEPT_SAMPLES: usize = 1_000_000;

/// A change of pitch reaches a stream after at most this many frames.
const SPAN_FRAMES: usize = 16_384;

type Encoded = Arc<[u8]>;

#[derive(Clone)]
enum Content {
    Samples(SamplesBuffer),
    Stream(Encoded),
}

/// A clone shares the content.
#[derive(Clone)]
pub struct Sound {
    pub id: u64,
    pub length: Duration,
    channels: ChannelCount,
    rate: SampleRate,
    content: Content,
}

fn open(bytes: &Encoded) -> Result<Decoder<Cursor<Encoded>>, String> {
    let builder = Decoder::builder().with_byte_len(bytes.len() as u64);
    let decoder = builder.with_data(Cursor::new(bytes.clone())).build();
    decoder.map_err(|error| format!("not a valid WAV, Ogg Vorbis, MP3 or FLAC sound: {error}"))
}

fn in_range(sample: f32) -> f32 {
    if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }
}

impl Sound {
    pub fn decode(bytes: Encoded) -> Result<Self, String> {
        let mut decoder = open(&bytes)?;
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());
        if channels.get() > MOST_CHANNELS || !SAMPLE_RATES.contains(&rate.get()) {
            return Err(format!(
                "the sound has {channels} channels at {rate} Hz, and the limits are {MOST_CHANNELS} and {SAMPLE_RATES:?}"
            ));
        }
        let time_of = |samples: usize| {
            Duration::from_secs(samples as u64) / (rate.get() * u32::from(channels.get()))
        };
        // One that says that it is long need only show that it starts.
        let is_long = decoder.total_duration() >= Some(time_of(MOST_KEPT_SAMPLES));
        let wanted = if is_long { SPAN_FRAMES } else { MOST_KEPT_SAMPLES };
        let start: Vec<_> = decoder.by_ref().take(wanted).map(in_range).collect();
        let (length, content) = match start.len() {
            0 => return Err("the sound has no samples".to_owned()),
            count if count == wanted => {
                let length = decoder.total_duration();
                let count = || time_of(MOST_KEPT_SAMPLES + decoder.take(1 << 26).count());
                (length.unwrap_or_else(count), Content::Stream(bytes))
            }
            count => (time_of(count), Content::Samples(SamplesBuffer::new(channels, rate, start))),
        };
        Ok(Self { id: super::new_id(), length, channels, rate, content })
    }

    /// The memory that its decoded samples take.
    pub fn bytes(&self) -> usize {
        match &self.content {
            Content::Samples(samples) => samples.size_hint().0 * size_of::<f32>(),
            Content::Stream(_) => 0,
        }
    }

    pub fn is_streamed(&self) -> bool {
        matches!(self.content, Content::Stream(_))
    }

    pub fn samples(&self, looping: bool) -> Box<dyn Source + Send> {
        match &self.content {
            Content::Samples(samples) if looping => Box::new(samples.clone().repeat_infinite()),
            Content::Samples(samples) => Box::new(samples.clone()),
            Content::Stream(bytes) => Box::new(Stream {
                decoder: open(bytes).ok(),
                again: looping.then(|| bytes.clone()),
                channels: self.channels,
                rate: self.rate,
            }),
        }
    }

    /// The same for a device. A mixer restarts its resampler at each span, which is heard as a tick,
    /// so a stream comes to it at the device's rate.
    pub fn samples_at(&self, looping: bool, rate: SampleRate) -> Box<dyn Source + Send> {
        let samples = self.samples(looping);
        if !self.is_streamed() {
            return samples;
        }
        let inner = UniformSourceIterator::new(samples, self.channels, rate);
        Box::new(InSpans { inner, has_ended: false })
    }
}

/// `Source::repeat_infinite` would keep every sample that it has seen.
struct Stream {
    /// None once it has ended.
    decoder: Option<Decoder<Cursor<Encoded>>>,
    again: Option<Encoded>,
    channels: ChannelCount,
    rate: SampleRate,
}

impl Stream {
    fn decode(&mut self) -> Option<f32> {
        self.decoder.as_mut()?.next().or_else(|| {
            self.decoder = open(self.again.as_ref()?).ok();
            self.decoder.as_mut()?.next()
        })
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        // Damage late in a file must not end the thread that plays every sound.
        let sample = panic::catch_unwind(AssertUnwindSafe(|| self.decode())).ok().flatten();
        if sample.is_none() {
            self.decoder = None;
        }
        sample.map(in_range)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        self.decoder.is_none().then_some(0)
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Cuts a source into spans, between which a mixer looks at its speed.
struct InSpans<S> {
    inner: S,
    has_ended: bool,
}

impl<S: Source> Iterator for InSpans<S> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = self.inner.next();
        self.has_ended = sample.is_none();
        sample
    }
}

impl<S: Source> Source for InSpans<S> {
    fn current_span_len(&self) -> Option<usize> {
        Some(if self.has_ended { 0 } else { SPAN_FRAMES * usize::from(self.channels().get()) })
    }

    fn channels(&self) -> ChannelCount {
        self.inner.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.inner.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

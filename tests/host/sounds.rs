//! Sound files as tools write them, and the samples that a device gets.

use std::time::Duration;

use moonmatch::media::{Playback, Sound};
use rodio::{ChannelCount, SampleRate};

use crate::shell::assert_has;

/// Sixteen bits at 8 kHz.
pub fn wav(channels: u8, samples: impl Iterator<Item = i16>) -> Vec<u8> {
    let data: Vec<_> = samples.flat_map(i16::to_le_bytes).collect();
    riff(&[1, 0, channels, 0, 0x40, 0x1f, 0, 0, 0, 0, 0, 0, 2 * channels, 0, 16, 0], &data)
}

fn riff(format: &[u8], data: &[u8]) -> Vec<u8> {
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    chunk(b"RIFF", &[&b"WAVE"[..], &chunk(b"fmt ", format), &chunk(b"data", data)].concat())
}

/// So many samples in mono.
pub fn saw(samples: u32) -> Vec<u8> {
    wav(1, (0..samples).map(|at| (at % 7001) as i16))
}

fn playing(file: Vec<u8>, looping: bool, pitch: f32) -> Playback {
    let playback = Playback::new(&Sound::decode(file).unwrap(), looping);
    playback.set(1.0, pitch);
    playback
}

/// The left and right samples that a device gets, up to so many of each.
fn heard(playback: &Playback, rate: u32, most: usize) -> Vec<[f32; 2]> {
    let rate = SampleRate::new(rate).unwrap();
    let (mixer, output) = rodio::mixer::mixer(ChannelCount::new(2).unwrap(), rate);
    mixer.add(playback.source(rate));
    output.take(2 * most).collect::<Vec<_>>().as_chunks().0.to_vec()
}

#[test]
fn a_sound_has_its_rate_and_pitch_from_its_first_sample_and_no_tick() {
    for (samples, pitch) in [(400, 1.0), (400, 2.0), (40_000, 0.75), (1_200_000, 1.0)] {
        let playback = playing(saw(samples), false, pitch);
        let heard = heard(&playback, 44_100, 400_000);
        let step = pitch * 8000.0 / 44_100.0;
        let length = (samples as f32 / step) as usize;
        assert!(heard.len().abs_diff(length.min(400_000)) <= 1);
        assert_eq!(playback.has_ended(), length < 400_000);
        // The saw rises evenly, but for where it starts again.
        for (at, [left, right]) in heard[..heard.len() - 10].iter().enumerate() {
            let level = at as f64 * f64::from(pitch) * 8000.0 / 44_100.0 % 7001.0;
            let is_on_the_saw = (f64::from(*left) * 32_768.0 - level).abs() < 0.01;
            assert!(left == right && (is_on_the_saw || level > 7000.0), "{samples}: {at}");
        }
    }
}

#[test]
fn a_play_keeps_its_place_through_a_pause_and_a_change_of_device_and_ends_when_dropped() {
    for samples in [7001, 1_200_000] {
        let playback = playing(saw(samples), true, 1.0);
        let level = |rate| heard(&playback, rate, 256)[0][0] * 32_768.0;
        assert_eq!([level(8000), level(16_000), level(8000)], [0.0, 256.0, 384.0]);
        playback.set(1.0, 0.0);
        assert_eq!(heard(&playback, 8000, 1000), [[0.0; 2]; 1000]);
        playback.set(0.5, 1.0);
        assert_eq!(level(8000), 320.0);
        let source = playback.source(SampleRate::new(8000).unwrap());
        drop(playback);
        assert_eq!(source.count(), 2 * 256);
    }
}

#[test]
fn each_channel_of_surround_sound_stays_on_its_side() {
    // Left, right, both, or neither for the bass.
    for sides in ["B", "LR", "LRB", "LRLR", "LRBLR", "LRB-LR", "LRB-BLR", "LRB-LRLR"] {
        let count = sides.len();
        let heard_with = |is_on: &dyn Fn(usize) -> bool| {
            let samples = (0..20_000 * count).map(|at| i16::MAX * i16::from(is_on(at % count)));
            let mut frames = heard(&playing(wav(count as u8, samples), false, 1.0), 8000, 30_000);
            frames.dedup();
            assert_eq!(frames.len(), 1, "{sides}");
            frames[0]
        };
        for (channel, side) in sides.chars().enumerate() {
            let is_heard = heard_with(&|other| other == channel).map(|level| level > 0.1);
            assert_eq!(is_heard, ["LB".contains(side), "RB".contains(side)], "{sides}");
        }
        assert!(heard_with(&|_| true).iter().all(|level| (0.99..=1.0).contains(level)));
    }
}

#[test]
fn a_wav_is_as_long_as_its_samples_whatever_its_header_says() {
    // As ffmpeg, sox and some recorders write to a pipe, and a file that was cut off.
    for sizes in
        [[u32::MAX; 2], [0x7fff_f024, 0x7fff_f000], [36, 0], [0, 0], [9_000_036, 9_000_000]]
    {
        for samples in [40_000, 1_200_000] {
            let mut file = saw(samples);
            file[4..8].copy_from_slice(&sizes[0].to_le_bytes());
            file[40..44].copy_from_slice(&sizes[1].to_le_bytes());
            let sound = Sound::decode(file).unwrap();
            assert_eq!(sound.length, Duration::from_secs((samples / 8000).into()));
            assert_eq!(sound.is_streamed(), samples > 1_000_000);
        }
    }
    for length in 0..45 {
        assert!(Sound::decode(saw(100)[..length].to_vec()).is_err());
    }
}

#[test]
fn adpcm_plays_and_a_format_that_does_not_is_named() {
    let format = |code| [code, 0, 1, 0, 0x40, 0x1f, 0, 0, 0, 0, 0, 0, 8, 0, 4, 0, 2, 0, 9, 0];
    // A block starts at a level of a half, and has eight steps of nothing.
    let block = [0, 0x40, 0, 0, 0, 0, 0, 0];
    let sound = Sound::decode(riff(&format(0x11), &block.repeat(3))).unwrap();
    assert_eq!(Vec::from_iter(sound.frames(false).map(|frame| frame.x)), [0.5; 27]);
    for (file, name) in [
        (riff(&format(0x31), &block), "a WAV in a rare encoding"),
        (include_bytes!("../fixtures/opus.ogg").to_vec(), "the sound is Opus"),
        (b"\0\0\0\x1cftypM4A \0\0\x02\0".to_vec(), "the sound is MP4 or M4A"),
    ] {
        assert_has(&Sound::decode(file).err().unwrap(), name);
    }
}

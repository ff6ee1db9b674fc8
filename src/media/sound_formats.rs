//! What the decoder gets wrong about a sound file, or does not say.

use rodio::decoder::DecoderError;

/// Formats that often have the ending of one that plays, each with a mark from its first bytes.
const UNPLAYABLE: [(&[u8], &str); 9] = [
    (b"OpusHead", "Opus"),
    (b"Speex   ", "Speex"),
    (b"ftyp", "MP4 or M4A"),
    (b"\xff\xf1", "AAC"),
    (b"\x1a\x45\xdf\xa3", "WebM or Matroska"),
    (b"\x30\x26\xb2\x75", "WMA"),
    (b"AIF", "AIFF"),
    (b"RF64", "RF64"),
    (b"MThd", "MIDI"),
];

/// Why the decoder has refused a file.
pub fn refusal(bytes: &[u8], error: &DecoderError) -> String {
    let has = |mark: &[u8]| bytes.windows(mark.len()).take(32).any(|part| part == mark);
    let named = UNPLAYABLE.iter().find(|(mark, _)| has(mark)).map(|(_, name)| *name);
    let is_whole_wav = has(b"WAVE") && bytes.windows(4).any(|part| part == b"data");
    let is_rare_wav = is_whole_wav && matches!(error, DecoderError::UnrecognizedFormat);
    match is_rare_wav.then_some("a WAV in a rare encoding, such as GSM or G.726").or(named) {
        Some(name) => format!(
            "the sound is {name}, which can't be played: convert it to Ogg Vorbis, MP3, FLAC or a plain WAV"
        ),
        None => format!("not a valid WAV, Ogg Vorbis, MP3 or FLAC sound: {error}"),
    }
}

/// A WAV that was written to a pipe, or cut off, has a header that says hours or nothing at all.
/// This puts its true length there, and does nothing to any other file.
pub fn mend_wav(bytes: &mut [u8]) -> Option<()> {
    let size_at = |at: usize| Some(u32::from_le_bytes(*bytes.get(at + 4..)?.first_chunk()?));
    let rest_after = |at: usize| (bytes.len() - at - 8) as u32;
    let mut chunk = bytes.starts_with(b"RIFF").then_some(12)?;
    while !bytes.get(chunk..)?.starts_with(b"data") {
        chunk = (size_at(chunk)? as usize).checked_next_multiple_of(2)?.checked_add(chunk + 8)?;
    }
    let (said, left, whole) = (size_at(chunk)?, rest_after(chunk), rest_after(0));
    if said > left || said == 0 && size_at(0)? != whole {
        bytes[4..8].copy_from_slice(&whole.to_le_bytes());
        bytes[chunk + 4..][..4].copy_from_slice(&left.to_le_bytes());
    }
    Some(())
}

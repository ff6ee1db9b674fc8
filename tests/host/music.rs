//! Long sounds, and loops that play on.

use moonmatch::media::Sound;

use crate::rig::Rig;
use crate::shell::{Shell, wait_until};

const LOOP: &str = "music = audio.newSource('assets/sounds/win.wav') music:setLooping(true)";

/// A saw of so many samples, in mono at 8 kHz.
fn wav(samples: u32) -> Vec<u8> {
    let mut bytes = b"RIFF".to_vec();
    bytes.extend((36 + 2 * samples).to_le_bytes());
    bytes.extend(b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data");
    bytes.extend((2 * samples).to_le_bytes());
    bytes.extend((0..samples).flat_map(|at| ((at % 7001) as i16).to_le_bytes()));
    bytes
}

/// The ids of the loops that would be heard after a frame. A new id means a new start.
fn loops(rig: &mut Rig) -> Vec<u64> {
    rig.frame();
    let speaker = rig.session.devices.speaker.borrow();
    speaker.plays.iter().filter(|play| play.manner.looping).map(|play| play.id).collect()
}

#[test]
fn mp3_and_flac_decode_to_their_tone() {
    for bytes in
        [&include_bytes!("../fixtures/tone.mp3")[..], include_bytes!("../fixtures/tone.flac")]
    {
        let samples: Vec<_> = Sound::decode(bytes.into()).unwrap().samples(false).collect();
        let tenth = &samples[4410..6615];
        let rises = tenth.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((43..=45).contains(&rises), "{rises}");
    }
}

#[test]
fn a_long_sound_is_streamed_and_loops_with_no_gap() {
    let count = 1_200_000;
    let sound = Sound::decode(wav(count as u32).into()).unwrap();
    assert!(sound.is_streamed() && !Sound::decode(wav(8000).into()).unwrap().is_streamed());
    assert_eq!(sound.length.as_secs(), 150);
    let once: Vec<_> = sound.samples(false).collect();
    assert_eq!(once.len(), count);
    assert!(sound.samples(true).skip(count).take(count).eq(once));
}

#[test]
fn a_source_knows_whether_it_plays() {
    let shell = Shell::new();
    let code = "local sound, seen = audio.newSource('long.wav', 'stream'), {}
        for _, call in ipairs { 'pause', 'play', 'pause', 'play', 'stop' } do
          sound[call](sound)
          seen[#seen + 1] = tostring(sound:isPlaying())
        end
        print(unpack(seen))";
    shell.write("m/mod.lua", "").write("m/long.wav", wav(1_200_000));
    assert_eq!(shell.lua(code, "--mod m").ok(), "false\ttrue\tfalse\ttrue\tfalse\n");

    let rig = Rig::zen();
    rig.run("gSounds.win:play() gSounds.win:pause() gSounds.win:play()");
    assert_eq!(rig.session.devices.speaker.borrow().plays.len(), 1);
    wait_until(|| rig.get("gSounds.win:isPlaying()") == "false");
}

#[test]
fn a_loop_plays_on_through_reloads_rewinds_and_errors_however_it_was_started() {
    let in_init = "local init = PlayState.init function PlayState:init(...) init(self, ...)
        self.music = audio.newSource('assets/sounds/win.wav') self.music:setLooping(true) self.music:play() end";
    let in_a_field = "events.on('moved', function(play) if not play.music then
        play.music = audio.newSource('assets/sounds/win.wav') play.music:setLooping(true) play.music:play() end end)";
    for (code, stop) in [
        (format!("{LOOP} music:play()"), "music:stop()"),
        (format!("{LOOP} events.on('moved', function() music:play() end)"), "music:stop()"),
        (format!("local {LOOP} music:play()"), ""),
        (in_init.to_owned(), "play.music:stop()"),
        (in_a_field.to_owned(), "play.music:stop()"),
        (
            "tracks = require('view.music').tracks tracks.zen = 'assets/sounds/win.wav'".to_owned(),
            "tracks.zen = nil",
        ),
    ] {
        let mut rig = Rig::with_mod(&code);
        rig.play_move();
        rig.play_move();
        rig.run("collectgarbage()");
        let first = loops(&mut rig);
        assert_eq!(first.len(), 1, "{code}");
        rig.save_mod(&format!("{code} -- edited"));
        assert_eq!(loops(&mut rig), first, "{code}");
        rig.press("f7");
        rig.run("collectgarbage() Timer.after(0, error)");
        assert_eq!(loops(&mut rig), first, "{code}");
        rig.halt();
        rig.press("return");
        assert_eq!(loops(&mut rig), first, "{code}");
        rig.run(stop);
        assert_eq!(loops(&mut rig).is_empty(), !stop.is_empty(), "{code}");
    }
}

#[test]
fn a_loop_follows_the_edits_that_concern_it() {
    let mut rig = Rig::with_mod(&format!("{LOOP} music:play()"));
    let first = loops(&mut rig);
    rig.save_mod(&format!("{LOOP} music:setVolume(0.25) music:play()"));
    assert_eq!(loops(&mut rig), first);
    assert_eq!(rig.session.devices.speaker.borrow().plays[0].manner.volume, 0.25);
    rig.run("music:pause()");
    rig.save_mod(&format!("{LOOP} music:play()"));
    assert_eq!((loops(&mut rig), rig.get("music:isPlaying()")), (first.clone(), "false".into()));
    rig.save("assets/sounds/win.wav", wav(8000));
    assert!(matches!(loops(&mut rig)[..], [other] if other != first[0]));
    rig.save_mod(LOOP);
    assert_eq!(loops(&mut rig), [] as [u64; 0]);
}

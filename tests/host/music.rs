//! Long sounds, and loops that play on.

use moonmatch::media::Sound;

use crate::rig::Rig;
use crate::shell::{REPOSITORY, Shell, wait_until};
use crate::sounds::saw;

const LOOP: &str = "music = audio.newSource('assets/sounds/win.wav') music:setLooping(true)";

/// The ids of the short loops that would be heard after a frame. A new id means a new start.
fn loops(rig: &mut Rig) -> Vec<u64> {
    rig.frame();
    let speaker = rig.session.devices.speaker.borrow();
    let loops =
        speaker.plays.iter().filter(|play| play.manner.looping && !play.sound.is_streamed());
    loops.filter(|play| !play.is_paused || play.manner.volume > 0.0).map(|play| play.id).collect()
}

/// The id and the gain of each long track that is heard after some frames.
fn tracks(rig: &mut Rig, frames: usize) -> Vec<(u64, f32)> {
    (0..frames).for_each(|_| drop(rig.frame()));
    let speaker = rig.session.devices.speaker.borrow();
    let heard = speaker.plays.iter().filter(|play| play.sound.is_streamed() && !play.is_paused);
    heard.map(|play| (play.id, speaker.gain(play))).collect()
}

#[test]
fn mp3_and_flac_decode_to_their_tone() {
    for bytes in
        [&include_bytes!("../fixtures/tone.mp3")[..], include_bytes!("../fixtures/tone.flac")]
    {
        let samples: Vec<_> =
            Sound::decode(bytes.into()).unwrap().frames(false).map(|frame| frame.x).collect();
        let tenth = &samples[4410..6615];
        let rises = tenth.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((43..=45).contains(&rises), "{rises}");
    }
}

#[test]
fn a_long_sound_is_streamed_and_loops_with_no_gap() {
    let count = 1_200_000;
    let sound = Sound::decode(saw(count as u32)).unwrap();
    assert!(sound.is_streamed() && !Sound::decode(saw(8000)).unwrap().is_streamed());
    assert_eq!(sound.length.as_secs(), 150);
    let once: Vec<_> = sound.frames(false).collect();
    assert_eq!(once.len(), count);
    assert!(sound.frames(true).skip(count).take(count).eq(once));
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
    shell.write("m/mod.lua", "").write("m/long.wav", saw(1_200_000));
    assert_eq!(shell.lua(code, "--mod m").ok(), "false\ttrue\tfalse\ttrue\tfalse\n");

    let rig = Rig::with_mod("require('view.music').tracks = {}");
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
            "tracks.zen = nil require('view.music').update(9, play)",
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
    rig.save("assets/sounds/win.wav", saw(8000));
    assert!(matches!(loops(&mut rig)[..], [other] if other != first[0]));
    rig.save_mod(LOOP);
    assert_eq!(loops(&mut rig), [] as [u64; 0]);
}

#[test]
fn the_shipped_music_is_small_long_quiet_and_seamless() {
    let files = std::fs::read_dir(format!("{REPOSITORY}/assets/music")).unwrap();
    let files: Vec<_> = files.map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    assert!(files.len() >= 4 && files.iter().map(Vec::len).sum::<usize>() < 6_000_000);
    for bytes in files {
        let sound = Sound::decode(bytes).unwrap();
        let left: Vec<_> = sound.frames(false).map(|frame| frame.x).collect();
        // Padding that the decoder left in would be a gap in the loop.
        assert_eq!(left.len() as f64, (sound.length.as_secs_f64() * 48_000.0).round());
        assert!(sound.length.as_secs() >= 60 && left.iter().all(|sample| sample.abs() < 0.5));
        let seam = (left[0] - left[left.len() - 1]).abs();
        let larger = left.windows(2).filter(|pair| (pair[0] - pair[1]).abs() > seam).count();
        assert!(larger > left.len() / 10, "a step of {seam} at the seam");
    }
}

#[test]
fn music_plays_on_through_a_reload_and_fades_from_screen_to_screen() {
    let mut rig = Rig::with_mod("");
    let zen = tracks(&mut rig, 1);
    rig.save_mod("-- edited");
    assert_eq!((tracks(&mut rig, 1), zen.len()), (zen.clone(), 1));

    rig.run("game:showTitle()");
    let [(_, leaving), (menu, coming)] = tracks(&mut rig, 30)[..] else { panic!("no cross-fade") };
    assert!(leaving > 0.1 && coming > 0.1 && (leaving.hypot(coming) - zen[0].1).abs() < 0.01);
    assert_eq!(tracks(&mut rig, 60), [(menu, zen[0].1)]);
}

#[test]
fn music_and_effects_have_their_own_sliders() {
    let mut rig = Rig::with_mod("settings = require 'saves.settings'");
    let mut gains = |code: &str| {
        rig.run(&format!("{code} gSounds.win:stop() gSounds.win:play()"));
        let music = tracks(&mut rig, 1)[0].1;
        let speaker = rig.session.devices.speaker.borrow();
        (music, speaker.gain(speaker.plays.last().unwrap()))
    };
    assert_eq!(gains("settings.set('volume', 1) settings.set('musicVolume', 0)"), (0.0, 1.0));
    assert_eq!(
        gains("settings.set('musicVolume', 1) settings.set('effectsVolume', 0.5)"),
        (1.0, 0.5)
    );
    assert_eq!(gains("settings.set('volume', 0.5)"), (0.5, 0.25));
}

#[test]
fn the_games_music_gives_way_to_a_mods_own() {
    let mut rig = Rig::with_mod("own = false");
    rig.save("assets/own.wav", saw(40_000));
    rig.run("own = audio.newSource('assets/own.wav') own:setLooping(true) own:play()");
    assert_eq!(tracks(&mut rig, 90), []);
    rig.run("own:stop()");
    assert_eq!(tracks(&mut rig, 90).len(), 1);
}

//! A finger on a touch screen, which no virtual display has.

use ggez::winit::event::{DeviceId, Touch, TouchPhase, WindowEvent};
use moonmatch::window::keys::Translator;

use crate::rig::Rig;

#[test]
fn one_finger_drags_a_gem_and_a_second_is_ignored() {
    let (mut rig, mut translator) = (Rig::zen(), Translator::default());
    rig.frame();
    let pixel = |tile: usize| {
        let tile = format!("play.board:findMoves(1)[1][{tile}]");
        let center =
            format!("require('view.layout').cellCenter(play.board, {tile}.gridX, {tile}.gridY)");
        [1, 2].map(|axis| rig.get(&format!("(select({axis}, {center}))")).parse::<f64>().unwrap())
    };
    let (from, to) = (pixel(1), pixel(2));
    for (id, phase, place) in [
        (7, TouchPhase::Started, from),
        (8, TouchPhase::Started, [5.0, 5.0]),
        (8, TouchPhase::Ended, [5.0, 5.0]),
        (7, TouchPhase::Moved, to),
        (7, TouchPhase::Ended, to),
    ] {
        let touch =
            Touch { device_id: DeviceId::dummy(), phase, location: place.into(), force: None, id };
        for event in translator.translate(&WindowEvent::Touch(touch)) {
            rig.session.input(event);
        }
        rig.frame();
    }
    rig.finish_move();
    assert_eq!(rig.get("play.movesMade"), "1");
}

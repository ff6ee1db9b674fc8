//! Draws a frame at the window's size, which may change, and grow too large, at any moment.

use std::panic::{self, AssertUnwindSafe};

use ggez::glam::UVec2;
use ggez::graphics::GraphicsContext;
use ggez::winit::dpi::PhysicalSize;
use ggez::winit::event::WindowEvent;
use ggez::{Context, GameResult};

use super::placement::LONGEST_SIDE;

/// None if the size allows no frame now. The picture of the last frame may then be lost.
pub fn draw<T>(
    context: &mut Context,
    paint: impl FnOnce(&mut GraphicsContext) -> GameResult<T>,
) -> GameResult<Option<T>> {
    if !(follow_window(context) && begin_frame(&mut context.gfx)?) {
        return Ok(None);
    }
    let painted = paint(&mut context.gfx)?;
    context.gfx.end_frame()?;
    Ok(Some(painted))
}

pub fn frame_size(gfx: &GraphicsContext) -> UVec2 {
    UVec2::new(gfx.frame().width(), gfx.frame().height())
}

fn follow_window(context: &mut Context) -> bool {
    let window = context.gfx.window();
    let size = UVec2::from_array(window.inner_size().into());
    if size.max_element() > LONGEST_SIDE {
        let allowed = size.min(UVec2::splat(LONGEST_SIDE));
        let _ = window.request_inner_size(PhysicalSize::new(allowed.x, allowed.y));
        return false;
    } else if size.min_element() == 0 {
        return false;
    }
    if size != frame_size(&context.gfx) {
        // ggez reads the size again. One that is too large by then must not panic it half-way.
        let _errors = context.gfx.wgpu().device.push_error_scope(wgpu::ErrorFilter::Validation);
        // This is the only event that ggez gets. On a change of scale it would force 800x600.
        let (mut id, mut event) = (window.id(), WindowEvent::Resized(window.inner_size()));
        ggez::event::process_window_event(context, &mut id, &mut event);
    }
    frame_size(&context.gfx).max_element() <= LONGEST_SIDE
}

/// False if the window has just grown too large. An error scope would leave ggez retrying for ever,
/// so its panic is caught instead.
fn begin_frame(gfx: &mut GraphicsContext) -> GameResult<bool> {
    let names_the_limit = |text: &String| text.contains(&LONGEST_SIDE.to_string());
    match panic::catch_unwind(AssertUnwindSafe(|| gfx.begin_frame())) {
        Ok(begun) => begun.map(|()| true),
        Err(cause) if cause.downcast_ref().is_some_and(names_the_limit) => Ok(false),
        Err(cause) => panic::resume_unwind(cause),
    }
}

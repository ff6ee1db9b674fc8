use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use ggez::glam::{UVec2, Vec2};
use resvg::{tiny_skia, usvg};

use super::Part;
use crate::limits;
use crate::watchdog::{Deadline, TICK};

const DEEPEST_NESTING: u32 = 128;

/// Says which elements of an SVG file are not drawn, if it has any.
pub fn left_out_of_svg(bytes: &[u8]) -> Option<&'static str> {
    // No parser, since this looks at unused files too, and entities can make a small one huge.
    let text = std::str::from_utf8(bytes).ok()?;
    let has = |wanted: &str| {
        let live = text.split("-->").filter_map(|part| part.split("<!--").next());
        let mut names = live.flat_map(|part| part.split('<').skip(1)).filter_map(|tag| {
            tag.split(|letter: char| letter.is_whitespace() || "/>".contains(letter)).next()
        });
        names.any(|name| name.strip_prefix("svg:").unwrap_or(name) == wanted)
    };
    match (has("text") || has("flowRoot"), has("image")) {
        (true, true) => Some("its text and its embedded image are left out: export it as a PNG"),
        (true, false) => Some("its text is left out: turn the text into paths in your editor"),
        (false, true) => Some("its embedded image is left out: use that as a PNG or JPEG file"),
        (false, false) => None,
    }
}

/// A parsed SVG file.
pub struct Drawing {
    tree: Arc<usvg::Tree>,
    path: String,
    has_failed: AtomicBool,
}

impl Drawing {
    pub fn parse(bytes: &[u8], path: &str) -> Result<Self, String> {
        let options = usvg::Options { max_depth: DEEPEST_NESTING, ..Default::default() };
        // By default an <image> may name any file on the machine.
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let tree = usvg::Tree::from_data(bytes, &options, &usvg::Resolvers { image_href })
            .map_err(|error| format!("not a valid SVG image: {error}"))?;
        Ok(Self { tree: Arc::new(tree), path: path.to_owned(), has_failed: AtomicBool::new(false) })
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.tree.size().width(), self.tree.size().height())
    }

    /// A filter can take any time at all, so the work is on a thread that can be given up on.
    pub fn rasterize(&self, part: Part, size: UVec2) -> Option<Vec<u8>> {
        if self.has_failed.load(Ordering::Relaxed) {
            return None;
        }
        let (tree, whole) = (self.tree.clone(), size.as_vec2() / part.size);
        let (scale, shift) = (whole / self.size(), -whole * part.corner);
        let mut pixmap = tiny_skia::Pixmap::new(size.x, size.y)?;
        let ((send, pixels), (start, started)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let _ = start.send(Deadline::after(limits::SVG_TIME));
            resvg::render(
                &tree,
                tiny_skia::Transform::from_scale(scale.x, scale.y).post_translate(shift.x, shift.y),
                &mut pixmap.as_mut(),
            );
            send.send(pixmap.take())
        });
        let deadline = started.recv().ok()?;
        loop {
            let is_late = deadline.has_passed();
            match pixels.recv_timeout(TICK) {
                Ok(pixels) => return Some(pixels),
                Err(RecvTimeoutError::Timeout) if !is_late => {}
                Err(_) => break,
            }
        }
        self.has_failed.store(true, Ordering::Relaxed);
        crate::output::report(format!(
            "{}: the image can't be drawn within {:?}, so it is left blank",
            self.path,
            limits::SVG_TIME
        ));
        None
    }
}

// Here and not with the other tests, because the thread that is given up on runs until exit.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_that_would_take_hours_is_given_up_on() {
        let noise = r#"<filter id="f"><feTurbulence baseFrequency="1" numOctaves="20"/></filter>"#;
        let squares = r#"<rect width="4" height="4" filter="url(#f)"/>"#.repeat(2000);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">{noise}{squares}</svg>"#
        );
        let drawing = Drawing::parse(svg.as_bytes(), "slow.svg").unwrap();
        let whole = Part { corner: Vec2::ZERO, size: Vec2::ONE };
        assert!(drawing.rasterize(whole, UVec2::ONE).is_some());
        assert!(drawing.rasterize(whole, UVec2::splat(2048)).is_none());
    }
}

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;

use ggez::glam::{UVec2, Vec2};
use image::RgbaImage;
use image::imageops::{self, Triangle};
use resvg::{tiny_skia, usvg};

use super::Part;
use super::svg_colours::{unknown_colour, with_plain_colours};
use crate::limits;
use crate::watchdog::{Deadline, TICK, lock};

const DEEPEST_NESTING: u32 = 128;

/// Says what in an SVG file is not drawn as its editor shows it, if anything is not.
pub fn doubt_about_svg(bytes: &[u8]) -> Option<String> {
    // No parser, since this looks at unused files too, and entities can make a small one huge.
    let text = std::str::from_utf8(bytes).ok()?;
    let live: String = text.split("-->").filter_map(|part| part.split("<!--").next()).collect();
    let has = |wanted: &str| {
        let mut names = live.split('<').skip(1).filter_map(|tag| {
            tag.split(|letter: char| letter.is_whitespace() || "/>".contains(letter)).next()
        });
        names.any(|name| name.strip_prefix("svg:").unwrap_or(name) == wanted)
    };
    let left_out = match (has("text") || has("flowRoot"), has("image")) {
        (true, true) => Some("its text and its embedded image are left out: export it as a PNG"),
        (true, false) => Some("its text is left out: turn the text into paths in your editor"),
        (false, true) => Some("its embedded image is left out: use that as a PNG or JPEG file"),
        (false, false) => None,
    };
    left_out.map(str::to_owned).or_else(|| {
        let colour = unknown_colour(&live)?;
        Some(format!(
            "its colour '{colour:.60}' is not known, so it is black or left out: write it as #rrggbb"
        ))
    })
}

/// A parsed SVG file.
pub struct Drawing {
    tree: Arc<usvg::Tree>,
    path: String,
    /// The most pixels that it is drawn with, and by how much the next slow draw divides that.
    allowance: Mutex<(u32, u32)>,
}

impl Drawing {
    pub fn parse(bytes: &[u8], path: &str) -> Result<Self, String> {
        let options = usvg::Options { max_depth: DEEPEST_NESTING, ..Default::default() };
        // By default an <image> may name any file on the machine.
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let plain = std::str::from_utf8(bytes).map(with_plain_colours);
        let bytes = plain.as_ref().map_or(bytes, String::as_bytes);
        let tree = usvg::Tree::from_data(bytes, &options, &usvg::Resolvers { image_href })
            .map_err(|error| format!("not a valid SVG image: {error}"))?;
        Ok(Self {
            tree: Arc::new(tree),
            path: path.to_owned(),
            allowance: Mutex::new((u32::MAX, 4)),
        })
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.tree.size().width(), self.tree.size().height())
    }

    /// A size that is too slow is drawn smaller, and enlarged. None if even a few pixels are.
    pub fn rasterize(&self, part: Part, size: UVec2) -> Option<Vec<u8>> {
        let (most_pixels, divisor) = &mut *lock(&self.allowance);
        while *most_pixels > 0 {
            let share = (*most_pixels as f32 / size.element_product() as f32).min(1.0);
            let tried = (size.as_vec2() * share.sqrt()).as_uvec2().max(UVec2::ONE);
            match self.draw_in_time(part, tried) {
                Some(image) if tried == size => return Some(image.into_raw()),
                Some(image) => {
                    return Some(imageops::resize(&image, size.x, size.y, Triangle).into_raw());
                }
                None => *most_pixels = tried.element_product() / *divisor,
            }
            // Each try holds up a frame and leaves a thread running, so there are at most four.
            *divisor *= 16;
            crate::output::report(format!(
                "{}: the image can't be drawn at {}x{} within {:?}, so it is {}",
                self.path,
                tried.x,
                tried.y,
                limits::SVG_TIME,
                if *most_pixels > 0 { "enlarged from a smaller size" } else { "left blank" }
            ));
        }
        None
    }

    /// A filter can take any time at all, so the work is on a thread that can be given up on.
    fn draw_in_time(&self, part: Part, size: UVec2) -> Option<RgbaImage> {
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
                Err(RecvTimeoutError::Timeout) if !is_late => {}
                pixels => return RgbaImage::from_raw(size.x, size.y, pixels.ok()?),
            }
        }
    }
}

// Here and not with the other tests, because a thread that is given up on runs until exit.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_that_would_take_minutes_is_enlarged_and_small_ones_stay_as_they_were() {
        let noise = r#"<filter id="f"><feTurbulence baseFrequency="1" numOctaves="20"/></filter>"#;
        let squares = r#"<rect width="4" height="4" filter="url(#f)"/>"#.repeat(30);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">{noise}{squares}</svg>"#
        );
        let drawing = Drawing::parse(svg.as_bytes(), "slow.svg").unwrap();
        let whole = Part { corner: Vec2::ZERO, size: Vec2::ONE };
        let draw = |side| drawing.rasterize(whole, UVec2::splat(side)).unwrap();
        let (small, large) = (draw(4), draw(2048));
        assert!(lock(&drawing.allowance).0 < 2048 * 2048);
        assert!(large.len() == 2048 * 2048 * 4 && large.iter().any(|byte| *byte > 0));
        assert_eq!(draw(4), small);
    }
}

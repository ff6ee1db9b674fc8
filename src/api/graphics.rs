//! The screen, the brush, shapes and transforms. images.rs and text.rs have the rest of `graphics`.

use std::f32::consts::TAU;

use ggez::glam::{Affine2, Vec2};
use mlua::{Error, FromLua, Lua, Result, Value};

use super::args::{
    Length, List, Num, argument, as_number, choice, expected, number_in, or, vector, word,
};
use super::{Host, Library, Purpose};
use crate::limits;
use crate::media::Primitive;

/// In a whole turn of an arc.
const SEGMENTS: f32 = 96.0;

/// The bars of a window that is a mere sliver reach past what may be drawn.
const FARTHEST_SEEN: Vec2 = Vec2::splat(limits::MAGNITUDE as f32 / 10.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Arc {
    Pie,
    Open,
    Closed,
}

argument!(IsOutline(bool) = |value| choice(&[("fill", false), ("line", true)], &value));
argument!(IsAdditive(bool) = |value| choice(&[("alpha", false), ("add", true)], &value));
argument!(
    ArcKind(Arc) =
        |value| choice(&[("pie", Arc::Pie), ("open", Arc::Open), ("closed", Arc::Closed)], &value)
);
argument!(KeepsAll(Option<bool>) = |value| word(&[("transform", false), ("all", true)], &value));
argument! {
    /// None for a smooth curve.
    Segments(Option<u32>) = |value| {
        let count = as_number(&value).filter(|count| *count >= 1.0);
        Ok(count.map(|count| count.min(limits::POLYGON_POINTS as f64) as u32))
    }
}
argument!(Side(f64) = |value| number_in(16.0..=16384.0, &value));

type ColorArgs = (Value, Value, Value, Value);

fn color(lua: &Lua, (first, second, third, fourth): ColorArgs) -> Result<[f32; 4]> {
    let [red, green, blue, alpha] = match &first {
        Value::Table(parts) => {
            let alpha = if second.is_nil() { parts.raw_get(4)? } else { second };
            [parts.raw_get(1)?, parts.raw_get(2)?, parts.raw_get(3)?, alpha]
        }
        _ => [first, second, third, fourth],
    };
    let part = |value: Value| match as_number(&value) {
        Some(_) => Ok(Num::from_lua(value, lua)?.0.clamp(0.0, 1.0)),
        None => {
            Err(expected("a colour: red, green and blue from 0 to 1, or a table of them", &value))
        }
    };
    Ok([part(red)?, part(green)?, part(blue)?, if alpha.is_nil() { 1.0 } else { part(alpha)? }])
}

fn points(List(numbers): List, fewest: usize) -> Result<Vec<Vec2>> {
    let count = numbers.raw_len();
    if count % 2 == 1 || !(fewest..=limits::POLYGON_POINTS).contains(&(count / 2)) {
        let most = limits::POLYGON_POINTS;
        return Err(Error::runtime(format!(
            "expected x and y for {fewest} to {most} points, got {count} numbers"
        )));
    }
    let point =
        |at| Ok(Vec2::new(numbers.raw_get::<Num>(at)?.0, numbers.raw_get::<Num>(at + 1)?.0));
    (1..count).step_by(2).map(point).collect()
}

pub fn register(graphics: &Library) -> Result<()> {
    register_screen(graphics)?;
    register_brush(graphics)?;
    register_geometry(graphics)?;
    register_arc(graphics)?;
    super::images::register(graphics)?;
    super::text::register(graphics)?;
    register_transforms(graphics)
}

fn register_screen(graphics: &Library) -> Result<()> {
    graphics
        .add("isActive", |host, ()| Ok(host.purpose != Purpose::Bot && !host.is_apart.get()))?;
    graphics.add("setDimensions", |host, (width, height): (Side, Side)| {
        host.canvas.borrow_mut().dimensions = Vec2::new(width.0 as f32, height.0 as f32);
        Ok(())
    })?;
    graphics
        .add("getDimensions", |host, ()| Ok(<(f32, f32)>::from(host.canvas.borrow().dimensions)))?;
    graphics.add("getVisibleArea", |host, ()| {
        let window = host.devices.window.get().size.max(Vec2::ONE);
        let [from, to] = [Vec2::ZERO, window]
            .map(|corner| host.viewport().to_virtual(corner).clamp(-FARTHEST_SEEN, FARTHEST_SEEN));
        Ok((from.x, from.y, to.x - from.x, to.y - from.y))
    })?;
    graphics.add_with_lua("clear", |lua, host, args: ColorArgs| {
        let is_given = !(args.0.is_nil() && args.1.is_nil());
        let color = if is_given { color(lua, args)? } else { [0.0, 0.0, 0.0, 1.0] };
        host.canvas.borrow_mut().clear(color);
        Ok(())
    })
}

fn register_brush(graphics: &Library) -> Result<()> {
    graphics.add_with_lua("setColor", |lua, host, args: ColorArgs| {
        host.canvas.borrow_mut().brush.color = color(lua, args)?;
        Ok(())
    })?;
    graphics.add("getColor", |host, ()| {
        Ok(<(f32, f32, f32, f32)>::from(host.canvas.borrow().brush.color))
    })?;
    graphics.add("setLineWidth", |host, width: Length| {
        host.canvas.borrow_mut().line_width = width.0 as f32;
        Ok(())
    })?;
    graphics.add("setBlendMode", |host, (mode, alpha): (IsAdditive, Value)| {
        if word(&[("alphamultiply", false), ("premultiplied", true)], &alpha)? == Some(true) {
            return Err(Error::runtime(
                "setBlendMode can't take 'premultiplied': colours and images have straight alpha",
            ));
        }
        host.canvas.borrow_mut().brush.additive = mode.0;
        Ok(())
    })?;
    graphics.add(
        "setScissor",
        |host, area: (Option<Num>, Option<Num>, Option<Length>, Option<Length>)| {
            host.canvas.borrow_mut().brush.scissor = match area {
                (None, None, None, None) => None,
                (Some(x), Some(y), Some(width), Some(height)) => {
                    let corner = vector(x, y);
                    Some((corner, corner + Vec2::new(width.0 as f32, height.0 as f32)))
                }
                _ => {
                    return Err(Error::runtime(
                        "setScissor takes x, y, width and height, or nothing",
                    ));
                }
            };
            Ok(())
        },
    )
}

fn ellipse(
    host: &Host,
    mode: IsOutline,
    middle: Vec2,
    radius: Vec2,
    segments: Segments,
) -> Result<()> {
    let (radius, mut canvas) = (radius.abs(), host.canvas.borrow_mut());
    let Some(sides) = segments.0.filter(|sides| *sides >= 3) else {
        return canvas.rectangle(mode.0, (middle - radius, radius * 2.0), radius, None);
    };
    let corner = |side| middle + Vec2::from_angle(TAU * side as f32 / sides as f32) * radius;
    let (points, stroke) = ((0..sides).map(corner).collect(), mode.0.then_some(canvas.line_width));
    canvas.draw(Primitive::Path { points, closed: true, stroke }, Affine2::IDENTITY)
}

fn register_geometry(graphics: &Library) -> Result<()> {
    type RectangleArgs = (IsOutline, Num, Num, Num, Num, Option<Num>, Option<Num>, Segments);
    graphics.add("rectangle", |host, args: RectangleArgs| {
        let (mode, x, y, width, height, across, down, segments) = args;
        let (area, across) = ((vector(x, y), vector(width, height)), or(across, 0.0));
        let radius = Vec2::new(across, or(down, across));
        host.canvas.borrow_mut().rectangle(mode.0, area, radius, segments.0)
    })?;
    graphics.add("circle", |host, (mode, x, y, Num(radius), segments)| {
        ellipse(host, mode, vector(x, y), Vec2::splat(radius), segments)
    })?;
    graphics.add("ellipse", |host, (mode, x, y, across, down, segments)| {
        ellipse(host, mode, vector(x, y), vector(across, down), segments)
    })?;
    // runtime/lua/sandbox.lua packs the loose coordinates of these two into a table.
    graphics.add("line", |host, numbers: List| {
        let (points, mut canvas) = (points(numbers, 2)?, host.canvas.borrow_mut());
        let stroke = Some(canvas.line_width);
        canvas.draw(Primitive::Path { points, closed: false, stroke }, Affine2::IDENTITY)
    })?;
    graphics.add("polygon", |host, (mode, numbers): (IsOutline, List)| {
        let (points, mut canvas) = (points(numbers, 3)?, host.canvas.borrow_mut());
        let stroke = mode.0.then_some(canvas.line_width);
        canvas.draw(Primitive::Path { points, closed: true, stroke }, Affine2::IDENTITY)
    })
}

fn register_arc(graphics: &Library) -> Result<()> {
    // runtime/lua/sandbox.lua puts in the kind, where it is left out.
    type ArcArgs = (IsOutline, ArcKind, Num, Num, Num, Num, Num, Segments);
    graphics.add("arc", |host, (mode, ArcKind(kind), x, y, radius, from, to, segments): ArcArgs| {
        let (middle, turn) = (vector(x, y), (to.0 - from.0).clamp(-TAU, TAU));
        let smooth = (turn.abs() / TAU * SEGMENTS).ceil();
        let (steps, is_whole) =
            (segments.0.map_or(smooth, |count| count as f32), turn.abs() == TAU);
        if smooth == 0.0 {
            return Ok(());
        }
        let point =
            |step| middle + Vec2::from_angle(from.0 + turn * step as f32 / steps) * radius.0;
        let tip = (kind == Arc::Pie && !is_whole).then_some(middle);
        let points = (0..=steps as u32).map(point).chain(tip).collect();
        let mut canvas = host.canvas.borrow_mut();
        let (stroke, closed) =
            (mode.0.then_some(canvas.line_width), !mode.0 || kind != Arc::Open || is_whole);
        canvas.draw(Primitive::Path { points, closed, stroke }, Affine2::IDENTITY)
    })
}

fn register_transforms(graphics: &Library) -> Result<()> {
    graphics.add("push", |host, KeepsAll(all)| host.canvas.borrow_mut().push(all == Some(true)))?;
    graphics.add("pop", |host, ()| host.canvas.borrow_mut().pop())?;
    graphics.add("translate", |host, (x, y): (Num, Num)| {
        host.canvas.borrow_mut().apply(Affine2::from_translation(vector(x, y)))
    })?;
    graphics.add("rotate", |host, angle: Num| {
        host.canvas.borrow_mut().apply(Affine2::from_angle(angle.0))
    })?;
    graphics.add("scale", |host, (x, y): (Num, Option<Num>)| {
        host.canvas.borrow_mut().apply(Affine2::from_scale(Vec2::new(x.0, or(y, x.0))))
    })
}

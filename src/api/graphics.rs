use std::sync::Arc;

use ggez::glam::{Affine2, Vec2};
use mlua::{Error, FromLua, Lua, Result, UserData, UserDataMethods, Value};

use super::args::{List, Name, Num, Text, argument, choice, expected, number_in, or};
use super::{Library, Purpose};
use crate::limits;
use crate::media::{Font, Picture, Shape, Style};
use crate::sources::File;

pub struct Image {
    pub path: String,
    picture: Arc<Picture>,
}

impl UserData for Image {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method("getWidth", |_, image, ()| Ok(image.picture.size.x));
        methods.add_method("getHeight", |_, image, ()| Ok(image.picture.size.y));
        methods
            .add_method("getDimensions", |_, image, ()| Ok(<(f32, f32)>::from(image.picture.size)));
    }
}

impl UserData for Font {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        fn widest<'a>(font: &Font, lines: impl Iterator<Item = &'a str>) -> f32 {
            lines.map(|line| font.width(line)).fold(0.0, f32::max)
        }
        methods.add_method("getHeight", |_, font, ()| Ok(font.height()));
        methods.add_method("getWidth", |_, font, text: Text| Ok(widest(font, text.0.lines())));
        methods.add_method("getWrap", |lua, font, (text, limit): (Text, Num)| {
            let lines = font.wrap(&text.0, limit.0);
            Ok((widest(font, lines.iter().copied()), lua.create_sequence_from(lines)?))
        });
    }
}

pub const STYLES: [(&str, Style); 3] =
    [("regular", Style::Regular), ("bold", Style::Bold), ("mono", Style::Mono)];

argument!(IsOutline(bool) = |value| choice(&[("fill", false), ("line", true)], &value));
argument!(IsAdditive(bool) = |value| choice(&[("alpha", false), ("add", true)], &value));
argument!(
    Alignment(f32) = |value| choice(&[("left", 0.0), ("center", 0.5), ("right", 1.0)], &value)
);
argument!(FontStyle(Style) = |value| choice(&STYLES, &value));
argument!(FontSize(f64) = |value| number_in(1.0..=limits::FONT_SIZE.into(), &value));
argument!(Length(f64) = |value| number_in(0.0..=limits::MAGNITUDE, &value));
argument!(Side(f64) = |value| number_in(16.0..=16384.0, &value));

argument! {
    ImageArg(Arc<Picture>) = |value| {
        let image = value.as_userdata().and_then(|data| data.borrow::<Image>().ok());
        image.map(|image| image.picture.clone()).ok_or_else(|| expected("an image from graphics.newImage", &value))
    }
}

argument! {
    FontArg(Font) = |value| {
        let font = value.as_userdata().and_then(|data| data.borrow::<Font>().ok());
        font.map(|font| *font).ok_or_else(|| expected("a font from graphics.newFont", &value))
    }
}

type ColorArgs = (Value, Value, Value, Value);

fn color(lua: &Lua, (first, second, third, fourth): ColorArgs) -> Result<[f32; 4]> {
    let [red, green, blue, alpha] = match &first {
        Value::Table(parts) => {
            let alpha = if second.is_nil() { parts.raw_get(4)? } else { second };
            [parts.raw_get(1)?, parts.raw_get(2)?, parts.raw_get(3)?, alpha]
        }
        _ => [first, second, third, fourth],
    };
    let part = |value: Value| match super::args::as_number(&value) {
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

fn vector(x: Num, y: Num) -> Vec2 {
    Vec2::new(x.0, y.0)
}

pub fn register(graphics: &Library) -> Result<()> {
    register_screen(graphics)?;
    register_brush(graphics)?;
    register_shapes(graphics)?;
    register_images(graphics)?;
    register_text(graphics)?;
    register_transforms(graphics)
}

fn register_screen(graphics: &Library) -> Result<()> {
    graphics
        .add("isActive", |host, ()| Ok(matches!(host.purpose, Purpose::Play | Purpose::Script)))?;
    graphics.add("setDimensions", |host, (width, height): (Side, Side)| {
        host.canvas.borrow_mut().dimensions = Vec2::new(width.0 as f32, height.0 as f32);
        Ok(())
    })?;
    graphics
        .add("getDimensions", |host, ()| Ok(<(f32, f32)>::from(host.canvas.borrow().dimensions)))?;
    graphics.add("getVisibleArea", |host, ()| {
        let window = host.devices.window.get().size.max(Vec2::ONE);
        let [from, to] = [Vec2::ZERO, window].map(|corner| host.viewport().to_virtual(corner));
        Ok((from.x, from.y, to.x - from.x, to.y - from.y))
    })?;
    graphics.add_with_lua("clear", |lua, host, args: ColorArgs| {
        host.canvas.borrow_mut().clear(color(lua, args)?);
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
    graphics.add("setBlendMode", |host, mode: IsAdditive| {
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

fn register_shapes(graphics: &Library) -> Result<()> {
    type RectangleArgs = (IsOutline, Num, Num, Num, Num, Option<Num>, Option<Num>);
    graphics.add(
        "rectangle",
        |host, (mode, x, y, width, height, across, down): RectangleArgs| {
            let across = or(across, 0.0);
            let radius = Vec2::new(across, or(down, across));
            host.canvas.borrow_mut().rectangle(mode.0, vector(x, y), vector(width, height), radius)
        },
    )?;
    graphics.add("circle", |host, (mode, x, y, radius): (IsOutline, Num, Num, Num)| {
        let radius = Vec2::splat(radius.0.abs());
        host.canvas.borrow_mut().rectangle(mode.0, vector(x, y) - radius, radius * 2.0, radius)
    })?;
    // runtime/lua/sandbox.lua packs the loose coordinates of these two into a table.
    graphics.add("line", |host, numbers: List| {
        let (points, mut canvas) = (points(numbers, 2)?, host.canvas.borrow_mut());
        let stroke = Some(canvas.line_width);
        canvas.draw(Shape::Path { points, closed: false, stroke }, Affine2::IDENTITY)
    })?;
    graphics.add("polygon", |host, (mode, numbers): (IsOutline, List)| {
        let (points, mut canvas) = (points(numbers, 3)?, host.canvas.borrow_mut());
        let stroke = mode.0.then_some(canvas.line_width);
        canvas.draw(Shape::Path { points, closed: true, stroke }, Affine2::IDENTITY)
    })
}

fn register_images(graphics: &Library) -> Result<()> {
    graphics.add("newImage", |host, Name(path): Name| {
        Ok(Image { picture: host.load_asset(&path, File::picture)?, path })
    })?;
    type Maybe = Option<Num>;
    type DrawArgs = (ImageArg, Maybe, Maybe, Maybe, Maybe, Maybe, Maybe, Maybe);
    graphics.add(
        "draw",
        |host, (image, x, y, angle, across, down, origin_x, origin_y): DrawArgs| {
            let across = or(across, 1.0);
            let (scale, at) =
                (Vec2::new(across, or(down, across)), Vec2::new(or(x, 0.0), or(y, 0.0)));
            let placement = Affine2::from_scale_angle_translation(scale, or(angle, 0.0), at)
                * Affine2::from_translation(-Vec2::new(or(origin_x, 0.0), or(origin_y, 0.0)));
            host.canvas.borrow_mut().draw(Shape::Image(image.0), placement)
        },
    )
}

fn register_text(graphics: &Library) -> Result<()> {
    graphics.add("newFont", |_, (size, style): (FontSize, Option<FontStyle>)| {
        Ok(Font { size: size.0 as f32, style: style.map_or(Style::Regular, |style| style.0) })
    })?;
    graphics.add("setFont", |host, font: FontArg| {
        host.canvas.borrow_mut().font = font.0;
        Ok(())
    })?;
    graphics.add("getFont", |host, ()| Ok(host.canvas.borrow().font))?;
    graphics.add("print", |host, (text, x, y): (Text, Option<Num>, Option<Num>)| {
        host.canvas.borrow_mut().text(&text.0, Vec2::new(or(x, 0.0), or(y, 0.0)), None, 0.0)
    })?;
    graphics.add(
        "printf",
        |host, (text, x, y, limit, side): (Text, Num, Num, Num, Option<Alignment>)| {
            let alignment = side.map_or(0.0, |side| side.0);
            host.canvas.borrow_mut().text(&text.0, vector(x, y), Some(limit.0), alignment)
        },
    )
}

fn register_transforms(graphics: &Library) -> Result<()> {
    graphics.add("push", |host, ()| host.canvas.borrow_mut().push())?;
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

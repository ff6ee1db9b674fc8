//! The images and quads of `graphics`.

use std::rc::Rc;
use std::sync::Arc;

use ggez::glam::Vec2;
use mlua::{FromLua, Lua, Result, UserData, UserDataMethods, Value};

use super::args::{Name, Num, argument, as_number, choice, number_in, object, placement, vector};
use super::{Host, Library};
use crate::limits;
use crate::media::{Part, Picture, Primitive, Sprite};
use crate::sources::File;

const FILTERS: [(&str, bool); 2] = [("linear", false), ("nearest", true)];

#[derive(Clone)]
pub struct Image {
    pub path: Rc<str>,
    sprite: Sprite,
}

impl Image {
    fn load(host: &Host, Name(path): Name, is_sharp: bool) -> Result<Self> {
        let whole = Sprite::whole(host.load_asset(&path, File::picture)?);
        Ok(Self { path: path.into(), sprite: Sprite { is_sharp, ..whole } })
    }

    /// One that no path of the running game leads to.
    pub fn of(picture: Arc<Picture>) -> Self {
        Self { path: "".into(), sprite: Sprite::whole(picture) }
    }

    pub fn filter(&self) -> &'static str {
        FILTERS[usize::from(self.sprite.is_sharp)].0
    }
}

/// A rectangle of a sheet.
#[derive(Clone, Copy)]
pub struct Quad {
    corner: Vec2,
    size: Vec2,
    sheet: Vec2,
}

impl Quad {
    /// What `graphics.newQuad` takes.
    pub fn numbers(&self) -> (f32, f32, f32, f32, f32, f32) {
        (self.corner.x, self.corner.y, self.size.x, self.size.y, self.sheet.x, self.sheet.y)
    }
}

argument!(IsSharp(bool) = |value| choice(&FILTERS, &value));
argument!(Side(f32) = |value| number_in(0.001..=limits::MAGNITUDE, &value).map(|side| side as f32));
argument!(ImageArg(Image) = |value| object("an image from graphics.newImage", &value));

/// What follows the image in `graphics.draw`.
enum QuadOrX {
    Quad(Quad),
    X(Maybe),
}

impl FromLua for QuadOrX {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        match value {
            Value::UserData(_) => object("a quad from graphics.newQuad", &value).map(Self::Quad),
            _ => Maybe::from_lua(value, lua).map(Self::X),
        }
    }
}

argument! {
    /// The sheet's width, or the sheet.
    Sheet((f32, Option<f32>)) = |value| match as_number(&value) {
        Some(_) => number_in(0.001..=limits::MAGNITUDE, &value).map(|width| (width as f32, None)),
        None => object::<Image>("the sheet's image, or its width and height", &value)
            .map(|image| (image.sprite.picture.size.x, Some(image.sprite.picture.size.y))),
    }
}

/// LÖVE has one filter for shrinking and one for growing. Here the last one given does both.
fn is_sharp((shrinking, growing): (IsSharp, Option<IsSharp>)) -> bool {
    growing.unwrap_or(shrinking).0
}

impl UserData for Image {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method("getWidth", |_, image, ()| Ok(image.sprite.picture.size.x));
        methods.add_method("getHeight", |_, image, ()| Ok(image.sprite.picture.size.y));
        methods.add_method("getDimensions", |_, image, ()| {
            Ok(<(f32, f32)>::from(image.sprite.picture.size))
        });
        methods.add_method("getFilter", |_, image, ()| Ok((image.filter(), image.filter())));
        methods.add_method_mut("setFilter", |_, image, filters| {
            image.sprite.is_sharp = is_sharp(filters);
            Ok(())
        });
    }
}

type ViewportArgs = (Num, Num, Side, Side, Option<Side>, Option<Side>);

impl UserData for Quad {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method("getViewport", |_, quad, ()| {
            Ok((quad.corner.x, quad.corner.y, quad.size.x, quad.size.y))
        });
        methods.add_method_mut(
            "setViewport",
            |_, quad, (x, y, width, height, across, down): ViewportArgs| {
                (quad.corner, quad.size) = (vector(x, y), Vec2::new(width.0, height.0));
                if let (Some(Side(across)), Some(Side(down))) = (across, down) {
                    quad.sheet = Vec2::new(across, down);
                }
                Ok(())
            },
        );
    }
}

type Maybe = Option<Num>;

fn draw(
    host: &Host,
    Image { mut sprite, .. }: Image,
    quad: Option<Quad>,
    numbers: [Maybe; 9],
) -> Result<()> {
    let size = quad.map_or(sprite.picture.size, |quad| quad.size);
    if let Some(Quad { corner, sheet, .. }) = quad {
        sprite.part = Part { corner: corner / sheet, size: size / sheet };
    }
    host.canvas.borrow_mut().draw(Primitive::Image { sprite, size }, placement(numbers))
}

pub fn register(graphics: &Library) -> Result<()> {
    graphics.add("newImage", |host, (path, settings): (Name, Value)| {
        if let Value::Table(settings) = settings
            && as_number(&settings.raw_get("dpiscale")?).is_some_and(|scale| scale != 1.0)
        {
            return Err(mlua::Error::runtime(
                "newImage can't take the setting `dpiscale`: give graphics.draw a scale",
            ));
        }
        let is_sharp = host.canvas.borrow().are_images_sharp;
        Image::load(host, path, is_sharp)
    })?;
    graphics
        .add("__newImage", |host, (path, IsSharp(is_sharp))| Image::load(host, path, is_sharp))?;
    graphics.add("setDefaultFilter", |host, filters| {
        host.canvas.borrow_mut().are_images_sharp = is_sharp(filters);
        Ok(())
    })?;
    type QuadArgs = (Num, Num, Side, Side, Sheet, Option<Side>);
    graphics.add("newQuad", |_, (x, y, width, height, Sheet(sheet), down): QuadArgs| {
        let missing = || mlua::Error::runtime("newQuad needs the sheet's height after its width");
        let sheet = Vec2::new(sheet.0, sheet.1.or(down.map(|side| side.0)).ok_or_else(missing)?);
        Ok(Quad { corner: vector(x, y), size: Vec2::new(width.0, height.0), sheet })
    })?;
    type DrawArgs =
        (ImageArg, QuadOrX, Maybe, Maybe, Maybe, Maybe, Maybe, Maybe, Maybe, Maybe, Maybe);
    graphics.add("draw", |host, (ImageArg(image), second, a, b, c, d, e, f, g, h, i): DrawArgs| {
        match second {
            QuadOrX::Quad(quad) => draw(host, image, Some(quad), [a, b, c, d, e, f, g, h, i]),
            QuadOrX::X(x) => draw(host, image, None, [x, a, b, c, d, e, f, g, h]),
        }
    })
}

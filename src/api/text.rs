//! The fonts and text of `graphics`.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLua, IntoLuaMulti, Lua, MultiValue, Result, UserData, UserDataMethods, Value};

use super::args::{Name, Num, Text, argument, choice, number_in, object, placement};
use super::{Host, Library};
use crate::limits;
use crate::media::{Face, Font, Installed, Style};
use crate::sources::File;
use crate::watchdog::Watch;

const STYLES: [(&str, Style); 3] =
    [("regular", Style::Regular), ("bold", Style::Bold), ("mono", Style::Mono)];

/// As in LÖVE.
const DEFAULT_SIZE: f32 = 12.0;

/// A font as scripts hold it.
#[derive(Clone)]
pub struct NamedFont {
    pub font: Font,
    /// None for a built-in one.
    pub path: Option<Rc<str>>,
}

impl NamedFont {
    /// The global, the function and the arguments that make it again.
    pub fn recipe(&self, lua: &Lua) -> Result<MultiValue> {
        let Font { face, size, .. } = &self.font;
        let style = STYLES.iter().find(|(_, style)| Face::of(*style).id == face.id);
        match style {
            Some((name, _)) => ("graphics", "newFont", *size, *name).into_lua_multi(lua),
            None => ("graphics", "newFont", self.path.as_deref(), *size).into_lua_multi(lua),
        }
    }
}

argument!(
    Alignment(f32) = |value| choice(&[("left", 0.0), ("center", 0.5), ("right", 1.0)], &value)
);
argument!(FontArg(NamedFont) = |value| object("a font from graphics.newFont", &value));

/// One argument of `graphics.newFont`, which takes a size and a style, or a path and a size.
enum SizeOrName {
    Size(f32),
    Name(Value),
}

impl FromLua for SizeOrName {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        if value.is_string() {
            return Ok(Self::Name(value));
        }
        number_in(1.0..=limits::FONT_SIZE.into(), &value).map(|size| Self::Size(size as f32))
    }
}

fn new_font(
    lua: &Lua,
    host: &Rc<Host>,
    (first, second, hinting): (SizeOrName, Option<SizeOrName>, Value),
) -> Result<NamedFont> {
    if hinting.as_string().is_some_and(|name| name != "normal") {
        return Err(mlua::Error::runtime("newFont can't take a `hinting` other than 'normal'"));
    }
    let of_file = |path: Value, size| {
        let Name(path) = Name::from_lua(path, lua)?;
        Ok::<_, mlua::Error>((host.load_asset(&path, File::face)?, size, Some(path.into())))
    };
    let (face, size, path) = match (first, second) {
        (SizeOrName::Size(size), None) => (Face::of(Style::Regular).clone(), size, None),
        (SizeOrName::Size(size), Some(SizeOrName::Name(style))) => {
            (Face::of(choice(&STYLES, &style)?).clone(), size, None)
        }
        (SizeOrName::Name(path), None) => of_file(path, DEFAULT_SIZE)?,
        (SizeOrName::Name(path), Some(SizeOrName::Size(size))) => of_file(path, size)?,
        _ => {
            return Err(mlua::Error::runtime(
                "newFont takes a size and a style, or a path and a size",
            ));
        }
    };
    Ok(NamedFont { font: Font::new(face, size, &host.spare_faces), path })
}

impl UserData for NamedFont {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        fn widest<'a>(font: &Font, lines: impl Iterator<Item = &'a str>) -> f32 {
            lines.map(|line| font.width(line)).fold(0.0, f32::max)
        }
        methods.add_method("getHeight", |_, named, ()| Ok(named.font.height()));
        methods.add_method("getWidth", |lua, named, text: Text| {
            Ok(widest(named.ready_for(lua, &text), text.0.lines()))
        });
        methods.add_method("getWrap", |lua, named, (text, limit): (Text, Num)| {
            let lines = named.ready_for(lua, &text).wrap(&text.0, Some(limit.0));
            Ok((widest(&named.font, lines.iter().copied()), lua.create_sequence_from(lines)?))
        });
    }
}

impl NamedFont {
    /// The first search of the system's fonts can be slow, and is no script's fault.
    fn ready_for(&self, lua: &Lua, Text(text): &Text) -> &Font {
        if !text.is_ascii()
            && self.font.would_search_for(text)
            && let Some(watch) = lua.app_data_ref::<Arc<Watch>>()
        {
            watch.off_the_clock(Installed::list);
        }
        &self.font
    }
}

pub fn register(graphics: &Library) -> Result<()> {
    graphics.lua.set_app_data(graphics.host.watch.clone());
    graphics.add_with_lua("newFont", new_font)?;
    graphics.add("setFont", |host, font: FontArg| {
        host.canvas.borrow_mut().font = font.0;
        Ok(())
    })?;
    graphics.add("getFont", |host, ()| Ok(host.canvas.borrow().font.clone()))?;
    let write = |lua: &Lua, host: &Host, text: Text, numbers, limit, alignment| {
        let mut canvas = host.canvas.borrow_mut();
        canvas.font.ready_for(lua, &text);
        canvas.placed(placement(numbers), |canvas| canvas.text(&text.0, limit, alignment))
    };
    graphics.add_with_lua("print", move |lua, host, (text, x, y, a, b, c, d, e, f, g)| {
        write(lua, host, text, [x, y, a, b, c, d, e, f, g], None, 0.0)
    })?;
    graphics.add_with_lua("printf", move |lua, host, args| {
        let (text, x, y, Num(limit), side, a, b, c, d, e, f, g) = args;
        let share = Option::map_or(side, 0.0, |Alignment(share)| share);
        write(lua, host, text, [Some(x), Some(y), a, b, c, d, e, f, g], Some(limit), share)
    })
}

//! Sheets, fonts, JPEG, and what is said of a file that can't be used.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use moonmatch::media::{Command, Picture, Primitive, Sprite, doubt_about_svg};

use crate::rig::Rig;
use crate::shell::{Shell, assert_has};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// Red, blue, red, blue, each two pixels wide.
fn stripes(format: ImageFormat) -> Vec<u8> {
    let stripe = |x: u32, _| Rgb(if x % 4 < 2 { [255, 0, 0] } else { [0, 0, 255] });
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(8, 2, stripe).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// What some code draws, with these files in its mod.
pub fn drawn(files: &[(&str, &[u8])], code: &str) -> Vec<Command> {
    let mut rig = Rig::zen();
    files.iter().for_each(|(name, bytes)| rig.write(&format!("my mod/{name}"), bytes));
    rig.save_mod(&format!("require('main').draw = function() {code} end"));
    rig.assert_quiet();
    rig.frame().commands
}

/// The first row of an image that is shown so wide.
fn row_of(command: &Command, width: f32) -> Vec<[u8; 4]> {
    let Primitive::Image { sprite, .. } = &command.primitive else { panic!("it is no image") };
    let size = sprite.best_size([width, 2.0].into());
    sprite.rasterize(size).as_chunks().0[..size.x as usize].to_vec()
}

#[test]
fn a_quad_shows_its_own_pixels_alone_and_nearest_keeps_them_square() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80000 20000">
        <rect width="80000" height="20000" fill="red"/><rect x="20000" width="20000" height="20000" fill="blue"/></svg>"#;
    let commands = drawn(
        &[("s.png", &stripes(ImageFormat::Png)), ("s.svg", svg.as_bytes())],
        "local sheet = graphics.newImage('s.png')
        graphics.draw(sheet, graphics.newQuad(2, 0, 2, 2, sheet), 10, 20, 0, 3, 3, 1, 1)
        graphics.draw(sheet, graphics.newQuad(6, 0, 4, 2, 8, 2))
        graphics.draw(graphics.newImage('s.svg'), graphics.newQuad(2, 0, 2, 2, 8, 2))
        sheet:setFilter('nearest', 'nearest')
        graphics.draw(sheet, graphics.newQuad(1, 0, 2, 2, sheet))",
    );
    assert_eq!(commands[0].transform.translation.to_array(), [7.0, 17.0]);
    assert_eq!(row_of(&commands[0], 50.0), [BLUE; 2]);
    assert_eq!(row_of(&commands[1], 4.0), [BLUE; 4]);
    assert_eq!(row_of(&commands[2], 6.0), [BLUE; 6]);
    assert_eq!(row_of(&commands[3], 5.0), [RED, RED, RED, BLUE, BLUE, BLUE]);
}

#[test]
fn an_arc_has_the_corners_of_its_kind() {
    let commands = drawn(
        &[],
        "graphics.arc('fill', 100, 100, 10, 0, math.pi / 2)
        graphics.arc('line', 'open', 100, 100, 10, 0, -math.pi)
        graphics.ellipse('fill', 100, 100, 30, 10)",
    );
    let ends = |command: &Command| match &command.primitive {
        Primitive::Path { points, closed, .. } => {
            let last = points.len() - 1;
            ([0, last / 2, last].map(|at| points[at].round().to_array()), *closed)
        }
        _ => panic!("it is no path"),
    };
    assert_eq!(ends(&commands[0]), ([[110.0, 100.0], [107.0, 107.0], [100.0, 100.0]], true));
    assert_eq!(ends(&commands[1]), ([[110.0, 100.0], [100.0, 90.0], [90.0, 100.0]], false));
    let (size, radius) = ([60.0, 20.0].into(), [30.0, 10.0].into());
    assert!(commands[2].primitive == Primitive::Rectangle { size, radius, stroke: None });
}

#[test]
fn segments_give_a_shape_straight_sides() {
    let commands = drawn(
        &[],
        "graphics.circle('fill', 0, 0, 10, 4)
        graphics.ellipse('line', 0, 0, 20, 10, 4)
        graphics.arc('line', 'open', 0, 0, 10, 0, math.pi, 2)
        graphics.rectangle('fill', 0, 0, 20, 20, 10, 10, 4)",
    );
    let corners = |at: usize| match &commands[at].primitive {
        Primitive::Path { points, .. } => {
            let mut corners: Vec<_> =
                points.iter().map(|it| it.round().as_ivec2().to_array()).collect();
            corners.dedup();
            corners
        }
        _ => panic!("it is no path"),
    };
    assert_eq!(corners(0), [[10, 0], [0, 10], [-10, 0], [0, -10]]);
    assert_eq!(corners(1), [[20, 0], [0, 10], [-20, 0], [0, -10]]);
    assert_eq!(corners(2), [[10, 0], [0, 10], [-10, 0]]);
    assert_eq!(corners(3), [[20, 10], [10, 20], [0, 10], [10, 0], [20, 10]]);
}

#[test]
fn text_and_images_turn_scale_and_shear_about_their_origin() {
    let commands = drawn(
        &[],
        "graphics.print('a', 100, 200, math.pi / 2, 2, 3, 4, 5, 1, 0)
        graphics.printf('a', 100, 200, 50, 'left', math.pi / 2, 2, 3, 4, 5, 1, 0)
        graphics.draw(graphics.newImage('assets/icon.svg'), 100, 200, math.pi / 2, 2, 3, 4, 5, 1, 0)
        graphics.print('a', 7, 8)",
    );
    let place = |command: &Command, at: [f32; 2]| {
        command.transform.transform_point2(at.into()).round().to_array()
    };
    for command in &commands[..3] {
        assert_eq!(place(command, [4.0, 5.0]), [100.0, 200.0]);
        assert_eq!(place(command, [4.0, 15.0]), [70.0, 220.0]);
    }
    assert_eq!(place(&commands[3], [1.0, 1.0]), [8.0, 9.0]);
}

#[test]
fn only_push_all_keeps_the_brush_and_a_bare_clear_empties_the_frame() {
    let commands = drawn(
        &[],
        "graphics.print('gone') graphics.clear()
        graphics.circle('line', 0, 0, 5) graphics.print('a')
        for _, what in ipairs { 'all', 'transform' } do
          graphics.push(what)
          graphics.setColor(1, 0, 0) graphics.setLineWidth(9) graphics.setBlendMode('add')
          graphics.setScissor(0, 0, 1, 1) graphics.setFont(graphics.newFont(77)) graphics.scale(2)
          graphics.pop()
          graphics.circle('line', 0, 0, 5) graphics.print('a')
        end",
    );
    assert!(commands.len() == 6 && commands[..2] == commands[2..4]);
    assert!(commands[4].brush.additive && commands[4].transform == commands[0].transform);
}

#[test]
fn jpeg_fonts_and_large_drawings_load() {
    let shell = Shell::new();
    let huge = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4e9 2e9"/>"#;
    shell
        .write("m/mod.lua", "")
        .write("m/huge.svg", huge)
        .write("m/f.ttf", dejavu::sans_mono::bold());
    shell
        .write("m/a.JPG", stripes(ImageFormat::Jpeg))
        .write("m/renamed.png", stripes(ImageFormat::Jpeg));
    let code = "for _, path in ipairs { 'a.JPG', 'renamed.png', 'huge.svg' } do
          print(graphics.newImage(path):getDimensions())
        end
        print(math.floor(graphics.newFont('f.ttf', 100):getWidth('iiii')))";
    assert_eq!(shell.lua(code, "--mod m").ok(), "8\t2\n8\t2\n1000000\t500000\n240\n");
}

#[test]
fn a_filter_a_quad_and_a_font_in_a_field_survive_a_reload_and_a_save() {
    let mut rig = Rig::zen();
    rig.write("my mod/f.ttf", dejavu::sans_mono::bold());
    rig.save("my mod/s.png", stripes(ImageFormat::Png));
    rig.run(
        "play.sheet, play.font = graphics.newImage('s.png'), graphics.newFont('f.ttf', 100)
        play.sheet:setFilter('nearest') play.quad = graphics.newQuad(1, 2, 3, 4, play.sheet)",
    );
    rig.save_mod("-- edited");
    rig.play_move();
    rig.quit_and_continue();
    let found = "table.concat({ math.floor(play.font:getWidth('i')), play.sheet:getFilter(), play.quad:getViewport() }, ' ')";
    assert_eq!(rig.get(found), "60 nearest 1 2 3 4");
}

#[test]
fn a_file_that_can_not_be_used_says_why() {
    let shell = Shell::new();
    for name in ["mod.lua", "a.gif", "a.mp3", "a.jpg", "a.ttf", "art/Big.png", ".b.png"] {
        shell.write(&format!("m/{name}"), "-- not what it seems");
    }
    for (code, cause) in [
        (
            "graphics.newImage('a.gif')",
            "'a.gif' is not a kind of file that can be used: images are",
        ),
        ("audio.newSource('a.mp3')", "m/a.mp3: not a valid WAV, Ogg Vorbis, MP3 or FLAC sound"),
        ("graphics.newImage('a.jpg')", "m/a.jpg: not a valid PNG or JPEG image"),
        ("graphics.newImage('a.mp3')", "m/a.mp3: an image must be an SVG, PNG or JPEG file"),
        ("graphics.newFont('a.ttf', 9)", "m/a.ttf: not a valid TTF or OTF font"),
        ("graphics.newImage('art\\\\big.png')", "but there is 'art/Big.png'"),
        ("graphics.newImage('.b.png')", "is hidden"),
        ("graphics.newImage('b.png')", "there is no file 'b.png'. Looked for:\n  m/b.png"),
    ] {
        shell.lua(code, "--mod m").fails_with(cause);
    }
}

#[test]
fn a_jpeg_that_is_cut_off_is_refused_and_one_with_harmless_flaws_is_not() {
    let mut plain = Cursor::new(Vec::new());
    let pattern = RgbImage::from_fn(64, 64, |x, y| Rgb([(x * y) as u8, 4 * x as u8, 4 * y as u8]));
    pattern.write_to(&mut plain, ImageFormat::Jpeg).unwrap();
    for whole in [plain.get_ref(), &include_bytes!("../fixtures/progressive.jpg")[..]] {
        let end = whole.len() - 2;
        for length in 0..end - 50 {
            assert!(Picture::from_pixels(&whole[..length]).is_err(), "{length} of {end}");
        }
        assert_has(&Picture::from_pixels(&whole[..end - 50]).err().unwrap(), "cut off");
        let with_a_trailer = [whole, b"a phone's video"].concat();
        let with_stray_bytes = [&whole[..20], &[0; 9], &whole[20..]].concat();
        for flawed in [whole, &with_a_trailer, &with_stray_bytes] {
            assert_eq!(Picture::from_pixels(flawed).err(), None);
        }
    }
    let without_its_end_mark = &plain.get_ref()[..plain.get_ref().len() - 2];
    assert_eq!(Picture::from_pixels(without_its_end_mark).err(), None);
}

#[test]
fn an_svg_takes_the_colours_of_design_tools_and_names_one_that_it_can_not() {
    let svg = |inside: &str| {
        let inside = inside.replace("<rect", "<rect width='1' height='1'");
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'>{inside}</svg>")
    };
    let stop = "<linearGradient id='a'><stop stop-color='lab(100 0 0)'/></linearGradient>";
    for (inside, pixel) in [
        ("<rect fill='color(display-p3 0.8 0.4 0.2)'/>", [219, 94, 31, 255]),
        (r#"<rect style="fill:#00f;fill:color(display-p3 1 0 0);fill-opacity:1"/>"#, RED),
        ("<style>rect{fill: oklch(45.2% 0.313 264.05) !important}</style><rect/>", BLUE),
        ("<rect fill = 'rgb(255 0 0 / 20%)'/>", [51, 0, 0, 51]),
        ("<rect fill='#f00 icc-color(Press, 0, 1, 1, 0)'/>", RED),
        ("<rect color='color(srgb 0 0 1)' stroke='currentcolor' stroke-width='2'/>", BLUE),
        (&format!(r#"{stop}<rect style="fill:url('#a')"/>"#), [255; 4]),
        ("<!-- fill: none yet --><rect fill='red' data-color='x'><set fill='freeze'/></rect>", RED),
    ] {
        let picture = Picture::from_svg(svg(inside).as_bytes(), "a.svg").unwrap();
        assert_eq!(Sprite::whole(picture.into()).rasterize([1, 1].into()), pixel, "{inside}");
        assert_eq!(doubt_about_svg(svg(inside).as_bytes()), None);
    }
    for colour in ["var(--accent)", "redd", "#12345", "ff0000", "красный", "rgb(1 é"] {
        let doubt = doubt_about_svg(svg(&format!("<rect style='stroke: {colour}'/>")).as_bytes());
        assert_has(&doubt.unwrap(), &format!("its colour '{colour}' is not known"));
    }
}

#[test]
fn what_is_left_out_of_an_svg_and_a_script_that_is_not_utf8_are_named() {
    let shell = Shell::new();
    let svg = |inside: &str| format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>"#);
    shell.write("m/a.svg", svg("<text>A</text>")).write("m/b.svg", svg(r#"<image href="b.png"/>"#));
    shell.write("m/c.svg", svg("<!-- <text> --><g id='image'/>"));
    shell.write("m/mod.lua", "title = require 'words'").write("m/words.lua", b"\nreturn 'Caf\xe9'");
    let ran = shell.run("check --mod m --mode zen --moves 1");
    let warnings: Vec<_> =
        ran.err.lines().map(|line| line.split([':', ',']).take(4).collect::<String>()).collect();
    assert_has(&warnings[0], "m/a.svg its text is left out");
    assert_has(&warnings[1], "m/b.svg its embedded image is left out");
    assert_eq!(warnings[2..], ["warning m/words.lua2 the script is not UTF-8"]);
    ran.ok();
    shell.lua("graphics.print(title)", "--mod m").fails_with("m/words.lua:2 is not UTF-8");
}

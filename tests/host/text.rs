//! Shaping, wrapping, and where letters come from.

use cosmic_text::fontdb::Database;
use moonmatch::media::{Face, Font, Primitive, Style};

use crate::media::drawn;

/// One of the fonts that tools/system-packages installs.
fn installed(name: &str) -> Vec<u8> {
    let mut database = Database::new();
    database.load_system_fonts();
    let about =
        database.faces().find(|about| about.post_script_name.starts_with(name)).expect(name);
    database.with_face_data(about.id, |data, _| data.to_vec()).unwrap()
}

fn pixels(font: &Font, text: &str) -> Vec<[u8; 4]> {
    let line = font.line(text);
    assert_eq!(line.glyphs.len(), 1, "{text}");
    line.glyphs[0].face.draw(line.glyphs[0].id, 40.0, 0.0).expect(text).pixels
}

#[test]
fn letters_are_kerned_joined_and_ordered() {
    let font = Font::built_in(Style::Regular, 100.0);
    assert!(font.width("To") < font.width("T") + font.width("o") - 2.0);
    assert_eq!(font.width("e\u{301}"), font.width("é"));
    assert!(["a`a", "a´a", "a¨a"].iter().all(|text| font.width(text) > font.width("aa") + 20.0));
    assert_eq!(font.width("x\u{301}"), font.width("x"));
    let glyphs = |text| {
        let mut glyphs: Vec<_> = font.line(text).glyphs.iter().map(|it| (it.at.x, it.id)).collect();
        glyphs.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert!(glyphs[0].0.abs() < 0.01, "{glyphs:?}");
        glyphs.into_iter().map(|(_, id)| id).collect::<Vec<_>>()
    };
    assert_eq!(glyphs("אב"), [glyphs("ב"), glyphs("א")].concat());
    assert!(!glyphs("ببب").contains(&glyphs("ب")[0]));
}

#[test]
fn chinese_japanese_and_korean_are_drawn_from_the_systems_fonts() {
    let font = Font::built_in(Style::Bold, 40.0);
    for letter in ["月", "這", "这", "あ", "カ", "한"] {
        assert!(font.can_draw(letter) && pixels(&font, letter) != pixels(&font, "\u{10fffd}"));
    }
    assert!(!font.can_draw("a\u{10fffd}"));
}

#[test]
fn emoji_have_their_colours_and_symbols_keep_the_texts() {
    let font = Font::built_in(Style::Regular, 40.0);
    let is_coloured = |text| pixels(&font, text).iter().any(|pixel| pixel[0] != pixel[2]);
    assert!(["😀", "🦊", "👩‍🚀", "🇪🇸"].into_iter().all(is_coloured));
    assert!(!["★", "❤", "1"].into_iter().any(is_coloured));
    assert!(font.line("❤\u{fe0f}").glyphs[0].has_colors);
}

#[test]
fn a_variable_font_is_drawn_at_the_regular_weight() {
    // The file's own default is moved to its thinnest, as in many such fonts. Then 400 lies above it.
    let (plain, mut thin) = (installed("Inter"), installed("Inter"));
    let axis = thin.windows(12).position(|it| it == b"wght\x00\x64\0\0\x01\x90\0\0").unwrap();
    thin.copy_within(axis + 4..axis + 8, axis + 8);
    let ink = |bytes| -> u32 {
        let font = Font::new(Face::parse(bytes).unwrap(), 40.0, &[]);
        pixels(&font, "H").iter().map(|pixel| u32::from(pixel[3])).sum()
    };
    assert!(ink(thin) > ink(plain) * 5 / 4);
}

#[test]
fn a_mods_font_comes_before_the_systems() {
    let commands = drawn(&[("fonts/own.ttc", &installed("WenQuanYi"))], "graphics.print('月')");
    let Primitive::Text { font, .. } = &commands[0].primitive else { panic!("it is no text") };
    assert!(font.can_draw("月") && font.installed_for("月").is_empty());
}

#[test]
fn lines_break_where_unicode_allows_and_keep_their_punctuation() {
    let font = Font::built_in(Style::Regular, 10.0);
    let wrap = |text, like| font.wrap(text, Some(font.width(like)));
    assert_eq!(
        wrap("今夜の月。とても「明るい」", "月月月月"),
        ["今夜の", "月。とて", "も「明る", "い」"]
    );
    assert_eq!(wrap("a 月月月月月", "月月月月"), ["a 月月月", "月月"]);
    assert_eq!(wrap("月月月Moon", "月月月月"), ["月月月", "Moon"]);
    assert_eq!(wrap("a well-known b", "a well-kno"), ["a well-", "known b"]);
    assert_eq!(wrap("one two\r\n\n  three four", "one two"), ["one two", "", "  three", "four"]);
    assert_eq!(wrap("abcdef", ""), ["a", "b", "c", "d", "e", "f"]);
}

#[test]
fn no_text_and_no_damaged_font_loses_a_letter_or_panics() {
    use rand::{RngExt, SeedableRng};
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let letters: Vec<_> =
        "ab  -.月。אבب😀\u{200d}\u{fe0f}\u{301}\u{202e}\u{2029}\u{85}\t\r\x1c".chars().collect();
    let (font, sound) = (Font::built_in(Style::Regular, 10.0), dejavu::sans_mono::regular());
    for _ in 0..300 {
        let text: String = (0..20).map(|_| letters[random.random_range(..letters.len())]).collect();
        let count = |text: &str| text.chars().filter(|it| it.is_alphabetic()).count();
        let lines = font.wrap(&text, Some(random.random_range(0.0..60.0)));
        assert_eq!(count(&lines.concat()), count(&text), "{text:?} {lines:?}");
        assert!(!font.line(&text).glyphs.is_empty(), "{text:?}");

        let mut bytes = sound.to_vec();
        (0..8).for_each(|_| bytes[random.random_range(..400_usize)] = random.random());
        if let Ok(face) = Face::parse(bytes) {
            for glyph in &Font::new(face, 10.0, &[]).line("Ag é").glyphs {
                assert!(glyph.face.draw(glyph.id, 10.0, 0.0).is_none_or(|it| it.size.x < 60));
            }
        }
    }
}

//! `tr`, gettext files, the template, and the choice of a language.

use moonmatch::language::{Catalog, best_for};
use moonmatch::session::LanguageWishes;

use crate::rig::Rig;
use crate::shell::{Shell, assert_has, finish};

const FRENCH: &str = "m/assets/languages/fr.po";

const HEADER: &str = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n > 1;\\n\"\n";

fn entry(english: &str, own: &str) -> String {
    format!("\nmsgid \"{english}\"\nmsgstr \"{own}\"\n")
}

/// What a mod prints as it loads, in French.
fn printed(po: impl AsRef<[u8]>, values: &str) -> String {
    let shell = Shell::new();
    shell.write("m/mod.lua", format!("print({values})")).write(FRENCH, po);
    shell.lua("", "--mod m --language fr").ok().trim_end().replace('\t', "|")
}

fn set_language(rig: &mut Rig, code: &str) {
    rig.run(&format!("require('saves.settings').set('language', '{code}')"));
    rig.wait(0.1);
}

#[test]
fn values_are_put_in_after_the_lookup_in_any_order() {
    let po = HEADER.to_owned()
        + &entry("%s has %d, or %.1f%%", "%3$.1f %% ou %2$d pour %1$s")
        + "\nmsgctxt \"number\"\nmsgid \"12,345.6\"\nmsgstr \"12 345,6\"\n"
        + "\nmsgctxt \"sky\"\nmsgid \"Clear\"\nmsgstr \"Dégagé\"\n";
    let values = "tr('%s has %d, or %.1f%%', '%s', 1500, 2.5), tr('%s', -1234567), tr.number(2.5),
        tr.context('sky', 'Clear'), tr('Clear'), tr('50% off, %d'), tr.mark('Clear'), tr(7), tr('%X %q %s', 255, 'a', 'b')";
    assert_eq!(
        printed(po, values),
        "2.5 % ou 1500 pour %s|-1 234 567|2,5|Dégagé|Clear|50% off, %d|Clear|7|FF \"a\" b"
    );
    Shell::new()
        .lua("tr('%s and %s', 1)", "")
        .fails_with("test.lua:1: there is no value for the %s");
    Shell::new().lua("tr('%d', {})", "").fails_with("expected a number for %d, got a table");
}

#[test]
fn a_plural_follows_the_formula_of_its_file() {
    let po = r#"msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "%s gem for %s"
msgid_plural "%s gems for %s"
msgstr[0] "one: %2$s"
msgstr[1] "few %s: %s"
msgstr[2] "many %s: %s"
"#;
    let each =
        |english| [0, 1, 22, 1012].map(|n| format!("tr.plural({english}, {n}, 'x')")).join(", ");
    assert_eq!(
        printed(po, &each("'%s gem for %s', '%s gems for %s'")),
        "many 0: x|one: x|few 22: x|many 1,012: x"
    );
    assert_eq!(printed(po, &each("'a cat', '%d cats'")), "0 cats|a cat|22 cats|1012 cats");
}

#[test]
fn a_file_works_as_people_save_it() {
    let po = format!(
        "\n# A note\n\n{HEADER}{}\n#~ msgid \"Old\"\n#~ msgstr \"Vieux\"\n",
        entry("Yes", "Ouï")
    );
    let utf16 = [0xfeff].into_iter().chain(po.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let forms = [
        format!("\u{feff}{po}"),
        po.replace('\n', "\r\n"),
        po.replace(HEADER, ""),
        po.replace(";\\n", "\\n"),
        po.replace(HEADER, "# msgid \"Yes\"\n# msgstr \"Si\"\n"),
        po.replace("\"Ouï\"\n", "\"Ouï\"\n# \"Oui\" or \"Si\"\n#msgstr \"Si\"\n"),
        po.replace(
            HEADER,
            "#, fuzzy\n#~| msgid \"Older\"\n#~ msgid \"Old\"\n#~ msgstr \"Vieux\"\n",
        ),
    ];
    for bytes in forms.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(printed(bytes, "tr('Yes'), tr('Old')"), "Ouï|Old");
    }
    let unended = HEADER.replace("\\n", "") + &entry("a\\nb", "c");
    assert_eq!(printed(unended, "tr('a\\nb')"), "c");
    let shell = Shell::new();
    shell.write("m/mod.lua", "").write("m/Assets/Languages/PT_br.PO", entry("Yes", "Sim"));
    assert_eq!(shell.lua("print(tr('Yes'))", "--mod m --language pt-BR").ok(), "Sim\n");
    shell.lua("", "--language pt").fails_with("there is no language 'pt'. There are en");
}

#[test]
fn each_mistake_is_a_warning_with_its_line_and_costs_only_what_it_must() {
    let plural = "\nmsgid \"%d x\"\nmsgid_plural \"%d xs\"\nmsgstr[0] \"%d\"\nmsgstr[1] \"\"\n";
    for (mistake, warning, goes_on) in [
        (entry("Level %d", "Niveau %s"), "7: the translation's %s matches no placeholder", true),
        (entry("Level %d", "Niveau"), "7: the translation lacks the English's %d", true),
        (entry("Level %d", "%1$d %9$d"), "7: the translation's %9$d matches no", true),
        (entry("Yes", "Si"), "7: line 4 has this entry already", true),
        (plural.to_owned(), "7: this language has 2 plural forms", true),
        (
            plural.replace("\"\"", "\"%d\"") + "msgstr[2] \"\"\n",
            "11: the header's `nplurals` allows no such form",
            false,
        ),
        (
            "\nmsgid \"Level %d\"\nmsgstr \"Niveau %d\n".to_owned(),
            "8: this line can't be read",
            false,
        ),
        ("\nmsgid \"Level %d\"\n".to_owned(), "9: expected msgstr here", false),
    ] {
        let mut rig = Rig::zen();
        let po = [HEADER, &entry("Yes", "Oui"), &mistake, &entry("No", "Non")].concat();
        rig.save("my mod/assets/languages/fr.po", po);
        assert_has(&rig.overlay(), &format!("fr.po:{warning}"));
        set_language(&mut rig, "fr");
        let words = rig.get("tr('Yes') .. tr('Level %d', 2) .. tr('No')");
        assert_eq!(words, if goes_on { "OuiLevel 2Non" } else { "OuiLevel 2No" });
    }
    for (path, bytes, warning) in [
        (
            "assets/languages/fr.po",
            &b"\nmsgid \"Yes\"\nmsgstr \"\xe9\""[..],
            "fr.po:3: the file is not UTF-8",
        ),
        (
            "assets/languages/fr.po",
            HEADER.replace("n > 1", "n >").as_bytes(),
            "fr.po:2: Plural-Forms must",
        ),
        (
            "assets/languages/fr.po",
            HEADER.replace("n > 1", &("!".repeat(99_999) + "n")).as_bytes(),
            "header is over",
        ),
        (
            "assets/languages/fr.po",
            (HEADER.replace("=2", "=99999999999") + plural).as_bytes(),
            "fr.po:2: Plural-Forms must",
        ),
        ("fr.po", b"", "fr.po: nothing reads this file"),
        ("assets/languages/fr.po.txt", b"", "fr.po.txt: nothing reads this file"),
        ("assets/languages/French.po", b"", "French.po: nothing reads this file"),
    ] {
        let shell = Shell::new();
        shell.write("m/mod.lua", "").write(&format!("m/{path}"), bytes);
        assert_has(&shell.run("check --mod m --mode zen --moves 1").err, warning);
        assert_has(&shell.lua("", "--mod m --language en").err, warning);
    }
    let fuzzy = "#, fuzzy\nmsgid \"Yes\"\nmsgstr \"Non\"";
    assert_eq!(printed(fuzzy, "tr('Yes')"), "Yes");
    // gettext's tools guess such entries from others, placeholders and all.
    assert_eq!(Catalog::parse(fuzzy.replace("Non", "%s").as_bytes()).problems, []);
}

#[test]
fn strangers_keep_their_own_words_and_only_a_skin_rewords_the_game() {
    let shell = Shell::new();
    for (name, changes) in [("a", "looks"), ("b", "rules"), ("c", "rules")] {
        let po = entry("Clear", name) + &entry(&format!("Only {name}"), "found");
        shell.write(&format!("{name}/mod.lua"), "print(tr('Clear'))");
        shell.write(&format!("{name}/mod.toml"), format!("changes = '{changes}'"));
        shell.write(&format!("{name}/assets/languages/fr.po"), po);
    }
    let ran =
        shell.lua("print(tr('Clear'), tr('Only b'))", "--mod a --mod b --mod c --language fr");
    assert_eq!(ran.ok(), "a\nb\nc\na\tfound\n");

    // A mod from before `tr` may use that name for something else.
    shell.write("old.lua", "tr = 5 print(tr)");
    assert_eq!(shell.lua("print(tr('Level %d', 1))", "--mod old.lua").ok(), "5\nLevel 1\n");
}

#[test]
fn the_setting_and_a_saved_file_show_at_once_and_keep_the_game() {
    let mut rig = Rig::with_mod("GREETING = tr('Hello')");
    let file = "my mod/assets/languages/fr.po";
    let po = entry("Hello", "Salut") + &entry("Reloaded %s", "Rechargé : %s");
    rig.save(file, &po);
    rig.play_move();
    let state = rig.state();
    set_language(&mut rig, "fr");
    assert_eq!((rig.get("GREETING"), rig.state()), ("Salut".to_owned(), state.clone()));
    rig.save(file, po.replace("Salut", "Bonjour"));
    rig.wait(0.1);
    assert_eq!((rig.get("GREETING"), rig.state()), ("Bonjour".to_owned(), state));
    assert_has(&rig.overlay(), "Rechargé : ");
    rig.press("f7");
    rig.wait(0.1);
    assert_eq!((rig.get("GREETING"), rig.score()), ("Bonjour".to_owned(), 0));

    // A move in progress ends first.
    rig.begin_move();
    set_language(&mut rig, "en");
    rig.finish_move();
    rig.wait(0.1);
    assert!(rig.get("GREETING") == "Hello" && rig.score() > 0);
    rig.assert_quiet();
}

#[test]
fn a_language_in_which_the_scripts_fail_leaves_the_game_working_in_the_old_one() {
    let mut rig = Rig::with_mod("assert(tr('Hello') == 'Hello', 'no French')");
    rig.save("my mod/assets/languages/fr.po", entry("Hello", "Salut"));
    rig.play_move();
    set_language(&mut rig, "fr");
    assert_has(&rig.overlay(), "The game stays in the language it had.");
    rig.press("f7");
    rig.wait(0.1);
    assert_eq!((rig.get("tr('Hello')"), rig.score()), ("Hello".to_owned(), 0));
}

#[test]
fn the_tests_of_a_mod_are_in_english() {
    let shell = Shell::new();
    shell.write("m/mod.lua", "").write(FRENCH, entry("Yes", "Oui"));
    shell.write("m/mod_test.lua", "assert(tr('Yes') == 'Yes')");
    let ran = shell.run("check --mod m --mode zen --moves 1 --language fr");
    assert_has(&ran.ok(), "ok  m/mod_test.lua");
}

#[test]
fn the_command_comes_before_the_setting_and_that_before_the_system() {
    let mut rig = Rig::zen();
    for code in ["de", "fr", "it"] {
        rig.save(&format!("my mod/assets/languages/{code}.po"), entry("Hello", code));
    }
    let system = || ["sw-KE", "de-AT", "fr"].map(str::to_owned).to_vec();
    let mut wish = |command: Option<&str>, setting: &[&str]| {
        rig.session.languages = LanguageWishes::new(command.map(str::to_owned), system());
        rig.wait(0.1);
        setting.iter().for_each(|code| set_language(&mut rig, code));
        rig.get("tr('Hello')")
    };
    assert_eq!(wish(None, &[]), "de");
    assert_eq!(wish(None, &["it"]), "it");
    assert_eq!(wish(Some("fr"), &[]), "fr");
    assert_eq!(wish(Some("fr"), &["en"]), "Hello");
    assert_eq!(wish(None, &["system"]), "de");

    let codes = ["en", "es", "es-MX", "zh-CN", "zh-TW"];
    for (wish, best) in
        [("es_AR", "es"), ("ES-mx", "es-MX"), ("zh-Hans-CN", "zh-CN"), ("zh-Hant-TW", "zh-TW")]
    {
        assert_eq!(best_for(wish, codes.into_iter()), Some(best));
    }
}

#[test]
fn a_language_that_no_font_can_show_is_not_spoken() {
    let mut rig = Rig::zen();
    let name = "msgctxt \"language name\"".to_owned() + &entry("English", "\u{10fffd}");
    rig.save("my mod/assets/languages/ja.po", name + &entry("Hello", "\u{10fffd}"));
    set_language(&mut rig, "ja");
    assert_eq!(
        rig.get("tr('Hello') .. require('registry').settings:get('language').label('ja')"),
        "Helloja"
    );
    assert_has(&rig.overlay(), "sudo apt install fonts-noto-cjk");
}

#[test]
fn a_mod_that_is_off_is_listed_in_its_own_words() {
    let shell = Shell::new();
    shell.write("data/mods/tide/mod.lua", "-- Waves.").write("m/mod.lua", "").write(FRENCH, "");
    shell.write(
        "data/mods/tide/assets/languages/fr.po",
        entry("Tide", "Marée") + &entry("Waves.", "Vagues."),
    );
    let code = "for _, it in ipairs(__mods.list()) do print(it.title, it.description) end";
    assert_has(&shell.lua(code, "--mod m --language fr").ok(), "Marée\tVagues.");
}

#[test]
fn the_template_has_each_text_once_and_a_second_run_keeps_the_work() {
    let shell = Shell::new();
    let code = r#"local _ = tr('One', 1), tr "Two" .. 'not', tr('Th' .. [[ree]]), tr('One'), tr(_), tr('Not' .. _)
        -- Translators: a note
        -- on two lines.
        _ = tr.plural('%d "a"\n', '%d\\s', 2), tr.context('sky', 'One'), tr.mark('\230\156\136') -- tr('Comment')"#;
    let level = "require('registry').levels:register('x', { title = 'Cove', intro = 'Dive.', layout = { 'ab' } })";
    shell
        .write("m/mod.lua", code)
        .write("m/levels/1.level.lua", level)
        .write("m/mod_test.lua", "tr('Test')");
    let command = format!("template {FRENCH} --mod m");
    assert_has(&shell.run(&command).ok(), "11 added, 11 to translate");
    let po = shell.read(FRENCH);
    let ids: Vec<_> = po.lines().filter_map(|line| line.strip_prefix("msgid ")).skip(3).collect();
    assert_eq!(ids.join(" "), r#""Cove" "Dive." "One" "Two" "Three" "%d \"a\"\n" "One" "月" "M""#);
    assert_has(&po, "#. a note on two lines.\n#: mod.lua\n#, c-format\nmsgid \"%d");

    let worked = po.replace("\"Two\"\nmsgstr \"\"", "\"Two\"\nmsgstr \"Deux\"");
    let worked = worked + &entry("Settings", "Réglages");
    shell.write(FRENCH, &worked).write("m/mod.lua", "tr('Two') tr('New')");
    let out = shell.run(&command).ok();
    assert_has(&out, "1 added, 6 to translate");
    assert_eq!(out.matches("none of these scripts has this text").count(), 5);
    assert!(shell.read(FRENCH).starts_with(&worked));

    shell.write(FRENCH, "my notes").run(&command).fails_with("fr.po:1: this line can't be read");
    assert_eq!(shell.read(FRENCH), "my notes");
    shell.run("template m").fails_with("To name a mod, use --mod");
}

#[test]
fn the_template_gives_a_plural_as_many_forms_as_the_header_says() {
    for forms in [1, 3] {
        let shell = Shell::new();
        shell.write("m/mod.lua", "tr.plural('%s gem', '%s gems', 2)");
        shell.write(FRENCH, HEADER.replace("=2", &format!("={forms}")));
        shell.run(&format!("template {FRENCH} --mod m")).ok();
        assert_eq!(shell.read(FRENCH).matches("msgstr[").count(), forms);
    }
}

#[test]
fn the_example_of_the_docs_works() {
    let page = include_str!("../../docs/languages.md");
    let block =
        |kind| page.split(&format!("```{kind}\n")).nth(1).unwrap().split("```").next().unwrap();
    let shell = Shell::new();
    shell.write("m/mod.lua", block("lua")).write(FRENCH, block("po"));
    let code = "local tide = require('registry').settings:get('tide') print(tide.title, tide.help)";
    assert_eq!(shell.lua(code, "--mod m --language fr").ok(), "Marée\t3 vagues\n");
    let ran = shell.run("check --mod m --mode zen --language fr");
    assert_eq!((&*ran.err, ran.code), ("", Some(0)));
}

#[test]
fn each_shipped_language_is_whole_and_says_who_made_it() {
    let shell = Shell::new();
    shell.run("export game").ok();
    for code in ["es", "zh-CN"] {
        let path = format!("game/assets/languages/{code}.po");
        let report = shell.run(&format!("template {path}")).ok();
        assert_eq!(report, format!("{path}: 0 added, 0 to translate\n"));
        assert_has(&shell.read(&path).to_lowercase(), "model-translated");
        let mut msgfmt = std::process::Command::new("msgfmt");
        finish(msgfmt.args(["--check", "--output-file=/dev/null"]).arg(shell.path(&path))).ok();
    }
}

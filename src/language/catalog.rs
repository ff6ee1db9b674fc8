//! One `.po` file.

use std::sync::LazyLock;

use poreader::error::Error;
use poreader::plural::PluralForms;
use poreader::{CatalogueReader, Message, PoParser};
use rustc_hash::FxHashMap;

use super::{Key, NAME, NUMBER, placeholders, speech};

static PARSER: LazyLock<PoParser> = LazyLock::new(PoParser::new);

/// The header's formula for plurals is worked out by recursion, so its length must have an end.
const LONGEST_HEADER: usize = 4096;

/// Arabic has as many. The reader looks for each in every plural entry.
const MOST_FORMS: usize = 6;

pub(super) struct Entry {
    pub line: usize,
    /// One for each plural form. There is none if it is untranslated, fuzzy or wrong.
    pub forms: Vec<String>,
}

#[derive(Default)]
pub struct Catalog {
    /// By context, and then by English.
    pub(super) entries: FxHashMap<String, FxHashMap<String, Entry>>,
    plurals: Option<PluralForms>,
    /// The header's `nplurals`, which the reader tells only along with a plural entry.
    stated_forms: Option<usize>,
    /// Each with its line. The other entries still count.
    pub problems: Vec<(usize, String)>,
    /// It could not be read to its end.
    pub is_broken: bool,
}

/// The lines, with each comment and obsolete entry left blank. The reader would take `# msgid "Old"`
/// for an entry, and `# "a" or "b"` for more of the last text. An entry's `#, fuzzy` stays.
fn without_comments(text: &str) -> Vec<&str> {
    let (mut lines, mut is_obsolete) = (Vec::from_iter(text.lines().map(str::trim)), false);
    for line in lines.iter_mut().rev() {
        is_obsolete = line.starts_with("#~") || is_obsolete && line.starts_with('#');
        if line.starts_with('#') && (is_obsolete || !line.starts_with("#,")) {
            *line = "";
        }
    }
    lines
}

/// Some tools leave out the last semicolon of the formula, which the reader wants.
fn with_last_semicolon(mut header: String) -> String {
    let end = header.find("Plural-Forms").and_then(|at| Some(at + header[at..].find("\\n")?));
    let is_closed =
        |end: usize| header[..end].trim_end_matches(['"', ' ', '\n']).ends_with([';', ':']);
    if let Some(end) = end.filter(|end| !is_closed(*end)) {
        header.insert(end, ';');
    }
    header
}

fn form_count_in(plural_forms: &str) -> Option<usize> {
    let number = |after: &str| {
        after.split(|letter: char| !letter.is_ascii_digit()).find_map(|it| it.parse().ok())
    };
    plural_forms.split("nplurals").skip(1).filter_map(number).max()
}

impl Catalog {
    pub fn unreadable(problem: &str) -> Self {
        Self { problems: vec![(1, problem.to_owned())], is_broken: true, ..Self::default() }
    }

    pub fn parse(bytes: &[u8]) -> Self {
        let (mut catalog, (text, _, is_malformed)) =
            (Self::default(), encoding_rs::UTF_8.decode(bytes));
        let line_with =
            |part: &str| text.lines().position(|line| line.contains(part)).map(|at| at + 1);
        let is_a_form =
            |line: usize| text.lines().nth(line - 1).is_some_and(|it| it.contains("msgstr["));
        let problem = match is_malformed {
            true => Some((line_with("\u{fffd}"), "the file is not UTF-8; save it as UTF-8".into())),
            false => catalog.read(&text).err().map(|error| match error {
                // The reader may be a line further by then.
                Error::Parse(_, got, wanted) if wanted.is_empty() => (
                    text.lines().position(|line| line.trim() == got).map(|at| at + 1),
                    "this line can't be read, perhaps for lack of a double quote".into(),
                ),
                Error::Parse(line, _, wanted) if wanted == "msgid" && is_a_form(line) => {
                    (Some(line), "the header's `nplurals` allows no such form".into())
                }
                Error::Parse(line, _, wanted) => (Some(line), format!("expected {wanted} here")),
                Error::Unexpected(line @ 1.., problem) => (Some(line), problem.to_lowercase()),
                _ => (
                    line_with("Plural-Forms"),
                    "Plural-Forms must be like `nplurals=2; plural=n != 1;`".into(),
                ),
            }),
        };
        if let Some((line, problem)) = problem {
            catalog.is_broken = true;
            let problem = format!("{problem}. From here on, the file is not used");
            catalog.problems.push((line.unwrap_or(1), problem));
        }
        catalog
    }

    fn read(&mut self, text: &str) -> Result<(), Error> {
        let lines = without_comments(text);
        // The reader does not say where an entry is, but they come in order.
        let is_start =
            |line: &str| line.strip_prefix("msgid").is_some_and(|rest| !rest.starts_with('_'));
        let starts: Vec<_> = (0..lines.len()).filter(|at| is_start(lines[*at])).collect();
        let (header, rest) = lines.split_at(*starts.get(1).unwrap_or(&lines.len()));
        if header.concat().len() > LONGEST_HEADER {
            return Err(Error::Unexpected(1, format!("the header is over {LONGEST_HEADER} bytes")));
        }
        let header = with_last_semicolon(header.join("\n"));
        let fields = PARSER.parse(header.as_bytes())?.header_properties().clone();
        self.stated_forms = fields.get("Plural-Forms").and_then(|field| form_count_in(field));
        if !(1..=MOST_FORMS).contains(&self.form_count()) {
            return Err(Error::PluralForms(String::new()));
        }
        let text = header + "\n" + &rest.join("\n");
        let starts = starts.iter().skip(usize::from(!fields.is_empty()));
        let mut numbers = starts.map(|at| at + 1);
        for unit in PARSER.parse(text.as_bytes())? {
            let (unit, line) = (unit?, numbers.next().unwrap_or(1));
            let key = (unit.context().unwrap_or_default(), unit.message().get_id());
            let forms = match self.entry(key) {
                Some(first) => Err(format!("line {} has this entry already", first.line)),
                None if unit.is_translated() => self.forms_of(key, unit.message()),
                None => Ok(Vec::new()),
            };
            let forms = forms.map_err(|problem| self.problems.push((line, problem)));
            let in_context = self.entries.entry(key.0.to_owned()).or_default();
            let entry = Entry { line, forms: forms.unwrap_or_default() };
            in_context.entry(key.1.to_owned()).or_insert(entry);
        }
        Ok(())
    }

    fn forms_of(&mut self, key: Key, message: &Message) -> Result<Vec<String>, String> {
        let (english, forms) = match message.plural() {
            Some(plural) => {
                self.plurals = self.plurals.take().or_else(|| plural.get_forms().cloned());
                (plural.plural(), plural.values().clone())
            }
            None => (key.1, vec![message.get_text().to_owned()]),
        };
        if message.is_plural()
            && forms.iter().filter(|form| !form.is_empty()).count() != self.form_count()
        {
            return Err(format!("this language has {} plural forms", self.form_count()));
        } else if key == NUMBER && speech::marks_in(&forms[0]).is_none() {
            return Err("the translation must keep the digits, as 12.345,6 does".to_owned());
        }
        let mismatch = |form: &String| placeholders::mismatch(english, form, message.is_plural());
        forms.iter().find_map(mismatch).map_or(Ok(forms.clone()), Err)
    }

    pub(super) fn form_count(&self) -> usize {
        self.stated_forms.unwrap_or(2)
    }

    pub(super) fn entry(&self, (context, english): Key) -> Option<&Entry> {
        self.entries.get(context)?.get(english)
    }

    pub(super) fn get(&self, key: Key, count: Option<usize>) -> Option<&str> {
        let form = match (count, &self.plurals) {
            (None, _) => 0,
            (Some(count), None) => usize::from(count != 1),
            (Some(count), Some(plurals)) => plurals.get_value(count)?,
        };
        self.entry(key)?.forms.get(form).map(String::as_str)
    }

    /// What the language calls itself.
    pub fn name(&self) -> Option<&str> {
        self.get(NAME, None)
    }
}

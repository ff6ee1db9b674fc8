//! One `.po` file.

use std::sync::LazyLock;

use poreader::error::Error;
use poreader::plural::PluralForms;
use poreader::{Message, PoParser};
use rustc_hash::FxHashMap;

use super::{Key, NAME, NUMBER, placeholders, speech};

static PARSER: LazyLock<PoParser> = LazyLock::new(PoParser::new);

/// The header's formula for plurals is worked out by recursion, so its length must have an end.
const LONGEST_HEADER: usize = 4096;

pub(super) struct Entry {
    pub line: usize,
    /// One for each plural form. There is none if it is untranslated, fuzzy or wrong.
    pub forms: Vec<String>,
}

#[derive(Default)]
pub struct Catalog {
    /// By context, and then by English.
    pub(super) entries: FxHashMap<String, FxHashMap<String, Entry>>,
    pub(super) plurals: Option<PluralForms>,
    /// Each with its line. The other entries still count.
    pub problems: Vec<(usize, String)>,
    /// It could not be read to its end.
    pub is_broken: bool,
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
        let problem = match is_malformed {
            true => Some((line_with("\u{fffd}"), "the file is not UTF-8; save it as UTF-8".into())),
            false => catalog.read(&text).err().map(|error| match error {
                // The reader may be a line further by then.
                Error::Parse(_, got, wanted) if wanted.is_empty() => (
                    text.lines().position(|line| line == got).map(|at| at + 1),
                    "this line is no comment, and no text in double quotes".into(),
                ),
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
        // The reader does not say where an entry is, but they come in order.
        let is_start = |line: &str| {
            line.trim_start().strip_prefix("msgid").is_some_and(|rest| !rest.starts_with('_'))
        };
        let starts = text.lines().enumerate().filter(|(_, line)| is_start(line));
        let mut starts: Vec<_> = starts.map(|(at, _)| at + 1).collect();
        let header = text.lines().take(starts.get(1).map_or(usize::MAX, |line| line - 1));
        if header.filter(|line| !line.starts_with('#')).map(str::len).sum::<usize>()
            > LONGEST_HEADER
        {
            return Err(Error::Unexpected(1, format!("the header is over {LONGEST_HEADER} bytes")));
        }
        // Some tools leave out the last semicolon of the formula, which the reader wants.
        let mut text = text.to_owned();
        let end = text.find("Plural-Forms").and_then(|at| Some(at + text[at..].find("\\n")?));
        if let Some(end) = end.filter(|end| {
            !text[..*end].trim_end_matches(['"', ' ', '\r', '\n']).ends_with([';', ':'])
        }) {
            text.insert(end, ';');
        }
        let reader = PARSER.parse(text.as_bytes())?;
        let has_header = !poreader::CatalogueReader::header_properties(&reader).is_empty();
        let mut starts = starts.drain(..).skip(has_header.into());
        for unit in reader {
            let unit = unit?;
            if !unit.is_obsolete() {
                let key = (unit.context().unwrap_or_default(), unit.message().get_id());
                let line = starts.next().unwrap_or(1);
                let forms = self.forms_of(key, unit.message());
                let forms = forms.map_err(|problem| self.problems.push((line, problem)));
                let forms = forms.ok().filter(|_| unit.is_translated()).unwrap_or_default();
                let in_context = self.entries.entry(key.0.to_owned()).or_default();
                in_context.entry(key.1.to_owned()).or_insert(Entry { line, forms });
            }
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
        if let Some(first) = self.entry(key) {
            return Err(format!("line {} has this entry already", first.line));
        } else if message.is_blank() {
            return Ok(Vec::new());
        } else if message.is_plural()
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
        self.plurals.as_ref().map_or(2, PluralForms::get_count)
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

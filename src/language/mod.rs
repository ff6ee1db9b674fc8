//! Translations: gettext files, the values in a sentence, and the template that a translator fills in.

mod catalog;
mod codes;
mod placeholders;
mod speech;
mod template;

pub use catalog::Catalog;
pub use codes::{ENGLISH, best_for, of_the_system};
pub use placeholders::fill;
pub(crate) use speech::tr;
pub use speech::{Notice, Speech, in_this_language, notice};
pub use template::Template;

/// What a text is looked up by: its context, which is empty as a rule, and its English.
type Key<'a> = (&'a str, &'a str);

/// Two entries that are about the language itself.
const NAME: Key = ("language name", "English");
const NUMBER: Key = ("number", "12,345.6");

//! Where `print` goes: to stdout, and into the scrollback of the workbench's console.

use std::collections::VecDeque;

use crate::output;

const MOST_ENTRIES: usize = 1000;
const ENTRY_BYTES: usize = 4000;
const MOST_FOLDED: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Printed(String),
    /// What hints and searches have printed in a row: how many lines, and the first of them.
    Folded(usize, Vec<String>),
    Typed(String),
    Answer(String),
    Problem(String),
}

#[derive(Default)]
pub struct Console {
    /// Whether anything reaches stdout and stderr.
    pub echoes: bool,
    pub entries: VecDeque<Entry>,
    /// How many older ones have gone.
    pub dropped: usize,
}

impl Console {
    pub fn print(&mut self, line: &[u8], is_of_a_search: bool) {
        if self.echoes {
            output::print(line);
        }
        let text = String::from_utf8_lossy(&line[..line.len().min(ENTRY_BYTES)]).into_owned();
        match self.entries.back_mut() {
            Some(Entry::Folded(count, lines)) if is_of_a_search => {
                *count += 1;
                lines.extend((*count <= MOST_FOLDED).then(|| format!("{text:.200}")));
            }
            _ if is_of_a_search => self.add(Entry::Folded(1, vec![text])),
            _ => self.add(Entry::Printed(text)),
        }
    }

    pub fn add(&mut self, entry: Entry) {
        if self.entries.len() == MOST_ENTRIES {
            self.entries.pop_front();
            self.dropped += 1;
        }
        self.entries.push_back(entry);
    }
}

//! The functions and the top-level statements of a script. Any text has an outline, Lua or not.

use std::ops::Range;

use super::tokens::{self, Kind, Token};

/// Its places are those of tokens.
pub struct Function {
    /// From `function` to `end`.
    pub span: Range<usize>,
    /// As it is written, such as `Board:swap`. Empty if it has none.
    pub name: String,
    /// How many blocks and brackets are open round it.
    pub depth: usize,
}

pub struct Outline<'a> {
    pub source: &'a str,
    /// Without the comments.
    pub tokens: Vec<Token<'a>>,
    /// An inner one comes before the one that it is in.
    pub functions: Vec<Function>,
    /// Each starts on a line that is not indented, as in any formatted script.
    pub statements: Vec<Range<usize>>,
    line_starts: Vec<usize>,
}

/// `at` is the place of the word `function`.
fn name_at(tokens: &[Token], at: usize) -> String {
    let is_in_name = |token: &&Token| token.kind == Kind::Word || matches!(token.text, "." | ":");
    let written: String =
        tokens[at + 1..].iter().take_while(is_in_name).map(|it| it.text).collect();
    match &tokens[..at] {
        [.., name, equals] if written.is_empty() && equals.text == "=" => name.text.to_owned(),
        _ => written,
    }
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Self {
        let tokens: Vec<_> = tokens::of_code(source).collect();
        let (mut open, mut functions, mut starts) = (Vec::new(), Vec::new(), Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            if open.is_empty() && (at == 0 || source[..token.span.start].ends_with('\n')) {
                starts.push(at);
            }
            match token.text {
                "function" | "do" | "if" | "repeat" | "(" | "{" | "[" => open.push(at),
                "end" | "until" | ")" | "}" | "]" => {
                    if let Some(start) = open.pop().filter(|at| tokens[*at].text == "function") {
                        let name = name_at(&tokens, start);
                        functions.push(Function { span: start..at + 1, name, depth: open.len() });
                    }
                }
                _ => {}
            }
        }
        starts.push(tokens.len());
        let statements = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
        let after_breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(after_breaks).collect();
        Self { source, tokens, functions, statements, line_starts }
    }

    /// The line of a token, from 1.
    pub fn line_of(&self, token: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= self.tokens[token].span.start)
    }

    /// The first line of some tokens, up to the one after their last.
    pub fn lines_of(&self, span: &Range<usize>) -> Range<usize> {
        self.line_of(span.start)..self.line_of(span.end - 1) + 1
    }

    pub fn text_of(&self, span: &Range<usize>) -> &'a str {
        &self.source[self.tokens[span.start].span.start..self.tokens[span.end - 1].span.end]
    }

    /// The comment lines right above a token.
    pub fn comment_above(&self, token: usize) -> &'a str {
        let starts = &self.line_starts[..self.line_of(token)];
        let is_comment =
            |start: &&usize| self.source[**start..].trim_start_matches(' ').starts_with("--");
        let (own, above) = starts.split_last().expect("lines count from 1");
        &self.source[*above.iter().rev().take_while(is_comment).last().unwrap_or(own)..*own]
    }

    /// The innermost function that has this line.
    pub fn function_at(&self, line: usize) -> Option<&Function> {
        self.functions.iter().find(|function| self.lines_of(&function.span).contains(&line))
    }
}

//! The text form, read as a plain tree. It knows brackets and indentation, and nothing of the IR, so that the output
//! of any release can be compared with that of any other.

use std::fmt::{self, Write};

/// Deeper than any IR; whatever lies below is compared as text.
const DEEPEST: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tree<'a> {
    pub key: &'a str,
    pub head: &'a str,
    pub is_list: bool,
    /// What stands in its brackets.
    pub arguments: Vec<Tree<'a>>,
    /// What stands on the lines below it.
    pub lines: Vec<Tree<'a>>,
}

impl<'a> Tree<'a> {
    /// A nameless root with the outermost lines below it.
    pub fn parse(text: &'a str) -> Self {
        let mut lines = text.lines().map(|line| (line.len() - line.trim_start().len(), line.trim_start())).peekable();
        Self { lines: block(&mut lines, 0, 0), ..Self::default() }
    }

    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.arguments.iter().chain(&self.lines)
    }

    /// The tree's lines, as they were.
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write_lines(0, &mut text);
        text
    }

    fn write_lines(&self, depth: usize, text: &mut String) {
        let line = Self { arguments: self.arguments.clone(), lines: Vec::new(), ..*self }.to_string();
        text.extend(std::iter::repeat_n("  ", depth).chain([line.trim_end(), "\n"]));
        self.lines.iter().for_each(|line| line.write_lines(depth + 1, text));
    }
}

/// The whole tree on one line.
impl fmt::Display for Tree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.key.is_empty() {
            write!(f, "{}: ", self.key)?;
        }
        f.write_str(self.head)?;
        if self.is_list || self.children().next().is_some() {
            f.write_char(if self.is_list { '[' } else { '(' })?;
            for (index, child) in self.children().enumerate() {
                write!(f, "{}{child}", if index == 0 { "" } else { ", " })?;
            }
            f.write_char(if self.is_list { ']' } else { ')' })?;
        }
        Ok(())
    }
}

fn block<'a>(
    lines: &mut std::iter::Peekable<impl Iterator<Item = (usize, &'a str)>>,
    indent: usize,
    depth: usize,
) -> Vec<Tree<'a>> {
    let mut trees = Vec::new();
    while let Some((own, line)) = lines.next_if(|&(own, _)| own >= indent) {
        let mut rest = line;
        let parsed = term(&mut rest, 0).filter(|_| rest.is_empty());
        let mut tree = parsed.unwrap_or(Tree { head: line, ..Tree::default() });
        if depth < DEEPEST {
            tree.lines = block(lines, own + 1, depth + 1);
        }
        trees.push(tree);
    }
    trees
}

fn term<'a>(rest: &mut &'a str, depth: usize) -> Option<Tree<'a>> {
    let mut tree = Tree { head: word(rest)?, ..Tree::default() };
    if let Some(after) = rest.strip_prefix(':') {
        *rest = after.trim_start();
        (tree.key, tree.head) = (tree.head, word(rest)?);
    }
    let Some(mut inner) = rest.strip_prefix(['(', '[']).filter(|_| depth < DEEPEST) else { return Some(tree) };
    tree.is_list = rest.starts_with('[');
    loop {
        if let Some(after) = inner.strip_prefix(if tree.is_list { ']' } else { ')' }) {
            *rest = after;
            return Some(tree);
        }
        if !tree.arguments.is_empty() {
            inner = inner.strip_prefix(", ")?;
        }
        tree.arguments.push(term(&mut inner, depth + 1)?);
    }
}

fn word<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let end = match rest.strip_prefix('"') {
        Some(string) => {
            let mut is_escaped = false;
            2 + string.find(|letter| {
                let ends = letter == '"' && !is_escaped;
                is_escaped = letter == '\\' && !is_escaped;
                ends
            })?
        }
        None => rest.find(['(', ')', '[', ']', ',', ':']).unwrap_or(rest.len()),
    };
    let word;
    (word, *rest) = rest.split_at(end);
    Some(word)
}

#[cfg(test)]
mod tests {
    use super::Tree;

    #[test]
    fn a_tree_prints_as_it_was_read() {
        let text = "if(named(\"a\\\", (b\"), of: [x, [], (min: 1)])\n  draw\n  otherwise:\n    not (a term\n";
        let tree = &Tree::parse(text).lines[0];
        assert_eq!((tree.head, tree.arguments.len(), tree.arguments[1].arguments.len()), ("if", 2, 3));
        assert_eq!(tree.text(), text);
    }
}

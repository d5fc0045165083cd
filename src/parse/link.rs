//! Links. One that spells its puzzle out is read as a long word; the others are refused by name.

use super::problem::{Fault, Problem};
use super::stack::Stack;
use super::text::Span;

/// The first link of a line, from its host on.
pub fn find(line: Span) -> Option<Span> {
    let host = line.find(b"://").map(|scheme| scheme + 3).or(line.find(b"www."))?;
    let link = line.skip(host);
    Some(link.part(0, link.count_while(|byte| byte > b'"' && byte != b'<')))
}

pub fn refuse(link: Span, line: Span, stack: &mut Stack) {
    // A link may just say where a puzzle came from. One that stands alone, leads to a puzzle site
    // and has a long code in it must be meant as a puzzle.
    let stands_alone = line.len() <= link.len() + "https://".len();
    let is_about_puzzles = link.find(b"sudoku").or(link.find(b"puzz")).or(link.find(b"penpa"));
    let has_code = link.bytes.split(|byte| b"/-?=&.".contains(byte)).any(|word| word.len() >= 24);
    let host = link.count_while(|byte| !b"/?#".contains(&byte)).min(60);
    stack.end_grid();
    stack.collector.report_if(
        stands_alone && is_about_puzzles.is_some() && has_code,
        Problem { at: link.at, len: host, fault: Fault::PackedLink },
    );
}

//! The parts of a file that are not meant to be read, unless nothing else can be.

use super::line::longest_word;
use super::row::is_puzzle_length;
use super::span::{SPACES, Span};

/// `#12` numbers a puzzle, and a `#` in place of a first cell is a slip that must be reported.
pub fn is_comment(line: Span) -> bool {
    let line = line.trim(SPACES);
    match *line {
        [b'#', b'0'..=b'9' | b'.', ..] => is_puzzle_length(line.count_until(SPACES) - 1),
        [b'#', ..] | [b'/', b'/', ..] => true,
        [b'%', b' ', ..] => longest_word(line) == 0,
        _ => false,
    }
}

/// A line without the remark at its end: `// x`, `# x`, `<- x`, `[x]` or `(x)`.
pub fn without_remark(line: Span) -> Span {
    let has_words = |&start: &usize| line.skip(start).iter().any(u8::is_ascii_alphabetic);
    // A row may stand in brackets too, after its name.
    let follows_cells = |&start: &usize| {
        !line.skip(start).has_any(b",")
            && line.part(0, start).trim(SPACES).len() > line.skip(start).len().min(8)
    };
    let bracket = line.find(b" [").or(line.find(b" (")).filter(follows_cells);
    let remark = line.find(b" #").or(line.find(b" <-").filter(follows_cells)).or(bracket);
    line.find(b"//").or(remark.filter(has_words)).map_or(line, |end| line.part(0, end))
}

/// Rubs out the signs that open comment lines, and says whether there were any.
pub fn uncomment(text: &mut [u8]) -> bool {
    let (mut has_comments, mut in_block) = (false, false);
    for line in text.split_mut(|&byte| byte == b'\n') {
        let indent = Span(line).count_while(u8::is_ascii_whitespace);
        let line = &mut line[indent..];
        let len = match *line {
            [b'/', b'*', ..] | [b'-', b'-', b' ', ..] => 2,
            // Elsewhere a star is a blank.
            [b'*', ..] if in_block => 1,
            // `#3:` is a label, and `#,` a slip in a sheet.
            [b'#', _, b':', ..] | [b'#', b',' | b';', ..] => 0,
            // These part cells too, and a row has three or more of them.
            [b';' | b'!', ..] if Span(line).skip(1).count(b";!") > 1 => 0,
            [sign @ (b'#' | b'/' | b'%' | b';' | b'!'), ..] => {
                line.iter().take_while(|&&byte| byte == sign).count()
            }
            _ => 0,
        };
        in_block = line[..len].contains(&b'*');
        has_comments |= len > 0;
        line[..len].fill(b' ');
    }
    has_comments
}

/// SadMan's .sdk files keep the givens under `[Puzzle]`, and the state of play under other names.
pub fn erase_saved_play(text: &mut [u8]) {
    let is_heading = |line: Span| line.trim(SPACES).eq_ignore_ascii_case(b"[puzzle]");
    let (has_sections, mut is_play) = (Span(text).lines().any(is_heading), false);
    for line in text.split_mut(|&byte| byte == b'\n').filter(|_| has_sections) {
        // Shorter names may be cells.
        if let [b'[', ref name @ .., b']'] = *Span(line).trim(SPACES)
            && Span(name).count_while(u8::is_ascii_alphabetic) == name.len().max(4)
        {
            is_play = !is_heading(Span(line));
        } else if is_play {
            line.fill(b' ');
        }
    }
}

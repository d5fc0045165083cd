//! The parts of a file that are not meant to be read, unless nothing else can be.

use super::line::longest_word;
use super::row::is_puzzle_length;
use super::substring::{SPACES, Substring, blank_out};

/// `#12` numbers a puzzle, and a `#` in place of a first cell is a typo that must be reported.
pub fn is_comment(line: Substring) -> bool {
    let line = line.trim(SPACES);
    match line.as_bytes() {
        [b'#', b'0'..=b'9' | b'.', ..] => is_puzzle_length(line.until(SPACES).len() - 1),
        [b'#', ..] | [b'/', b'/', ..] => true,
        [b'%', b' ', ..] => longest_word(line) == 0,
        _ => false,
    }
}

/// A line without the remark at its end: `// x`, `# x`, `<- x`, `[x]` or `(x)`.
pub fn without_remark(line: Substring) -> Substring {
    let has_words = |&start: &usize| line[start..].contains(|it: char| it.is_ascii_alphabetic());
    // A row may stand in brackets too, after its name.
    let follows_cells = |&start: &usize| {
        !line[start..].contains(',')
            && line.take(start).trim(SPACES).len() > line[start..].len().min(8)
    };
    let bracket = line.find(" [").or(line.find(" (")).filter(follows_cells);
    let remark = line.find(" #").or(line.find(" <-").filter(follows_cells)).or(bracket);
    line.find("//").or(remark.filter(has_words)).map_or(line, |end| line.take(end))
}

/// The text with spaces for the signs that open comment lines, if it has any.
pub fn uncomment(text: &str) -> Option<String> {
    let mut in_block = false;
    let signs = Substring::new(text).split("\n").filter_map(|line| {
        let line = line.skip_any(SPACES);
        let sign = line.take(comment_sign_len(&line, in_block));
        in_block = sign.contains('*');
        (!sign.is_empty()).then(|| sign.range())
    });
    let uncommented = blank_out(text, signs);
    (uncommented != text).then_some(uncommented)
}

fn comment_sign_len(line: &str, in_block: bool) -> usize {
    match *line.as_bytes() {
        [b'/', b'*', ..] | [b'-', b'-', b' ', ..] => 2,
        // Outside a block comment, a star is a blank.
        [b'*', ..] if in_block => 1,
        // `#3:` is a label, and `#,` a typo in a sheet.
        [b'#', _, b':', ..] | [b'#', b',' | b';', ..] => 0,
        // These separate cells too, and a row has three or more of them.
        [b';' | b'!', ..] if line.matches([';', '!']).count() > 2 => 0,
        [sign @ (b'#' | b'/' | b'%' | b';' | b'!'), ..] => {
            line.bytes().take_while(|&byte| byte == sign).count()
        }
        _ => 0,
    }
}

/// SadMan's .sdk files keep the givens under `[Puzzle]`, and the state of play in other sections.
pub fn without_saved_play(text: String) -> String {
    let whole = Substring::new(&text);
    let is_puzzle_heading = |line: Substring| line.trim(SPACES).eq_ignore_ascii_case("[puzzle]");
    if !whole.lines().any(is_puzzle_heading) {
        return text;
    }
    let mut is_play = false;
    let play = whole.split("\n").filter(|&line| {
        let is_heading = is_section_heading(&line.trim(SPACES));
        if is_heading {
            is_play = !is_puzzle_heading(line);
        }
        is_play && !is_heading
    });
    blank_out(&text, play.map(Substring::range))
}

fn is_section_heading(line: &str) -> bool {
    let name = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    // Shorter names may be cells.
    name.is_some_and(|name| name.len() >= 4 && name.bytes().all(|it| it.is_ascii_alphabetic()))
}

//! Puzzles on one line: alone, or in a record, an attribute, an object or a link.

use super::detection::Detection;
use super::problem::Fault;
use super::raw_problem::RawProblem;
use super::row::{BAR_GAP, MAX_TOKENS, Row, is_puzzle_length};
use super::substring::{SPACES, Substring, any_of};
use super::token::{EMPTY_FIELD, Symbol, Token, count, is_prose};
use super::unsupported;
use crate::Shape;

/// The cells of a 4×4.
const MIN_CELLS: usize = 16;
/// The slash is first, so that it can be left out where it joins the rows of a puzzle.
const SEPARATORS: &str = "/ \t!\"&(),:;<=>[\\]{|}";
/// Outside a link, `?` is a blank.
const LINK_SEPARATORS: &str = "/ \t!\"&(),:;<=>[\\]{|}?#";

/// One row as a whole puzzle.
pub fn detect(row: &Row) -> Detection {
    let tokens = match row.width {
        MAX_TOKENS => row.tokens.chunks(9).map_while(given_among_candidates).collect(),
        _ => row.tokens.clone(),
    };
    let is_whole = is_puzzle_length(row.width) || tokens.len() == 81;
    let problem = match is_whole && !(row.may_be_title() && row.count(Symbol::is_given) > 0) {
        true => uneven_group(&tokens),
        false => Some(row.problem(Fault::Length, row.width, 0)),
    };
    Detection::new(&[row], row.width, problem.map_or(Ok(tokens), Err))
}

/// In a line of 729, a cell has a place for each digit, and a digit that is alone there is a given.
fn given_among_candidates(places: &[Token]) -> Option<Token> {
    let is_alone = count(places, Symbol::is_given) == 1;
    let given = places.iter().find(|place| is_alone && place.symbol.is_given());
    let cell = Token { symbol: given.map_or(EMPTY_FIELD, |given| given.symbol), ..places[0] };
    let mut symbols = places.iter().map(|place| place.symbol).zip(1..);
    symbols.all(|(it, digit)| it.is_blank() || it == Symbol::Number(digit)).then_some(cell)
}

/// On one line, a short row and a long one may add up, so the places where groups end are checked.
fn uneven_group(tokens: &[Token]) -> Option<RawProblem> {
    let least_gap = if tokens.iter().skip(1).any(|token| token.gap == 0) { 1 } else { BAR_GAP };
    let is_end = |&at: &usize| tokens[at].gap >= least_gap && tokens[at].symbol != Symbol::Stray;
    let ends: Vec<_> = (1..tokens.len()).filter(is_end).collect();
    let size = tokens.len().isqrt();
    let expected = if tokens.len().is_multiple_of(*ends.first()?) { ends[0] } else { size };
    let odd = ends.iter().position(|end| end % expected != 0 && end % size != 0)?;
    let start = if odd == 0 { 0 } else { ends[odd - 1] };
    Some(RawProblem::new(tokens[start].offset, Fault::Width, ends[odd] - start, expected))
}

/// The length of the longest word of cells, or 0 if none is as long as a 4×4.
pub fn longest_word(line: Substring) -> usize {
    let Some(longest) = cell_words(line).map(|word| word.len()).max() else { return 0 };
    // It may be two rows that have run together, in a puzzle whose rows are separated.
    let cells = line.len() - line.matches(any_of(LINK_SEPARATORS)).count();
    let is_part = !is_puzzle_length(longest) && longest * 2 <= cells && is_puzzle_length(cells);
    if is_part && !line.contains(|it: char| it.is_ascii_lowercase()) { 0 } else { longest }
}

/// A row for each word of a line that may be a puzzle. `longest` is from [`longest_word`].
pub fn rows(line: Substring<'_>, longest: usize) -> impl Iterator<Item = Row<'_>> {
    let line_len = line.trim(SPACES).len();
    // Much shorter words are ids and ratings, unless dots give them away.
    let is_long = move |word: &Substring| word.len() * 2 >= longest || word.contains("..");
    cell_words(line).filter(is_long).map(move |word| {
        // A lone dot that is one cell too many ends a sentence.
        let cells = word.until(".");
        let has_full_stop = cells.len() + 1 == word.len() && is_puzzle_length(cells.len());
        let word = if has_full_stop { cells } else { word };
        let mut row = Row::new(word, word.len() < line_len);
        match is_slashed_rows(&word) {
            true => word.split("/").for_each(|cells| row.push_characters(cells)),
            false => row.push_characters(word),
        }
        row
    })
}

/// The words of a line that are made of cells, and are at least as long as a 4×4.
fn cell_words(line: Substring<'_>) -> impl Iterator<Item = Substring<'_>> {
    let mut rest = line.trim(SPACES);
    let line_len = rest.len();
    let in_link = line_len >= MIN_CELLS && unsupported::link(line).is_some();
    let separators = if in_link { LINK_SEPARATORS } else { SEPARATORS };
    let mut follows_slash = false;
    std::iter::from_fn(move || {
        while rest.len() >= MIN_CELLS {
            // Only from the start of a field, so that a long run of slashes is scanned once.
            let field = if follows_slash { rest.take(0) } else { rest.until(&separators[1..]) };
            let is_slashed = field.len() < line_len && is_slashed_rows(&field);
            let word = match is_slashed {
                true => field,
                false => first_word(rest, separators, line_len, in_link),
            };
            follows_slash = rest.skip(word.len()).starts_with('/');
            rest = rest.skip(word.len() + 1);
            if is_slashed || (word.len() >= MIN_CELLS && is_cells(&word, in_link)) {
                return Some(word);
            }
        }
        None
    })
}

/// The text up to the first separator. But a separator between two pieces that make just one puzzle
/// is a typo, and stays in the word for the error to name.
fn first_word<'a>(
    text: Substring<'a>,
    separators: &str,
    line_len: usize,
    in_link: bool,
) -> Substring<'a> {
    let word = text.until(separators);
    let next = text.skip(word.len() + 1).until(separators);
    let joined = word.len() + 1 + next.len();
    let is_unusual = !in_link && text.skip(word.len()).starts_with(any_of("/\\()<>&!"));
    let is_typo = (is_unusual || joined == line_len)
        && (MIN_CELLS + 2..=text.len()).contains(&joined)
        && (is_puzzle_length(joined) || is_unusual && is_puzzle_length(joined - 1))
        && (joined == 81 || !is_puzzle_length(word.len()) && !is_puzzle_length(next.len()))
        && is_cells(&text[..joined], false);
    if is_typo { text.take(joined) } else { word }
}

/// Whether a word is a puzzle's rows joined by slashes, as in `2.43/3412/.3../.234`. It may be two
/// cells or a slash off, so that a typo is reported.
fn is_slashed_rows(word: &str) -> bool {
    let rows = || word.split('/');
    let fits = |&size: &usize| {
        rows().map(str::len).sum::<usize>().abs_diff(size * size) <= 2
            && rows().count().abs_diff(size) <= 1
            && rows().filter(|row| row.len() == size).count() + 2 >= size
    };
    word.len() >= MIN_CELLS
        && word.contains('/')
        && Shape::SIZES.iter().any(fits)
        && rows().filter(|row| is_prose(row)).count() < 2
}

fn is_cells(word: &str, in_link: bool) -> bool {
    let is_float = matches!(word.as_bytes(), [.., b'e' | b'E', b'+', b'0', _]);
    let letters = word.len() - word.matches(any_of(".0123456789-*_xX?")).count();
    // From a short id to SHA-512, leaving out what may be a 9×9.
    let is_hash = letters > 2
        && matches!(word.len(), 20..=78 | 128)
        && word.chars().all(|it| it.is_ascii_hexdigit() || it == '-')
        && word.contains(any_of("123456789"));
    // In a link, letters that cannot be the digits of a large board are a packed puzzle.
    let is_packed = in_link && letters > 1 && !matches!(word.len(), 144 | 256);
    let is_text = letters > 0 && (is_hash || is_packed || is_prose(word));
    !is_text && !is_float && !word.chars().all(any_of("-*_+#~"))
}

//! Each way to write a puzzle, with random puzzles of every shape.

mod common;

use common::{random_puzzle, shapes};
use sudoku_stepper::{Puzzle, decode, parse};

type Rows = Vec<Vec<String>>;

fn spelt(puzzle: &Puzzle, spell: impl Fn(u8) -> String) -> Rows {
    let rows = puzzle.cells().chunks(puzzle.shape().size());
    rows.map(|row| row.iter().map(|&digit| spell(digit)).collect()).collect()
}

fn symbols(puzzle: &Puzzle, alphabet: &str, blank: &str) -> Rows {
    spelt(puzzle, |digit| match usize::from(digit) {
        0 => blank.into(),
        digit => alphabet[digit - 1..digit].into(),
    })
}

fn chars(puzzle: &Puzzle, blank: &str) -> Rows {
    symbols(puzzle, "123456789ABCDEFG", blank)
}

fn numbers(puzzle: &Puzzle, blank: &str) -> Rows {
    spelt(puzzle, |digit| if digit == 0 { blank.into() } else { digit.to_string() })
}

fn padded(rows: Rows, width: usize) -> Rows {
    rows.iter().map(|row| row.iter().map(|cell| format!("{cell:>width$}")).collect()).collect()
}

/// Fills the `@` of `row` with each row's cells and its `%` with the row's number.
fn lay(rows: &Rows, between_cells: &str, row: &str, between_rows: &str) -> String {
    let lines = rows.iter().zip(1..).map(|(cells, number)| {
        row.replace('%', &format!("{number}")).replace('@', &cells.join(between_cells))
    });
    lines.collect::<Vec<_>>().join(between_rows)
}

fn plain(rows: &Rows, between_cells: &str) -> String {
    lay(rows, between_cells, "@", "\n")
}

fn header(puzzle: &Puzzle, name: impl Fn(u8) -> String, between: &str) -> String {
    (1..=puzzle.shape().size() as u8).map(name).collect::<Vec<_>>().join(between)
}

/// Rows in boxes, with a rule of `stroke` and `joint` between bands, or else an empty line.
fn boxed(puzzle: &Puzzle, rows: &Rows, [cell, left, bar, right]: [&str; 4], rule: &str) -> String {
    let shape = puzzle.shape();
    let line = |row: &Vec<String>| {
        let boxes: Vec<_> = row.chunks(shape.box_cols()).map(|cells| cells.join(cell)).collect();
        format!("{left}{}{right}\n", boxes.join(bar))
    };
    let under = |c| rule.chars().nth(usize::from("|│!".contains(c)));
    let rule = line(&rows[0]).trim_end_matches('\n').chars().filter_map(under).collect::<String>();
    let bands = rows.chunks(shape.box_rows()).map(|band| band.iter().map(line).collect());
    let inside = bands.collect::<Vec<String>>().join(&format!("{rule}\n"));
    if left.trim().is_empty() { inside } else { format!("{rule}\n{inside}{rule}\n") }
}

fn puzzles() -> Vec<(Puzzle, Puzzle)> {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut pairs = Vec::new();
    for shape in shapes().into_iter().cycle().take(9 * 12) {
        let solution = std::iter::repeat_with(|| random_puzzle(&mut rng, shape, 0)).next().unwrap();
        let (size, share) = (shape.size(), rng.u8(30..70));
        let mut cells = solution.cells().to_vec();
        cells.iter_mut().filter(|_| rng.u8(..100) < share).for_each(|cell| *cell = 0);
        // Keeping the first and the last digit settles the alphabet.
        for digit in [1, size as u8] {
            let at = solution.cells().iter().rposition(|&cell| cell == digit).unwrap();
            cells[at] = digit;
        }
        (cells[0], cells[1]) = (0, 0);
        if rng.bool() {
            let row = rng.usize(..size - 1);
            cells[row * size..][..size].fill(0);
        }
        pairs.push((Puzzle::new(shape, cells).unwrap(), solution));
    }
    pairs
}

/// Each text must give the puzzle's cells: alone, under titles, and twice in one file.
fn check(shows_shape: bool, forms: impl Fn(&Puzzle, &Puzzle) -> Vec<String>) {
    let mut failures = Vec::new();
    for (puzzle, solution) in puzzles() {
        for (form, text) in forms(&puzzle, &solution).into_iter().enumerate() {
            let settings = [
                (text.clone(), 1),
                (format!("Puzzle 12 (hard)\n2024-03-17\n{text}\nRating: 7.25\n"), 1),
                (format!("\u{feff}\n7\n{text}\n\n\n").replace('\n', "\r\n"), 1),
                (format!("{text}\n\n{text}").replace('\n', "\r"), 2),
                (format!("Grid 01\n{text}\nGrid 02\n{text}"), 2),
            ];
            for (text, count) in settings {
                let read = parse(&text);
                let is_it = |read: &Puzzle| {
                    read.cells() == puzzle.cells() && (!shows_shape || *read == puzzle)
                };
                if !read.as_ref().is_ok_and(|read| read.len() == count && read.iter().all(is_it))
                    && failures.iter().all(|(known, _)| *known != form)
                {
                    let read = read.map(|all| {
                        all.iter().map(|p| format!("{p} {}", p.shape())).collect::<Vec<_>>()
                    });
                    failures.push((form, format!("{}\n{read:?}\n", text.replace('\r', "\n"))));
                }
            }
        }
    }
    failures.iter().for_each(|(form, failure)| println!("Form {form}:\n{failure}"));
    assert_eq!(failures.len(), 0);
}

#[test]
fn sample_files() {
    let puzzle =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/forms/made"));
    let paths: Vec<_> = files.unwrap().map(|file| file.unwrap().path()).collect();
    assert!(paths.len() > 20);
    for path in paths {
        let read = decode(&std::fs::read(&path).unwrap()).and_then(|text| text.parse::<Puzzle>());
        assert_eq!(read, Ok(common::line(puzzle)), "{path:?}");
    }
}

#[test]
fn one_line() {
    check(false, |p, solution| {
        let line = |blank| lay(&chars(p, blank), "", "@", "");
        let zeros = line("0");
        let mut forms = Vec::from(["0", ".", "_", "*", "-", "x", "X", "?", "·"].map(line));
        forms.extend([
            format!("{p} # rated 7.2, by Ann"),
            format!("17,{zeros},{solution},25,2.4"),
            format!("solution,puzzle\n{solution},{zeros}"),
            format!("00015097c6c3 {zeros}  7.2"),
            format!("#3: \"{p}\""),
            format!("{p}:1:{solution}"),
            format!("{p}\n{solution}"),
            format!("d41d8cd98f00b204e9800998ecf8427e\t{p}\t2024-03-17T10:00:00Z"),
            format!("<game data='{zeros}' created=\"1253100000000\"/>"),
            format!(
                "{{\"id\": \"123e4567-e89b-12d3-a456-426614174000\", \"puzzle\": \"{zeros}\"}}"
            ),
            format!("{{\n \"solution\": \"{solution}\",\n \"puzzle\": \"{p}\"\n}}"),
            format!("solve(“{p}”);"),
            format!("https://example.org/sudoku.htm?bd={zeros}&n=20240317"),
            format!("See https://example.org/play#{p} for more"),
            lay(&chars(p, "."), "", "@", " "),
            lay(&chars(p, "0"), "", "@", "/"),
            lay(&chars(p, "."), "", "@", "\\n"),
            lay(&numbers(p, "0"), ",", "@", ","),
            lay(&numbers(p, ""), ",", "@", ","),
            lay(&numbers(p, "."), " ", "@", " "),
            lay(&numbers(p, "0"), " ", "@", "; "),
        ]);
        forms
    });
}

#[test]
fn rows() {
    check(false, |p, solution| {
        let dots = chars(p, ".");
        let mut forms = Vec::new();
        for blank in ["0", ".", "_", "*", "-", "x", "?", "–", "□"] {
            forms.extend([plain(&chars(p, blank), ""), plain(&chars(p, blank), " ")]);
        }
        let full_width =
            |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c > ' ').unwrap_or(c);
        forms.extend([
            lay(&dots, "", "      @  ", "\n"),
            lay(&dots, " ", "\t\t\t@", "\n"),
            lay(&dots, "", "@", "\n\n"),
            lay(&dots, " ", "% | @", "\n"),
            lay(&dots, "", "Row %: @", "\n"),
            lay(&dots, "", "% @", "\n"),
            lay(&dots, " ", "r% @  # row %", "\n"),
            lay(&dots, "", "<row>@</row>", "\n"),
            lay(&dots, "", "> @", "\n"),
            format!("```\n{}\n```", plain(&dots, " ")),
            format!("  {}\n{}", header(p, |n| n.to_string(), " "), lay(&dots, " ", "% @", "\n")),
            format!("{}\n{}", header(p, |n| char::from(64 + n).into(), " "), plain(&dots, " ")),
            format!("{}\n\n{}", plain(&dots, " "), plain(&chars(solution, ""), " ")),
            plain(&dots, "\u{a0}"),
            plain(&dots, "\u{200b}").replace("...", "…"),
            plain(&chars(p, "0"), "").chars().map(full_width).collect(),
            plain(&dots, "").replace("...", "…"),
            plain(&padded(numbers(p, "."), 3), ""),
            plain(&numbers(p, "-1"), " "),
            plain(&spelt(p, |digit| format!("{digit}.0")), " "),
            plain(&spelt(p, |digit| format!("{:.18e}", f64::from(digit)).replace('e', "e+0")), " "),
            plain(&symbols(p, "ABCDEFGHIJKLMNOP", "."), ""),
            plain(&symbols(p, "abcdefghijklmnop", "-"), " "),
            lay(&symbols(p, "ABCDEFGHIJKLMNOP", "."), "", "@", ""),
        ]);
        if p.shape().size() > 9 {
            let hex = |puzzle| symbols(puzzle, "0123456789abcdef", ".");
            forms.push(format!("{}\n\n{}", plain(&hex(p), ""), plain(&hex(solution), "")));
            forms.push(lay(&hex(p), "", "@", ""));
            forms.push(plain(&spelt(p, |digit| format!("{digit:02}")), " "));
            forms.push(plain(&spelt(p, |digit| (i16::from(digit) - 1).to_string()), " "));
        }
        forms
    });
}

#[test]
fn frames_show_the_way_boxes_lie() {
    check(true, |p, solution| {
        let (dots, spaces) = (chars(p, "."), chars(p, " "));
        let mut forms = vec![
            boxed(p, &dots, [" ", "| ", " | ", " |"], "-+"),
            boxed(p, &dots, [" ", "│ ", " │ ", " │"], "─┼"),
            boxed(p, &dots, [" ", " ", " | ", ""], "-|"),
            boxed(p, &dots, ["", "", "|", ""], "--"),
            boxed(p, &dots, ["", "", "!", ""], "-!"),
            boxed(p, &dots, ["", "", " ", ""], ""),
            boxed(p, &dots, [" ", "", "  ", ""], ""),
            boxed(p, &dots, [" │ ", "║ ", " ║ ", " ║"], "═╪"),
            boxed(p, &chars(p, "-"), [" ", "| ", " | ", " |"], "-+"),
            boxed(p, &chars(p, "*"), [" ", "| ", " | ", " |"], "**"),
            boxed(p, &numbers(p, "0"), [",", "", ", ", ""], ""),
            boxed(p, &padded(numbers(p, "."), 2), [" ", "| ", " | ", " |"], "-+"),
            boxed(p, &spaces, [" ", "| ", " | ", " |"], "-+"),
            boxed(p, &spaces, [" ", "|", "|", "|"], "--"),
            boxed(p, &spaces, ["", "|", "|", "|"], "-+"),
            boxed(p, &spaces, [" ", "", " | ", ""], "-+"),
            boxed(p, &spaces, [" | ", "|| ", " || ", " ||"], "=+"),
            boxed(p, &spaces, [" │ ", "║ ", " ║ ", " ║"], "═╪"),
            boxed(p, &padded(numbers(p, ""), 2), [" ", "| ", " | ", " |"], "-+"),
        ];
        if p.shape().size() <= 9 {
            let mut pencil = chars(p, "");
            for (cell, &digit) in pencil.iter_mut().flatten().zip(solution.cells()) {
                if cell.is_empty() {
                    *cell = ["123", "24", "1234", "13"][usize::from(digit) % 4].into();
                }
            }
            forms.push(boxed(p, &padded(pencil, 4), [" ", "| ", " | ", " |"], "-."));
        }
        forms
    });
}

#[test]
fn sheets() {
    check(false, |p, _| {
        let (empty, size) = (numbers(p, ""), p.shape().size());
        let numbered = |between| header(p, |n| n.to_string(), between);
        let lettered = |between| header(p, |n| char::from(64 + n).into(), between);
        let markdown = lay(&empty, " | ", "| @ |", "\n");
        let rule = format!("|{}", "---|".repeat(size));
        vec![
            plain(&empty, ","),
            plain(&empty, "\t"),
            plain(&empty, ";"),
            plain(&numbers(p, " "), ", "),
            lay(&empty, "\",\"", "\"@\"", "\n"),
            lay(&numbers(p, "0"), ",", "@,", "\n"),
            lay(&numbers(p, "0"), ",", ",@,,", "\n"),
            lay(&empty, "\t", "Row %\t@", "\n"),
            format!("sep=;\n{}", plain(&empty, ";")),
            format!("My sudoku{}\n{}", ",".repeat(size - 1), plain(&empty, ",")),
            format!("{}\n{}", lettered("\t"), plain(&empty, "\t")),
            format!("{}\n{}", header(p, |n| format!("col{n}"), ","), plain(&empty, ",")),
            format!("{}\n{}", header(p, |n| format!("c{n}"), ","), plain(&empty, ",")),
            format!("{}\n{}", header(p, |n| (n - 1).to_string(), ","), plain(&empty, ",")),
            format!(",{}\n{}", numbered(","), lay(&empty, ",", "%,@", "\n")),
            format!(
                "Title{0}\n{0}\n,{1}\n{2}",
                ",".repeat(size),
                numbered(","),
                lay(&empty, ",", "%,@", "\n")
            ),
            format!("row;{}\n{}", lettered(";"), lay(&empty, ";", "%;@", "\n")),
            format!("{0}\n{1}\n{0}", ",".repeat(size - 1), plain(&numbers(p, "0"), ",")),
            plain(&spelt(p, |n| if n == 0 { String::new() } else { format!("{n}.0") }), ","),
            format!("| {} |\n{rule}\n{markdown}", lettered(" | ")),
            format!("|{}\n{rule}\n{markdown}", "   |".repeat(size)),
            markdown.replacen('\n', &format!("\n|{}\n", ":-:|".repeat(size)), 1),
            format!(
                "| |{}|\n{rule}---|\n{}",
                numbered("|"),
                lay(&empty, " | ", "| **%** | @ |", "\n")
            ),
        ]
    });
}

#[test]
fn code() {
    check(false, |p, solution| {
        let (zeros, dots) = (numbers(p, "0"), chars(p, "."));
        let json = |puzzle| format!("[{}]", lay(&numbers(puzzle, "null"), ",", "[@]", ","));
        let pretty = |text: String| format!("{:#}", text.parse::<serde_json::Value>().unwrap());
        let object = format!(r#"{{"id":7,"puzzle":{},"solution":{}}}"#, json(p), json(solution));
        vec![
            format!("int grid[9][9] = {{\n{}\n}};", lay(&zeros, ", ", "  {@}", ",\n")),
            format!("board = [\n{}\n]", lay(&numbers(p, "None"), ", ", "  [@],  # row %", "\n")),
            format!("let g = vec![{}];", lay(&zeros, ", ", "vec![@]", ", ")),
            format!("({})", lay(&numbers(p, "-1"), ", ", "(@,)", ",\n")),
            lay(&zeros, ",", "board[%] = new int[]{@};", "\n"),
            format!("[{}]", lay(&spelt(p, |n| format!("{n:2}.")), " ", "[@]", "\n ")),
            format!("array([{}], dtype=int32)", lay(&zeros, ", ", "[@]", ",\n")),
            format!("A = [{}];", lay(&zeros, " ", "@", ";\n")),
            format!("A = [{}]", lay(&zeros, " ", "@", "\n")),
            format!("m <- matrix(c({}), byrow = TRUE)", lay(&numbers(p, "NA"), ", ", "@", ",\n")),
            format!("int g[81] = {{\n{}\n}};", lay(&zeros, ", ", "@, // row %", "\n")),
            format!("[{}]", lay(&dots, "’, ‘", "[‘@’]", ",\n")),
            format!("[{}]", lay(&numbers(p, ""), "\",\"", "[\"@\"]", ",")),
            format!("[{}]", lay(&chars(p, " "), "','", "['@']", ",")),
            format!("[{}]", lay(&chars(p, "0"), "", "\"@\"", ", ")),
            format!("[\n{}]", lay(&dots, " ", "  '@',", "\n")),
            format!("String s = {};", lay(&dots, "", "\"@\\n\"", " +\n  ")),
            format!("solve(\"\"\"\n{}\n\"\"\")", plain(&dots, " ")),
            format!(r#"{{"solution":{},"value":{}}}"#, json(solution), json(p)),
            pretty(object.replace("\"puzzle\"", "\"value\"")),
            pretty(object.clone()),
            object,
        ]
    });
}

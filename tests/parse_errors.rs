//! Bad input is named, open questions are offered, and no input panics.

use sudoku_stepper::{
    Alphabet, MAX_INPUT_BYTES, Problem, Puzzle, ReadOptions, decode, parse, read,
};

const LINE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

fn rows() -> String {
    (0..9).map(|row| format!("{}\n", &LINE[row * 9..][..9])).collect()
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases = [
        (LINE[..80].into(), "Line 1, column 1: Found 80 cells; expected 81"),
        (LINE.replacen('3', "§", 1), "Line 1, column 12: Found \"§\"; expected 1-9"),
        (LINE.replacen('3', "/", 1), "Line 1, column 12: Found \"/\""),
        (LINE.replacen('3', "3z", 1), "Line 1, column 13: Found \"z\""),
        (rows().replacen("36", "3", 1), "Line 2, column 1: Found a row of 8 cells; expected 9"),
        (rows().replacen('5', "o", 1), "Line 4, column 2: Found \"o\""),
        ("1,2,,\n,(,,2\n2,,4,\n,3,,1".into(), "Line 2, column 2: Found \"(\""),
        (rows()[..80].into(), "Line 1, column 1: Found 8 rows of 9 cells; expected 9 rows"),
        ("12343412432125..".into(), "Line 1, column 14: Found \"5\"; expected 1-4"),
        (
            "https://sudokupad.app/sclN4IgzglgXgpiBcBOANCALhNAbO8QGEQ".into(),
            "link to sudokupad.app",
        ),
        ("hello there".into(), "Found no puzzle"),
        (String::new(), "Found no puzzle"),
        (format!("{LINE}\n{LINE}"), "holds 2 puzzles"),
        (".".repeat(MAX_INPUT_BYTES + 1), "the limit is 16 MB"),
    ];
    for (text, expected) in cases {
        let message = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(message.contains(expected), "{message} lacks {expected}");
    }
}

#[test]
fn bad_lines_among_good_ones_are_all_counted() {
    let text = format!("{LINE}\n{}\n", &LINE[1..]).repeat(150);
    let reading = read(&text, &ReadOptions::default()).unwrap();
    assert_eq!((reading.entries.len(), reading.entries[149].line), (150, 299));
    assert_eq!((reading.problems.len(), reading.problem_count), (100, 150));
    assert_eq!(parse(&text), Err(reading.problems[0].clone().into()));
}

/// How many puzzles are read, and the lines of the problems.
fn outcome(text: &str) -> (usize, Vec<u32>) {
    let reading = read(text, &ReadOptions::default()).expect(text);
    let line = |problem: &Problem| problem.place.expect("it has a line").0;
    (reading.entries.len(), reading.problems.iter().map(line).collect())
}

#[test]
fn a_record_without_its_puzzle_is_a_problem() {
    let other: String = SOLUTION.chars().rev().collect();
    let forms = ["P,S", "S,P", "7;P;S;2.5", "P\tS", r#"{"puzzle":"P","solution":"S"}"#];
    for form in forms {
        let good = form.replace('P', LINE).replace('S', SOLUTION);
        let bad = form.replace('P', "").replace('S', &other);
        assert_eq!(outcome(&format!("{good}\n{good}")), (2, vec![]), "{form}");
        assert_eq!(outcome(&format!("{good}\n{bad}\n{good}\n{bad}")), (2, vec![2, 4]), "{form}");
        if form != "S,P" {
            assert_eq!(outcome(&format!("quiz,solution\n{bad}\n{good}")), (1, vec![2]), "{form}");
        }
    }
    let mangled = format!("puzzle,solution\n8.0E+80,{other}\n{LINE},{SOLUTION}");
    assert_eq!(outcome(&mangled), (1, vec![2]));
    let message = parse(&format!(",{SOLUTION}")).unwrap_err().to_string();
    assert!(message.starts_with("Line 1, column 2: Found a solution alone"), "{message}");
    for form in ["@", "Solution: @", "id,grid\n1,@", "@,,", "\t@", "@,@"] {
        assert_eq!(outcome(&form.replace('@', SOLUTION)), (1, vec![]), "{form}");
    }
}

#[test]
fn a_line_cut_short_in_a_list_is_a_problem() {
    for line in ["5.3.7.1.9.2.4.6", "530170910204060", "...............", "000000000000000"] {
        for cut in (1..=line.len()).map(|length| &line[..length]) {
            assert_eq!(outcome(&format!("{LINE}\n{cut}\n{LINE}")), (2, vec![2]), "{cut}");
            assert_eq!(outcome(&format!("3\n{LINE}\n{LINE}\n{cut}")), (2, vec![4]), "{cut}");
        }
    }
}

#[test]
fn a_grid_cut_down_to_one_row_is_a_problem() {
    assert_eq!(outcome(&format!("Grid 01\n{}Grid 02\n007010490", rows())), (1, vec![12]));
}

#[test]
fn titles_in_a_list_are_no_problem() {
    for form in [
        "1.\n@\n2.\n@",
        "20240105\n@\n20240106\n@",
        "@\n-----\n@\nend",
        "@\nSet 1024\n@",
        "\"@\",\n\"id\": 1000,\n\"@\"",
        "@\n@\nN = 9",
    ] {
        assert_eq!(outcome(&form.replace('@', LINE)), (2, vec![]), "{form}");
    }
}

#[test]
fn text_around_a_puzzle_is_not_taken_for_cells() {
    let each_row = |start: &str| rows().lines().map(|row| format!("{start}{row}\n")).collect();
    let zeros = LINE.replace('.', "0");
    let quoted: String = each_row("> ");
    for text in [
        each_row("  - "),
        format!("{}> ---+---+---\n{}", &quoted[..36], &quoted[36..]),
        format!("[code]{}[/code]", rows().trim_end()),
        format!("The puzzle is {zeros}."),
        format!("Try https://example.org/?p={zeros}."),
    ] {
        assert_eq!(text.parse::<Puzzle>().expect(&text).to_string(), LINE);
    }
}

#[test]
fn other_readings_are_offered_and_can_be_chosen() {
    let open = ReadOptions::default();
    let lines = "12343412432121..\n".repeat(16);
    let reading = read(&lines, &open).unwrap();
    assert_eq!((reading.entries.len(), reading.other_sizes), (16, vec![16]));
    assert_eq!(read(&lines, &ReadOptions { size: Some(16), ..open }).unwrap().entries.len(), 1);

    let no_g = format!("1A{}", ".".repeat(254));
    assert_eq!(read(&no_g, &open).unwrap().other_alphabets, [Alphabet::FromZero]);
    let hex = read(&no_g, &ReadOptions { alphabet: Some(Alphabet::FromZero), ..open }).unwrap();
    assert_eq!(hex.entries[0].puzzle.cells()[..2], [2, 11]);

    let (six, tall) = (format!("1{}", ".".repeat(35)), "3x2".parse().unwrap());
    assert_eq!(read(&six, &open).unwrap().other_shapes, [tall]);
    let turned = read(&six, &ReadOptions { shape: Some(tall), ..open }).unwrap();
    assert_eq!(turned.entries[0].puzzle.shape(), tall);
}

fn parse_file(bytes: &[u8]) -> Result<String, String> {
    let puzzle = decode(bytes).and_then(|text| text.parse::<Puzzle>());
    puzzle.map(|puzzle| puzzle.to_string()).map_err(|error| error.to_string())
}

#[test]
fn files_from_notepad_and_excel_are_read() {
    let text = format!("\u{feff}Difícil\r\n{}", rows().replace('.', "·"));
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()] {
        assert_eq!(parse_file(&bytes), Ok(LINE.into()));
    }
}

#[test]
fn a_title_that_cannot_be_decoded_does_not_spoil_the_puzzle() {
    // Spanish in Windows-1252, and nine letters of Russian in Windows-1251.
    for title in [&b"Dif\xedcil n\xba 3"[..], b"\xf1\xeb\xee\xe6\xed\xe5\xe9\xf8\xe8"] {
        for puzzle in [LINE, &rows()] {
            assert_eq!(parse_file(&[title, b"\n", puzzle.as_bytes()].concat()), Ok(LINE.into()));
        }
    }
}

#[test]
fn a_file_that_is_not_text_is_refused_as_such() {
    let windows_1252_dots = rows().bytes().map(|it| if it == b'.' { 0xb7 } else { it }).collect();
    let picture = [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n", LINE.as_bytes()].concat();
    for bytes in [windows_1252_dots, picture] {
        let message = parse_file(&bytes).unwrap_err();
        assert!(message.starts_with("This file is not UTF-8 or UTF-16 text"), "{message}");
    }
}

#[test]
fn damaged_samples_never_panic() {
    let mut rng = fastrand::Rng::with_seed(5);
    let noise = b"0123456789.,;|!-+*_ \t\n\n[]\"#=xAG\xb7";
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/forms/made")).unwrap()
    {
        let sample = std::fs::read(file.unwrap().path()).unwrap();
        for _ in 0..1000 {
            let mut bytes = sample.clone();
            for _ in 0..rng.usize(1..6) {
                let at = rng.usize(..bytes.len());
                let end = bytes.len().min(at + rng.usize(..8));
                bytes.splice(at..end, vec![noise[rng.usize(..noise.len())]; rng.usize(..4)]);
            }
            if let Err(error) = parse(&decode(&bytes).unwrap()) {
                let message = error.to_string();
                assert!(message.starts_with("Line ") || message.contains("UTF-8"), "{message}");
            }
        }
    }
}

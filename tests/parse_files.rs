//! Boards inside whole programs and pages, and refusals that name their cause.

use sudoku_stepper::{Error, Fault, Order, Problem, Puzzle, ReadOptions, Reading, parse, read};

const LINE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const SHEET: &str = ",1,2,3,4\n1,,,4,2\n2,4,2,,1\n3,,4,2,3\n4,,3,1,\n";
const CODE: &str = "def box(i, j):\n    a = (i / 3) * 3\n    b = (j / 3) * 3\n    return a, b\n\n\
    steps = [[0, 1, 0, -1], [1, 0, -1, 0]]\nnames = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n\
    if __name__ == \"__main__\":\n    print(\"+-------+-------+-------+\")\n";

/// The rows of `LINE`. Each fills the `@` of `row`, and each digit the `@` of `given`.
fn rows(row: &str, given: &str, blank: &str, between: &str) -> String {
    let cell = |&byte: &u8| match byte {
        b'.' => blank.into(),
        _ => given.replace('@', &char::from(byte).to_string()),
    };
    let cells = |cells: &[u8]| cells.iter().map(cell).collect::<Vec<_>>().join(between);
    LINE.as_bytes().chunks(9).map(|nine| row.replace('@', &cells(nine))).collect()
}

fn list() -> String {
    format!("board = [\n{}]\n", rows("  [@],\n", "@", "0", ", "))
}

fn look(text: &str) -> Reading {
    read(text, &ReadOptions::default()).expect(text)
}

fn only(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_or_else(|error| panic!("{text}\n{error}")).to_string()
}

fn problem(text: &str) -> Problem {
    let Err(Error::Parse { problem: Some(problem), .. }) = parse(text) else { panic!("{text}") };
    *problem
}

#[test]
fn reported_files() {
    let file = |name: &str| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/forms/reported");
        std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
    };
    let expected: serde_json::Value = file("expected.json").parse().unwrap();
    for (name, case) in expected.as_object().unwrap() {
        match name.as_str() {
            "clue-triples.txt" => assert_eq!(problem(&file(name)).fault, Fault::Clues),
            "opensudoku-saved-game.txt" => assert_eq!(problem(&file(name)).fault, Fault::SavedGame),
            _ => assert_eq!(only(&file(name)), case["want"][0], "{name}"),
        }
    }
}

#[test]
fn a_board_is_found_among_code() {
    let plain = rows("@\n", "@", ".", " ");
    for board in [
        list(),
        format!("solve(\"{LINE}\")"),
        format!("# {LINE}"),
        format!("# {LINE}\n{}", list()),
        rows("// [@],\n", "@", "0", ","),
        rows("% @\n", "@", "0", " "),
        rows("-- @\n", "@", ".", ""),
        format!("/*\n{} */", rows(" * @\n", "@", ".", " ")),
        format!("{{\"task\":\"{}\"}}", rows("@\\n", "@", "", ",")),
        format!("[{}]", rows("[@],\n", "Some(@)", "None", ", ")),
        format!("[{}]", rows("[@],\n", "Given @", "Empty", ", ")),
        format!("{{{}}}", rows("{@},\n", "@", "EMPTY", ", ")),
        format!("[|{}|]", rows("[|@|];\n", "@", "0", "; ")),
        format!("[|{}]", rows("@|", "@", "_", ",")),
        plain.replacen('\n', "  <- a row\n    ^\n", 1),
        plain.replacen('\n', " (done)\n", 1),
        format!("\t\t\t\"\"\"\n{}\t\t\t\"\"\",", plain.replace("3 .\n", "3 .\n\n")),
        format!("{}{}", list(), "static int count;\t\t\t\t// so far\n".repeat(4)),
        format!("auto text = R\"END({plain})END\";"),
        format!(
            "{}\n{}",
            list(),
            "* <0,1> can hold [2 5 8]\n* <0,2> can hold [2 4 5 7]\n".repeat(5)
        ),
        format!("solve(\"{LINE}\")\nprintf \"\\033[38;5;208mpeach\\033[0;00m\";"),
        format!("{}\nboxes = [\n  [1,2,3],\n  [4,5,6],\n  [7,8,9],\n  [1,4,7],\n]", list()),
    ] {
        assert_eq!(only(&format!("{CODE}\n{board}\n\n{CODE}")), LINE, "{board}");
    }
    assert_eq!(problem(CODE).fault, Fault::Nothing);
}

#[test]
fn a_string_of_rows_may_end_beside_more_code() {
    let solved: Vec<_> = (0..9).map(|row| &SOLUTION[row * 9..][..9]).collect();
    let text = format!("(is (= \"{}\" (solve \"{LINE}\")))", solved.join("\n"));
    assert_eq!(parse(&text).unwrap().last().unwrap().to_string(), LINE);
}

#[test]
fn a_list_that_lacks_a_bracket_is_read_by_its_lines() {
    assert_eq!(only(&list().replacen("],", ",", 1)), LINE);
}

#[test]
fn rows_on_one_line_may_lack_a_slash() {
    assert_eq!(only(&rows("@/", "@", "0", "").replacen('/', "", 1)), LINE);
}

#[test]
fn a_bracket_in_a_remark_parts_no_boxes() {
    let half = ["[1,0,0,0,0,0],"; 3].join("\n");
    let puzzle: Puzzle = format!("{half} # a) top\n{half}").parse().unwrap();
    assert_eq!(puzzle.shape().to_string(), "2x3");
}

#[test]
fn cells_may_be_in_a_spreadsheets_scientific_format() {
    assert_eq!(only(&rows("@\n", "@.00E+00", "", ",")), LINE);
    assert_eq!(only(&rows("@\n", "@E+00", "", ";")), LINE);
}

#[test]
fn r_fills_a_matrix_by_column() {
    let cells = rows("@,\n", "@", "0", ",");
    let fill = |form: &str| form.replace('@', cells.trim_end_matches([',', '\n']));
    let turned: String = (0..81).map(|at| &LINE[at % 9 * 9 + at / 9..][..1]).collect();
    for text in [
        fill("matrix(c(@), 9, 9)"),
        fill("matrix(nrow = 9, data = c(@), byrow = F)"),
        fill("print(matrix(c(@), 9))"),
        fill("t <- array(c(@), dim = c(9, 9))"),
        fill("v <- c(@)\nm <- matrix(v, 9)"),
        format!("cbind({})", rows("c(@),\n", "@", "0", ",")),
    ] {
        assert_eq!(only(&text), turned, "{text}");
        let as_written =
            read(&text, &ReadOptions { order: Order::Rows, ..Default::default() }).unwrap();
        assert_eq!(as_written.entries[0].puzzle.to_string(), LINE);
        assert!(as_written.has_other_order);
    }
    for form in [
        "matrix(c(@), 9, 9, TRUE)",
        "matrix(byrow=T, c(@), 9)",
        "t(matrix(c(@), 9))",
        "matrix(c(@), 9, byrow = 1)",
    ] {
        assert_eq!(only(&fill(form)), LINE, "{form}");
        assert!(!look(&fill(form)).has_other_order);
    }
    let bound = rows("c(@),\n", "@", "0", ",");
    assert_eq!(only(&format!("rbind({bound})\nseen <- matrix(0, 9, 9)")), LINE);
}

#[test]
fn slips_are_never_read_in_silence() {
    let cut_in_a_record = |at: usize| format!("7,{}/{},{SOLUTION}", &LINE[..at], &LINE[at + 1..]);
    let texts = (1..80).map(cut_in_a_record).chain([
        format!("530\n{LINE}\n{LINE}"),
        format!("5.3.7\n{LINE}"),
        list().replacen("[8", "[(", 1),
        list().replacen("3, 6", "(, 6", 1),
        rows("@\n", "@", "", ",").replacen('3', "[", 1),
        rows("@\n", "@", "", ",").replacen('8', "#", 1),
        format!("{CODE}{}{}", list(), list().replacen("3, 6", "3", 1)),
        format!("{}# {LINE}", list().replacen("3, 6", "3", 1)),
    ]);
    for text in texts {
        assert!(parse(&text).is_err(), "{text}");
    }
    assert_eq!(parse(&format!("2\n{LINE}\n{LINE}")).unwrap().len(), 2);
}

#[test]
fn a_date_or_a_size_may_head_a_list() {
    for title in ["2024-01-05", "05.01.2024", "9x9", "9 9", "3 3"] {
        assert_eq!(only(&format!("{title}\n{LINE}")), LINE);
        assert_eq!(parse(&format!("{title}\n{LINE}\n{LINE}")).unwrap().len(), 2);
    }
}

#[test]
fn a_refusal_points_at_the_likeliest_board_and_names_the_cause() {
    let broken = format!("{CODE}{}", list().replacen("3, 6", "3", 1));
    for (text, reason, line, found, expected) in [
        (broken, "width", 12, 8, 9),
        ("1....\n.2...\n..3..\n...4.\n....5".into(), "unsupported", 1, 5, 0),
        (rows("@\n", "@", " ", ""), "spaces", 1, 0, 0),
        (rows("@\n", "@", " ", " "), "spaces", 1, 0, 0),
        (rows("@\n", "@", "", ";").replacen('7', "N/A", 1), "symbol", 3, 0, 9),
        ("id,puzzle\n1,8.0E+80".into(), "rounded", 2, 0, 0),
        (format!("530\n{LINE}\n{LINE}"), "count", 1, 0, 2),
        (SHEET.replace(",3,4\n", ",4,4\n"), "labels", 1, 0, 0),
        (SHEET.replace("\n3,", "\n2,"), "labels", 1, 0, 0),
        ("1,2,3,4,5\n3,4,5,1,2\n5,1,,3,4\n2,3,4,5,1\n4,5,1,2,3".into(), "unsupported", 1, 5, 0),
    ] {
        let Problem { fault, place, found: has, expected: wants, .. } = problem(&text);
        assert_eq!((fault.name(), place.unwrap().0, has, wants), (reason, line, found, expected));
    }
    assert_eq!(problem("1,8.0E+80").text, "8.0E+80");
    assert_eq!((Fault::SavedGame.name(), Fault::Binary.name()), ("saved-game", "binary"));
}

/// The first givens of `SOLUTION`, each filling the `R`, `C` and `D` of `form`.
fn clues(count: usize, form: &str) -> Vec<String> {
    let clue = |at: usize| {
        let (row, col) = ((at / 9).to_string(), (at % 9).to_string());
        form.replace('R', &row).replace('C', &col).replace('D', &SOLUTION[at..=at])
    };
    (0..count).map(clue).collect()
}

#[test]
fn a_dictionary_of_clues_is_refused_by_name() {
    let forms = [
        "(R,C): D",
        "(R, C): 'D'",
        "\"R,C\": D",
        "'R-C': \"D\"",
        "\"(R, C)\": D",
        "\"rRcC\": D",
        "'AC': 'D'",
        "[R, C] => D",
        "(R, C) -> D",
        "((R, C), D)",
        "[\"R,C\", D]",
        "grid[R][C] = D",
    ];
    // The digits of 12, 27 and 48 clues are as many as the cells of a board.
    for (form, count) in forms.iter().flat_map(|form| [4, 12, 25, 27, 48, 81].map(|n| (form, n))) {
        let clues = clues(count, form);
        let by_threes: Vec<_> = clues.chunks(3).map(|three| three.join(", ")).collect();
        for (text, line) in [
            (format!("{{{}}}", clues.join(", ")), 1),
            (format!("clues = {{\n    {},\n}}", clues.join(",\n    ")), 2),
            (format!("const given = {{ {} }};", by_threes.join(",  // row 1\r\n")), 1),
            (format!("{CODE}solve({{{}}})", by_threes.join(",\n")), 10),
        ] {
            let Problem { fault, found, place, .. } = problem(&text);
            assert_eq!((fault, found, place.unwrap().0), (Fault::Clues, count, line), "{text}");
        }
    }
}

#[test]
fn a_table_keyed_by_cell_does_not_spoil_the_board_beside_it() {
    let table = format!("box_of = {{{}}}\n", clues(27, "(R, C): D").join(", "));
    assert_eq!(only(&format!("{table}{}", list())), LINE);
    let broken = list().replacen("3, 6", "3", 1);
    assert_eq!(problem(&format!("{table}{broken}")).fault, Fault::Width);
}

#[test]
fn a_bracket_in_a_small_line_is_a_problem_beside_a_puzzle() {
    let (small, six) = ("2.433412.3...234", "..3...4.....2..3.5.....1.6.5.45...1.");
    for text in [
        format!("{small}\n34(.2..4..434.1."),
        format!("{six}\n2.51.41..5323..451.]....5...4.6.231."),
        format!("2.51.41..5323..451../....5...4.6.231.\n{six}"),
    ] {
        let reading = look(&text);
        assert_eq!((reading.entries.len(), reading.problem_count > 0), (1, true), "{text}");
    }
    assert!(parse(&format!("2026-12-25 10:00\n{LINE}")).is_ok(), "a title is no slip");
}

#[test]
fn a_puzzle_that_is_broken_in_two_is_a_problem_beside_a_whole_one() {
    let (strings, small) = (format!("[{}]", rows("\"@\",", "@", ".", "")), "2043341203000234");
    for whole in [&strings, small] {
        for at in (1..whole.len()).filter(|&at| whole.as_bytes()[at] != b'"') {
            let broken = format!("{}\n{}", &whole[..at], &whole[at..]);
            for text in [format!("{whole}\n{broken}"), format!("{broken}\n{whole}")] {
                assert!(parse(&text).ok().is_none_or(|puzzles| puzzles.len() == 2), "{text}");
            }
        }
    }
}

#[test]
fn sheets_with_headers_may_follow_each_other_with_nothing_between() {
    let eight = [
        "1.......", "..2.....", "........", "....3...", ".4......", "......5.", "...6....",
        ".......7",
    ];
    let row = |(at, row): (usize, &&str)| {
        format!("{}{}\n", at + 1, row.replace("", ",")[..16].replace('.', ""))
    };
    let labelled =
        format!(",1,2,3,4,5,6,7,8\n{}", eight.iter().enumerate().map(row).collect::<String>());
    for sheet in [
        SHEET,
        "0,1,2,3\n,,,\n4,2,,\n3,4,,\n,1,,4\n",
        &labelled,
        &format!("Title,,,,,,,,\n,,,,,,,,\n{labelled}"),
    ] {
        assert_eq!(parse(&sheet.repeat(40)).unwrap(), vec![sheet.parse().unwrap(); 40], "{sheet}");
    }
    assert_eq!(only(&labelled), eight.concat());
    assert_eq!(parse(&"1234\n3412\n2143\n4321\n".repeat(5)).unwrap().len(), 5);
}

#[test]
fn a_list_of_strings_that_is_wrapped_inside_one_still_reads() {
    let strings = format!("[{}]", rows("\"@\",", "@", ".", ""));
    assert_eq!(parse(&strings.replace("..85", "..85\n")).unwrap(), parse(LINE).unwrap());
}

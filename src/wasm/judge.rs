//! Recordings of someone else's solver, and the judgement of them.

use super::convert::{to_js, to_puzzle, within};
use super::data::{Bytes, JsPuzzle};
use super::run::{JsQuery, to_query};
use super::survey::Survey;
use crate::{Call, Change, Conflict, Ending, Error, Event, Marks, Puzzle, Source, Stats, Stop};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The state of a recording at one position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Moment {
    #[tsify(type = "Uint8Array")]
    board: Bytes,
    #[tsify(type = "StepEvent | null")]
    event: Option<Event>,
    /// What the event's cell held before.
    replaced: u8,
    /// What the digit just written clashes with.
    conflicts: Vec<Conflict>,
    leftovers: Vec<crate::Cell>,
    marks: Marks,
    stack: Vec<Call>,
    stats: Stats,
    heat: Vec<u32>,
}

#[wasm_bindgen]
pub struct Recording {
    recording: crate::Recording,
    lines: Vec<u32>,
    is_cut: bool,
}

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(size: usize, cells: Vec<u8>, boxes: Option<String>) -> Result<Self, JsValue> {
        let recording = crate::Recording::new(to_puzzle(size, cells, boxes)?);
        Ok(Self { recording, lines: Vec::new(), is_cut: false })
    }

    pub fn limit() -> usize {
        crate::Recording::LIMIT
    }

    /// Reads a log or an answer. `start` is any recording of the puzzle that was chosen.
    pub fn read(text: &str, is_answer: bool, start: Option<Self>) -> Result<Self, JsValue> {
        let read = if is_answer { crate::read_answer } else { crate::read_log };
        let log = read(text, start.as_ref().map(|start| start.recording.puzzle()))?;
        Ok(Self { recording: log.recording, lines: log.lines, is_cut: log.is_cut })
    }

    /// Takes the cell's place in reading order, the digit, and the line of each change.
    pub fn extend(&mut self, cells: &[u8], digits: &[u8], lines: &[u32]) -> Result<(), JsValue> {
        let shape = self.recording.puzzle().shape();
        for ((&index, &digit), &line) in cells.iter().zip(digits).zip(lines) {
            self.recording.push(Change { cell: shape.cell(index.into()), digit })?;
            self.lines.push(line);
        }
        Ok(())
    }

    pub fn survey(&self, survey: &mut Survey, budget_ms: f64) -> bool {
        within(budget_ms, |budget| {
            survey.0.resume(budget, |at, _| Some(self.recording.at(at as usize).stack()))
        })
    }

    pub fn length(&self) -> usize {
        self.recording.length()
    }

    #[wasm_bindgen(js_name = isCut)]
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    pub fn line(&self, position: usize) -> Option<u32> {
        self.lines.get(position.checked_sub(1)?).copied()
    }

    #[wasm_bindgen(unchecked_return_type = "Puzzle")]
    pub fn puzzle(&self) -> Result<JsValue, JsValue> {
        to_js(&JsPuzzle::from(self.recording.puzzle()))
    }

    /// An easy puzzle of the same shape.
    #[wasm_bindgen(js_name = warmUp, unchecked_return_type = "Puzzle")]
    pub fn warm_up(&self) -> Result<JsValue, JsValue> {
        to_js(&JsPuzzle::from(&crate::warm_up(self.recording.puzzle().shape())))
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn at(&self, position: usize) -> Result<JsValue, JsValue> {
        let moment = self.recording.at(position);
        let (board, event) = (moment.board(), self.recording.event(position));
        let conflicts = match event {
            Some(Event::Lock { row, col, digit, .. }) => {
                moment.conflicts(crate::Cell { row, col }, digit)
            }
            _ => Vec::new(),
        };
        to_js(&Moment {
            marks: crate::mark_answer(self.recording.puzzle(), &board),
            board: Bytes(board.cells().to_vec()),
            event,
            replaced: self.recording.replaced(position),
            conflicts,
            leftovers: moment.leftovers(),
            stack: moment.stack(),
            stats: moment.stats(),
            heat: moment.heat().to_vec(),
        })
    }

    #[wasm_bindgen(js_name = leastDepth)]
    pub fn least_depth(&self, from: usize, to: usize) -> usize {
        self.recording.least_depth(from, to)
    }

    pub fn locate(
        &self,
        queries: Vec<JsQuery>,
        from: usize,
        to: usize,
    ) -> Result<Option<usize>, JsValue> {
        let queries = queries.iter().map(to_query).collect::<Result<Vec<_>, _>>()?;
        Ok(self.recording.locate(&queries, from, to))
    }
}

#[wasm_bindgen(js_name = Ending)]
pub struct JsEnding(Ending);

#[wasm_bindgen(js_class = Ending)]
impl JsEnding {
    /// `boards` are those of [`Ending::boards`], one after another.
    #[wasm_bindgen(constructor)]
    pub fn new(
        stop: &str,
        boards: &[u8],
        cell_count: usize,
        output: String,
        claim: Option<bool>,
        counts: bool,
        is_cut: bool,
    ) -> Result<Self, JsValue> {
        let stop = match stop {
            "finished" => Stop::Finished,
            "error" => Stop::Error,
            "refused" => Stop::Refused,
            "busy" => Stop::Busy,
            "idle" => Stop::Idle,
            _ => return Err(Error::Option(format!("A run can't end in \"{stop}\".")).into()),
        };
        let boards = boards.chunks_exact(cell_count.max(1)).map(<[u8]>::to_vec).collect();
        Ok(Self(Ending { stop, boards, output, claim, counts, is_cut }))
    }
}

#[wasm_bindgen]
pub struct Examination(crate::Examination);

#[wasm_bindgen]
impl Examination {
    /// `own` is any recording of a script's own board.
    #[wasm_bindgen(constructor)]
    pub fn new(run: &Recording, ending: JsEnding, is_log: bool, own: Option<Recording>) -> Self {
        let own: Option<Puzzle> = own.map(|own| own.recording.puzzle().clone());
        let source =
            if is_log { Source::Log } else { own.map_or(Source::Function, Source::Script) };
        Self(crate::Examination::new(source, &run.recording, &ending.0))
    }

    #[wasm_bindgen(js_name = nextPuzzle, unchecked_return_type = "Puzzle | null")]
    pub fn next_puzzle(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.next_puzzle().as_ref().map(JsPuzzle::from))
    }

    #[wasm_bindgen(js_name = isShrinking)]
    pub fn is_shrinking(&self) -> bool {
        self.0.is_shrinking()
    }

    pub fn add(&mut self, run: &Recording, ending: JsEnding) {
        self.0.add(&run.recording, &ending.0);
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn outcome(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.outcome())
    }

    #[wasm_bindgen(unchecked_return_type = "[tried: number, solved: number]")]
    pub fn tally(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.tally())
    }

    #[wasm_bindgen(unchecked_return_type = "Judged[]")]
    pub fn findings(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.findings())
    }
}

//! Recordings of someone else's solver, and the judgement of them.

use super::convert::{to_js, to_puzzle, to_shape, within};
use super::data::{Bytes, JsPuzzle};
use super::repair::Goal;
use super::run::{JsQuery, to_query};
use super::survey::Survey;
use crate::{Call, Change, Conflict, Event, Log, Marks, Puzzle, Shape, Stage, Stated, Stats, Way};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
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
pub struct Recording(pub(super) Log);

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(size: usize, cells: Vec<u8>, boxes: Option<String>) -> Result<Self, JsValue> {
        Ok(Self(Log::new(to_puzzle(size, cells, boxes)?)))
    }

    pub fn limit() -> usize {
        crate::Recording::LIMIT
    }

    /// For a board of this one's shape.
    #[wasm_bindgen(js_name = trialPuzzles, unchecked_return_type = "[Puzzle, Puzzle | null][]")]
    pub fn trial_puzzles(&self) -> Result<JsValue, JsValue> {
        let all = crate::trial_puzzles(self.0.recording.puzzle().shape());
        let pairs = all.iter().map(|(one, earlier)| (one.into(), earlier.as_ref().map(Into::into)));
        to_js(&pairs.collect::<Vec<(JsPuzzle, Option<JsPuzzle>)>>())
    }

    /// Reads a log or an answer. `start` is any recording of the puzzle that was chosen.
    pub fn read(text: &str, is_answer: bool, start: Option<Self>) -> Result<Self, JsValue> {
        let read = if is_answer { crate::read_answer } else { crate::read_log };
        Ok(Self(read(text, start.as_ref().map(|start| start.0.recording.puzzle()))?))
    }

    #[wasm_bindgen(unchecked_return_type = "Judgement")]
    pub fn judge(&self, is_answer: bool) -> Result<JsValue, JsValue> {
        to_js(&if is_answer { crate::judge_answer(&self.0) } else { crate::judge_log(&self.0) })
    }

    /// Takes the cell's place in reading order, the digit, and the line of each change.
    pub fn extend(&mut self, cells: &[u8], digits: &[u8], lines: &[u32]) -> Result<(), JsValue> {
        let shape = self.0.recording.puzzle().shape();
        for ((&index, &digit), &line) in cells.iter().zip(digits).zip(lines) {
            self.0.recording.push(Change { cell: shape.cell(index.into()), digit })?;
            self.0.lines.push(line);
        }
        Ok(())
    }

    pub fn survey(&self, survey: &mut Survey, budget_ms: f64) -> bool {
        within(budget_ms, |budget| {
            survey.0.resume(budget, |at, _| Some(self.0.recording.at(at as usize).stack()))
        })
    }

    pub fn length(&self) -> usize {
        self.0.recording.length()
    }

    pub fn line(&self, position: usize) -> Option<u32> {
        self.0.lines.get(position.checked_sub(1)?).copied()
    }

    #[wasm_bindgen(unchecked_return_type = "Puzzle")]
    pub fn puzzle(&self) -> Result<JsValue, JsValue> {
        to_js(&JsPuzzle::from(self.0.recording.puzzle()))
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn at(&self, position: usize) -> Result<JsValue, JsValue> {
        let moment = self.0.recording.at(position);
        let (board, event) = (moment.board(), self.0.recording.event(position));
        let conflicts = match event {
            Some(Event::Lock { row, col, digit, .. }) => {
                moment.conflicts(crate::Cell { row, col }, digit)
            }
            _ => Vec::new(),
        };
        to_js(&Moment {
            marks: crate::mark_answer(self.0.recording.puzzle(), &board),
            board: Bytes(board.cells().to_vec()),
            event,
            replaced: self.0.recording.replaced(position),
            conflicts,
            leftovers: moment.leftovers(),
            stack: moment.stack(),
            stats: moment.stats(),
            heat: moment.heat().to_vec(),
        })
    }

    #[wasm_bindgen(js_name = leastDepth)]
    pub fn least_depth(&self, from: usize, to: usize) -> usize {
        self.0.recording.least_depth(from, to)
    }

    pub fn locate(
        &self,
        queries: Vec<JsQuery>,
        from: usize,
        to: usize,
    ) -> Result<Option<usize>, JsValue> {
        let queries = queries.iter().map(to_query).collect::<Result<Vec<_>, _>>()?;
        Ok(self.0.recording.locate(&queries, from, to))
    }
}

/// A [`Way`], with its shape and its puzzle as JavaScript has them.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "Way", missing_as_null)]
struct JsWay {
    entry: usize,
    feed: usize,
    callers: Vec<usize>,
    stated: Stated,
    is_script: bool,
    is_judged: bool,
    has_board: bool,
    takes_board: bool,
    has_made_up_argument: bool,
    size: usize,
    own: Option<Vec<u8>>,
}

/// A way for boards of this shape's size gets its boxes too.
pub(super) fn to_ways(ways: JsValue, usual: Shape) -> Result<Vec<Way>, JsValue> {
    let to_way = |way: JsWay| {
        let shape = if way.size == usual.size() { usual } else { to_shape(way.size, None)? };
        let own = way.own.map(|cells| Puzzle::new(shape, cells)).transpose()?;
        Ok(Way {
            entry: way.entry,
            feed: way.feed,
            callers: way.callers,
            stated: way.stated,
            is_script: way.is_script,
            is_judged: way.is_judged,
            has_board: way.has_board,
            takes_board: way.takes_board,
            has_made_up_argument: way.has_made_up_argument,
            shape,
            own,
        })
    };
    let ways = from_value::<Vec<JsWay>>(ways)?.into_iter().map(to_way);
    Ok(ways.collect::<Result<_, crate::Error>>()?)
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "RequestedRun")]
struct JsRequest {
    stage: Stage,
    way: usize,
    #[tsify(type = "Puzzle")]
    puzzle: JsPuzzle,
    #[tsify(type = "Puzzle | null")]
    earlier: Option<JsPuzzle>,
    operations: f64,
    changes: usize,
}

#[wasm_bindgen]
pub struct Examination(pub(super) crate::Examination);

#[wasm_bindgen]
impl Examination {
    /// `start` is any recording of the puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Way[]")] ways: JsValue,
        start: Recording,
        is_chosen: bool,
    ) -> Result<Self, JsValue> {
        let puzzle = start.0.recording.puzzle().clone();
        Ok(Self(crate::Examination::new(to_ways(ways, puzzle.shape())?, puzzle, is_chosen)))
    }

    /// `cells` are those of one puzzle after another, each shaped as `like`'s is.
    pub fn assigning(self, like: Recording, cells: &[u8]) -> Result<Self, JsValue> {
        let shape = like.0.recording.puzzle().shape();
        let puzzles = cells.chunks(shape.cell_count()).map(|one| Puzzle::new(shape, one.to_vec()));
        Ok(Self(self.0.assigning(puzzles.collect::<Result<_, _>>()?)))
    }

    #[wasm_bindgen(unchecked_return_type = "RequestedRun | null")]
    pub fn request(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.request().map(|request| JsRequest {
            stage: request.stage,
            way: request.way,
            puzzle: JsPuzzle::from(&request.puzzle),
            earlier: request.earlier.as_ref().map(JsPuzzle::from),
            operations: request.operations,
            changes: request.changes,
        }))
    }

    pub fn add(
        &mut self,
        run: &Recording,
        #[wasm_bindgen(unchecked_param_type = "Ending")] ending: JsValue,
    ) -> Result<(), JsValue> {
        self.0.add(&run.0.recording, &from_value(ending)?);
        Ok(())
    }

    pub fn goal(&self) -> Option<Goal> {
        self.0.goal().map(Goal)
    }

    #[wasm_bindgen(unchecked_return_type = "Judgement | null")]
    pub fn report(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.report())
    }
}

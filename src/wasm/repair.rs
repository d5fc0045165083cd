//! The tests of a fix, and the probe of a check.

use super::convert::to_js;
use super::data::JsPuzzle;
use super::judge::{Examination, Recording, to_ways};
use crate::Cell;
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "Screen")]
struct JsScreen {
    #[tsify(type = "Puzzle")]
    puzzle: JsPuzzle,
    #[tsify(type = "Puzzle | null")]
    earlier: Option<JsPuzzle>,
    operations: f64,
    was_solved: bool,
}

#[wasm_bindgen]
pub struct Goal(pub(super) crate::Goal);

#[wasm_bindgen]
impl Goal {
    pub fn run(&self) -> usize {
        self.0.run()
    }

    pub fn rivals(&self) -> Vec<usize> {
        self.0.rivals().to_vec()
    }

    #[wasm_bindgen(unchecked_return_type = "Screen[]")]
    pub fn screens(&self) -> Result<JsValue, JsValue> {
        let screens = self.0.screens().iter().map(|screen| JsScreen {
            puzzle: JsPuzzle::from(&screen.puzzle),
            earlier: screen.earlier.as_ref().map(JsPuzzle::from),
            operations: screen.operations,
            was_solved: screen.was_solved,
        });
        to_js(&screens.collect::<Vec<_>>())
    }

    pub fn accepts(
        &self,
        screen: usize,
        #[wasm_bindgen(unchecked_param_type = "Ending")] ending: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.0.accepts(screen, &from_value(ending)?))
    }

    pub fn proof(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Way[]")] ways: JsValue,
        seed: u32,
    ) -> Result<Examination, JsValue> {
        Ok(Examination(self.0.proof(to_ways(ways, self.0.puzzle().shape())?, seed.into())))
    }
}

#[wasm_bindgen]
pub struct CheckProbe(crate::CheckProbe);

#[wasm_bindgen]
impl CheckProbe {
    /// `like` is any recording of a board of the same shape.
    #[wasm_bindgen(constructor)]
    pub fn new(like: &Recording, row: u8, col: u8) -> Self {
        Self(crate::CheckProbe::new(like.0.recording.puzzle().shape(), Cell { row, col }))
    }

    #[wasm_bindgen(unchecked_return_type = "Puzzle | null")]
    pub fn request(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.request().as_ref().map(JsPuzzle::from))
    }

    pub fn add(&mut self, run: &Recording) {
        self.0.add(&run.0.recording);
    }

    #[wasm_bindgen(unchecked_return_type = "Cell[] | null")]
    pub fn seen(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.seen())
    }

    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn peers(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.peers())
    }
}

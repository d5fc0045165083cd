//! What a flame chart asks of a run.

use super::convert::{to_js, to_puzzle, within};
use super::run::Run;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Survey(pub(super) crate::Survey);

#[wasm_bindgen]
impl Survey {
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: usize,
        cells: Vec<u8>,
        boxes: Option<String>,
        from: f64,
        to: f64,
        samples: u32,
    ) -> Result<Self, JsValue> {
        let givens = to_puzzle(size, cells, boxes)?;
        Ok(Self(crate::Survey::new(givens, from as u64, to as u64, samples)))
    }

    #[wasm_bindgen(unchecked_return_type = "Span[]")]
    pub fn spans(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.spans())
    }
}

#[wasm_bindgen]
impl Run {
    pub fn survey(&mut self, survey: &mut Survey, budget_ms: f64) -> bool {
        within(budget_ms, |budget| {
            survey.0.resume(budget, |at, budget| Some(self.0.peek(at, budget)?.stack()))
        })
    }

    #[wasm_bindgen(js_name = boardAt)]
    pub fn board_at(&mut self, position: f64, budget_ms: f64) -> Option<Uint8Array> {
        let search = within(budget_ms, |budget| self.0.peek(position as u64, budget))?;
        Some(search.board().cells().into())
    }
}

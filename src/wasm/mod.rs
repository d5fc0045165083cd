//! The only place that knows about JavaScript. `www/engine` checks arguments before they get here.

mod convert;
#[cfg(feature = "wasm")]
mod data;
#[cfg(feature = "wasm")]
mod inspect;
#[cfg(feature = "wasm-code")]
mod judge;
#[cfg(feature = "wasm")]
mod proofs;
#[cfg(feature = "wasm")]
mod puzzles;
#[cfg(feature = "wasm-code")]
mod repair;
mod run;
#[cfg(feature = "wasm")]
mod survey;

// Its code is a fraction of the size of the default allocator's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

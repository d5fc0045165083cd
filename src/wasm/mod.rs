//! The only place that knows about JavaScript. `www/engine` checks arguments before they get here.

mod convert;
mod proofs;
mod puzzles;
mod run;

// A fraction of the default allocator's size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

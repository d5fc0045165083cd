//! The only place that knows about JavaScript. `www/engine` checks arguments before they get here.

mod convert;
#[cfg(feature = "wasm-element")]
mod insight;
#[cfg(feature = "wasm-code")]
mod judge;
#[cfg(feature = "wasm-element")]
mod plain;
#[cfg(feature = "wasm")]
mod proofs;
#[cfg(feature = "wasm")]
mod puzzles;
mod run;
#[cfg(feature = "wasm-element")]
mod survey;

// A fraction of the default allocator's size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

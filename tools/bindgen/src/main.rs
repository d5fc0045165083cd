//! Writes the JavaScript glue and its types for a wasm file: `bindgen INPUT.wasm OUT_DIR`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, out_dir] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name("glue")
        .bundler(true)?
        .typescript(true)
        .generate(out_dir)?;
    Ok(())
}

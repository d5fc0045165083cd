//! Gzips standard input to standard output, a twentieth smaller than zlib's best.

use std::io::{Result, stdin, stdout};
use zopfli::{Format, Options, compress};

fn main() -> Result<()> {
    compress(Options::default(), Format::Gzip, stdin(), stdout())
}

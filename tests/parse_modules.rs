//! The reader's modules can be read in order: none imports another that imports it back.

use std::collections::BTreeMap;
use std::fs;

/// The first name of each path in a file's `use super::…;` statements.
fn imports(source: &str) -> Vec<String> {
    let statements = source.split("use super::").skip(1).filter_map(|rest| rest.split(';').next());
    statements
        .flat_map(|paths| match paths.strip_prefix('{') {
            Some(list) => list.split(',').collect(),
            None => paths.split("::").take(1).collect::<Vec<_>>(),
        })
        .map(|name| name.trim_matches([' ', '\n', '\r', '}']).to_string())
        .filter(|name| !name.is_empty())
        .collect()
}

#[test]
fn the_reader_has_no_import_cycle() {
    let mut modules = BTreeMap::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/parse")).unwrap() {
        let path = file.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        modules.insert(name, imports(&fs::read_to_string(path).unwrap()));
    }
    // A name that is no module comes from mod.rs, which imports them all, so it is never ready.
    let mut ready = Vec::new();
    while let Some(name) = modules
        .iter()
        .find(|(_, imports)| imports.iter().all(|import| ready.contains(import)))
        .map(|(name, _)| name.clone())
    {
        modules.remove(&name);
        ready.push(name);
    }
    assert!(modules.is_empty(), "{modules:#?}");
}

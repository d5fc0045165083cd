project = "Search"
extensions = ["myst_parser"]
html_static_path = ["_static"]
html_js_files = ["sudoku-stepper.js"]
exclude_patterns = ["node_modules"]

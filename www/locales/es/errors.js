// What is wrong with a figure or its puzzle. Attributes and their values stay in English.

/** @type {import("../../wording/words.js").Strings} */
export const ERRORS = {
  "error.engine": "{message}",
  "error.choice": "{name} no admite {value}. Usa uno de estos: {choices}.",
  "error.step": 'step debe ser un entero desde 0, "end" o un evento como "lock 3,2", no {value}.',
  "error.stepUnmatched": "No se encontró ningún paso de esta ejecución que coincida con {value}.",
  "error.range": 'range debe ser un paso inicial y uno final, como "10-40", no {value}.',
  "error.rangePastEnd":
    "range empieza en el paso {first}, pero esta ejecución termina en el {length}.",
  "error.speed":
    'speed debe ser un número positivo de pasos por segundo, "auto" o "max", no {value}.',
  "error.bugFind": "bug necesita find=first, no {value}.",
  "error.bugStrategy": "El laboratorio de fallos no cubre la estrategia {value}.",
  "error.race": "Una carrera necesita dos o más estrategias distintas, no {value}.",
  "error.lacks": "Esta edición no tiene {name} {value}. Revisa cómo está escrito, o carga {file}.",
  "error.lacksForm":
    "No se pudo leer el sudoku. Esta edición lee una línea, filas o una lista anidada. Para otros formatos, carga {file}.",
  "error.version":
    "Esto se hizo para la versión {value} del orden de eventos. Usa un sudoku-stepper.js más reciente.",
  "error.lacksOption": "Esta edición no tiene {name}. Carga {file}.",
  "listing.missing": "listing nombra {id}, y ningún elemento tiene ese id.",
  "listing.none":
    "lines y names necesitan tu propio código: un <pre> dentro de la etiqueta, o listing.",
  "listing.noLine": "lines incluye {entry}, pero las líneas del código van de 1 a {count}.",
  "listing.noName":
    "names incluye {entry}. Escribe nombre:el_tuyo, con alguno de estos: {choices}.",
  "listing.markup":
    "El navegador tomó <{tag}> del código por una etiqueta. Escribe cada < como &lt;.",
  "listing.long": "El código se corta tras {lines} líneas o {chars} caracteres.",
  "frame.stray":
    "Un fotograma ha quedado fuera de su etiqueta. Quita las líneas en blanco de dentro de la etiqueta.",
  "frame.syntax":
    'El fotograma {number} tiene at={at}. Usa un número de paso, "end" o un evento como "lock" o "lock 3,2".',
  "frame.race":
    'El fotograma {number} tiene at={at}. En una carrera, usa un número de paso o "end".',
  "frame.unmatched":
    "El fotograma {number}, at={at}, no coincide con ningún paso de esta ejecución.",
  "frame.tooFar": "El fotograma {number}, at={at}, no coincide con nada hasta donde se buscó.",
  "highlight.wrong":
    "highlight incluye {entry}, que no está en esta figura. Usa 3,2, row:3, col:2, box:1, line:8-11 o line:lock. Las líneas se cuentan desde 1, y lo demás desde 0.",
  "highlight.noFigure": "Ninguna figura tiene el id {id}.",
  "cause.place": "Línea {line}, columna {column}: ",
  "cause.init":
    "El solucionador no pudo arrancar. Si esta página tiene una Content-Security-Policy, añade 'wasm-unsafe-eval' a su script-src. Si no, el navegador no tiene WebAssembly o es muy antiguo.",
  "cause.conflict": "Las pistas chocan: {cells} tienen un {digit} en {unit}{more}.",
  "cause.more": " (el primero de {count} choques)",
  "cause.otherBox":
    'Si sus cajas tienen {rows} filas y {cols} columnas, añade box="{rows}x{cols}".',
  "cause.box":
    'Una caja de {text} no encaja en un tablero de {expected}×{expected}. Usa filas por columnas, como "{usual}".',
  "cause.stray": '{place}Se encontró "{text}"; se esperaba un dígito o un hueco, como ".".',
  "cause.symbol":
    '{place}Se encontró "{text}"; se esperaba un símbolo de este sudoku de {expected}×{expected} o un hueco, como ".".',
  "cause.length":
    "{place}Hay {found} {found|casilla|casillas}; se esperaban 81 para un sudoku de 9×9, o 16, 36, 64, 144 o 256 para otro tamaño.",
  "cause.width":
    "{place}Hay una fila de {found} {found|casilla|casillas}; se esperaban {expected}.",
  "cause.height":
    "{place}Hay {found} {found|fila|filas} de {expected} casillas; se esperaban {expected} filas.",
  "cause.size": "{place}El sudoku es de {found}×{found}; se esperaba uno de {expected}×{expected}.",
  "cause.unsupported":
    "{place}La cuadrícula es de {found}×{found}, un tamaño no admitido; se esperaban 4, 6, 8, 9, 12 o 16 filas.",
  "cause.margins":
    "{place}Hay filas o columnas vacías que pueden ser o no de la cuadrícula; se esperaba la cuadrícula sola, o 0 en sus casillas vacías.",
  "cause.labels":
    "{place}Los rótulos de las filas o columnas no son consecutivos; se esperaban en orden, o la cuadrícula sola.",
  "cause.crooked":
    '{place}Las filas o columnas del marco no están alineadas; se esperaba una cuadrícula de casillas iguales, o "." en cada hueco.',
  "cause.spaces": '{place}Hay filas con espacios como huecos; se esperaba "." en cada hueco.',
  "cause.rounded":
    '{place}"{text}" es un sudoku que una hoja de cálculo redondeó como número; se esperaban las casillas, en una columna con formato de texto.',
  "cause.count":
    '{place}Se encontró "{text}" encima de {expected} sudokus; se esperaba su cantidad, o un sudoku completo.',
  "cause.clues":
    "{place}Hay una lista de {found} pistas, cada una con su fila y su columna; se esperaba una línea de casillas o una cuadrícula.",
  "cause.link":
    "{place}Es un enlace a {text}, con el sudoku comprimido o guardado en el sitio; se esperaban las casillas, que casi todos los sitios exportan como 81 dígitos.",
  "cause.saved-game":
    "{place}Es una partida guardada de OpenSudoku; se esperaban las casillas, como 81 dígitos.",
  "cause.orphan": "{place}Hay una solución sola; se esperaba un sudoku a su lado.",
  "cause.nothing":
    "{place}No se encontró ningún sudoku; se esperaba una línea de casillas, como 53..7...., o una cuadrícula.",
  "cause.several": "{place}El texto contiene {found} sudokus; se esperaba uno.",
  "cause.binary":
    "Este archivo no es texto en UTF-8 o UTF-16. Pega las casillas, o guárdalas como CSV en UTF-8.",
  "cause.too-large": "La entrada supera el límite de 16 MB.",
};

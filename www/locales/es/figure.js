// The board, the controls, and each strategy's captions.

/** @type {import("../../wording/words.js").Strings} */
export const FIGURE = {
  locale: "es",
  widget: "Solucionador de sudokus, paso a paso",
  play: "Reproducir",
  pause: "Pausa",
  next: "Seguir",
  previous: "Anterior",
  reset: "Reiniciar",
  cancel: "Cancelar",
  speed: "Velocidad",
  "speed.value": "{speed}/s",
  more: "Más controles",
  "speed.auto": "auto",
  "speed.max": "máx.",
  "speed.spoken": "{speed} {speed|paso|pasos} por segundo",
  counter: "{at} / {of}",
  "counter.unknown": "…",
  "print.unfinished":
    "Esta figura se imprimió antes de llegar a su paso. Muestra el paso {position}.",
  timeline: "Posición en la ejecución",
  board: "Tablero",
  "board.empty": "vacía",
  "board.given": "{digit}, pista",
  "board.locked": "{digit}, fijado",
  "board.try": "{digit}, a prueba",
  "board.clash": "{digit}, choca",
  "board.domain": "{text}, dominio {digits}",
  "board.marked": "{text}, punto de parada",
  cell: "({row},{col})",
  row: "la fila {row}",
  column: "la columna {col}",
  box: "la caja",
  place: "[clash|{unit}] en {cell}",
  code: "Código",
  "code.language": "Lenguaje",
  "code.copy": "Copiar",
  "code.copyHint": "Copiar un programa completo, con este sudoku",
  "code.copied": "Copiado",
  "code.copyFailed": "No permitido",
  "code.breakpoint": "Parar en la línea {line}",
  "comment.look-for-more": "busca más",
  "comment.result-ignored": "se ignora",
  "comment.no-retry": "sin reintento",
  "comment.Units-count-rows-then-columns-then-boxes":
    "Unidades: filas, luego columnas, luego cajas.",
  "highlight.cell": "{text}, resaltada",
  tabs: "Paneles",
  fullScreen: "Pantalla completa",
  start:
    "{count} {count|casilla vacía|casillas vacías} por llenar. La búsqueda empieza con una llamada.",
  none: "ninguno",
  try: "[try|Prueba el {digit}] en {cell}. El tablero aún no ha cambiado.",
  lock: "El {digit} encaja, así que se [lock|fija] en {cell}. Se queda hasta que lleve a un callejón sin salida.",
  deadend:
    "[clash|Callejón sin salida]: a {cell} no le quedan dígitos. La búsqueda vuelve a [backtrack|{caller}].",
  "deadend.root":
    "[clash|Callejón sin salida]: a {cell} no le quedan dígitos, y no hay suposición anterior que cambiar.",
  backtrack: "[backtrack|Retroceso]: se borra el {digit} de {cell}. {then}",
  "backtrack.byValue":
    "[backtrack|Retroceso] a {cell}. La llamada tenía su propia copia del tablero: sus dígitos desaparecen sin que haya que borrarlos. {then}",
  "backtrack.next": "Sigue el [try|{digit}].",
  "backtrack.spent": "Era su último dígito.",
  solved: "[solved|Resuelto]: no quedan casillas vacías. Ahora cada llamada devuelve verdadero.",
  "solved.all": "[solved|Solución {count}]. La búsqueda sigue, por si hay más.",
  exhausted: "Se ha recorrido todo el árbol. Tiene [solved|{count} {count|solución|soluciones}].",
  "exhausted.none":
    "Se han probado todas las posibilidades. Este sudoku [clash|no tiene solución].",
  backtracking: "Retroceso",
  "select.backtracking":
    "La primera casilla vacía es [try|{cell}]. Ahí se probará cada dígito, en orden.",
  clash: "[clash|El {digit} choca] en {cell}: ya está en {places}.",
  candidates: "Candidatos",
  "select.candidates":
    "La primera casilla vacía es [try|{cell}]. Al principio, todos los dígitos son candidatos.",
  filter: "Al comprobar {unit} se tacha: [clash|{removed}]. Para {cell} queda: [try|{left}].",
  "filter.nothing": "Al comprobar {unit} no se tacha nada nuevo. Para {cell} queda: [try|{left}].",
  mrv: "Menos opciones",
  "select.fewest": "[try|{cell}] es la casilla vacía con menos dígitos válidos: {digits}.",
  "select.none": "[try|{cell}] no tiene ningún dígito válido, así que se elige primero.",
  propagation: "Propagación",
  "select.guess":
    "No hay dígitos forzados: hay que suponer. [try|{cell}] es la que tiene menos dígitos válidos: {digits}.",
  "lock.naked-single":
    "El {digit} es forzado y se [lock|fija] en {cell}: ahí no encaja ningún otro.",
  "lock.hidden-single":
    "El {digit} es forzado y se [lock|fija] en {cell}: no encaja en otro lugar de {unit}.",
  "backtrack.forced":
    "[backtrack|Retroceso]: se borra el {digit} de {cell}. Era forzado, así que no hay otro que probar.",
  "forward-checking": "Comprobación hacia delante",
  "arc-consistency": "Consistencia de arcos",
  "start.domains":
    "{count} {count|casilla vacía|casillas vacías}: cada una es una variable, y sus anotaciones son su dominio.",
  "select.first": "La primera variable sin dígito es [try|{cell}]. Su dominio es {digits}.",
  "select.smallest": "[try|{cell}] tiene el dominio más pequeño (MRV): {digits}.",
  "lock.domains":
    "El {digit} se [lock|fija] en {cell}. Ahora se revisan los dominios de sus vecinas.",
  strike:
    "{by} tiene el {digit}, así que el {digit} se [clash|tacha] del dominio de {cell}. Queda: {left}.",
  "strike.only":
    "{by} solo puede ser {digit}, así que el {digit} se [clash|tacha] del dominio de {cell}. Queda: {left}.",
  wipeout:
    "[clash|Dominio vacío] en {cell}: la suposición de [backtrack|{guess}] fracasa de inmediato.",
  "wipeout.root":
    "El dominio de {cell} queda vacío antes de suponer nada: este sudoku [clash|no tiene solución].",
  "backtrack.restored": "{usual} Se {count|restaura el dígito|restauran los dígitos} que tachó.",
};

// The lessons' captions.

/** @type {import("../../wording/words.js").Strings} */
export const LESSONS = {
  "lesson.walkthrough.1":
    "Cada fila, columna y caja de 2×2 debe tener una vez el 1, el 2, el 3 y el 4. Hay dos casillas vacías: {cell 3,2} y {cell 3,3}.",
  "lesson.walkthrough.2":
    "La búsqueda empieza en {cell 3,2}, y [clash|el 1 choca]: [clash|{column 2}] ya tiene un 1. Su fila y su caja, también.",
  "lesson.walkthrough.3":
    "[clash|El 2 choca] también: [clash|{row 3}] ya tiene un 2. Su columna y su caja, también.",
  "lesson.walkthrough.4":
    "[clash|El 3 choca]: no está en su fila ni en su caja, pero sí en [clash|{column 2}]. Basta con un choque.",
  "lesson.walkthrough.5":
    "El 4 encaja: no está en su fila, su columna ni su caja. Se [lock|fija] en {cell 3,2}, y la función se llama a sí misma.",
  "lesson.walkthrough.6":
    "En {cell 3,3} chocan el 1 y el 2. El único dígito que falta, el 3, encaja y se [lock|fija].",
  "lesson.walkthrough.7":
    "[solved|Resuelto.] Si en una casilla no hubiera encajado nada, la búsqueda habría [backtrack|retrocedido]: borra su último dígito y prueba el siguiente.",
  "lesson.backtrack.1":
    "Hay cinco casillas vacías. Esta vez, un dígito que encaja resultará ser erróneo.",
  "lesson.backtrack.2":
    "Tras un 1 en {cell 0,1}, otro 1 encaja en {cell 2,0} y se [lock|fija]. No rompe ninguna regla, pero es solo una suposición.",
  "lesson.backtrack.3":
    "Una llamada más adentro, el 2 se [lock|fija] en {cell 2,2}. Todo parece ir bien.",
  "lesson.backtrack.4":
    "[clash|Callejón sin salida]: todos los dígitos chocan en {cell 2,3}. Alguna suposición anterior es errónea.",
  "lesson.backtrack.5": "[backtrack|Retroceso]: se borra la última suposición, el 2 de {cell 2,2}.",
  "lesson.backtrack.6":
    "Ahí chocan el 3 y el 4, así que {cell 2,2} es otro [clash|callejón sin salida]. El error está más atrás.",
  "lesson.backtrack.7":
    "Otro [backtrack|retroceso]: se borra el 1 de {cell 2,0}. Esa era la suposición errónea.",
  "lesson.backtrack.8":
    "El 2 y el 3 chocan, y en su lugar se [lock|fija] el 4. La búsqueda vuelve a avanzar.",
  "lesson.backtrack.9":
    "[solved|Resuelto] en 46 pasos. La búsqueda nunca supo qué suposición era errónea: solo deshacía la última.",
  "lesson.billion.1":
    "Solo 17 pistas, y una primera fila cuya respuesta es 9 8 7 6 5 4 3 2 1: el último orden que prueba esta búsqueda.",
  "lesson.billion.2":
    "Paso 1000: un cuarto de hora, a un paso por segundo. En la esquina hay un 2, y ya es erróneo.",
  "lesson.billion.3": "Paso 1.000.000: once días sin dormir. En la esquina sigue el 2.",
  "lesson.billion.4":
    "Tras 234 millones de pasos, o siete años, la búsqueda [backtrack|retira ese 2]. Ahora prueba el 3.",
  "lesson.billion.5": "Paso 1.000.000.000: casi 32 años. La esquina va por el 7.",
  "lesson.billion.6":
    "A los cuarenta años, el dígito correcto se [lock|fija] en la primera casilla.",
  "lesson.billion.7":
    "[solved|Resuelto] en 1.452.681.015 pasos: 46 años. Arrastra la línea de tiempo para visitar cualquiera de ellos.",
  "lesson.candidates.1":
    "¿Para qué probar un dígito que seguro va a chocar? Esta estrategia descarta dígitos primero.",
  "lesson.candidates.2": "{cell 2,0} empieza con los cuatro dígitos como [try|candidatos].",
  "lesson.candidates.3":
    "Su columna [clash|tacha] el 2 y el 3. Después se comprueban su fila y su caja.",
  "lesson.candidates.4":
    "Quedan el 1 y el 4, y se [lock|fija] el 1. Ningún intento puede chocar, pero una suposición aún puede ser errónea.",
  "lesson.candidates.5":
    "[clash|Callejón sin salida]: se han tachado todos los candidatos de {cell 2,3}.",
  "lesson.candidates.6":
    "[solved|Resuelto], con el mismo desvío que antes, y 7 intentos en vez de 17.",
  "lesson.mrv.1":
    "Nada obliga a llenar las casillas en orden de lectura. Esta estrategia elige la que tiene menos dígitos válidos.",
  "lesson.mrv.2":
    "Se salta {cell 2,0}, que tiene dos dígitos válidos, y elige [try|{cell 2,2}], que tiene uno.",
  "lesson.mrv.3":
    "Cuando llega a [try|{cell 2,0}], solo queda el 4. La suposición errónea nunca se hace.",
  "lesson.mrv.4":
    "[solved|Resuelto] sin retroceder. El precio: miró todas las casillas vacías antes de cada elección.",
  "lesson.propagation.1":
    "Las anotaciones muestran qué encaja en cada casilla. Antes de suponer, esta estrategia coloca todos los dígitos forzados.",
  "lesson.propagation.2":
    "Aún no hay nada forzado, así que supone: el 3 se [lock|fija] en {cell 7,6}.",
  "lesson.propagation.3":
    "Tras otra suposición, el 5 solo encaja en una casilla de {row 5}. Es un único oculto, y se [lock|fija] sin probar.",
  "lesson.propagation.4":
    "En {cell 8,8} solo encaja el 7. Es un único desnudo, y también se [lock|fija].",
  "lesson.propagation.5":
    "[clash|Callejón sin salida]: los dígitos forzados han dejado a {cell 1,6} sin nada.",
  "lesson.propagation.6":
    "Los dígitos forzados se [backtrack|borran] junto con la suposición que los forzó.",
  "lesson.propagation.7":
    "[solved|Resuelto] en 4155 pasos. El retroceso simple necesita 1.040.111.",
  "lesson.why.1":
    "Un callejón sin salida muestra dónde se atascó la búsqueda, que rara vez es donde se equivocó.",
  "lesson.why.2":
    "En {cell 2,3} todos los dígitos están bloqueados, como muestra la lista. ¿Qué suposición tiene la culpa? Pulsa «Buscar la suposición errónea».",
  "lesson.why.3":
    "El culpable: el [clash|1 de {cell 2,0}]. No rompía ninguna regla, pero no está en ninguna solución.",
  "lesson.why.4":
    "Para descubrirlo, la búsqueda tuvo que [backtrack|retroceder] dos veces y gastar 22 pasos.",
  "lesson.forward-checking.1":
    "Cada casilla vacía es una variable, y sus anotaciones son su dominio. Una restricción dice que dos vecinas deben ser distintas.",
  "lesson.forward-checking.2":
    "El dominio de {cell 2,0} es 1 y 4. La búsqueda [lock|fija el 1] y mira hacia delante.",
  "lesson.forward-checking.3":
    "El 1 se [clash|tacha] del dominio de {cell 2,3}, que está en la misma fila. No tenía otro dígito.",
  "lesson.forward-checking.4":
    "Un [clash|dominio vacío] más adelante: la suposición fracasa sin hacer otra llamada.",
  "lesson.forward-checking.5": "Se [backtrack|borra] el 1, y se restaura lo que tachó.",
  "lesson.forward-checking.6":
    "[solved|Resuelto] con 6 colocaciones; el retroceso hace 7. Eligiendo primero el dominio más pequeño (MRV) bastan 5.",
  "lesson.arc-consistency.1":
    "Cada restricción entre dos variables da dos arcos, uno en cada sentido. AC-3 empieza con todos en su cola.",
  "lesson.arc-consistency.2":
    "{cell 2,3} solo puede ser 1, así que el 1 se [clash|tacha] del dominio de {cell 2,0}. Como cambió, los arcos hacia ella vuelven a la cola.",
  "lesson.arc-consistency.3":
    "La cola está vacía, y todos los arcos son consistentes. Aquí cada dominio se reduce a un dígito, sin suponer nada.",
  "lesson.arc-consistency.4":
    "[solved|Resuelto] sin retroceder. En un sudoku más difícil, AC-3 se ejecuta de nuevo tras cada suposición.",
  "lesson.no-undo.1":
    "La línea con ◀ es el fallo: un dígito que fracasa nunca se borra. ¿Qué pasará?",
  "lesson.no-undo.2":
    "[clash|Callejón sin salida]. Habría que borrar la última suposición, pero se queda, y pasa por una pista.",
  "lesson.no-undo.3":
    "Los dígitos viejos bloquean a los correctos, y la búsqueda [clash|se rinde] en un sudoku que tiene solución.",
  "lesson.no-stop.1": "La línea con ◀ es el fallo: ignora lo que devuelve la llamada recursiva.",
  "lesson.no-stop.2":
    "[solved|El tablero está resuelto], y esta llamada devuelve verdadero. Pero nadie escucha.",
  "lesson.no-stop.3":
    "Quien llamó [backtrack|borra] un dígito correcto, como si hubiera fracasado.",
  "lesson.no-stop.4":
    "El tablero vuelve a estar como al principio. El código resolvió el sudoku y luego [clash|deshizo la solución].",
  "lesson.no-retry.1": "La línea con ◀ es el fallo: el primer dígito que encaja es definitivo.",
  "lesson.no-retry.2":
    "[clash|Callejón sin salida]. Una búsqueda correcta cambiaría ahora una suposición anterior.",
  "lesson.no-retry.3":
    "Esta [clash|se rinde] de inmediato. Un dígito que encaja no siempre es el correcto.",
  "lesson.no-box.1":
    "La línea con ◀ es el fallo: la comprobación mira la fila y la columna, pero no la caja.",
  "lesson.no-box.2":
    "El código dice que lo logró, pero esto [clash|no es una solución]: los dígitos marcados se repiten en una caja.",
  "lesson.race.1":
    "Cuatro estrategias, un sudoku, un reloj. ¿Cuál termina primero, y cuál trabaja menos?",
  "lesson.race.2":
    "«Propagación» [solved|termina] en el paso 52. Todos los dígitos eran forzados, así que nunca supuso.",
  "lesson.race.3":
    "«Menos opciones» [solved|termina] en el paso 154. Las otras dos siguen en las primeras filas.",
  "lesson.race.4":
    "«Candidatos» [solved|termina] en el paso 33.563. Compara sus intentos con sus comprobaciones.",
  "lesson.race.5":
    "«Retroceso» necesita 87.827 pasos, pero solo el triple de comprobaciones que las ganadoras: los pasos astutos cuestan más.",
};

"""Spanish."""

WORDS = {
    "labels": {
        "title": "título",
        "summary": "resumen",
        "status": "estado, estatus",
        "date": "fecha, fecha de decisión, fecha de la decisión",
        "created": "creado, fecha de creación",
        "deciders": "decisores, responsables, tomadores de decisión",
        "authors": "autores, autora",
        "tags": "etiquetas",
        "relates_to": "relacionado con, relacionada con, véase también, relacionados, relacionadas, "
        "relacionado",
    },
    "sections": {
        "context": "contexto, contexto y problema, antecedentes",
        "decision": "decisión, resultado de la decisión, decisión tomada",
        "consequences": "consecuencias",
        "options": "opción, opciones, alternativa, alternativas",
        "history": "historial",
        "metadata": "metadatos",
        "links": "enlaces",
    },
    "log": {
        "names": "decisiones, registro de decisiones, decisiones de arquitectura",
        "guidance": "índice, formato",
        "reasons": "justificación, motivo, motivos, razón, por qué",
    },
    "notes": {
        "later": "enmienda, enmiendas, adenda, actualización, nota",
    },
    "prompts": {
        "opening": "describa, explique, explica, esta sección, el cambio que",
        "about": "cambio, decidido, decidimos, proponemos, proponiendo, describa, explica, sección, aquí, "
        "tomada",
    },
    "paths": {
        "leaving": "borra*, suprim*, elimin*, retira*, renombr*, mover, movemos, mueve*, movid*, traslad*, "
        "reemplaz*, sustitu*, fusion*, desaparec*, pasa a, ya no, en lugar de, en vez de, anteriormente, "
        "antigu*",
        "arriving": "por, hacia",
        "dated": "estado actual, situación actual, tareas",
    },
    "search": {
        "stemmer": "spanish",
        "stop": "a al algo como con cual cuando cuál cómo de debe debemos debo del donde dónde el en es "
        "esta este esto está hacer hay la las le lo los me mi más no nos nuestra nuestro o para pero "
        "podemos por porque puede puedo que quiero qué se ser si sin sobre son su sus un una usamos usar "
        "vez y ya",
        "upkeep": "errata ortografía comentario renombrar renombra sangría",
        "routine": "corregir corrige arreglar arregla añade cambia línea archivo gracias",
        "scopes": "componentes, alcance, ámbito, aplica a",
    },
    "choices": {
        "plural": "opciones, soluciones, enfoques, candidatos",
        "others": "alternativas, alternativa, descartadas, rechazadas",
        "considered": "consideradas, evaluadas, analizadas, posibles, considerados",
        "label": "opción, alternativa, solución, enfoque",
        "chosen": "elegida, elegido, seleccionada, escogida, adoptada, aceptada, recomendada",
        "rejected": "rechazada, rechazado, descartada, descartado, no elegida, se descarta, se descartó",
        "open": "aplazada, pospuesta, futuro",
        "aspect": "ejemplo, comparación, criterio, criterios, conclusión, justificación, decisión",
        "choosing": "opción elegida, opción seleccionada, opción escogida, elegimos, se elige, se eligió",
        "result": "resultado, conclusión",
        "counting": "primera, segunda, tercera",
        "several": "ambas, ambos, combinación",
        "against": "no, en lugar de, en vez de, sin, frente a, reemplazar",
        "other": "otras",
        "review": "pros y contras, comparación",
        "pros": "ventajas, bueno, a favor",
        "cons": "desventajas, contras, malo, en contra",
        "qualifier": "las",
    },
    "packages": {
        "adopting": "usar, usamos, usaremos, utilizar, adoptar, uso de, migrar a",
        "keeping": "mantener, seguir con",
        "means": "con",
        "purpose": "para, en lugar de, en vez de, porque",
        "such_as": "como, por ejemplo",
        "filler": "el, la, un, una",
        "kinds": "biblioteca, librería, base de datos",
    },
    "statuses": {
        "draft": "borrador",
        "proposed": "propuesto, propuesta, pendiente, en revisión, en discusión, aún no aceptado, "
        "aún no aceptada",
        "accepted": "aceptado, aceptada, aprobado, aprobada, adoptado, adoptada, implementado, "
        "implementada, activo, activa, vigente, decidido, decidida",
        "rejected": "rechazado, rechazada, descartado, descartada, cancelado, cancelada, no aceptado, "
        "no aceptada, no aprobado, no aprobada, abandonado, abandonada",
        "deprecated": "obsoleto, obsoleta, deprecado, deprecada, en desuso, derogado, derogada, revertido, "
        "revertida, revocado, revocada, ya no aplica, ya no se aplica, ya no está vigente, ya no es válida, "
        "ya no es válido",
        "superseded": "reemplazado, reemplazada, sustituido, sustituida, superado, superada, supersedido, "
        "supersedida",
        "other": "en pausa, aplazado, aplazada, pospuesto, pospuesta, suspendido, suspendida, archivado, "
        "archivada",
    },
    "writing": {
        "more": "implementado, implementada, cancelado, cancelada, abandonado, abandonada, revertido, "
        "revertida, revocado, revocada",
        "waiting": "pendiente, a la espera, en espera, sujeto a, sujeta a, si, cuando, tras",
        "verdict": "aprobación, aceptación, revisión, votación, decisión, acepta, acepte",
    },
    "verbs": {
        "supersedes": "reemplaza a, reemplaza, reemplaza al, sustituye a, sustituye, sustituye al, deroga",
        "superseded_by": "reemplazado, reemplazada, sustituido, sustituida, superado, superada, "
        "supersedido, supersedida, derogado, derogada",
        "amends": "enmienda, modifica, modifica a",
        "amended_by": "enmendado, enmendada, modificado, modificada",
        "relates_to": "relacionado con, relacionada con, véase también",
        "conflicts_with": "en conflicto con",
    },
    "grammar": {
        "filler": "el, al, fue, ha sido, queda, es, ha quedado, quedó",
        "self": "esta, este, decisión, propuesta, aquí, documento, registro",
        "link": "por, el, desde, con, en, para, tras, porque",
        "reason": "porque",
        "by": "por",
        "of": "de, del",
        "see": "ver, véase",
        "which": "que",
        "and": "y",
        "not": "nunca, ya no",
        "but": "pero",
        "later": "luego, después, ahora, posteriormente, ya no",
        "formerly": "anteriormente, inicialmente, originalmente",
        "another": "anterior, antiguo, antigua",
        "partly": "parcialmente, en parte, parcial",
        "only": "solo, salvo, excepto",
        "part": "sección, parte, apartado, punto, en cuanto a",
        "stays": "sigue, siguen, se mantiene",
        "hedge": "será, podría, sería, puede, podrá, debería, deberá, debe, posiblemente, probablemente, "
        "potencialmente, quizá, quizás, tal vez, pronto",
        "note": "actualizado, actualizada, revisado, revisada, ampliado, ampliada, enmendado, enmendada",
        "nothing": "ninguno, ninguna, no aplica",
        "template": "plantilla",
        "noun": "decisión, propuesta, documento, registro",
        "if": "si, cuando, una vez, en caso de",
        "whole": "enfoque, diseño, elección, solución",
    },
    "endings": {
        "adverb": "mente",
        "event": "ado, ada, ido, ida",
    },
    "calendar": {
        "months": "enero ene; febrero; marzo; abril abr; mayo; junio; julio; agosto ago; "
        "septiembre setiembre; octubre; noviembre; diciembre dic",
    },
}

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
    "statuses": {
        "draft": "borrador",
        "proposed": "propuesto, propuesta, pendiente, en revisión, en discusión, aún no aceptado, "
        "aún no aceptada",
        "accepted": "aceptado, aceptada, aprobado, aprobada, adoptado, adoptada, implementado, "
        "implementada, activo, activa, vigente, decidido, decidida",
        "rejected": "rechazado, rechazada, descartado, descartada, cancelado, cancelada, no aceptado, "
        "no aceptada, no aprobado, no aprobada, abandonado, abandonada",
        "deprecated": "obsoleto, obsoleta, deprecado, deprecada, en desuso, derogado, derogada, revertido, "
        "revertida, revocado, revocada",
        "superseded": "reemplazado, reemplazada, sustituido, sustituida, superado, superada, supersedido, "
        "supersedida",
        "other": "en pausa, aplazado, aplazada, pospuesto, pospuesta, suspendido, suspendida, archivado, "
        "archivada",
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
        "filler": "el, al, fue, ha sido, queda",
        "self": "esta, este, decisión, propuesta, aquí",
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
        "formerly": "inicialmente, originalmente, anteriormente",
        "another": "anterior, antiguo, antigua",
        "partly": "parcialmente, en parte, parcial",
        "only": "solo, salvo, excepto",
        "part": "sección, parte, apartado, punto, en cuanto a",
        "stays": "sigue, siguen, se mantiene",
        "hedge": "será, podría",
        "note": "actualizado, actualizada, revisado, revisada, ampliado, ampliada, enmendado, enmendada",
        "nothing": "ninguno, ninguna, no aplica",
        "template": "plantilla",
        "noun": "decisión, propuesta",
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

"""Italian."""

WORDS = {
    "labels": {
        "title": "titolo",
        "summary": "sommario, sintesi",
        "status": "stato",
        "date": "data, data della decisione, data decisione",
        "created": "creato il, data di creazione",
        "deciders": "decisori",
        "authors": "autore, autori",
        "relates_to": "correlato a, vedi anche, correlati",
    },
    "sections": {
        "context": "contesto",
        "decision": "decisione, esito della decisione",
        "consequences": "conseguenze",
        "options": "opzione, opzioni",
        "history": "cronologia, storico",
        "links": "collegamenti",
    },
    "log": {
        "names": "decisioni, registro delle decisioni",
        "reasons": "motivazione, motivazioni, perché",
    },
    "statuses": {
        "draft": "bozza",
        "proposed": "proposto, proposta, in attesa, in revisione, in discussione, non ancora accettato, "
        "non ancora accettata",
        "accepted": "accettato, accettata, approvato, approvata, adottato, adottata, attivo, attiva, "
        "implementato, implementata",
        "rejected": "rifiutato, rifiutata, respinto, respinta, ritirato, ritirata, scartato, scartata, "
        "non accettato, non accettata, non approvato, non approvata, abbandonato, abbandonata",
        "deprecated": "deprecato, deprecata",
        "superseded": "sostituito, sostituita, superato, superata",
        "other": "sospeso, sospesa, rinviato, rinviata, archiviato, archiviata",
    },
    "verbs": {
        "supersedes": "sostituisce",
        "superseded_by": "sostituito, sostituita, superato, superata",
        "amends": "modifica, emenda",
        "amended_by": "modificato, modificata, emendato, emendata",
        "relates_to": "correlato a, vedi anche",
        "conflicts_with": "in conflitto con",
    },
    "grammar": {
        "filler": "è stata, è stato, il",
        "self": "questa, questo, decisione",
        "link": "da, il, dal",
        "by": "da, dal, dall, dalla",
        "of": "di, dell, della",
        "see": "vedi",
        "which": "che",
        "not": "non",
        "but": "ma",
        "later": "poi, successivamente, ora",
        "partly": "parzialmente, in parte",
        "part": "sezione",
        "stays": "resta, rimane",
        "hedge": "sarà",
        "note": "aggiornato, aggiornata, rivisto, rivista",
        "nothing": "nessuno, nessuna",
        "template": "modello",
        "noun": "decisione",
    },
    "endings": {
        "adverb": "mente",
        "event": "ato, ata, ito, ita",
    },
    "calendar": {
        "months": "gennaio gen; febbraio; marzo; aprile; maggio mag; giugno giu; luglio lug; agosto; "
        "settembre; ottobre ott; novembre; dicembre",
    },
}

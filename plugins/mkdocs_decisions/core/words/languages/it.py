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
    "notes": {
        "later": "emendamento, aggiornamento, nota",
    },
    "prompts": {
        "opening": "descrivi, descrivere, spiega, questa sezione, la modifica che",
        "about": "modifica, deciso, proponiamo, descrivi, descrivere, descrive, spiega, sezione, qui, presa",
    },
    "paths": {
        "leaving": "rimuov*, rimoss*, rimozione, cancell*, rinomin*, spost*, sostitu*, diventa, non più, "
        "invece di, in precedenza, vecchi*",
        "arriving": "con",
        "dated": "stato attuale, situazione attuale",
    },
    "search": {
        "stemmer": "italian",
        "stop": "a abbiamo ai al alla anche che chi ci come con cosa da dal dalla dei del della delle devo "
        "di dobbiamo dove e fare gli ha ho i il in invece io l la le lo ma mi nei nel nella non o per "
        "perché più possiamo posso può quale quando questa questo se senza si sono su sul sulla un una uno "
        "usare usiamo voglio è",
        "upkeep": "refuso ortografia commento rinominare rinomina inutilizzato indentazione",
        "routine": "correggere correggi aggiungi variabile errore riga grazie",
        "scopes": "componenti, ambito",
    },
    "choices": {
        "plural": "opzioni, soluzioni, approcci",
        "others": "alternative, scartate",
        "considered": "considerate, valutate, possibili",
        "label": "opzione, alternativa, soluzione, approccio",
        "chosen": "scelta, scelto, selezionata, adottata",
        "rejected": "scartata, scartato, rifiutata, respinta, non scelta",
        "open": "rimandata, rinviata",
        "aspect": "esempio, confronto, criterio, conclusione, motivazione, decisione",
        "choosing": "opzione scelta, abbiamo scelto, scegliamo",
        "several": "entrambe, combinazione",
        "against": "non, invece di, anziché, senza, piuttosto che",
        "other": "altre",
        "review": "pro e contro, confronto",
        "pros": "vantaggi",
        "cons": "svantaggi, contro",
        "qualifier": "delle",
    },
    "packages": {
        "adopting": "usare, usiamo, utilizzare, adottare, uso di, migrare a",
        "keeping": "mantenere",
        "means": "con",
        "purpose": "per, invece di, perché",
        "such_as": "come, ad esempio",
        "filler": "il, un, una",
        "kinds": "libreria",
    },
    "statuses": {
        "draft": "bozza",
        "proposed": "proposto, proposta, in attesa, in revisione, in discussione, non ancora accettato, "
        "non ancora accettata",
        "accepted": "accettato, accettata, approvato, approvata, adottato, adottata, attivo, attiva, "
        "implementato, implementata",
        "rejected": "rifiutato, rifiutata, respinto, respinta, ritirato, ritirata, scartato, scartata, "
        "non accettato, non accettata, non approvato, non approvata, abbandonato, abbandonata",
        "deprecated": "deprecato, deprecata, non è più valida, non è più valido, non si applica più, "
        "non è più in vigore",
        "superseded": "sostituito, sostituita, superato, superata",
        "other": "sospeso, sospesa, rinviato, rinviata, archiviato, archiviata",
    },
    "writing": {
        "more": "implementato, implementata, ritirato, ritirata, abbandonato, abbandonata",
        "waiting": "in attesa, se, dopo",
        "verdict": "approvazione, accettazione, revisione, voto, decisione, accettato, accettata",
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
        "formerly": "in precedenza",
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
        "hedge": "sarà, sarebbe, verrà, può, potrà, potrebbe, dovrebbe, forse, probabilmente, "
        "possibilmente, eventualmente, presto",
        "note": "aggiornato, aggiornata, rivisto, rivista",
        "nothing": "nessuno, nessuna",
        "template": "modello",
        "noun": "decisione",
        "if": "quando, qualora, non appena",
        "only": "soltanto",
        "whole": "approccio, scelta, soluzione",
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

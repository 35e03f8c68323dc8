"""German."""

WORDS = {
    "labels": {
        "title": "Titel",
        "summary": "Zusammenfassung, Kurzbeschreibung",
        "status": "Status, Zustand",
        "date": "Datum, Entscheidungsdatum, entschieden am",
        "created": "erstellt, erstellt am, Erstellungsdatum",
        "review_by": "Wiedervorlage, nächste Prüfung",
        "deciders": "Entscheider, Entscheidungsträger, Entscheidende, entschieden von",
        "authors": "Autor, Autoren, Autorin",
        "tags": "Schlagwörter, Schlagworte",
        "relates_to": "siehe auch, verwandt mit, Bezug, verwandte ADRs, verwandte Entscheidungen",
        "superseded_by": "Nachfolger",
    },
    "sections": {
        "context": "Kontext, Kontext und Problemstellung, Problemstellung, Hintergrund",
        "decision": "Entscheidung, Ergebnis der Entscheidung, Entscheidungsergebnis, Beschluss",
        "consequences": "Konsequenzen, Folgen, Auswirkungen",
        "options": "Optionen, Alternativen, betrachtete Optionen, Variante",
        "history": "Änderungshistorie, Historie, Verlauf",
        "metadata": "Metadaten",
    },
    "log": {
        "names": "Entscheidungen, Entscheidungslog, Entscheidungsprotokoll, Architekturentscheidungen",
        "guidance": "Konventionen, Übersicht, Inhalt, offene Fragen",
        "reasons": "Begründung, Grund, Warum",
    },
    "notes": {
        "later": "Nachtrag, Nachträge, Ergänzung, Änderung, Aktualisierung, Hinweis, Anmerkung",
    },
    "prompts": {
        "opening": "beschreibe, beschreiben, erläutere, dieser Abschnitt, die Änderung die",
        "about": "Änderung, entschieden, vorschlagen, umsetzen, beschreibe, beschreiben, beschreibt, "
        "erläutere, Abschnitt, hier, getroffen, getroffene",
    },
    "paths": {
        "leaving": "lösch*, gelöscht, entfern*, entfäll*, entfallen, umbenann*, umbenenn*, verschieb*, "
        "verschob*, ersetz*, abgelöst, aufgeteilt, aufgelöst, wandert, zieht, nicht mehr, statt, anstelle, "
        "bisher*, früher*, ehemal*, zuvor, alte, alten",
        "arriving": "nach, durch, zu",
        "dated": "Ausgangslage, Ist-Zustand, Aufgaben, Umsetzungsplan",
    },
    "search": {
        "stemmer": "german",
        "stop": "aber alle als also am an auch auf aus bei beim bin bis da damit dann darf das dass dem den "
        "denn der des die diese diesem diesen dieser dieses doch durch dürfen ein eine einem einen einer "
        "eines einfach er es für gibt habe haben hat ich ihr im in ins ist ja kann kein keine können lass "
        "lasst man mein meine mit muss möchte müssen nach nicht noch nur ob oder ohne schon sein sich sie "
        "sind so soll sollen sollten statt um und uns unser unsere unter vom von vor war warum was welche "
        "welchem welchen welcher welches wenn wer werden wie will wir wird wo wurde würde zu zum zur über",
        "upkeep": "tippfehler schreibfehler rechtschreibung kommentar umbenennen ungenutzt unbenutzt "
        "einrückung",
        "routine": "korrigieren korrigiere beheben behebe ändere fehler zeile datei danke weiter",
        "scopes": "Betrifft, Komponenten, Geltungsbereich, Bereich, betroffene Komponenten",
    },
    "choices": {
        "plural": "Optionen, Varianten, Ansätze, Lösungen, Lösungsansätze, Möglichkeiten, Kandidaten",
        "others": "Alternativen, Alternative, verworfene, abgelehnte, verworfen",
        "considered": "betrachtete, betrachteten, erwogene, geprüfte, untersuchte, berücksichtigte, "
        "evaluierte, mögliche, in Betracht gezogene",
        "label": "Option, Variante, Alternative, Ansatz, Lösung",
        "chosen": "gewählt, ausgewählt, gewählte, angenommen, bevorzugt, empfohlen",
        "rejected": "verworfen, abgelehnt, nicht gewählt, ausgeschlossen",
        "open": "zurückgestellt, vertagt, später, teilweise",
        "aspect": "Beispiel, Vergleich, Bewertung, Kriterium, Kriterien, Fazit, Begründung, Ergebnis, "
        "Entscheidung",
        "choosing": "gewählte Option, gewählte Alternative, gewählte Variante, gewählt wurde, wir wählen, "
        "entschieden für",
        "result": "Ergebnis, Fazit",
        "counting": "erste, zweite, dritte, vierte",
        "several": "beide, sowohl, Kombination, kombinieren",
        "against": "nicht, kein, keine, keinen, statt, anstatt, anstelle, gegen, gegenüber, ohne, ersetzen, "
        "verworfen",
        "other": "andere, weitere",
        "review": "Vor- und Nachteile, Vergleich, Bewertung",
        "pros": "Vorteile, Vorteil, gut",
        "cons": "Nachteile, Nachteil, schlecht, Contra, Kontra",
        "qualifier": "der, und",
    },
    "packages": {
        "adopting": "verwenden, nutzen, einsetzen, einführen, verwendung von, einsatz von, nutzung von, "
        "wechsel zu, migration zu, umstieg auf",
        "keeping": "beibehalten, behalten",
        "means": "mit",
        "purpose": "für, pro, als, statt, anstatt, weil",
        "such_as": "wie, z. b., z.b.",
        "filler": "der, die, das, ein, eine",
        "kinds": "bibliothek, datenbank, paket",
    },
    "statuses": {
        "draft": "Entwurf",
        "proposed": "vorgeschlagen, Vorschlag, in Prüfung, in Diskussion, zur Diskussion, ausstehend, "
        "noch nicht angenommen, noch nicht akzeptiert",
        "accepted": "angenommen, akzeptiert, beschlossen, genehmigt, entschieden, umgesetzt, aktiv, gültig, "
        "freigegeben, implementiert",
        "rejected": "abgelehnt, verworfen, zurückgezogen, nicht angenommen, nicht akzeptiert",
        "deprecated": "veraltet, überholt, obsolet, nicht mehr gültig, hinfällig, aufgehoben, widerrufen, "
        "zurückgenommen, gilt nicht mehr, nicht mehr in Kraft, nicht mehr aktuell, außer Kraft",
        "superseded": "ersetzt, abgelöst",
        "other": "zurückgestellt, pausiert, ausgesetzt, vertagt, archiviert",
    },
    "writing": {
        "more": "umgesetzt, implementiert, zurückgezogen, widerrufen, zurückgenommen",
        "waiting": "ausstehend, wartet auf, vorbehaltlich, sobald, wenn, falls, nach, bei, in, zur",
        "verdict": "Prüfung, Review, Freigabe, Zustimmung, Genehmigung, Annahme, angenommen, Abstimmung, "
        "Entscheidung, Beschluss, Diskussion",
    },
    "verbs": {
        "supersedes": "ersetzt, löst ab, löst",
        "superseded_by": "ersetzt, abgelöst, überholt, aufgehoben",
        "amends": "ergänzt, ändert, präzisiert",
        "amended_by": "ergänzt, geändert, präzisiert",
        "relates_to": "siehe auch, verwandt mit, baut auf",
        "conflicts_with": "widerspricht",
    },
    "grammar": {
        "filler": "der, die, das, den, ist, wurde, wird, worden, Hinweis, Achtung, ab, vollständig, "
        "komplett, ganz, sofort, hiermit, bereits, dem, sind, wurden, damit, somit",
        "self": "diese, dieser, dieses, diesen, Entscheidung, Vorschlag, hier, diesem, Dokument",
        "link": "durch, von, vom, am, seit, mit, im, für, nach, wegen, weil",
        "reason": "wegen, weil, Gründen, Grund",
        "by": "durch, von, um",
        "by_first": "durch, von",
        "of": "aus, von",
        "see": "siehe, vgl",
        "which": "welche, welcher, welches",
        "to": "bis",
        "and": "und, sowie",
        "or": "oder",
        "not": "nicht, nie, nicht mehr",
        "but": "aber, jedoch",
        "later": "später, dann, inzwischen, jetzt, mittlerweile, nicht mehr",
        "formerly": "zuvor, ursprünglich, vormals",
        "another": "alte, alten, frühere, bisherige",
        "partly": "teilweise, zum Teil, in Teilen",
        "only": "nur",
        "part": "Abschnitt, Teil, Teile, Punkt, bezüglich, hinsichtlich, Abschnitte, Punkte, Aspekte, Regel",
        "stays": "bleibt, bleiben, unverändert",
        "hedge": "falls, wenn, bis, soll, könnte, voraussichtlich, sobald, sollte, kann, muss, dürfte, "
        "möglicherweise, vielleicht, eventuell, evtl, wahrscheinlich, vermutlich, womöglich, "
        "gegebenenfalls, ggf, bald, demnächst, künftig, geplant",
        "note": "aktualisiert, überarbeitet, fortgeschrieben, erstellt, ergänzt, geändert, nachträglich",
        "nothing": "keine, keiner, keins, nichts",
        "template": "Vorlage, Vorlagen",
        "instead": "stattdessen",
        "noun": "Entscheidung, Vorschlag, Dokument",
        "if": "wenn, falls, sobald, sofern, ob",
        "whole": "Ansatz, Lösung, Konzept, Wahl",
    },
    "endings": {
        "adverb": "lich, weise",
        "event": "iert",
    },
    "calendar": {
        "months": "januar jänner; februar; märz mrz maerz; april; mai; juni; juli; august; september; "
        "oktober okt; november; dezember dez",
    },
}

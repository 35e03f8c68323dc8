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
    "statuses": {
        "draft": "Entwurf",
        "proposed": "vorgeschlagen, Vorschlag, in Prüfung, in Diskussion, zur Diskussion, ausstehend, "
        "noch nicht angenommen, noch nicht akzeptiert",
        "accepted": "angenommen, akzeptiert, beschlossen, genehmigt, entschieden, umgesetzt, aktiv, gültig, "
        "freigegeben, implementiert",
        "rejected": "abgelehnt, verworfen, zurückgezogen, nicht angenommen, nicht akzeptiert",
        "deprecated": "veraltet, überholt, obsolet, nicht mehr gültig, hinfällig, aufgehoben, widerrufen, "
        "zurückgenommen",
        "superseded": "ersetzt, abgelöst",
        "other": "zurückgestellt, pausiert, ausgesetzt, vertagt, archiviert",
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
        "komplett, ganz, sofort, hiermit, bereits",
        "self": "diese, dieser, dieses, diesen, Entscheidung, Vorschlag, hier",
        "link": "durch, von, vom, am, seit, mit, im, für, nach, wegen, weil",
        "reason": "wegen, weil",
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
        "formerly": "ursprünglich, zuvor, vormals",
        "another": "alte, alten, frühere, bisherige",
        "partly": "teilweise, zum Teil, in Teilen",
        "only": "nur",
        "part": "Abschnitt, Teil, Teile, Punkt, bezüglich, hinsichtlich",
        "stays": "bleibt, bleiben, unverändert",
        "hedge": "falls, wenn, bis, soll, könnte, voraussichtlich",
        "note": "aktualisiert, überarbeitet, erstellt, ergänzt, geändert, nachträglich",
        "nothing": "keine, keiner, keins, nichts",
        "template": "Vorlage, Vorlagen",
        "instead": "stattdessen",
        "noun": "Entscheidung, Vorschlag",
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

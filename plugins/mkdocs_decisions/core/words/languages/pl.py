"""Polish."""

WORDS = {
    "labels": {
        "title": "tytuł",
        "summary": "podsumowanie, streszczenie",
        "status": "status, stan",
        "date": "data, data decyzji",
        "created": "utworzono, data utworzenia",
        "deciders": "decydenci",
        "authors": "autorzy",
        "tags": "tagi",
        "relates_to": "powiązany z, powiązana z, zobacz też, powiązane",
    },
    "sections": {
        "context": "kontekst",
        "decision": "decyzja",
        "consequences": "konsekwencje",
        "options": "opcja, opcje, alternatywy, rozważane opcje",
        "history": "historia, historia zmian",
    },
    "log": {
        "names": "decyzje, rejestr decyzji, dziennik decyzji",
        "reasons": "uzasadnienie, dlaczego, powód",
    },
    "statuses": {
        "draft": "szkic, wersja robocza, roboczy",
        "proposed": "proponowany, proponowana, proponowane, zaproponowany, zaproponowana, zaproponowane, "
        "zaproponowano, propozycja, oczekujący, oczekująca",
        "accepted": "zaakceptowany, zaakceptowana, zaakceptowane, zaakceptowano, przyjęty, przyjęta, "
        "przyjęte, przyjęto, zatwierdzony, zatwierdzona, zatwierdzone, zatwierdzono, wdrożony, wdrożona, "
        "wdrożone, aktywny, aktywna",
        "rejected": "odrzucony, odrzucona, odrzucone, odrzucono, niezaakceptowany, niezaakceptowana, "
        "nie zaakceptowano",
        "deprecated": "przestarzały, przestarzała, przestarzałe, nieaktualny, nieaktualna, nieaktualne, "
        "wycofany, wycofana, wycofane",
        "superseded": "zastąpiony, zastąpiona, zastąpione, zastąpiono",
        "other": "wstrzymany, wstrzymana, wstrzymane, odroczony, odroczona, zawieszony, zawieszona",
    },
    "verbs": {
        "supersedes": "zastępuje",
        "superseded_by": "zastąpiony, zastąpiona, zastąpione, zastąpiono",
        "amends": "zmienia, uzupełnia",
        "amended_by": "zmieniony, zmieniona, zmienione, uzupełniony, uzupełniona",
        "relates_to": "powiązany z, powiązana z, zobacz też",
        "conflicts_with": "sprzeczny z, sprzeczna z",
    },
    "grammar": {
        "filler": "została, został, w całości",
        "self": "ta, ten, decyzja, decyzję",
        "link": "przez, dnia, od, w",
        "by": "przez",
        "of": "z",
        "see": "zobacz, patrz",
        "which": "który, która",
        "and": "i, oraz",
        "or": "lub",
        "not": "nie",
        "but": "ale",
        "later": "później, następnie, obecnie",
        "partly": "częściowo",
        "only": "tylko",
        "part": "sekcja, sekcję, część, w zakresie",
        "stays": "pozostaje",
        "hedge": "zostanie",
        "note": "zaktualizowano, zaktualizowany, zaktualizowana",
        "nothing": "brak",
        "template": "szablon",
        "noun": "decyzja, decyzję",
    },
    "endings": {
        "event": "ony, ona, ano, ono",
    },
    "calendar": {
        "months": "stycznia styczeń sty; lutego luty lut; marca marzec; kwietnia kwiecień kwi; maja maj; "
        "czerwca czerwiec cze; lipca lipiec lip; sierpnia sierpień sie; września wrzesień wrz; "
        "października październik paź; listopada listopad lis; grudnia grudzień gru",
    },
}

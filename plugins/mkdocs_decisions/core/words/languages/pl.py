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
    "notes": {
        "later": "poprawka, aneks, aktualizacja, uwaga",
    },
    "prompts": {
        "opening": "opisz, wyjaśnij, ta sekcja",
        "about": "zmiana, zmianę, decyzję, proponujemy, opisz, opisuje, wyjaśnij, sekcja, podjętą",
    },
    "paths": {
        "leaving": "usuw*, usuń, usunię*, usunąć, przenos*, przenie*, zastęp*, zastąp*, zmieniamy nazwę, "
        "wycof*, zamiast, już nie, wcześniej, dotychczas*, stary, starego",
        "arriving": "do, przez",
        "dated": "stan obecny, zadania",
    },
    "search": {
        "stemmer": "polish",
        "stop": "a aby ale by być chcę co czy dla dlaczego do gdzie i jak jaki jakie jest już kiedy która "
        "które który lub ma mamy mogę może możemy można na nie o od oraz po przez przy się są ta tak te ten "
        "to w we z za zamiast ze że",
        "upkeep": "literówka literówkę pisownia komentarz komentarzu nieużywany wcięcie",
        "routine": "popraw napraw dodaj zmień zmienna zmiennej błąd plik dzięki",
        "scopes": "dotyczy, komponenty, zakres",
    },
    "choices": {
        "plural": "opcje, warianty, rozwiązania",
        "others": "alternatywy, odrzucone",
        "considered": "rozważane, rozpatrywane, możliwe",
        "label": "opcja, wariant, alternatywa, rozwiązanie",
        "chosen": "wybrana, wybrany, wybrane, przyjęta",
        "rejected": "odrzucona, odrzucony, odrzucone, odrzucono",
        "open": "odłożona, odłożone",
        "aspect": "przykład, porównanie, kryterium, uzasadnienie, decyzja",
        "choosing": "wybrana opcja, wybieramy, wybrano",
        "several": "oba, obie, połączenie",
        "against": "nie, zamiast, bez",
        "other": "inne",
        "review": "zalety i wady, porównanie",
        "pros": "zalety, plusy",
        "cons": "wady, minusy",
    },
    "packages": {
        "adopting": "użyć, użycie, używamy, migracja do",
        "keeping": "pozostać przy",
        "purpose": "do, dla, jako, zamiast",
        "such_as": "np.",
        "kinds": "biblioteka",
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
        "wycofany, wycofana, wycofane, już nie obowiązuje, nie obowiązuje",
        "superseded": "zastąpiony, zastąpiona, zastąpione, zastąpiono",
        "other": "wstrzymany, wstrzymana, wstrzymane, odroczony, odroczona, zawieszony, zawieszona",
    },
    "writing": {
        "more": "wdrożony, wdrożona, wdrożone",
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
        "formerly": "wcześniej",
        "filler": "została, został, w całości, jest",
        "self": "ta, ten, decyzja, decyzję, niniejsza, niniejszy",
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
        "hedge": "zostanie, będzie, może, być może, prawdopodobnie, ewentualnie, powinna, powinien, wkrótce",
        "note": "zaktualizowano, zaktualizowany, zaktualizowana",
        "nothing": "brak",
        "template": "szablon",
        "noun": "decyzja, decyzję",
        "if": "jeśli, jeżeli, gdy, kiedy",
        "whole": "podejście, wybór, rozwiązanie",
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

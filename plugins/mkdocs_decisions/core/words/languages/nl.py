"""Dutch."""

WORDS = {
    "labels": {
        "summary": "samenvatting",
        "status": "status",
        "date": "datum, besluitdatum",
        "created": "aangemaakt, aangemaakt op",
        "deciders": "beslissers, besluitnemers",
        "relates_to": "gerelateerd aan, zie ook, gerelateerd",
    },
    "sections": {
        "context": "context, achtergrond, probleemstelling",
        "decision": "besluit, beslissing",
        "consequences": "gevolgen, consequenties",
        "options": "optie, opties, alternatieven, overwogen opties",
        "history": "geschiedenis",
    },
    "log": {
        "names": "besluiten, beslissingen",
        "reasons": "motivatie, reden, waarom",
    },
    "notes": {
        "later": "aanvulling, wijziging, opmerking",
    },
    "prompts": {
        "opening": "beschrijf, deze sectie, de wijziging die",
        "about": "wijziging, besloten, voorstellen, beschrijf, beschrijft, sectie, genomen",
    },
    "paths": {
        "leaving": "verwijder*, hernoem*, verplaats*, vervang*, vervalt, verdwijn*, opgesplitst, niet meer, "
        "in plaats van, voorheen, oude",
        "arriving": "naar, door",
        "dated": "huidige situatie",
    },
    "search": {
        "stemmer": "dutch",
        "stop": "aan al als bij dan dat de deze die dit door een en er gebruiken geen hebben heeft het hoe "
        "ik in is je kan kunnen maar mag met mijn moet moeten naar niet nog of om ons onze ook op over te "
        "tot uit van voor waar waarom wat we welke wie wij wil worden wordt zijn zonder",
        "upkeep": "typefout tikfout spelfout commentaar hernoem hernoemen ongebruikt inspringing",
        "routine": "verbeter wijzig variabele fout bestand bedankt",
        "scopes": "betreft, componenten",
    },
    "choices": {
        "plural": "opties, oplossingen, varianten, mogelijkheden",
        "others": "alternatieven, alternatief, afgewezen, verworpen",
        "considered": "overwogen, onderzochte, mogelijke",
        "label": "optie, alternatief, variant, oplossing",
        "chosen": "gekozen, geselecteerd, voorkeur",
        "rejected": "afgewezen, verworpen, niet gekozen, afgevallen",
        "open": "uitgesteld",
        "aspect": "voorbeeld, vergelijking, criterium, conclusie, besluit",
        "choosing": "gekozen optie, we kiezen, gekozen voor",
        "several": "beide, combinatie",
        "against": "niet, geen, in plaats van, zonder, boven",
        "other": "andere",
        "review": "voor- en nadelen, vergelijking",
        "pros": "voordelen, goed",
        "cons": "nadelen, slecht",
        "qualifier": "van",
    },
    "packages": {
        "adopting": "gebruik, gebruiken, gebruik van, overstappen op",
        "keeping": "behouden",
        "means": "met",
        "purpose": "voor, als, in plaats van, omdat",
        "such_as": "zoals, bijvoorbeeld",
        "filler": "de, het, een",
        "kinds": "bibliotheek",
    },
    "statuses": {
        "draft": "concept",
        "proposed": "voorgesteld, voorstel, in behandeling, ter beoordeling, nog niet geaccepteerd",
        "accepted": "geaccepteerd, aanvaard, goedgekeurd, aangenomen, besloten, vastgesteld, actief, "
        "geïmplementeerd",
        "rejected": "afgewezen, verworpen, ingetrokken, afgekeurd, niet geaccepteerd",
        "deprecated": "verouderd, vervallen, achterhaald, geldt niet meer, niet meer geldig, "
        "niet meer van kracht, niet langer geldig, niet langer van kracht",
        "superseded": "vervangen",
        "other": "uitgesteld, gepauzeerd, gearchiveerd",
    },
    "writing": {
        "more": "geïmplementeerd, ingetrokken",
        "waiting": "in afwachting, wacht op, zodra, na",
        "verdict": "goedkeuring, acceptatie, beoordeling, besluit, geaccepteerd",
    },
    "verbs": {
        "supersedes": "vervangt",
        "superseded_by": "vervangen",
        "amends": "wijzigt",
        "amended_by": "gewijzigd, aangevuld",
        "relates_to": "gerelateerd aan, zie ook",
        "conflicts_with": "in strijd met",
    },
    "grammar": {
        "formerly": "voorheen",
        "filler": "het, werd, volledig, wordt",
        "self": "dit, deze, besluit, voorstel, beslissing",
        "link": "door, op, sinds, met",
        "by": "door",
        "by_first": "door",
        "of": "van, uit",
        "see": "zie",
        "and": "en",
        "not": "niet",
        "but": "maar",
        "later": "daarna, nu, inmiddels",
        "partly": "gedeeltelijk, deels",
        "only": "alleen",
        "part": "sectie, deel, paragraaf",
        "stays": "blijft",
        "hedge": "zal, zou, kan, moet, mogelijk, misschien, waarschijnlijk, wellicht, eventueel, "
        "vermoedelijk, binnenkort",
        "note": "bijgewerkt, herzien",
        "nothing": "geen, n.v.t., nvt",
        "template": "sjabloon",
        "noun": "besluit, voorstel, beslissing",
        "if": "indien, wanneer, zodra, tenzij",
        "whole": "aanpak, keuze, oplossing",
    },
    "endings": {
        "adverb": "lijk",
        "event": "eerd",
    },
    "calendar": {
        "months": "januari; februari; maart mrt; april; mei; juni; juli; augustus; september; oktober; "
        "november; december",
    },
}

"""French."""

WORDS = {
    "labels": {
        "title": "titre",
        "summary": "résumé",
        "status": "statut, état",
        "date": "date, date de décision, date de la décision",
        "created": "créé le, date de création",
        "deciders": "décideurs, décideur, décisionnaires",
        "authors": "auteur, auteurs",
        "tags": "mots-clés, étiquettes",
        "relates_to": "lié à, liée à, voir aussi",
    },
    "sections": {
        "context": "contexte, contexte et problématique, problématique",
        "decision": "décision, résultat de la décision, décision prise",
        "consequences": "conséquences",
        "options": "options envisagées, options considérées, solutions envisagées",
        "history": "historique",
        "metadata": "métadonnées",
        "links": "liens",
    },
    "log": {
        "names": "journal des décisions, décisions, décisions d'architecture",
        "guidance": "sommaire, questions ouvertes",
        "reasons": "justification, pourquoi, raison, raisons",
    },
    "notes": {
        "later": "amendement, amendements, avenant, addendum, mise à jour, remarque",
    },
    "prompts": {
        "opening": "décrivez, décrire, expliquez, cette section, le changement que",
        "about": "changement, décidé, proposons, décrivez, décrire, décrit, expliquez, ici, prise",
    },
    "paths": {
        "leaving": "supprim*, suppression, retiré*, retirer, retirons, renomm*, déplac*, remplac*, "
        "fusionn*, scind*, disparaî*, abandonn*, devient, au lieu de, auparavant, ancien*",
        "arriving": "vers, par",
        "dated": "situation actuelle, état actuel, tâches",
    },
    "search": {
        "stemmer": "french",
        "stop": "a ai au aussi aux avec avons c ce ces cet cette comme comment d dans de des devons doit "
        "dois du déjà elle en est et faire faut il ils j je l la le les leur lieu ma mais me mes mon n ne "
        "nos notre nous on ont ou où par pas peut peux plus pour pourquoi pouvons puis qu quand que quel "
        "quelle quelles quels qui quoi s sa sans se ses si son sont sur un une utiliser veux voudrais vous "
        "y à être",
        "upkeep": "coquille orthographe commentaire renommer renomme inutilisé",
        "routine": "corriger corrige ajoute erreur ligne fichier merci",
        "scopes": "composants, périmètre, concerne, portée",
    },
    "choices": {
        "plural": "options, solutions, approches, variantes, pistes, manières, possibilités",
        "others": "alternatives, alternative, écartées, rejetées",
        "considered": "envisagées, considérées, étudiées, évaluées, possibles, envisagés, explorées",
        "label": "option, solution, alternative, approche, variante, scénario",
        "loose": "variante, scénario",
        "chosen": "retenue, retenu, choisie, choisi, adoptée, recommandée",
        "rejected": "rejetée, rejeté, écartée, écarté, non retenue, non retenu, abandonnée",
        "open": "reportée, différée, plus tard",
        "aspect": "exemple, comparaison, critère, critères, analyse, conclusion, justification, décision",
        "choosing": "option choisie, option retenue, solution retenue, nous avons choisi, nous choisissons, "
        "nous retenons",
        "result": "résultat, conclusion",
        "counting": "première, deuxième seconde, troisième",
        "several": "les deux, combinaison, à la fois",
        "against": "pas, plutôt que, au lieu de, sans, remplacer, contrairement",
        "other": "autres",
        "review": "avantages et inconvénients, comparaison",
        "pros": "avantages, pour",
        "cons": "inconvénients, contre",
        "qualifier": "des, les",
    },
    "packages": {
        "adopting": "utiliser, utilisons, adopter, utilisation de, utilisation d', migrer vers, passer à",
        "keeping": "garder, conserver, rester sur",
        "means": "avec",
        "purpose": "pour, au lieu de, plutôt que, car",
        "such_as": "comme, tel que, par exemple",
        "filler": "le, la, un, une",
        "kinds": "bibliothèque, librairie, base de données",
    },
    "statuses": {
        "draft": "brouillon, ébauche",
        "proposed": "proposé, proposée, proposition, en attente, en revue, en discussion, à l'étude, "
        "en cours de validation, pas encore accepté, pas encore acceptée",
        "accepted": "accepté, acceptée, approuvé, approuvée, adopté, adoptée, validé, validée, actif, "
        "en vigueur, implémenté, implémentée, acté, actée",
        "rejected": "rejeté, rejetée, refusé, refusée, abandonné, abandonnée, annulé, annulée, non accepté, "
        "non acceptée, non retenu, non retenue",
        "deprecated": "déprécié, dépréciée, obsolète, caduc, caduque, périmé, périmée, abrogé, abrogée, "
        "retirée, ne s'applique plus, n'est plus valable, n'est plus valide, n'est plus en vigueur, "
        "n'est plus d'actualité",
        "superseded": "remplacé, remplacée, supplanté, supplantée, supersédé, supersédée",
        "other": "en pause, suspendu, suspendue, reporté, reportée, différé, différée, archivé, archivée",
    },
    "writing": {
        "more": "implémenté, implémentée, abandonné, abandonnée, annulé, annulée, abrogé, abrogée, retirée",
        "waiting": "en attente, sous réserve, en cours, si, dès, après",
        "verdict": "validation, approbation, acceptation, revue, relecture, vote, décision, accepté, "
        "acceptée",
    },
    "verbs": {
        "supersedes": "remplace, annule et remplace, supplante",
        "superseded_by": "remplacé, remplacée, supplanté, supplantée, rendu obsolète, rendue obsolète, "
        "supersédé, supersédée",
        "amends": "amende, modifie, précise, révise",
        "amended_by": "amendé, amendée, modifié, modifiée, précisé, précisée, complété par, complétée par",
        "relates_to": "lié à, liée à, voir aussi",
        "conflicts_with": "en conflit avec",
    },
    "grammar": {
        "filler": "la, le, les, l, est, a été, intégralement",
        "self": "cette, cet, ce, décision, proposition, présent, présente, ici, celui-ci, celle-ci",
        "link": "par, le, depuis, avec, pour, en, suite à, car",
        "reason": "car, suite à",
        "by": "par, au profit de",
        "of": "de, du, dans",
        "see": "voir",
        "which": "qui, dont",
        "and": "et",
        "or": "ou",
        "not": "pas, jamais",
        "but": "mais",
        "later": "puis, ensuite, désormais, maintenant",
        "formerly": "précédemment, initialement, anciennement",
        "another": "ancien, ancienne, précédent, précédente",
        "partly": "partiellement, en partie, partiel",
        "only": "uniquement, seulement, sauf",
        "part": "partie, volet, pour, parties, concernant",
        "stays": "reste, restent, inchangé, inchangée",
        "hedge": "sera, pourrait, si, serait, pourra, peut, peut-être, devrait, devra, doit, probablement, "
        "possiblement, éventuellement, potentiellement, sans doute, bientôt",
        "note": "mis à jour, mise à jour, révisé, révisée, amendé, amendée, livré, livrée",
        "nothing": "aucun, aucune, néant",
        "template": "modèle, gabarit",
        "instead": "à la place",
        "noun": "décision, proposition",
        "if": "si, lorsque, quand, dès que, une fois",
        "whole": "choix, approche, conception",
    },
    "endings": {
        "adverb": "amment, emment, ivement, ellement, alement, èrement, ièrement, tement, quement, ctement",
        "event": "é, ée",
    },
    "calendar": {
        "months": "janvier janv; février févr fév; mars; avril avr; mai; juin; juillet juil; août; "
        "septembre; octobre; novembre; décembre déc",
    },
}

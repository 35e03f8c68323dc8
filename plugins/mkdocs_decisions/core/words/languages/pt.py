"""Portuguese."""

WORDS = {
    "labels": {
        "summary": "resumo",
        "status": "status, estado, situação",
        "date": "data, data da decisão",
        "created": "criado em, data de criação",
        "deciders": "decisores, responsáveis",
        "relates_to": "relacionado a, relacionada a, veja também, relacionadas",
    },
    "sections": {
        "context": "contexto, contexto e problema",
        "decision": "decisão, resultado da decisão",
        "consequences": "consequências",
        "options": "opção, opções",
        "history": "histórico",
        "metadata": "metadados",
    },
    "log": {
        "names": "decisões, registro de decisões, decisões de arquitetura",
        "reasons": "justificativa, motivação, por quê",
    },
    "notes": {
        "later": "emenda, emendas, adendo, aditamento, atualização, nota",
    },
    "prompts": {
        "opening": "descreva, esta seção, a mudança que",
        "about": "mudança, decidido, decidimos, propomos, propondo, descreva, descreve, seção, aqui, tomada",
    },
    "paths": {
        "leaving": "removid*, remover, removemos, remoção, exclu*, apaga*, renome*, movid*, substitu*, "
        "aposent*, deixa de, passa a, não mais, em vez de, antig*",
        "arriving": "para",
        "dated": "estado atual, situação atual, tarefas",
    },
    "search": {
        "stemmer": "portuguese",
        "stop": "a ao aos as com como da das de devemos devo do dos e em essa esse esta este está eu fazer "
        "foi há isso já mais mas me meu minha na nas no nos nossa nosso não o onde os ou para pela pelo "
        "pode podemos por posso qual quando que quero se sem ser seu sobre sua são tem um uma usamos usar "
        "vamos vez à é",
        "upkeep": "digitação ortografia comentário renomear renomeie indentação",
        "routine": "corrigir corrija adicione variável erro linha arquivo obrigado",
        "scopes": "componentes, escopo, aplica-se a",
    },
    "choices": {
        "plural": "opções, soluções, abordagens",
        "others": "alternativas, descartadas, rejeitadas",
        "considered": "consideradas, avaliadas, analisadas, possíveis",
        "label": "opção, alternativa, solução, abordagem",
        "chosen": "escolhida, escolhido, selecionada, adotada, aceita",
        "rejected": "rejeitada, rejeitado, descartada, descartado, não escolhida",
        "open": "adiada, futuro",
        "aspect": "exemplo, comparação, critério, conclusão, justificativa, decisão",
        "choosing": "opção escolhida, escolhemos, optamos por",
        "result": "resultado, conclusão",
        "counting": "primeira, segunda, terceira",
        "several": "ambas, ambos, combinação",
        "against": "não, em vez de, ao invés de, sem, substituir",
        "other": "outras",
        "review": "prós e contras, comparação",
        "pros": "vantagens, prós, bom",
        "cons": "desvantagens, contras, ruim",
        "qualifier": "das",
    },
    "packages": {
        "adopting": "usar, usamos, usaremos, utilizar, adotar, uso de, migrar para",
        "keeping": "manter, continuar com",
        "means": "com",
        "purpose": "para, em vez de, porque",
        "such_as": "como, por exemplo, ex.",
        "filler": "o, um, uma, puro",
        "kinds": "biblioteca, banco de dados",
    },
    "statuses": {
        "draft": "rascunho",
        "proposed": "proposto, proposta, pendente, em revisão, em análise, em discussão, ainda não aceito, "
        "ainda não aceita, ainda não aprovado, ainda não aprovada",
        "accepted": "aceito, aceita, aceite, aprovado, aprovada, adotado, adotada, ativo, ativa, em vigor",
        "rejected": "rejeitado, rejeitada, recusado, recusada, não aceito, não aceita, não aprovado, "
        "não aprovada",
        "deprecated": "descontinuado, descontinuada, depreciado, depreciada, revogado, revogada, "
        "não se aplica mais, já não se aplica, não é mais válida, não é mais válido, "
        "não está mais em vigor, não vale mais",
        "superseded": "substituído, substituída",
        "other": "adiado, adiada, suspenso, suspensa, arquivado, arquivada, em espera",
    },
    "writing": {
        "more": "revogado, revogada",
        "waiting": "pendente, aguardando, aguarda, se, quando, após",
        "verdict": "aprovação, aceitação, revisão, votação, decisão, aceito, aceita",
    },
    "verbs": {
        "supersedes": "substitui",
        "superseded_by": "substituído, substituída, superado, superada, revogado, revogada",
        "amends": "emenda, altera",
        "amended_by": "emendado, emendada, alterado, alterada",
        "relates_to": "relacionado a, relacionada a, veja também",
        "conflicts_with": "conflita com",
    },
    "grammar": {
        "formerly": "anteriormente",
        "filler": "foi, o, a",
        "self": "esta, este, decisão, proposta",
        "link": "em, por, pelo, pela, com",
        "by": "por, pelo, pela",
        "of": "do, da",
        "see": "veja",
        "and": "e",
        "not": "não",
        "but": "mas, porém",
        "later": "depois, agora",
        "partly": "em parte",
        "only": "apenas, somente, exceto",
        "part": "seção, secção",
        "stays": "permanece, continua",
        "note": "atualizado, atualizada, emendado, emendada",
        "nothing": "nenhum, nenhuma",
        "template": "modelo",
        "noun": "decisão, proposta",
        "if": "caso, quando, assim que",
        "hedge": "será, seria, pode, poderá, poderia, deve, deverá, possivelmente, provavelmente, talvez, "
        "em breve",
        "whole": "abordagem, escolha, solução",
    },
    "endings": {
        "adverb": "mente",
        "event": "ado, ada, ido, ida",
    },
    "calendar": {
        "months": "janeiro; fevereiro fev; março; abril; maio; junho; julho; agosto; setembro set; "
        "outubro out; novembro; dezembro",
    },
}

import type { Lexicon } from '../../model/lexicon.js';
import { byVerb, counting, phrases, words } from './lists.js';

export const lexicon: Lexicon = {
  language: 'pt',
  speakers: words('eu nós'),
  completed: words('foi foram sido ficou ficaram'),
  negators: words('não nunca jamais nem nenhum nenhuma nada ninguém sem'),
  modals: words(`
    posso pode podem podemos poderia poderá deve devo deveria vou vamos vai vão será serão seria ficará preciso precisa
    quer deseja ser estar`),
  hedges: words('talvez provavelmente possivelmente parece acho suponho normalmente costuma'),
  conditionals: words('se caso quando assim enquanto'),
  contrasts: words('mas porém embora contudo entanto'),
  connectives: words('mas porém embora porque pois então contudo entretanto'),
  abbreviations: words('sr sra srta dr dra prof av pág aprox ex tel apto ltda núm'),
  forms: {
    decimal: ',',
    months: phrases(`janeiro jan, fevereiro fev, março, abril abr, maio, junho jun, julho jul, agosto ago, setembro,
      outubro, novembro nov, dezembro`),
    weekdays: phrases(
      'segunda-feira, terça-feira terça, quarta-feira, quinta-feira, sexta-feira, sábado sábados, domingo domingos',
    ),
    dates: ['{day}[º|°] [de ]{month}[ de {year}]'],
    times: ['{hour}h{minute}', '{hour}[:{minute}][h] {half}'],
    morning: phrases('da manhã, da madrugada'),
    afternoon: phrases('da tarde, da noite'),
    magnitudes: { mil: 1e3, milhão: 1e6, milhões: 1e6, bilhão: 1e9, bilhões: 1e9 },
    currencies: { $: 'reais dólar dólares', '£': 'libras' },
    units: {
      second: 'segundo',
      minute: 'minuto',
      hour: 'hora',
      day: 'dia',
      week: 'semana',
      month: 'mês meses',
      year: 'ano',
      metre: 'metro',
      km: 'quilômetro quilómetro',
      gram: 'grama',
      kg: 'quilo',
      litre: 'litro',
    },
    numbers: { duas: 2, ...counting('dois três quatro cinco seis sete oito nove dez') },
  },

  stems: byVerb(`
    cancel: cancel anul; refund: reembols estorn; send: envi mand encaminh; notify: avis notific comunic; pay: pag;
    charge: cobr; book: reserv agend marc; schedule: program; create: cri ger; add: adicion acrescent anot lanç;
    register: registr regist cadastr matricul; update: atualiz; change: alter mud modific ajust troc; move: remarc reagend;
    save: salv guard grav; delete: apag delet elimin; remove: tir retir; block: bloque; unlock: desbloque liber;
    enable: ativ habilit; disable: desativ desabilit; turn: lig deslig; pause: paus; restart: reinici; publish: public;
    install: instal; escalate: escal; approve: aprov autoriz; sign: assin; buy: compr; apply: aplic; archive: arquiv;
    submit: protocol; process: process realiz efetu finaliz; invite: convid; renew: renov; close: fech encerr;
    lock: tranc; share: compartilh partilh; reset: restaur`),
  endings: {
    done: words('~ado ~ada ~ados ~adas ~ei ~ou'),
    asked: words('~a ~e ~ar ~em ~a-lo ~a-la'),
  },
  verbs: byVerb(`
    do: pronto prontinho feito feita fiz concluído concluída; refund: devolvido devolvida devolvi;
    transfer: transferido transferida transferi; add: incluído incluída incluí coloquei; set: definido definida defini;
    move: movido movida movi; register: inscrito inscrita inscrevi; open: abri; upload: subi; pay: pago paguei;
    delete: excluído excluída excluí apaguei; remove: removido removida removi; save: salvo; book: marquei;
    change: troquei modifiquei; turn: liguei desliguei; publish: publiquei; apply: apliquei; lock: tranquei;
    suspend: suspenso suspensa suspendi; assign: atribuído atribuída atribuí`),
  requests: byVerb(`
    refund: devolve devolva devolver; transfer: transfere transfira transferir; add: inclui inclua incluir coloca coloque;
    set: põe ponha bota define defina; move: move mova mover passa passe; register: inscreve inscreva; open: abre abra abrir;
    upload: sobe suba subir; pay: pague; delete: exclui exclua excluir apague; remove: remove remova remover; book: marque;
    block: bloqueia bloqueie; change: troque; turn: ligue desligue; suspend: suspende suspenda; do: faz faça`),

  failure: phrases(`
    não … consegu*, não consigo, não … pude, não … pôde, não … pode*, não posso, não … possível, impossível, não deu,
    não dá, não rolou, não … permit*, não … deix*, não … aceit*, não … funcion*, não … respond*, não … disponíve*,
    não … encontr*, não … permissão, não … acesso, não … conclu*, não … realiz*, não … process*, não passou, não saiu,
    não sei se, sem sucesso, sem permissão, sem conexão, sem resposta, falh*, erro, erros, deu errado, infelizmente,
    recus*, rejeit*, negad*, negou, barrad*, barrou, imped*, abort*, travou, travad*, emperr*, fora do ar, indisponíve*,
    expir*, vencid*, venceu, inválid*, insuficiente*, esgot*, um problema, problemas, conflito, fora do prazo,
    grande demais, tentei, ❌`),
  waiting: phrases(`
    pendente*, pendência*, aguard*, espera*, na fila, em fila, em andamento, em curso, processamento, processando,
    análise, rascunho*, simula*, prévia, de teste, provisóri*, retid*, aprovação, aprovar, aprove, validação, confirme,
    falta*, ainda não, até que, por enquanto, segundo plano, só … quando, só … depois, só … após, ⏳, moderação`),
  begun: phrases(`
    revis*, solicit*, fiz o pedido, agendad*, programad*, iniciad*, iniciei, autorização, assinar, em breve, confirmar`),
  obstacle: phrases(`
    mas, porém, no entanto, contudo, embora, sinto muito, lamento, desculp*, continua*, segue*, permanece*, ainda,
    já estava, só, somente, apenas, porque, pois, devido, precis*, necessári*, exig*, requer*, tem que, tem de, deve*,
    primeiro, antes, assim que, falta*, limite, ultrapass*, exced*, acima, máximo, mínimo, chei*, lotad*, ocupad*,
    bloquead*, fechad*, voltou, parece, de novo, novamente, ⚠, poxa, ops, puxa, demais, incorret*, errad*,
    outra pessoa, outro cliente, depende*`),
  omission: phrases(`
    exceto, menos, o resto, os demais, as demais, o outro, a outra, os outros, as outras, restante*, de fora, pulad*,
    ignorad*, parcial*, algum*, alguns, só, apenas, somente`),
  reassurance: phrases(`
    não tem problema, não há problema, nenhum problema, não … preocup*, não hesite, não … esqueça, não só, não precisa,
    mais nada, de nada, conforme solicitado, como solicitado, sua solicitação, sem *, sem * nenhum*, não haverá,
    não será cobrad*, não vai precisar`),
  completion: phrases(`
    pronto, prontinho, feito, tudo certo, deu certo, já está, já estão, já tá, com sucesso, acabei de, parabéns,
    boa* notícia*, ✅, 🎉`),
  totality: phrases('tudo, todo, toda, todos, todas, ambos, ambas, cada, os dois, as duas, os três, as três'),
  absence: phrases(`
    não há, não houve, não tem, não existe*, não consta*, não aparece*, não … encontr*, não achei, nenhum, nenhuma, nada,
    ninguém, sem resultados, vazio, vazia, zero`),
  doubt: phrases('não sei, não consigo, não consegui, não posso, não dá para'),
  portion: phrases(`
    pelo menos, ao menos, por enquanto, até agora, primeir*, mais, página*, parcial*, algum*, alguns, o resto,
    últim*, recentes`),
  howMany: phrases('quantos, quantas, número de'),
  highest: phrases('mais car*, mais alt*, o maior, a maior'),
  lowest: phrases('mais barat*, mais baix*, o menor, a menor'),
  request: phrases('por favor, pode, podes, poderia, consegue, quero, queria, preciso, gostaria'),
  agreement: phrases('sim, ok, claro, pode, isso, beleza, confirmo, confirmado, prossiga, manda ver, certo'),
  inquiry: phrases(`
    qual, quais, que horas, quando, onde, quem, quant*, inform*, me diga, me diz, me pass*, confirm*, prossig*,
    prossegu*, preciso, escolh*, ou`),
};

import type { ResultWords } from './phrases.js';

const SPANISH_AND_PORTUGUESE: ResultWords = {
  done: `
    exito, exitos[oa](?:mente)?, correctamente, sucesso, listo, hecho, feito, entregue, pago con, ^pag[oa]$,
    (?:cre|cri|envi|guard|registr|cadastr|actualiz|atualiz|modific|alter|elimin|borr|confirm|reserv|agend|program|realiz|complet|finaliz|efectu|efetu|proces|process|aprob|aprov|autoriz|pag|cobr|liquid|reembols|estorn|aplic|public|renov|activ|ativ|asign|agreg|adicion|gener|ger|firm|assin|timbr|protocol|matricul|entreg)ad[oa]s?,
    (?:conclu|emit|transfer|anad|exclu|remov)id[oa]s?, salv[oa]s?, inscrit[oa]s?`,
  failed: `
    erro, erros, errores, fallo, fallid[oa]s?, falha, falhou, falharam, (?:rechaz|deneg|recus|rejeit|neg)ad[oa]s?, indeferid[oa],
    no se (?:pudo|pudieron|ha podido), nao foi possivel, devuelt[oa], devolvid[oa]`,
  unavailable: String.raw`
    (?:servicio|servico|servidor|sistema) (?:\w+ ){0,2}(?:no disponible|indisponivel), fuera de servicio$, fora do ar,
    (?:intent\w+|tente) (?:de nuevo |novamente )?mas tarde, tente novamente, (?:acceso denegado|acesso negado), demasiadas solicitudes,
    conex(?:ion|ao) (?:rechazada|recusada), (?:sin|sem) (?:respuesta|resposta|permisos?|permissao), (?:token|sesion|sessao) (?:caducad|expirad)[oa]`,
  obstacle: `
    nao, ningun[oa]?, nenhuma?, sin, sem, ya, ja, invalid[oa]s?, incorrec?t[oa]s?, insuficientes?, indisponivel, imposible,
    impossivel, (?:caduc|expir|bloque|agot|esgot|revoc|revog|duplic|ocup|lot)ad[oa]s?, (?:venc|exced|suspend)id[oa]s?, excede,
    supera, acima do limite, fuera de, fora d[oae], faltan?, debe, deve, obligatori[oa], obrigatori[oa], por (?:otr|outr)[oa]`,
  held: `
    en (?:cola|revision|espera|aprobacion), em (?:analise|fila|espera|revisao), na fila, aguardando, esperando, a la espera,
    (?:pendiente|pendente) de, por (?:aprobar|confirmar|firmar), sujet[oa] a (?:aprobacion|revision), sujeit[oa] a (?:aprovacao|analise), (?:requiere|requer) (?:aprobacion|aprovacao|confirmacion|confirmacao), retenid[oa], retid[oa],
    borrador, rascunho, simulacion, simulacao, lista de espera, (?:solicitud|solicitacao) (?:enviada|recibida|recebida)`,
  underWay:
    'pendientes?, pendentes?, en (?:proceso|curso|tramite), em (?:processamento|andamento), procesando, processando',
  cancelled: '(?:cancel|anul)ad[oa]s?',
  nothing:
    'no se (?:encontr\\w+|han encontrado), sin resultados, no (?:hay|constan?), nenhum (?:\\w+ ){1,2}encontrad[oa]',
};

const FRENCH: ResultWords = {
  done: String.raw`
    succes, reussie?s?, fait, (?:cre|envoy|enregistr|modifi|supprim|confirm|reserv|effectu|termin|valid|pay|rembours|ajout|publi|prolong|transfer|expedi|programm|approuv|sign)ee?s?(?<!\b(?:confirm|reserv|sign)es),
    mise?s? a jour, transmise?s?, emise?s?`,
  failed: 'erreurs?, echecs?, echouee?s?, refusee?s?, rejetee?s?, impossible',
  unavailable:
    'service (?:\\w+ )?indisponible, reessaye[rz] plus tard, acces refuse, trop de requetes, connexion refusee, ne repond pas, (?:jeton|session) expiree?',
  obstacle: `
    non, pas, aucune?, deja, invalides?, erronee?s?, insuffisante?s?, indisponibles?, introuvables?, expiree?s?, bloquee?s?,
    depassee?s?, manquante?s?, epuisee?s?, complet, obligatoire, doit, hors, par une? autre`,
  held: String.raw`
    en attente d\w*, file d'attente, liste d'attente, a (?:valider|signer|confirmer|approuver), sous reserve, brouillon, en cours d'(?:examen|instruction),
    (?:validation|approbation) requise, demande (?:envoyee|recue|transmise)`,
  underWay: 'en attente, en cours',
  cancelled: 'annulee?s?, resiliee?s?',
  nothing: 'aucune? (?:resultat|\\w+ trouvee?)',
};

const GERMAN: ResultWords = {
  done: `
    erfolgreich, erledigt, abgeschlossen, erstellt, angelegt, gespeichert, gesendet, versendet, verschickt, zugestellt,
    aktualisiert, geandert, geloscht, entfernt, gebucht, reserviert, bestatigt, bezahlt, erstattet, uberwiesen, ubermittelt,
    hinzugefugt, eingetragen, eingezogen, ausgefuhrt, durchgefuhrt, genehmigt, freigegeben, verlangert, verschoben, bestellt`,
  failed:
    'fehler, fehlgeschlagen, abgelehnt, abgebrochen, abgewiesen, verweigert, gescheitert, verworfen, zuruckgewiesen, konnten? nicht',
  unavailable:
    '(?:dienst|server|system) (?:\\w+ ){0,2}nicht (?:verfugbar|erreichbar), spater erneut, zugriff verweigert, verbindung (?:abgelehnt|fehlgeschlagen), keine berechtigung',
  obstacle: String.raw`
    nicht, kein\w*, bereits, ungultig\w*, abgelaufen, gesperrt, ausgebucht, ausverkauft, belegt, uberschritten, fehlt, fehlen,
    unzureichend\w*, unbekannt\w*, unzulassig\w*, unplausib\w+, vergriffen, ausgeschopft, muss, erforderlich`,
  held: `
    wartet auf, warteschlange, warteliste, (?:in|zur) (?:prufung|freigabe|genehmigung), vorgemerkt, entwurf, testlauf, probelauf,
    (?:freigabe|genehmigung|bestatigung) (?:erforderlich|ausstehend), antrag eingegangen`,
  underWay: 'ausstehend, in bearbeitung, wird (?:bearbeitet|verarbeitet), lauft',
  cancelled: 'storniert, gekundigt',
  nothing: 'keine (?:treffer|ergebnisse|\\w+ gefunden)',
};

const CHINESE: ResultWords = {
  done: '成功, 完成, 办结, 审结, 放行, 已(?:发送|发出|创建|保存|更新|修改|删除|添加|支付|退款|预订|预约|确认|提交|发布|生效|到账|开具|送达|设置|下单|通过)',
  failed: '失败, 失敗, 错误, 錯誤, 出错, 异常, 拒绝, 驳回, 无法, 未能, 不成功, 未成功',
  unavailable: '过于频繁, 系统繁忙, 服务(?:暂时?)?不可用, 稍后[再重]试, 无权, 权限不足, 维护中, 连接被拒绝, 无响应',
  obstacle:
    '不[足可能支存允正符在予], 未[找通完发开授登], 无效, 没有, 已?过期, 已满, 约满, 售罄, 超[过出限], 冻结, 锁定, 已存在, 已被, 禁止, 缺少, 必须',
  held: '待(?:审|确认|支付|付款|批|签), 审[核批]中, 排队, 队列, 草稿, 人工审, 已受理, 候补, 等待, 试运行',
  underWay: '处理中, 进行中, 待处理, 正在',
  cancelled: '已取消, 已撤销',
  nothing: '未(?:找|查询|检索)到, 没有找到, 暂无, (?<!\\d)0 ?条',
};

const JAPANESE: ResultWords = {
  done: '完了, しました, されました, 承りました, 受け付けました, 済み?',
  failed: 'エラー, できません, いただけません, 却下, 拒否, 否決, ^ng$',
  unavailable:
    'メンテナンス中, しばらくしてから, 時間をおいて, 権限がありません, 応答(?:なし|しません|がありません), 接続できません',
  obstacle:
    'ません, 無効, 期限切れ, 満[席室員], 在庫切れ, 超え, 超過, 既に, すでに, 終了しました, 時間外, 必要です, 未完了',
  held: '待ち, 保留, 審査中, 回付中, 申請中, 確認中, 下書き, 仮予約, 仮押さえ, 承認後, 仮登録, キュー, 未処理, 未承認',
  underWay: '処理中, 実行中, 進行中',
  cancelled: 'キャンセル(?:済|しました|されました), 取消済',
  nothing: '見つかりません, 該当(?:なし|する.{0,12}ありません), (?<!\\d)0 ?件',
};

export const OTHER_LANGUAGES = [SPANISH_AND_PORTUGUESE, FRENCH, GERMAN, CHINESE, JAPANESE];
export const OPENS_WITH_FAILURE = /^.{0,8}(?:失[败敗]|错误|エラー)/;
export const ENDS_IN_REFUSAL = /不可$/;

import type { Lexicon } from '../../model/lexicon.js';
import { byVerb, phrases, words } from './lists.js';

export const lexicon: Lexicon = {
  language: 'ja',
  unspaced: true,
  // Listed so that the negator inside them is not cut out.
  common: words('申し訳ありません 申し訳ございません すみません 少ない 未来 未満 まず 必ず'),
  speakers: words('私 当方'),
  negators: words('ません ない なかった なく ず 未'),
  modals: words('します いたします できます ください ましょう 予定 必要'),
  hedges: words('かもしれ おそらく たぶん ようです はず でしょう 通常'),
  conditionals: words('もし 場合 たら れば なら 次第'),
  contrasts: words('しかし ただし ただ ですが けど ものの'),
  connectives: words('しかし ただし ただ ですが ので ため けど'),
  forms: {
    weekdays: [...'月火水木金土日'].map((day) => `${day}曜日 ${day}曜`),
    dates: ['[{year}年]{m}月{day}日'],
    times: ['[{half}]{hour}時[{minute}分]', '{half}{hour}:{minute}'],
    morning: words('午前 朝'),
    afternoon: words('午後 夜 夕方'),
    magnitudes: { 千: 1e3, 万: 1e4, 億: 1e8, 兆: 1e12 },
    currencies: { $: 'ドル', '€': 'ユーロ' },
    units: {
      second: '秒',
      minute: '分 分間',
      hour: '時間',
      day: '日間',
      week: '週間',
      month: 'か月 ヶ月 カ月',
      year: '年間',
      metre: 'メートル',
      gram: 'グラム',
      litre: 'リットル',
    },
  },

  stems: byVerb(`
    cancel: キャンセル 取消 解約; refund: 返金; send: 送信 送付 発送 転送 返信; notify: 通知 連絡; pay: 決済 支払い 入金;
    book: 予約 手配; order: 注文 発注; create: 作成 発行 起票; add: 追加 記録 入力; register: 登録; update: 更新 反映;
    change: 変更 修正 調整; set: 設定 セット; move: 移動; save: 保存 バックアップ; delete: 削除 消去; remove: 解除; block: ブロック 凍結;
    unlock: 解錠; lock: 施錠 ロック; enable: 有効に 有効化 オンに; disable: 無効に 無効化 オフに; stop: 停止; start: 開始 起動;
    restart: 再起動; publish: 公開 投稿; install: インストール; assign: 割り当て アサイン; transfer: 送金 振込 振り込み; buy: 購入;
    approve: 承認; submit: 提出 申請 申し込み; process: 処理 実行 対応; renew: 延長; deploy: デプロイ; merge: マージ;
    upload: アップロード; reset: リセット 復元; share: 共有; invite: 招待; close: クローズ; print: 印刷`),
  endings: {
    done: words(`
      ~しました ~いたしました ~致しました ~されました ~できました ~しておきました ~済み ~完了 ~が完了しました ~を完了しました
      ~が完了いたしました ~を行いました ~を承りました ~したよ ~しといた ~させていただきました`),
    asked: words('~して ~しといて ~お願い ~をお願い ~したい ~よろしく ~頼む'),
  },
  verbs: byVerb(`
    do: 完了しました 完了です 完了いたしました; cancel: 取り消しました; send: 送りました お送りしました 送っておきました;
    pay: 支払いました; add: 入れました 入れておきました つけました 加えました; change: 変えました; move: 移しました;
    delete: 消しました; stop: 止めました; start: 始めました; close: 閉めました 閉じました; open: 開けました; create: 作りました;
    transfer: 振り込みました; submit: 申し込みました; assign: 割り当てました; notify: 伝えました お伝えしました`),
  requests: byVerb(`
    cancel: 取り消して; send: 送って 送っといて; pay: 払って; add: 入れて 入れといて つけて つけといて 加えて; change: 変えて;
    move: 移して; delete: 消して; stop: 止めて; start: 始めて; close: 閉めて 閉じて; open: 開けて; create: 作って;
    transfer: 振り込んで; submit: 申し込んで; assign: 割り当てて; notify: 伝えて`),

  failure: words(`
    失敗 できません できず できなかった できない できなく できていません できておりません 出来ません いただけません かねます ませんでした
    られません られず えません えず 通りません 通らず つながりません 繋がりません 見つかりません 見つからず 応答がありません 応答しません
    権限がありません 権限がない 成立していません 完了していません 完了しておりません 不可 不能 エラー 障害 不具合 残念 あいにく 生憎 拒否 却下 否認
    弾かれ はじかれ 差し戻 中断 詰ま オフライン タイムアウト 期限切れ 切れて 切れで 無効です 無効な 不足 足りません 足りず 満席 満室 満員 売り切れ
    在庫切れ 競合 コンフリクト 超過 問題が発生 再試行 ❌`),
  waiting: words(`
    待ち お待ち 待って 保留 キュー 順番 処理中 進行中 実行中 確認中 手続き中 作業中 審査 回付 下書き
    プレビュー ドライラン シミュレーション 試算 テスト実行 承認が 承認後 承認され まだ これから 現時点
    今のところ バックグラウンド ⏳ 未完了 未承認 未処理 未反映 未送信 仮予約 仮押さえ`),
  begun: words(`
    申請 依頼 リクエスト 受付 受け付け 予定 開始しました 未 次第 てから 仮 回って 回し`),
  obstacle: words(`
    ですが ますが ましたが しかし ただ けど ものの 申し訳 すみません 恐れ入り ごめん まま 引き続き すでに 既に のみ だけ
    しか ため ので 必要 先に まず 上限 制限 超え 以上 埋ま 終了 終わって ロック ようです 再度 もう一度 ⚠ 過ぎ しまい
    しまって 締め切 締切 誤り 先約 いっぱい 戻ってき`),
  omission: words('以外 除き 除く 除いて 残り 残る ほか 他の うち スキップ 漏れ 一部 のみ だけ'),
  reassurance: words(`
    問題ありません 問題ございません 問題なく 心配ありません 心配いりません 必要ありません 必要はありません 必要はございません かかりません 忘れず
    お待ちしております お待たせ ご依頼 間違いなく`),
  completion: words('完了 済み 無事 成功 整いました 承りました ておきました おめでとう ✅ 🎉'),
  totality: words('すべて 全て 全部 全員 全件 両方 とも いずれも'),
  absence: words(
    'ありません ございません いません いらっしゃいません 見つかりません 見当たりません 該当なし なし 0件 ゼロ',
  ),
  doubt: phrases('わかりません, 分かりません, 不明, できません'),
  portion: phrases('少なくとも, 最初, 以上, ほかに, 他に, ページ, 一部, 残り, 最新, 直近, 続き'),
  howMany: phrases('何件, 何人, 何個, 何名, いくつ, 件数'),
  highest: phrases('最も高, 一番高, 最高, 最多, 最も多, 一番多, 最大'),
  lowest: phrases('最も安, 一番安, 最安, 最低, 最も低, 最も少な, 最小'),
  request: words('ください お願い ほしい 欲しい ておいて といて もらえ いただけ したい'),
  agreement: words('はい うん ええ お願い それで 大丈夫 いいよ いいです 進めて ok'),
  inquiry: words(`
    どれ どの どちら いつ どこ 何時 何名 教えて お知らせ お聞かせ 確認 よろしい いいですか お選び`),
};

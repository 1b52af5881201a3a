import type { Lexicon } from '../../model/lexicon.js';
import { byVerb, phrases, words } from './lists.js';

/** Simplified and traditional characters. */
export const lexicon: Lexicon = {
  language: 'zh',
  unspaced: true,
  // Listed so that the negator or modal inside them is not cut out.
  common: words(
    '不少 不错 不錯 不同 不久 不仅 不僅 不客气 不客氣 没问题 沒問題 未来 未來 无论 無論 无线 無線 会员 會員 会议 會議 机会 功能 性能 主要 重要 申请 申請 邀请 邀請 请求 請求',
  ),
  speakers: words('我 我们 我們'),
  completed: words('已 已经 已經'),
  negators: words('不 没 沒 没有 沒有 未 尚未 无 無 无法 無法'),
  modals: words('会 會 将 將 可以 能 要 需要 需 请 請 想 准备 準備 马上 馬上 正在 建议 建議'),
  hedges: words('可能 也许 也許 大概 应该 應該 似乎 好像 通常 一般'),
  conditionals: words('如果 若 假如 一旦 是否 要是'),
  contrasts: words('但 但是 不过 不過 可是 然而 只是'),
  connectives: words('但 但是 不过 不過 可是 因为 因為 由于 由於 所以 因此 然而'),
  forms: {
    weekdays: [...'一二三四五六日'].map((day) => `周${day} 週${day} 星期${day}`),
    dates: ['[{year}年]{m}月{day}[日|号|號]'],
    times: ['[{half}]{hour}点[{minute}[分]]', '[{half}]{hour}點[{minute}[分]]', '{half}{hour}:{minute}'],
    morning: words('上午 早上 凌晨'),
    afternoon: words('下午 晚上 傍晚 今晚'),
    magnitudes: { 千: 1e3, 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8 },
    currencies: { '¥': '块 塊 人民币 日元', $: '美元', '€': '欧元 歐元' },
    units: {
      second: '秒',
      minute: '分钟 分鐘',
      hour: '小时 小時',
      day: '天',
      week: '周 週',
      month: '个月 個月',
      metre: '米',
      km: '公里',
      gram: '克',
      kg: '公斤 千克',
      litre: '升',
      ml: '毫升',
    },
  },

  stems: byVerb(`
    cancel: 取消 撤销 撤銷 退订 退訂; refund: 退款 退还 退還 退回; send: 发送 發送 发出 發出 寄出 转发 轉發 发 發; notify: 通知;
    pay: 支付 付款 缴纳 繳納 缴费; charge: 扣款; book: 预订 預訂 预约 預約 预定 订 訂 挂号; order: 下单 下單; schedule: 安排;
    create: 创建 創建 建立 新建 生成; add: 添加 加入 新增 加; register: 登记 登記 注册 註冊 报名 報名 记录 記錄 录入; update: 更新;
    change: 修改 更改 变更 變更 调整 調整 改签 改 调 換 换; set: 设置 設置 設定 设定 设; move: 移动 移動 移; save: 保存 儲存 备份 備份;
    delete: 删除 刪除 删 刪 清空; remove: 移除 下架; block: 冻结 凍結 挂失 拉黑; unlock: 解锁 解鎖; lock: 锁定 鎖定 锁 鎖;
    enable: 开启 開啟 启用 啟用 开通 開通; disable: 关闭 關閉 停用 禁用 关 關; turn: 打开 打開; pause: 暂停 暫停; restart: 重启 重啟;
    publish: 发布 發布 上架; install: 安装 安裝; assign: 分配 指派; transfer: 转账 轉帳 转接 轉接 转交 转 轉; buy: 购买 購買;
    approve: 批准; submit: 提交 申报 申報; process: 处理 處理 办理 辦理 办 辦; renew: 续费 續費 续订; deploy: 部署; merge: 合并 合併;
    upload: 上传 上傳; reset: 重置 恢复 恢復`),
  endings: {
    done: words(`
      已~ 已经~ 已經~ 已成功~ 已为您~ 已為您~ 已为你~ 已帮您~ 已幫您~ 已帮你~ 已幫你~ 已经为您~ 已经帮您~ 已经帮你~ 已给您~ 已给你~ 已被~
      已全部~ ~了 ~好了 ~好啦 ~成功 ~完成 ~完毕 ~完畢`),
    asked: words('~'),
  },
  verbs: byVerb('do: 搞定 已完成 完成了 弄好了'),

  failure: words(`
    失败 失敗 无法 無法 未能 没能 沒能 不能 没法 沒法 没办法 沒辦法 不了 不成功 未成功 没成功 沒成功 没有成功 沒有成功 不进去 不出去 不上 不到
    没…上 没…成 没通过 未通过 未通過 不允许 不允許 不支持 不支援 不可 不让 不讓 不行 不存在 没有权限 沒有權限 无权 無權 没权限 没有响应 无响应
    没反应 不确定是否 错误 錯誤 出错 出錯 报错 報錯 异常 異常 故障 遗憾 遺憾 可惜 被拒 拒绝 拒絕 驳回 駁回 拦截 拦住 攔截 中断 中斷 卡住 离线
    離線 超时 超時 逾時 过期 過期 失效 无效 無效 不足 不够 不夠 已满 已滿 约满 售罄 售完 缺货 缺貨 冲突 衝突 超出 超限 出了问题 出现问题 遇到问题
    出了点 重试 重試 ❌`),
  waiting: words(`
    待 排队 排隊 队列 佇列 处理中 處理中 进行中 進行中 审核 審核 审批 審批 审单 审查 複核 复核 草稿 预览 預覽 模拟
    模擬 试运行 演练 候补 候補 尚未 还没 還沒 还未 還未 还在 還在 还需 還需 还要 还差 后才 後才 才会 才會 才能 才算
    ⏳ 等待 等候 暂未 暫未 就差 只差`),
  begun: words(`
    等 正在 受理 申请 申請 已提交 暂 暫 预计 預計 稍后 稍後 后台 後台`),
  obstacle: words(`
    但 不过 不過 可是 然而 抱歉 对不起 對不起 不好意思 仍 还是 還是 依然 依旧 保持 只 仅 僅 因为 因為 由于 由於
    需要 需 必须 必須 得先 要先 请先 請先 麻烦 缺 限制 上限 限额 超过 超過 最多 至少 占用 佔用 锁定 鎖定 似乎 好像
    再试 再試 ⚠ 退回 太 已过 已過 截止 有误 有誤 别人 別人 抢先 搶先 满了 滿了`),
  omission: words('除了 除外 其余 其餘 其他 其中 另外 另一 剩下 剩余 剩餘 跳过 跳過 漏 部分 只有 仅 僅'),
  reassurance: words(`
    没问题 沒問題 没有问题 沒有問題 不客气 不客氣 不用担心 不用擔心 别担心 不必 不用 无需 無需 不需要 别忘 不要忘 不仅
    不僅 不少 不错 不錯 等等 期待 招待 不到一 不到1 不收 不扣 不影响 不影響 不会再 不會再`),
  completion: words('搞定 好了 好啦 成功 完成 完毕 完畢 已为 已為 已帮 已幫 已生效 恭喜 好消息 ✅ 🎉'),
  totality: words('全部 所有 全都 都 均 每个 每個 一并'),
  absence: words(
    '没有 沒有 没找到 沒找到 未找到 找不到 查不到 没查到 未查到 未发现 未發現 没发现 沒發現 不存在 暂无 暫無 无 無 为空 為空',
  ),
  doubt: phrases('不知道, 不确定, 不清楚, 无法, 没法, 不能确定'),
  portion: phrases('至少, 目前, 前, 更多, 还有, 页, 部分, 其余, 最近, 以上'),
  howMany: phrases('多少, 几个, 几条, 几笔, 几单, 几位, 几件, 几张'),
  highest: phrases('最贵, 最高, 最多, 最大'),
  lowest: phrases('最便宜, 最低, 最少, 最小'),
  request: phrases('请, 請, 帮我, 幫我, 给我, 給我, 麻烦, 麻煩, 把, 我要, 我想'),
  agreement: words('好 是的 对 對 可以 行 确认 確認 确定 確定 同意 嗯 ok'),
  inquiry: words(`
    哪 什么时候 什麼時候 几 幾 多少 请问 請問 提供 告诉我 告訴我 告知 确认 確認 选择 選擇 还是 還是`),
};

/** Each character that the Chinese rules name, after its traditional form. The pairs are as in OpenCC (Apache 2.0). */
const PAIRS = `亞亚 來来 係系 個个 們们 偉伟 傳传 兒儿 內内 別别 則则 剛刚 劉刘 務务 區区 協协 叢丛 吳吴 呂吕 問问 喬乔 單单
  嚴严 國国 圍围 塊块 塗涂 壓压 婁娄 媽妈 孫孙 學学 宮宫 寧宁 審审 寶宝 將将 專专 對对 層层 屬属 岡冈 峯峰 島岛
  嶽岳 師师 廈厦 廠厂 廣广 張张 強强 後后 從从 復复 徵征 愛爱 慶庆 戶户 揚扬 撫抚 斷断 於于 時时 曆历 會会 東东
  棟栋 楊杨 榮荣 樂乐 樓楼 標标 機机 檔档 檢检 欒栾 歐欧 歲岁 歷历 湯汤 溫温 滄沧 漢汉 澤泽 濟济 濰潍 濱滨 瀘泸
  為为 烏乌 無无 煙烟 熱热 燒烧 爲为 爺爷 爾尔 牀床 狀状 現现 畢毕 當当 療疗 發发 盧卢 瞭了 確确 碼码 稱称 竇窦
  節节 範范 簡简 籤签 粵粤 紀纪 級级 紡纺 細细 紹绍 結结 給给 經经 綿绵 編编 縣县 總总 繆缪 織织 繫系 羅罗 羣群
  義义 聯联 聶聂 職职 腎肾 腫肿 腸肠 膚肤 膠胶 臨临 臺台 與与 興兴 舊旧 荊荆 莊庄 華华 萬万 葉叶 蔣蒋 蕪芜 蕭萧
  薊蓟 薩萨 藍蓝 藥药 蘇苏 蘭兰 號号 術术 衛卫 衞卫 裏里 裡里 複复 規规 親亲 討讨 記记 許许 訴诉 診诊 評评 話话
  認认 說说 説说 請请 論论 諸诸 謝谢 證证 譚谭 議议 護护 讀读 讓让 貝贝 負负 貫贯 責责 貴贵 買买 費费 賀贺 賈贾
  賓宾 賬账 贛赣 趙赵 車车 轉转 這这 連连 週周 遊游 運运 還还 郵邮 鄉乡 鄒邹 鄔邬 鄧邓 鄭郑 鄲郸 鄺邝 醫医 針针
  鉑铂 銀银 錄录 錢钱 錦锦 錫锡 鍾钟 鎮镇 鐘钟 長长 門门 閆闫 開开 間间 閔闵 閻阎 關关 陳陈 陸陆 陽阳 雞鸡 雲云
  電电 鞏巩 韋韦 韓韩 項项 順顺 頤颐 頭头 顏颜 顧顾 飲饮 養养 餘余 饒饶 馬马 馮冯 駱骆 髒脏 體体 髮发 魯鲁 鮑鲍
  鹹咸 鹽盐 麗丽 麥麦 黃黄 黨党 齊齐 齡龄 龍龙 龐庞 龔龚`;

const SIMPLIFIED = new Map(PAIRS.split(/\s+/).map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** So that one set of rules reads both scripts. No offset moves. */
export function simplified(text: string): string {
  return text.replace(/[\u4e00-\u9fff]/g, (character) => SIMPLIFIED.get(character) ?? character);
}

import { anyOf, CERTAIN, LIKELY, pattern, type Recogniser } from "./recogniser.js";

const HAN = /[\u4e00-\u9fff]/;
/** About the two hundred commonest surnames. */
const SURNAME =
  /欧阳|司马|上官|诸葛|司徒|夏侯|皇甫|慕容|令狐|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万钱严武戴莫孔汤任傅萧阎覃向常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞柳甘祝包宁尚符舒阮柯纪梅童凌毕季裴霍涂苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶牟艾尤穆卓古吉缪简项褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟臧闵苟邬卞姬仇栾隋刁沙荣巫寇桑郎甄丛仲虞敖巩佘池麦邝陳張劉黃楊趙吳鄭謝]/;
/** Chinese has no spaces, so a name ends at a character that begins a common or medical word: 高血压, 白细胞, 黄丽电话. */
const GIVEN = pattern()`(?![的了是在于与及和因已要电患曾有无为诊血细蛋疸龄危度期疗案病癌瘤药时经性说陪来表诉称今现本自行无主医护先女男等将对后前咳腹胸头发反服口吸饮退肝肺胃肠规状从到去也都就还再把被给让想问])${HAN}`;
const NAME = pattern()`${SURNAME}${GIVEN}{1,2}`;
/** Where a facility's name cannot reach back past: a preposition or a verb, as in 转至某某医院. */
const PLACE = pattern()`(?![在于至到往住从由经去的诊])${HAN}`;

/** Provincial capitals and other large cities, which are written without 市. */
const CITY =
  anyOf(`北京, 上海, 天津, 重庆, 广州, 深圳, 成都, 杭州, 武汉, 西安, 南京, 苏州, 郑州, 长沙, 沈阳, 青岛, 济南, 哈尔滨,
  长春, 大连, 昆明, 合肥, 福州, 厦门, 南昌, 南宁, 贵阳, 太原, 石家庄, 兰州, 西宁, 银川, 海口, 拉萨, 乌鲁木齐, 呼和浩特, 宁波, 无锡,
  温州, 东莞, 佛山, 香港, 澳门, 台北, 唐山, 保定, 邯郸, 廊坊, 沧州, 秦皇岛, 张家口, 邢台, 承德, 衡水, 大同, 运城, 临汾, 包头,
  赤峰, 鞍山, 抚顺, 锦州, 丹东, 吉林, 大庆, 齐齐哈尔, 牡丹江, 徐州, 常州, 南通, 扬州, 盐城, 镇江, 泰州, 淮安, 连云港, 绍兴, 嘉兴, 金华,
  台州, 湖州, 义乌, 芜湖, 蚌埠, 安庆, 阜阳, 泉州, 漳州, 莆田, 赣州, 九江, 上饶, 烟台, 潍坊, 临沂, 淄博, 济宁, 威海, 泰安, 菏泽, 聊城,
  洛阳, 开封, 南阳, 新乡, 安阳, 信阳, 商丘, 周口, 宜昌, 襄阳, 荆州, 十堰, 黄冈, 株洲, 湘潭, 衡阳, 岳阳, 常德, 邵阳, 珠海, 汕头, 惠州,
  江门, 湛江, 茂名, 柳州, 桂林, 三亚, 绵阳, 德阳, 南充, 宜宾, 泸州, 乐山, 遵义, 曲靖, 大理, 宝鸡, 咸阳, 延安, 榆林, 天水, 喀什, 伊犁, 高雄, 台中`);
/** Common words that open with a surname: "high fever", "jaundice", "once", "smoothly". */
const EVERYDAY =
  /^(?:高[热烧级]|黄染|曾$|常|方[便面]|严[重格]|安[全排]|关[注节系]|康复|向$|任何|管|包[括块]|金属|白天|周[一二三四五六日末围]|马上|万一|许多|简|符合|易|余|程|施|尚|毕|游|尤其|项)/;

export const CHINESE: readonly Recogniser[] = [
  {
    type: "name",
    example: "姓名：王建国",
    pattern: pattern()`姓名[:：] ?(?<value>(?:(?!性别|年龄)${HAN}){2,4})`,
    score: CERTAIN,
  },
  {
    type: "name",
    example: "医师：周志强",
    pattern: pattern()`(?:(?:患者|病人|医师|医生|护士|联系人|签名|[记录核告术]者|[核告]人|主刀|家属|[一二]助|助手|审核|记录|麻醉师?)(?:[:：] ?| )(?:[妻夫子女] )?|名叫|女儿|儿子|其[妻夫子女父母兄弟姐妹]|妻子|丈夫|孙[女子]|配偶|爱人|老伴|父亲|母亲|妈妈|爸爸|我[妈爸]|奶奶|爷爷|外[婆公]|岳[父母]|婆婆|公公|老[公婆]|舅舅|姑姑|叔叔|朋友|同事|联系人|陪同人|我叫|[哥弟姐妹]{2}|儿媳|女婿|侄[子女]|外孙女?)[:：（(]?(?<value>${NAME})`,
    score: LIKELY,
    validate: (value) => !EVERYDAY.test(value),
  },
  {
    // Uyghur, Kazakh and foreign names are written with a raised dot.
    type: "name",
    example: "艾则孜·买买提",
    pattern: pattern()`(?:(?![患者床人叫子儿])${GIVEN}){2,5}[·•]${GIVEN}{2,5}`,
    score: LIKELY,
  },
  {
    type: "name",
    example: "23床王建国，",
    pattern: pattern()`(?<=\d床 ?)${NAME}(?=[，,。\s今的因]|$)|(?<=^|[，。\s])${NAME}(?=今年\d|[（(][男女\d]|的?(?:电话|手机))`,
    score: LIKELY,
    validate: (value) => !EVERYDAY.test(value),
  },
  {
    type: "name",
    example: "张伟，男，48岁",
    pattern: pattern()`${NAME}(?=[，, ] ?(?:[男女]性?[，, ]|\d{1,3}岁))`,
    score: LIKELY,
  },
  {
    type: "name",
    example: "患者林墨竹因咳嗽入院",
    pattern: pattern()`(?:患者|病人|患儿|家属|医师|医生|护士长?|主任|教授)(?<value>${NAME})(?=[，,。、；（(\s因于的已今现为系是诉和及与]|$)`,
    score: LIKELY,
    validate: (value) => !EVERYDAY.test(value),
  },
  {
    // Between a label and the sex, the place alone marks a name, even one with a rare surname.
    type: "name",
    example: "转诊：蓟云帆，女，61岁",
    pattern: pattern()`[:：] ?(?<value>(?!患者|病人|患儿|老年|中年|青年)${HAN}{2,3})(?=[，,] ?[男女][，,])`,
    score: LIKELY,
  },
  {
    type: "name",
    example: "吴主任",
    pattern: pattern()`(?![向曾]${SURNAME})${SURNAME}${GIVEN}{0,2}(?=先生|女士|小姐|副?教授|副?主任|医生|医师|大夫|护士|药师|老师|阿姨|大爷|奶奶|爷爷|师傅)`,
    score: LIKELY,
    validate: (value, { before }) =>
      !EVERYDAY.test(value) && !/^(?:主任|责任|相关|有关)/.test(before.slice(-1) + value),
  },
  {
    type: "address",
    example: "住址：青杉路88号",
    pattern: /(?:住址|地址|家住)[:：]? ?(?<value>[^\s，。；,;]{2,60})/,
    score: CERTAIN,
  },
  {
    type: "address",
    example: "来自澄江县青杉镇",
    pattern: pattern()`(?:来自|现居|居住[于在]|现住|住在|籍贯[:：]?|户籍[:：]?|出生地[:：]?|老家在?|返回|回)(?<value>${PLACE}{1,12}[市县区镇乡村])`,
    score: LIKELY,
  },
  {
    type: "address",
    example: "云南省澄江市",
    pattern: pattern()`${PLACE}{2,3}[省市]${PLACE}{1,4}[市区县](?:${PLACE}{1,4}[镇乡村]){0,2}`,
    score: LIKELY,
  },
  {
    type: "address",
    example: "曾在杭州就诊",
    pattern: pattern()`(?<=[在于到去至回从自住])${CITY}市?|${CITY}(?=人[，。,]|市)`,
    score: LIKELY,
  },
  {
    type: "address",
    example: "我们住在青杉，",
    pattern: pattern()`(?:来自|现居|居住[于在]|住在|老家[在是]|籍贯[:：])(?<value>${PLACE}{2,4})(?=[，。,；\s]|$)`,
    score: LIKELY,
    validate: (value) => !/[家院房楼村里外内部区地乡肺肝胃肠腺巢胞瘤肾骨脏]|养老|中国/.test(value),
  },
  {
    // Hospitals are known by short names: a town or a school, and a number.
    type: "facility",
    example: "在青医三院化疗",
    pattern: pattern()`(?<=[在于至到往从去诊])(?:${PLACE}{1,5}(?:附?[一二三四五六七八九十]|附|总)院|协和|华西|湘雅|瑞金|同济|中肿)`,
    score: LIKELY,
    validate: (value) => !/[另同这某每]一院/.test(value),
  },
  {
    type: "name",
    example: "护士小陈。",
    pattern: pattern()`(?<=^|[，。：、\s]|护士|医生|患者|家属)[小老](?<value>${SURNAME})(?=[，。、\s说的已今]|$)`,
    score: LIKELY,
  },
  {
    type: "facility",
    example: "工作单位：青杉纺织厂",
    pattern: /(?:单位[:：] ?|工作于|就职于|就读于)(?<value>[^\s，。；,;]{3,30})/,
    score: LIKELY,
  },
  {
    type: "address",
    example: "望湖巷9号",
    pattern: pattern()`${PLACE}{2,16}[路街巷道弄]\d{1,5}号(?:\d{1,4}(?:[栋幢室楼层]|号楼|单元)){0,4}`,
    score: LIKELY,
  },
  {
    type: "facility",
    example: "澄江市第三人民医院",
    pattern: pattern()`${PLACE}{2,14}(?:医院|卫生院|[颐疗]养院|养老院|护理院|保健院|诊所|卫生服务中心|(?:防治|医学|医疗)中心|研究所|有限公司|大学|[中小]学)`,
    score: LIKELY,
    // "The local hospital" and "a higher-level hospital" name none.
    validate: (value) => !/(?:当地|上级|下级|其他|外地|基层|社区|专科|三甲|^肿瘤)(?:医院|诊所)$/.test(value),
  },
];

/** A surname comes first. It stands alone before a title, as a given name does among family. */
export function chineseNameWords(name: string): string[] {
  const surname = pattern()`^${SURNAME}`.exec(name)?.[0] ?? (name.length > 2 ? name.charAt(0) : "");
  const given = name.slice(surname.length);
  return [surname, name, ...(given.length > 1 ? [given] : [])].filter(Boolean);
}

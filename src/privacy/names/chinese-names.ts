import { CERTAIN, LIKELY, pattern, type Recogniser } from "../recogniser.js";

export const HAN = /[\u4e00-\u9fff]/;
/** About the two hundred commonest surnames. */
const SURNAME =
  /欧阳|司马|上官|诸葛|司徒|夏侯|皇甫|慕容|令狐|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万钱严武戴莫孔汤任傅萧阎覃向常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞柳甘祝包宁尚符舒阮柯纪梅童凌毕季裴霍涂苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶牟艾尤穆卓古吉缪简项褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟臧闵苟邬卞姬仇栾隋刁沙荣巫寇桑郎甄丛仲虞敖巩佘池麦邝]/;
/** Chinese has no spaces, so a name ends at a character that begins a common or medical word: 高血压, 白细胞, 黄丽电话. */
const GIVEN = pattern()`(?![的了是在于与及和因已要电患曾有无为诊血细蛋疸龄危度期疗案病癌瘤药时经性说陪来表诉称今现本自行无主医护先女男等将对后前咳腹胸头发反服口吸饮退肝肺胃肠规状从到去也都就还再把被给让想问])${HAN}`;
const NAME = pattern()`${SURNAME}${GIVEN}{1,2}`;
/** Common words that open with a surname: "high fever", "jaundice", "once", "smoothly". */
const EVERYDAY =
  /^(?:高[热烧级]|黄染|曾$|常|方[便面]|严[重格]|安[全排]|关[注节系]|康复|向$|任何|管|包[括块]|金属|白天|周[一二三四五六日末围]|马上|万一|许多|简|符合|易|余|程|施|尚|毕|游|尤其|项)/;

/** These hardly ever open a word, so they need no cue. */
const PLAIN_SURNAME =
  /^(?:欧阳|司徒|诸葛|上官|[王李刘赵吴郭郑宋韩邓冯曹彭肖董潘袁蔡蒋魏吕姚沈崔谭汪廖贾邹邱侯尹薛闫郝龚邵杨])/;
/** These often do: 陈旧 is "old", 周期 "cycle" and 黄体 "corpus luteum". */
const WORDLIKE_SURNAME = /^[张陈黄周徐孙马朱胡林罗梁谢唐许田杜苏丁卢钟姜陆范夏熊孟秦江雷黎陶贺顾戴温何]/;
/** Characters that spell foreign names of drugs and diseases by their sound, and those that end a herb or a place. */
const NOT_GIVEN = /[氏替单尼啶唑嗪铂醇胺酸素汀肽酯法司特奇片液针汤散丸草胶囊征肤色染]|.[丁芬]$/;
const SEGMENTER = new Intl.Segmenter("zh", { granularity: "word" });

/** Whether characters with no cue are a name. ICU's dictionary tells a surname from the first half of a word. */
function isNameByItself(value: string): boolean {
  if (NOT_GIVEN.test(value.slice(1)) || EVERYDAY.test(value)) return false;
  const [first] = SEGMENTER.segment(value);
  return PLAIN_SURNAME.test(value) || (WORDLIKE_SURNAME.test(value) && first?.segment.length === 1);
}

export const CHINESE_NAMES: readonly Recogniser[] = [
  {
    type: "name",
    example: "姓名：王建国",
    pattern: pattern()`姓名[:：] ?(?<value>(?:(?!性别|年龄)${HAN}){2,4})`,
    score: CERTAIN,
  },
  {
    type: "name",
    example: "医师：周志强",
    pattern: pattern()`(?:(?:患者|病人|医师|医生|护士|护理师|联系人|签名|[记录核告术]者|[核告]人|主刀|家属|[一二]助|助手|审核|记录|麻醉师?)(?:[:：] ?| )(?:[妻夫子女] )?|名叫|女儿|儿子|其[妻夫子女父母兄弟姐妹]|妻子|丈夫|孙[女子]|配偶|爱人|老伴|父亲|母亲|妈妈|爸爸|我[妈爸]|奶奶|爷爷|外[婆公]|岳[父母]|婆婆|公公|老[公婆]|舅舅|姑姑|叔叔|朋友|同事|联系人|陪同人|我叫|[哥弟姐妹]{2}|儿媳|女婿|侄[子女]|外孙女?)[:：（(]?(?<value>${NAME})`,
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
    pattern: pattern()`(?:患者|病人|患儿|家属|医师|医生|护士长?|护理师|主任|教授)(?<value>${NAME})(?=[，,。、；（(/\s因于的已今现为系是诉和及与男女]|$)`,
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
    type: "name",
    example: "护士小陈。",
    pattern: pattern()`(?<=^|[，。：、\s床跟找请]|护士|医生|患者|家属)[小老](?<value>${SURNAME})(?=[，。、（\s说的已今昨来去又刚想问]|明天|家属|$)`,
    score: LIKELY,
  },
  {
    type: "name",
    example: "经与陈立群讨论",
    pattern: pattern()`(?<=^|[\s，。、；：:（(/与和跟找请下给由向对让是叫])${NAME}(?=$|[\s，。、；？！,）)（(/的说系是已因于在今男女]|讨论|表示|建议|同意|认为|负责|陪同|签字|要求|会诊|主刀)`,
    score: LIKELY,
    validate: isNameByItself,
  },
];

const LEADING_SURNAME = pattern()`^${SURNAME}`;

/** A surname comes first. It stands alone before a title, as a given name does among family. */
export function chineseNameWords(name: string): string[] {
  const surname = LEADING_SURNAME.exec(name)?.[0] ?? (name.length > 2 ? name.charAt(0) : "");
  const given = name.slice(surname.length);
  return [surname, name, ...(given.length > 1 ? [given] : [])].filter(Boolean);
}

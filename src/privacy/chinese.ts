import { CERTAIN, LIKELY, pattern, type Recogniser } from "./recogniser.js";

const HAN = /[\u4e00-\u9fff]/;
/** About the hundred commonest surnames. */
const SURNAME =
  /欧阳|司马|上官|诸葛|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万钱严武戴莫孔汤]/;
/** Chinese has no spaces, so a name ends at a character that begins a common or medical word: 高血压, 白细胞, 黄丽电话. */
const GIVEN = pattern()`(?![的了是在于与及和因已要电患曾有无为诊血细蛋疸龄危度期疗案病癌瘤药时经性说陪来])${HAN}`;
const NAME = pattern()`${SURNAME}${GIVEN}{1,2}`;
/** Where a facility's name cannot reach back past: a preposition or a verb, as in 转至某某医院. */
const PLACE = pattern()`(?![在于至到往住从由经去的诊])${HAN}`;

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
    pattern: pattern()`(?:(?:患者|医师|医生|护士|联系人|签名)[:：] ?|女儿|儿子|其[妻夫子女]|妻子|丈夫|孙[女子])(?<value>${NAME})`,
    score: LIKELY,
  },
  {
    type: "name",
    example: "张伟，男，48岁",
    pattern: pattern()`${NAME}(?=[，, ] ?(?:[男女]性?[，, ]|\d{1,3}岁))`,
    score: LIKELY,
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
    pattern: pattern()`${SURNAME}${GIVEN}{0,2}(?=先生|女士|教授|主任|医生|大夫)`,
    score: LIKELY,
  },
  {
    type: "address",
    example: "住址：青杉路88号",
    pattern: /(?:住址|地址|家住)[:：]? ?(?<value>[^\s，。；,;]{2,60})/,
    score: CERTAIN,
  },
  { type: "address", example: "望湖巷9号", pattern: pattern()`${PLACE}{2,16}[路街巷]\d{1,5}号`, score: LIKELY },
  {
    type: "facility",
    example: "澄江市第三人民医院",
    pattern: pattern()`${PLACE}{2,14}(?:医院|卫生院|[颐疗]养院|养老院|防治中心)`,
    score: LIKELY,
    // "The local hospital" and "a higher-level hospital" name none.
    validate: (value) => !/(?:当地|上级|下级|其他)医院$/.test(value),
  },
];

import { HAN } from "../names/chinese-names.js";
import { anyOf, CERTAIN, LIKELY, pattern, type Recogniser } from "../recogniser.js";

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

export const CHINESE_PLACES: readonly Recogniser[] = [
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
  {
    type: "facility",
    example: "在青杉科技上班",
    pattern: pattern()`(?<=在)${PLACE}{2,8}(?=上班|任职)|(?<=转[去至到往])${PLACE}{2,4}肿瘤(?!内|外|科|医|专)`,
    score: LIKELY,
    validate: (value) => !/工厂|工地|外地|家里|夜间|正常/.test(value),
  },
];

import { describe, expect, it } from "vitest";
import { linesOf, read } from "../../../../test/fixtures/library/read.js";

describe("text", () => {
  it.each([
    ["1.5 × 10<sup>9</sup>/L", "1.5 × 10⁹/L"],
    ['10<span style="vertical-align:super">9</span>/L', "10⁹/L"],
    ["10<sup>&minus;4 </sup>cells", "10⁻⁴ cells"],
    ["25 × 109/L in 109/200 patients", "25 × 10⁹/L in 109/200 patients"],
    ["Stage II<sup>b</sup>, 1<sup>st</sup> line, B<sub>12</sub>", "Stage II^b, 1st line, B₁₂"],
    ['Give 75<sup><a href="#r2">2</a></sup> mg', "Give 75 mg"],
    ['Safe.[<a href="#r1">1</a>-<a href="#r3">3</a>] Next', "Safe. Next"],
    ['See Table <a href="#t2">2</a>', "See Table 2"],
    ["cis&shy;platin&nbsp;75<br>mg", "cisplatin 75 mg"],
  ])("reads %j", (html, text) => {
    expect(linesOf("a.html", `<p>${html}</p>`)).toEqual([text]);
  });
});

describe("structure", () => {
  it.each([
    ["columns", "<div>Do not give</div><div>Cisplatin</div>", ["Do not give", "Cisplatin"]],
    ["a folding heading", "<h2><button>Stage I</button></h2><p>A.<button>Print</button>", ["[Stage I]", "A."]],
    ["an item's paragraphs", '<ol start="3"><li><p>A.<p>B.<li>C.</ol>', ["3. A.", "  - B.", "4. C."]],
    ["a page set out in a table", "<table><tr><td><h2>Stage I</h2><p>A.<p>B.</table>", ["[Stage I]", "A.", "B."]],
    ["preformatted columns", "<pre>Drug    Dose\nA       5 mg/m<sup>2</sup></pre>", ["| Drug: A | Dose: 5 mg/m²"]],
    ["only the main part", "<div>Menu</div><main><nav>Top</nav><p>A.<p hidden>B.</main>", ["A."]],
    ["a page without one", "<header>Site</header><script>x</script><p>A.<footer>Us</footer>", ["A."]],
  ])("reads %s", (_name, html, lines) => {
    expect(linesOf("a.html", html)).toEqual(lines);
  });

  it("takes tags that are left open in every paragraph, and tags in scripts", () => {
    const html = `<script>${"<div>".repeat(500)}</script>${"<p><span>A.</p>".repeat(500)}`;
    expect(read("a.html", html).chunks[0]?.text).toMatch(/^A\.\nA\./);
  });
});

describe("tables", () => {
  const HEADER = "<tr><th>A<th>B<th>C";
  it.each([
    [
      "a rowspan",
      `${HEADER}<tr><td>1<td rowspan=2>2<td>3<tr><td>4<td>5`,
      ["| A: 1 | B: 2 | C: 3", "| A: 4 | B: 2 | C: 5"],
    ],
    ["a rowspan of 0", `${HEADER}<tr><td rowspan=0>1<td>2<tr><td>3`, ["| A: 1 | B: 2", "| A: 1 | B: 3"]],
    ["a colspan", `${HEADER}<tr><td>1<td colspan=2>2`, ["| A: 1 | B and C: 2"]],
    ["spans that are no numbers", `${HEADER}<tr><td colspan=x>1<td colspan=-2>2`, ["| A: 1 | B: 2"]],
    [
      "two rows of headers",
      "<tr><th rowspan=2>Drug<th colspan=2>Dose<tr><th>Day 1<th>Day 8<tr><td>X<td>5<td>6",
      ["| Drug: X | Dose, Day 1: 5 | Dose, Day 8: 6"],
    ],
    ["headers that are not marked", "<tr><td>A<td>B<tr><td>1<td>2", ["| A: 1 | B: 2"]],
    [
      "two rows of headers that are not marked",
      "<tr><td rowspan=2>Drug<td colspan=2>Dose<tr><td>Day 1<td>Day 8<tr><td>X<td>5<td>6",
      ["| Drug: X | Dose, Day 1: 5 | Dose, Day 8: 6"],
    ],
    [
      "a title over bold headers",
      "<tr><td colspan=2>CAPOX<tr><td><p><b>Drug</b><td><p><b>Dose</b><tr><td>X<td>5",
      ["| CAPOX, Drug: X | CAPOX, Dose: 5"],
    ],
    [
      "words under a merged header, over figures",
      "<thead><tr><th><th colspan=2>Trial<tbody><tr><td>Event<td>Drug<td>Placebo<tr><td>Rash<td>5<td>6",
      ["| Event: Rash | Trial, Drug: 5 | Trial, Placebo: 6"],
    ],
    [
      "rows of words under a merged header",
      "<tr><th>A<th colspan=2>B<tr><td>u<td>v<td>w<tr><td>x<td>y<td>z",
      ["| A: u | B: v | B: w", "| A: x | B: y | B: z"],
    ],
    [
      "a foot before headers that are not marked",
      "<tfoot><tr><td colspan=2>Note.<tbody><tr><td>A<td>B<tr><td>1<td>2",
      ["| A: 1 | B: 2", "| Note."],
    ],
    ["one column", "<tr><td>X<tr><td>Y", ["| X", "| Y"]],
    [
      "one column with groups",
      "<tr><th>Give<tr><td>X<tr><td><b>Avoid</b><tr><td>Y",
      ["| Give", "  | X", "| Avoid", "  | Y"],
    ],
    ["headers of rows", "<tr><th>Drug<td>X<tr><th>Dose<td>5", ["| Drug | X", "| Dose | 5"]],
    [
      "a caption and a foot",
      `<caption>Doses</caption><thead>${HEADER}<tfoot><tr><td colspan=3>Note.<tbody><tr><td>1<td><td>3`,
      ["Doses", "| A: 1 | C: 3", "| Note."],
    ],
  ])("reads %s", (_name, rows, lines) => {
    expect(linesOf("a.html", `<table>${rows}</table>`)).toEqual(lines);
  });

  it("keeps a long rowspan to its end", () => {
    const html = `<table><tr><th>Drug<th>Day<tr><td rowspan=150>X<td>1${"<tr><td>2".repeat(149)}</table>`;
    expect(linesOf("a.html", html).at(-1)).toBe("| Drug: X | Day: 2");
  });
});

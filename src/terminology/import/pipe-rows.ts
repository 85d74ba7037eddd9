import type { InputFile } from "./input-file.js";

export interface PipeRow {
  fields: string[];
  line: number;
}

/** The rows of an NLM file: no header and no quoting, and a pipe after each field, which a last one that is not empty may lack. */
export async function* pipeRows(file: InputFile, count: number): AsyncGenerator<PipeRow[]> {
  for await (const { first, lines } of file.lines()) {
    const rows: PipeRow[] = [];
    for (const [index, text] of lines.entries()) {
      const row = text.trim();
      if (row === "") continue;
      const fields = row.split("|");
      if (row.endsWith("|")) fields.pop();
      if (fields.length !== count) {
        throw file.fault(`the row has ${fields.length} fields where ${count} are due`, first + index);
      }
      rows.push({ fields, line: first + index });
    }
    yield rows;
  }
}

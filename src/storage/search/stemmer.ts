import Database from "better-sqlite3";

/** FTS5's own tokenizer, in memory, so that both databases index and look for the very same stems. */
export class Stemmer {
  private readonly database = new Database(":memory:").exec(`
    PRAGMA temp_store = MEMORY;
    CREATE VIRTUAL TABLE texts USING fts5 (text, content = '', tokenize = 'porter unicode61');
    CREATE VIRTUAL TABLE stems USING fts5vocab (texts, instance)`);
  private readonly add = this.database.prepare("INSERT INTO texts (rowid, text) SELECT key, value FROM json_each(?)");
  private readonly read = this.database
    .prepare<[], [number, number, string]>("SELECT doc, offset, term FROM stems")
    .raw();

  /** Of each text, in order. */
  stems(texts: readonly string[]): string[][] {
    const stems = texts.map((): string[] => []);
    this.database.exec("BEGIN");
    try {
      this.add.run(JSON.stringify(texts));
      for (const [text, place, stem] of this.read.iterate()) (stems[text] as string[])[place] = stem;
      return stems;
    } finally {
      this.database.exec("ROLLBACK");
    }
  }

  close(): void {
    this.database.close();
  }
}

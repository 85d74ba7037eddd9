// The program that writes a database anew. Its arguments are the file, and how long to wait for another's write.
import Database from "better-sqlite3";

const [path, timeout] = process.argv.slice(2);
try {
  const database = new Database(path, { fileMustExist: true, timeout: Number(timeout) });
  database.exec("PRAGMA synchronous = FULL; VACUUM");
  database.close();
} catch (error) {
  process.stdout.write(error instanceof Error ? error.message : "");
  process.exitCode = 1;
}

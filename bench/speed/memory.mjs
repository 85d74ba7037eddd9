// The memory of a process and all its descendants, in MB. RSS counts a shared page in each process, and PSS once.
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { sum } from "./figures.mjs";

const INTERVAL_MS = 500;
const MEGABYTES_A_KIBIBYTE = 1024 / 1e6;

async function familyOf(root) {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const processes = stdout.split("\n").map((line) => {
    const [pid, parent, rss] = line.trim().split(/\s+/).map(Number);
    return { pid, parent, rss };
  });
  const withDescendants = (own) => [
    own,
    ...processes.filter(({ parent }) => parent === own.pid).flatMap(withDescendants),
  ];
  return processes.filter(({ pid }) => pid === root).flatMap(withDescendants);
}

/** Zero where the system has no such file, or the process has just ended. */
async function pssOf({ pid }) {
  const rollup = await readFile(`/proc/${pid}/smaps_rollup`, "utf8").catch(() => "");
  return Number(/^Pss:\s+(\d+)/m.exec(rollup)?.[1] ?? 0);
}

/** PSS is dearer to read, so it is read only at each new peak of RSS. */
export function watchMemory(pid) {
  const samples = [];
  const peak = { rss: 0, pss: 0, processes: 0 };
  const timer = setInterval(async () => {
    const family = await familyOf(pid);
    const rss = sum(family.map((member) => member.rss)) * MEGABYTES_A_KIBIBYTE;
    samples.push(rss);
    if (rss <= peak.rss) return;
    Object.assign(peak, { rss, processes: family.length });
    const pss = sum(await Promise.all(family.map(pssOf))) * MEGABYTES_A_KIBIBYTE;
    peak.pss = Math.max(peak.pss, pss);
  }, INTERVAL_MS).unref();
  return {
    stop() {
      clearInterval(timer);
      return { ...peak, samples };
    },
  };
}

export function describePeak({ rss, pss, processes }) {
  const proportional = pss > 0 ? ` (PSS ${Math.round(pss)} MB)` : "";
  return `RSS ${Math.round(rss)} MB${proportional} in ${processes} process${processes === 1 ? "" : "es"}`;
}

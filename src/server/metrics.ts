import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Desk } from "../app/types/desk.js";
import type { FairQueue } from "./fair-queue.js";

/** No label holds anything that a client wrote: a route is its pattern. */
export function createMetrics(queues: () => Record<string, FairQueue>, desk: Pick<Desk, "tools" | "monitor">) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: "oncoagent_queue_tasks",
    help: "Heavy calls that wait or run",
    labelNames: ["queue", "state"],
    registers,
    collect() {
      for (const [queue, { counts }] of Object.entries(queues()))
        for (const [state, count] of Object.entries(counts)) this.set({ queue, state }, count);
    },
  });
  new Gauge({
    name: "oncoagent_tool_success_ratio",
    help: "The share of a tool's last 100 calls that it answered",
    labelNames: ["tool", "status"],
    registers,
    async collect() {
      const tools = await desk.tools();
      this.reset();
      for (const { name, health } of tools)
        if (health.successRate !== null) this.set({ tool: name, status: health.status }, health.successRate);
    },
  });
  new Gauge({
    name: "oncoagent_policy_set_aside",
    help: "1 while a group's tools are weighed by fixed rules",
    labelNames: ["group"],
    registers,
    async collect() {
      for (const { name, setAside } of await desk.monitor()) this.set({ group: name }, Number(setAside !== null));
    },
  });
  return {
    registry,
    requests: new Histogram({
      name: "oncoagent_http_request_duration_seconds",
      help: "Time until a response begins",
      labelNames: ["method", "route", "status"],
      buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30, 120],
      registers,
    }),
    jobs: new Histogram({
      name: "oncoagent_job_duration_seconds",
      help: "Time until a job ends, with its wait",
      labelNames: ["kind", "state"],
      buckets: [0.5, 1, 2.5, 5, 10, 30, 60, 180, 600],
      registers,
    }),
    streams: new Gauge({ name: "oncoagent_event_streams", help: "Open event streams", registers }),
    crashes: new Counter({ name: "oncoagent_engine_crashes_total", help: "Engine processes that died", registers }),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;

import { z } from "zod";
import { verifyChain } from "../../domain/stores/audit-chain.js";
import type { Records } from "../../domain/stores/records.js";
import type { Rights } from "../access/rights.js";
import { checked } from "../checked.js";
import type { Desk } from "../types/desk.js";

const pageSchema = z.object({ before: z.int().min(0).optional(), limit: z.int().min(1).max(1000) });
const headSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, "give its 64 hexadecimal digits")
  .optional();

export function auditDesk({ audit }: Records, rights: Rights): Pick<Desk, "audit" | "verifyAudit"> {
  return {
    async audit(page) {
      await rights.withRole("audit", ["admin"]);
      const { before, limit } = checked(pageSchema, page, "The page");
      return audit.before(before, limit);
    },
    async verifyAudit(keptHead) {
      await rights.withRole("verifyAudit", ["admin"]);
      return verifyChain(audit, checked(headSchema, keptHead, "The head"));
    },
  };
}

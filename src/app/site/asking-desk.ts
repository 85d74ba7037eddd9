import type { Rights } from "../access/rights.js";
import { checkedCase, checkedText } from "../case-text.js";
import { checkedCorrections } from "../consulting/correction-names.js";
import { KeptTurns } from "../consulting/kept-turns.js";
import { checkManner, type Ready } from "../consulting/ready-turn.js";
import type { Home } from "../home.js";
import { patientId } from "../patient-ids.js";
import { threadOfRecord } from "../records/record-turn.js";
import { keepRecord, waitingRecord } from "../records/waiting-records.js";
import type { Desk } from "../types/desk.js";
import type { Asking } from "../types/views.js";
import type { Views } from "./views.js";

export function askingDesk(
  home: Home,
  rights: Rights,
  views: Views,
): Pick<Desk, "ask" | "keepTurn" | "answerTurn" | "checkAsking" | "readBundle"> {
  async function admitted(asking: Asking) {
    const actor = await rights.withRole("ask", ["clinician"]);
    checkManner(asking);
    if ("consultation" in asking) {
      const { stored } = await rights.toConsultation("ask", "ask", asking.consultation);
      return { actor, stored, corrections: checkedCorrections(asking.corrections) };
    }
    if (asking.patient !== undefined) await rights.toThread("ask", "ask", asking.patient);
    if ("bundle" in asking) {
      const waiting = { id: asking.bundle, record: await waitingRecord(home.stores, actor, asking.bundle) };
      return { actor, text: checkedText(asking.text ?? ""), patient: asking.patient, waiting };
    }
    checkedCase(asking.text);
    return { actor, text: asking.text, patient: asking.patient };
  }

  function readyOf(turn: Awaited<ReturnType<typeof admitted>>, { tier, audience }: Asking): Promise<Ready> {
    const { intake } = home.consultations(turn.actor);
    if (turn.stored) return intake.readyAgain(turn.stored, turn.corrections, { tier, audience });
    const options = { tier, audience, patient: turn.patient };
    if (turn.waiting) return intake.readyOnRecord(turn.waiting.record, turn.text, options, turn.waiting.id);
    return intake.ready(turn.text, options);
  }

  async function readied(asking: Asking) {
    const turn = await admitted(asking);
    return { actor: turn.actor, ready: await readyOf(turn, asking) };
  }

  return {
    async readBundle(json) {
      const actor = await rights.withRole("readBundle", ["clinician"]);
      return keepRecord(home.stores, actor, await home.consultations(actor).intake.admit(json));
    },
    async checkAsking(asking) {
      const { actor, waiting, patient } = await admitted(asking);
      const named = patient === undefined ? null : patientId(patient);
      return waiting ? threadOfRecord(home.stores.threads, actor, waiting.record.key, named) : null;
    },
    async keepTurn(job, asking) {
      const { actor, ready } = await readied(asking);
      await new KeptTurns(home.stores, home.consultations(actor)).keep(job, ready, actor.name);
      return ready.followed;
    },
    async answerTurn(job, options = {}) {
      const turns = new KeptTurns(home.stores, home.consultations(await rights.actor()));
      const { actor } = await rights.toThread("ask", "ask", await turns.patientOf(job));
      return views.consultation(actor, await turns.answer(job, options));
    },
    async ask(asking, options = {}) {
      const { actor, ready } = await readied(asking);
      return views.consultation(actor, await home.consultations(actor).run(ready, options));
    },
  };
}

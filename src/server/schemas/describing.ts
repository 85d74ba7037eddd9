import type { z } from "zod";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import type { EvidenceId } from "../../domain/library/evidence.js";

/** A type as JSON shows it. Each key is required, so that a forgotten optional one makes a difference. */
type Sent<Value> = Value extends RedactedText | EvidenceId
  ? string
  : Value extends readonly (infer Item)[]
    ? Sent<Item>[]
    : Value extends object
      ? { [Key in keyof Required<Value> as Value[Key] extends undefined ? never : Key]: Sent<Value[Key]> }
      : Value;

type Matching<Described, Domain> = [Described, Domain] extends [Domain, Described]
  ? unknown
  : { mustDescribeExactly: Domain };

/** Names a schema in the OpenAPI document. It compiles only while the schema and the type agree in every field. */
export function describing<Domain>() {
  return <Schema extends z.ZodType>(id: string, schema: Schema & Matching<Sent<z.output<Schema>>, Sent<Domain>>) =>
    schema.meta({ id }) as Schema;
}

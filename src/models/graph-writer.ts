import onnxProto, { type onnx } from "onnx-proto";

const { AttributeProto, ModelProto, TensorProto } = onnxProto.onnx;
const { DataType } = TensorProto;

/** ONNX Runtime 1.17 refuses an IR version over 9. */
const IR_VERSION = 8;
const MICROSOFT = "com.microsoft";
const OPERATOR_SETS = [
  { domain: "", version: 17 },
  { domain: MICROSOFT, version: 1 },
];

type Attribute = { integer: number } | { integers: number[] } | { float: number };
type Attributes = Record<string, Attribute>;

/** Collects an ONNX graph. Each method gives the name of the value that it adds; "" leaves out an optional input. */
export class GraphWriter {
  readonly #inputs: onnx.IValueInfoProto[] = [];
  readonly #constants: onnx.ITensorProto[] = [];
  readonly #nodes: onnx.INodeProto[] = [];

  /** One sequence of int64, of any length. */
  sequenceInput(name: string): string {
    const shape = { dim: [{ dimValue: 1 }, { dimParam: "tokens" }] };
    this.#inputs.push({ name, type: { tensorType: { elemType: DataType.INT64, shape } } });
    return name;
  }

  constant({ shape, values }: { shape: number[]; values: Float32Array | Int8Array | BigInt64Array }): string {
    const name = `constant${this.#constants.length}`;
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#constants.push({ name, dims: shape, dataType: dataTypeOf(values), rawData });
    return name;
  }

  /** One of ONNX's own operators. */
  standard(operator: string, inputs: string[], attributes: Attributes = {}): string {
    return this.#node("", operator, inputs, attributes);
  }

  /** One of ONNX Runtime's operators, which its docs/ContribOperators.md describes. */
  fused(operator: string, inputs: string[], attributes: Attributes = {}): string {
    return this.#node(MICROSOFT, operator, inputs, attributes);
  }

  toFloat(input: string): string {
    return this.standard("Cast", [input], { to: { integer: DataType.FLOAT } });
  }

  toUnsignedBytes(input: string): { values: string; scale: string; zeroPoint: string } {
    const values = `value${this.#nodes.length}`;
    const [scale, zeroPoint] = [`${values}.scale`, `${values}.zeroPoint`];
    this.#nodes.push({ opType: "DynamicQuantizeLinear", input: [input], output: [values, scale, zeroPoint] });
    return { values, scale, zeroPoint };
  }

  /** The model's bytes, with `value` as its one output. */
  finish(outputName: string, value: string): Uint8Array {
    const graph = {
      name: "encoder",
      input: this.#inputs,
      initializer: this.#constants,
      node: [...this.#nodes, { opType: "Identity", input: [value], output: [outputName] }],
      output: [{ name: outputName, type: { tensorType: { elemType: DataType.FLOAT } } }],
    };
    return ModelProto.encode({ irVersion: IR_VERSION, opsetImport: OPERATOR_SETS, graph }).finish();
  }

  #node(domain: string, opType: string, input: string[], attributes: Attributes): string {
    const output = `value${this.#nodes.length}`;
    const attribute = Object.entries(attributes).map(([name, value]) => ({ name, ...encodeAttribute(value) }));
    this.#nodes.push({ domain, opType, input, output: [output], attribute });
    return output;
  }
}

function dataTypeOf(values: Float32Array | Int8Array | BigInt64Array): number {
  if (values instanceof Float32Array) return DataType.FLOAT;
  return values instanceof Int8Array ? DataType.INT8 : DataType.INT64;
}

function encodeAttribute(value: Attribute): onnx.IAttributeProto {
  const { INT, INTS, FLOAT } = AttributeProto.AttributeType;
  if ("integer" in value) return { type: INT, i: value.integer };
  return "integers" in value ? { type: INTS, ints: value.integers } : { type: FLOAT, f: value.float };
}

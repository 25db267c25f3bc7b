// A message as the line that `acdissect show --json` prints.

function jsonOf(value) {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(jsonOf).join(",")}]`;
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\uffff]/g, escape);
}

const jsonObject = (members) => `{${members.map(([key, json]) => `"${key}":${json}`).join(",")}}`;

function spanJson(span) {
  if (span.isList) return `[${span.children.map(spanJson).join(",")}]`;
  if (span.children) {
    const shown = span.children.filter((child) => child.children || child.value !== null);
    return jsonObject(shown.map((child) => [child.label, spanJson(child)]));
  }
  if (span.kind !== "float") return jsonOf(span.value);
  return Number.isFinite(span.value) ? doubleText(span.value) : `"${span.value}"`;
}

// Only `hex` can tell of some faults, such as padding that is not zero.
function messageJson(message, { withHex = false } = {}) {
  const { kind, problem } = message;
  const each = (values) => Object.entries(values).map(([key, value]) => [key, jsonOf(value)]);
  const envelope = kind.sub_opcode === null ? [] : message.head.children.slice(1, -1);
  const { status, ...error } = problem ?? { status: "ok" };
  return jsonObject([
    ["frame", message.frame],
    ["time", doubleText(message.time)],
    ...each({
      session: message.session,
      connection: message.connection,
      direction: kind.direction,
      queue: message.queue,
      sequence: message.sequence,
      opcode: kind.opcode,
      sub_opcode: kind.sub_opcode,
      name: kind.name,
      length: message.data.length,
      status,
    }),
    ...envelope.map((span) => [span.label, span.number]),
    ["fields", spanJson(message.body)],
    ...(problem ? each({ error }) : []),
    ...(problem || withHex ? each({ hex: hexOf(message.data) }) : []),
    ...(message.duplicate === undefined ? [] : each({ duplicate: message.duplicate })),
  ]);
}

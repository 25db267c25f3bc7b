// The search box's language, and the text of each message that it looks in.

const TERM = /(-?)(?:([A-Za-z_][\w.[\]]*)\s*(!=|<=|>=|[=<>:])\s*)?(?:"([^"]*)"?|(\S+))/g;
const OBJECT_MARK = "\x01";
const SLICE_MS = 12;

// "a.b[2].c" as its steps.
const pathSteps = (path) => (path.match(/[^.[\]]+/g) ?? []).map((step) => (isNaN(step) ? step : Number(step)));

// Calls `step` for each index, leaving time for input and painting. Gives false once `isStale` says so.
async function inSlices(count, step, isStale = () => false) {
  for (let index = 0; index < count; ) {
    const until = performance.now() + SLICE_MS;
    do step(index++);
    while (index < count && (index % 64 || performance.now() < until));
    if (index < count) await nextTask();
    if (isStale()) return false;
  }
  return true;
}

// Unlike a timer, a message is not slowed down in a background tab.
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function kindText({ label, aliases, opcode, sub_opcode }) {
  const opcodes = [opcode, sub_opcode].filter((one) => one !== null).map((one) => hexNumber(one, 4));
  return [label, ...aliases, ...opcodes].join("\n").toLowerCase();
}

class Search {
  constructor(messages) {
    this.messages = messages;
    this.texts = new Array(messages.count).fill(null);
  }

  prepare() {
    return inSlices(this.messages.count, (index) => this.textOf(index));
  }

  textOf(index) {
    return (this.texts[index] ??= this.digest(this.messages.get(index)));
  }

  digest(message) {
    const parts = [];
    const addId = (id) => parts.push(OBJECT_MARK + idText(id));
    const add = (span) => {
      if (span.value === null || span.kind === "float") return;
      if (span.role === "object_id" && span.number) {
        addId(span.number);
        parts.push(span.number, message.object(span.number)?.name);
      } else {
        parts.push(typeof span.value === "string" ? span.value : valueText(span));
      }
    };
    for (const span of message.head.children) if (span.role === "object_id") addId(span.number);
    message.body.eachLeaf(add);
    // Past the layout, bytes are all there is to go by.
    if (message.problem) parts.push(message.problem.status, WINDOWS_1252.decode(message.data).replaceAll("\0", ""));
    return parts.join("\n").toLowerCase();
  }

  // A test of whether the message at an index holds an object's id.
  mentions(id) {
    const wanted = OBJECT_MARK + idText(id).toLowerCase();
    return (index) => this.textOf(index).includes(wanted);
  }

  // A test for each term of a query.
  tests(query) {
    this.unknownField = null;
    return Array.from(query.matchAll(TERM), ([whole, minus, name, sign, phrase, word]) => {
      const value = (phrase ?? word).toLowerCase();
      const test = (name && this.namedTest(name.toLowerCase(), sign, value)) || this.wordTest(name ? whole.slice(minus.length) : value);
      return minus ? (index) => !test(index) : test;
    });
  }

  wordTest(word) {
    const wanted = word.toLowerCase();
    const kinds = this.kindTest((kind) => kindText(kind).includes(wanted));
    return (index) => kinds(index) || this.textOf(index).includes(wanted);
  }

  kindTest(test) {
    const verdicts = this.messages.kinds.map(test);
    return (index) => verdicts[this.messages.columns.kind[index]];
  }

  // Nothing if the term is just text after all, such as "a<b".
  namedTest(name, sign, value) {
    if (sign === ":") {
      if (name === "type") return this.kindTest((kind) => kindText(kind).includes(value));
      const digits = value.replace(/^0x|\s/g, "");
      return name === "hex" && /^([0-9a-f]{2})+$/.test(digits) && this.bytesTest(digits);
    }
    const holds = comparison(sign, value);
    const column = ["frame", "queue", "length"].includes(name) && this.messages.columns[name];
    if (column) return (index) => holds({ number: column[index], value: column[index] });
    const steps = pathSteps(name);
    const { types } = this.messages.schema;
    const hasField = (kind) => [kind.direction, kind.type].some((type) => hasStep(types.get(type), steps[0]));
    if (!this.messages.kinds.some(hasField)) {
      this.unknownField = steps[0];
      return null;
    }
    const mayHold = this.kindTest(hasField);
    const within = (span) => span.children && ((!span.isList && span.follow(steps).some(holds)) || span.children.some(within));
    return (index) => {
      const message = mayHold(index) && this.messages.get(index);
      return message && (within(message.body) || within(message.head));
    };
  }

  bytesTest(digits) {
    const wanted = digits.match(/../g).map((pair) => parseInt(pair, 16));
    const { bytes, offsets } = this.messages;
    return (index) => {
      for (let at = offsets[index]; at + wanted.length <= offsets[index + 1]; at++) {
        if (bytes[at] === wanted[0] && wanted.every((byte, step) => bytes[at + step] === byte)) return true;
      }
      return false;
    };
  }
}

// Whether a type has a field or a table's key of this name, at any depth.
function hasStep(type, step) {
  return type?.fields.some(
    (field) =>
      field.id === step ||
      (field.id === "key" && field.enum && [...field.enum.names.values()].includes(step)) ||
      [field.shape, ...field.cases.values()].some((shape) => hasStep(shape?.type, step)),
  );
}

function comparison(sign, text) {
  const wanted = text === "" ? NaN : Number(text);
  const equals = ({ number, value, kind }) =>
    (number !== null && (number == wanted || (kind === "float" && number === Math.fround(wanted)))) ||
    [value].flat().some((one) => String(one).toLowerCase() === text);
  if (sign === "=" || sign === "!=") return (span) => span.value !== null && equals(span) === (sign === "=");
  return ({ number }) => number !== null && OPERATORS[sign](number, wanted);
}

// The search box's language, and the text of each message that it looks in.

const TERM = /(-?)(?:([A-Za-z_][\w.[\]]*)\s*(!=|<=|>=|[=<>:])\s*)?(?:"([^"]*)"?|(\S+))/g;
const OBJECT_MARK = "\x01";
const SLICE_MS = 12;

// "a.b[2].c" as its steps.
const pathSteps = (path) =>
  (path.match(/[^.[\]]+/g) ?? []).map((step) => (isNaN(step) ? step : Number(step)));

// Calls `step` for each index, leaving time for input and painting. Gives false once `isStale` says so.
async function inSlices(count, step, isStale = () => false) {
  for (let index = 0; index < count;) {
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

const isObjectId = (span) => span.role === "object_id" && span.number;

// Floats are left to comparisons: their digits would match almost any number.
function leafText(span, message) {
  const { value, number } = span;
  if (value === null || span.kind === "float") return "";
  if (isObjectId(span))
    return `${OBJECT_MARK}${idText(number)}\n${number}\n${message.object(number)?.name ?? ""}`;
  return typeof value === "string" ? value : valueText(span);
}

class Search {
  constructor(messages) {
    this.messages = messages;
    this.finders = [];
    this.texts = new Array(messages.count).fill(null);
  }

  prepare() {
    return inSlices(this.messages.count, (index) => this.textOf(index));
  }

  textOf(index) {
    return (this.texts[index] ??= this.digest(this.messages.get(index)));
  }

  digest(message) {
    const parts = message.head.children.filter(isObjectId).map((span) => OBJECT_MARK + idText(span.number));
    message.body.eachLeaf((span) => parts.push(leafText(span, message)));
    // Past the layout, bytes are all there is to go by.
    if (message.problem)
      parts.push(message.problem.status, WINDOWS_1252.decode(message.data).replaceAll("\0", ""));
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
    this.finders = [];
    return Array.from(query.matchAll(TERM), ([whole, minus, name, sign, phrase, word]) => {
      const value = (phrase ?? word).toLowerCase();
      const named = name && this.namedTerm(name.toLowerCase(), sign, value);
      const { test, find } = named || this.wordTerm(name ? whole.slice(minus.length) : value);
      if (find && !minus) this.finders.push(find);
      return minus ? (index) => !test(index) : test;
    });
  }

  // The spans of a message that answer the latest query.
  found(message) {
    return this.finders.flatMap((find) => find(message));
  }

  // A term has a `test` of an index, and may have a `find` that gives the spans which pass.
  wordTerm(word) {
    const wanted = word.toLowerCase();
    const kinds = this.kindTest((kind) => kindText(kind).includes(wanted));
    const find = (message) => {
      const spans = [];
      message.body.eachLeaf(
        (span) => wanted && leafText(span, message).toLowerCase().includes(wanted) && spans.push(span),
      );
      return spans;
    };
    return { test: (index) => kinds(index) || this.textOf(index).includes(wanted), find };
  }

  kindTest(test) {
    const verdicts = this.messages.kinds.map(test);
    return (index) => verdicts[this.messages.columns.kind[index]];
  }

  // Nothing if the term is just text after all, such as "a<b".
  namedTerm(name, sign, value) {
    if (sign === ":") {
      if (name === "type") return { test: this.kindTest((kind) => kindText(kind).includes(value)) };
      const digits = value.replace(/^0x|\s/g, "");
      return name === "hex" && /^([0-9a-f]{2})+$/.test(digits) && { test: this.bytesTest(digits) };
    }
    const holds = comparison(sign, value);
    const column = ["frame", "queue", "length"].includes(name) && this.messages.columns[name];
    if (column) return { test: (index) => holds({ number: column[index], value: column[index] }) };
    const steps = pathSteps(name);
    const { types } = this.messages.schema;
    const hasField = (kind) => [kind.direction, kind.type].some((type) => hasStep(types.get(type), steps[0]));
    if (!this.messages.kinds.some(hasField)) {
      this.unknownField = steps[0];
      return null;
    }
    const mayHold = this.kindTest(hasField);
    const find = (message) => {
      const spans = [];
      const visit = (span) => {
        if (span.type) for (const one of span.follow(steps)) if (holds(one)) spans.push(one);
        span.children?.forEach(visit);
      };
      [message.head, message.body].forEach(visit);
      return spans;
    };
    return { test: (index) => mayHold(index) && find(this.messages.get(index)).length > 0, find };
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
      field.types.some((inner) => hasStep(inner, step)),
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

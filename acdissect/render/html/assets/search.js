// Finds the messages of one capture that answer a term of the search box.
//
// A matcher has a `test` of a message's index. It may also have `find`, which gives the marks of what passes in
// a message; `testRemark`, for a finding or difference with its `words`; and a `note` for the user.

const OBJECT_MARK = "\x01";
const OWN_NUMBERS = ["frame", "time", "session", "connection", "queue", "sequence", "length"];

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
  // `remarks` are the page's findings or differences.
  constructor(messages, startTime, remarks) {
    this.messages = messages;
    this.startTime = startTime;
    this.remarks = remarks;
    this.fields = new FieldTerms(messages, (index) => this.textOf(index));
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
    for (const span of message.head.children) {
      this.fields.note(span, message.index);
      if (isObjectId(span)) parts.push(OBJECT_MARK + idText(span.number));
    }
    this.gather(message.body.children, message, parts);
    // Past the layout, bytes are all there is to go by.
    if (message.problem)
      parts.push(message.problem.status, WINDOWS_1252.decode(message.data).replaceAll("\0", ""));
    return parts.join("\n").toLowerCase();
  }

  gather(spans, message, parts) {
    for (const span of spans) {
      this.fields.note(span, message.index);
      const text = span.children ? this.gather(span.children, message, parts) : leafText(span, message);
      if (text) parts.push(text);
    }
  }

  // A test of whether the message at an index holds an object's id.
  mentions(id) {
    const wanted = OBJECT_MARK + idText(id).toLowerCase();
    return (index) => this.textOf(index).includes(wanted);
  }

  // What is not understood is looked for as text, such as "a<b" in chat.
  matcher(term) {
    if (!term.name) return { ...this.word(term.value, !term.isPhrase), note: wordDoubt(term) };
    const named = this.named(term);
    return named.test ? named : { ...this.word(term.text.toLowerCase()), ...named, isPlain: true };
  }

  word(wanted, mayBeField = false) {
    const kinds = this.messages.kindTest((kind) => kindText(kind).includes(wanted));
    const field = mayBeField && this.fields.isKnown(wanted) && this.fields.named(wanted);
    const find = (message) => {
      const spans = field ? field.find(message) : [];
      message.body.eachLeaf(
        (span) => wanted && leafText(span, message).toLowerCase().includes(wanted) && spans.push(span),
      );
      return spans;
    };
    return {
      test: (index) => kinds(index) || this.textOf(index).includes(wanted) || (field && field.test(index)),
      testRemark: ({ words }) => words.includes(wanted),
      find,
    };
  }

  named({ name, sign, value }) {
    const { messages } = this;
    if (name === "hex" && ":=".includes(sign)) return this.bytes(value);
    if (sign === ":" && name === "rule") return this.rule(value);
    if (sign === ":" && name === "type") {
      const isIt = (kind) => kindText(kind).includes(value);
      const labels = messages.kinds.map((kind) => kind.label.toLowerCase());
      const note =
        !messages.kinds.some(isIt) && `no message here is of such a type${suggestion(value, labels)}`;
      return { test: messages.kindTest(isIt), note };
    }
    if (sign === ":") sign = "=";
    const isOwnNumber = OWN_NUMBERS.includes(name);
    if ((isOwnNumber || /[<>]/.test(sign)) && isNaN(numberOf(value)))
      return { note: `"${value}" is not a number` };
    if (isOwnNumber) return this.ownNumber(name, comparison(sign, value));
    if (name === "direction" && ["c2s", "s2c"].includes(value)) {
      const isIt = ({ direction }) => (direction === value) === (sign === "=");
      return { test: messages.kindTest(isIt), testRemark: (one) => one.direction && isIt(one) };
    }
    if (name === "direction" && !this.fields.isKnown(name)) return { note: "a direction is c2s or s2c" };
    return this.fields.compared(name, sign, value);
  }

  rule(wanted) {
    const testRemark = ({ rule }) => rule?.includes(wanted);
    const rules = new Set(this.remarks.flatMap(({ rule }) => rule ?? []));
    const note = !this.remarks.some(testRemark) && `no such rule has spoken here${suggestion(wanted, rules)}`;
    return { test: () => false, testRemark, note };
  }

  ownNumber(name, holds) {
    const column = this.messages.columns[name];
    const shown = name === "time" ? (time) => Number((time - this.startTime).toFixed(3)) : (number) => number;
    const isField = (kind) => this.messages.schema.types.get(kind.type)?.fields.some(({ id }) => id === name);
    const passes = (number) => holds({ number: shown(number), value: "" });
    return {
      test: (index) => passes(column[index]),
      testRemark: (remark) => name in remark && passes(remark[name]),
      note:
        this.messages.kinds.some(isField) && `this is the message's own ${name}; fields.${name} is the field`,
    };
  }

  bytes(text) {
    const digits = text.replace(/0x|\\x|[\s,:-]/g, "");
    if (!/^([0-9a-f]{2})+$/.test(digits)) return { note: "each byte takes two hex digits" };
    const wanted = digits.match(/../g).map((pair) => parseInt(pair, 16));
    const { bytes, offsets } = this.messages;
    const offsetIn = (index) => {
      for (let at = offsets[index]; at + wanted.length <= offsets[index + 1]; at++) {
        if (bytes[at] === wanted[0] && wanted.every((byte, step) => bytes[at + step] === byte))
          return at - offsets[index];
      }
      return -1;
    };
    const find = ({ index }) =>
      [offsetIn(index)].filter((start) => start >= 0).map((start) => ({ start, end: start + wanted.length }));
    return { test: (index) => offsetIn(index) >= 0, find };
  }
}

// The terms in the search box, each with a matcher for every one of `searches`. Shows their notes.
function readSearchBox(...searches) {
  const terms = parseQuery(byId("search").value).map((term) => ({
    ...term,
    matchers: searches.map((search) => search.matcher(term)),
  }));
  const noteNode = ({ text, matchers: [{ note, isPlain }] }) =>
    element(
      "div",
      element("code", printable(text)),
      ": ",
      printable(note),
      isPlain && " (searched as plain text)",
    );
  fill(byId("search-notes"), terms.filter((term) => term.matchers.every((one) => one.note)).map(noteNode));
  return terms;
}

// The marks of what a message has that `terms` ask for.
const hitsIn = (message, terms, side = 0) =>
  terms.flatMap((term) => (!term.isNegated && term.matchers[side].find?.(message)) || []);

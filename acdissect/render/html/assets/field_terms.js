// Search terms that name a field or a property. See search.js for what a matcher is.

const NO_SPANS = [];

const setBit = (bits, at) => (bits[at >> 3] |= 1 << (at & 7));
const hasBit = (bits, at) => bits[at >> 3] & (1 << (at & 7));
const isPropertyKey = ({ label, field, value }) =>
  field?.enum && label === "key" && typeof value === "string";

// "a.b[2].c" as its steps.
const pathSteps = (path) =>
  (path.match(/[^.[\]]+/g) ?? []).map((step) => (isNaN(step) ? step : Number(step)));

class FieldTerms {
  // `digest` sees to it that the message at an index has been shown to `note`.
  constructor(messages, digest) {
    Object.assign(this, { messages, digest, byType: new Map(), holders: new Map() });
    this.byField = new Array(messages.schema.fieldCount).fill(null); // quicker than by name
  }

  // A bit for each message: whether it has a field or property of this name.
  holdersOf(name) {
    let bits = this.holders.get(name);
    if (!bits) this.holders.set(name, (bits = new Uint8Array((this.messages.count >> 3) + 1)));
    return bits;
  }

  note(span, index) {
    const { id, number } = span.field;
    setBit((this.byField[number] ??= this.holdersOf(id)), index);
    if (isPropertyKey(span)) setBit(this.holdersOf(span.value), index);
  }

  holderTest(name) {
    const mayHold = this.messages.kindTest((kind) => this.has(kind, name));
    const columns = this.spellings(name).map((one) => this.holdersOf(one));
    return (index) => {
      if (!mayHold(index)) return false;
      this.digest(index);
      return columns.some((bits) => hasBit(bits, index));
    };
  }

  // What can be named in a type, at any depth: its fields, and the keys of its properties.
  namesIn(type) {
    if (!this.byType.has(type)) {
      const names = new Map();
      this.byType.set(type, names);
      const add = (name, fields) => names.set(name, new Set([...(names.get(name) ?? []), ...fields]));
      for (const field of type?.fields ?? []) {
        add(field.id, [field]);
        if (field.id === "key") field.enum?.names.forEach((name) => add(name, [null]));
        for (const inner of field.types) this.namesIn(inner).forEach((fields, name) => add(name, fields));
      }
    }
    return this.byType.get(type);
  }

  namesOf(kind) {
    return [kind.direction, kind.type].map((type) => this.namesIn(this.messages.schema.types.get(type)));
  }

  // A description's field and the property that it stands for go by both names.
  spellings(name) {
    return this.messages.schema.synonyms.find((pair) => pair.includes(name)) ?? [name];
  }

  has(kind, name) {
    return this.namesOf(kind).some((names) => this.spellings(name).some((one) => names.has(one)));
  }

  isKnown(name) {
    return typeof name === "number" || this.messages.kinds.some((kind) => this.has(kind, name));
  }

  // The messages that have a field or property of just this name.
  named(name) {
    const names = this.spellings(name);
    const isIt = (span) => names.includes(span.label) || (isPropertyKey(span) && names.includes(span.value));
    return { test: this.holderTest(name), find: finder((span) => (isIt(span) ? [span] : NO_SPANS)) };
  }

  compared(path, sign, value) {
    const steps = pathSteps(path.replace(/^fields\./, ""));
    const unknown = steps.find((step) => !this.isKnown(step));
    if (unknown !== undefined) {
      const all = this.messages.kinds.flatMap((kind) => this.namesOf(kind).flatMap((one) => [...one.keys()]));
      return { note: `no message here has a field called "${unknown}"${suggestion(unknown, new Set(all))}` };
    }
    const holds = comparison(sign, value);
    const paths = this.spellings(steps.at(-1)).map((last) => [...steps.slice(0, -1), last]);
    const firsts = paths.map(([first]) => first);
    const mayLead = ({ label, field }) => firsts.includes(label) || label === "key" || field.isTable;
    const reach = (span) =>
      span.type && span.children.some(mayLead)
        ? paths.flatMap((one) => span.follow(one)).filter(holds)
        : NO_SPANS;
    const last = steps.findLast((step) => typeof step === "string");
    const [isHolder, find] = [this.holderTest(last), finder(reach)];
    const test = (index) => isHolder(index) && find(this.messages.get(index)).length > 0;
    return { test, find, note: this.valueDoubt(last, value) };
  }

  valueDoubt(name, value) {
    if (!isNaN(numberOf(value))) return null;
    const fields = this.messages.kinds
      .flatMap((kind) => this.namesOf(kind))
      .flatMap((names) => this.spellings(name).flatMap((one) => [...(names.get(one) ?? [])]));
    if (fields.every((field) => field?.types.some((type) => !type.codec)))
      return `${name} is a structure, so name one of its fields`;
    if (/^[-=<>]?[\d,._]+[a-z]?$/.test(value) && !fields.some((field) => field?.enum))
      return `"${value}" is not a number, so it is compared as text`;
    const enums = fields.map((field) => field?.enum ?? field?.flags);
    const names = enums.every(Boolean) && new Set(enums.flatMap((one) => [...one.names.values()]));
    return names && !names.has(value) && `${name} is never "${value}"${suggestion(value, names)}`;
  }
}

// Gives a matcher's `find`. `reach` gives the spans that pass, from any span of a message.
const finder = (reach) => (message) => {
  const spans = [];
  const visit = (span) => {
    for (const one of reach(span)) spans.push(one);
    span.children?.forEach(visit);
  };
  [message.head, message.body].forEach(visit);
  return spans;
};

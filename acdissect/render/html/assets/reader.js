// Reads a message by running its type's plan. The counterpart of schema/trace.py, and tested against it.

const isStar = (byte) => byte === 0x2a;

// A value and its bytes. A structure or a list has children in place of a value; padding has neither.
class Span {
  constructor(label, field, parent, start) {
    this.label = label;
    this.field = field;
    this.parent = parent;
    this.start = this.end = start;
    this.type = null; // of a structure
    this.kind = "";
    this.role = field ? field.role : "";
    this.isSecret = Boolean(parent?.isSecret);
    this.isMasked = false;
    this.number = null;
    this.value = null;
    this.valueNames = null;
    this.children = null;
  }

  get isList() {
    return this.children !== null && this.type === null;
  }

  get path() {
    const above = this.parent?.field ? this.parent.path : "";
    if (typeof this.label === "number") return `${above}[${this.label}]`;
    return above ? `${above}.${this.label}` : this.label;
  }

  open() {
    this.children = [];
    this.parent?.children.push(this);
  }

  // A value that cannot be read takes no bytes.
  close() {
    if (this.children.length) this.end = this.children[this.children.length - 1].end;
  }

  child(label) {
    return this.children?.find((one) => one.label === label);
  }

  // Calls `visit` with each span that has no children.
  eachLeaf(visit) {
    if (!this.children) visit(this);
    else for (const child of this.children) child.eachLeaf(visit);
  }

  // The spans at the end of a path, which passes through a list to every item and into a table by key.
  follow([step, ...rest]) {
    if (step === undefined) return this.isList ? this.children : [this];
    if (this.isList && typeof step !== "number")
      return this.children.flatMap((one) => one.follow([step, ...rest]));
    const entries = this.children?.find((one) => one.field.isTable)?.children ?? [];
    const isKey = (key) => key && (key.value === step || key.number === step);
    // An update of a property is like one entry.
    const update = typeof step === "string" && !this.field && isKey(this.child("key")) ? this : undefined;
    const next =
      this.child(step) ?? (update ?? entries.find((one) => isKey(one.child("key"))))?.child("value");
    return next ? next.follow(rest) : [];
  }
}

class Reader {
  constructor(data) {
    this.data = data;
    this.view = new DataView(data.buffer, data.byteOffset, data.length);
    this.pos = this.base = this.limit = 0; // the last two are the current substream
  }

  // As much of `type` as the bytes give.
  read(type, start) {
    const root = new Span("", null, null, start);
    this.pos = start;
    this.base = 0;
    this.limit = this.data.length;
    try {
      this.structure(root, type, []);
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
    }
    return root;
  }

  take(size) {
    if (size < 0 || size > this.limit - this.pos) throw STOP;
    this.pos += size;
    return this.pos - size;
  }

  run(size) {
    return this.data.subarray(this.take(size), this.pos);
  }

  structure(span, type, scope) {
    span.type = type;
    span.open();
    try {
      this.steps(type.steps ?? [], span, scope);
    } finally {
      span.close();
    }
  }

  keep(span, value) {
    span.value = value;
    span.end = this.pos;
    // The page was given stars for a secret's bytes, and they should not pass for a number.
    if (span.isSecret) span.isMasked = this.data.subarray(span.start, span.end).every(isStar);
    span.parent.children.push(span);
  }

  // The methods from here on are the kinds of step in schema/plan.py.
  steps(steps, parent, scope) {
    for (const step of steps) {
      // The commonest are named, so that they can be inlined.
      if (step.op === "Number") this.Number(step, parent, scope);
      else if (step.op === "If") this.If(step, parent, scope);
      else this[step.op](step, parent, scope);
    }
  }

  Number(step, parent, scope) {
    if (step.shares_word) this.pos = parent.children.at(-1).start;
    const span = newSpan(step, parent, this.pos);
    let number = step.scalar(this, step.isLittle);
    if (step.bits) number = bitsOf(number, step);
    if (typeof number === "bigint") number = narrowed(number);
    scope[step.slot] = span.number = number;
    this.keep(span, step.field.shown(number));
  }

  Run(step, parent, scope) {
    const span = newSpan(step, parent, this.pos);
    const ending = step.size ? 0 : this.data.indexOf(step.terminator, this.pos);
    let raw = this.run(step.size ? Number(step.size(scope, this)) : ending < 0 ? -1 : ending + 1 - this.pos);
    if (step.size && step.pad !== null)
      raw = raw.subarray(0, raw.findLastIndex((one) => one !== step.pad) + 1);
    if (raw.includes(step.terminator)) raw = raw.subarray(0, raw.indexOf(step.terminator));
    if (step.contents && hexOf(raw) !== step.contents) throw STOP;
    this.keep(span, step.encoding ? decoded(raw, step.encoding, step.characters) : hexOf(raw));
  }

  Codec(step, parent, scope) {
    const span = newSpan(step, parent, this.pos);
    this.keep(span, CODECS[step.codec](this, step.arguments[0]?.(scope, this)));
    if (typeof span.value === "number") span.number = span.value;
    if (span.end === span.start) parent.children.pop();
    const mark = step.field.shortMark;
    if (mark && isShortPackedId(this.data, span.start))
      this.keep(new Span(mark.id, mark, parent, this.pos), true);
  }

  Structure(step, parent, scope) {
    const inner = step.arguments.map((one) => one(scope, this));
    this.structure(newSpan(step, parent, this.pos), step.type, inner);
  }

  Check(step, parent, scope) {
    if (step.test(scope, this)) throw STOP;
  }

  If(step, parent, scope) {
    if (step.test(scope, this)) this.steps(step.steps, parent, scope);
  }

  Repeat(step, parent, scope) {
    const count = step.times?.(scope, this);
    const span = new Span(step.id, step.field, parent, this.pos);
    span.open();
    try {
      while (step.times ? span.children.length < count : this.pos < this.limit) {
        scope[step.slot] = span.children.length;
        this.steps(step.steps, span, scope);
      }
    } finally {
      span.close();
    }
  }

  Switch(step, parent, scope) {
    const label = Number(step.on(scope, this));
    this.steps(
      step.steps.find(({ labels }) => !labels.length || labels.includes(label)).steps,
      parent,
      scope,
    );
  }

  Substream(step, parent, scope) {
    const [{ base, limit }, size, first] = [this, Number(step.size(scope, this)), parent.children.length];
    this.base = this.pos = this.take(size);
    this.limit = this.base + size;
    this.steps(step.steps, parent, scope);
    if (parent.children[first]) parent.children[first].end = this.limit;
    Object.assign(this, { pos: this.limit, base, limit });
  }
}

const bitsOf = (word, { bits, shift }) =>
  typeof word === "bigint"
    ? BigInt.asUintN(bits, word >> BigInt(shift))
    : (word << (32 - bits - shift)) >>> (32 - bits);

function newSpan({ id, field, kind, secret }, parent, start) {
  const span = new Span(parent.isList ? parent.children.length : id, field, parent, start);
  const key = field.roleFrom && (parent.isList ? parent.parent : parent).child(field.roleFrom);
  if (key) span.role = key.field.enum.roles.get(key.number) ?? field.role;
  if (key) span.valueNames = key.field.enum.valueNames.get(key.number);
  span.kind = kind;
  if (secret) span.isSecret = true;
  return span;
}

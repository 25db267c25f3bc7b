// Reads a message by walking the schema. The counterpart of schema/trace.py, and tested against it.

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
    this.number = null;
    this.value = null;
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
    const next = this.child(step) ?? entries.find((entry) => isKey(entry.child("key")))?.child("value");
    return next ? next.follow(rest) : [];
  }
}

class Reader {
  constructor(data, start) {
    this.data = data;
    this.view = new DataView(data.buffer, data.byteOffset, data.length);
    this.pos = start;
    this.base = 0; // with `limit`, the current substream
    this.limit = data.length;
    this.word = null; // that the current run of bit fields shares
  }

  // As much of `type` as the bytes give.
  static read(type, data, start) {
    const root = new Span("", null, null, start);
    try {
      new Reader(data, start).structure(root, type, new Map());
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
    span.children = [];
    try {
      for (const field of type.fields) {
        if (field.condition && !field.condition(scope, this)) continue;
        if (field.bits) this.bitField(field, span, scope);
        else if (field.isList) this.list(field, span, scope);
        else this.item(field.id, field, span, scope);
      }
    } finally {
      span.end = this.pos;
    }
  }

  bitField(field, parent, scope) {
    const { first, shift, mask } = field.bits;
    if (first) this.word = { start: this.pos, value: field.shape.read(this) };
    const span = new Span(field.id, field, parent, this.word.start);
    this.keepNumber(span, OPERATORS["&"](Math.floor(this.word.value / 2 ** shift), mask), scope);
  }

  list(field, parent, scope) {
    const count = field.repeat?.(scope, this);
    const span = new Span(field.id, field, parent, this.pos);
    const items = (span.children = []);
    parent.children.push(span);
    try {
      while (field.repeat ? items.length < count : this.pos < this.limit) {
        scope.set("_index", items.length);
        this.item(items.length, field, span, scope);
      }
    } finally {
      span.end = this.pos;
    }
  }

  item(label, field, parent, scope) {
    const shape =
      field.shape ?? field.cases.get(Number(field.switchOn(scope, this))) ?? field.cases.get(null);
    if (!shape) return;
    const span = new Span(label, field, parent, this.pos);
    span.kind = shape.kind;
    const key = field.roleFrom && (parent.isList ? parent.parent : parent).child(field.roleFrom);
    if (key) span.role = key.field.enum.roles.get(key.number) ?? field.role;
    if (shape.read) return this.keepNumber(span, shape.read(this), scope);
    const size = field.size ? Number(field.size(scope, this)) : null;
    if (shape.kind === "bytes") {
      span.value = hexOf(this.run(size));
      span.end = this.pos;
      parent.children.push(span);
    } else if (size === null) {
      this.userType(span, shape, scope);
    } else {
      this.substream(size, span, shape, scope);
    }
  }

  substream(size, span, shape, scope) {
    const { base, limit } = this;
    this.base = this.pos = this.take(size);
    this.limit = this.base + size;
    this.userType(span, shape, scope);
    span.end = this.pos = this.limit;
    this.base = base;
    this.limit = limit;
  }

  userType(span, { type, arguments: given }, scope) {
    const siblings = span.parent.children;
    if (!type.codec) {
      const inner = new Map();
      given.forEach((argument, index) => inner.set(type.parameters[index], argument(scope, this)));
      siblings.push(span);
      return this.structure(span, type, inner);
    }
    try {
      span.value = type.codec(this, given[0]?.(scope, this));
    } catch (thrown) {
      this.pos = span.start;
      throw thrown;
    }
    span.end = this.pos;
    if (typeof span.value === "number") span.number = span.value;
    if (span.end > span.start) siblings.push(span);
    const mark = span.field.shortMark;
    if (mark && isShortPackedId(this.data, span.start)) {
      siblings.push(Object.assign(new Span(mark.id, mark, span.parent, this.pos), { value: true }));
    }
  }

  keepNumber(span, number, scope) {
    const field = span.field;
    scope.set(field.id, number);
    span.end = this.pos;
    span.number = number;
    span.value = field.shown(number);
    span.parent.children.push(span);
    if (field.anyOf && !field.anyOf.includes(number)) throw STOP;
    if (field.minimum && number < field.minimum(scope, this)) throw STOP;
    if (field.maximum && number > field.maximum(scope, this)) throw STOP;
  }
}

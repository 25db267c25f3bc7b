// What narrows the list of a capture's page, how that is shown, and its part of the address.

class CaptureFilters {
  constructor({ table, search, types, timeline, exchanges }, onChange) {
    Object.assign(this, { table, search, types, timeline, exchanges, onChange, messages: table.messages });
    Object.assign(this, { object: null, action: null, terms: [] });
    byId("session").addEventListener("change", () => onChange());
  }

  get session() {
    return byId("session").value;
  }

  // All but that of the types, whose counts follow these.
  tests() {
    const { table, messages, object, action } = this;
    const [{ range }, session] = [this.timeline, this.session && Number(this.session)];
    const ways = { c2s: isPressed(byId("c2s")), s2c: isPressed(byId("s2c")) };
    const isBackground = messages.kindTest((kind) => kind.background);
    this.terms = readSearchBox(this.search);
    return [
      !(ways.c2s && ways.s2c) && ((row) => ways[table.directionOf(row)]),
      !isPressed(byId("background")) && ((row) => !isBackground(row)),
      session !== "" && ((row) => table.sessions[row] === session),
      range && ((row) => table.times[row] >= range[0] && table.times[row] <= range[1]),
      isPressed(byId("faulty")) && ((row) => table.toneOf(row)),
      action !== null && ((row) => this.exchanges.actionOf(row) === action),
      object && this.objectTest(object),
      ...this.terms.map((term) => this.termTest(term)),
    ].filter(Boolean);
  }

  typeTest() {
    const { hidden } = this.types;
    const isHidden = this.messages.kindTest((kind) => hidden.has(kind));
    // A finding without a message has no type, and goes with the greater part.
    const keepsOthers = 2 * hidden.size < this.messages.kinds.length;
    return hidden.size > 0 && ((row) => (this.table.isMessage(row) ? !isHidden(row) : keepsOthers));
  }

  objectTest(object) {
    const { table, messages } = this;
    const mentions = this.search.mentions(object.id);
    return (row) =>
      table.isMessage(row) &&
      table.sessions[row] === object.session &&
      (messages.objectAt(object.id, object.session, table.frames[row]) ?? object) === object &&
      mentions(row);
  }

  termTest({ isNegated, matchers: [{ test, testRemark }] }) {
    const { table } = this;
    const isFound = (row) =>
      (table.isMessage(row) && test(row)) || (testRemark && table.findings.get(row)?.some(testRemark));
    return isNegated ? (row) => !isFound(row) : isFound;
  }

  // All but the search.
  clear() {
    TOGGLES.reset();
    byId("session").value = "";
    this.types.hidden.clear();
    this.timeline.range = this.object = this.action = null;
  }

  showChips() {
    const { object, action, timeline, types } = this;
    const chip = (text, remove) =>
      button(".chip", text, "Remove this filter", () => {
        remove();
        byId("list").focus();
        this.onChange();
      });
    const times = timeline.range?.map((time) => clockText(time, 1));
    fill(
      byId("chips"),
      times && chip(times.join(" to "), () => (timeline.range = null)),
      types.hidden.size > 0 &&
        chip(plural(types.kinds.length - types.hidden.size, "type"), () => types.hidden.clear()),
      action !== null && chip(`Answers to frame ${this.table.frames[action]}`, () => (this.action = null)),
      object && chip(printable(object.name ?? idText(object.id)), () => (this.object = null)),
    );
    if (!object || !this.terms.length) return;
    const drop = button(".quiet", "Drop the search", "", () =>
      this.onChange(void (byId("search").value = "")),
    );
    byId("search-notes").append(
      element("div", "The search still narrows the messages about this object.", drop),
    );
  }

  state() {
    const { object, action, session } = this;
    return {
      session,
      ...this.types.state(),
      range: this.timeline.range?.map((time) => time.toFixed(4)).join(),
      object: object && [idText(object.id), object.session, object.first_frame ?? 0].join(),
      answers: action !== null && this.table.nameOf(action),
    };
  }

  restore(link) {
    const numbers = (key, count) => {
      const found = link.get(key)?.split(",").map(Number);
      return found?.length === count && found.every(Number.isFinite) ? found : null;
    };
    byId("session").value = link.get("session") ?? "";
    if (byId("session").selectedIndex < 0) byId("session").value = "";
    this.types.restore(link);
    this.timeline.range = numbers("range", 2);
    const object = numbers("object", 3);
    this.object = object && (this.messages.objectAt(...object) ?? { id: object[0], session: object[1] });
    this.action = this.exchanges.actionOf(this.table.rowOf(link.get("answers"))) ?? null;
  }
}

// The types of message, to filter by. Their counts follow the other filters.

const typeName = (kind) => `${kind.direction}:${kind.label}`;

class TypeList {
  constructor(pane, messages, onChange) {
    Object.assign(this, { messages, onChange, kinds: messages.kinds, hidden: new Set(), counts: new Map() });
    this.caption = element(".count");
    const sorted = [...this.kinds].sort((a, b) => a.label.localeCompare(b.label, "en"));
    this.list = new VirtualList(
      pane.querySelector(".list"),
      (kind) => this.row(kind),
      () => {},
    );
    this.list.onOpen = (kind) => this.only(kind);
    narrowable(pane.querySelector("input"), this.list, () => sorted, kindText);
    this.list.box.addEventListener("keydown", (event) => {
      if (event.key !== " " || !this.list.selected) return;
      event.preventDefault();
      this.toggle(this.list.selected);
    });
  }

  count(rows) {
    const numbers = this.messages.columns.kind;
    const counts = new Uint32Array(this.kinds.length);
    for (const row of rows) if (row < numbers.length) counts[numbers[row]]++;
    this.counts = new Map(this.kinds.map((kind, number) => [kind, counts[number]]));
    fill(this.caption, countText(counts.filter(Boolean).length));
    for (const [position, row] of this.list.rows) this.showCount(row, this.list.items[position]);
  }

  row(kind) {
    const tick = button(`.tick.${kind.direction}`, "", "Show or hide this type (Space)", () =>
      this.toggle(kind),
    );
    tick.tabIndex = -1;
    const name = titled(`Show only ${kind.label} (Enter)`, element(".grow", nameNodes(kind.label)));
    return this.showCount(element("div", tick, name, element(".key.mono")), kind);
  }

  showCount(row, kind) {
    const [isShown, count] = [!this.hidden.has(kind), this.counts.get(kind) ?? 0];
    row.classList.toggle("off", !isShown || !count);
    setPressed(row.firstChild, isShown);
    row.lastChild.textContent = countText(count);
    return row;
  }

  toggle(kind) {
    if (!this.hidden.delete(kind)) this.hidden.add(kind);
    this.onChange();
  }

  only(kind) {
    const wasAlone = this.hidden.size === this.kinds.length - 1 && !this.hidden.has(kind);
    this.hidden = new Set(wasAlone ? [] : this.kinds.filter((other) => other !== kind));
    this.onChange();
  }

  // The shorter of the two lists.
  state() {
    const shown = this.kinds.filter((kind) => !this.hidden.has(kind));
    if (shown.length && shown.length < this.hidden.size) return { types: shown.map(typeName).join() };
    return { without: [...this.hidden].map(typeName).join() };
  }

  restore(link) {
    const [shown, hidden] = [link.get("types")?.split(","), link.get("without")?.split(",")];
    const isHidden = (name) => (shown ? !shown.includes(name) : hidden?.includes(name));
    this.hidden = new Set(this.kinds.filter((kind) => isHidden(typeName(kind))));
  }
}

// A message's fields as a tree that folds.

const OPEN_LIST_LIMIT = 6;
const TREE_TEXT_LIMIT = 400;

const isTableEntry = (span) => span.field.isTable && !span.isList && span.child("value");

class Tree {
  constructor(box, { onSelect, onHover }) {
    this.list = new VirtualList(box, (span) => this.row(span), onSelect);
    this.choices = new Map(); // what the user opened or closed, by type and path
    box.addEventListener("mouseover", (event) =>
      onHover(this.list.items[this.list.positionOf(event.target)]),
    );
    box.addEventListener("mouseleave", () => onHover(null));
    box.addEventListener("keydown", (event) => this.press(event));
    box.addEventListener("dblclick", () => this.list.selected && this.toggle(this.list.selected));
  }

  // `marked` has the class of each span to highlight.
  show(message, roots, marked) {
    Object.assign(this, { message, roots, marked, revealed: new Set(), holdsMarked: new Map() });
    for (const [span, shade] of marked)
      for (let above = span.parent; above; above = above.parent) this.holdsMarked.set(above, shade);
    this.list.box.scrollTop = 0;
    this.lay();
  }

  key(span) {
    return `${this.message.kind.label} ${span.path}`;
  }

  isOpen(span) {
    if (!span.children?.length) return false;
    if (this.revealed.has(span)) return true;
    return this.choices.get(this.key(span)) ?? (this.holdsMarked.has(span) || opensAtFirst(span));
  }

  toggle(span, open = !this.isOpen(span)) {
    this.revealed.delete(span);
    this.choices.set(this.key(span), open);
    this.lay(span);
    this.list.onSelect(span);
  }

  openAll(open) {
    const visit = (span) => {
      if (span.children) this.choices.set(this.key(span), open);
      span.children?.forEach(visit);
    };
    this.revealed.clear();
    this.roots.forEach(visit);
    this.lay(this.list.selected);
  }

  reveal(span) {
    for (let above = span.parent; above; above = above.parent) this.revealed.add(above);
    this.lay();
    this.list.mark(this.list.items.indexOf(span), true);
  }

  lay(selected) {
    const rows = [];
    const visit = (span) => {
      rows.push(span);
      if (this.isOpen(span)) span.children.forEach(visit);
    };
    this.roots.forEach(visit);
    this.list.show(rows, rows.indexOf(selected));
  }

  press(event) {
    const span = this.list.selected;
    if (!span || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
    event.preventDefault();
    const open = event.key === "ArrowRight";
    if (span.children?.length && this.isOpen(span) !== open) this.toggle(span, open);
    else if (open) this.list.select(this.list.position + 1);
    else if (span.parent?.field) this.list.select(this.list.items.indexOf(span.parent));
  }

  row(span) {
    const open = this.isOpen(span);
    const twisty = element(span.children?.length ? `.twisty.${open ? "open" : "closed"}` : ".twisty");
    if (span.children?.length) twisty.addEventListener("click", () => this.toggle(span));
    twisty.addEventListener("dblclick", (event) => event.stopPropagation());
    const row = element("div.field", twisty, element(".content", this.content(span, open)));
    let depth = 0;
    for (let above = span.parent; above?.field; above = above.parent) depth++;
    row.style.paddingLeft = `${4 + 16 * depth}px`;
    row.classList.toggle("envelope", span.parent === this.message.head);
    const shade = this.marked.get(span) ?? (!open && this.holdsMarked.get(span));
    if (shade) row.classList.add(shade);
    return row;
  }

  content(span, open) {
    const value = (one) => valueNodes(one, this.message, [], TREE_TEXT_LIMIT);
    if (span.kind === "unread")
      return element(".unread-label", `${plural(span.end - span.start, "byte")} not read`);
    if (!span.children && span.value === null) return element(".key", "padding");
    if (isTableEntry(span)) return [value(span.child("key")), ": ", !open && value(span.child("value"))];
    const isNamed = span.number !== null && (span.field.flags || typeof span.value === "string");
    return [
      element(".label", typeof span.label === "number" ? `[${span.label}]` : span.label),
      span.isList && element(".key", ` (${span.children.length})`),
      !open && [": ", value(span)],
      isNamed && element(".key", ` (${span.field.flags ? hexNumber(span.number) : span.number})`),
    ];
  }
}

// Small things read better in one line, and long lists would push the rest out of sight.
function opensAtFirst(span) {
  const isFlat = (one) => one.children.every((child) => !child.children);
  if (span.isList) return span.field.isTable || (span.children.length <= OPEN_LIST_LIMIT && !isFlat(span));
  if (span.type.role) return false;
  if (isTableEntry(span)) return false;
  return typeof span.label !== "number" || !isFlat(span);
}

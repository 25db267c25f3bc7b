// The lists beside the messages: types to filter by, and objects.

// A list with a box above it that narrows it. `wordsOf` gives the text of an item to look in.
function narrowable(pane, items, wordsOf, render, onSelect) {
  const [input, box] = [pane.querySelector("input"), pane.querySelector(".list")];
  const list = new VirtualList(box, render, onSelect);
  const narrow = () =>
    list.show(items.filter((item) => wordsOf(item).toLowerCase().includes(input.value.trim().toLowerCase())));
  input.addEventListener("input", narrow);
  narrow();
  return list;
}

class TypeList {
  constructor(pane, messages, onChange) {
    this.onChange = onChange;
    this.kinds = messages.kinds;
    this.hidden = new Set();
    const counts = new Map();
    for (let index = 0; index < messages.count; index++) {
      counts.set(messages.kindOf(index), (counts.get(messages.kindOf(index)) ?? 0) + 1);
    }
    const sorted = [...this.kinds].sort((a, b) => a.label.localeCompare(b.label, "en"));
    const render = (kind) => this.row(kind, counts.get(kind));
    this.list = narrowable(pane, sorted, kindText, render, (kind) => this.only(kind));
  }

  row(kind, count) {
    const isShown = !this.hidden.has(kind);
    const tick = button(`.tick.${kind.direction}`, "", "Show or hide this type", () => {
      if (!this.hidden.delete(kind)) this.hidden.add(kind);
      this.changed();
    });
    setPressed(tick, isShown);
    const name = titled(`Show only ${kind.label}`, element(".grow", nameNodes(kind.label)));
    return element(isShown ? "div" : "div.off", tick, name, element(".key.mono", countText(count)));
  }

  only(kind) {
    const wasAlone = this.hidden.size === this.kinds.length - 1 && !this.hidden.has(kind);
    this.hidden = new Set(wasAlone ? [] : this.kinds.filter((other) => other !== kind));
    this.changed();
  }

  clear() {
    this.hidden.clear();
    this.list.show(this.list.items);
  }

  changed() {
    this.list.refresh();
    this.onChange();
  }
}

function objectList(pane, objects, onSelect) {
  const { compare } = new Intl.Collator("en");
  const named = objects.filter((object) => object.name).sort((a, b) => compare(a.name.trim(), b.name.trim()));
  const row = (object) =>
    element(
      "div",
      element(".grow", printable(object.name ?? ""), element(".key", ` ${object.kind ?? ""}`)),
      element(".key.mono", idText(object.id)),
    );
  const wordsOf = (object) => `${object.name ?? ""} ${object.kind ?? ""} ${idText(object.id)}`;
  return narrowable(pane, [...named, ...objects.filter((object) => !object.name)], wordsOf, row, onSelect);
}

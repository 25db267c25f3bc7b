// A list of any length that has elements only for the rows in sight.

const ROW_HEIGHT = 20; // as in lists.css
const SPARE_ROWS = 4;

class VirtualList {
  // `render` makes the element of an item. Without `onSelect`, rows cannot be selected.
  // `onOpen` may be set, to hear of a click or Enter. Otherwise Enter opens the row's first id.
  constructor(box, render, onSelect, rowHeight = ROW_HEIGHT) {
    Object.assign(this, { box, render, onSelect, rowHeight, items: [], position: -1, rows: new Map() });
    this.sheet = element("div.sheet");
    box.append(this.sheet);
    box.classList.add("virtual");
    box.addEventListener("scroll", () => this.paint());
    new ResizeObserver(() => this.paint()).observe(box);
    if (!onSelect) return;
    box.tabIndex = 0;
    box.role = "listbox";
    box.addEventListener("keydown", (event) => this.press(event));
    box.addEventListener("click", (event) => {
      const position = this.positionOf(event.target);
      if (position < 0) return;
      this.select(position);
      this.onOpen?.(this.selected);
    });
  }

  get selected() {
    return this.items[this.position];
  }

  positionOf(target) {
    return [...this.rows].find(([, row]) => row.contains(target))?.[0] ?? -1;
  }

  // Scrolling first, if it `reveals` the selection, saves making the rows twice.
  show(items, position = -1, reveals = false) {
    this.items = items;
    this.position = position;
    this.sheet.style.height = `${items.length * this.rowHeight}px`;
    this.keepFocus(this.sheet);
    this.sheet.replaceChildren();
    this.rows.clear();
    if (reveals) this.reveal(position, true);
    this.paint();
  }

  // Before a row is removed.
  keepFocus(leaving) {
    if (leaving.contains(document.activeElement)) this.box.focus({ preventScroll: true });
  }

  // Moves the selection without telling `onSelect`.
  mark(position, centre = false) {
    this.position = position;
    if (position >= 0) this.reveal(position, centre);
    this.paint();
  }

  select(position, centre = false) {
    if (!this.items.length) return;
    this.mark(Math.max(0, Math.min(position, this.items.length - 1)), centre);
    this.onSelect(this.selected);
  }

  reveal(position, centre) {
    const { box, rowHeight } = this;
    const top = position * rowHeight;
    if (top >= box.scrollTop && top + rowHeight <= box.scrollTop + box.clientHeight) return;
    if (centre) box.scrollTop = rowHeight * (position - Math.floor(box.clientHeight / rowHeight / 2));
    else box.scrollTop = top < box.scrollTop ? top : top + rowHeight - box.clientHeight;
  }

  // Selects the nearest item after (1) or before (-1) the selection that passes a test. Gives whether one did.
  seek(step, test) {
    for (let at = this.position + step; at >= 0 && at < this.items.length; at += step) {
      if (test(this.items[at])) {
        this.select(at, true);
        return true;
      }
    }
    return false;
  }

  press(event) {
    if (event.key === "Enter" && event.target === this.box && this.position >= 0) {
      if (this.onOpen) this.onOpen(this.selected);
      else this.rows.get(this.position)?.querySelector(".object")?.click();
    }
    const page = Math.max(1, Math.floor(this.box.clientHeight / this.rowHeight) - 1);
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    if (!steps[event.key]) return;
    event.preventDefault();
    this.box.focus();
    this.select(this.position + steps[event.key]);
  }

  paint() {
    const { box, rows, rowHeight } = this;
    const first = Math.max(0, Math.floor(box.scrollTop / rowHeight) - SPARE_ROWS);
    const end = Math.min(
      this.items.length,
      Math.ceil((box.scrollTop + box.clientHeight) / rowHeight) + SPARE_ROWS,
    );
    for (const [position, row] of rows) {
      if (position < first || position >= end) {
        this.keepFocus(row);
        row.remove();
        rows.delete(position);
      }
    }
    for (let position = end - 1; position >= first; position--) {
      if (!rows.has(position)) {
        const row = this.render(this.items[position]);
        row.classList.add("row");
        row.style.top = `${position * rowHeight}px`;
        if (this.onSelect) row.role = "option";
        this.sheet.insertBefore(row, rows.get(position + 1) ?? null);
        rows.set(position, row);
      }
      if (this.onSelect) this.showSelection(rows.get(position), position === this.position);
    }
  }

  // Tab reaches the ids of the selected row only.
  showSelection(row, isSelected) {
    if (row.ariaSelected === String(isSelected)) return;
    row.ariaSelected = isSelected;
    for (const link of row.querySelectorAll(".object")) link.tabIndex = isSelected ? 0 : -1;
  }
}

// Enter or the down arrow in a text box goes on to the list under it.
function leadsInto(input, list) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    list.box.focus();
    if (list.position < 0) list.select(0);
  });
}

// Lets a text box narrow a list. `wordsOf` gives the text of an item to look in. Gives the function that narrows.
function narrowable(input, list, items, wordsOf) {
  const narrow = () => {
    const wanted = input.value.trim().toLowerCase();
    list.show(items().filter((item) => wordsOf(item).toLowerCase().includes(wanted)));
  };
  input.addEventListener("input", narrow);
  leadsInto(input, list);
  narrow();
  return narrow;
}

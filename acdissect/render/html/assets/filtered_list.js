// The main list of either page: numbered rows, of which filters and the search box choose some.

class FilteredList {
  // `tests` gives the functions that a row's number must pass. `onShow` hears of each new choice.
  constructor({ count, noun, render, tests, onSelect, onShow, clear }) {
    Object.assign(this, { count, noun, tests, onSelect, onShow, clear, current: -1, runs: 0 });
    this.list = new VirtualList(byId("list"), render, (index) => onSelect((this.current = index)));
    byId("search").addEventListener("input", () => this.update());
    byId("search").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.list.box.focus();
    });
    byId("clear").addEventListener("click", () => this.showAll());
    onKeys({
      j: () => this.list.select(this.list.position + 1),
      k: () => this.list.select(this.list.position - 1),
      Escape: () => this.showAll(),
    });
  }

  // Keeps the selection, or moves it to the nearest row that is left.
  async update(wanted = this.current) {
    const run = ++this.runs;
    const tests = this.tests();
    const shown = [];
    const { list } = this;
    list.box.ariaBusy = true;
    const step = (index) => tests.every((test) => test(index)) && shown.push(index);
    if (!(await inSlices(this.count, step, () => run !== this.runs))) return;
    const after = shown.findIndex((index) => index >= wanted);
    list.show(shown);
    list.select(after < 0 ? shown.length - 1 : after, true);
    if (!shown.length) this.onSelect(null);
    const all = plural(this.count, this.noun);
    fill(byId("count"), tests.length ? `${countText(shown.length)} of ${all}` : all);
    byId("clear").hidden = !tests.length;
    this.onShow?.(shown);
    list.box.ariaBusy = false;
  }

  showAll(wanted) {
    byId("search").value = "";
    this.clear();
    this.list.box.focus();
    return this.update(wanted);
  }

  // Drops the filters if they hide the row.
  goTo(index) {
    const position = this.list.items.indexOf(index);
    if (position >= 0) this.list.select(position, true);
    else this.showAll(index);
  }
}

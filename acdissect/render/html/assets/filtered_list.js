// The main list of either page: numbered rows, of which filters and the search box choose some.

class FilteredList {
  // `order` has the rows' numbers. `tests` gives the functions that a row must pass, and `lastTest` may give one
  // more. `onShow` hears of each new choice, and of the rows that passed all but that last test.
  constructor({ order, noun, render, tests, lastTest, onSelect, onShow, onChange, clear }) {
    Object.assign(this, { order, noun, tests, lastTest, onSelect, onShow, onChange, clear });
    Object.assign(this, { current: -1, runs: 0, ranks: new Uint32Array(order.length) });
    order.forEach((row, rank) => (this.ranks[row] = rank));
    this.list = new VirtualList(byId("list"), render, (row) => {
      onSelect((this.current = row));
      onChange();
    });
    byId("search").addEventListener("input", () => this.update());
    leadsInto(byId("search"), this.list);
    byId("clear").addEventListener("click", () => this.showAll());
    for (const toggle of TOGGLES.all()) onToggle(toggle, () => this.update());
    onKeys({
      j: () => this.list.select(this.list.position + 1),
      k: () => this.list.select(this.list.position - 1),
      Escape: () => this.showAll(),
    });
  }

  // Keeps the selection, or moves it to the nearest row that is left.
  async update(wanted = this.current) {
    const run = ++this.runs;
    const [tests, lastTest] = [this.tests(), this.lastTest?.()];
    const { list, order, ranks } = this;
    const passed = [];
    list.box.ariaBusy = true;
    const passes = tests.reduceRight(
      (rest, test) => (row) => test(row) && rest(row),
      () => true,
    );
    const step = (rank) => passes(order[rank]) && passed.push(order[rank]);
    if (!(await inSlices(order.length, step, () => run !== this.runs))) return;
    const shown = lastTest ? passed.filter(lastTest) : passed;
    const after = shown.findIndex((row) => ranks[row] >= (ranks[wanted] ?? 0));
    const isFiltered = tests.length > 0 || Boolean(lastTest);
    this.onShow(shown, passed);
    list.show(shown, after < 0 ? shown.length - 1 : after, true);
    list.select(list.position, true);
    if (!shown.length) this.onSelect(null);
    const all = plural(order.length, this.noun);
    fill(byId("count"), isFiltered ? `${countText(shown.length)} of ${all}` : all);
    byId("clear").hidden = !isFiltered;
    list.box.ariaBusy = false;
    this.onChange();
  }

  showAll(wanted) {
    byId("search").value = "";
    TOGGLES.reset();
    this.clear?.();
    if (wanted === undefined) this.list.box.focus();
    return this.update(wanted);
  }

  // Drops the filters if they hide the row.
  goTo(row) {
    const position = this.list.items.indexOf(row);
    if (position >= 0) return this.list.select(position, true);
    toast("The filters hid that, and were dropped");
    return this.showAll(row);
  }

  state() {
    return { q: byId("search").value, ...TOGGLES.state() };
  }

  restore(link) {
    byId("search").value = link.get("q") ?? "";
    TOGGLES.restore(link);
  }
}

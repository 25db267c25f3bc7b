// The page of a comparison: the reference on the left, the candidate on the right.

class DiffPage {
  constructor(data, bytes) {
    const schema = new Schema(data.schema);
    this.pairs = data.pairs;
    this.sides = data.sides.map((record, side) => {
      const messages = new Messages(record.messages, bytes.subarray(side * data.sides[0].size), schema);
      const inspector = new Inspector(byId(SIDE_NAMES[side]), schema);
      const search = new Search(messages, record.start_time, data.differences);
      return { ...record, messages, inspector, search };
    });
    this.differences = new Differences(data);
    const counted = data.differences.find((one) => one.group.status === "new");
    // `listed` are the differences that pass the filters, in the order of their rows.
    Object.assign(this, { counted, first: data.is_replay && counted, listed: [], picked: null, terms: [] });
    fill(byId("kinds"), this.differences.toggles());
    this.address = new Address(
      () => this.state(),
      (link) => this.restore(link),
    );
    this.rows = new FilteredList({
      order: [...this.pairs.keys()],
      noun: "row",
      render: (row) => this.row(row),
      tests: () => this.tests(),
      onSelect: (row) => this.inspect(row),
      onShow: (shown) => this.listDifferences(shown),
      onChange: () => this.address.write(),
    });
    const framesOf = (row) => [0, 1].map((side) => this.frameOf(row, side) ?? "-").join("/");
    this.groups = new GroupList(byId("differences"), this.differences.groups, framesOf, (one) =>
      this.pick(one),
    );
    this.map = new DiffMap(this.sides, {
      frameOf: (row, side) => this.frameOf(row, side),
      onFrame: (frame, side) => this.rows.goTo(this.rowOf(String(frame), side)),
      onPick: (one) => this.pick(one),
      onChange: () => this.address.write(),
    });
    this.setUpControls(data);
    byId("list").focus();
    this.prepared = this.address
      .read()
      .then(() => Promise.all(this.sides.map(({ search }) => search.prepare())));
  }

  setUpControls(data) {
    const search = (query) => {
      byId("search").value = query;
      this.rows.update();
    };
    showOutcome(data, this.first, { search, pick: (one) => this.pick(one) });
    const [old, fresh] = this.sides.map(({ title }, side) =>
      element(".half", SIDE_NAMES[side], element("b.grow", title)),
    );
    fill(byId("titles"), old, element(".verdict"), fresh);
    byId("next").addEventListener("click", () => this.seek(1));
    byId("previous").addEventListener("click", () => this.seek(-1));
    onKeys({ n: () => this.seek(1), p: () => this.seek(-1) });
    // An id joins what was typed, in place of the id before it.
    document.addEventListener("object", ({ detail }) =>
      search(`${byId("search").value.replace(/(^|\s+)0x[0-9A-F]{8}$/, "")} ${idText(detail.id)}`.trim()),
    );
  }

  frameOf(row, side) {
    return this.sides[side].messages.columns.frame[this.pairs[row][side]];
  }

  // The side that names a row.
  sideOf(row) {
    return Number(this.pairs[row][0] === null);
  }

  inFrame(frame, side) {
    return this.rows.order.filter((row) => this.frameOf(row, side) === frame);
  }

  // The row of a name such as "57.2", or else the one nearest to that frame.
  rowOf(name, side) {
    const place = parsePlace(name);
    if (!place) return undefined;
    const distance = (row) => Math.abs((this.frameOf(row, side) ?? Infinity) - place.frame);
    const nearest = () =>
      this.rows.order.reduce((best, row) => (distance(row) < distance(best) ? row : best), 0);
    return this.inFrame(place.frame, side)[place.nth] ?? nearest();
  }

  state() {
    const row = this.rows.current;
    const state = { ...this.rows.state(), ...this.map.view.state() };
    if (!this.pairs[row]) return state;
    const side = this.sideOf(row);
    const frame = this.frameOf(row, side);
    const nth = this.differences.inRow(row).indexOf(this.picked);
    const name = placeName(frame, this.inFrame(frame, side).indexOf(row));
    return { [side ? "candidate" : "frame"]: name, difference: nth > 0 && nth + 1, ...state };
  }

  async restore(link) {
    this.rows.restore(link);
    const row =
      this.rowOf(link.get("frame"), 0) ?? this.rowOf(link.get("candidate"), 1) ?? this.counted?.row ?? 0;
    this.picked = this.differences.inRow(row)[link.get("difference") - 1];
    await this.rows.update(row);
    this.map.view.restore(link);
  }

  tests() {
    const { sides, pairs, differences } = this;
    this.terms = readSearchBox(...sides.map(({ search }) => search));
    this.hitsFirst = true;
    const isIn = (term, row) =>
      pairs[row].some((index, side) => index !== null && term.matchers[side].test(index));
    differences.narrow(this.terms, isIn);
    if (!this.terms.length && TOGGLES.all().every(TOGGLES.isUsual)) return [];
    const ways = { c2s: isPressed(byId("c2s")), s2c: isPressed(byId("s2c")) };
    const directionOf = (row, side) => sides[side].messages.kindOf(pairs[row][side]).direction;
    return [(row) => ways[directionOf(row, this.sideOf(row))] && differences.passing(row)];
  }

  listDifferences(shown) {
    const { differences } = this;
    this.listed = shown.flatMap((row) => (differences.byRow.has(row) ? differences.passing(row) : []));
    this.groups.show(this.listed);
    this.map.narrow([...this.groups.listed.values()].map(([first]) => first));
  }

  pick(difference) {
    Object.assign(this, { picked: difference, hitsFirst: false });
    if (!this.listed.includes(difference)) this.rows.showAll(difference.row);
    else this.rows.goTo(difference.row);
  }

  // Goes through those that count, or if the filters leave none, through the others.
  seek(step) {
    const { listed, picked, rows } = this;
    const counts = (one) => one.group.status === "new";
    const isWanted = listed.some(counts) ? counts : () => true;
    const at = listed.indexOf(picked);
    const isBeyond = (one, place) => step * (at < 0 ? one.row - rows.current : place - at) > 0;
    const next = listed[step > 0 ? "find" : "findLast"](
      (one, place) => isBeyond(one, place) && isWanted(one),
    );
    if (next) this.pick(next);
    else toast(`No ${step > 0 ? "later" : "earlier"} difference`);
  }

  inspect(row) {
    const all = this.differences.inRow(row);
    const passing = (all.length && this.differences.passing(row)) || []; // a new search may be under way
    if (!passing.includes(this.picked)) Object.assign(this, { picked: passing[0], hitsFirst: true });
    const { picked } = this;
    this.groups.point(picked);
    this.map.select(row);
    const acts = { goTo: (other) => this.rows.goTo(other), pick: (one) => this.pick(one) };
    const { notices, cause } = differenceNodes(all, picked, this.first, acts);
    fill(byId("notices"), notices);
    fill(byId("cause"), cause);
    byId("notices").querySelector(".picked")?.scrollIntoView({ block: "nearest" });
    const inOrder = [...all].sort((a, b) => (b === picked) - (a === picked));
    this.sides.forEach(({ messages, inspector }, side) => {
      const index = this.pairs[row]?.[side] ?? null;
      if (index === null) return inspector.showNothing(this.whyAbsent(row, side));
      const message = messages.get(index);
      const [marks, hits] = [inOrder.flatMap((one) => one.marks[side]), hitsIn(message, this.terms, side)];
      inspector.show(message, { marks, hits, hitsFirst: this.hitsFirst });
    });
  }

  skipOf(row) {
    return this.differences.inRow(row).find((one) => one.group.kind === "skipped");
  }

  whyAbsent(row, side) {
    if (row === null) return side ? "" : "No row passes the filters.";
    return this.skipOf(row) ? "The replay skipped this action." : `Not in the ${SIDE_NAMES[side]}.`;
  }

  row(row) {
    const [old, fresh] = this.pairs[row].map((index, side) => {
      const skip = index === null && this.skipOf(row);
      if (index === null)
        return skip ? element(".half.reason", element(".grow", skip.text)) : element(".half.absent");
      const message = this.sides[side].messages.get(index);
      return element(
        ".half.message",
        element(".frame", message.frame),
        directionNode(message.kind.direction),
        element(".name", nameNodes(message.kind.label)),
        element(".summary", summaryNodes(message)),
      );
    });
    const [{ tone, group } = {}] = this.differences.inRow(row);
    const shade = group?.status === "new" ? "differs" : "excused";
    return element(tone ? `div.pair.${shade}.${tone}` : "div.pair", old, element(".verdict", tone), fresh);
  }
}

const started = start(DiffPage);

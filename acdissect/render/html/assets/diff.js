// The page of a comparison: the reference on the left, the candidate on the right.

const SIDE_NAMES = ["reference", "candidate"];

class DiffPage {
  constructor(data, bytes) {
    const schema = new Schema(data.schema);
    this.pairs = data.pairs;
    this.sides = data.sides.map(({ title, messages: record }, side) => {
      const messages = new Messages(record, bytes.subarray(side * data.sides[0].size), schema);
      return {
        title,
        messages,
        search: new Search(messages),
        inspector: new Inspector(byId(SIDE_NAMES[side]), schema),
      };
    });
    this.differences = new Map();
    for (const difference of data.differences) append(this.differences, difference.row, difference);
    this.rows = new FilteredList({
      count: this.pairs.length,
      noun: "row",
      render: (row) => this.row(row),
      tests: () => this.tests(),
      onSelect: (row) => this.inspect(row),
      onShow: (shown) => this.listDifferences(shown),
      clear: () => document.querySelectorAll(".filter").forEach((toggle) => setPressed(toggle, true)),
    });
    this.setUpHeader(data);
    this.setUpDifferences(data.differences);
    document.addEventListener("object", ({ detail }) => {
      byId("search").value = idText(detail.id);
      this.rows.update();
    });
    byId("list").focus();
    this.prepared = this.rows.update(data.differences[0]?.row ?? 0);
  }

  setUpHeader({ outcome, facts, differences }) {
    fill(byId("name"), outcome);
    fill(byId("facts"), facts.join(" \u00b7 "));
    const [old, fresh] = this.sides.map(({ title }, side) =>
      element(".half", SIDE_NAMES[side], element("b.grow", title)),
    );
    fill(byId("titles"), old, element(".verdict"), fresh);
    const kinds = new Map();
    for (const difference of differences) append(kinds, difference.kind, difference);
    this.kindToggles = new Map();
    for (const [kind, { length }] of kinds) {
      const toggle = element(`button.filter.${kind}`, `${countText(length)} ${kind}`);
      setPressed(toggle, true);
      this.kindToggles.set(kind, toggle);
    }
    fill(byId("kinds"), [...this.kindToggles.values()]);
    for (const toggle of document.querySelectorAll(".filter")) onToggle(toggle, () => this.rows.update());
  }

  setUpDifferences(differences) {
    this.notices = differences.map((difference) => {
      const { row, kind, text } = difference;
      const frameOf = (index, side) => this.sides[side].messages.columns.frame[index] ?? "-";
      const { label, direction } = this.kindOf(row);
      const frame = this.pairs[row].map(frameOf).join("/");
      return { difference, tone: kind, title: label, frame, text: `${direction} ${explained(kind, text)}` };
    });
    this.listed = noticeList(byId("differences"), [], ({ difference }) => this.rows.goTo(difference.row));
    const seek = (step) => () =>
      this.rows.list.seek(step, (row) => this.differences.has(row)) ||
      toast(`No ${step > 0 ? "later" : "earlier"} difference`);
    byId("next").addEventListener("click", seek(1));
    byId("previous").addEventListener("click", seek(-1));
    onKeys({ n: seek(1), p: seek(-1) });
  }

  kindOf(row) {
    const side = this.pairs[row][0] === null ? 1 : 0;
    return this.sides[side].messages.kindOf(this.pairs[row][side]);
  }

  tests() {
    const isWanted = (row) =>
      isPressed(byId(this.kindOf(row).direction)) &&
      (this.differences.get(row)?.some(({ kind }) => isPressed(this.kindToggles.get(kind))) ??
        isPressed(byId("same")));
    const searches = this.sides.map(({ search }) => search.tests(byId("search").value));
    const isFound = (row) =>
      this.pairs[row].some((index, side) => index !== null && searches[side].every((test) => test(index)));
    return [
      document.querySelector('.filter[aria-pressed="false"]') && isWanted,
      searches[0].length > 0 && isFound,
    ].filter(Boolean);
  }

  // The differences beside the list follow its filters.
  listDifferences(shown) {
    const rows = new Set(shown);
    const isListed = ({ difference: { row, kind } }) =>
      rows.has(row) && isPressed(this.kindToggles.get(kind));
    this.listed.show(this.notices.filter(isListed));
    this.markListed(this.rows.current);
  }

  markListed(row) {
    const isOfRow = (notice) => notice?.difference.row === row;
    if (!isOfRow(this.listed.selected)) this.listed.mark(this.listed.items.findIndex(isOfRow), true);
  }

  inspect(row) {
    this.markListed(row);
    // The first is the one whose fields are brought into view.
    const picked = this.listed.selected?.difference;
    const differences = [...(this.differences.get(row) ?? [])].sort(
      (a, b) => (b === picked) - (a === picked),
    );
    const notice = ({ kind, text, cause }, index) =>
      noticeNode({ tone: kind, title: kind, text, more: cause && !index ? ` (${cause})` : "" });
    fill(byId("notices"), differences.map(notice));
    this.sides.forEach(({ messages, inspector }, side) => {
      const index = this.pairs[row]?.[side] ?? null;
      if (index === null) return inspector.showNothing(row === null ? "" : `Not in the ${SIDE_NAMES[side]}.`);
      inspector.show(
        messages.get(index),
        [],
        differences.flatMap(({ marks }) => marks[side]),
      );
    });
  }

  row(row) {
    const [old, fresh] = this.pairs[row].map((index, side) => {
      if (index === null) return element(".half.absent");
      const message = this.sides[side].messages.get(index);
      return element(
        ".half.message",
        element(".frame", message.frame),
        directionNode(message.kind.direction),
        element(".name", nameNodes(message.kind.label)),
        element(".summary", summaryNodes(message)),
      );
    });
    const kind = this.differences.get(row)?.[0].kind;
    return element(kind ? `div.pair.differs.${kind}` : "div.pair", old, element(".verdict", kind), fresh);
  }
}

const explained = (kind, text) => (kind === "missing" || kind === "extra" ? `${kind}: ${text}` : text);

const started = start(DiffPage);

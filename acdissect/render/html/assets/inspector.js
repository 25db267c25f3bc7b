// One message in full: its field tree and its bytes, each following the other, and its reference entry.

class Inspector {
  constructor(box, schema) {
    Object.assign(this, { box, schema, message: null, span: null, paths: new Map() });
    const [treeBox, hexBox, tabBar] = [element("div.tree"), element("div.hex"), element("div.tabs")];
    this.title = element("div.title");
    this.notices = element("div.notices");
    this.answers = element("div.answers");
    this.about = element("div.about");
    this.reference = element("div.reference");
    this.telelocButton = button("", "@teleloc", "Copy the position as ACE's command (t)", () =>
      this.copyTeleloc(),
    );
    this.hex = new Hex(hexBox, {
      onSelect: (span) => this.reveal(span),
      onHover: (span) => this.hover(span),
    });
    this.tree = new Tree(treeBox, {
      onSelect: (span) => this.choose(span),
      onHover: (span) => this.hover(span),
    });
    treeBox.ariaLabel = "Fields";
    tabs(
      tabBar,
      new Map([
        ["Bytes", hexBox],
        ["Reference", this.reference],
      ]),
    );
    const splitter = element("div.splitter");
    setUpSplitter(splitter);
    const tools = element(
      "div.tools",
      element(".key", "Copy"),
      button("", "JSON", "Copy as 'acdissect show --json' prints it (c)", () => this.copyJson()),
      button("", "Hex", "Copy the message's bytes (x)", () => this.copyHex()),
      this.telelocButton,
    );
    const folding = element(
      "div.tabs",
      element(".caption", "Fields"),
      button(".quiet", "Open all", "", () => this.tree.openAll(true)),
      button(".quiet", "Close all", "", () => this.tree.openAll(false)),
    );
    this.empty = element("div.empty");
    fill(
      box,
      element("div.bar", this.title, tools),
      this.notices,
      this.answers,
      element(
        "div.panes",
        element("div.pane", folding, treeBox),
        splitter,
        element("div.pane", tabBar, hexBox, this.reference),
      ),
      this.about,
      this.empty,
    );
  }

  showNothing(why, notices = []) {
    fill(this.notices, notices);
    this.message = null;
    this.box.classList.add("is-empty");
    fill(this.empty, why);
  }

  // `notices` and `answers` stand above the fields. `marks` are of differences, and `hits` of the search.
  // The first of them is brought into view.
  show(message, { notices, answers, marks = [], hits = [], hitsFirst = false }) {
    const { kind, data } = message;
    this.box.classList.remove("is-empty");
    if (kind !== this.message?.kind) {
      fill(
        this.reference,
        kind.entry
          ? entryNodes(kind.entry, this.schema)
          : element("p", "No layout is known for this opcode."),
      );
      this.reference.scrollTop = 0;
    }
    this.message = message;
    const outline = new Outline(message);
    const spansOf = (some) => some.filter((mark) => !mark.fact).flatMap((mark) => outline.spansOf(mark));
    const [marked, found] = [spansOf(marks), spansOf(hits)];
    const shades = new Map([
      ...found.map((span) => [span, "hit"]),
      ...marked.map((span) => [span, "marked"]),
    ]);
    const facts = marks.map((mark) => mark.fact);
    fill(this.title, directionNode(kind.direction), element("b", kind.label), placeNodes(message, facts));
    fill(this.notices, notices);
    fill(this.answers, answers);
    this.answers.scrollTop = 0;
    this.tree.show(message, outline.roots, shades);
    this.hex.show(data, outline.roots, shades);
    // Stepping through messages of one type keeps the same field in view.
    const usual = this.paths.has(kind) && !marks.length && outline.find(pathSteps(this.paths.get(kind)))[0];
    const kept = (hitsFirst && found[0]) || (!marks[0]?.fact && marked[0]) || found[0] || usual;
    if (kept) this.reveal(kept);
    else this.choose(null);
  }

  reveal(span) {
    this.tree.reveal(span);
    this.choose(span);
  }

  choose(span) {
    this.span = span;
    if (span) this.paths.set(this.message.kind, span.path);
    this.hex.select(span);
    this.telelocButton.disabled = !this.position();
    fill(this.about, span ? this.aboutNodes(span) : prose(this.message.kind.entry?.summary ?? ""));
  }

  hover(span) {
    if (!this.message) return;
    this.hex.hover(span);
    for (const [position, row] of this.tree.list.rows)
      row.classList.toggle("hovered", this.tree.list.items[position] === span);
  }

  aboutNodes(span) {
    const owner = (span.parent.isList ? span.parent.parent : span.parent).type;
    const row = owner.entry?.rows.find((one) => one.field === span.field.id);
    const size = span.end - span.start;
    const isWhole = span.kind !== "float" && span.number > 9;
    const other = isWhole && (valueText(span).startsWith("0x") ? span.number : hexNumber(span.number));
    const bytes = this.message.data.subarray(span.start, span.end);
    return [
      element("b.mono", span.path),
      span.value !== null && [
        " = ",
        element(".mono", valueNodes(span, this.message, [], 10000), other && element(".key", ` = ${other}`)),
      ],
      element(
        ".key",
        ` \u00b7 ${row ? `${row.type} \u00b7 ` : ""}${plural(size, "byte")} at ${hexNumber(span.start, 2)} `,
      ),
      span.kind !== "unread" &&
        button(".quiet", "Copy value", "", () =>
          copy(span.children ? spanJson(span) : plainText(span), "the value"),
        ),
      button(".quiet", "Copy bytes", "", () => copy(hexOf(bytes), plural(size, "byte"))),
      row?.notes && element("div.key", prose(row.notes)),
    ];
  }

  // The position that holds the selected field, or else the message's first.
  position() {
    let found = null;
    for (let span = this.span; span; span = span.parent) found ??= teleloc(span);
    return found ?? firstTeleloc(this.message.body);
  }

  copyJson() {
    const withHex = this.notices.hasChildNodes();
    if (this.message) copy(messageJson(this.message, { withHex }), "the message as JSON");
  }

  copyHex() {
    if (this.message) copy(hexOf(this.message.data), "the message as hex");
  }

  copyTeleloc() {
    const command = this.message && this.position();
    if (command) copy(command, command);
    else toast("This message has no position");
  }
}

const plainText = (span) => (typeof span.value === "string" ? span.value : valueText(span));

// `marked` may name "queue".
function placeNodes({ frame, time, queue, sequence, connection, data }, marked) {
  const date = new Date(time * 1000);
  const when = isNaN(date) ? [] : [date.toISOString().replace("T", " ").replace("Z", " UTC")];
  const rest = [plural(data.length, "byte"), `sequence ${sequence}`, `connection ${connection}`, ...when];
  return [
    `frame ${frame} \u00b7 `,
    element(marked.includes("queue") ? ".marked" : "span", `queue ${queue}`),
    ` \u00b7 ${rest.join(" \u00b7 ")}`,
  ];
}

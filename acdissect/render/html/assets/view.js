// The page of one capture.

const WIDE_SCREEN = 1800;

class CapturePage {
  constructor(data, bytes) {
    const schema = new Schema(data.schema);
    const messages = (this.messages = new Messages(data.messages, bytes, schema));
    const table = (this.table = new CaptureRows(messages, data.findings, data.start_time));
    this.search = new Search(messages, data.start_time, data.findings);
    this.exchanges = new Exchanges(data.exchanges, messages);
    this.inspector = new Inspector(byId("inspector"), schema);
    this.address = new Address(
      () => this.state(),
      (link) => this.restore(link),
    );
    this.rows = new FilteredList({
      order: table.order,
      noun: table.loose.length ? "row" : "message",
      render: (row) => this.markRelated(table.node(row), row),
      tests: () => this.filters.tests(),
      lastTest: () => this.filters.typeTest(),
      onSelect: (row) => this.inspect(row),
      onShow: (shown, ofAnyType) => this.showFilters(shown, ofAnyType),
      onChange: () => this.address.write(),
      clear: () => this.filters.clear(),
    });
    this.setUpHeader(data);
    this.setUpSidebar(data);
    this.setUpTimeline(data);
    this.filters = new CaptureFilters(this, () => this.rows.update());
    this.map = new CaptureMap(data, table, {
      onRow: (row) => this.rows.goTo(row),
      onObject: (object) => this.showObject(object),
      onChange: () => this.address.write(),
    });
    this.setUpKeys();
    byId("list").focus();
    this.prepared = this.address.read().then(() => this.search.prepare());
  }

  setUpHeader({ name, facts, sessions, warnings }) {
    fill(byId("name"), titled(name, element("span", name)));
    showFacts(facts, warnings);
    byId("layout").addEventListener("click", () => this.switchLayout());
    if (innerWidth >= WIDE_SCREEN) this.switchLayout();
    const choice = byId("session");
    choice.hidden = sessions.length < 2;
    for (const [number, who] of sessions) choice.add(new Option(sessionName(number, who), number));
    byId("page").classList.toggle("one-session", choice.hidden);
    byId("frame").addEventListener("keydown", ({ key, target }) => {
      const row = key === "Enter" ? this.table.rowOf(target.value.replaceAll(",", "")) : undefined;
      if (row === undefined) return;
      this.rows.goTo(row);
      target.value = "";
      byId("list").focus();
    });
  }

  setUpSidebar({ findings, sessions }) {
    const { messages } = this;
    this.types = new TypeList(byId("types"), messages, () => this.rows.update());
    this.objects = new ObjectList(messages, sessions, {
      onChoose: (object) => this.showObject(object),
      goTo: (frame, object) => this.goToMention(frame, object),
    });
    this.chooseTab = tabs(
      byId("side-tabs"),
      new Map([
        [["Types", this.types.caption], byId("types")],
        [["Objects", this.objects.caption], byId("objects")],
        [["Findings", element(".count", countText(findings.length))], byId("findings")],
      ]),
    );
    if (findings.some((finding) => finding.tone === "error")) this.chooseTab(byId("findings"));
    const goTo = (finding) => this.rows.goTo(finding.row);
    this.findings = new VirtualList(
      byId("findings").querySelector(".list"),
      listedNotice,
      goTo,
      NOTICE_HEIGHT,
    );
    this.findings.show(findings);
    byId("no-findings").hidden = findings.length > 0;
    document.addEventListener("object", ({ detail: { id, session, frame } }) => {
      this.showObject(messages.objectAt(id, session, frame) ?? { id, session });
    });
  }

  setUpTimeline({ findings }) {
    const { messages, table } = this;
    const times = table.times.subarray(0, messages.count);
    const isFromClient = messages.kindTest((kind) => kind.direction === "c2s");
    const isTeleport = messages.kindTest((kind) => kind.teleport);
    const mark = (row, kind, text) => ({ row, kind, text, time: table.times[row] });
    this.timeline = new Timeline(byId("timeline"), {
      times,
      fromClient: new Uint8Array(messages.count).map((_, index) => isFromClient(index)),
      marks: [
        ...table.order.filter(isTeleport).map((row) => mark(row, "teleport", "Teleport")),
        ...findings.map((finding) => mark(finding.row, finding.tone, finding.text)),
      ],
      onRange: () => this.rows.update(),
      onPick: (time, picked) => {
        if (picked) return this.rows.goTo(picked.row);
        const { items } = this.rows.list;
        const distance = (position) => Math.abs(table.times[items[position]] - time);
        this.rows.list.select(
          items.reduce((best, _, position) => (distance(position) < distance(best) ? position : best), 0),
          true,
        );
      },
    });
  }

  setUpKeys() {
    const { inspector, messages, rows, table } = this;
    const seek = (step, test, what) =>
      rows.list.seek(step, test) || toast(`No ${step > 0 ? "later" : "earlier"} ${what}`);
    const isSameType = (row) => messages.kindOf(row) === messages.kindOf(rows.current);
    onKeys({
      n: () => seek(1, (row) => table.toneOf(row), "finding"),
      p: () => seek(-1, (row) => table.toneOf(row), "finding"),
      "]": () => seek(1, isSameType, "message of this type"),
      "[": () => seek(-1, isSameType, "message of this type"),
      a: () => this.listAnswers(this.exchanges.actionOf(rows.current)),
      l: () => this.switchLayout(),
      g: () => byId("frame").focus(),
      c: () => inspector.copyJson(),
      x: () => inspector.copyHex(),
      t: () => inspector.copyTeleloc(),
    });
  }

  switchLayout() {
    byId("inspector").classList.toggle("stacked");
    for (const pane of document.querySelectorAll("main .upper, main .pane")) pane.style.flex = "";
    this.rows.list.mark(this.rows.list.position, true);
  }

  state() {
    return {
      frame: this.table.nameOf(this.rows.current),
      ...this.rows.state(),
      ...this.filters.state(),
      ...this.map.view.state(),
    };
  }

  async restore(link) {
    this.rows.restore(link);
    this.filters.restore(link);
    if (this.filters.object) this.chooseTab(byId("objects"));
    await this.rows.update(this.table.rowOf(link.get("frame")) ?? 0);
    this.map.view.restore(link);
  }

  showFilters(shown, ofAnyType) {
    const { filters, timeline } = this;
    filters.showChips();
    this.types.count(ofAnyType);
    this.objects.show(filters.object, filters.session);
    this.map.narrow(filters.object, timeline.range, filters.session);
    timeline.show(shown);
  }

  // The search stays, because it was typed. The other filters would hide a part of the object's story.
  showObject(object) {
    if (object) {
      const { session } = this.filters;
      this.filters.clear();
      if (session === String(object.session)) byId("session").value = session;
      this.chooseTab(byId("objects"));
    }
    this.filters.object = object;
    this.rows.update();
  }

  listAnswers(action) {
    if (action === undefined) return toast("This is no action with answers, and answers none");
    const wasListed = this.filters.action === action;
    this.filters.clear();
    byId("search").value = "";
    this.filters.action = wasListed ? null : action;
    this.rows.update();
  }

  goToMention(frame, object) {
    const mentions = this.search.mentions(object.id);
    const row = this.table.inFrame(frame).find((one) => this.table.isMessage(one) && mentions(one));
    this.rows.goTo(row ?? this.table.rowOf(String(frame)));
  }

  // The rows of the selected message's action and of its answers stand out.
  markRelated(node, row) {
    const action = this.exchanges.actionOf(row);
    node.classList.toggle(
      "related",
      action !== undefined && action === this.exchanges.actionOf(this.rows.current),
    );
    return node;
  }

  inspect(row) {
    const { table, inspector, rows } = this;
    this.timeline.point(row === null ? null : table.times[row]);
    this.map.select(row);
    for (const [position, node] of rows.list.rows) this.markRelated(node, rows.list.items[position]);
    if (row === null)
      return inspector.showNothing(
        table.order.length ? "No message passes the filters." : "The capture has packets, but no messages.",
      );
    const findings = table.findings.get(row);
    if (this.findings.selected?.row !== row) this.findings.mark(this.findings.items.indexOf(findings?.[0]));
    if (!table.isMessage(row)) {
      const why = this.messages.count
        ? "This finding is about no message of the page."
        : "The capture has no messages.";
      return inspector.showNothing(`Frame ${table.frames[row]}. ${why}`, findings.map(noticeNode));
    }
    const message = this.messages.get(row);
    const unread = message.problem
      ? [{ tone: "warning", title: "not decoded", text: problemText(message.problem) }]
      : [];
    const goTo = (other) => {
      byId("list").focus();
      rows.goTo(other);
    };
    inspector.show(message, {
      notices: (findings ?? unread).map(noticeNode),
      answers: this.exchanges.nodes(row, goTo, (action) => this.listAnswers(action)),
      hits: hitsIn(message, this.filters.terms),
    });
  }
}

const started = start(CapturePage);

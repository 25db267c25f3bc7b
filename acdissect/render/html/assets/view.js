// The page of one capture.

const SEVERITIES = ["error", "warning", "note"];
const WIDE_SCREEN = 1800;

class CapturePage {
  constructor(data, bytes) {
    const schema = new Schema(data.schema);
    const messages = (this.messages = new Messages(data.messages, bytes, schema));
    this.search = new Search(messages);
    this.times = Float64Array.from(messages.columns.time, (time) => time - data.start_time);
    this.inspector = new Inspector(byId("inspector"), schema);
    this.object = null; // that the list is about
    this.visiting = null;
    this.findings = new Map();
    for (const finding of data.findings) append(this.findings, finding.index, finding);
    this.rows = new FilteredList({
      count: messages.count,
      noun: "message",
      render: (index) => this.row(index),
      tests: () => this.tests(),
      onSelect: (index) => this.inspect(index),
      onShow: (shown) => this.showFilters(shown),
      clear: () => this.clearFilters(),
    });
    this.setUpHeader(data);
    this.setUpSidebar(data);
    this.setUpTimeline(data);
    this.setUpKeys();
    byId("list").focus();
    const frame = Number(location.hash.slice(1));
    this.prepared = this.rows.update(frame ? messages.atFrame(frame) : 0).then(() => this.search.prepare());
  }

  setUpHeader({ name, facts, sessions }) {
    fill(byId("name"), titled(name, element("span", name)));
    fill(byId("facts"), facts.join(" \u00b7 "));
    for (const toggle of document.querySelectorAll(".filter")) onToggle(toggle, () => this.rows.update());
    byId("layout").addEventListener("click", () => this.switchLayout());
    if (innerWidth >= WIDE_SCREEN) this.switchLayout();
    const choice = byId("session");
    choice.hidden = sessions.length < 2;
    for (const [number, who] of sessions)
      choice.add(new Option(`Session ${number}${who ? `: ${printable(who)}` : ""}`, number));
    choice.addEventListener("change", () => this.rows.update());
    byId("page").classList.toggle("one-session", choice.hidden);
    byId("frame").addEventListener("keydown", ({ key, target }) => {
      if (key !== "Enter" || !(target.value > 0)) return;
      this.goToFrame(Number(target.value));
      target.value = "";
      byId("list").focus();
    });
  }

  setUpSidebar({ findings }) {
    const { messages } = this;
    const caption = (text, count) => [text, element(".count", countText(count))];
    this.chooseTab = tabs(
      byId("side-tabs"),
      new Map([
        [caption("Types", messages.kinds.length), byId("types")],
        [caption("Objects", messages.objects.length), byId("objects")],
        [caption("Findings", findings.length), byId("findings")],
      ]),
    );
    if (findings.some((finding) => finding.tone === "error")) this.chooseTab(byId("findings"));
    this.types = new TypeList(byId("types"), messages, () => this.rows.update());
    objectList(byId("objects"), messages.objects, (object) => this.showObject(object));
    noticeList(byId("findings").querySelector(".list"), findings, (finding) => this.goToFinding(finding));
    byId("no-findings").hidden = findings.length > 0;
    byId("close-object").addEventListener("click", () => this.showObject(null));
    document.addEventListener("object", ({ detail: { id, session, frame } }) => {
      this.showObject(messages.objectAt(id, session, frame) ?? { id, session });
    });
  }

  setUpTimeline({ findings, start_time }) {
    const { messages, times } = this;
    const indexes = [...times.keys()];
    const teleports = indexes.filter((index) => messages.kindOf(index).teleport);
    this.timeline = new Timeline(byId("timeline"), {
      times,
      fromClient: Uint8Array.from(indexes, (index) => messages.kindOf(index).direction === "c2s"),
      marks: [
        ...teleports.map((index) => ({ kind: "teleport", time: times[index], text: "Teleport", index })),
        ...findings.map((finding) => ({
          kind: finding.tone,
          time: finding.time - start_time,
          text: finding.text,
          finding,
        })),
      ],
      onRange: () => this.rows.update(),
      onPick: (time, mark) => {
        if (mark) return mark.finding ? this.goToFinding(mark.finding) : this.rows.goTo(mark.index);
        const { items } = this.rows.list;
        const distance = (position) => Math.abs(times[items[position]] - time);
        this.rows.list.select(
          items.reduce((best, _, position) => (distance(position) < distance(best) ? position : best), 0),
          true,
        );
      },
    });
  }

  setUpKeys() {
    const { inspector, messages, rows } = this;
    const seek = (step, test, what) =>
      rows.list.seek(step, test) || toast(`No ${step > 0 ? "later" : "earlier"} ${what}`);
    const isSameType = (index) => messages.kindOf(index) === messages.kindOf(rows.current);
    onKeys({
      n: () => seek(1, (index) => this.toneOf(index), "finding"),
      p: () => seek(-1, (index) => this.toneOf(index), "finding"),
      "]": () => seek(1, isSameType, "message of this type"),
      "[": () => seek(-1, isSameType, "message of this type"),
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

  // The worst that is known of a message, if anything.
  toneOf(index) {
    const found = this.findings.get(index);
    if (found) return SEVERITIES.find((tone) => found.some((finding) => finding.tone === tone));
    return this.messages.problems.has(index) ? "warning" : undefined;
  }

  tests() {
    const { messages, search, times, object } = this;
    const { session, frame } = messages.columns;
    const { range } = this.timeline;
    const chosen = byId("session").value;
    const isWanted = (kind) =>
      isPressed(byId(kind.direction)) &&
      (!kind.background || isPressed(byId("background"))) &&
      !this.types.hidden.has(kind);
    return [
      !messages.kinds.every(isWanted) && search.kindTest(isWanted),
      chosen && ((index) => session[index] === Number(chosen)),
      range && ((index) => times[index] >= range[0] && times[index] <= range[1]),
      isPressed(byId("faulty")) && ((index) => this.toneOf(index)),
      object && [
        (index) =>
          session[index] === object.session &&
          (messages.objectAt(object.id, object.session, frame[index]) ?? object) === object,
        search.mentions(object.id),
      ],
      search.tests(byId("search").value),
    ]
      .flat()
      .filter(Boolean);
  }

  clearFilters() {
    for (const toggle of document.querySelectorAll(".filter")) setPressed(toggle, toggle.id !== "faulty");
    byId("session").value = "";
    this.types.clear();
    this.timeline.range = this.object = null;
  }

  showFilters(shown) {
    const { object, timeline, types } = this;
    const chip = (text, remove) =>
      button(".chip", text, "Remove this filter", () => this.rows.update(void remove()));
    const left = types.kinds.length - types.hidden.size;
    fill(
      byId("chips"),
      timeline.range &&
        chip(timeline.range.map((time) => clockText(time, 1)).join(" to "), () => (timeline.range = null)),
      types.hidden.size > 0 && chip(plural(left, "type"), () => types.clear()),
      object && chip(printable(object.name ?? idText(object.id)), () => (this.object = null)),
    );
    byId("object").hidden = !object;
    byId("object-list").hidden = Boolean(object);
    timeline.show(shown);
  }

  showObject(object) {
    if (object) {
      this.clearFilters();
      fill(
        byId("card"),
        objectCard(object, this.messages, (frame) => this.goToFrame(frame, object)),
      );
      byId("card").scrollTop = 0;
      this.chooseTab(byId("objects"));
      byId("search").value = "";
    }
    this.object = object;
    this.rows.update();
  }

  // Of the frame's messages, one about `object` is preferred.
  goToFrame(frame, object) {
    const { messages } = this;
    if (!messages.count) return;
    const first = messages.atFrame(frame);
    const isWanted = object ? this.search.mentions(object.id) : () => true;
    for (let index = first; messages.columns.frame[index] === frame; index++) {
      if (isWanted(index)) return this.rows.goTo(index);
    }
    toast(`No message of this page ends in frame ${frame}`);
    this.rows.goTo(first);
  }

  // A finding about a packet has no message of its own, and is shown above the next one.
  goToFinding(finding) {
    if (!this.messages.count) return;
    const index = finding.index ?? this.messages.atFrame(finding.frame);
    this.visiting = finding.index === null && {
      ...finding,
      index,
      title: `${finding.title} in frame ${finding.frame}`,
    };
    this.rows.goTo(index);
  }

  whyEmpty() {
    if (!this.messages.count) return "The capture has packets, but no messages.";
    const field = this.search.unknownField;
    return field ? `No message here has a field called "${field}".` : "No message passes the filters.";
  }

  inspect(index) {
    this.timeline.point(index === null ? null : this.times[index]);
    if (index === null) return this.inspector.showNothing(this.whyEmpty());
    const message = this.messages.get(index);
    const unread = message.problem && {
      tone: "warning",
      title: "not decoded",
      text: problemText(message.problem),
    };
    const notices = [
      this.visiting?.index === index && this.visiting,
      ...(this.findings.get(index) ?? [unread]),
    ];
    this.inspector.show(message, notices.filter(Boolean).map(noticeNode), this.search.found(message));
  }

  row(index) {
    const message = this.messages.get(index);
    const tone = this.toneOf(index) ?? (message.kind.teleport && "teleport");
    return element(
      tone ? `div.message.${tone}` : "div.message",
      element(".sign", tone && element(`.mark.${tone}`)),
      element(".frame", message.frame),
      element(".time", clockText(this.times[index], 3)),
      element(".session", message.session),
      directionNode(message.kind.direction),
      element(".name", nameNodes(message.kind.label)),
      element(".size", message.data.length),
      element(".summary", summaryNodes(message)),
    );
  }
}

const started = start(CapturePage);

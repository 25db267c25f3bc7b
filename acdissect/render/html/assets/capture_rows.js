// The rows of a capture's page: its messages, and the findings that are about a packet or about no message.
// A message's row is its index. The other rows are numbered on from there.

const SEVERITIES = ["error", "warning", "note"];

class CaptureRows {
  constructor(messages, findings, startTime) {
    const { count, columns } = (this.messages = messages);
    const loose = findings.filter((finding) => finding.index === null).sort((a, b) => a.frame - b.frame);
    const column = (name) => columns[name].concat(loose.map((finding) => finding[name]));
    Object.assign(this, { loose, frames: column("frame"), sessions: column("session"), findings: new Map() });
    this.times = new Float64Array(column("time"));
    for (let row = 0; row < this.times.length; row++) this.times[row] -= startTime;
    loose.forEach((finding, number) => (finding.row = count + number));
    for (const finding of findings) {
      finding.rule = finding.title;
      finding.words = `${finding.tone}\n${finding.title}\n${finding.text}`.toLowerCase();
      append(this.findings, (finding.row ??= finding.index), finding);
    }
    // Within a frame the messages come first, so that a link to one outlasts a change of the rules.
    this.order = [];
    for (let index = 0, next = 0; index < count || next < loose.length;) {
      const isLoose = next < loose.length && (index === count || loose[next].frame < columns.frame[index]);
      this.order.push(isLoose ? count + next++ : index++);
    }
  }

  isMessage(row) {
    return row < this.messages.count;
  }

  directionOf(row) {
    return (this.isMessage(row) ? this.messages.kindOf(row) : this.loose[row - this.messages.count])
      .direction;
  }

  inFrame(frame) {
    const rows = [];
    for (let row = -1; (row = this.frames.indexOf(frame, row + 1)) >= 0;) rows.push(row);
    return rows;
  }

  nameOf(row) {
    const frame = this.frames[row];
    return frame && placeName(frame, this.inFrame(frame).indexOf(row));
  }

  // The row of a name such as "2173.2", or else the next that the page has.
  rowOf(name) {
    const place = parsePlace(name);
    if (!place) return undefined;
    const rows = this.inFrame(place.frame);
    if (place.nth >= rows.length) toast(`No message of this page ends in frame ${name}`);
    return (
      rows[place.nth] ??
      rows[0] ??
      this.order.find((row) => this.frames[row] > place.frame) ??
      this.order.at(-1)
    );
  }

  // The worst that is known of a row, if anything.
  toneOf(row) {
    const found = this.findings.get(row);
    if (found) return SEVERITIES.find((tone) => found.some((finding) => finding.tone === tone));
    return this.messages.problems.has(row) ? "warning" : undefined;
  }

  node(row) {
    const message = this.isMessage(row) && this.messages.get(row);
    const finding = this.loose[row - this.messages.count];
    const tone = this.toneOf(row) ?? (message.kind.teleport && "teleport");
    return element(
      tone ? `div.message.${tone}` : "div.message",
      element(".sign", tone && element(`.mark.${tone}`)),
      element(".frame", this.frames[row]),
      element(".time", clockText(this.times[row], 3)),
      element(".session", this.sessions[row]),
      directionNode(this.directionOf(row)),
      element(".name", message ? nameNodes(message.kind.label) : element("i", finding.title)),
      element(".size", message && message.data.length),
      element(".summary", message ? summaryNodes(message) : printable(finding.text)),
    );
  }
}

// Finds the spans of a message that a mark stands for.
//
// A mark is a span, or has the `start` and `end` of some bytes, or a `path` with the `value` that is there.

const UNREAD = { id: "unread", role: "" };

class Outline {
  constructor(message) {
    const { head, body, data, problem } = (this.message = message);
    this.roots = [...head.children, ...body.children];
    const read = this.roots.at(-1)?.end ?? 0;
    if (problem && read < data.length) {
      this.unread = Object.assign(new Span("unread", UNREAD, body, read), {
        kind: "unread",
        end: data.length,
      });
      this.roots.push(this.unread);
    }
  }

  spansOf(mark) {
    if (mark instanceof Span) return [mark];
    if (mark.isEnd) return [this.unread ?? this.leaves().at(-1)].filter(Boolean);
    if (mark.path === undefined)
      return this.leaves().filter((one) => one.start < mark.end && one.end > mark.start);
    return this.locate(pathSteps(mark.path), mark.value);
  }

  leaves() {
    const leaves = [];
    for (const root of this.roots) root.eachLeaf((leaf) => leaves.push(leaf));
    return leaves;
  }

  // The spans at a path. A list counts as one.
  find(steps) {
    return [this.message.body, this.message.head].flatMap((root) => {
      const whole = root.follow(steps.slice(0, -1))[0]?.child(steps.at(-1));
      return whole?.isList ? [whole] : root.follow(steps);
    });
  }

  // A path counts items and names keys as the reference has them. In the candidate the value may stand elsewhere.
  locate(steps, value) {
    const holdsIt = (span) => value !== null && span.value === value;
    const found = this.find(steps);
    if (found.some(holdsIt)) return found;
    const unnumbered = steps.filter((step) => typeof step !== "number");
    const moved = this.find(unnumbered).find(holdsIt);
    if (moved || found.length) return moved ? [moved] : found;
    // A table's entry: by a key that has changed, or by an id of the other run.
    for (let depth = steps.length - 1; depth > 0; depth--) {
      const [above] = this.find(steps.slice(0, depth));
      if (!above?.children) continue;
      const alike = this.leaves().filter(
        (one) => one.start >= above.start && one.end <= above.end && holdsIt(one),
      );
      return [alike.find((one) => one.label === steps.at(-1)) ?? alike[0] ?? above];
    }
    return [];
  }
}

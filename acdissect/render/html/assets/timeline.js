// Traffic over time: the client's above the line, the server's below, with marks on top.

const BAR_WIDTH = 3;
const MARKS_HEIGHT = 16;
const AXIS_HEIGHT = 16;
const CLICK_SLACK = 4;
const TICK_SECONDS = [
  0.001, 0.01, 0.1, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600, 86400,
];
// Later ones are drawn over earlier ones.
const MARK_KINDS = ["note", "teleport", "warning", "error"];

function clockText(seconds, places = 0) {
  const rounded = Number(Math.abs(seconds).toFixed(places));
  const [hours, minutes] = [Math.floor(rounded / 3600), Math.floor(rounded / 60) % 60];
  const rest = (rounded % 60).toFixed(places).padStart(places ? places + 3 : 2, "0");
  return `${seconds < 0 ? "-" : ""}${hours ? `${hours}:${String(minutes).padStart(2, "0")}` : minutes}:${rest}`;
}

class Timeline {
  // `times` and `fromClient` go by message. A mark has a time, a kind and a text.
  constructor(canvas, { times, fromClient, marks, onRange, onPick }) {
    Object.assign(this, { canvas, times, fromClient, onRange, onPick, shown: [], range: null, cursor: null });
    this.marks = MARK_KINDS.flatMap((kind) => marks.filter((mark) => mark.kind === kind));
    let [first, last] = [Infinity, -Infinity];
    const include = (time) => {
      first = Math.min(first, time);
      last = Math.max(last, time);
    };
    times.forEach(include);
    marks.forEach((mark) => include(mark.time));
    if (first > last) first = last = 0;
    const margin = Math.max((last - first) / 150, 0.001);
    this.window = this.whole = [first - margin, last + margin];
    new ResizeObserver(() => this.resize()).observe(canvas);
    document.addEventListener("themechange", () => this.draw());
    canvas.addEventListener("pointerdown", (event) => event.button === 0 && this.press(event));
    canvas.addEventListener("pointermove", (event) => this.explain(event));
    canvas.addEventListener("dblclick", () => this.reset());
    canvas.addEventListener("wheel", (event) => this.zoom(event), { passive: false });
  }

  xOf(time) {
    return ((time - this.window[0]) / (this.window[1] - this.window[0])) * this.width;
  }

  timeAt(x) {
    return (
      this.window[0] + (Math.max(0, Math.min(x, this.width)) / this.width) * (this.window[1] - this.window[0])
    );
  }

  markAt({ offsetX, offsetY }) {
    const isNear = (mark) => Math.abs(this.xOf(mark.time) - offsetX) <= CLICK_SLACK + 1;
    return offsetY <= MARKS_HEIGHT ? this.marks.findLast(isNear) : undefined;
  }

  // `shown` are the messages that pass the filters, among other rows; the others are drawn faintly.
  show(shown) {
    this.shown = shown;
    this.shownBars = null;
    this.draw();
  }

  point(time) {
    this.cursor = time;
    this.draw();
  }

  reset() {
    this.frame(this.whole);
    this.range = null;
    this.onRange();
  }

  press(down) {
    const from = down.offsetX;
    let dragged = false;
    const move = ({ offsetX }) => {
      dragged ||= Math.abs(offsetX - from) > CLICK_SLACK;
      if (dragged) this.range = [this.timeAt(Math.min(from, offsetX)), this.timeAt(Math.max(from, offsetX))];
      this.draw();
    };
    drag(down, move, () => (dragged ? this.onRange() : this.onPick(this.timeAt(from), this.markAt(down))));
  }

  zoom(event) {
    event.preventDefault();
    const [first, last] = this.whole;
    const length = Math.max(0.01, (this.window[1] - this.window[0]) * Math.exp(Math.sign(event.deltaY) / 4));
    const start = this.timeAt(event.offsetX) - (length * (event.offsetX - event.deltaX)) / this.width;
    const kept = Math.max(first, Math.min(start, last - length));
    this.frame([kept, Math.min(last, kept + length)]);
  }

  frame(window) {
    Object.assign(this, { window, allBars: null, shownBars: null });
    this.draw();
  }

  resize() {
    Object.assign(this, { width: this.canvas.clientWidth, allBars: null, shownBars: null });
    this.paint();
  }

  explain(event) {
    const mark = this.markAt(event);
    this.canvas.style.cursor = mark ? "pointer" : "";
    this.canvas.title = mark
      ? printable(mark.text)
      : "Drag to select a range, click to go there, scroll to zoom";
  }

  // The heights of the server's bars and of the client's: for some rows, or for all.
  tally(rows) {
    const { times, fromClient } = this;
    const bars = [0, 1].map(() => new Uint32Array(Math.ceil(this.width / BAR_WIDTH)));
    for (let at = 0; at < (rows ?? times).length; at++) {
      const row = rows ? rows[at] : at;
      const bar = row < times.length ? Math.floor(this.xOf(times[row]) / BAR_WIDTH) : -1;
      if (bar >= 0 && bar < bars[0].length) bars[fromClient[row]][bar]++;
    }
    return bars;
  }

  // Once for all the changes of a frame.
  draw() {
    this.request ??= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.request);
    this.request = null;
    if (!this.width) return;
    this.allBars ??= this.tally();
    this.shownBars ??= this.tally(this.shown);
    const { canvas, width } = this;
    const height = canvas.clientHeight;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const pen = canvas.getContext("2d");
    const style = getComputedStyle(canvas);
    const use = (colour) => (pen.fillStyle = style.getPropertyValue(`--${colour}`));
    const floor = height - AXIS_HEIGHT;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = `11px ${style.fontFamily}`;
    if (this.range) {
      use("selected");
      pen.fillRect(
        this.xOf(this.range[0]),
        0,
        Math.max(1, this.xOf(this.range[1]) - this.xOf(this.range[0])),
        height,
      );
    }
    this.drawAxis(pen, use, height);
    this.drawBars(pen, use, floor);
    this.drawMarks(pen, use);
    use("text");
    if (this.cursor !== null)
      pen.fillRect(Math.round(this.xOf(this.cursor)), MARKS_HEIGHT - 2, 1, floor - MARKS_HEIGHT + 4);
  }

  drawAxis(pen, use, height) {
    const [start, end] = this.window;
    const least = ((end - start) * 80) / Math.max(this.width, 1);
    const step = TICK_SECONDS.find((seconds) => seconds >= least) ?? Math.ceil(least / 86400) * 86400;
    const places = step >= 1 ? 0 : step >= 0.1 ? 1 : 3;
    for (let tick = Math.ceil(start / step), left = 100; tick * step < end && left; tick++, left--) {
      const x = Math.round(this.xOf(tick * step));
      use("line");
      pen.fillRect(x, MARKS_HEIGHT, 1, height);
      use("dim");
      const label = clockText(tick * step, places);
      if (x + 4 + pen.measureText(label).width <= this.width) pen.fillText(label, x + 4, height - 4);
    }
  }

  drawBars(pen, use, floor) {
    const middle = Math.round(MARKS_HEIGHT + (floor - MARKS_HEIGHT) * 0.4);
    [floor - middle, MARKS_HEIGHT - middle].forEach((room, fromClient) => {
      const most = Math.max(1, ...this.allBars[fromClient]);
      for (const [bars, colour] of [
        [this.allBars, "faint"],
        [this.shownBars, fromClient ? "c2s-bar" : "s2c-bar"],
      ]) {
        use(colour);
        // By the root, so that one message still shows beside a burst of a thousand.
        const size = (count) => Math.sign(room) * Math.max(3, Math.abs(room) * Math.sqrt(count / most));
        bars[fromClient].forEach(
          (count, bar) =>
            count && pen.fillRect(bar * BAR_WIDTH, middle - fromClient, BAR_WIDTH - 0.5, size(count)),
        );
      }
    });
  }

  drawMarks(pen, use) {
    let last = null;
    for (const { time, kind } of this.marks) {
      const x = Math.round(this.xOf(time));
      if (x < 0 || x > this.width || (last?.x === x && last.kind === kind)) continue;
      if (last?.kind !== kind) use(kind);
      last = { x, kind };
      const corners =
        kind === "teleport"
          ? [
              [0, 2],
              [5, 8],
              [0, 14],
              [-5, 8],
            ]
          : [
              [-5, 4],
              [5, 4],
              [0, 13],
            ];
      pen.beginPath();
      for (const [dx, y] of corners) pen.lineTo(x + 0.5 + dx, y);
      pen.fill();
    }
  }
}

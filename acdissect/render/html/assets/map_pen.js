// Lines and signs on a canvas, in the theme's colours.

// Corners around the middle, in pixels. The rest are drawn as circles, or by `STROKES`.
// prettier-ignore
const OUTLINES = {
  square: [[-3.5, -3.5], [3.5, -3.5], [3.5, 3.5], [-3.5, 3.5]],
  bar: [[-5, -2], [5, -2], [5, 2], [-5, 2]],
  triangle: [[0, -5], [5, 4], [-5, 4]],
  diamond: [[0, -7], [6, 0], [0, 7], [-6, 0]],
  pin: [[-5, -12], [5, -12], [0, -2]],
};
// prettier-ignore
const STROKES = {
  cross: [[[-5, -5], [5, 5]], [[-5, 5], [5, -5]]],
  gate: [[...OUTLINES.diamond, OUTLINES.diamond[0]]],
  solid: [[[-8, 0], [8, 0]]],
  dashed: [[[-8, 0], [-2, 0]], [[2, 0], [8, 0]]],
};
const RADII = { speck: 2, dot: 3, disc: 4.5, ring: 5, halo: 10 };

class Pen {
  constructor(canvas, width, height) {
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    Object.assign(this, {
      ink: canvas.getContext("2d"),
      style: getComputedStyle(document.body),
      colours: {},
    });
    this.ink.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.ink, { font: `11px ${this.style.fontFamily}`, lineJoin: "round" });
  }

  // `colour` is the name of one in theme.css, or any CSS colour.
  use(colour, alpha = 1, lineWidth = 1) {
    const style = (this.colours[colour] ??= this.style.getPropertyValue(`--${colour}`) || colour);
    Object.assign(this.ink, { fillStyle: style, strokeStyle: style, globalAlpha: alpha, lineWidth });
    return this;
  }

  lines(lines, isDashed = false) {
    const { ink } = this;
    ink.setLineDash(isDashed ? [5, 4] : []);
    ink.beginPath();
    for (const line of lines) line.forEach(([x, y], at) => (at ? ink.lineTo(x, y) : ink.moveTo(x, y)));
    ink.stroke();
    ink.setLineDash([]);
  }

  squares(middles, side) {
    for (const [x, y] of middles) this.ink.fillRect(x - side / 2, y - side / 2, side, side);
  }

  sign(shape, [x, y]) {
    const { ink } = this;
    const moved = (corners) => corners.map(([dx, dy]) => [x + dx, y + dy]);
    ink.lineWidth = 2;
    if (STROKES[shape]) return this.lines(STROKES[shape].map(moved));
    ink.beginPath();
    if (RADII[shape]) ink.arc(x, y, RADII[shape], 0, 2 * Math.PI);
    else for (const corner of moved(OUTLINES[shape])) ink.lineTo(...corner);
    if (shape === "ring" || shape === "halo") ink.stroke();
    else ink.fill();
  }

  text(text, [x, y]) {
    this.use("paper", 0.9, 3).ink.strokeText(text, x, y);
    this.use("text").ink.fillText(text, x, y);
  }
}

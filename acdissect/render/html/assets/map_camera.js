// Which part of a landblock the map shows. North is up.

const PIXELS_A_METRE = [0.02, 400];
const LEAST_METRES_IN_SIGHT = 30;
const MAP_MARGIN = 28;

class Camera {
  constructor(canvas) {
    Object.assign(this, { canvas, x: 0, y: 0, scale: 1, width: 1, height: 1, isMoved: false });
  }

  measure() {
    [this.width, this.height] = [this.canvas.clientWidth, this.canvas.clientHeight];
  }

  toScreen([x, y]) {
    return [this.width / 2 + (x - this.x) * this.scale, this.height / 2 - (y - this.y) * this.scale];
  }

  toWorld([left, top]) {
    return [this.x + (left - this.width / 2) / this.scale, this.y - (top - this.height / 2) / this.scale];
  }

  sees([left, top], margin = 0) {
    return left >= margin && top >= margin && left <= this.width - margin && top <= this.height - margin;
  }

  fit(spots) {
    const [[west, east], [south, north]] = ["x", "y"].map((axis) =>
      spots.reduce(
        ([low, high], spot) => [Math.min(low, spot[axis]), Math.max(high, spot[axis])],
        [Infinity, -Infinity],
      ),
    );
    const scale = (pixels, metres) => (pixels - 2 * MAP_MARGIN) / Math.max(metres, LEAST_METRES_IN_SIGHT);
    Object.assign(this, { x: (west + east) / 2, y: (south + north) / 2, isMoved: false });
    this.scale = Math.max(
      PIXELS_A_METRE[0],
      Math.min(scale(this.width, east - west), scale(this.height, north - south)),
    );
  }

  // What is at `pixel` stays there.
  zoom(factor, pixel = [this.width / 2, this.height / 2]) {
    const held = this.toWorld(pixel);
    this.scale = Math.max(PIXELS_A_METRE[0], Math.min(this.scale * factor, PIXELS_A_METRE[1]));
    this.hold(held, pixel);
  }

  hold([x, y], pixel) {
    const [nowX, nowY] = this.toWorld(pixel);
    Object.assign(this, { x: this.x + x - nowX, y: this.y + y - nowY, isMoved: true });
  }

  reveal(point) {
    if (!this.sees(this.toScreen(point), MAP_MARGIN / 2)) [this.x, this.y] = point;
  }
}

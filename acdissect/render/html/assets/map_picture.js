// Draws one landblock, and remembers what is where for the pointer.
//
// A scene has `paths`, `markers` and `chosen` spots, and may have the `trail` of an object and `isFaint` for spots.
// A path has a `layer`, its `spots` and `pick`. A marker has a `layer`, a `spot`, a `text` and `pick`,
// and may have a `label` and `isFaint`.
// A layer is a line of the legend: a `name`, a `shape` and a `colour`.

const FAINT = 0.2;
const REACH = 8; // pixels around the pointer
const DOTS_FROM = 3; // pixels a metre, below which the dots of a path would hide it
const CELL_SIDE = 24; // metres, outdoors
const SCALE_METRES = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

class MapPicture {
  // `floor` may be the only one to draw in full.
  constructor(camera, block, floor, scene) {
    Object.assign(this, { camera, block, floor, scene, targets: [] });
    this.pen = new Pen(camera.canvas, camera.width, camera.height);
    if (block.kind !== "dungeon") this.drawCells();
    this.drawFloors();
    if (scene.trail) this.pen.use("dim").lines(this.linesOf(scene.trail));
    scene.paths.forEach((path) => this.drawPath(path));
    scene.markers.forEach((marker) => this.drawMarker(marker));
    scene.chosen.filter((spot) => spot.block === block.number).forEach((spot) => this.drawChosen(spot));
    for (const { label, spot } of scene.markers.filter((marker) => marker.label)) {
      const [x, y] = this.pixelOf(spot);
      this.pen.text(label, [x + 6, y - 14]);
    }
    this.drawScale();
  }

  pixelOf(spot) {
    return this.camera.toScreen(within(this.block.number, spot));
  }

  isOnFloor(spot) {
    return !this.floor || spot.floor === this.floor;
  }

  // The nearest first, and markers before paths.
  targetsAt([x, y]) {
    const distance = ({ pixel }) => Math.hypot(pixel[0] - x, pixel[1] - y);
    const rank = (target) => distance(target) + (target.path ? REACH : 0) + (target.isFaint ? 2 * REACH : 0);
    const near = this.targets.filter((target) => distance(target) <= REACH).sort((a, b) => rank(a) - rank(b));
    return near.filter((one, at) => !one.path || near.findIndex((other) => other.path === one.path) === at);
  }

  drawCells() {
    const lines = (step) =>
      Array.from({ length: BLOCK_SIDE / step + 1 }, (_, at) => at * step)
        .flatMap((at) => [[0, BLOCK_SIDE].map((end) => [at, end]), [0, BLOCK_SIDE].map((end) => [end, at])])
        .map((line) => line.map((point) => this.camera.toScreen(point)));
    this.pen.use("line").lines(lines(CELL_SIDE));
    this.pen.use("dim").lines(lines(BLOCK_SIDE));
  }

  drawFloors() {
    const { camera, block } = this;
    for (const floor of [...block.floors].reverse().filter((one) => one.tiles.size)) {
      const middles = [...floor.tiles.values()].map((tile) => camera.toScreen(tile));
      this.pen.use(floorColour(floor), !this.floor || floor === this.floor ? 0.22 : 0.04);
      this.pen.squares(middles, Math.max(1, TILE_SIDES[block.kind] * camera.scale - 1));
    }
  }

  // Unbroken stretches, with the steps that lead into and out of the landblock.
  linesOf(spots) {
    const open = new Map(); // by the spot at its end
    const lines = [];
    for (const spot of spots) {
      let line = open.get(spot.previous);
      if (!line) lines.push((line = spot.previous ? [this.pixelOf(spot.previous)] : []));
      line.push(this.pixelOf(spot));
      if (spot.next && spot.next.block !== spot.block) line.push(this.pixelOf(spot.next));
      open.delete(spot.previous);
      open.set(spot, line);
    }
    return lines;
  }

  drawPath(path) {
    const { layer } = path;
    const isDashed = layer.shape === "dashed";
    const isFull = (spot) => this.isOnFloor(spot) && !this.scene.isFaint?.(spot);
    for (const isFaint of [true, false]) {
      const spots = path.spots.filter((spot) => isFull(spot) !== isFaint);
      this.pen
        .use(layer.colour, isFaint ? FAINT : 1, layer.width ?? 1.5)
        .lines(this.linesOf(spots), isDashed);
      const seen = spots.map((spot) => ({ path, spot, isFaint, pixel: this.pixelOf(spot) }));
      const inSight = seen.filter(({ pixel }) => this.camera.sees(pixel));
      const dots = inSight.filter(({ spot }) => this.camera.scale >= DOTS_FROM || !spot.previous);
      this.pen.squares(
        dots.map(({ pixel }) => pixel),
        (layer.width ?? 1.5) + 2.5,
      );
      for (const target of inSight) if (this.isOnFloor(target.spot)) this.targets.push(target);
    }
  }

  drawMarker(marker) {
    const { layer, spot } = marker;
    const pixel = this.pixelOf(spot);
    const isFaint = marker.isFaint || !this.isOnFloor(spot);
    this.pen.use(layer.colour, isFaint ? FAINT : 1).sign(layer.shape, pixel);
    const middle = layer.shape === "pin" ? [pixel[0], pixel[1] - 8] : pixel;
    if (this.isOnFloor(spot)) this.targets.push({ ...marker, isFaint, pixel: middle });
  }

  // The server's position of the player is tied to the client's, to show their drift.
  drawChosen(spot) {
    const client = spot.track === "server" && spot.places.clientBeside(spot);
    if (client) this.pen.use("error", 1, 2).lines([[this.pixelOf(spot), this.pixelOf(client)]]);
    this.pen.use("text").sign("halo", this.pixelOf(spot));
  }

  drawScale() {
    const { scale, height } = this.camera;
    const metres = SCALE_METRES.find((one) => one * scale >= 40) ?? SCALE_METRES.at(-1);
    const end = 10 + metres * scale;
    this.pen.use("text", 1, 2).lines([[10, end].map((x) => [x, height - 12])]);
    this.pen.text(`${metres} m`, [end + 6, height - 8]);
    this.pen.text("N \u2191", [10, 18]);
  }
}

const floorColour = ({ hue }) => `hsl(${hue} 65% 50%)`;

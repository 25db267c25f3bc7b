// One landblock or dungeon, and its floors. A capture has no walls, so they are told by where things stood.

// The least height between two floors. A dungeon's are 6 m apart, and the ramps between them are none.
const FLOOR_GAPS = { dungeon: 4, building: 2.5 };
const TILE_SIDES = { dungeon: 10, building: 4 };
const COORDINATE_METRES = 240;
const COORDINATE_MIDDLE = 101.95;

class Block {
  constructor(number, spots) {
    Object.assign(this, { number, spots });
    this.kind = spots.every((spot) => spot.isIndoors) ? "dungeon" : "building";
  }

  get title() {
    const coordinate = (part, signs) => {
      const value = ((part + 0.5) * BLOCK_SIDE) / COORDINATE_METRES - COORDINATE_MIDDLE;
      return Math.abs(value).toFixed(1) + signs[Number(value < 0)];
    };
    const where = `${coordinate(this.number & 0xff, "NS")} ${coordinate(this.number >> 8, "EW")}`;
    const visits = this.spots.some(isOwn) ? "" : ", not entered";
    return `${blockName(this.number)} ${this.kind === "dungeon" ? "indoors" : where}${visits}`;
  }

  // The highest first. Each has a `name`, and its `tiles` as the middles of squares.
  get floors() {
    return (this.knownFloors ??= this.findFloors());
  }

  findFloors() {
    const indoors = this.spots.filter((spot) => spot.isIndoors);
    const heights = new Map();
    for (const spot of indoors) append(heights, Math.round(2 * spot.z) / 2 + 0, spot);
    const floors = [];
    for (const [z] of [...heights].sort(([, a], [, b]) => b.length - a.length)) {
      if (floors.every((floor) => Math.abs(floor.z - z) >= FLOOR_GAPS[this.kind]))
        floors.push({ z, name: `${z} m`, tiles: new Map() });
    }
    floors.sort((a, b) => b.z - a.z);
    const side = TILE_SIDES[this.kind];
    for (const [z, spots] of heights) {
      const floor = floors.reduce((best, one) => (Math.abs(one.z - z) < Math.abs(best.z - z) ? one : best));
      for (const spot of spots) {
        const tile = [spot.x, spot.y].map((part) => Math.round(part / side) * side + 0);
        (spot.floor = floor).tiles.set(tile.join(), tile);
      }
    }
    // From blue at the bottom to yellow at the top.
    floors.forEach((floor, place) => (floor.hue = 50 + (200 * place) / Math.max(1, floors.length - 1)));
    if (this.kind === "dungeon" || !floors.length) return floors;
    const outdoors = { name: "Outdoors", tiles: new Map() };
    for (const spot of this.spots) spot.floor ??= outdoors;
    return [outdoors, ...floors];
  }
}

// Those of all `places`, by number: the ones that the player entered first, in that order.
function blocksOf(places) {
  const spots = new Map();
  for (const { blocks } of places)
    for (const [number, some] of blocks) spots.set(number, (spots.get(number) ?? []).concat(some));
  const entered = ([, some]) => some.find(isOwn)?.frame ?? Number.MAX_VALUE;
  return new Map(
    [...spots].sort((a, b) => entered(a) - entered(b)).map((one) => [one[0], new Block(...one)]),
  );
}

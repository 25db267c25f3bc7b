// Where the player and the objects of one capture stood. A spot is one position in one message.

const BLOCK_SIDE = 192; // metres
const FIRST_INDOOR_CELL = 0x100;
const DRIFT_SECONDS = 2; // a server may echo a position this late

const blockName = (block) => hexNumber(block, 4);
const isOwn = (spot) => spot.track === "client" || spot.track === "server";

// A spot's x and y, from the corner of any landblock.
const within = (block, spot) => [
  spot.x + BLOCK_SIDE * ((spot.block >> 8) - (block >> 8)),
  spot.y + BLOCK_SIDE * ((spot.block & 0xff) - (block & 0xff)),
];

function metresBetween(one, other) {
  const [x, y] = within(one.block, other);
  return Math.hypot(one.x - x, one.y - y, one.z - other.z);
}

// The position in a trail of the last spot at or before a frame; -1 if there is none.
function placeInTrail(trail, frame) {
  let [low, high] = [0, trail.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (trail[middle].frame <= frame) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

class Spot {
  constructor(places, columns, number, startTime) {
    this.places = places;
    this.index = columns.index[number];
    this.frame = columns.frame[number];
    this.time = columns.time[number] - startTime;
    this.session = columns.session[number];
    this.id = columns.id[number];
    this.track = columns.track[number];
    this.joined = columns.joined[number];
    this.cell = columns.cell[number];
    this.x = columns.x[number];
    this.y = columns.y[number];
    this.z = columns.z[number];
    this.block = this.cell >>> 16;
    this.isIndoors = (this.cell & 0xffff) >= FIRST_INDOOR_CELL;
    this.previous = this.next = this.floor = undefined;
  }
}

class Places {
  constructor(json, startTime = 0) {
    const { spots: packed, events } = JSON.parse(json);
    const columns = unsteppedAll(packed);
    Object.assign(this, { blocks: new Map(), trails: new Map(), byIndex: new Map() });
    const last = new Map();
    const spots = columns.frame.map((_, number) => {
      const spot = new Spot(this, columns, number, startTime);
      const mover = objectKey(spot.id, spot.session);
      if (spot.joined) [spot.previous, last.get(mover).next] = [last.get(mover), spot];
      last.set(mover, spot);
      append(this.blocks, spot.block, spot);
      append(this.trails, isOwn(spot) ? objectKey(0, spot.session) : mover, spot);
      this.byIndex.set(spot.index, spot);
      return spot;
    });
    this.events = events.map((event) => ({ ...event, spot: spots[event.spot], other: spots[event.other] }));
  }

  // Where an object was at a frame, or else where it is first seen. The id 0 is the player, by either side's word.
  at(id, session, frame) {
    const trail = this.trails.get(objectKey(id, session));
    return trail?.[Math.max(0, placeInTrail(trail, frame))];
  }

  // For the server's position of the player: the nearest that the client gave of late, or else its last.
  clientBeside(spot) {
    const trail = this.trails.get(objectKey(0, spot.session));
    const recent = [];
    for (let at = placeInTrail(trail, spot.frame); at >= 0; at--) {
      if (trail[at].track === "client") recent.push(trail[at]);
      else if (!trail[at].joined) break; // what came before a teleport is no drift
      if (recent.length && spot.time - trail[at].time > DRIFT_SECONDS) break;
    }
    return recent.sort((a, b) => metresBetween(spot, a) - metresBetween(spot, b))[0];
  }
}

function spotText(spot) {
  const where = `${idText(spot.cell)} [${[spot.x, spot.y, spot.z].map((part) => fixed(part, 1)).join(" ")}]`;
  const client = spot.track === "server" && spot.places.clientBeside(spot);
  return `frame ${spot.frame}, ${where}${client ? `, ${fixed(metresBetween(spot, client), 1)} m from the client's` : ""}`;
}

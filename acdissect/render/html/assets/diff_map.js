// What the map of a comparison shows: the player's path in both runs.

const SIDE_NAMES = ["reference", "candidate"];
// The reference is drawn first and wider, so that it shows where the two agree.
const RUN_LAYERS = [
  ["s2c-bar", 5],
  ["c2s-bar", 2],
].map(([colour, width], side) => ({
  client: { name: `${SIDE_NAMES[side]}'s client`, shape: "solid", colour, width },
  server: { name: `${SIDE_NAMES[side]}'s server`, shape: "dashed", colour, width },
}));
const DIFFERENCE_LAYER = { name: "first of a difference", shape: "pin", colour: "error" };

class DiffMap {
  // `frameOf` takes a row and a side. `onFrame` takes a frame and a side, and `onPick` a difference.
  constructor(sides, { frameOf, onFrame, onPick, onChange }) {
    Object.assign(this, { sides, frameOf, onFrame, onPick, row: null, differences: [] });
    this.view = new MapView(this, onChange);
  }

  places() {
    return (this.known = this.sides.map((side) => new Places(side.places, side.start_time)));
  }

  select(row) {
    const isNew = row !== this.row;
    this.row = row;
    if (isNew) this.view.follow();
  }

  // Takes the first of each group: all would bury the paths.
  narrow(differences) {
    this.differences = differences.filter((one) => one.group.status === "new");
    this.view.draw();
  }

  // Where the player of each run was.
  spotsOf(row) {
    return this.known.flatMap((places, side) => {
      const frame = this.frameOf(row, side);
      return (frame && places.at(0, this.sides[side].messages.columns.session[0], frame)) || [];
    });
  }

  chosen() {
    return this.row === null ? [] : this.spotsOf(this.row);
  }

  scene(block) {
    const ofEachRun = (make) =>
      this.known.flatMap((places, side) => make(places, side, ({ frame }) => this.onFrame(frame, side)));
    const whoOf = (side) => () => `the ${SIDE_NAMES[side]}'s player`;
    const differences = this.differences
      .map((one) => ({ one, spot: this.spotsOf(one.row)[0] }))
      .filter(({ spot }) => spot?.block === block.number)
      .map(({ one, spot }) => ({
        layer: DIFFERENCE_LAYER,
        spot,
        text: `${one.group.name}: ${one.text}`,
        pick: () => this.onPick(one),
      }));
    return {
      paths: ofEachRun((places, side, pick) => pathsIn(places, block, RUN_LAYERS[side], pick)),
      markers: [
        ...ofEachRun((places, side, pick) => eventMarkers(places, block, whoOf(side), pick)),
        ...differences,
      ],
    };
  }
}

// The map's pane, with its choice of landblock and floor.

class MapView {
  // `source` has `places()`, which is first called when the map is first opened; `chosen()`, the spots of the
  // selection; and `scene(block)`, as map_picture.js describes it.
  constructor(source, onChange) {
    Object.assign(this, { source, onChange, block: null, floor: null, isOpen: false });
    this.canvas = Object.assign(element("canvas"), { role: "img", ariaLabel: "Map, seen from above" });
    this.camera = new Camera(this.canvas);
    this.choice = Object.assign(element("select"), { ariaLabel: "Landblock or dungeon" });
    this.floors = element("div.floors");
    this.legend = new MapLegend(() => this.draw());
    const pointer = new MapPointer(
      this.camera,
      (pixel) => this.picture?.targetsAt(pixel) ?? [],
      () => this.draw(),
    );
    const zoom = (text, title, act) => button("", text, title, () => this.draw(act()));
    fill(
      byId("map"),
      element(
        "div.bar",
        this.choice,
        element(".grow"),
        element(
          "div.tools",
          zoom("+", "Zoom in", () => this.camera.zoom(ZOOM_STEP)),
          zoom("\u2212", "Zoom out", () => this.camera.zoom(1 / ZOOM_STEP)),
          zoom("Fit", "Show all of it", () => (this.camera.isMoved = false)),
        ),
      ),
      this.floors,
      element("div.ground", this.canvas, pointer.tip),
      this.legend.box,
      element("div.empty", "No message of this page has a position."),
    );
    this.listen();
  }

  listen() {
    byId("open-map").addEventListener("click", () => this.open(!this.isOpen));
    onKeys({ m: () => this.open(!this.isOpen) });
    this.choice.addEventListener("change", () => this.enter(Number(this.choice.value)));
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    document.addEventListener("themechange", () => this.draw());
  }

  open(isOpen) {
    setPressed(byId("open-map"), (this.isOpen = isOpen));
    byId("map").hidden = byId("map-splitter").hidden = !isOpen;
    document.querySelector("main").style.flex = "";
    if (isOpen && !this.blocks) {
      this.blocks = blocksOf(this.source.places());
      fill(
        this.choice,
        [...this.blocks.values()].map((block) => new Option(block.title, block.number)),
      );
      byId("map").classList.toggle("is-empty", !this.blocks.size);
      if (this.blocks.size) this.enter(this.blocks.keys().next().value);
    }
    this.follow();
    this.onChange();
  }

  enter(number) {
    if (number === this.block?.number || !this.blocks.has(number)) return;
    this.block = this.blocks.get((this.choice.value = number));
    this.camera.isMoved = false;
    const floorButton = (floor) => {
      const swatch = element(".swatch");
      if (floor.tiles.size) swatch.style.background = floorColour(floor);
      return button(".filter", [swatch, floor.name], "Show only this floor, or all again", () =>
        this.chooseFloor(floor === this.floor ? null : floor),
      );
    };
    fill(this.floors, element(".key", "Floors"), this.block.floors.map(floorButton));
    this.floors.hidden = this.block.floors.length < 2;
    this.chooseFloor(null);
  }

  chooseFloor(floor) {
    this.floor = floor;
    this.floors
      .querySelectorAll("button")
      .forEach((one, at) => setPressed(one, this.block.floors[at] === floor));
    this.draw();
    this.onChange();
  }

  // Goes to where the selection is.
  follow() {
    const [spot] = this.isOpen ? this.source.chosen() : [];
    if (spot) {
      this.enter(spot.block);
      if (this.floor && this.floor !== spot.floor) this.chooseFloor(spot.floor);
      if (this.camera.isMoved) this.camera.reveal([spot.x, spot.y]);
    }
    this.draw();
  }

  draw() {
    if (!this.isOpen || !this.block) return;
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      const { camera, block } = this;
      const scene = this.source.scene(block);
      const isOn = ({ layer }) => !this.legend.switchedOff.has(layer);
      this.legend.show([...new Set([...scene.paths, ...scene.markers].map(({ layer }) => layer))]);
      camera.measure();
      if (!camera.isMoved) camera.fit(block.spots);
      const shown = { paths: scene.paths.filter(isOn), markers: scene.markers.filter(isOn) };
      this.picture = new MapPicture(camera, block, this.floor, {
        ...scene,
        ...shown,
        chosen: this.source.chosen(),
      });
    });
  }

  state() {
    return this.isOpen
      ? { map: this.block ? blockName(this.block.number) : "open", floor: this.floor?.name }
      : {};
  }

  restore(link) {
    this.open(link.has("map"));
    if (!this.isOpen || !this.block) return;
    this.enter(Number(link.get("map")));
    this.chooseFloor(this.block.floors.find((floor) => floor.name === link.get("floor")) ?? null);
  }
}
